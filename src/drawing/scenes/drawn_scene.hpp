// This is a scene as it is drawn. The page, the screen reader and the exports all take it from here.
#pragma once

#include "drawing/picture/flat_towers.hpp"
#include "drawing/picture/lesson_layout.hpp"
#include "drawing/picture/stage.hpp"
#include "model/state/action.hpp"

namespace hanoi {

// A slider spreads its values evenly over a stretch of the stage's width.
struct Slider {
  Range values;
  Count value = 0;
  Action (*actionFor)(Count value) = nullptr;
  float left = 0;
  float width = 0;
};

// A target is a part of the picture that can be pressed or, with a slider, dragged along.
struct Target {
  std::string id;
  Text name;
  Box box;
  Action action;
  std::optional<Slider> slider{};
};

struct DrawnScene {
  Stage stage;  // The scene's own shapes are its overlay.
  // A flat tower can be pointed at, so its measures are kept in the stage's units.
  FlatTowers tower;
  Box towerBox;
  std::vector<Text> spoken;
  std::vector<Target> targets;
  Figure invitation;  // It says how the targets are used, and is no part of the picture.
  Box map;            // The scene leaves this box free for the graph, which the page lets the reader zoom.
};

// The design is fitted into `area`, which lies within `stage`. `drag` is where the pointer holds a disk.
struct SceneRoom {
  Box area;
  Box stage = area;
  std::optional<Vec2> drag{};
};

// Draws the scene that is shown, which must not be the board.
DrawnScene drawScene(const State& state, const SceneRoom& room);
inline DrawnScene drawScene(const State& state, Vec2 size) {
  return drawScene(state, SceneRoom{{0, 0, size.x, size.y}});
}

}  // namespace hanoi
