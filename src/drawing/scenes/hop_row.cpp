#include "drawing/scenes/hop_row.hpp"

#include <algorithm>

namespace hanoi {

HopRow::HopRow(Canvas& canvas, const Box& box, int places)
    : canvas_(canvas),
      air_(box),
      floor_(cutBottom(air_, heightOfPlaces(canvas))),
      pitch_(box.w / static_cast<float>(places)) {}

Box HopRow::cellOf(int place) const {
  const Box slot{floor_.x + pitch_ * static_cast<float>(place), floor_.y, pitch_, floor_.h};
  return slot.inset(std::max(2.0F, pitch_ / 2 - floor_.h), 0);
}

void HopRow::drawPlace(int place, const Text& name, const Color& color) const {
  canvas_.chip(cellOf(place), color, {bold(name)}, canvas_.body);
}

Vec2 HopRow::alongHop(int from, int to, float height, float share) const {
  // A low hop leaves the middle of its places to a high one.
  const float clearance = (from < to ? 1.0F : -1.0F) * floor_.h * (0.7F - 0.6F * height);
  const float start = cellOf(from).centre().x + clearance;
  const float end = cellOf(to).centre().x - clearance;
  const float rise = (air_.h - 2 * canvas_.stroke) * height;
  return {glm::mix(start, end, share), air_.bottom() - canvas_.stroke - rise * 4 * share * (1 - share)};
}

void HopRow::drawHop(int from, int to, float height, const Color& color, const Text& words) const {
  const auto at = [&](float share) { return alongHop(from, to, height, share); };
  canvas_.arrow(sampled(16, at), canvas_.stroke * 1.2F, color);
  if (!words.empty()) canvas_.label(at(0.5F) + Vec2(0, canvas_.small * 0.8F), words, canvas_.small);
}

}  // namespace hanoi
