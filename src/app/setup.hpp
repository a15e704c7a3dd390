// Changing the puzzle. Values out of range are clamped, and whatever spoke of the old puzzle is dropped.
#pragma once

#include "app/state.hpp"

namespace hanoi::setup {

// To the puzzle's tower, without its `start`.
void changePuzzle(State& state, Puzzle puzzle);

void changeDisks(State& state, int disks);
void changePegs(State& state, int pegs);

// Choosing the other end's peg swaps the two.
void changeFrom(State& state, Peg wanted);
void changeTo(State& state, Peg wanted);

}  // namespace hanoi::setup
