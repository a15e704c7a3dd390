#include "drawing/picture/stage.hpp"

#include "drawing/documents/labels.hpp"
#include "drawing/picture/case_figure.hpp"
#include "drawing/scenes/dissolve.hpp"
#include "model/link/link.hpp"
#include "model/state/pose.hpp"
#include "model/state/scenes.hpp"
#include "page/ui/controls.hpp"
#include "page/ui/parts.hpp"

namespace hanoi {
namespace {

void cornerButtons(Ui& ui) {
  const Layout& layout = ui.layout;
  const State& state = ui.state;
  const float margin = layout.viewButtons ? 16 : 8;
  Box row = layout.stage.inset(margin, margin);
  row.h = layout.control;
  ui.opacity = state.screen.controlsOpacity;
  const Box corner = hasCornerButton(state, layout) ? takeRight(row, layout.control) : Box{};
  // A lesson has this button among its own.
  const bool explains = layout.panelButton && !isInLesson(state);
  const Box explain = explains ? takeRight(row, layout.control) : Box{};
  if (layout.viewButtons && ui.memory.begun && !state.screen.invites && !showsCase(state)) {
    const Text view = ui.say("View: {0}", {ui.say(nameOf(label::kViews, state.work.display.view))});
    const bool turned = state.screen.targetPose != restingPose(state.work.display.view, state.work.task.pegs);
    button(ui, takeRight(row, kViewButtonWidth),
           turned ? Button{"next-view", ui.say("Turn back"), state.work.display.view}
                  : Button{"next-view", view, Invoke{"next-view"}});
  }
  if (explains) button(ui, explain, {"explain", ui.say("Explanation"), Sheet::Explanation}, Icon::Info);
  if (!corner.empty()) cornerButton(ui, corner);
  ui.opacity = 1;
}

// It takes the right-hand corner, since no way leads back to a solution that is not found yet.
void searchProgress(Ui& ui, Box& row) {
  const Searching& searching = ui.state.work.searching;
  const Button offer = buttonFor(searching.cancelled ? "search" : "cancel-search", ui.state);
  if (!offer.enabled) return;
  const Box box = takeRight(row, buttonWidth(ui, offer.label));
  button(ui, box, offer);
  if (!searching.progress) return;
  const Box bar = takeRight(row, std::min(row.w / 3, 140.0F)).inset(4, row.h / 2 - 4);
  progressBar(ui, bar, "search-progress", ui.say("Searching…"), *searching.progress);
}

// The ways back stand in the bottom corners, which the round plate leaves free.
void waysBack(Ui& ui) {
  Box area = ui.layout.stage.inset(ui.layout.viewButtons ? 16 : 8, 8);
  Box row = cutBottom(area, ui.layout.control);
  searchProgress(ui, row);
  if (isGuided(ui.state) || isFigure(ui.state)) return;
  const char* toSolution = ui.state.screen.isTakenOver ? "hand-back" : "back";
  ui.opacity = ui.state.screen.controlsOpacity;
  for (const bool toGame : {true, false}) {
    Button way = buttonFor(toGame ? "back-to-game" : toSolution, ui.state);
    if (!way.enabled) continue;
    if (!ui.layout.viewButtons) way.label = toGame ? ui.say("← Game") : ui.say("← Solution");
    const float width = buttonWidth(ui, way.label);
    button(ui, toGame ? takeLeft(row, width) : takeRight(row, width), way);
  }
  ui.opacity = 1;
}

// Notices lie over the panel or, with none, over the caption, so that they hide no tower.
void placeNoticesOffBoard(Ui& ui, const Board& board) {
  const Box& area = ui.layout.stage;
  const Box& panel = ui.layout.panel;
  Box& notices = ui.mirror.notices;
  ui.mirror.noticesAtTop = panel.empty();
  if (!panel.empty()) {
    // While Code asks about a text, or has the editor, its panel matters more than the board does.
    notices = withholdsVerdict(ui.state) || isProgram(ui.state) ? area.inset(10, 8) : panel.inset(10, 8);
    return;
  }
  notices = {area.x + 8, area.y + 6, area.w - 16, area.h - 12};
  for (const Solid& solid : board.disks) {
    const float top = board.camera.project(solid.base).y - board.camera.radii(solid.radius).y -
                      board.size.thickness * board.camera.scale;
    notices.h = std::max(48.0F, std::min(notices.h, top - notices.y));
  }
}

void caseView(Ui& ui) {
  const Box& area = ui.layout.stage;
  ui.draw(Rect{area, ui.palette.stage});
  ui.draw(caseFigure(ui.state, area, ui.palette));
  ui.mirror.notices = area.inset(10, 8);
  cornerButtons(ui);
}

Board boardView(Ui& ui) {
  const Gesture pointer = stageGesture(ui);
  // An editor changes the whole page, but the tower stays where the step before had it.
  const bool keepsPlace = isInLesson(ui.state) && isCheck(ui.state);
  Stage scene = stageOf(ui.state, ui.layout, dragOf(ui), keepsPlace ? ui.memory.restOfLeaving : std::nullopt);
  const Board board = scene.board;
  Board drawn = drawStage(ui, std::move(scene));
  cornerButtons(ui);
  waysBack(ui);
  placeNoticesOffBoard(ui, board);
  handleBoard(ui, pointer, board);
  return drawn;
}

Stage dissolvedInto(Ui& ui, Stage stage) {
  Memory& memory = ui.memory;
  const float entered = ui.state.screen.entered;
  if (entered < std::exchange(memory.entered, entered)) {
    memory.leaving = std::move(memory.shown);
    memory.restOfLeaving = memory.restOfShown;
  }
  memory.restOfShown = stage.footing;
  if (entered < 1) stage = dissolve(memory.leaving, std::move(stage), entered, ui.layout.stage, ui.palette);
  memory.shown = stage;
  return stage;
}

}  // namespace

Board drawStage(Ui& ui, Stage stage) {
  if (isInLesson(ui.state)) stage = dissolvedInto(ui, std::move(stage));
  Board board = stage.board;
  if (ui.list != nullptr && stage.hasBoard()) {
    // The renderer draws the plate and the solids at these two marks.
    const ImDrawCallback mark = [](const ImDrawList*, const ImDrawCmd*) {};
    ui.list->AddCallback(mark, nullptr);
    ui.draw(stage.ground);
    ui.list->AddCallback(mark, nullptr);
    ui.draw(stage.overlay);
  } else if (ui.draws()) {
    if (!stage.hasBoard() && !isFigure(ui.state)) ui.draw(Rect{ui.layout.stage, ui.palette.stage});
    ui.draw(flatten(std::move(stage), ui.palette));
  }
  return board;
}

void cornerButton(Ui& ui, const Box& box) {
  if (ui.state.settings.presenting) {
    button(ui, box, "stop-presenting", Icon::Close);
  } else {
    button(ui, box, "full-page", Icon::Out);
  }
}

Board stage(Ui& ui) {
  const Layout& layout = ui.layout;
  for (const Box& strip : {unionOf(layout.sentence, layout.bar), layout.notes}) {
    if (!strip.empty()) ui.draw(Rect{strip, ui.palette.stage});
  }
  ui.mirror.sentence = layout.sentence.inset(layout.sentence.w < 600 ? 14 : 26, 2);
  ui.mirror.sentenceSize = std::min({layout.sentence.h * 0.39F, layout.sentence.w / 19, 30.0F});
  if (shownScene(ui.state) == Scene::Words) ui.mirror.sentenceSize = std::clamp(layout.sentence.w / 19, 24.0F, 42.0F);
  turnBySentence(ui);
  sceneBar(ui);
  notesPane(ui, layout.notes.inset(layout.notes.w < 600 ? 14 : 26, 0));

  Board board;
  ui.clipTo(layout.stage);
  if (showsCase(ui.state)) {
    caseView(ui);
  } else if (shownScene(ui.state) == Scene::Board) {
    board = boardView(ui);
  } else {
    ui.mirror.notices = layout.stage.inset(8, 6);
    board = sceneView(ui);
    if (takesPegTouches(ui.state) && !layout.panel.empty()) placeNoticesOffBoard(ui, board);
  }
  ui.clipTo(layout.page);
  return board;
}

}  // namespace hanoi
