// Some scenes leave the board as it is in a step with no scene, and draw in the room above it.
#pragma once

#include "drawing/scenes/canvas.hpp"

namespace hanoi {

// Returns the room above the pegs' letters.
Box drawWholeBoard(Canvas& canvas, const Moment& moment);

// The board takes a stage of any size, so the type over it cannot shrink with the design.
float typeOverBoard(const Canvas& canvas);

}  // namespace hanoi
