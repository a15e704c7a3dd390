// The legend's axis of time has a tick for each disk, since each waits twice as long as the one before.
#include <algorithm>
#include <cmath>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

// These are the waits of the last disks that have moved, and of the next one, drawn to one scale.
void drawWaits(Canvas& canvas, Box box) {
  constexpr int kRows = 4;
  const Voice& say = canvas.say;
  const int moved = disksMovedBy(canvas.now.k);
  const Disk last = std::clamp(moved, kRows - 1, kMaxDisks - 1);
  const float pitch = box.h / (kRows + 1);
  canvas.tell(cutTop(box, pitch), say("The first move of each disk comes after:"), canvas.small, Align::Left,
              canvas.palette.muted);
  for (Disk disk = last + 1 - kRows; disk <= last; ++disk) {
    Box row = cutTop(box, pitch).inset(0, canvas.pick(4.0F, 1.0F));
    const Text name = say("disk {0}", {say.disk(disk)});
    const Text wait = say.duration(powerOfTwo(disk));
    canvas.write(cutLeft(row, canvas.small * 4.4F), name, canvas.small);
    const Box bar = cutLeft(row, std::ldexp(row.w - canvas.small * 9.4F, disk - last));
    canvas.add(Rect{bar, disk < moved ? canvas.palette.accent : canvas.grey()});
    canvas.write(row.inset(canvas.small * 0.2F, 0), bold(wait), canvas.small);
    canvas.speak(name + ": " + wait);
  }
}

void drawTicks(Canvas& canvas, const Box& box, int moved) {
  const float pitch = box.w / kMaxDisks;
  for (Disk disk = 0; disk < kMaxDisks; ++disk) {
    const Box tick{box.x + pitch * static_cast<float>(disk), box.y, pitch * 0.72F, box.h};
    canvas.add(Rect{tick, disk < moved ? canvas.palette.accent : canvas.grey()});
  }
}

// The names lean away from each other, and in the tall design take two lines in turn.
void drawMilestones(Canvas& canvas, const Box& box) {
  constexpr std::array kShareBeforeTick{0.9F, 0.8F, 0.1F, 1.0F};
  const Voice& say = canvas.say;
  const float line = canvas.pick(box.h, box.h / 2);
  for (std::size_t index = 0; index < label::kMilestones.size(); ++index) {
    const auto& [id, seconds, name] = label::kMilestones[index];
    const int disks = disksMovedBy(seconds);
    const float x = box.x + box.w / kMaxDisks * (static_cast<float>(disks) - 0.64F);
    const Color color = seconds == canvas.now.k ? canvas.palette.accent : canvas.palette.ink;
    const Text words = say(name) + ": " + bold(say.number(disks));
    const float width = std::min(textWidth(words, canvas.small) + 1, box.w * 0.55F);
    const float left =
        index + 1 == label::kMilestones.size() ? box.right() - width : x - width * kShareBeforeTick[index];
    const Box cell{left, index % 2 == 0 ? box.y : box.bottom() - line, width, line};
    canvas.add(Rect{{x - canvas.stroke / 2, box.y - 4, canvas.stroke, cell.y - box.y + 6}, color});
    canvas.write(cell, words, canvas.small, Align::Centre, color);
    canvas.speak(say(name) + ": " + say.diskCount(disks));
    if (canvas.wide && seconds <= canvas.path.length()) canvas.target(id, say(name), cell, Seek{seconds});
  }
}

}  // namespace

void drawWaitsOnAxis(Canvas& canvas) {
  drawWaits(canvas, canvas.pick({540, 140, 540, 190}, {0, 292, 360, 82}));
  Box axis = canvas.pick({0, 332, 1080, 73}, {0, 374, 360, 50});
  const Box whole = axis;
  drawMilestones(canvas, cutBottom(axis, canvas.pick(28.0F, 34.0F)));
  const float pitch = axis.w / kMaxDisks;
  const int moved = disksMovedBy(canvas.now.k);
  const auto most = static_cast<Count>(disksMovedBy(canvas.path.length()));
  canvas.slider("axis", canvas.say("Disks that have moved"), canvas.wide ? axis : whole,
                {{1, most},
                 static_cast<Count>(std::max(moved, 1)),
                 [](Count disks) -> Action { return Seek{powerOfTwo(static_cast<int>(disks) - 1)}; },
                 axis.x + pitch / 2,
                 pitch* static_cast<float>(most - 1)});
  cutBottom(axis, 4);
  drawTicks(canvas, cutBottom(axis, canvas.pick(18.0F, 10.0F)), moved);
  canvas.invite(canvas.say("Drag along the ticks"), canvas.pick(Vec2(400, 18), Vec2(360, 100)));
}

// Each row is a thousand times as fast as the one above it, and gets only ten disks further.
void drawFasterMonks(Canvas& canvas, Box box) {
  constexpr int kSpeeds = 4;
  const Voice& say = canvas.say;
  const float pitch = box.h / kSpeeds;
  Count speed = 1;
  for (int row = 0; row < kSpeeds; ++row, speed *= 1000) {
    Box ticks = cutTop(box, pitch);
    Box words = cutTop(ticks, pitch * 0.6F);
    const int moved = disksMovedBy(label::kLifetime * speed);
    const Box count = cutRight(words, canvas.small * 5.6F);
    canvas.tell(words, say("{0} a second", {say.moves(speed)}), canvas.small);
    canvas.tell(count, inked(say.diskCount(moved), {}), canvas.small * 1.1F, Align::Right);
    drawTicks(canvas, ticks.inset(0, pitch * 0.03F), moved);
  }
}

}  // namespace hanoi
