// Its reveals are: 1, the number of moves; 2, how much memory a list of all the moves would take.
#include <cmath>

#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

// In CPython a pair takes 56 bytes, and its place in a list 8 more.
constexpr int kBytesInMove = 64;
constexpr double kBytesInLaptop = 8e9;

Text listSize(int disks, const Voice& say) {
  static constexpr std::array kUnits{Phrase("{0} KB"), Phrase("{0} MB"),          Phrase("{0} GB"),
                                     Phrase("{0} TB"), Phrase("{0} thousand TB"), Phrase("{0} million TB")};
  double size = static_cast<double>(classicLength(disks)) * kBytesInMove / 1000;
  std::size_t unit = 0;
  while (size >= 1000 && unit + 1 < kUnits.size()) {
    size /= 1000;
    ++unit;
  }
  // A small size keeps its tenths.
  const Text amount = size < 10 ? say.hundredths(10 * std::llround(10 * size)) : say.number(std::llround(size));
  return say(kUnits[unit], {amount});
}

}  // namespace

void drawListSizes(Canvas& canvas, Box box, float size) {
  const Voice& say = canvas.say;
  constexpr std::array kDisks{20, 24, 25, 30, 40, 64};
  const float pitch = box.h / (kDisks.size() + 1);
  canvas.tell(cutTop(box, pitch), say("64 bytes a move, in a laptop’s 8 GB:"), canvas.small, Align::Left,
              canvas.palette.muted);
  for (const int disks : kDisks) {
    Box row = cutTop(box, pitch).inset(0, pitch * 0.06F);
    const auto share = static_cast<float>(static_cast<double>(classicLength(disks)) * kBytesInMove / kBytesInLaptop);
    const Box tip = cutRight(row, row.h * 0.6F);
    const Color color = canvas.wash(share < 1 ? canvas.palette.good : canvas.palette.bad, 0.34F);
    canvas.add(Rect{row, canvas.palette.surface});
    canvas.add(Rect{{row.x, row.y, row.w * std::min(share, 1.0F), row.h}, color});
    // A list that does not fit runs on past the end of its bar.
    if (share > 1)
      canvas.add(Line{{{tip.x, tip.y}, {tip.right(), tip.centre().y}, {tip.x, tip.bottom()}}, canvas.palette.bad, 0});
    row = row.inset(8, 0);
    canvas.speak(say.diskCount(disks) + ": " + listSize(disks, say));
    canvas.write(cutLeft(row, row.w * 0.42F), say.diskCount(disks), size);
    canvas.write(row, bold(listSize(disks, say)), size, Align::Right);
  }
}

void drawSizes(Canvas& canvas) {
  const Voice& say = canvas.say;
  const LegendBoxes boxes = legendBoxes(canvas);
  drawLegendBoard(canvas);
  // In the low design the list takes the place of all else.
  const float alone = canvas.low ? 1 - 2 * canvas.shown(2) : 1;
  canvas.fade(alone);
  canvas.tell(boxes.headline, bold(say.diskCount(canvas.state.work.task.disks())), canvas.large * 1.3F, Align::Centre);
  if (canvas.fade(std::min(alone, canvas.shown(1))))
    canvas.tell(boxes.line, say.moves(canvas.path.length()), canvas.body * 1.2F, Align::Centre);
  drawUnknownCount(canvas, 1 - 2 * canvas.shown(1));
  const float counted = std::min(2 * canvas.shown(1) - 1, 1 - 2 * canvas.shown(2));
  if (counted > 0 && !canvas.low && canvas.path.tower())
    drawDoublingBars(canvas, boxes.picture, canvas.state.work.task.disks(), counted, 0);
  if (canvas.fade(2 * canvas.shown(2) - 1))
    drawListSizes(canvas, canvas.low ? canvas.page : boxes.picture, canvas.pick(26.0F, canvas.small));
}

}  // namespace hanoi
