// It has one reveal for each tower but the smallest: its largest disk steps one way, and the rest twice the other.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/dial.hpp"
#include "drawing/scenes/scenes.hpp"
#include "drawing/scenes/step_rows.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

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

}  // namespace

void drawFlip(Canvas& canvas) {
  const auto whole = canvas.path.tower();
  if (!whole) return;
  const Voice& say = canvas.say;
  const classic::Tower top = topOfTower(*whole);
  const float revealed = canvas.state.screen.revealed;
  Box ring = ringBox(canvas);
  const Box words = canvas.low ? Box() : cutWordsUnderDial(canvas, ring);
  const Dial dial = dialOfTower(ring);
  drawPegsOfTower(canvas, dial);
  const auto play = [&](const classic::Tower& tower, float time, float opacity) {
    if (!canvas.fade(opacity)) return;
    drawSteps(canvas, dial, tower, time);
    canvas.fade(2 * opacity - 1);
    const Text name = tower.disks > 1 ? say("{0} together", {nameOfTower(tower, say)}) : nameOfTower(tower, say);
    canvas.write(words, name + ": " + directionOfTower(tower, say), canvas.body, Align::Centre);
  };

  Box rows = canvas.pick({500, 0, 580, 405}, {0, 246, 360, 172}, {190, 0, 170, 150});
  const float pitch = rows.h / kMostRings;
  Box names = cutLeft(rows, canvas.pick(196.0F, 136.0F, 170.0F));
  if (!canvas.low) drawStepRows(canvas, rows, top, revealed, 1);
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
