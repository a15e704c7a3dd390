// It counts the moves over the board as they are made, and has no reveals.
#include <algorithm>

#include "drawing/scenes/scenes.hpp"
#include "drawing/scenes/whole_board.hpp"

namespace hanoi {

void drawTally(Canvas& canvas) {
  constexpr Count kMovesInRow = 7;
  const Voice& say = canvas.say;
  const Box sky = drawWholeBoard(canvas, canvas.now);
  const float type = typeOverBoard(canvas);
  const Count k = canvas.now.k;
  const Count first = (std::max<Count>(k, 1) - 1) / kMovesInRow * kMovesInRow + 1;
  const float width = std::min(sky.w / kMovesInRow, type * 5);
  const auto cells = static_cast<float>(std::min(kMovesInRow, canvas.path.length()));
  Box row{sky.centre().x - width * cells / 2, sky.y, width * cells, std::min(sky.h, type * 3.2F)};
  canvas.speak(say.moves(k));
  for (Count index = 0; index < kMovesInRow && first <= k && index <= k - first; ++index) {
    const Count number = first + index;
    const Move move = canvas.path.moveAt(number);
    Box cell = cutLeft(row, width).inset(2, 0);
    const Text count = number < 1000 ? say.number(number) : "…";
    canvas.label(cutTop(cell, type * 1.4F).centre(), number == k ? bold(count) : muted(count), type * 1.2F);
    const Text pegs = say.peg(move.from) + say.peg(move.to);
    const Text route = say.route({move.from, move.to});
    const Color color = canvas.palette.disk(move.disk);
    canvas.add(Rect{cell, color, type * 0.35F});
    const bool fits = textWidth(bold(route), type) + 4 < cell.w;
    canvas.label(cell.centre(), bold(fits ? route : pegs), type, Align::Centre, inkOn(color));
  }
}

}  // namespace hanoi
