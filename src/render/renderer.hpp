// Draws a frame into a canvas that keeps its pixels, and only where the frame differs from the one before.
#pragma once

#include "render/board_renderer.hpp"
#include "render/interface_renderer.hpp"
#include "render/smoother.hpp"
#include "runtime/pace.hpp"

namespace hanoi {

struct Picture {
  const ImDrawList& list;
  const Board& board;
  Palette palette;
  Vec2 page;    // In layout units.
  Vec2 canvas;  // In pixels.
  int atlasVersion;
};

class Renderer {
 public:
  Renderer();
  [[nodiscard]] bool works() const { return board_.works() && interface_.works(); }

  // The list's first callback marks the place of the plate, and its second that of the solids.
  // A fine frame also mends what the others left rough. Says whether it drew any of the board.
  bool draw(const Picture& picture, Detail detail);

 private:
  bool redraw(const Picture& picture, const Box& box, Detail detail);

  BoardRenderer board_;
  InterfaceRenderer interface_;
  Smoother smoother_;
  Damage damage_;
  Box rough_;
  Hash pose_ = 0;
  bool bare_ = false;
};

}  // namespace hanoi
