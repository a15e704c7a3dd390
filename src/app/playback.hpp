// How k changes: by a jump, by a step, or with time.
#pragma once

#include "app/state.hpp"

namespace hanoi::playback {

// Pauses, and lands at once.
void seek(State& state, Count k);
void step(State& state, bool backwards);
void play(State& state, bool backwards);
void advance(State& state, double seconds);

// The speed at which the whole solution takes ten seconds.
double tenSecondSpeed(const State& state);

// Whether the speed is that one, at the top of the ladder. A short solution has no need of it.
bool takesTenSeconds(const State& state);

// The next speed on the ladder, or the same one at its end.
double fasterSpeed(const State& state);
double slowerSpeed(const State& state);

// As a debugger would, in the focused call.
void stepOver(State& state);
void stepOut(State& state);

}  // namespace hanoi::playback
