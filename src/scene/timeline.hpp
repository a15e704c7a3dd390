// The timeline as a ruler: the tick at a move is as tall as the disk that makes it.
#pragma once

#include "scene/figure.hpp"

namespace hanoi {

struct Ruler {
  Box overview;  // Of the whole solution; shown only when zoomed in.
  Box ticks;
  float trackY = 0;
  float labelY = 0;  // 0 where there is no room for numbers.
  Range window;

  [[nodiscard]] float xOf(Count k) const;
  [[nodiscard]] double fractionAt(float x) const { return static_cast<double>(x - ticks.x) / ticks.w; }
};

Ruler rulerIn(Box area, const Range& window);

struct TimelineTick {
  Count k = 0;
  Disk disk = 0;
};

// The moves in the window that have room for a tick, in order. The cost follows the width, not the moves.
std::vector<TimelineTick> ticksOf(const Puzzle& puzzle, const Range& window, float width);

// Where pixels hold many moves, a tall tick close by draws the pointer to its own.
Count moveUnder(const Puzzle& puzzle, const Ruler& ruler, float x);

Figure timelineFigure(const State& state, const Ruler& ruler, const Palette& palette);

}  // namespace hanoi
