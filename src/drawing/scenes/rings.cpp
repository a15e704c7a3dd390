// Its one reveal counts each disk's moves, and works out its peg from that.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/dial.hpp"
#include "drawing/scenes/scenes.hpp"
#include "drawing/scenes/step_rows.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

// The way that a disk has come winds inwards, so that its laps can be counted.
void drawLapsOfDisk(Canvas& canvas, const Box& box, const classic::Tower& tower, Disk disk, float share) {
  constexpr Count kMostMovesTrailed = 12;
  const Dial dial = drawDial(canvas, box);
  const Moment& now = canvas.now;
  const Color color = canvas.palette.disk(disk);
  const float way = wayOfStep(stepOf(tower, disk));
  for (Peg peg = 0; peg < kMinPegs; ++peg)
    drawArc(canvas, dial, static_cast<float>(peg), way, 1, canvas.stroke * 1.2F, canvas.palette.muted);
  if (disk < now.blurred) return canvas.add(Ellipse{dial.centre, Vec2(dial.radius), color, canvas.stroke * 2});
  const auto made = static_cast<float>(std::min(classic::movesSoFar(disk, now.k), kMostMovesTrailed));
  const float inAir = now.flight && now.move && now.move->disk == disk ? 1 - eased(*now.flight) : 0;
  const float toGo = std::max(inAir, made * (1 - share));
  const float place = static_cast<float>(classic::positionByFormula(tower, now.k).pegOf(disk)) - way * toGo;
  const float trailed = made - toGo;
  const auto behind = [&](float moves) {
    return dial.at(place - way * moves, 1 - 0.06F * moves - std::min(0.5F * moves, 0.16F));
  };
  if (trailed > 0) {
    const auto at = [&](float along) { return behind(along * trailed); };
    canvas.add(Line{sampled(static_cast<int>(10 * trailed) + 1, at), color, canvas.stroke * 1.3F});
  }
  for (int moves = 0; static_cast<float>(moves) <= trailed; ++moves)
    canvas.add(Ellipse{behind(trailed - static_cast<float>(moves)), Vec2(canvas.stroke * 1.5F), color});
  drawToken(canvas, behind(0), canvas.small * 0.72F, canvas.say.disk(disk), color);
}

Box columnOf(const Box& box, Disk disk) {
  const float width = box.w / kMostRings;
  return {box.x + width * static_cast<float>(disk), box.y, width, box.h};
}

// In a narrow design the rings leave no room for a word each, so a word serves every second disk.
void drawDirections(Canvas& canvas, Box box, const classic::Tower& tower) {
  const Voice& say = canvas.say;
  const int disks = std::min(tower.disks, kMostRings);
  const float half = box.w / 2;
  for (Disk disk = 0; disk < disks; ++disk) {
    const Text direction = inked(label::direction(tower, disk, say), disk);
    canvas.speak(say("[disk {0}]", {say.disk(disk)}) + ": " + direction);
    if (canvas.wide) {
      canvas.write(columnOf(box, disk).inset(-3, 0), direction, canvas.small, Align::Centre);
    } else if (disk < 2) {
      const Text alike = disk + 2 < disks ? say.disk(disk) + ", " + say.disk(disk + 2) : say.disk(disk);
      canvas.write(cutLeft(box, half), alike + ": " + direction, canvas.small, Align::Centre);
    }
  }
}

void drawRingOfDisk(Canvas& canvas, const Box& cell, const classic::Tower& tower, Disk disk, float share) {
  // After its last move, a disk begins again with its first.
  const Count next = classic::nextMoveOf(tower.disks, disk, canvas.now.k).value_or(powerOfTwo(disk));
  canvas.target("ring-" + decimal(disk + 1), canvas.say("The next move of [disk {0}]", {canvas.say.disk(disk)}), cell,
                Seek{next, true});
  drawLapsOfDisk(canvas, cell.inset(0, canvas.pick(6.0F, 3.0F)), tower, disk, share);
}

