#include "scene/marks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hanoi {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

float strokeOf(const Board& board, float share) { return std::max(board.camera.scale * share, share * 110); }

// Straight from peg to peg on the triangle; in a row, a curve in front of the towers.
std::vector<Vec2> groundPath(const Board& board, Peg from, Peg to, float row) {
  constexpr int kSteps = 20;
  const Vec2 start = board.pegs[from];
  const Vec2 span = board.pegs[to] - start;
  const bool skipsPeg = std::abs(to - from) == 2;
  const float radius = board.size.largestRadius;
  const float trim = (1 - row) * (radius - 0.03F) / distanceBetween(span, {}) + row * (skipsPeg ? 0.04F : 0.2F);
  std::vector<Vec2> points;
  for (int i = 0; i <= kSteps; ++i) {
    const float share = static_cast<float>(i) / kSteps;
    const float front = skipsPeg ? radius + 0.26F + 0.28F * std::sin(kPi * share) : radius + 0.14F;
    const Vec2 ground = start + span * (trim + (1 - 2 * trim) * share) - Vec2(0, row * front);
    points.push_back(board.camera.project({ground, 0}));
  }
  // An arrowhead behind a tower says nothing.
  while (points.size() > 6 && isCovered(board, points.back() + (points.back() - points[points.size() - 2])))
    points.pop_back();
  return points;
}

void addCycle(Figure& figure, const State& state, const Board& board, const Palette& palette) {
  const Peg current = positionAt(state.puzzle, state.k).pegOf(0);
  const Color hot = palette.disk(0);
  for (Peg from = 0; from < kMinPegs; ++from) {
    const Peg to = classic::nextPeg(towerOf(state.puzzle), 0, from);
    const bool lit = board.blurred > 0 || (state.k > 0 && to == current);
    addArrow(figure, groundPath(board, from, to, state.pose.row), strokeOf(board, lit ? 0.04F : 0.024F),
             lit ? hot : mix(palette.plate, hot, 0.55F));
  }
}

// Round the outside of the towers, so that it can be compared with the smallest disk's arrows.
void addRing(Figure& figure, const State& state, const Board& board, const Palette& palette, Disk disk) {
  constexpr int kArcs = 6;
  constexpr int kSteps = 12;
  const bool clockwise = classic::nextPeg(towerOf(state.puzzle), disk, 0) == 1;
  const float radius = board.size.plateRadius - 0.12F;
  for (int arc = 0; arc < kArcs; ++arc) {
    std::vector<Vec2> points;
    for (int i = 0; i <= kSteps; ++i) {
      const float turn = (static_cast<float>(arc) + 0.07F + 0.86F * static_cast<float>(i) / kSteps) / kArcs;
      const float angle = (clockwise ? 2.0F : -2.0F) * kPi * turn;
      points.push_back(
          board.camera.project({(radius + board.size.plateReach) * std::sin(angle), radius * std::cos(angle), 0}));
    }
    addArrow(figure, std::move(points), strokeOf(board, 0.026F), palette.disk(disk));
  }
}

// From the top of one peg to the top of another, clear of their letters.
void addArc(Figure& figure, const Board& board, Peg from, Peg to, Color color, bool withHead) {
  constexpr int kSamples = 400;
  const Camera& camera = board.camera;
  const auto top = [&](Vec2 ground) { return camera.project({ground, board.size.pegHeight}); };
  Vec2 start = top(board.pegs[from]);
  Vec2 end = top(board.pegs[to]);
  const float overhead = camera.overhead();
  // Seen from the side it rises over both pegs; from above, it bows towards the middle of the board.
  const Vec2 over{(start.x + end.x) / 2,
                  std::min(start.y, end.y) - std::max(board.size.arcHeight * camera.scale * 1.3F, 56.0F)};
  const Vec2 bend = over + (top((board.pegs[from] + board.pegs[to]) * 0.1F) - over) * overhead;
  const Vec2 aside{std::clamp((end.x - start.x) / 4, -17.0F, 17.0F) * (1 - overhead), 0};
  start += aside;
  end -= aside;
  const float dot = strokeOf(board, 0.0105F);
  const float clear = 4 + overhead * board.size.largestRadius * camera.scale * 0.6F;
  std::vector<Vec2> dots;
  for (int i = 0; i <= kSamples; ++i) {
    const float share = static_cast<float>(i) / kSamples;
    const Vec2 point = start * ((1 - share) * (1 - share)) + bend * (2 * share * (1 - share)) + end * (share * share);
    if (distanceBetween(point, start) < clear || distanceBetween(point, end) < clear) continue;
    if (dots.empty() || distanceBetween(point, dots.back()) > dot * 4) dots.push_back(point);
  }
  if (dots.size() < 4) return;
  for (std::size_t i = 0; i + (withHead ? 1 : 0) < dots.size(); ++i) figure.add(Ellipse{dots[i], Vec2(dot), color});
  if (withHead) addArrowhead(figure, dots.back(), dots[dots.size() - 3], dot * 4 + 4, color);
}

