// The bits to the left of a disk's own stay the same for a stretch of moves, and the disk moves in the middle of each.
// So its count of moves is the whole stretches before k, and one more if k has reached the middle of its own.
#include <algorithm>

#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

// The stretches light up as far as the move `lit`.
void drawStretches(Canvas& canvas, Box row, Range moves, Disk disk, Count lit) {
  const Palette& palette = canvas.palette;
  const int bits = disk + 1;
  const Count current = canvas.now.k >> bits;
  const float width = row.w / static_cast<float>((moves.span() >> bits) + 1);
  for (Count value = moves.first >> bits; value <= moves.last >> bits; ++value) {
    const Box stretch = cutLeft(row, width).inset(canvas.stroke / 2, 1);
    const bool isMade = (2 * value + 1) << disk <= lit;
    const bool isWhole = isMade && value < current;
    canvas.add(Rect{stretch, isWhole ? canvas.wash(palette.accent) : palette.surface, canvas.stroke});
    canvas.add(Rect{stretch, palette.peg, canvas.stroke, canvas.stroke / 3});
    const float mark = canvas.pick(7.0F, 3.5F);
    canvas.add(Rect{stretch.inset(stretch.w / 2 - mark, 0), isMade ? palette.disk(disk) : palette.track, mark / 2});
    const Text name = value == current ? inked(decimal(value), {}) : Text(decimal(value));
    // The number keeps to the start of its stretch, where the line at k does not cross it.
    const bool fits = value < 1000 && textWidth(name, canvas.small) <= stretch.w / 2 - mark;
    if (fits) canvas.label({stretch.x + canvas.pick(5.0F, 1.0F), stretch.centre().y}, name, canvas.small, Align::Left);
  }
}

}  // namespace

Text movesFromBits(const Voice& say, Count k, Disk disk) {
  const Text sum = inked(briefNumber(k >> (disk + 1)), {}) + "\u00A0+\u00A0" + inked(decimal(k >> disk & 1), disk);
  return say.fill("m\u00A0=\u00A0{0}", {sum});
}

void drawStretchesOfDisks(Canvas& canvas, Box box, const classic::Tower& tower, float wound) {
  const Voice& say = canvas.say;
  const Count k = canvas.now.k;
  const int rows = std::min(tower.disks, kMostRings);
  const Range moves{k >> rows << rows, k | classicLength(rows)};
  Box names = cutLeft(box, canvas.pick(200.0F, 66.0F));
  cutRight(names, canvas.pick(10.0F, 4.0F));
  Box counts = cutRight(box, canvas.pick(225.0F, 72.0F));
  const float pitch = box.h / static_cast<float>(rows);
  const float perMove = box.w / static_cast<float>(moves.span() + 1);
  canvas.slider("stretches", say("The move"), box,
                {moves, k, [](Count move) -> Action { return Seek{move}; }, box.x, box.w - perMove});
  Box stretches = box;
  for (Disk disk = 0; disk < rows; ++disk) {
    const float share = std::clamp(wound - static_cast<float>(disk), 0.0F, 1.0F);
    const Count lit = moves.first + static_cast<Count>(share * static_cast<float>(k - moves.first));
    drawStretches(canvas, cutTop(stretches, pitch), moves, disk, lit);
    Box name = cutTop(names, pitch);
    const Text owner = canvas.wide ? say("[disk {0}]", {say.disk(disk)}) : inked(say.disk(disk), disk) + ":";
    canvas.write(cutLeft(name, canvas.pick(90.0F, 14.0F)), owner, canvas.small);
    if (tower.disks <= canvas.pick(6, 4))
      canvas.write(name, bitsAroundDisk(k, disk, tower.disks), canvas.pick(canvas.body, canvas.small), Align::Right);
    const Box count = cutTop(counts, pitch);
    if (share < 1) continue;
    const Text step = canvas.wide ? ",\u00A0" + stepAsFormula(say, tower, disk) : Text();
    canvas.write(count, movesFromBits(say, k, disk) + step, canvas.pick(26.0F, canvas.small), Align::Right);
  }
  const float pointer = box.x + perMove * static_cast<float>(k - moves.first);
  canvas.add(Line{
      {{pointer, box.y - canvas.stroke}, {pointer, box.bottom() + canvas.stroke}}, canvas.palette.ink, canvas.stroke});
}

}  // namespace hanoi
