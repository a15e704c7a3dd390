// A hop row is places side by side, with arrows that hop from one to another.
#pragma once

#include "drawing/scenes/canvas.hpp"

namespace hanoi {

class HopRow {
 public:
  // The places stand at the bottom of the box, and the hops have the rest of it.
  HopRow(Canvas& canvas, const Box& box, int places);

  static float heightOfPlaces(const Canvas& canvas) { return canvas.small * canvas.pick(1.6F, 1.3F); }
  [[nodiscard]] Box cellOf(int place) const;
  void drawPlace(int place, const Text& name, const Color& color) const;
  // `height` is a share of the room over the places. The words stand under the top of the arrow.
  void drawHop(int from, int to, float height, const Color& color, const Text& words = {}) const;
  [[nodiscard]] Vec2 alongHop(int from, int to, float height, float share) const;

 private:
  Canvas& canvas_;
  Box air_;
  Box floor_;
  float pitch_;
};

}  // namespace hanoi
