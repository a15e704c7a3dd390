// A dial is the three pegs seen from above, on the ring that joins them.
#pragma once

#include "drawing/scenes/canvas.hpp"

namespace hanoi {

struct Dial {
  Vec2 centre;
  float radius;

  // A place is a peg's number, which may have a fraction and go past 3. It grows clockwise.
  [[nodiscard]] Vec2 at(float place, float reach = 1) const;
};

// Takes as much of the box as leaves room for the pegs' names, and draws the pegs.
Dial drawDial(Canvas& canvas, const Box& box);
// This is the large dial on which a tower is seen from above. Its disks need the rest of the box.
Dial dialOfTower(const Box& box);
// The first such dial of a scene is where its tower stands.
void drawPegsOfTower(Canvas& canvas, const Dial& dial);
// Draws an arrow round the ring from a peg to its neighbour: clockwise if `way` is 1, and anticlockwise if it is -1.
void drawArc(Canvas& canvas, const Dial& dial, float from, float way, float reach, float width, Color color);
// Gives the box of the words under a tower's dial, and takes it from the box.
inline Box cutWordsUnderDial(const Canvas& canvas, Box& box) {
  return cutBottom(box, canvas.pick(42.0F, 27.0F, 56.0F));
}
void drawToken(Canvas& canvas, Vec2 at, float radius, const Text& name, Color color);

// A step of one peg forward is clockwise, and one of two is anticlockwise.
constexpr float wayOfStep(int step) { return step == 1 ? 1 : -1; }

}  // namespace hanoi
