#include "drawing/picture/board.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

float gapInRow(int pegs) { return pegs > kMostPegsWithRoom ? 0.04F : 0.14F; }

int tallestBlockOfLesson(const State& state) { return isInLesson(state) ? lessonOf(state)->tallestBlock : 0; }

Color colorOf(Disk disk, const Moment& now, const Palette& palette) {
  const Color color = disk < now.block ? palette.block : palette.disk(disk);
  const bool isOutsideCall = now.call && (disk >= now.call->end || disk < now.call->smallest);
  if (now.isSpotlit && disk > 0 && disk != now.marked) return mix(palette.block, palette.plate, 0.5F);
  return isOutsideCall ? mix(color, palette.plate, 0.76F) : color;
}

std::optional<Vec3> heldPlace(const State& state, const Board& board, std::optional<Vec2> drag) {
  const auto& source = state.work.pending.held;
  if (!source) return std::nullopt;
  const float height = board.size.pegHeight + 0.02F;
  if (!drag) return Vec3(board.pegs[*source], height);
  // The disk stays above the pegs, so it never passes through one.
  if (const auto peg = pegAt(board, *drag); peg && *peg != *source) return Vec3(board.pegs[*peg], height);
  Vec2 ground = board.camera.groundUnder(*drag, board.size.pegHeight / 2);
  ground.y *= 1 - state.screen.pose.row;
  const float limit = board.size.plateRadius + board.size.plateReach - board.size.largestRadius;
  return Vec3(ground * std::min(1.0F, limit / std::max(glm::length(ground), 0.001F)), height);
}

// A disk that is moving is still on a peg while it goes up or down one.
Peg pegThrough(const Board& board, const Hop& hop, Vec3 place) {
  if (Vec2(place) == board.pegs[hop.from]) return hop.from;
  return Vec2(place) == board.pegs[hop.to] ? hop.to : kBetweenPegs;
}

}  // namespace

Vec2 Camera::project(Vec3 point) const {
  const Vec2 ground = turn * Vec2(point);
  return origin + scale * Vec2(ground.x, -(ground.y * sinPitch + point.z * cosPitch));
}

Vec2 Camera::groundUnder(Vec2 screen, float height) const {
  const Vec2 offset = (screen - origin) / scale;
  return Vec2(offset.x, (-offset.y - height * cosPitch) / sinPitch) * turn;
}

float Camera::overhead() const { return std::clamp(1 - cosPitch * 1.8F, 0.0F, 1.0F); }

float Dimensions::radiusOf(Disk disk) const {
  if (roomFor == 1) return largestRadius * 0.66F;
  const auto count = static_cast<float>(roomFor);
  const float smallest = std::max(0.24F, 0.3F + 0.5F / count - 0.003F * count);
  return largestRadius * glm::mix(smallest, 1.0F, static_cast<float>(disk) / (count - 1));
}

Dimensions dimensionsOf(const State& state, int roomFor) {
  const int pegs = state.work.task.pegs;
  const float row = state.screen.pose.row;
  Dimensions size;
  size.disks = state.work.task.disks();
  size.roomFor = std::max({size.disks, roomFor, tallestBlockOfLesson(state) + 1});
  const auto disks = static_cast<float>(size.roomFor);
  size.largestRadius = pegs == kMinPegs ? 0.5F : std::min(0.44F, 2.5F / static_cast<float>(pegs));
  const float tallest = glm::mix(pegs == kMinPegs ? 1.3F : 0.8F, pegs == kMinPegs ? 1.7F : 1.4F, row);
  size.thickness =
      std::min(size.largestRadius * glm::mix(pegs > kMostPegsWithRoom ? 0.4F : 0.25F, 0.4F, row), tallest / disks);
  size.pegHeight = std::max(pegs > kMostPegsWithRoom ? 0.3F : 0.5F, size.thickness * disks + 0.12F);
  size.pegRadius = std::max(size.largestRadius, 0.25F) * 0.062F;
  size.plateRadius = size.largestRadius + glm::mix(1.24F, 0.62F, row) + 1.2F * row * (1 - row);
  size.plateReach = row * ((2 * size.largestRadius + gapInRow(pegs)) * static_cast<float>(pegs - 1) / 2 - 0.36F);
  return size;
}

