#include "export/handout.hpp"

#include <algorithm>

#include "app/zoom.hpp"
#include "explain/caption.hpp"
#include "export/svg.hpp"
#include "export/tikz.hpp"
#include "scene/stage.hpp"
#include "scene/timeline.hpp"

namespace hanoi {

std::string handout(State state, FigureFormat format, int positions) {
  if (format != FigureFormat::ScreenSvg) state.display.theme = Theme::Light;
  state.playback.playing = false;
  state.motion = {};
  state.pending = {};
  state.screen.pose = state.screen.targetPose;

  const Count wanted = std::clamp(positions, 1, kLongestStrip);
  const Count total = state.track.path.length();
  const int block = state.focus.block;
  // A game is mostly at its last move, so its strip reaches back for what it lacks ahead.
  std::vector<Count> moves{isGame(state) ? std::min(state.track.k, total - std::min(total, wanted - 1))
                                         : state.track.k};
  while (moves.size() < wanted && moves.back() < total)
    moves.push_back(moveAtStep(block, stepAt(block, moves.back()) + 1));
  const auto count = static_cast<int>(moves.size());
  const int columns = count <= 4 ? count : (count <= 6 || count == 9 ? 3 : 4);
  const int rows = (count + columns - 1) / columns;
  const Vec2 cell = count == 1 ? Vec2(720, 480) : Vec2(300, state.display.view == View::Row ? 220 : 280);
  const Vec2 size = cell * Vec2(columns, rows);

  const Palette palette = paletteOf(state);
  const std::string title = spokenCaption(state);
  Figure figure;
  if (format != FigureFormat::Tikz)
    figure.add(Rect{{0, 0, size.x, size.y}, format == FigureFormat::Svg ? kWhite : palette.stage});
  for (int i = 0; i < count; ++i) {
    state.track.k = moves[i];
    const Vec2 corner = cell * Vec2(i % columns, i / columns);
    figure.add(flatten(stageOf(state, Box{corner.x, corner.y, cell.x, cell.y}), palette));
  }
  // The text width of LaTeX's article class, and of a page with narrow margins.
  if (format == FigureFormat::Tikz) return writeTikz(figure, size, palette, columns <= 2 ? 345 : 460);
  return writeSvg(figure, size, palette, title);
}

std::string posterSvg(const State& state, const Viewport& viewport) {
  const Layout layout = layoutOf(state, viewport);
  const Palette palette = paletteOf(state);
  Figure figure = surfaces(layout, palette);
  figure.add(dividers(layout, palette));
  figure.add(flatten(stageOf(state, layout), palette));
  addTrack(figure, state, rulerIn(layout.timeline, shownRange(state)), palette);
  return writeSvg(figure, {layout.page.w, layout.page.h}, palette, spokenCaption(state));
}

}  // namespace hanoi
