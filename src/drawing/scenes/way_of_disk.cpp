// A disk's moves lie at equal intervals along the solution, and between them it rests on one peg after another.
#include <algorithm>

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

}  // namespace

void drawWayOfDisk(Canvas& canvas, Box box, const classic::Tower& tower, Disk disk, WayShows shows) {
  const Voice& say = canvas.say;
  const Count k = canvas.now.k;
  const Count made = classic::movesSoFar(disk, k);
  const Count first = (std::max<Count>(made, 1) - 1) / kMostMoves * kMostMoves;
  const Count moves = std::min(kMostMoves, classic::movesSoFar(disk, canvas.path.length()) - first);
  const Box over = cutTop(box, box.h * 0.32F);
  const Box under = cutBottom(box, over.h);
  const float interval = box.w / static_cast<float>(moves);
  const float mark = canvas.small * 2.2F;
  const Color color = canvas.palette.disk(disk);
  const auto xOf = [&](Count index) { return box.x + interval * (static_cast<float>(index) + 0.5F); };
  const auto brief = [&](Count number) { return number < 1000 ? say.number(number) : Text("…"); };

  for (Count index = 0; index <= moves; ++index) {
    const float left = index == 0 ? box.x : xOf(index - 1) + mark / 2;
    const float right = index == moves ? box.right() : xOf(index) - mark / 2;
    const auto peg = static_cast<Peg>((tower.from + stepOf(tower, disk) * ((first + index) % kMinPegs)) % kMinPegs);
    const Text numbered = say.peg(peg) + " = " + decimal(peg);
    const bool isNumbered = shows != WayShows::Bits && say.numbering != Numbering::Zero;
    canvas.chip({left, box.y, right - left, box.h}, canvas.wash(color, first + index == made ? 0.5F : 0.18F),
                {isNumbered ? numbered : say.peg(peg), say.peg(peg)}, canvas.small);
  }
  for (Count index = 0; index < moves; ++index) {
    const Count turn = first + index;
    const Count move = (2 * turn + 1) << disk;
    const float x = xOf(index);
    const Box cell{x - mark / 2, box.y, mark, box.h};
    canvas.chip(cell, color, {bold(brief(move))}, canvas.small);
    if (move == k) canvas.outline(cell);
    canvas.target("way-" + decimal(index), say("Move {0}", {say.number(move)}),
                  {x - interval / 2, over.y, interval, under.bottom() - over.y}, Seek{move, true});
    Text above = inked("+" + decimal(stepOf(tower, disk)), disk);
    if (shows == WayShows::Bits) above = tower.disks <= 8 ? bitsOfMove(move, disk, tower.disks) : Text();
    if (shows == WayShows::Counts) {
      // Each move is the middle of an interval of the same length, which is why counting them is rounding.
      canvas.add(Rect{{x - interval / 2 + 3, over.bottom() - canvas.stroke * 1.5F, interval - 6, canvas.stroke},
                      canvas.palette.muted});
      const std::string whole = turn > 0 ? decimal(turn) : "";
      above = turn < 100 ? say.fill("k / {0} = {1}½", {say.number(powerOfTwo(disk + 1)), whole}) : Text();
    }
    canvas.label(over.centre() + Vec2(x - over.centre().x, -canvas.stroke), above, canvas.small);
    const Text count =
        shows == WayShows::Counts ? say.fill("m = {0}", {brief(turn + 1)}) : say.fill("t = {0}", {brief(turn)});
    canvas.label({x, under.centre().y + 1}, turn + 1 == made ? inked(count, {}) : muted(count), canvas.small);
  }
}

}  // namespace hanoi
