// Its reveals are: 1, the recurrence; 2, one more, which doubles; 3, the closed form; 4, what a list of the moves would
// take.
#include <algorithm>
#include <cmath>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

constexpr int kBars = 6;

}  // namespace

void drawDoublingBars(Canvas& canvas, Box box, int disksOfLast, float opacity, float oneMore) {
  const Voice& say = canvas.say;
  // The first T(n) moves of a tower's solution are the solution for n disks, so the timeline runs along every bar.
  const Count k = canvas.path.tower() ? canvas.now.k : 0;
  const int top = std::max(kBars, disksOfLast);
  const float pitch = box.h / kBars;
  const bool small = top <= 9;
  const float name = canvas.small * 3;
  const float longest = box.w - name - canvas.small * 7.6F;
  for (int disks = top - kBars + 1; disks <= top; ++disks) {
    const Box whole = cutTop(box, pitch);
    Box row = whole.inset(0, pitch * 0.14F);
    const Text count = canvas.say.shortNumber(classicLength(disks), 100'000'000);
    canvas.fade(opacity);
    if (canvas.path.tower() && disks <= canvas.state.work.task.disks())
      canvas.target("bar-" + decimal(disks), say("Move {0}", {count}), whole, Seek{classicLength(disks), true});
    canvas.write(cutLeft(row, name), say.fill("T({0})", {decimal(disks)}), canvas.small, Align::Left,
                 canvas.palette.muted);
    const float unit = std::max(std::ldexp(longest, -top), canvas.stroke * 1.3F);
    const Box bar = cutLeft(row, std::ldexp(longest, disks - top) - unit);
    const Color color = paletteOf(themeOf(canvas.state), std::max(top, canvas.state.work.task.disks())).disk(disks - 1);
    canvas.add(Rect{bar, canvas.wash(color, 0.45F)});
    canvas.add(Rect{{bar.centre().x - unit / 2, bar.y, unit, bar.h}, color});
    if (k > 0) {
      const auto share =
          static_cast<float>(std::min(1.0, static_cast<double>(k) / static_cast<double>(classicLength(disks))));
      canvas.add(Rect{{bar.x, bar.bottom() - canvas.stroke * 1.5F, bar.w * share, canvas.stroke * 1.5F}, color});
    }
    const Box extra = cutLeft(row, unit);
    cutLeft(row, canvas.small * 0.4F);
    Text value = bold(count);
    if (oneMore > 0 && small) value += " + 1 = " + inked(say.number(powerOfTwo(disks)), {});
    canvas.write(row, value, small && canvas.wide && pitch > 40 ? canvas.body : canvas.small);
    canvas.speak("T(" + decimal(disks) + ") = " + count);
    if (canvas.fade(oneMore)) canvas.add(Rect{extra, canvas.palette.accent});
  }
}

void drawDoubling(Canvas& canvas) {
  const Voice& say = canvas.say;
  drawTower(canvas);
  // The bars have all their side until the list needs some of it.
  Box bars = canvas.pick({470, 0, 610, 405 - 180 * canvas.shown(4)}, {0, 130, 360, 154}, {0, 0, 360, 120});
  const Text meaning = canvas.state.work.task.pegs == kMinPegs ? say("T(n) is the fewest moves for n disks.")
                                                               : say("T(n) is the fewest moves on three pegs.");
  canvas.tell(canvas.low ? Box() : cutTop(bars, canvas.small * 1.7F), meaning, canvas.small, Align::Left,
              canvas.palette.muted);
  drawDoublingBars(canvas, bars, canvas.path.tower() ? disksMovedBy(canvas.now.k) : 0, 1, canvas.shown(2));

  Box rest = canvas.pick({0, 244, 440, 161}, {0, 286, 360, 90});
  const float pitch = rest.h / 3;
  const std::array equations{
      say.fill("T(n) = 2·T(n − 1) + 1"),
      say.fill("{0} = 2·({1})", {inked(say.fill("T(n) + 1"), {}), inked(say.fill("T(n − 1) + 1"), {})}),
      say.fill("T(n) = {0} − 1", {inked(say.fill("2^[n]"), {})})};
  for (int stage = 1; stage <= 3; ++stage) {
    // In the low design each equation takes the place of the one before.
    const Box row = canvas.low ? Box{0, 120, 360, 30} : cutTop(rest, pitch);
    const float replaced = canvas.low && stage < 3 ? canvas.shown(stage + 1) : 0;
    if (canvas.fade(canvas.shown(stage) - replaced))
      canvas.tell({row.x, row.centre().y, row.w, 0}, bold(equations[stage - 1]),
                  canvas.body * (stage == 3 ? 1.45F : 1.2F), Align::Centre);
  }
  if (!canvas.low && canvas.reveal(4))
    drawListSizes(canvas, canvas.pick({470, 232, 610, 173}, {0, 378, 360, 122}), canvas.small);
}

}  // namespace hanoi
