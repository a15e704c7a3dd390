// The stage holds the board and its caption, placed so that neither covers the other.
#pragma once

#include "drawing/picture/board.hpp"
#include "drawing/picture/layout.hpp"
#include "drawing/picture/marks.hpp"

namespace hanoi {

struct Stage {
  Board board;
  Figure ground;   // This is drawn between the plate and the disks.
  Figure overlay;  // This is drawn over everything, and includes the caption.
  Box caption;
  std::optional<Footing> footing;

  // A flat scene has only an overlay.
  [[nodiscard]] bool hasBoard() const { return !board.pegs.empty(); }
};

// Gives the board with its marks and labels, which keep within `area` and out of the corners that are taken.
Stage stageOf(const State& state, Board board, const Box& area, const TakenCorners& taken = {});

// `reserved` is the width kept free at the top right, for buttons. The board takes the `wanted` place if it fits there.
Stage stageOf(const State& state, const Box& area, float reserved = 0, std::optional<Vec2> drag = {},
              std::optional<Footing> wanted = {});
Stage stageOf(const State& state, const Layout& layout, std::optional<Vec2> drag = {},
              std::optional<Footing> wanted = {});

// Gives the whole stage as flat shapes, for where there is no GL.
Figure flatten(Stage stage, const Palette& palette);

}  // namespace hanoi
