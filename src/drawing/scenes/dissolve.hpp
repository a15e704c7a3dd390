// One step's picture becomes the next. What they share stays put, and the rest fades out and in.
#pragma once

#include "drawing/picture/stage.hpp"

namespace hanoi {

// `share` runs from 0 to 1. Where the two towers stand apart, both pictures glide from one place to the other.
Stage dissolve(Stage from, Stage to, float share, const Box& area, const Palette& palette);

}  // namespace hanoi
