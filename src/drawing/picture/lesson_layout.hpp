// Says how a lesson's picture and its explanation share the page, so that the tower stays put from step to step.
#pragma once

#include "drawing/picture/figure.hpp"

namespace hanoi {

// Each scene is designed at three sizes, and scaled to fit. The low design has only the heart of the scene, for a frame
// in which the whole could not be read.
inline constexpr Vec2 kWideScene{1080, 405};
inline constexpr Vec2 kTallScene{360, 500};
inline constexpr Vec2 kLowScene{360, 150};

// Gives the part of a stage in which its scene is drawn.
Box withoutMargins(const Box& stage);

// In both of these, `room` is what the step's sentence leaves.
// Gives the width of the panel beside the picture. It is 0 where the picture needs all the room.
float widthOfLessonPanel(const State& state, const Box& room);

struct UprightLesson {
  float panel = 0;  // This is the height of the panel under the picture.
  Box scene{};      // The tall design goes here, with its unused foot behind the panel. Without it, the stage decides.
};
UprightLesson uprightLesson(const State& state, const Box& room);

}  // namespace hanoi
