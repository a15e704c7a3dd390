// Its reveals are: 1, the moves; 2, the positions. It shows the page of rows that holds the current move.
#include <algorithm>

#include "drawing/scenes/scenes.hpp"
#include "model/link/link.hpp"

namespace hanoi {
namespace {

// With more disks than this, a position is only a picture.
constexpr int kMostLettered = 6;

struct TableColumns {
  float number;
  float bits;  // A short classic solution has k in binary too.
  float disk;
  float earlier;  // The classic puzzle has a column for t, which counts the disk's earlier moves.
  float route;
  float letter;
};

void drawMoveRow(Canvas& canvas, Box row, Count k, const TableColumns& columns) {
  const Voice& say = canvas.say;
  const int disks = canvas.state.work.task.disks();
  const Position position = canvas.path.positionAt(k);
  Text spoken = say("Move {0}", {say.number(k)});
  canvas.reveal(0);
  canvas.target("row-" + decimal(k), spoken, row, Seek{k, true});
  if (k == canvas.now.k) {
    canvas.add(Rect{row, canvas.palette.surface, 8});
    canvas.outline(row.inset(1, 1));
  }
  canvas.write(cutLeft(row, columns.number).inset(6, 0), bold(say.number(k)), canvas.small * 1.1F, Align::Right);
  Text bits;
  for (Disk bit = disks - 1; bit >= 0 && columns.bits > 0; --bit) {
    const Text digit = mono((k >> bit & 1) != 0 ? "1" : "0");
    bits += k > 0 && bit == classic::diskOfMove(k) ? inked(digit, bit) : muted(digit);
  }
  canvas.write(cutLeft(row, columns.bits), bits, canvas.small, Align::Centre);
  const Box disk = cutLeft(row, columns.disk);
  const Box earlier = cutLeft(row, columns.earlier);
  const Box route = cutLeft(row, columns.route);
  if (k > 0 && canvas.reveal(1)) {
    const Move move = canvas.path.moveAt(k);
    canvas.chip(disk.inset(disk.w * 0.16F, 7), canvas.palette.disk(move.disk), {say.disk(move.disk)},
                canvas.small * 1.1F);
    if (!earlier.empty()) canvas.write(earlier, say.number(classic::turnOfMove(k)), canvas.small * 1.1F, Align::Centre);
    canvas.write(route, say.route({move.from, move.to}), canvas.small * 1.1F, Align::Centre);
    spoken += ": " + say("[Disk {0}] from {1} to {2}", {say.disk(move.disk), say.peg(move.from), say.peg(move.to)});
  }
  if (canvas.reveal(2)) {
    spoken += "; " + pegLetters(position);
    if (disks <= kMostLettered) {
      for (Disk each = 0; each < disks; ++each)
        canvas.label(cutLeft(row, columns.letter).centre(), inked(say.peg(position.pegOf(each)), each),
                     canvas.small * 1.1F);
    }
    if (disks > kMostLettered && row.w > 40)
      drawTowers(canvas, Box{row.x, row.y, std::min(row.w, 260.0F), row.h}.inset(8, 4),
                 {.position = position, .named = false});
  }
  canvas.reveal(0);
  canvas.speak(spoken);
}

}  // namespace

void drawTable(Canvas& canvas) {
  const Voice& say = canvas.say;
  const Count total = canvas.path.length();
  const int disks = canvas.state.work.task.disks();
  const float number = std::max(canvas.small * 2.8F, textWidth(say.number(total), canvas.small) + 16);
  const bool cramped = number > canvas.page.w / 2;
  const bool isShort = canvas.path.tower() && disks <= kMostLettered;
  const TableColumns columns{.number = isShort ? canvas.small * 2.2F : number,
                             .bits = isShort ? canvas.small * (0.6F * static_cast<float>(disks) + 0.8F) : 0,
                             .disk = canvas.small * (cramped || isShort ? 2.6F : 3.2F),
                             .earlier = isShort ? canvas.small * 1.6F : 0,
                             .route = canvas.small * (cramped ? 3.2F : 4),
                             .letter = canvas.small * (canvas.wide ? 1.25F : 1)};
  const Count rows = canvas.low ? 4 : 8;
  const Count first = canvas.now.k / rows * rows;
  Box box = canvas.pick({470, 0, 610, 405}, {0, 130, 360, 370}, canvas.page);
  Box head = cutTop(box, canvas.small * 1.2F);
  const auto title = [&](float width, const Text& words, Align align = Align::Centre) {
    canvas.write(cutLeft(head, width).inset(align == Align::Right ? 6 : 0, 0), words, canvas.small, align,
                 canvas.palette.muted);
  };
  title(columns.number, say.fill("k"), Align::Right);
  cutLeft(head, columns.bits);
  canvas.reveal(1);
  title(columns.disk, say("disk"));
  title(columns.earlier, say.fill("t"));
  title(columns.route, say("move"));
  if (canvas.reveal(2) && disks <= kMostLettered) {
    // The bits begin with the largest disk and the letters with the smallest, so each letter has its disk over it.
    for (Disk disk = 0; disk < disks; ++disk) title(columns.letter, inked(say.disk(disk), disk));
  }
  const Text position = (disks <= kMostLettered ? " ← " : " ") + say("position");
  if (!cramped && textWidth(position, canvas.small) < head.w) title(head.w, position, Align::Left);
  const float pitch = box.h / static_cast<float>(rows);
  for (Count index = 0; index < rows && index <= total - first; ++index)
    drawMoveRow(canvas, cutTop(box, pitch), first + index, columns);
  if (total >= rows)
    canvas.write(canvas.pick({0, 250, 440, 70}, {}), say("The table goes on as the moves play."), canvas.small,
                 Align::Centre, canvas.palette.muted);
  if (canvas.reveal(2)) drawTower(canvas);
  canvas.invite(say("Press a row"));
}

}  // namespace hanoi
