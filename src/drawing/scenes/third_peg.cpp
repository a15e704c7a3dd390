// The pegs' numbers add up to 3. So whichever two of them are taken from 3, the third is left.
#include "drawing/scenes/hop_row.hpp"
#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

void drawNumberedPegs(const Canvas& canvas, const HopRow& row, Peg spare) {
  for (Peg peg = 0; peg < kMinPegs; ++peg)
    row.drawPlace(peg, decimal(peg), peg == spare ? canvas.palette.accent : canvas.palette.track);
}

void drawExample(Canvas& canvas, Box card, PegPair pegs) {
  const Peg spare = thirdPeg(pegs.from, pegs.to);
  canvas.card(card);
  const Text difference = "3 − " + decimal(pegs.from) + " − " + decimal(pegs.to) + " = " + inked(decimal(spare), {});
  canvas.tell(cutBottom(card, canvas.small * 1.45F), difference, canvas.small, Align::Centre);
  const HopRow row(canvas, card.inset(4, 1), kMinPegs);
  drawNumberedPegs(canvas, row, spare);
  row.drawHop(pegs.from, pegs.to, 0.9F, canvas.palette.ink);
}

// The tower's own pegs show the call that is running: where its disks go, and the peg that is left.
void markPegsOfTower(Canvas& canvas, PegPair pegs) {
  const Box tower = canvas.towerBox();
  const HopRow tips(canvas, {tower.x, tower.y, tower.w, tower.h * 0.33F}, kMinPegs);
  tips.drawHop(pegs.from, pegs.to, 1, canvas.palette.ink);
  const Box spare = tips.cellOf(thirdPeg(pegs.from, pegs.to));
  const float floor = tower.bottom() - canvas.small * 1.6F;
  canvas.add(Rect{{spare.x, spare.y, spare.w, floor - spare.y}, faded(canvas.palette.accent, 0.16F), 6});
}

}  // namespace

void drawThirdPeg(Canvas& canvas, PegPair pegs) {
  markPegsOfTower(canvas, pegs);
  const Box sum = canvas.pick({0, 240, 440, 50}, {0, 376, 168, 50});
  canvas.tell(sum, bold("0 + 1 + 2 = 3"), canvas.large, Align::Centre);
  Box cards = canvas.pick({0, 296, 450, 109}, {0, 436, 360, 64});
  const float width = cards.w / kMinPegs;
  for (const PegPair example : {PegPair{0, 2}, PegPair{0, 1}, PegPair{1, 2}})
    drawExample(canvas, cutLeft(cards, width).inset(3, 0), example);
}

}  // namespace hanoi
