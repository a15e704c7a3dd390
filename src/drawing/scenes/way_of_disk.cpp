// A disk's moves lie at equal intervals along the solution, and between them it rests on one peg after another.
#include <algorithm>

#include "drawing/scenes/dial.hpp"
#include "drawing/scenes/hop_row.hpp"
#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

constexpr int kPlacesInLine = 9;

}  // namespace

Text briefNumber(Count number) { return number < 1000 ? decimal(number) : "…"; }

Text stepAsFormula(const Voice& say, const classic::Tower& tower, Disk disk) {
  return say.fill("s\u00A0=\u00A0{0}", {decimal(stepOf(tower, disk))});
}

Text bitsAroundDisk(Count k, Disk disk, int disks) {
  Text bits;
  for (Disk bit = disks - 1; bit >= 0; --bit) {
    const Text digit = (k >> bit & 1) != 0 ? "1" : "0";
    const Text space = bit + 1 < disks && (bit == disk || bit + 1 == disk) ? "\u00A0" : "";
    bits += space + (bit < disk ? muted(digit) : inked(digit, bit == disk ? std::optional(disk) : std::nullopt));
  }
  return bits;
}

void drawBitsOfMoves(Canvas& canvas, Box box, const classic::Tower& tower, Disk disk) {
  constexpr Count kMostMoves = 4;
  const Voice& say = canvas.say;
  const Count made = classic::movesSoFar(disk, canvas.now.k);
  const Count first = (std::max<Count>(made, 1) - 1) / kMostMoves * kMostMoves;
  const Count moves = std::min(kMostMoves, classic::movesSoFar(disk, canvas.path.length()) - first);
  const Color color = canvas.palette.disk(disk);
  if (canvas.wide) canvas.write(cutLeft(box, 230), say("The moves of [disk {0}]", {say.disk(disk)}), canvas.small);
  canvas.add(Rect{box.inset(0, box.h * 0.46F), canvas.wash(color, 0.4F)});
  const float interval = box.w / static_cast<float>(moves);
  for (Count turn = first; turn < first + moves; ++turn) {
    const Count move = (2 * turn + 1) << disk;
    Box column = cutLeft(box, interval);
    canvas.target("way-" + decimal(turn - first), say("Move {0}", {say.number(move)}), column, Seek{move, true});
    const Box over = cutTop(column, box.h * 0.32F);
    const Box under = cutBottom(column, over.h);
    const Box cell = column.inset(column.w / 2 - canvas.small * 1.1F, 0);
    canvas.chip(cell, color, {bold(briefNumber(move))}, canvas.small);
    if (move == canvas.now.k) canvas.outline(cell);
    if (tower.disks <= 6)
      canvas.label(over.centre() - Vec2(0, canvas.stroke), bitsAroundDisk(move, disk, tower.disks), canvas.body);
    const Text count = say.fill("t = {0}", {briefNumber(turn)});
    canvas.label(under.centre() + Vec2(0, 1), turn + 1 == made ? inked(count, {}) : muted(count), canvas.small);
  }
}

int hopsShown(const classic::Tower& tower, Count k) {
  const Disk disk = classic::diskOfMove(k);
  return static_cast<int>(std::min<Count>(classic::movesSoFar(disk, k), (kPlacesInLine - 1) / stepOf(tower, disk)));
}

void drawHopsOfDisk(Canvas& canvas, Box box, const classic::Tower& tower, float played) {
  const Palette& palette = canvas.palette;
  const Disk disk = classic::diskOfMove(canvas.now.k);
  const int step = stepOf(tower, disk);
  const Count made = classic::movesSoFar(disk, canvas.now.k);
  const int hops = hopsShown(tower, canvas.now.k);
  const Count unseen = made - hops;
  const float hopped = played * static_cast<float>(hops);
  const int landed = static_cast<int>(hopped);
  const Box numbers = cutBottom(box, canvas.small * 1.2F);
  cutRight(box, canvas.pick(12.0F, 0.0F));
  const HopRow row(canvas, box, kPlacesInLine);
  for (int place = 0; place < kPlacesInLine; ++place) {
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
