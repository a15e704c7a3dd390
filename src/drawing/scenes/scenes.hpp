// Each scene is one function in a file of its own. Its row in model/state/scene_rows.hpp declares that function here.
#pragma once

#include "drawing/picture/flat_towers.hpp"
#include "drawing/scenes/canvas.hpp"

namespace hanoi {

#define HANOI_SCENE(id, ...) void draw##id(Canvas& canvas);
#include "model/state/scene_rows.hpp"
#undef HANOI_SCENE

void drawListSizes(Canvas& canvas, Box box, float size);
// The legend's scenes share this board. Beside it are a headline, a line under that, and a picture.
void drawLegendBoard(Canvas& canvas);
struct LegendBoxes {
  Box headline;
  Box line;
  Box picture;
};
LegendBoxes legendBoxes(const Canvas& canvas);
// Marks the place where the number of moves is still to come.
void drawUnknownCount(Canvas& canvas, float opacity);
// The scenes of four pegs or more share this board.
void drawBoardOfManyPegs(Canvas& canvas, const Moment& moment);
// Every scene that looks from above has its ring here.
inline Box ringBox(const Canvas& canvas) { return canvas.pick({0, 0, 490, 405}, {0, 0, 360, 244}, {0, 0, 176, 150}); }
// Draws the tower from above, with every disk grey but the smallest.
void drawTowerFromAbove(Canvas& canvas, Box box, const classic::Tower& tower, float opacity);
// Draws one disk on its ring, with the laps that it has made. Formulas know the pegs by number.
void drawLapsOfDisk(Canvas& canvas, const Box& box, const classic::Tower& tower, Disk disk, bool isNumbered);
// Draws a ring for each of the smallest disks, with the laps that it has made. With `counts`, they are counted too.
void drawLaps(Canvas& canvas, const Box& box, int columns, const classic::Tower& tower, bool counts);
// Draws the latest moves under the bits of their numbers, where the rightmost 1s make a ruler.
void drawRuler(Canvas& canvas, Box box, const classic::Tower& tower, float opacity);

// Draws a few of one disk's moves in a line, each with its bits, its step, or the count of the moves so far.
enum class WayShows : std::uint8_t { Bits, Steps, Counts };
void drawWayOfDisk(Canvas& canvas, Box box, const classic::Tower& tower, Disk disk, WayShows shows);

// Says how many pegs a disk goes forward at each of its moves: 1 or 2.
inline int stepOf(const classic::Tower& tower, Disk disk) { return classic::nextPeg(tower, disk, 0); }

inline void drawTowers(Canvas& canvas, const Box& box, FlatTowers towers) {
  if (box.empty()) return;
  towers.type = canvas.small;
  canvas.add(flatTowersFigure(towers, box, canvas.state, canvas.palette));
}
// Draws the position that the timeline is at.
inline void drawTowers(Canvas& canvas, const Box& box) {
  drawTowers(canvas, box, {.position = canvas.now.position, .live = &canvas.now});
}

inline void drawTower(Canvas& canvas) { canvas.addTower({.position = canvas.now.position, .live = &canvas.now}); }

}  // namespace hanoi
