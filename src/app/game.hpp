// Solving by hand.
#pragma once

#include "app/state.hpp"

namespace hanoi::game {

// Begins from a position, with no moves to undo.
void begin(State& state, const Position& position);

// Picks up the top disk of a peg, or puts the held one down on it.
void touch(State& state, Peg peg, Launch launch);

void undo(State& state);
void redo(State& state);

// Hands a position to the timeline. Fails where no solution from it is known.
bool watchFrom(State& state, const Position& position);

}  // namespace hanoi::game
