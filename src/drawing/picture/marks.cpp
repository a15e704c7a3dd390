#include "drawing/picture/marks.hpp"

#include <algorithm>
#include <cmath>
#include "drawing/picture/ring.hpp"

namespace hanoi {
namespace {

float strokeOf(const Board& board, float share) { return std::max(board.camera.scale * share, share * 110); }

// The path runs straight from peg to peg on the triangle. In a row, it curves in front of the towers.
std::vector<Vec2> groundPath(const Board& board, Peg from, Peg to, float row, bool trimmed = true) {
  const Vec2 start = board.pegs[from];
  const Vec2 span = board.pegs[to] - start;
  const bool skipsPeg = std::abs(to - from) > 1;
  const float radius = board.size.largestRadius;
  const float trimInRow = skipsPeg ? 0.04F : 0.2F;
  const float trim = trimmed ? (1 - row) * (radius - 0.03F) / glm::length(span) + row * trimInRow : 0;
  std::vector<Vec2> points = sampled(20, [&](float share) {
    const float front = skipsPeg ? radius + 0.26F + 0.28F * std::sin(kPi * share) : radius + 0.14F;
    return board.camera.project({start + span * (trim + (1 - 2 * trim) * share) - Vec2(0, row * front), 0});
  });
  // An arrowhead behind a tower says nothing.
  while (trimmed && points.size() > 6 && isCovered(board, points.back() + (points.back() - points[points.size() - 2])))
    points.pop_back();
  return points;
}

// Among many pegs a road has one large chevron, and otherwise a row of small ones.
void addChevrons(Figure& figure, const std::vector<Vec2>& road, float width, bool manyPegs, Color color) {
  const std::size_t first = road.size() * (manyPegs ? 12 : 7) / 20;
  const std::size_t stride = manyPegs ? road.size() : 4;
  const float size = width * (manyPegs ? 1.7F : 0.85F);
  for (std::size_t i = first; i + 4 < road.size(); i += stride) addArrowhead(figure, road[i], road[i - 1], size, color);
}

// A road joins each pair of pegs that a disk may pass between. A one-way road has chevrons along it.
void addRoads(Figure& figure, const State& state, const Board& board, const Palette& palette) {
  const Task& task = state.work.task;
  const bool manyPegs = task.pegs > 6;
  const float width = strokeOf(board, manyPegs ? 0.05F : 0.11F);
  const float row = state.screen.pose.row;
  Figure chevrons;
  for (Peg from = 0; from < task.pegs; ++from) {
    for (Peg to = 0; to < task.pegs; ++to) {
      const bool twoWay = task.rules.allows(to, from);
      if (!task.rules.allows(from, to) || (twoWay && to < from)) continue;
      std::vector<Vec2> points = groundPath(board, from, to, row, row > 0.5F);
      if (!twoWay) addChevrons(chevrons, points, width, manyPegs, mix(palette.plate, palette.ink, 0.7F));
      figure.add(Line{std::move(points), mix(palette.plate, palette.muted, 0.24F), width});
    }
  }
  figure.add(std::move(chevrons));
}

// On the triangle, an arc between two pegs could pass through the third one's tower.
bool isFoulOnGround(const State& state, const Moment& now) {
  return now.foul && now.foul->from != now.foul->to && state.work.task.pegs == kMinPegs && state.screen.pose.row < 0.5F;
}

// A move has one arrow: on the triangle it lies on the plate, and otherwise it arcs over the pegs.
bool hasArrowsOnGround(const State& state) { return state.work.task.pegs == kMinPegs && state.screen.pose.row < 0.5F; }

// Gives the hint, or else the move in the caption, with its colour.
std::optional<std::pair<Hop, Color>> markedHop(const Moment& now, const Palette& palette) {
  if (now.hint) return std::pair(hopOf(*now.hint), palette.accent);
  if (!now.hop || now.isUnmarked || now.held || now.blurred > 0 || now.won() || now.foul) return std::nullopt;
  const auto [smallest, end, from, to] = *now.hop;
  return std::pair(now.takenBack ? Hop{smallest, end, to, from} : *now.hop,
                   end <= now.block ? palette.block : palette.disk(smallest));
}

// The chosen disk's ring goes round the outside of the towers, so that it can be compared with the smallest disk's.
void addRing(Figure& figure, const Board& board, const Palette& palette, const classic::Tower& tower, Disk disk) {
  constexpr int kArcs = 6;
  const bool clockwise = classic::nextPeg(tower, disk, 0) == 1;
  const float radius = board.size.plateRadius - 0.12F;
  for (int arc = 0; arc < kArcs; ++arc) {
    const auto at = [&](float share) {
      const float angle = (clockwise ? 2.0F : -2.0F) * kPi * (static_cast<float>(arc) + 0.07F + 0.86F * share) / kArcs;
      return board.camera.project({(radius + board.size.plateReach) * std::sin(angle), radius * std::cos(angle), 0});
    };
    addArrow(figure, sampled(12, at), strokeOf(board, 0.026F), palette.disk(disk));
  }
}

// The arc runs from the top of one peg to the top of another, clear of their letters.
// A `crossed` one is a move that cannot be made.
void addArc(Figure& figure, const Board& board, Peg from, Peg to, Color color, bool crossed = false) {
  const Camera& camera = board.camera;
  const auto top = [&](Vec2 ground) { return camera.project({ground, board.size.pegHeight}); };
  Vec2 start = top(board.pegs[from]);
  Vec2 end = top(board.pegs[to]);
  const float overhead = camera.overhead();
  // Seen from the side it rises over both pegs; from above, it bows towards the middle of the board.
  const Vec2 over{(start.x + end.x) / 2,
                  std::min(start.y, end.y) -
                      std::max({board.size.arcHeight * camera.scale * 1.3F, 56.0F,
                                board.pegs.size() > kMostPegsWithRoom ? std::abs(end.x - start.x) * 0.45F : 0})};
  const Vec2 bend = over + (top((board.pegs[from] + board.pegs[to]) * 0.1F) - over) * overhead;
  const Vec2 aside{std::clamp((end.x - start.x) / 4, -17.0F, 17.0F) * (1 - overhead), 0};
  start += aside;
  end -= aside;
  const float dot = strokeOf(board, 0.017F);
  const float clear = 4 + overhead * board.size.largestRadius * camera.scale * 0.6F;
  std::vector<Vec2> dots;
  for (const Vec2 point : sampled(400, [&](float t) { return mix(mix(start, bend, t), mix(bend, end, t), t); })) {
    if (glm::distance(point, start) < clear || glm::distance(point, end) < clear) continue;
    if (dots.empty() || glm::distance(point, dots.back()) > dot * 4) dots.push_back(point);
  }
  if (crossed)
    addCross(figure, from == to || dots.empty() ? over * 0.5F + start * 0.5F : dots[dots.size() * 4 / 5], dot * 4 + 4,
             color);
  if (from == to) return;
  // It passes behind a tower.
  const auto crosses = [&](Vec2 point) { return isCovered(board, point); };
  if (dots.size() < 4) return;
  while (dots.size() > 4 && crosses(dots.back())) dots.pop_back();
  for (std::size_t i = 0; i + 1 < dots.size(); ++i) {
    if (!crosses(dots[i])) figure.add(Ellipse{dots[i], Vec2(dot), color});
  }
  addArrowhead(figure, dots.back(), dots[dots.size() - 3], dot * 4 + 4, color);
}

void addTrail(Figure& figure, const Board& board, const Hop& hop, float progress, Color color) {
  constexpr int kDots = 26;
  const float past = board.now.takenBack ? 0.5F : -0.5F;
  const Vec3 lift{0, 0, board.size.thickness / 2};
  const Vec2 disk = board.camera.project(board.route.at(progress) + lift);
  const Vec2 radii = board.camera.radii(board.size.radiusOf(hop.end - 1));
  for (int i = 1; i <= kDots; ++i) {
    const float age = static_cast<float>(i) / kDots;
    const Vec3 place = board.route.at(progress + past * age);
    const Vec2 point = board.camera.project(place + lift);
    const Vec2 offset = (point - disk) / (radii + board.size.thickness * board.camera.scale / 2);
    if (place.z < board.route.clearance || glm::length(offset) < 1) continue;
    figure.add(Ellipse{point, Vec2(strokeOf(board, 0.026F) * (1 - 0.7F * age)), faded(color, 0.75F * (1 - age))});
  }
}

// Confetti in the disks' own colours is thrown up from the finished tower. `gone` runs from 0 to 1.
void addConfetti(Figure& figure, const Board& board, Peg peg, float gone) {
  constexpr int kPieces = 72;
  constexpr float kGoldenAngle = 2.39996F;
  for (int i = 0; i < kPieces; ++i) {
    const float angle = kGoldenAngle * static_cast<float>(i);
    const float reach = (0.25F + static_cast<float>(i % 9) / 8) * gone * (2 - gone);
    const float lift = 1.2F + static_cast<float>(i % 7) / 4;
    const float height = board.size.pegHeight * (1 - gone * gone) + lift * gone * (1 - gone) * (1.4F - gone);
    const Vec2 at = board.camera.project({board.pegs[peg] + reach * Vec2(std::cos(angle), std::sin(angle)), height});
    const Vec2 radii = strokeOf(board, 0.034F) * Vec2(1, 0.3F + 0.7F * std::abs(std::sin(angle + 14 * gone)));
    figure.add(Ellipse{at, radii, faded(paletteOf(Theme::Light, 6).disk(i % 6), std::min(1.0F, 5 * (1 - gone)))});
  }
}

bool isBehindPeg(const Board& board, Vec2 point) {
  return std::ranges::any_of(board.pegs, [&](Vec2 peg) {
    const Vec2 foot = board.camera.project({peg, 0});
    return std::abs(point.x - foot.x) < board.camera.scale * 0.07F && point.y < foot.y &&
           point.y > board.camera.project({peg, board.size.pegHeight}).y;
  });
}

}  // namespace

bool showsRing(const State& state, const Moment& now) {
  const Display& display = state.work.display;
  return state.work.track.path.tower() && state.work.task.disks() > 1 && state.work.focus.block == 0 && !now.call &&
         display.help && state.screen.pose.row < 0.02F &&
         (display.panel == Panel::First || display.panel == Panel::None);
}

Figure groundMarks(const State& state, const Board& board, const Palette& palette) {
  Figure figure;
  Line outline{{}, mix(palette.plate, palette.muted, 0.25F * (1 - state.screen.pose.row)), 1.5F};
  for (const Vec2 peg : board.pegs) outline.points.push_back(board.camera.project({peg, 0}));
  outline.points.push_back(outline.points.front());
  if (!state.work.task.rules.allowsAny()) {
    addRoads(figure, state, board, palette);
  } else if (state.screen.pose.row < 1 && !showsRing(state, board.now)) {
    figure.add(std::move(outline));
  }
  if (board.now.won() && towerPeg(state.work.task.goal)) {
    const Vec2 foot = board.camera.project({board.pegs[goalPeg(state.work.task)], 0});
    const Vec2 radii = board.camera.radii(board.size.largestRadius + 0.1F);
    figure.add(Ellipse{foot, radii, faded(palette.good, 0.2F)});
    figure.add(Ellipse{foot, radii, palette.good, strokeOf(board, 0.026F)});
  }
  const auto tower = state.work.track.path.tower();
  const bool ringed = showsRing(state, board.now);
  if (tower && ringed) {
    const Ring ring{.tower = *tower,
                    .k = board.now.k,
                    .flight = board.now.flight,
                    .lit = board.now.blurred > 0,
                    .width = strokeOf(board, 0.056F),
                    .ground = palette.plate};
    const auto hidden = [&](Vec2 point) { return isCovered(board, point) || isBehindPeg(board, point); };
    figure.add(ringFigure(ring, board.camera, palette, hidden));
  }
  // The ring itself marks the smallest disk's own move.
  if (const auto marked = markedHop(board.now, palette);
      marked && hasArrowsOnGround(state) && (!ringed || marked->first.end > 1 || board.now.hint)) {
    const auto& [hop, color] = *marked;
    addArrow(figure, groundPath(board, hop.from, hop.to, state.screen.pose.row), strokeOf(board, 0.046F), color);
  }
  if (const auto& foul = board.now.foul; foul && isFoulOnGround(state, board.now))
    addArrow(figure, groundPath(board, foul->from, foul->to, state.screen.pose.row), strokeOf(board, 0.03F),
             palette.bad);
  if (!tower || state.work.focus.block > 0 || !state.work.display.help) return figure;
  // The largest disk moves once, and goes round nothing.
  if (state.work.focus.disk && *state.work.focus.disk < tower->disks - 1 && hasArrowsOnGround(state))
    addRing(figure, board, palette, *tower, *state.work.focus.disk);
  return figure;
}

Figure airMarks(const State& state, const Board& board, const Palette& palette) {
  Figure figure;
  const Moment& now = board.now;

  const auto marked = markedHop(now, palette);
  if (now.blurred > 0) return figure;
  if (now.flight && now.hop) {
    addTrail(figure, board, *now.hop, *now.flight, marked ? marked->second : palette.good);
  } else if (state.motion.cheer > 0) {
    addConfetti(figure, board, goalPeg(state.work.task), 1 - state.motion.cheer);
  } else if (now.foul && isFoulOnGround(state, now)) {
    const std::vector<Vec2> way = groundPath(board, now.foul->from, now.foul->to, state.screen.pose.row);
    addCross(figure, way[way.size() * 2 / 5], strokeOf(board, 0.085F), palette.bad);
  } else if (now.foul) {
    addArc(figure, board, now.foul->from, now.foul->to, palette.bad, board.ghosts.empty());
    for (const Solid& ghost : board.ghosts) {
      const Vec2 front = board.camera.project(ghost.base + Vec3(0, 0, ghost.height / 2));
      addCross(figure, front, strokeOf(board, 0.11F), palette.bad);
    }
  } else if (marked && !hasArrowsOnGround(state)) {
    addArc(figure, board, marked->first.from, marked->first.to, marked->second);
  }
  return figure;
}

}  // namespace hanoi
