// How the picture of one step of a lesson becomes that of the next.
#pragma once

#include "model/state/state.hpp"

namespace hanoi::lesson {

// The picture glides from one view to the next, wherever the two have enough in common. Returns the one before.
Work glideTo(State& state, Work next, bool isOnward);
// The page lets the picture that it drew last give way to the new one.
void beginDissolve(State& state);
// Shows at once where the step's moves and reveals would end.
void finishMotion(State& state);

bool canReplay(const State& state);
// Puts the step's own picture back, and plays what the step is about once more.
void replay(State& state);

}  // namespace hanoi::lesson
