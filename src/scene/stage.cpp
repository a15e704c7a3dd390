#include "scene/stage.hpp"

#include <algorithm>

#include "app/caption.hpp"
#include "scene/marks.hpp"
#include "scene/svg.hpp"

namespace hanoi {
namespace {

// Sized for the last move's number, so that nothing shifts while counting.
Box addCaption(Figure& figure, const State& state, const Box& area, float reserved, const Palette& palette) {
  const Caption caption = captionOf(state);
  const float margin = area.w >= 600 && area.h >= 330 ? 28 : 14;
  const float room = area.w - 2 * margin - reserved;
  const float number = caption.total.empty() ? 3 : roughWidth(voiceOf(state).number(length(state.puzzle)), 1);
  const float title = 3 + number;
  const float total = caption.total.empty() ? 0 : 1.7F + number;
  const float largest = std::min(area.h * 0.08F, area.w * 0.064F);
  const bool oneLine = (title + total) * typeSizeAtMost(std::min(largest, 20.0F)) <= std::min(room, 480.0F);
  const float size =
      typeSizeAtMost(std::min({largest, room / (title + (oneLine ? total : 0)), oneLine ? 30.0F : 20.0F}));
  const float small = typeSizeAtMost(std::max(size * 0.7F, std::min(size - 2, 18.0F) - (area.w < 600 ? 2.0F : 0.0F)));

  Vec2 at{area.x + margin, area.y + margin * 0.6F + size * 0.6F};
  figure.add(Label{at, bold(caption.title) + (oneLine ? " " + muted(caption.total) : Text()), size, palette.ink});
  at.y += size * 0.6F + small * 0.75F;
  if (!oneLine) {
    figure.add(Label{at, caption.total, small, palette.muted});
    at.y += small * 1.4F;
  }
  figure.add(Label{at, caption.detail, small, palette.ink});
  const float detail = (state.mode == Mode::Try ? 13.5F : 10.0F) * small;
  return {area.x, area.y, margin + std::max(detail, (title + (oneLine ? total : 0)) * size),
          at.y + small * 0.6F - area.y};
}

// The board goes below the caption, beside it, or, if the corner is free, under it: whichever is largest.
Camera cameraBeside(const State& state, const Box& area, const Box& caption) {
  const Camera below = cameraFor(state, {area.x, caption.bottom() - 6, area.w, area.h - caption.h + 6});
  Camera best = below;
  const auto consider = [&](const Box& box) {
    const Camera camera = cameraFor(state, box);
    if (camera.scale > best.scale) best = camera;
  };
  consider({caption.right(), area.y, area.w - caption.w, area.h});
  if (state.puzzle.pegs != kMinPegs || state.block > 0) return best;

  // Lower the board until the front left peg's letter clears the caption, if the back peg stands clear of it.
  const Dimensions size = dimensionsOf(state);
  const float shift = std::max(0.0F, caption.w + 30 - area.w / 2);
  const float free = (1 - state.pose.row) * (1 - below.overhead());
  Box box{area.x + 2 * shift, area.y, area.w - 2 * shift, area.h};
  for (int pass = 0; pass < 3; ++pass) {
    const Camera camera = cameraFor(state, box);
    const float front =
        camera.origin.y - camera.scale * ((size.pegHeight + size.arcHeight) * camera.cosPitch - 0.5F * camera.sinPitch);
    cutTop(box, std::max({0.0F, caption.bottom() + 6 - front, area.y + caption.h * (1 - free) - box.y}));
  }
  consider(box);
  return best;
}

void addTower(Figure& figure, const Board& board, Peg peg, const Palette& palette) {
  const Camera& camera = board.camera;
  const auto addDrum = [&](Vec2 ground, float bottom, float top, float radius, Color color) {
    if (top - bottom < 0.001F) return;
    figure.add(Drum{camera.project({ground, top}), camera.radii(radius),
                    (top - bottom) * camera.cosPitch * camera.scale, color});
  };
  float height = 0;
  const auto addPegUpTo = [&](float top) {
    if (peg >= 0)
      addDrum(board.pegs[peg], height, std::min(top, board.size.pegHeight), board.size.pegRadius, palette.peg);
  };
  for (const auto* solids : {&board.disks, &board.ghosts}) {
    for (const Solid& solid : *solids) {
      if (solid.peg != peg) continue;
      addPegUpTo(solid.base.z);
      height = solid.base.z + board.size.thickness;
      const Color color = mix(palette.plate, solid.color, solid.color.a);
      addDrum(Vec2(solid.base), solid.base.z, height, solid.radius, {color.r, color.g, color.b});
    }
  }
  addPegUpTo(board.size.pegHeight);
}

}  // namespace

Stage stageOf(const State& state, const Box& area, float reserved, std::optional<Vec2> drag) {
  const Palette palette = paletteOf(state);
  Stage stage;
  stage.caption = addCaption(stage.overlay, state, area, reserved, palette);
  stage.board = boardOf(state, cameraBeside(state, area, stage.caption), drag);
  stage.ground = groundMarks(state, stage.board, palette);
  stage.overlay.add(airMarks(state, stage.board, palette));
  stage.overlay.add(boardLabels(state, stage.board, palette));
  return stage;
}

Stage stageOf(const State& state, const Layout& layout, std::optional<Vec2> drag) {
  const float corner = state.embed || state.presenting ? layout.control + 8 : 0;
  return stageOf(state, layout.stage, corner + (layout.viewButtons ? 200.0F : 0.0F), drag);
}

Figure flatten(Stage stage, const Palette& palette) {
  const Board& board = stage.board;
  const Camera& camera = board.camera;
  const Dimensions& size = board.size;
  Figure figure;
  const float rim = size.plateThickness * camera.cosPitch * camera.scale;
  figure.add(Drum{camera.origin, camera.radii(size.plateRadius), rim, mix(palette.plate, kBlack, 0.14F),
                  size.plateReach * camera.scale});
  figure.add(Drum{camera.origin, camera.radii(size.plateRadius), 0, palette.plate, size.plateReach * camera.scale});
  figure.add(std::move(stage.ground));
  for (const Solid& solid : board.disks) {
    if (solid.base.z > 0) continue;
    figure.add(Shadow{camera.project(solid.base) + camera.radii(0.05F) * Vec2(1, 0.6F),
                      camera.radii(solid.radius + 0.09F), palette.dark ? 0.5F : 0.3F});
  }
  // Far towers first.
  std::array<bool, kMaxPegs> drawn{};
  const auto depth = [&](std::size_t peg) { return drawn[peg] ? -99 : camera.turned(board.pegs[peg]).y; };
  for (std::size_t count = 0; count < board.pegs.size(); ++count) {
    std::size_t farthest = 0;
    for (std::size_t peg = 1; peg < board.pegs.size(); ++peg) {
      if (depth(peg) > depth(farthest)) farthest = peg;
    }
    drawn[farthest] = true;
    addTower(figure, board, static_cast<Peg>(farthest), palette);
  }
  addTower(figure, board, -1, palette);
  figure.add(std::move(stage.overlay));
  return figure;
}

std::string posterSvg(const State& state, const Viewport& viewport) {
  const Layout layout = layoutOf(state, viewport);
  const Palette palette = paletteOf(state);
  Figure figure = backdrop(layout, palette);
  figure.add(flatten(stageOf(state, layout), palette));
  return writeSvg(figure, {layout.page.w, layout.page.h}, palette, spokenCaption(state));
}

}  // namespace hanoi
