#include "drawing/scenes/bars.hpp"

#include <algorithm>

namespace hanoi {

Bar::Bar(Canvas& canvas, const Box& row, const Text& name, Count longest, float roomOfTotal)
    : canvas_(canvas), rest_(row.inset(0, row.h * 0.1F)) {
  canvas.write(cutLeft(rest_, canvas.small * 5.4F), name, canvas.small);
  unit_ = (rest_.w - roomOfTotal) / static_cast<float>(longest);
}

void Bar::add(Count moves, Color color, const Text& words) {
  const Box cell = cutLeft(rest_, std::max(unit_ * static_cast<float>(moves), canvas_.stroke));
  if (moves > 0) canvas_.chip(cell.inset(0.5F, 0), color, {bold(words)}, canvas_.body);
}

void Bar::end(const Text& total) {
  cutLeft(rest_, canvas_.small * 0.4F);
  canvas_.write(rest_, bold(total), canvas_.body);
}

void drawAgainstMonks(Canvas& canvas, Box box, const Text& pace, const Text& slow, const Text& quick, Count seconds) {
  const Voice& say = canvas.say;
  const Count legend = classicLength(kMaxDisks);
  canvas.tell(cutTop(box, canvas.body * 1.15F), bold(say.diskCount(kMaxDisks)) + ", " + pace, canvas.body);
  Bar(canvas, cutTop(box, box.h / 2), slow, legend).add(legend, canvas.palette.track, say.duration(legend));
  canvas.speak(slow + ": " + say.duration(legend));
  Bar shorter(canvas, box, quick, legend);
  shorter.add(seconds, canvas.palette.accent);
  shorter.end(say.duration(seconds));
  canvas.speak(quick + ": " + say.duration(seconds));
}

}  // namespace hanoi
