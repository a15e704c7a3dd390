// A disk's moves lie at equal intervals along the solution, and between them it rests on one peg after another.
#include <algorithm>

#include "drawing/scenes/dial.hpp"
#include "drawing/scenes/hop_row.hpp"
#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

constexpr Count kMostMoves = 4;

// Writes a move's bits, with those that count the disk's earlier moves in the accent's colour.
Text bitsOfMove(Count move, Disk disk, int disks) {
  Text bits;
  for (Disk bit = disks - 1; bit >= 0; --bit) {
    const Text digit = (move >> bit & 1) != 0 ? "1" : "0";
    bits += bit < disk ? muted(digit) : inked(digit, bit == disk ? std::optional(disk) : std::nullopt);
  }
  return bits;
}

Text briefNumber(Count number) { return number < 1000 ? decimal(number) : "…"; }

// These are the few moves of a disk among which its latest one is. Each lies in the middle of its own interval.
struct FewMoves {
  Canvas& canvas;
  Disk disk;
  Box line;
  Count made = classic::movesSoFar(disk, canvas.now.k);
  Count first = (std::max<Count>(made, 1) - 1) / kMostMoves * kMostMoves;
  Count moves = std::min(kMostMoves, classic::movesSoFar(disk, canvas.path.length()) - first);
  float interval = line.w / static_cast<float>(moves);

  [[nodiscard]] Count moveAt(Count index) const { return (2 * (first + index) + 1) << disk; }
  [[nodiscard]] Box cellOf(Count index) const {
    const float width = canvas.small * 2.2F;
    return {line.x + interval * (static_cast<float>(index) + 0.5F) - width / 2, line.y, width, line.h};
  }

  void drawMove(Count index) const {
    const Count move = moveAt(index);
    const Box cell = cellOf(index);
    canvas.chip(cell, canvas.palette.disk(disk), {bold(briefNumber(move))}, canvas.small);
    if (move == canvas.now.k) canvas.outline(cell);
    canvas.target("way-" + decimal(index), canvas.say("Move {0}", {canvas.say.number(move)}),
                  cell.inset((cell.w - interval) / 2, -cell.h * 0.8F), Seek{move, true});
  }
};

}  // namespace

void drawBitsOfMoves(Canvas& canvas, Box box, const classic::Tower& tower, Disk disk) {
  const Box over = cutTop(box, box.h * 0.32F);
  const Box under = cutBottom(box, over.h);
  const Text name = canvas.say("The moves of [disk {0}]", {canvas.say.disk(disk)});
  if (canvas.wide) canvas.write(cutLeft(box, 230), name, canvas.small);
  canvas.add(Rect{box.inset(0, box.h * 0.4F), canvas.wash(canvas.palette.disk(disk), 0.4F)});
  const FewMoves way{canvas, disk, box};
  for (Count index = 0; index < way.moves; ++index) {
    way.drawMove(index);
    const float x = way.cellOf(index).centre().x;
    const Count turn = way.first + index;
    if (tower.disks <= 8)
      canvas.label({x, over.centre().y - canvas.stroke}, bitsOfMove(way.moveAt(index), disk, tower.disks), canvas.body);
    const Text count = canvas.say.fill("t = {0}", {briefNumber(turn)});
    canvas.label({x, under.centre().y + 1}, turn + 1 == way.made ? inked(count, {}) : muted(count), canvas.small);
  }
}

// The moves fall on the halves of the scale over them, which is why counting them is rounding.
void drawRoundedCounts(Canvas& canvas, Box box, Disk disk) {
  const Voice& say = canvas.say;
  Box scale = cutTop(box, box.h / 2);
  const float names = canvas.small * 3.4F;
  canvas.write(cutLeft(scale, names), say.fill("k / {0}", {say.number(powerOfTwo(disk + 1))}), canvas.small);
  canvas.write(cutLeft(box, names), say.fill("k"), canvas.small);
  cutRight(box, canvas.small);
  const FewMoves way{canvas, disk, box};
  for (Count index = 0; index <= way.moves; ++index) {
    const Count count = way.first + index;
    const float x = box.x + way.interval * static_cast<float>(index);
    const bool isLast = index == way.moves;
    const float left = index == 0 ? box.x : way.cellOf(index - 1).right();
    const float right = isLast ? box.right() : way.cellOf(index).x;
    canvas.chip({left, box.y, right - left, box.h},
                canvas.wash(canvas.palette.disk(disk), count == way.made ? 0.5F : 0.18F),
                {say.fill("m = {0}", {briefNumber(count)}), briefNumber(count)}, canvas.small);
    if (count < 10) canvas.label({x, scale.centre().y}, muted(decimal(count)), canvas.small);
    if (isLast) return;
    way.drawMove(index);
    if (count < 100)
      canvas.label({x + way.interval / 2, scale.centre().y}, bold((count > 0 ? decimal(count) : "") + "½"),
                   canvas.small);
  }
}

void drawHopsOfDisk(Canvas& canvas, Box box, const classic::Tower& tower, float played) {
  constexpr int kPlaces = 9;
  const Palette& palette = canvas.palette;
  const Disk disk = classic::diskOfMove(canvas.now.k);
  const int step = stepOf(tower, disk);
  const Count made = classic::movesSoFar(disk, canvas.now.k);
  const int hops = static_cast<int>(std::min<Count>(made, (kPlaces - 1) / step));
  const Count unseen = made - hops;
  const float hopped = played * static_cast<float>(hops);
  const int landed = static_cast<int>(hopped);
  const Box numbers = cutBottom(box, canvas.small * 1.2F);
  cutRight(box, canvas.pick(12.0F, 0.0F));
  const HopRow row(canvas, box, kPlaces);
  for (int place = 0; place < kPlaces; ++place) {
    const bool isOfMove = place <= step * landed && (place == step * hops || place == step * (hops - 1));
    const Peg peg = (pegAfterMoves(tower, disk, unseen) + place) % kMinPegs;
    row.drawPlace(place, canvas.say.peg(peg), isOfMove ? palette.disk(disk) : palette.track);
    Text number = unseen < 400 ? decimal(tower.from + step * unseen + place) : "…";
    const bool hasRoomForProduct = canvas.wide && tower.from == 0 && unseen == 0;
    if (isOfMove && hasRoomForProduct)
      number = canvas.say.fill(place == step * hops ? "s·(t + 1) = {0}" : "s·t = {0}", {number});
    canvas.label({row.cellOf(place).centre().x, numbers.centre().y + 1}, isOfMove ? bold(number) : muted(number),
                 canvas.small);
  }
  for (int hop = 1; hop <= landed; ++hop) {
    const Text length =
        canvas.wide ? inked("+" + decimal(step), hop < hops ? std::nullopt : std::optional(disk)) : Text();
    row.drawHop(step * (hop - 1), step * hop, 1, hop < hops ? palette.accent : palette.disk(disk), length);
  }
  if (landed == hops) return;
  const Vec2 at = row.alongHop(step * landed, step * (landed + 1), 1, eased(hopped - static_cast<float>(landed)));
  drawToken(canvas, at, canvas.small * 0.72F, canvas.say.disk(disk), palette.disk(disk));
}

}  // namespace hanoi
