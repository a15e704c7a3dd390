// Each scene is one function in a file of its own. Its row in model/state/scene_rows.hpp declares that function here.
#pragma once

#include <bit>

#include "drawing/picture/flat_towers.hpp"
#include "drawing/scenes/canvas.hpp"

namespace hanoi {

#define HANOI_SCENE(id, ...) void draw##id(Canvas& canvas);
#include "model/state/scene_rows.hpp"
#undef HANOI_SCENE

// Each bar is the one before, one move, and the one before again. `oneMore` is the opacity of the 1 that makes it a
// power of 2.
void drawDoublingBars(Canvas& canvas, Box box, int disksOfLast, float opacity, float oneMore);
void drawListSizes(Canvas& canvas, Box box, float size);
// The legend's scenes share this board. Beside it are a headline, a line under that, and a picture.
void drawLegendBoard(Canvas& canvas);
struct LegendBoxes {
  Box headline;
  Box line;
  Box picture;
};
LegendBoxes legendBoxes(const Canvas& canvas);
// Draws the waits of the disks for their first moves, over an axis with a tick for each disk.
void drawWaitsOnAxis(Canvas& canvas);
void drawFasterMonks(Canvas& canvas, Box box);
// Disk d first moves at second 2^(d - 1), so one tick a disk is also an axis on which time doubles.
inline int disksMovedBy(Count seconds) { return std::bit_width(seconds); }
// Marks the place where the number of moves is still to come.
void drawUnknownCount(Canvas& canvas, float opacity);
// The scenes of four pegs or more share this board.
void drawBoardOfManyPegs(Canvas& canvas, const Moment& moment);
// Every scene that looks from above has its ring here.
inline Box ringBox(const Canvas& canvas) { return canvas.pick({0, 0, 490, 405}, {0, 0, 360, 244}, {0, 0, 176, 150}); }
// Draws the tower from above, with every disk grey but the smallest.
void drawTowerFromAbove(Canvas& canvas, Box box, const classic::Tower& tower, float opacity);
// Gives each of the smallest disks its count of moves, the laps that they make, and the peg where they end.
// So many of the rings are `wound`, the last of them perhaps in part.
void drawCountedLaps(Canvas& canvas, const classic::Tower& tower, float wound);
// Shows why 3 − src − dst is the spare peg, for a call between these pegs.
void drawThirdPeg(Canvas& canvas, PegPair pegs);
// Draws the latest moves under the bits of their numbers, where the rightmost 1s make a ruler.
void drawRuler(Canvas& canvas, Box box, const classic::Tower& tower, float opacity);

// Gives each of the smallest disks a row of the moves around k, which shows why its count of moves is its left bits
// plus its own. The rows light up as the rings are `wound`.
void drawStretchesOfDisks(Canvas& canvas, Box box, const classic::Tower& tower, float wound);

// Writes a disk's count of moves as the bits to the left of its own, plus its own.
Text movesFromBits(const Voice& say, Count k, Disk disk);
Text stepAsFormula(const Voice& say, const classic::Tower& tower, Disk disk);
// A number of more than three digits becomes an ellipsis.
Text briefNumber(Count number);
// Writes k in binary, with a disk's own bit in its colour and the bits to the left of that in the accent's.
Text bitsAroundDisk(Count k, Disk disk, int disks);
// Draws a few of one disk's moves in a line, with their bits.
void drawBitsOfMoves(Canvas& canvas, Box box, const classic::Tower& tower, Disk disk);
// Unrolls the ring into a line, along which the disk of the timeline's move hops to that move as
// `played` runs from 0 to 1.
void drawHopsOfDisk(Canvas& canvas, Box box, const classic::Tower& tower, float played);
// The line has room for so many hops, the last of which is move k.
int hopsShown(const classic::Tower& tower, Count k);

inline Moment beforeLargestMoves(const Path& path) {
  const Count middle = path.length() / 2;
  return {.position = path.positionAt(middle), .hint = path.moveAt(middle + 1)};
}

// Says how many pegs a disk goes forward at each of its moves: 1 or 2.
inline int stepOf(const classic::Tower& tower, Disk disk) { return classic::nextPeg(tower, disk, 0); }
inline Peg pegAfterMoves(const classic::Tower& tower, Disk disk, Count moves) {
  return static_cast<Peg>((tower.from + stepOf(tower, disk) * (moves % kMinPegs)) % kMinPegs);
}
// A tower that starts on peg 0 needs no term for its start.
inline Text modThree(const classic::Tower& tower, const Text& product) {
  return (tower.from == 0 ? product : "(" + decimal(tower.from) + " + " + product + ")") + " mod 3";
}
// Formulas know a peg by its number, and the board by its letter.
inline Text numberedPeg(const Voice& say, Peg peg) {
  return say.numbering == Numbering::Zero ? say.peg(peg) : decimal(peg) + " (" + say.peg(peg) + ")";
}

inline void drawTowers(Canvas& canvas, const Box& box, FlatTowers towers) {
  if (box.empty()) return;
  towers.type = canvas.small;
  canvas.add(flatTowersFigure(towers, box, canvas.state, canvas.palette));
}
// Draws a puzzle that is not the page's, in the colours that a tower of so many disks has.
inline void drawOtherTowers(Canvas& canvas, const Box& box, int disks, FlatTowers towers) {
  towers.type = canvas.small;
  canvas.add(flatTowersFigure(towers, box, canvas.state, paletteOf(themeOf(canvas.state), disks)));
}
// Draws the position that the timeline is at.
inline void drawTowers(Canvas& canvas, const Box& box) {
  drawTowers(canvas, box, {.position = canvas.now.position, .live = &canvas.now});
}

inline void drawTower(Canvas& canvas) { canvas.addTower({.position = canvas.now.position, .live = &canvas.now}); }

}  // namespace hanoi