void addTrail(Figure& figure, const State& state, const Board& board, const Flight& flight, Color color) {
  constexpr int kDots = 26;
  const float past = state.motion.lag < 0 ? -0.5F : 0.5F;
  const Vec3 lift{0, 0, board.size.thickness / 2};
  const Vec2 disk = board.camera.project(board.route.at(flight.progress) + lift);
  const Vec2 radii = board.camera.radii(board.size.radiusOf(flight.hop.end - 1));
  for (int i = 1; i <= kDots; ++i) {
    const float age = static_cast<float>(i) / kDots;
    const Vec3 place = board.route.at(flight.progress + past * age);
    const Vec2 point = board.camera.project(place + lift);
    const Vec2 offset = (point - disk) / (radii + board.size.thickness * board.camera.scale / 2);
    if (place.z < board.route.clearance || distanceBetween(offset, {}) < 1) continue;
    figure.add(Ellipse{point, Vec2(strokeOf(board, 0.026F) * (1 - 0.7F * age)), faded(color, 0.75F * (1 - age))});
  }
}

}  // namespace

Figure groundMarks(const State& state, const Board& board, const Palette& palette) {
  Figure figure;
  Line outline{{}, mix(palette.plate, palette.muted, 0.25F * (1 - state.pose.row)), 1.5F};
  for (const Vec2 peg : board.pegs) outline.points.push_back(board.camera.project({peg, 0}));
  outline.points.push_back(outline.points.front());
  if (state.pose.row < 1) figure.add(std::move(outline));
  // Only the classic solution keeps each disk turning one way.
  if (!isClassic(state.puzzle) || state.mode == Mode::Try || state.detour != Detour::None || state.block > 0)
    return figure;
  addCycle(figure, state, board, palette);
  if (state.chosenDisk) addRing(figure, state, board, palette, *state.chosenDisk);
  return figure;
}

Figure airMarks(const State& state, const Board& board, const Palette& palette) {
  Figure figure;
  const auto colorOf = [&](const Hop& hop) {
    return hop.end <= standingBlock(state) ? palette.block : palette.disk(hop.smallest);
  };
  const bool cycles = isClassic(state.puzzle) && state.mode == Mode::Watch && state.block == 0;
  if (board.blurred > 0) {
    for (Peg from = 0; cycles && from < kMinPegs; ++from) {
      addArc(figure, board, from, (from + 1) % kMinPegs, faded(palette.disk(0), 0.45F), false);
    }
  } else if (board.flight) {
    addTrail(figure, state, board, *board.flight, colorOf(board.flight->hop));
    // The smallest disk's last hop lingers while the move after it is made.
    if (cycles && state.motion.lag < 0 && state.k % 2 == 0 && state.detour == Detour::None) {
      const Move before = moveAt(state.puzzle, state.k - 1);
      addArc(figure, board, before.from, before.to, faded(palette.disk(0), 0.6F * (1 - board.flight->progress)), false);
    }
  } else if (const auto hint = state.mode == Mode::Try && state.hand.hinted ? hintFor(state) : std::nullopt) {
    addArc(figure, board, hint->from, hint->to, palette.accent, true);
  } else if (const auto hop = latestHop(state); hop && state.mode == Mode::Watch) {
    addArc(figure, board, hop->from, hop->to, colorOf(*hop), true);
  }
  return figure;
}

}  // namespace hanoi
