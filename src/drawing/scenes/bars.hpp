// Numbers of moves are compared as bars of one scale, each with its name before it and its total at its end.
#pragma once

#include "drawing/scenes/canvas.hpp"

namespace hanoi {

class Bar {
 public:
  Bar(Canvas& canvas, const Box& row, const Text& name, Count longest, float roomOfTotal = 0);

  void add(Count moves, Color color, const Text& words = {});
  void end(const Text& total);

 private:
  Canvas& canvas_;
  Box rest_;
  float unit_ = 0;
};

// Sets the time that the monks take against that of a quicker way, which takes so many `seconds`.
void drawAgainstMonks(Canvas& canvas, Box box, const Text& pace, const Text& slow, const Text& quick, Count seconds);

}  // namespace hanoi
