// Changing the task. Values out of range are clamped. A game outlives a change of goal, and no other.
#pragma once

#include "app/state.hpp"

namespace hanoi::setup {

// Rules that leave a peg out are refused, and disks that would take too many moves are dropped. A notice says so.
void changeTask(State& state, Task task);
// With so many disks. A new one stands where the one two sizes smaller does, which keeps towers and stripes.
Position resized(const Position& position, int disks);
Task withPegs(const Task& task, int pegs);

void shuffle(State& state, Position Task::* end);

// Where the goal is a tower, these start from one.
void changeDisks(State& state, int disks);
void changePegs(State& state, int pegs);
void makeClassic(State& state);

// Choosing the other end's peg swaps the two.
void changeFrom(State& state, Peg wanted);
void changeTo(State& state, Peg wanted);

}  // namespace hanoi::setup
