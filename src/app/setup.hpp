// Changing the task. Values out of range are clamped. A game outlives a change of goal, and no other.
#pragma once

#include "app/state.hpp"

namespace hanoi::setup {

// These start from a tower.
void changeDisks(State& state, int disks);
void changePegs(State& state, int pegs);
void makeClassic(State& state);

// Choosing the other end's peg swaps the two.
void changeFrom(State& state, Peg wanted);
void changeTo(State& state, Peg wanted);

}  // namespace hanoi::setup
