// Its reveals are: 1, the number of moves; 2, how much memory a list of all the moves would take.
#include <cmath>

#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

constexpr int kBytesInMove = 8;

Text listSize(int disks, const Voice& say) {
  static constexpr std::array kUnits{Phrase("{0} KB"), Phrase("{0} MB"),          Phrase("{0} GB"),
                                     Phrase("{0} TB"), Phrase("{0} thousand TB"), Phrase("{0} million TB")};
  double size = static_cast<double>(classicLength(disks)) * kBytesInMove / 1000;
  std::size_t unit = 0;
  while (size >= 1000) {
    size /= 1000;
    ++unit;
  }
  return say(kUnits[unit], {say.number(std::llround(size))});
}

}  // namespace

void drawListSizes(Canvas& canvas, Box box, float size) {
  const Voice& say = canvas.say;
  constexpr std::array kDisks{10, 25, 40, 64};
  const float pitch = box.h / (kDisks.size() + 1);
  canvas.tell(cutTop(box, pitch), say("A list, at 8 bytes a move, takes:"), std::max(canvas.small, size * 0.8F),
              Align::Left, canvas.palette.muted);
  for (const int disks : kDisks) {
    Box row = cutTop(box, pitch).inset(0, 2);
    canvas.add(Rect{row, canvas.wash(disks <= 25 ? canvas.palette.good : canvas.palette.bad, 0.16F), 6});
    row = row.inset(10, 0);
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
  if (canvas.fade(2 * canvas.shown(2) - 1))
    drawListSizes(canvas, canvas.low ? canvas.page : boxes.picture, canvas.pick(28.0F, 16.0F, 18.0F));
}

}  // namespace hanoi
