// What every widget is handed. Widgets read the state and only ever send actions.
#pragma once

#include "app/commands.hpp"
#include "scene/layout.hpp"
#include "scene/map.hpp"
#include "ui/mirror.hpp"
#include "ui/painter.hpp"

namespace hanoi {

// A turn of the wheel, or two fingers moving. In CSS pixels until the interface scales it.
struct Wheel {
  Vec2 at{};
  Vec2 scroll{};
  float pinch = 1;
  bool pinching = false;
};

// Pointer positions and buttons go through Dear ImGui. The rest comes from the page's own elements.
struct Input {
  std::string pressed{};
  std::optional<KeyPress> key{};
  std::optional<Wheel> wheel{};
  bool cancelled = false;  // The pointer was taken away, so its release is no click.
  float seconds = 0;
};

struct Scroll {
  float offset = 0;
  float velocity = 0;
  Count firstRow = 0;  // Of an endless table, with `offset` a part of one row.
  Count shownRows = 1;
  std::optional<Count> followed;
  std::vector<float> heights;  // The most that each block has needed, so that text does not jump during play.
  std::string subject;         // What all of this was measured for.
};

// What the widgets remember between frames. None of it belongs in a link.
struct Memory {
  std::string focus;  // The control that has the keyboard.
  bool focusMoved = false;
  bool touch = false;  // The latest pointer was a finger.
  Vec2 pressedAt{};
  Vec2 lastAt{};
  bool dragged = false;
  int grabbed = 0;  // Which part of the active widget, in its own terms.
  Scroll panel;
  Scroll sheet;
  MapView map;
  Puzzle mapped;
  Vec2 mapCursor{};  // From the centre of the map, for the keyboard.
};

struct Ui {
  const State& state;
  const Layout& layout;
  const Palette& palette;
  Voice say;
  Input& input;
  Memory& memory;
  Painter& painter;
  Mirror& mirror;
  std::vector<Action>& actions;
  Box clip;
  bool live = true;  // False behind a sheet.
  bool animating = false;
  std::optional<Disk> pointedDisk{};
  std::optional<Box> focused{};  // The focused control, before clipping.

  void send(const Action& action) { actions.push_back(action); }
  void draw(const Shape& shape) { painter.draw(shape); }
  void draw(const Figure& figure) { painter.draw(figure); }
  [[nodiscard]] float width(const Text& text, float size) const { return painter.fonts.width(text, size); }
  void clipTo(const Box& box);

  // Each says whether it happened, and keeps anything else from having it.
  bool takeKey(std::string_view code);
  std::optional<Wheel> takeWheel(const Box& box);
};

// A pointer on a widget that is dragged or tapped. A finger does nothing until it is plainly doing one or the other.
struct Gesture {
  bool hovered = false;
  bool pressed = false;  // This frame.
  bool held = false;
  bool began = false;  // The press became a drag this frame.
  bool dragging = false;
  bool tapped = false;
  bool dropped = false;
  bool cancelled = false;
  Vec2 at{};
  Vec2 start{};
  Vec2 delta{};
};

Gesture gesture(Ui& ui, const char* id, const Box& box);
bool hovered(const Ui& ui, const Box& box);

// Records a control for the mirror, and says whether it was pressed.
bool expose(Ui& ui, Control control);

}  // namespace hanoi
