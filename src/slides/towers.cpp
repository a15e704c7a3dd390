#include <algorithm>

#include "scene/board.hpp"
#include "slides/scenes.hpp"

namespace hanoi {

void drawTowers(Canvas& canvas, const Box& box, const FlatTowers& towers) {
  const Palette& palette = canvas.palette;
  const Moment& now = canvas.now;
  const Position& position = towers.position;
  const int pegs = canvas.state.task.pegs;
  const int disks = position.disks();
  const auto count = static_cast<float>(disks);
  const Hop airborne = towers.live && now.flight && now.hop ? *now.hop : Hop{};

  const float floor = box.bottom() - (towers.named ? canvas.small * 1.45F : 0) - canvas.stroke;
  const float slot = box.w / static_cast<float>(pegs);
  const float headroom = towers.live ? static_cast<float>(std::max(now.block, 1)) + 0.3F : 0;
  const float pitch =
      std::min({slot * 0.42F, canvas.body * 1.8F, (floor - box.y) / (count + headroom + std::max(0.4F, count / 12))});
  const float pegHeight = std::min(floor - box.y - headroom * pitch, std::max(pitch * (count + 1), slot * 0.9F));
  const auto xOf = [&](Peg peg) { return box.x + slot * (static_cast<float>(peg) + 0.5F); };

  canvas.add(Rect{{box.x, floor, box.w, canvas.stroke}, palette.muted, canvas.stroke / 2});
  for (Peg peg = 0; peg < pegs; ++peg) {
    const float width = canvas.stroke * (slot > 60 ? 1.5F : 1);
    canvas.add(Rect{{xOf(peg) - width / 2, floor - pegHeight, width, pegHeight}, palette.peg, width / 2});
    Text name = canvas.say.peg(peg);
    if (towers.numbered && canvas.say.numbering != Numbering::Zero) name += " = " + decimal(peg);
    if (towers.named && slot > canvas.small * 0.75F)
      canvas.label({xOf(peg), box.bottom() - canvas.small * 0.6F}, name, canvas.small, Align::Centre, palette.muted);
  }

  const auto draw = [&](Disk disk, float x, float height, float opacity) {
    const float least = disks > 8 ? 0.16F : 0.28F;
    const float width = slot * (least + (0.96F - least) * static_cast<float>(disk + 1) / count);
    const Color color = faded(towers.live && disk < now.block ? palette.block : palette.disk(disk), opacity);
    const Box shape{x - width / 2, floor - height - pitch, width, pitch > 6 ? pitch - 1 : pitch};
    if (pitch <= 6) return canvas.add(Rect{shape, color});
    canvas.chip(shape, color, {opacity == 1 ? canvas.say.disk(disk) : Text()}, canvas.small);
  };
  std::array<float, kMaxPegs> heights{};
  for (Disk disk = disks - 1; disk >= 0; --disk) {
    const float placed = std::min(towers.placed - static_cast<float>(disks - 1 - disk), 1.0F);
    if (placed <= 0) break;
    if (disk >= airborne.smallest && disk < airborne.end) continue;
    const bool blurred = towers.live && disk < now.blurred;
    for (Peg peg = 0; peg < pegs; ++peg) {
      if (!blurred && peg != position.pegOf(disk)) continue;
      draw(disk, xOf(peg), heights[peg] + (pegHeight - heights[peg]) * (1 - placed) * (1 - placed),
           blurred ? 0.36F : placed);
      heights[peg] += pitch;
    }
  }
  const Route route{{xOf(airborne.from), 0, heights[airborne.from]},
                    {xOf(airborne.to), 0, heights[airborne.to]},
                    pegHeight,
                    pitch * 0.3F};
  for (Disk disk = airborne.end - 1; disk >= airborne.smallest; --disk) {
    const Vec3 at = route.at(now.flight.value_or(0));
    draw(disk, at.x, at.z + pitch * static_cast<float>(airborne.end - 1 - disk), 1);
  }
}

}  // namespace hanoi
