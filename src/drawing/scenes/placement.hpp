// Moves, scales and fades flat shapes.
#pragma once

#include "drawing/picture/figure.hpp"

namespace hanoi {

struct Placement {
  Vec2 origin{};
  float scale = 1;
  float opacity = 1;

  [[nodiscard]] Vec2 of(Vec2 point) const { return origin + point * scale; }
  [[nodiscard]] Box of(const Box& box) const {
    return {origin.x + box.x * scale, origin.y + box.y * scale, box.w * scale, box.h * scale};
  }
  void applyTo(Shape& shape) const;
};

}  // namespace hanoi
