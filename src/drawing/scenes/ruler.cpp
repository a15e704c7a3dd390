// Each move is a column of bits. Its rightmost 1 and the zeros under that make a tick as tall as the disk that moves.
#include <algorithm>

#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

void drawColumn(Canvas& canvas, Box column, Count move, int rows, bool isTold) {
  const std::string digits = decimal(move);
  const bool isNow = move == canvas.now.k;
  const Text number(move < 100 ? digits : digits.substr(digits.size() - 2), {.bold = isNow});
  canvas.label(cutTop(column, canvas.small * 1.2F).centre(), number, canvas.small, Align::Centre,
               isNow ? canvas.palette.ink : canvas.palette.muted);
  const Box bits = column.inset(column.w * 0.06F, 0);
  const Disk mover = classic::diskOfMove(move);
  const Color color = canvas.palette.disk(mover);
  Box rest = bits;
  for (Disk disk = 0; disk < rows; ++disk) {
    const Box cell = cutBottom(rest, bits.h / static_cast<float>(rows));
    const bool isMover = isTold && disk == mover;
    if (isTold && disk <= mover) canvas.add(Rect{cell, isMover ? color : canvas.wash(color, 0.34F)});
    canvas.label(cell.centre(), Text((move >> disk & 1) != 0 ? "1" : "0", {.bold = isMover}), canvas.small,
                 Align::Centre, isMover ? inkOn(color) : canvas.palette.muted);
  }
  if (isNow) canvas.add(Rect{bits.inset(-1, -1), canvas.palette.ink, 3, canvas.stroke});
}

// The lower bits run through the same values before and after the highest one turns on, as the smaller disks do.
void drawThreeStages(Canvas& canvas, Box box, float heightOfLowerBits, int rows, float width) {
  const Voice& say = canvas.say;
  const float half = width * static_cast<float>(classicLength(rows - 1));
  const Text smaller = rows > 2 ? say("disks {0}", {say.disks(0, rows - 1)}) : say("[disk {0}]", {say.disk(0)});
  const std::array words{inked(smaller, {}), say("[disk {0}]", {say.disk(rows - 1)}), inked(say("the same"), {})};
  for (int stage = 0; stage < 3; ++stage) {
    const Box span = cutLeft(box, stage == 1 ? width : half);
    const Box lowerBits{span.x, span.y - heightOfLowerBits, span.w, heightOfLowerBits};
    if (stage != 1) canvas.add(Rect{lowerBits.inset(0, -1), canvas.palette.accent, 3, canvas.stroke * 1.3F});
    canvas.label({span.centre().x, span.bottom() - canvas.small * 0.55F}, words[stage], canvas.small);
  }
}

}  // namespace

void drawRuler(Canvas& canvas, Box box, const classic::Tower& tower, float opacity) {
  const Voice& say = canvas.say;
  if (!canvas.fade(opacity)) return;
  const Count k = canvas.now.k;
  const int rows = std::min(tower.disks, kMostRings);
  const Count before = (std::max<Count>(k, 1) - 1) >> rows << rows;
  const Count columns = std::min(powerOfTwo(rows), canvas.path.length() - before);
  const Box stages = cutBottom(box, canvas.small * 1.35F);
  Box names = cutLeft(box, canvas.pick(100.0F, 16.0F));
  Box counts = cutRight(box, canvas.pick(130.0F, 0.0F));
  const float width = box.w / static_cast<float>(tower.disks > rows ? powerOfTwo(rows) : columns);
  canvas.slider("ruler", say("The move"), box,
                {{before + 1, before + columns},
                 std::max(k, before + 1),
                 [](Count move) -> Action { return Seek{move}; },
                 box.x + width / 2,
                 width* static_cast<float>(columns - 1)});
  canvas.write(cutTop(names, canvas.small * 1.2F), say.fill("k"), canvas.small, Align::Left, canvas.palette.muted);
  const float pitch = names.h / static_cast<float>(rows);
  for (Disk disk = 0; disk < rows; ++disk) {
    canvas.fade(opacity);
    const Text name = canvas.wide ? say("[disk {0}]", {say.disk(disk)}) : inked(say.disk(disk), disk);
    canvas.write(cutBottom(names, pitch), name, canvas.small);
    const Count moves = classic::movesSoFar(disk, canvas.path.length());
    if (canvas.fade(opacity * canvas.shown(1)) && moves < 1000)
      canvas.write(cutBottom(counts, pitch), say.moves(moves), canvas.small, Align::Right);
  }
  const Box under{box.x, stages.y, box.w, stages.h};
  for (Count index = 1; index <= columns; ++index) {
    // Until the rule is told, the ruler grows with the count, and a question's own move has no tick.
    const Count move = before + index;
    const Box column = cutLeft(box, width);
    if (canvas.fade(move <= k ? opacity : opacity * canvas.shown(1)))
      drawColumn(canvas, column, move, rows, move != k || canvas.state.work.display.help);
  }
  if (rows > 1 && canvas.fade(opacity * canvas.shown(1)))
    drawThreeStages(canvas, under, pitch * static_cast<float>(rows - 1), rows, width);
}

}  // namespace hanoi
