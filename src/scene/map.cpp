#include "scene/map.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/moment.hpp"
#include "app/staging.hpp"

namespace hanoi {
namespace {

using Coordinate = MapPoint::Coordinate;
constexpr double kRowHeight = std::numbers::sqrt3 / 2;
constexpr auto kStep = static_cast<double>(MapPoint::kStep);

Coordinate steps(Count count) { return Coordinate{count} * MapPoint::kStep; }

MapPoint towards(MapPoint point, int corner, Coordinate distance) {
  if (corner == 1) point.b += distance;
  if (corner == 2) point.c += distance;
  return point;
}

// Which corner each peg's tower has. Within a part of the map, the two pegs that its largest disk is not on swap.
using Corners = std::array<int, kMinPegs>;
void enter(Corners& corners, Peg peg) { std::swap(corners[(peg + 1) % 3], corners[(peg + 2) % 3]); }

Position nearestPosition(MapPoint point, int disks) {
  Position position(disks, 0);
  Corners corners{0, 1, 2};
  for (Disk disk = disks - 1; disk >= 0; --disk) {
    const std::array weights{steps(classicLength(disk + 1)) - point.b - point.c, point.b, point.c};
    const auto corner = static_cast<int>(std::ranges::max_element(weights) - weights.begin());
    const auto peg = static_cast<Peg>(std::ranges::find(corners, corner) - corners.begin());
    position.place(disk, peg);
    point = towards(point, corner, -steps(powerOfTwo(disk)));
    enter(corners, peg);
  }
  return position;
}

// Moves `first` to `last` of a path, along which the map runs straight.
struct Stretch {
  Range moves;
  MapPoint from;
  MapPoint to;

  [[nodiscard]] MapPoint at(Count k) const {
    const auto sign = [](Coordinate value) { return value > 0 ? 1 : (value < 0 ? -1 : 0); };
    const Coordinate gone = steps(k - moves.first);
    return {from.b + sign(to.b - from.b) * gone, from.c + sign(to.c - from.c) * gone};
  }

  [[nodiscard]] Count nearest(const MapPoint& point) const {
    const MapPoint next = at(moves.first + 1);
    const Coordinate b = (next.b - from.b) / MapPoint::kStep;
    const Coordinate c = (next.c - from.c) / MapPoint::kStep;
    // Twice the dot product, on axes 60 degrees apart.
    const Coordinate along = (point.b - from.b) * (2 * b + c) + (point.c - from.c) * (2 * c + b);
    return moves.first + static_cast<Count>(std::clamp<Coordinate>((along + MapPoint::kStep) / (2 * MapPoint::kStep), 0,
                                                                   moves.span()));
  }
};

// A tower's journey is one side of its part of the map.
// Of a long list, only the moves around move k.
std::vector<Stretch> stretchesOf(const Path& path, Count k) {
  constexpr Count kReach = 1024;
  std::vector<Stretch> stretches;
  for (const Leg& leg : path.legs({k - std::min(k, kReach), k + kReach}))
    stretches.push_back({{leg.begin, leg.last()}, mapPointOf(leg.before), mapPointOf(path.positionAt(leg.last()))});
  return stretches;
}

struct MapPainter {
  Figure& figure;
  const MapCamera& camera;
  const Rules& rules;
  Color color;

  // A move that goes only one way has an arrowhead, where there is room.
  void move(Vec2 from, Vec2 to, bool forth, bool back) const {
    if (forth || back) figure.add(Line{{from, to}, color, camera.step > 12 ? 2.0F : 1.0F});
    if (forth != back && camera.step > 16)
      addArrowhead(figure, forth ? from + (to - from) * 0.66F : to + (from - to) * 0.66F, forth ? from : to, 8, color);
  }

