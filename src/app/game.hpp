// Solving by hand. A game is a list of moves on the timeline, so stepping back along it is undo.
#pragma once

#include "app/state.hpp"

namespace hanoi::game {

inline bool hasMoves(const Track& game) { return game.path.length() > 0 || !game.path.refused().empty(); }

// The game that is being played, or else the one put aside, if any.
const Track* gameOf(const State& state);

// Before the game or the task is replaced: keeps them for restore(), if a person put work into them.
void discard(State& state);
void restore(State& state);

void begin(State& state, const Position& position);

// From the position on the board; from the start, if that is the goal.
void beginHere(State& state);
void resume(State& state);

// Resumes a game that has moves or that nothing watched could continue, or else begins here.
void enter(State& state);

// Back to where the game began or, from there, to the task's start.
void restart(State& state);

// Picks up the top disk of a peg, or puts the held one down on it. A move replaces those that were undone.
void touch(State& state, Peg peg, Launch launch);

}  // namespace hanoi::game
