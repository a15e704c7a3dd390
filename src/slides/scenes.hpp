// One function, and one file, a scene. app/staging.cpp says where each holds, and how many stages it has.
#pragma once

#include "slides/canvas.hpp"

namespace hanoi {

void drawCycle(Canvas& canvas);
void drawTree(Canvas& canvas);
void drawCode(Canvas& canvas);
void drawBound(Canvas& canvas);
void drawDoubling(Canvas& canvas);
void drawDescent(Canvas& canvas);
void drawBinary(Canvas& canvas);
void drawLegend(Canvas& canvas);
void drawTable(Canvas& canvas);
void drawGraph(Canvas& canvas);

struct FlatTowers {
  Position position;
  bool live = false;         // With the disk in the air, if there is one.
  bool named = true;         // With the pegs' names under them.
  bool numbered = false;     // Those names also give the numbers that code uses.
  float placed = kMaxDisks;  // So many of the largest disks show. A part of one is on its way down.
};

// A position seen from the side.
void drawTowers(Canvas& canvas, const Box& box, const FlatTowers& towers);
// The position on the timeline.
inline void drawTowers(Canvas& canvas, const Box& box) { drawTowers(canvas, box, {canvas.now.position, true}); }

}  // namespace hanoi
