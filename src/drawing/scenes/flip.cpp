// It has one reveal for each tower but the smallest: its largest disk steps one way, and the rest twice the other.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/dial.hpp"
#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

// These are the two steps that the smaller tower makes while a tower makes one.
std::array<classic::Tower, 2> halvesOf(const classic::Tower& tower) {
  const Peg spare = thirdPeg(tower.from, tower.to);
  return {{{tower.disks - 1, tower.from, spare}, {tower.disks - 1, spare, tower.to}}};
}

Text nameOfTower(const classic::Tower& tower, const Voice& say) {
  return tower.disks == 1 ? say("[Disk {0}]", {say.disk(0)}) : say.diskCount(tower.disks);
}

Text directionOfTower(const classic::Tower& tower, const Voice& say) {
  return inked(label::direction(tower, tower.disks - 1, say), tower.disks - 1);
}

// `time` runs from 0 to 3, for the three stages.
void drawSteps(Canvas& canvas, const Dial& dial, const classic::Tower& tower, float time) {
  const Disk largest = tower.disks - 1;
  const Color color = canvas.palette.disk(largest);
  const Color smaller = canvas.palette.disk(std::max(largest - 1, 0));
  const auto from = static_cast<float>(tower.from);
  const float way = wayOfStep(stepOf(tower, largest));
  const auto drawStep = [&](float start, float direction, float width, Color ink) {
    // The arrow keeps clear of the disks at both its ends.
    drawArc(canvas, dial, start + direction * 0.06F, direction * 0.88F, 1, width, ink);
  };
  drawStep(from, way, canvas.stroke * 3.4F, color);
  for (int stage = 0; stage < 2 && largest > 0; ++stage) {
    if (time > static_cast<float>(2 * stage))
      drawStep(from - way * static_cast<float>(stage), -way, canvas.stroke * 2, smaller);
  }
  const Vec2 ofLargest = dial.at(from + way * eased(time - 1));
  const Vec2 ofSmaller = dial.at(from - way * (eased(time) + eased(time - 2)));
  const float radius = std::max(dial.radius * 0.22F, canvas.small * 0.9F);
  const bool isCovered = largest > 0 && glm::distance(ofLargest, ofSmaller) < radius * 1.4F;
  drawToken(canvas, ofLargest, radius * 1.5F, isCovered ? Text() : canvas.say.disk(largest), color);
  if (largest > 0) drawToken(canvas, ofSmaller, radius, canvas.say.disks(0, largest), smaller);
}

// Every step of a tower has the two steps of the smaller one under it, so the last row is all that disk 1 does.
struct StepRows {
  Canvas& canvas;
  float pitch;

  void draw(const classic::Tower& tower, const Box& span, int level, float opacity) const {
    if (!canvas.fade(opacity)) return;
    const Voice& say = canvas.say;
    const Box cell = Box{span.x, span.y, span.w, pitch}.inset(canvas.pick(2.0F, 1.0F), pitch * 0.2F);
    canvas.chip(cell, canvas.palette.disk(tower.disks - 1),
                {bold(say.route({tower.from, tower.to})), bold(say.peg(tower.from) + say.peg(tower.to))}, canvas.body);
    const float time = 3 * (canvas.state.screen.revealed - static_cast<float>(level));
    Box under{span.x, span.y + pitch, span.w, pitch};
    for (int half = 0; half < 2 && tower.disks > 1; ++half) {
      const Box place = cutLeft(under, span.w / 2);
      const float shown = eased(time - static_cast<float>(2 * half));
      canvas.fade(shown);
      canvas.add(Line{{{cell.centre().x, cell.bottom()}, {place.centre().x, place.y + pitch * 0.2F}},
                      canvas.palette.muted,
                      canvas.stroke});
      draw(halvesOf(tower)[half], place, level + 1, shown);
    }
  }
};

}  // namespace

void drawFlip(Canvas& canvas) {
  const auto whole = canvas.path.tower();
  if (!whole) return;
  const Voice& say = canvas.say;
  classic::Tower top = *whole;
  while (top.disks > kMostRings) top = halvesOf(top)[0];
  const float revealed = canvas.state.screen.revealed;
  Box ring = ringBox(canvas);
  const Box words = canvas.low ? Box() : cutWordsUnderDial(canvas, ring);
  const Dial dial = dialOfTower(ring);
  drawPegsOfTower(canvas, dial);
  const auto play = [&](const classic::Tower& tower, float time, float opacity) {
    if (!canvas.fade(opacity)) return;
    drawSteps(canvas, dial, tower, time);
    canvas.fade(2 * opacity - 1);
    canvas.write(words, nameOfTower(tower, say) + ": " + directionOfTower(tower, say), canvas.body, Align::Centre);
  };

  Box rows = canvas.pick({500, 0, 580, 405}, {0, 246, 360, 172}, {190, 0, 170, 150});
  const float pitch = rows.h / kMostRings;
  Box names = cutLeft(rows, canvas.pick(196.0F, 136.0F, 170.0F));
  if (!canvas.low) StepRows{canvas, pitch}.draw(top, rows, 0, 1);
  classic::Tower tower = top;
  for (int level = 0; level < top.disks; ++level, tower = halvesOf(tower)[0]) {
    // A tower's three stages take most of its reveal, and in the rest the next tower takes its place on the ring.
    const float time = revealed - static_cast<float>(level);
    const bool isLast = tower.disks == 1;
    const float arrived = level == 0 ? 1 : eased(10 * time + 1);
    // When all is told, the ring goes back to the whole tower.
    play(isLast ? top : tower, isLast ? 3 : 3.4F * time, arrived * (isLast ? 1 : eased(10 - 10 * time)));
    if (!canvas.fade(level == 0 ? 1 : eased(3 * time + 3))) return;
    Box name = cutTop(names, pitch).inset(0, pitch * canvas.pick(0.16F, 0.06F));
    canvas.write(cutTop(name, name.h / 2), bold(nameOfTower(tower, say)), canvas.small);
    canvas.write(name, directionOfTower(tower, say), canvas.small);
    canvas.speak(nameOfTower(tower, say) + ": " + directionOfTower(tower, say));
  }
}

}  // namespace hanoi
