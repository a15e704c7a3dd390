// Every step of a tower has the two steps of the smaller one under it, so each row is all that one disk does.
#pragma once

#include "drawing/scenes/canvas.hpp"

namespace hanoi {

// These are the two steps that the smaller tower makes while a tower makes one.
std::array<classic::Tower, 2> halvesOf(const classic::Tower& tower);
// Gives the first step of the disks that have a ring each.
classic::Tower topOfTower(classic::Tower tower);
// So many rows under the first are `opened`, the last of them one step after the other.
void drawStepRows(Canvas& canvas, const Box& box, const classic::Tower& top, float opened, float opacity);

}  // namespace hanoi
