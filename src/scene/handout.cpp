#include "scene/handout.hpp"

#include <algorithm>

#include "app/caption.hpp"
#include "scene/stage.hpp"
#include "scene/svg.hpp"
#include "scene/tikz.hpp"

namespace hanoi {

std::string handout(State state, FigureFormat format, int positions) {
  if (format != FigureFormat::ScreenSvg) state.theme = Theme::Light;
  state.playing = false;
  state.motion = {};
  state.pose = state.targetPose;
  state.pointedDisk.reset();
  state.hand.held.reset();

  std::vector<Count> moves{state.k};
  const bool onSolution = state.mode == Mode::Watch && state.detour == Detour::None;
  while (onSolution && std::ssize(moves) < std::min(positions, kLongestStrip) && moves.back() < length(state.puzzle)) {
    moves.push_back(moveAtStep(state.block, stepAt(state.block, moves.back()) + 1));
  }
  const auto count = static_cast<int>(moves.size());
  const int columns = count <= 4 ? count : (count <= 6 || count == 9 ? 3 : 4);
  const int rows = (count + columns - 1) / columns;
  const Vec2 cell = count == 1 ? Vec2(720, 480) : Vec2(300, state.view == View::Row ? 220 : 280);
  const Vec2 size = cell * Vec2(columns, rows);

  const Palette palette = paletteOf(state);
  const std::string title = spokenCaption(state);
  Figure figure;
  if (format != FigureFormat::Tikz)
    figure.add(Rect{{0, 0, size.x, size.y}, format == FigureFormat::Svg ? kWhite : palette.stage});
  for (int i = 0; i < count; ++i) {
    state.k = moves[i];
    const Vec2 corner = cell * Vec2(i % columns, i / columns);
    figure.add(flatten(stageOf(state, Box{corner.x, corner.y, cell.x, cell.y}), palette));
  }
  // The text width of LaTeX's article class, and of a page with narrow margins.
  if (format == FigureFormat::Tikz) return writeTikz(figure, size, palette, columns <= 2 ? 345 : 460);
  return writeSvg(figure, size, palette, title);
}

}  // namespace hanoi
