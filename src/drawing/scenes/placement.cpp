#include "drawing/scenes/placement.hpp"

namespace hanoi {
namespace {

struct Placer {
  const Placement& by;

  void operator()(Rect& rect) const {
    rect = {by.of(rect.box), faded(rect.color, by.opacity), rect.radius * by.scale, rect.stroke * by.scale};
  }
  void operator()(Ellipse& ellipse) const {
    ellipse = {by.of(ellipse.centre), ellipse.radii * by.scale, faded(ellipse.color, by.opacity),
               ellipse.stroke * by.scale};
  }
  void operator()(Line& line) const {
    for (Vec2& point : line.points) point = by.of(point);
    line.width *= by.scale;
    line.color.a *= by.opacity;
  }
  void operator()(Label& label) const {
    label.at = by.of(label.at);
    label.size *= by.scale;
    label.color.a *= by.opacity;
  }
  // The other shapes come only from flattening a board, which is done last.
  void operator()(auto& /*other*/) const {}
};

}  // namespace

void Placement::applyTo(Shape& shape) const { std::visit(Placer{*this}, shape); }

}  // namespace hanoi
