#include "drawing/export/handout.hpp"

#include <algorithm>

#include "drawing/documents/caption.hpp"
#include "drawing/export/svg.hpp"
#include "drawing/export/tikz.hpp"
#include "drawing/picture/flat_towers.hpp"
#include "drawing/picture/map.hpp"
#include "drawing/picture/stage.hpp"
#include "drawing/picture/timeline.hpp"
#include "drawing/scenes/drawn_scene.hpp"
#include "model/link/link.hpp"
#include "model/state/scenes.hpp"
#include "model/state/zoom.hpp"

namespace hanoi {
namespace {

// Gives the moves whose positions a strip shows.
std::vector<Count> movesOfStrip(const State& state, Count wanted) {
  const Count k = state.work.track.k;
  const Count total = state.work.track.path.length();
  const int block = state.work.focus.block;
  // A game or a list is mostly at its last move, so its strip reaches back for what it lacks ahead.
  std::vector<Count> moves{isOwn(state) ? std::min(k, total - std::min(total, wanted - 1)) : k};
  while (moves.size() < wanted && moves.back() < total)
    moves.push_back(moveAtStep(block, stepAt(block, moves.back()) + 1));
  return moves;
}

int columnsOfStrip(const State& state, int count) {
  if (shownScene(state) != Scene::Board) return count > 2 ? 2 : 1;
  if (count <= 4) return count;
  return count <= 6 || count == 9 ? 3 : 4;
}

Vec2 cellOfStrip(const State& state, int count) {
  if (shownScene(state) != Scene::Board) return kSceneFigure;
  if (count == 1) return {720, 480};
  return {300, state.work.display.view == View::Row ? 220 : 280};
}

Figure sceneFigure(const State& state, const Box& area) {
  DrawnScene drawn = drawScene(state, SceneRoom{area});
  Figure figure = flatten(std::move(drawn.stage), paletteOf(state));
  if (!drawn.map.empty()) figure.add(mapFigure(state, mapCamera(state, {}, drawn.map), paletteOf(state)));
  return figure;
}

}  // namespace

State atRest(State state) {
  state.work.track.k = destinationOf(state);
  state.work.playback.playing = false;
  state.motion = {};
  state.screen.invites = false;
  state.settings.theme = themeOf(state);
  // A file has no page around it to give it a caption.
  if (isFigure(state)) state.settings.embed = Embed::Frame;
  state.work.pending = {};
  state.screen.pose = state.screen.targetPose;
  state.screen.revealed = static_cast<float>(shownReveals(state));
  return state;
}

Figure stageFigure(const State& state, Box area) {
  const Palette palette = paletteOf(state);
  if (shownScene(state) == Scene::Board) return flatten(stageOf(state, area), palette);
  area = area.inset(area.w / 60, area.h / 50);
  const float size = area.w / 44;
  const auto [title, total, detail] = captionOfScene(state);
  Figure figure;
  const Text caption =
      bold(title) + (state.work.display.help ? " " + muted(detail.empty() ? total : total + " · ") + detail : Text());
  const Box head = cutTop(area, size * 2.2F);
  figure.add(
      Label{{head.x, head.y + size * 0.8F}, caption, std::min(size, head.w / textWidth(caption, 1)), palette.ink});
  figure.add(sceneFigure(state, area));
  return figure;
}

std::string stepFigure(const State& step) {
  const State state = atRest(step);
  const Palette palette = paletteOf(state);
  const bool isBoard = shownScene(state) == Scene::Board;
  const Box area = isBoard ? Box{0, 0, 800, 340} : Box{0, 0, kWideScene.x + 20, kWideScene.y + 20};
  Figure figure;
  figure.add(Rect{area, palette.stage, 10});
  figure.add(isBoard ? flatten(stageOf(state, area.inset(0, 8)), palette) : sceneFigure(state, area.inset(10, 10)));
  return writeSvg(figure, {area.w, area.h}, palette, spokenCaption(state));
}

std::string positionFigure(const Task& task, const Position& position) {
  const State state{.settings = {.theme = Theme::Light}, .work = {.task = task}};
  const Palette palette = paletteOf(state);
  const FlatTowers towers{.position = position, .still = true};
  const Box area{0, 0, 280, std::min(heightForNumbers(towers), 200.0F)};
  return writeSvg(flatTowersFigure(towers, area, state, palette), {area.w, area.h}, palette,
                  pegLetters(towers.position));
}

std::string handout(const State& shown, FigureFormat format, int positions) {
  State state = atRest(shown);
  if (format != FigureFormat::ScreenSvg) state.settings.theme = Theme::Light;
  const std::vector<Count> moves = movesOfStrip(state, std::clamp(positions, 1, kLongestStrip));
  const auto count = static_cast<int>(moves.size());
  const int columns = columnsOfStrip(state, count);
  const int rows = (count + columns - 1) / columns;
  const Vec2 cell = cellOfStrip(state, count);
  const Vec2 size = cell * Vec2(columns, rows);

  const Palette palette = paletteOf(state);
  const std::string title = spokenCaption(state);
  Figure figure;
  if (format != FigureFormat::Tikz)
    figure.add(Rect{{0, 0, size.x, size.y}, format == FigureFormat::Svg ? kWhite : palette.stage});
  for (int i = 0; i < count; ++i) {
    state.work.track.k = moves[i];
    const Vec2 corner = cell * Vec2(i % columns, i / columns);
    figure.add(stageFigure(state, {corner.x, corner.y, cell.x, cell.y}));
  }
  // In points, 345 is the text width of LaTeX's article class, and 460 is that of a page with narrow margins.
  if (format == FigureFormat::Tikz) return writeTikz(figure, size, palette, columns <= 2 ? 345 : 460);
  return writeSvg(figure, size, palette, title);
}

std::string posterSvg(const State& state, const Viewport& viewport, bool known) {
  const Layout layout = layoutOf(state, viewport);
  const Palette palette = paletteOf(state);
  Figure figure = surfaces(layout, palette);
  figure.add(dividers(layout, palette));
  // The scenes come with the core. Until then a figure shows their position, so that the notes have no hole in them.
  const bool board = known && (shownScene(state) == Scene::Board || isFigure(state));
  if (board) figure.add(flatten(stageOf(state, layout), palette));
  if (known) addTrack(figure, trackMarksOf(state), rulerIn(layout.timeline, shownRange(state)), palette);
  return writeSvg(figure, {layout.page.w, layout.page.h}, palette, board ? spokenCaption(state) : "");
}

}  // namespace hanoi
