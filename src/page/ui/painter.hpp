// Sends shapes to Dear ImGui's draw list or, without GL, into a figure that becomes SVG.
#pragma once

#include <imgui.h>

#include "drawing/picture/figure.hpp"
#include "page/ui/fonts.hpp"

namespace hanoi {

// With neither a list nor a record it draws nothing, for a pass that only takes input.
struct Painter {
  Fonts& fonts;
  const Palette& palette;
  float ratio = 1;  // A unit of the layout is so many device pixels.
  ImDrawList* list = nullptr;
  Figure* record = nullptr;
  float opacity = 1;
  bool clipped = false;

  [[nodiscard]] bool draws() const { return list != nullptr || record != nullptr; }
  void draw(const Shape& shape);
  template <class Kind>
  void draw(Kind shape) {
    draw(Shape(std::move(shape)));
  }
  void draw(const Figure& figure);
};

}  // namespace hanoi
