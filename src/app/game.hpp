// Solving by hand.
#pragma once

#include "app/state.hpp"

namespace hanoi::game {

// Begins from a position, with no moves to undo.
void begin(State& state, const Position& position);

// Takes over the position on the board. A game that was left at that position goes on.
void enter(State& state);

// Back to where the game began or, from there, to the start of the solution.
void restart(State& state);

// Picks up the top disk of a peg, or puts the held one down on it.
void touch(State& state, Peg peg, Launch launch);

void undo(State& state);
void redo(State& state);

// Hands a position to the timeline. Fails where no solution from it is known.
bool watchFrom(State& state, const Position& position);

}  // namespace hanoi::game
