#include "drawing/scenes/dissolve.hpp"

#include <algorithm>

#include "drawing/scenes/canvas.hpp"

namespace hanoi {
namespace {

void glide(Stage& stage, const Footing& own, const Footing& wanted) {
  const float scale = glm::distance(wanted.first, wanted.last) / glm::distance(own.first, own.last);
  const Placement placement{(wanted.first + wanted.last - (own.first + own.last) * scale) / 2.0F, scale};
  for (Figure* figure : {&stage.ground, &stage.overlay}) {
    for (Shape& shape : figure->shapes) placement.applyTo(shape);
  }
  Camera& camera = stage.board.camera;
  camera.origin = placement.of(camera.origin);
  camera.scale *= scale;
  stage.footing = wanted;
}

void glideTogether(Stage& from, Stage& to, float share) {
  if (!from.footing || !to.footing) return;
  const Footing start = *from.footing;
  const Footing end = *to.footing;
  const bool staysPut = glm::distance(start.first, end.first) + glm::distance(start.last, end.last) < 1;
  // A board that is turned so that one peg hides another has no width to go by.
  const bool isEdgeOn = std::min(glm::distance(start.first, start.last), glm::distance(end.first, end.last)) < 60;
  if (staysPut || isEdgeOn) return;
  const Footing now{glm::mix(start.first, end.first, share), glm::mix(start.last, end.last, share)};
  glide(from, start, now);
  glide(to, end, now);
}

// The old shapes are nearly gone before the new ones are strong, so that two texts are never read through each other.
Figure mixed(const Figure& from, const Figure& to, float share) {
  Figure figure;
  const auto addFaded = [&](Shape shape, float opacity) {
    Placement{.opacity = opacity}.applyTo(shape);
    if (opacity > 0) figure.add(std::move(shape));
  };
  const auto isIn = [](const Figure& other, const Shape& shape) {
    return std::ranges::find(other.shapes, shape) != other.shapes.end();
  };
  const auto strengthOf = [](const Shape& shape, float part) {
    return std::holds_alternative<Label>(shape) ? eased(1.8F * part - 0.8F) : eased(1.2F * part);
  };
  for (const Shape& shape : to.shapes) addFaded(shape, isIn(from, shape) ? 1 : strengthOf(shape, share));
  for (const Shape& shape : from.shapes) {
    if (!isIn(to, shape)) addFaded(shape, strengthOf(shape, 1 - share));
  }
  return figure;
}

// A disk that only one of the boards has at its place is translucent.
void mixDisks(const Board& from, Board& to, float share) {
  const auto isOn = [](const std::vector<Solid>& disks, const Solid& solid) {
    return std::ranges::any_of(disks, [&](const Solid& other) {
      return other.base == solid.base && other.radius == solid.radius && other.color == solid.color;
    });
  };
  const auto addGhost = [&](Solid solid, float opacity) {
    solid.color.a = opacity;
    // A ghost hides what is behind it however faint it is, so a faint one is left out.
    if (opacity > 0.2F) to.ghosts.push_back(solid);
  };
  const std::vector<Solid> arriving = std::exchange(to.disks, {});
  for (const Solid& solid : arriving) {
    if (isOn(from.disks, solid)) {
      to.disks.push_back(solid);
    } else {
      addGhost(solid, share);
    }
  }
  for (Solid solid : from.disks) {
    if (isOn(arriving, solid)) continue;
    // The pegs are the new board's, so an old disk fades on the one of its own name.
    if (solid.peg >= std::ssize(to.pegs)) continue;
    if (solid.peg != kBetweenPegs) solid.base = {to.pegs[solid.peg], solid.base.z};
    addGhost(solid, 1 - share);
  }
  to.size.pegHeight = glm::mix(from.size.pegHeight, to.size.pegHeight, share);
}

}  // namespace

Stage dissolve(Stage from, Stage to, float share, const Box& area, const Palette& palette) {
  // Boards of unlike pegs have nothing to match, so the old one's labels would hang in the air.
  if (from.hasBoard() && to.hasBoard() && from.board.pegs.size() != to.board.pegs.size()) {
    from.footing.reset();
    std::erase_if(from.overlay.shapes, [](const Shape& shape) { return std::holds_alternative<Label>(shape); });
  }
  glideTogether(from, to, eased(share));
  Figure overlay;
  if (from.hasBoard() && to.hasBoard()) {
    mixDisks(from.board, to.board, eased(share));
  } else if (from.hasBoard() || to.hasBoard()) {
    // GL draws the board solid, so it fades behind a veil.
    overlay.add(Rect{area, faded(palette.stage, eased(to.hasBoard() ? 1 - share : share))});
    if (from.hasBoard()) to.board = from.board;
  }
  overlay.add(mixed(from.overlay, to.overlay, share));
  to.overlay = std::move(overlay);
  to.ground = mixed(from.ground, to.ground, share);
  return to;
}

}  // namespace hanoi
