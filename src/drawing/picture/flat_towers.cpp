#include "drawing/picture/flat_towers.hpp"

#include <algorithm>

#include "drawing/picture/board.hpp"

namespace hanoi {
namespace {

constexpr int kSteadyDisks = 4;

struct FlatSizes {
  float stroke;
  float floor;
  float slot;   // This is the distance from one peg to the next.
  float pitch;  // This is the distance from one disk to the next.
  float pegHeight;
};

int disksOnPeg(const Position& position, Peg peg) {
  int count = 0;
  for (Disk disk = 0; disk < position.disks(); ++disk) {
    if (position.pegOf(disk) == peg) ++count;
  }
  return count;
}

int tallestPile(const Position& position) {
  int tallest = 0;
  for (Peg peg = 0; peg < kMaxPegs; ++peg) tallest = std::max(tallest, disksOnPeg(position, peg));
  return tallest;
}

FlatSizes sizesOf(const FlatTowers& towers, const Box& box, int pegs) {
  const auto count = static_cast<float>(towers.still ? tallestPile(towers.position) : towers.position.disks());
  const float stroke = towers.type / 7.2F;
  const float floor = box.bottom() - (towers.named ? towers.type * 1.45F : 0) - stroke;
  const float slot = box.w / static_cast<float>(pegs);
  if (towers.pegShare) {
    const float pegHeight = (floor - box.y) * *towers.pegShare;
    const float pitch = std::min(slot * 0.6F, pegHeight / (std::max<float>(count, kSteadyDisks) + 0.25F));
    return {.stroke = stroke, .floor = floor, .slot = slot, .pitch = pitch, .pegHeight = pegHeight};
  }
  float headroom = towers.arrow ? count * 0.4F : 0;
  if (towers.live != nullptr) headroom = static_cast<float>(std::max(towers.live->block, 1)) + 0.3F;
  const float pitch = std::min({slot * (pegs > kMostPegsWithRoom ? 0.6F : 0.42F), towers.type * 2.2F,
                                (floor - box.y) / (count + headroom + std::max(0.4F, count / 12))});
  const float pegHeight = std::min(floor - box.y - headroom * pitch, std::max(pitch * (count + 1), slot * 0.9F));
  return {.stroke = stroke, .floor = floor, .slot = slot, .pitch = pitch, .pegHeight = pegHeight};
}

// The block has its name on its widest disk.
const char* generalNameOf(Disk disk, int disks) {
  if (disk == disks - 1) return "n";
  return disk == disks - 2 ? "n−1" : "";
}

}  // namespace

Figure flatTowersFigure(const FlatTowers& towers, const Box& box, const State& state, const Palette& palette) {
  const Voice say = voiceOf(state);
  const Moment now = towers.live != nullptr ? *towers.live : Moment();
  const int pegs = towers.pegs.value_or(state.work.task.pegs);
  const int disks = towers.position.disks();
  const FlatSizes size = sizesOf(towers, box, pegs);
  const float pitch = size.pitch;
  const bool isGeneral = state.work.display.general;
  const int block = isGeneral ? disks - 1 : std::max(now.block, towers.block);
  const Hop airborne = now.flight && now.hop ? *now.hop : Hop{};
  const auto xOf = [&](Peg peg) { return box.x + size.slot * (static_cast<float>(peg) + 0.5F); };

  Figure figure;
  figure.add(Rect{{box.x, size.floor, box.w, size.stroke}, palette.muted, size.stroke / 2});
  for (Peg peg = 0; peg < pegs; ++peg) {
    const float width = size.stroke * (size.slot > 60 ? 1.5F : 1);
    figure.add(
        Rect{{xOf(peg) - width / 2, size.floor - size.pegHeight, width, size.pegHeight}, palette.peg, width / 2});
    Text name = say.peg(peg);
    if (peg < kMinPegs) name += towers.roles[peg];
    if (towers.named && size.slot > towers.type * (pegs > 10 ? 1.25F : 0.75F))
      figure.add(Label{{xOf(peg), box.bottom() - towers.type * 0.6F}, name, towers.type, palette.muted, Align::Centre});
  }

  if (towers.arrow) {
    const float top = size.floor - size.pegHeight - size.stroke;
    const float rise = std::min(top - box.y, size.slot * 0.3F);
    const auto at = [&](float share) {
      return Vec2(glm::mix(xOf(towers.arrow->from), xOf(towers.arrow->to), share),
                  top - rise * 4 * share * (1 - share));
    };
    const bool isOfBlock = towers.arrow->disk < block;
    addArrow(figure, sampled(16, at), size.stroke * 1.3F, isOfBlock ? palette.block : palette.disk(towers.arrow->disk));
  }

  const auto draw = [&](Disk disk, float x, float height, float thickness, float opacity) {
    const float least = disks > 8 ? 0.16F : 0.28F;
    const auto widest = static_cast<float>(std::max(disks, towers.pegShare ? kSteadyDisks : 1));
    const float width = size.slot * (least + (0.96F - least) * static_cast<float>(disk + 1) / widest);
    const Color own = disk < block ? palette.block : palette.disk(disk);
    const Color color = faded(disk < towers.active ? own : mix(own, palette.stage, 0.72F), opacity);
    const Box shape{x - width / 2, size.floor - height - thickness, width, thickness > 6 ? thickness - 1 : thickness};
    const float radius = thickness > 6 ? std::min({towers.type * 0.38F, width / 2, shape.h / 2}) : 0;
    figure.add(Rect{shape, color, radius});
    if (disk == towers.marked) figure.add(Rect{shape, palette.ink, radius, size.stroke});
    const Text number = bold(isGeneral ? say.fill(generalNameOf(disk, disks)) : plain(say.disk(disk)));
    if (opacity == 1 && shape.h * 1.1F >= towers.type && textWidth(number, towers.type) + 2 <= width)
      figure.add(Label{shape.centre(), number, towers.type, inkOn(color), Align::Centre});
  };
  if (towers.isBare) return figure;
  std::array<float, kMaxPegs> heights{};
  for (Disk disk = disks - 1; disk >= 0; --disk) {
    if (disk >= airborne.smallest && disk < airborne.end) continue;
    const bool blurred = disk < now.blurred;
    for (Peg peg = 0; peg < pegs; ++peg) {
      if (!blurred && peg != towers.position.pegOf(disk)) continue;
      draw(disk, xOf(peg), heights[peg], pitch, blurred ? 0.36F : 1);
      heights[peg] += pitch;
    }
  }
  const Route route{.from = {xOf(airborne.from), 0, heights[airborne.from]},
                    .to = {xOf(airborne.to), 0, heights[airborne.to]},
                    .clearance = size.pegHeight,
                    .arcHeight = towers.pegShare ? 0 : pitch * 0.3F};
  const Vec3 at = route.at(now.flight.value_or(0));
  // What is too tall for the room over the pegs ducks under the top of the box.
  const auto lifted = static_cast<float>(std::max(airborne.end - airborne.smallest, 1));
  const float thickness = std::min(pitch, (size.floor - box.y - at.z) / lifted);
  for (Disk disk = airborne.end - 1; disk >= airborne.smallest; --disk)
    draw(disk, at.x, at.z + thickness * static_cast<float>(airborne.end - 1 - disk), thickness, 1);
  return figure;
}

float heightForNumbers(const FlatTowers& towers) {
  // The pegs' tips, the floor and the names take about as much as two and a half disks.
  return towers.type * (static_cast<float>(tallestPile(towers.position)) + 2.5F);
}

float flatPileTop(const FlatTowers& towers, const Box& box, int pegs, Peg peg) {
  const FlatSizes size = sizesOf(towers, box, pegs);
  return size.floor - size.pitch * static_cast<float>(disksOnPeg(towers.position, peg));
}

Footing flatFooting(const FlatTowers& towers, const Box& box, int pegs) {
  const FlatSizes size = sizesOf(towers, box, pegs);
  return {{box.x + size.slot / 2, size.floor}, {box.right() - size.slot / 2, size.floor}};
}

Peg flatPegAt(const Box& box, int pegs, Vec2 at) {
  return std::clamp(static_cast<Peg>((at.x - box.x) / box.w * static_cast<float>(pegs)), 0, pegs - 1);
}

std::optional<Disk> flatDiskAt(const FlatTowers& towers, const Box& box, int pegs, Vec2 at) {
  const FlatSizes size = sizesOf(towers, box, pegs);
  std::optional<Disk> found;
  float top = size.floor;
  for (Disk disk = towers.position.disks() - 1; disk >= 0 && (!found || at.y < top); --disk) {
    if (towers.position.pegOf(disk) != flatPegAt(box, pegs, at)) continue;
    found = disk;
    top -= size.pitch;
  }
  return found;
}

}  // namespace hanoi
