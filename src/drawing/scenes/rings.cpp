// Its one reveal counts each disk's moves, and works out its peg from that.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/dial.hpp"
#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {

// The way that a disk has come winds inwards, so that its laps can be counted.
void drawLapsOfDisk(Canvas& canvas, const Box& box, const classic::Tower& tower, Disk disk, bool isNumbered) {
  constexpr Count kMostMovesTrailed = 12;
  const Dial dial = drawDial(canvas, box, isNumbered);
  const Moment& now = canvas.now;
  const Color color = canvas.palette.disk(disk);
  const float way = wayOfStep(stepOf(tower, disk));
  for (Peg peg = 0; peg < kMinPegs; ++peg)
    drawArc(canvas, dial, static_cast<float>(peg), way, 1, canvas.stroke * 1.2F, canvas.palette.muted);
  if (disk < now.blurred) return canvas.add(Ellipse{dial.centre, Vec2(dial.radius), color, canvas.stroke * 2});
  const float toGo = now.flight && now.move && now.move->disk == disk ? 1 - eased(*now.flight) : 0;
  const float place = static_cast<float>(classic::positionByFormula(tower, now.k).pegOf(disk)) - way * toGo;
  const float trailed = static_cast<float>(std::min(classic::movesSoFar(disk, now.k), kMostMovesTrailed)) - toGo;
  const auto behind = [&](float moves) {
    return dial.at(place - way * moves, 1 - 0.06F * moves - std::min(0.5F * moves, 0.16F));
  };
  if (trailed > 0) {
    const auto at = [&](float share) { return behind(share * trailed); };
    canvas.add(Line{sampled(static_cast<int>(10 * trailed) + 1, at), color, canvas.stroke * 1.3F});
  }
  for (int moves = 0; static_cast<float>(moves) <= trailed; ++moves)
    canvas.add(Ellipse{behind(trailed - static_cast<float>(moves)), Vec2(canvas.stroke * 1.5F), color});
  drawToken(canvas, behind(0), canvas.small * 0.72F, canvas.say.disk(disk), color);
}

void drawLaps(Canvas& canvas, const Box& box, int columns, const classic::Tower& tower, bool counts) {
  const Voice& say = canvas.say;
  const Vec2 size = Vec2(box.w, box.h) / Vec2(columns, kMostRings / columns);
  for (Disk disk = 0; disk < std::min(tower.disks, kMostRings); ++disk) {
    const Vec2 corner = Vec2(box.x, box.y) + size * Vec2(disk % columns, disk / columns);
    Box cell{corner.x, corner.y, size.x, size.y};
    if (const auto next = classic::nextMoveOf(tower.disks, disk, canvas.now.k))
      canvas.target("ring-" + decimal(disk + 1), say("The next move of [disk {0}]", {say.disk(disk)}), cell,
                    Seek{*next, true});
    const Count moves = classic::movesSoFar(disk, canvas.now.k);
    const Text step = say.fill("s\u00A0=\u00A0{0}", {say.number(stepOf(tower, disk))});
    const Text count = say.fill("m\u00A0=\u00A0{0}", {moves < 1000 ? say.number(moves) : "…"});
    const Text direction = inked(label::direction(tower, disk, say), disk);
    const Box words = cutBottom(cell, canvas.small * (size.x < canvas.small * 9 ? 2.6F : 1.4F));
    const Text caption = counts ? inked(count, disk) + ", " + step : direction;
    canvas.write(words.inset(2, 0), caption, canvas.small, Align::Centre);
    canvas.speak(say("[disk {0}]", {say.disk(disk)}) + ": " + caption);
    drawLapsOfDisk(canvas, cell.inset(0, canvas.pick(6.0F, 3.0F)), tower, disk, counts);
  }
}

void drawRings(Canvas& canvas) {
  const auto tower = canvas.path.tower();
  if (!tower) return;
  drawLaps(canvas, canvas.pick({470, 0, 610, 405}, {0, 134, 360, 282}, canvas.page), canvas.low ? kMostRings : 2,
           *tower, canvas.shown(1) > 0.5F);
  drawTower(canvas);
  canvas.invite(canvas.say("Press a ring to move its disk"));
}

}  // namespace hanoi