void drawColumnOfDisk(Canvas& canvas, Box column, const classic::Tower& tower, Disk disk, float share) {
  const Voice& say = canvas.say;
  const Count moves = classic::movesSoFar(disk, canvas.now.k);
  const float line = canvas.small * 1.3F;
  const Box peg = cutBottom(column, line);
  const Box product = cutBottom(column, line);
  drawRingOfDisk(canvas, column, tower, disk, share);
  if (share < 1) return;

  canvas.speak(say("[disk {0}]", {say.disk(disk)}));
  canvas.speak(movesFromBits(say, canvas.now.k, disk));
  canvas.speak(stepAsFormula(say, tower, disk));
  const Text reckoning = modThree(tower, decimal(stepOf(tower, disk)) + "·" + briefNumber(moves));
  if (textWidth(reckoning, canvas.small) < product.w) canvas.tell(product, reckoning, canvas.small, Align::Centre);
  const Text found = numberedPeg(say, pegAfterMoves(tower, disk, moves));
  canvas.chip(peg.inset(peg.w * 0.12F, 0), canvas.palette.disk(disk), {bold(found)}, canvas.body);
  canvas.speak(found);
}

}  // namespace

void drawCountedLaps(Canvas& canvas, const classic::Tower& tower, float wound) {
  const Voice& say = canvas.say;
  const Box rings = canvas.pick({470, 44, 610, 186}, {0, 312, 360, 156}, canvas.page);
  for (Disk disk = 0; disk < std::min(tower.disks, kMostRings); ++disk)
    drawColumnOfDisk(canvas, columnOf(rings, disk), tower, disk,
                     std::clamp(wound - static_cast<float>(disk), 0.0F, 1.0F));
  if (canvas.low) return;
  drawStretchesOfDisks(canvas, canvas.pick({0, 240, 1080, 122}, {0, 166, 360, 112}), tower, wound);
  canvas.invite(say("Drag the line along the rows"));
  const Text owner = canvas.wide ? say("disk {0}", {say.fill("d")}) + ": " : Text();
  const Text count = owner + say("m = {0} + its own bit", {inked(say("the bits to its left"), {})});
  canvas.tell(canvas.pick({0, 370, 800, 35}, {0, 283, 360, 22}), bold(count + say.fill(" = ⌊k / 2^[d] + ½⌋")),
              canvas.pick(canvas.body, canvas.small), Align::Centre);
  canvas.tell(canvas.pick({810, 370, 270, 35}, {0, 474, 360, 24}),
              bold(say("peg = {0}", {modThree(tower, say.fill("s·m"))})), canvas.body, Align::Centre);
}

void drawRings(Canvas& canvas) {
  const auto tower = canvas.path.tower();
  if (!tower) return;
  drawTower(canvas);
  if (canvas.fade(2 * canvas.shown(1) - 1)) return drawCountedLaps(canvas, *tower, kMostRings);
  const float opacity = 1 - 2 * canvas.shown(1);
  canvas.fade(opacity);
  const Box rings = canvas.pick({470, 24, 610, 166}, {0, 134, 360, 96}, {0, 0, 360, 90});
  for (Disk disk = 0; disk < std::min(tower->disks, kMostRings); ++disk)
    drawRingOfDisk(canvas, columnOf(rings, disk), *tower, disk, 1);
  canvas.invite(canvas.say("Press a ring to move its disk"));
  drawDirections(canvas, canvas.pick({470, 186, 610, 55}, {0, 230, 360, 38}, {0, 90, 360, 44}), *tower);
  if (canvas.low || tower->disks == 1) return;
  canvas.tell(canvas.pick({0, 244, 250, 161}, {0, 376, 360, 40}),
              canvas.say("While a disk steps one way, the next smaller one steps twice the other way."),
              canvas.pick(26.0F, canvas.small), Align::Centre);
  drawStepRows(canvas, canvas.pick({270, 241, 810, 164}, {0, 268, 360, 108}), topOfTower(*tower), kMostRings, opacity);
}

}  // namespace hanoi