// The circle unrolls into the row, so that no peg crosses another on the way.
Vec2 pegPlace(const State& state, const Dimensions& size, Peg peg) {
  const int pegs = state.work.task.pegs;
  const float row = state.screen.pose.row;
  const float spacing = glm::mix(2 * kPi / static_cast<float>(pegs), 2 * size.largestRadius + gapInRow(pegs), row);
  const float along = (static_cast<float>(peg) - static_cast<float>(pegs - 1) / 2) * spacing;
  const float bend = 1 - row;
  if (bend < 0.005F) return {along, 0};
  return {std::sin(bend * along) / bend, (std::cos(bend * along) - 1) / bend + bend};
}

Vec3 Route::at(float progress) const {
  const float rise = launch == Launch::FromPeg ? clearance - from.z : 0;
  const float across = launch == Launch::AboveTarget ? 0 : 1.2F * glm::distance(Vec2(from), Vec2(to));
  const float fall = clearance - to.z;
  constexpr float kLandsAt = 0.92F;  // The disk rests for the remainder, which sets one move apart from the next.
  const float time = std::clamp(progress / kLandsAt, 0.0F, 1.0F);
  const float gone = time * time * (3 - 2 * time) * (rise + across + fall);
  if (gone < rise) return {from.x, from.y, from.z + gone};
  if (gone >= rise + across) return {to.x, to.y, clearance - (gone - rise - across)};
  const float angle = kPi * (gone - rise) / across;
  return {Vec2(from) + Vec2(to - from) * ((1 - std::cos(angle)) / 2), clearance + arcHeight * std::sin(angle)};
}

Camera cameraFor(const State& state, const Box& area, int roomFor) {
  const Dimensions size = dimensionsOf(state, roomFor);
  const Pose& pose = state.screen.pose;
  Camera camera{
      .turn = turnBy(pose.yaw), .cosPitch = std::max(0.0F, std::cos(pose.pitch)), .sinPitch = std::sin(pose.pitch)};
  const int lifts = std::max({state.work.focus.block, tallestBlockOfLesson(state), 1});
  const float carried = size.thickness * static_cast<float>(lifts);
  const float arc =
      state.work.task.pegs == kMinPegs ? glm::mix(0.25F, 1.0F, pose.row) * size.arcHeight : size.arcHeight;
  const float pegTop = (1 - pose.row) * camera.sinPitch + size.pegHeight * camera.cosPitch;
  // A disk that is lifted off the back peg reaches higher with its far rim than one at the top of its arc.
  const float rim = size.radiusOf(size.roomFor - 1) * camera.sinPitch;
  const float lifted = carried * camera.cosPitch + std::max(arc * camera.cosPitch, rim);
  const float above = std::max(size.plateRadius * camera.sinPitch, pegTop + lifted);
  const float below = size.plateRadius * camera.sinPitch + size.plateThickness * camera.cosPitch;
  constexpr float kLetterRoom = 30;
  const float margin = std::clamp(area.h * 0.03F, 4.0F, 16.0F);
  const float height = area.h - 2 * margin;
  camera.scale = std::max(1.0F, std::min({area.w * 0.96F / (2 * (size.plateRadius + size.plateReach)),
                                          height / (above + below), (height - kLetterRoom) / (pegTop + below)}));
  const float used = std::max(above * camera.scale, pegTop * camera.scale + kLetterRoom) + below * camera.scale;
  camera.origin = {area.centre().x, area.centre().y + used / 2 - below * camera.scale};
  return camera;
}

