// It shows the moment before the largest disk moves. Its reveals are the two pegs where the smaller disks cannot wait:
// 1, the start; 2, the goal.
#include <algorithm>
#include <cmath>

#include "drawing/scenes/scenes.hpp"
#include "drawing/scenes/whole_board.hpp"

namespace hanoi {
namespace {

// The smaller disks show faintly on the peg, so many disks above its foot, and are crossed out.
void drawCrossedTower(Canvas& canvas, Peg peg, float raised, float opacity) {
  Board& board = canvas.drawn.stage.board;
  const Dimensions& size = board.size;
  for (Solid solid : board.disks) {
    if (solid.disk == size.disks - 1) continue;
    solid.peg = peg;
    solid.base = {board.pegs[peg], solid.base.z + raised * size.thickness};
    solid.color.a = 0.4F * opacity;
    board.ghosts.push_back(solid);
  }
  const float middle = size.thickness * (raised + static_cast<float>(size.disks - 1) / 2);
  Figure cross;
  addCross(cross, board.camera.project({board.pegs[peg], middle}), board.camera.scale * size.largestRadius * 0.42F,
           faded(canvas.palette.bad, opacity));
  canvas.drawn.stage.overlay.add(std::move(cross));
}

}  // namespace

void drawObstacles(Canvas& canvas) {
  const auto tower = canvas.path.tower();
  if (!tower) return;
  const Box sky = drawWholeBoard(canvas, beforeLargestMoves(canvas.path));
  canvas.speak(canvas.say("[Disk {0}] from {1} to {2}",
                          {canvas.say.disk(tower->disks - 1), canvas.say.peg(tower->from), canvas.say.peg(tower->to)}));
  if (tower->disks == 1) return;
  const Board& board = canvas.drawn.stage.board;
  const std::initializer_list<Text> largest{canvas.say.disk(tower->disks - 1)};
  const float type = typeOverBoard(canvas) * canvas.pick(1.25F, 1.0F);
  const auto xOf = [&](Peg peg) { return canvas.inDesign(board.camera.project({board.pegs[peg], 0})).x; };
  for (const bool isStart : {true, false}) {
    const float opacity = canvas.shown(isStart ? 1 : 2);
    if (!canvas.fade(opacity)) return;
    const Peg peg = isStart ? tower->from : tower->to;
    drawCrossedTower(canvas, peg, isStart ? 1 : 0, opacity);
    const Text reason =
        bold(isStart ? canvas.say("They cover [disk {0}]", largest) : canvas.say("They are in its way"));
    // Each reason keeps to its own side of the middle between the two pegs.
    const float middle = (xOf(tower->from) + xOf(tower->to)) / 2;
    const float reach = textWidth(reason, type) / 2 + type / 2;
    const float x = middle + std::copysign(std::max(std::abs(xOf(peg) - middle), reach), xOf(peg) - middle);
    canvas.label({x, sky.bottom() - type * 1.4F}, reason, type, Align::Centre, canvas.palette.bad);
    canvas.speak(canvas.say.peg(peg) + ": " + reason);
  }
}

}  // namespace hanoi
