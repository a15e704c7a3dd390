// It shows the solution beside the one that has its goal and its spare peg exchanged. Its one reveal is their moves.
#include <algorithm>

#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

// The two are in step, so each has the other's moment with two pegs exchanged.
Moment withPegsExchanged(Moment now, Peg one, Peg other) {
  const auto exchanged = [=](Peg peg) { return peg == one || peg == other ? one + other - peg : peg; };
  for (Disk disk = 0; disk < now.position.disks(); ++disk)
    now.position.place(disk, exchanged(now.position.pegOf(disk)));
  if (now.hop) now.hop = Hop{now.hop->smallest, now.hop->end, exchanged(now.hop->from), exchanged(now.hop->to)};
  return now;
}

void drawTwin(Canvas& canvas, const Box& box, const classic::Tower& tower, const Moment& now, const char* id) {
  constexpr Count kMovesInRow = 7;
  const Voice& say = canvas.say;
  canvas.reveal(0);
  canvas.addTower({.position = now.position, .live = &now}, box);
  const Box title = canvas.pick({box.x, box.bottom() + 8, box.w, 50}, {0, box.y, 70, 20}, {box.x, 0, box.w, 24});
  canvas.tell(title, bold(say.route({tower.from, tower.to})), canvas.pick(canvas.large, canvas.body), Align::Centre);
  Box row = canvas.pick({box.x, title.bottom() + 8, box.w, 70}, {0, box.bottom(), 360, 46});
  if (row.empty() || !canvas.reveal(1)) return;
  const float width = row.w / kMovesInRow;
  const Count before = (std::max<Count>(now.k, 1) - 1) / kMovesInRow * kMovesInRow;
  for (Count index = 0; index < std::min(kMovesInRow, canvas.path.length() - before); ++index) {
    const Count k = before + index + 1;
    const Move move = classic::moveByFormula(tower, k);
    const Box cell = cutLeft(row, width);
    const Color color = canvas.palette.disk(move.disk);
    canvas.chip(cell.inset(3, 6), k <= now.k ? color : canvas.wash(color),
                {bold(say.peg(move.from) + say.peg(move.to))}, canvas.body);
    canvas.speak(say.route({move.from, move.to}));
    if (k == now.k) canvas.outline(cell.inset(3, 6));
    canvas.target(id + decimal(k), say("Move {0}", {say.number(k)}), cell, Seek{k, true});
  }
}

}  // namespace

void drawTwins(Canvas& canvas) {
  const auto tower = canvas.path.tower();
  if (!tower) return;
  const Peg spare = thirdPeg(tower->from, tower->to);
  const Box first = canvas.low ? Box{0, 26, 176, 124} : canvas.towerBox();
  const Box second = canvas.pick({640, 0, 440, 236}, {30, 140 + 50 * canvas.shown(1), 300, 130}, {184, 26, 176, 124});
  drawTwin(canvas, first, {tower->disks, tower->from, spare}, withPegsExchanged(canvas.now, tower->to, spare),
           "twin-move-");
  drawTwin(canvas, second, *tower, canvas.now, "move-");
  const Text exchange = canvas.say.peg(std::min(spare, tower->to)) + " ↔ " + canvas.say.peg(std::max(spare, tower->to));
  if (canvas.reveal(1))
    canvas.write(canvas.pick({450, 302, 180, 70}, {280, 182, 80, 24}), inked(exchange, {}),
                 canvas.pick(canvas.large, canvas.body), Align::Centre);
  canvas.invite(canvas.say("Press a move"), canvas.pick(Vec2(540, 270), Vec2(180, 12)));
}

}  // namespace hanoi