Board boardOf(const State& state, const Moment& now, const Camera& camera, std::optional<Vec2> drag) {
  Board board;
  board.now = now;
  board.camera = camera;
  board.size = dimensionsOf(state);
  const Dimensions& size = board.size;
  for (Peg peg = 0; peg < state.work.task.pegs; ++peg) board.pegs.push_back(pegPlace(state, size, peg));

  const Position& position = now.position;
  const Palette palette = paletteOf(state);
  const auto held = heldPlace(state, board, drag);
  Hop airborne = now.flight && now.hop ? *now.hop : Hop{};
  if (now.held) airborne = hopOf({*now.held, position.pegOf(*now.held), position.pegOf(*now.held)});

  std::array<float, kMaxPegs> heights{};
  std::array<std::size_t, kMaxPegs> tops{};
  board.disks.reserve(size.disks);
  const auto solid = [&](Disk disk, Peg peg, Vec3 base) {
    return Solid{.disk = disk,
                 .peg = peg,
                 .base = base,
                 .radius = size.radiusOf(disk),
                 .color = colorOf(disk, now, palette),
                 .height = size.thickness};
  };
  for (Disk disk = size.disks - 1; disk >= now.blurred; --disk) {
    if (disk >= airborne.smallest && disk < airborne.end) continue;
    const Peg peg = position.pegOf(disk);
    if (heights[peg] > 0) board.disks[tops[peg]].coverRadius = size.radiusOf(disk);
    tops[peg] = board.disks.size();
    board.disks.push_back(solid(disk, peg, {board.pegs[peg], heights[peg]}));
    heights[peg] += size.thickness;
  }

  board.route = {.from = {board.pegs[airborne.from], heights[airborne.from]},
                 .to = {board.pegs[airborne.to], heights[airborne.to]},
                 .clearance = size.pegHeight + 0.02F,
                 .arcHeight = size.arcHeight,
                 .launch = state.motion.launch};
  Vec3 place = held ? *held : board.route.at(now.flight.value_or(0));
  const Peg onPeg = pegThrough(board, airborne, place);
  for (Disk disk = airborne.end - 1; disk >= airborne.smallest; --disk) {
    board.disks.push_back(solid(disk, onPeg, place));
    if (disk > airborne.smallest) board.disks.back().coverRadius = size.radiusOf(disk - 1);
    place.z += size.thickness;
  }

  // A move that the rule of sizes forbids is shown as it would end.
  if (const auto offender = now.foul ? topDisk(position, now.foul->from) : std::nullopt; offender && !isOwn(state)) {
    const Peg peg = now.foul->to;
    board.ghosts.push_back(solid(*offender, peg, {board.pegs[peg], heights[peg]}));
    board.ghosts.back().color.a = 0.6F;
  }

  constexpr int kMostSlabs = 12;
  const int slab = (size.disks + kMostSlabs - 1) / kMostSlabs;
  for (Peg peg = 0; peg < state.work.task.pegs; ++peg) {
    Disk end = now.blurred;
    while (end > 0) {
      const Disk smallest = (end - 1) / slab * slab;
      Solid& ghost = board.ghosts.emplace_back(solid(smallest, peg, {board.pegs[peg], heights[peg]}));
      ghost.color.a = 0.36F;
      ghost.height *= static_cast<float>(end - smallest);
      if (smallest > 0) ghost.coverRadius = size.radiusOf(smallest - slab);
      heights[peg] += ghost.height;
      end = smallest;
    }
  }
  return board;
}

bool isCovered(const Board& board, Vec2 screen, const Solid* behind) {
  const Camera& camera = board.camera;
  const auto nearness = [&](const Solid& solid) {
    return solid.base.z * camera.sinPitch * camera.overhead() - camera.depthOf(Vec2(solid.base)) * camera.cosPitch;
  };
  const float wall = wallHeight(board);
  return std::ranges::any_of(board.disks, [&](const Solid& solid) {
    const Vec2 radii = camera.radii(solid.radius);
    const Vec2 offset = screen - camera.project(solid.base);
    if (std::abs(offset.x) >= radii.x) return false;
    if (behind != nullptr && (solid.peg == behind->peg || nearness(solid) <= nearness(*behind))) return false;
    const float depth = radii.y * std::sqrt(1 - offset.x * offset.x / (radii.x * radii.x));
    return offset.y < depth && offset.y > -wall - depth;
  });
}

std::optional<Peg> pegAt(const Board& board, Vec2 screen) {
  std::optional<Peg> nearest;
  float reach = std::max(board.size.largestRadius * board.camera.scale * 1.1F, 26.0F);
  for (std::size_t peg = 0; peg < board.pegs.size(); ++peg) {
    const Vec2 foot = board.camera.project({board.pegs[peg], 0});
    const Vec2 top = board.camera.project({board.pegs[peg], board.size.pegHeight});
    const float distance = glm::distance(screen, {foot.x, std::clamp(screen.y, std::min(top.y, foot.y), foot.y)});
    if (distance < reach) {
      reach = distance;
      nearest = static_cast<Peg>(peg);
    }
  }
  return nearest;
}

Box boundsOfPeg(const Board& board, Peg peg) {
  const Vec2 foot = board.camera.project({board.pegs[peg], 0});
  const Vec2 radii = board.camera.radii(board.size.largestRadius);
  constexpr float kHalfFinger = 22;  // However small the peg, a finger must be able to hit it.
  const float half = std::max(radii.x, kHalfFinger);
  const float above =
      std::max({board.size.pegHeight * board.camera.cosPitch * board.camera.scale, radii.y, kHalfFinger});
  const float below = std::max(radii.y, kHalfFinger);
  return {foot.x - half, foot.y - above, 2 * half, above + below};
}

}  // namespace hanoi