  void part(const MapPoint& origin, int disks, const Corners& cornerOf) const {
    constexpr double kFinestPart = 13;
    const Coordinate side = steps(classicLength(disks));
    const std::array corners{camera.project(origin), camera.project(towards(origin, 1, side)),
                             camera.project(towards(origin, 2, side))};
    const Box view = camera.box.inset(-8, -8);
    if (corners[2].x < view.x || corners[0].x > view.right() || corners[0].y < view.y || corners[1].y > view.bottom())
      return;
    if (disks == 0)
      return figure.add(Ellipse{corners[0], Vec2(static_cast<float>(std::clamp(camera.step * 0.16, 1.6, 5.0))), color});
    if (std::ldexp(camera.step, disks) < kFinestPart) return figure.add(Triangle{corners, color});
    const Coordinate half = steps(powerOfTwo(disks - 1));
    for (Peg peg = 0; peg < kMinPegs; ++peg) {
      const int corner = cornerOf[peg];
      Corners inner = cornerOf;
      enter(inner, peg);
      part(towards(origin, corner, half), disks - 1, inner);
      if (camera.step < 2) continue;
      const Peg next = (peg + 1) % kMinPegs;
      const int other = cornerOf[next];
      const Vec2 from = camera.project(towards(towards(origin, corner, half), other, half - MapPoint::kStep));
      const Vec2 to = camera.project(towards(towards(origin, other, half), corner, half - MapPoint::kStep));
      if (view.contains(from) || view.contains(to)) move(from, to, rules.allows(peg, next), rules.allows(next, peg));
    }
  }
};

// A call stays within one part of the map, so it is left out if that is far away, and is a straight line if that is
// small.
void addCall(Figure& figure, const Path& path, const Call& call, const MapCamera& camera, Color color) {
  constexpr double kFinestCall = 10;
  if (call.length == 0) return;
  const double side = std::ldexp(camera.step, call.disks());
  const MapPoint first = mapPointOf(path.positionAt(call.begin));
  const auto pixels = [&](Coordinate offset) { return std::abs(static_cast<double>(offset)) / kStep * camera.step; };
  if (std::max(pixels(first.b - camera.centre.b), pixels(first.c - camera.centre.c)) >
      side + camera.box.w + camera.box.h)
    return;
  if (call.length == 1 || side < kFinestCall) {
    const Vec2 from = camera.project(first);
    const Vec2 to = camera.project(mapPointOf(path.positionAt(call.last())));
    if (distanceBetween(from, to) > 0.3F) figure.add(Line{{from, to}, color, camera.step > 12 ? 3.5F : 2});
    return;
  }
  for (const Call& part : path.stagesOf(call)) addCall(figure, path, part, camera, color);
}

// With `dotted`, thin and with a dot where each stretch begins.
void addPath(Figure& figure, const Path& path, Count k, const MapCamera& camera, Color color, bool dotted) {
  if (path.plan() != nullptr) return addCall(figure, path, path.root(), camera, color);
  const double reach = (camera.box.w + camera.box.h) / camera.step + 2;
  for (const Stretch& stretch : stretchesOf(path, k)) {
    // Only the part near the view, whose pixels fit in a float.
    const Count middle = stretch.nearest(camera.centre);
    const auto within = [&](Count room) {
      return static_cast<double>(room) <= reach ? room : static_cast<Count>(reach);
    };
    const Vec2 from = camera.project(stretch.at(middle - within(middle - stretch.moves.first)));
    const Vec2 to = camera.project(stretch.at(middle + within(stretch.moves.last - middle)));
    const bool near =
        distanceBetween(camera.project(stretch.at(middle)), camera.box.centre()) < camera.box.w + camera.box.h;
    if (!near || distanceBetween(from, to) < 0.3F) continue;
    figure.add(Line{{from, to}, color, dotted ? 2 : 3.5F});
    if (dotted) figure.add(Ellipse{from, Vec2(3), color});
  }
}

}  // namespace

MapPoint mapPointOf(const Position& position) {
  std::array<Count, kMinPegs> weights{};
  Corners corners{0, 1, 2};
  for (Disk disk = position.disks() - 1; disk >= 0; --disk) {
    weights[corners[position.pegOf(disk)]] += powerOfTwo(disk);
    enter(corners, position.pegOf(disk));
  }
  return {steps(weights[1]), steps(weights[2])};
}

Vec2 MapCamera::project(const MapPoint& point) const {
  const Coordinate b = point.b - centre.b;
  const double x = static_cast<double>(2 * (point.c - centre.c) + b) / 2 / kStep * step;
  const double y = -static_cast<double>(b) * kRowHeight / kStep * step;
  return box.centre() + Vec2(std::clamp(x, -1e6, 1e6), std::clamp(y, -1e6, 1e6));
}

MapPoint MapCamera::pointAt(Vec2 screen) const {
  const Vec2 offset = screen - box.centre();
  const double b = -offset.y / kRowHeight / step * kStep;
  return {centre.b + static_cast<Coordinate>(b), centre.c + static_cast<Coordinate>(offset.x / step * kStep - b / 2)};
}

double deepestZoom(int disks) { return std::max(0, disks - 3); }

MapCamera mapCamera(const State& state, const MapView& view, const Box& box) {
  const int disks = state.task.disks();
  const Coordinate side = steps(classicLength(disks));
  const double zoom = std::min(view.zoom, deepestZoom(disks));
  const double fitted = std::max(20.0, std::min(box.w - 64.0, (box.h - 48.0) / kRowHeight));
  // The centre of the view is drawn towards the centre of the map as it zooms out, and reaches it at 0.
  MapPoint centre = view.centre.value_or(mapPointOf(momentOf(state).position));
  const double share = std::exp2(-zoom);
  const auto margin = static_cast<Coordinate>(static_cast<double>(side) * share / 2);
  const auto inside = [&](Coordinate value) {
    return std::clamp(value, std::min(margin, side / 2), std::max(side - margin, side / 2));
  };
  const Coordinate across = inside(centre.c + centre.b / 2);
  centre.b = inside(centre.b);
  centre.c = across - centre.b / 2;
  return {box, disks, centre, fitted / share / static_cast<double>(classicLength(disks))};
}

MapView zoomedMap(const State& state, MapView view, const Box& box, double doublings, std::optional<Vec2> anchor) {
  const MapCamera before = mapCamera(state, view, box);
  const double deepest = deepestZoom(state.task.disks());
  view.zoom = std::clamp(std::min(view.zoom, deepest) + doublings, 0.0, deepest);
  const bool onMarker = anchor && distanceBetween(*anchor, before.project(mapPointOf(momentOf(state).position))) < 24;
  if (view.zoom == 0 || onMarker) {
    view.centre.reset();
  } else if (anchor) {
    const auto kept = static_cast<float>(before.step / mapCamera(state, view, box).step);
    view.centre = before.pointAt(*anchor + (box.centre() - *anchor) * kept);
  } else if (const auto& picked = state.pending.picked) {
    view.centre = mapPointOf(*picked);
  }
  return view;
}

Position positionUnder(const State& state, const MapCamera& camera, Vec2 screen) {
  const MapPoint point = camera.pointAt(screen);
  std::optional<Count> onPath;
  auto reach = static_cast<float>(camera.step < 3 ? 6 : 0);
  for (const Stretch& stretch : stretchesOf(state.track.path, state.track.k)) {
    const Count k = stretch.nearest(point);
    const float distance = distanceBetween(camera.project(stretch.at(k)), screen);
    if (distance >= reach) continue;
    reach = distance;
    onPath = k;
  }
  return onPath ? state.track.path.positionAt(*onPath) : nearestPosition(point, camera.disks);
}

Figure mapFigure(const State& state, const MapCamera& camera, const Palette& palette) {
  Figure figure;
  MapPainter{figure, camera, state.task.rules, mix(palette.well, palette.muted, 0.7F)}.part({}, camera.disks,
                                                                                            {0, 1, 2});
  const Path& path = state.track.path;
  const bool isSolution = path.isSolution();
  if (state.display.scene != Scene::Graph || staging::shownStages(state) > 0 || isGame(state))
    addPath(figure, isSolution ? path : solve(state.task).value_or(Track{}).path, state.track.k, camera, palette.accent,
            false);
  if (!isSolution) addPath(figure, path, state.track.k, camera, palette.ink, true);
  const auto addIfShown = [&](Vec2 at, Shape shape) {
    if (camera.box.contains(at)) figure.add(std::move(shape));
  };
  for (Peg peg = 0; peg < kMinPegs; ++peg) {
    const Vec2 at = camera.project(mapPointOf(Position(camera.disks, peg))) +
                    std::array{Vec2(-18, 4), Vec2(17, -4), Vec2(18, 4)}[peg];
    addIfShown(at, Label{at, bold(voiceOf(state).peg(peg)), 16, palette.ink, Align::Centre});
  }
  if (!towerPeg(state.task.goal)) {
    const Vec2 at = camera.project(mapPointOf(state.task.goal));
    addIfShown(at, Ellipse{at, Vec2(7), palette.good});
  }
  if (const auto& picked = state.pending.picked) {
    const Vec2 at = camera.project(mapPointOf(*picked));
    addIfShown(at, Ellipse{at, Vec2(8), palette.ink, 2});
  }
  const Vec2 current = camera.project(mapPointOf(momentOf(state).position));
  addIfShown(current, Ellipse{current, Vec2(9), palette.ink});
  addIfShown(current, Ellipse{current, Vec2(6.25F), palette.surface});
  return figure;
}

}  // namespace hanoi
