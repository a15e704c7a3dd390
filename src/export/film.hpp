// The loop, or else the whole timeline, as the frames of an animation.
#pragma once

#include <string>

#include "app/state.hpp"

namespace hanoi {

// Eight disks' solution. More would make a file too large for a slide.
inline constexpr Count kMostFilmMoves = 255;

// It is made over many tasks, so it has a copy of the state, which may move on.
struct Film {
  State state;
  Range steps;
  int framesInStep = 1;
  int hundredthsInFrame = 0;  // Of a second, which is how a GIF counts.

  [[nodiscard]] int frames() const { return static_cast<int>(steps.span()) * framesInStep + 1; }
  // It rests at both ends.
  [[nodiscard]] int hundredthsOf(int frame) const {
    return frame == 0 || frame == frames() - 1 ? 100 : hundredthsInFrame;
  }
};

// Why there can be no film; empty if there can.
std::string filmRefusal(const State& state);
Film filmOf(const State& state);
std::string filmFrameSvg(const Film& film, int frame);

}  // namespace hanoi
