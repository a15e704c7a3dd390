// Draws a scene on the stage, and the bar over it.
#include "drawing/documents/caption.hpp"
#include "drawing/documents/labels.hpp"
#include "drawing/scenes/drawn_scene.hpp"
#include "model/state/animation.hpp"
#include "model/state/playback.hpp"
#include "model/state/scenes.hpp"
#include "model/state/zoom.hpp"
#include "page/ui/controls.hpp"
#include "page/ui/parts.hpp"

namespace hanoi {

namespace {

Text whyNot(Scene scene, const Voice& say) {
  switch (rowOf(scene).need) {
    case Need::AnySolution: return say("This scene needs a solution.");
    case Need::ThreePegs: return say("This scene needs three pegs.");
    case Need::Recursion: return say("This solution has no recursion.");
    case Need::FrameStewart: return say("This scene needs a tower and four pegs or more.");
    case Need::Lesson: return say("This scene needs a lesson’s step.");
    default: return say("This scene needs the classic solution.");
  }
}

// Gives the value that a drag, a tap or an arrow key asks of a slider.
Count wantedOf(Ui& ui, const Target& target, const Slider& slider) {
  const Gesture pointer = gesture(ui, target.id.c_str(), target.box);
  if (pointer.hovered) ui.mirror.cursor = "ew-resize";
  const Vec2 travel = glm::abs(pointer.at - pointer.start);
  const bool scrollsHost = isEmbedded(ui.state) && ui.memory.touch && travel.y > travel.x;
  if (pointer.tapped || (pointer.dragging && !scrollsHost))
    return moveAtFraction(slider.values, std::clamp((pointer.at.x - slider.left) / slider.width, 0.0F, 1.0F));
  const int direction = ui.memory.focus == target.id ? ui.takeDirection("←", "→") : 0;
  const bool isAtEnd = slider.value == (direction < 0 ? slider.values.first : slider.values.last);
  return isAtEnd ? slider.value : slider.value + direction;
}

void targetView(Ui& ui, const Target& target) {
  const auto& [id, name, box, action, slider] = target;
  if (!slider) {
    if (hovered(ui, box)) ui.draw(Rect{box, faded(ui.palette.ink, 0.06F), 8});
    if (expose(ui, {id, Role::Button, plain(name), box})) touchPicture(ui, action);
    return;
  }
  if (const Count wanted = wantedOf(ui, target, *slider); wanted != slider->value)
    touchPicture(ui, slider->actionFor(wanted));
  expose(ui, {.id = id,
              .role = Role::Slider,
              .name = plain(name),
              .box = box,
              .value = slider->value,
              .most = slider->values.last,
              .valueText = decimal(slider->value)});
}

bool isAwayFromMoveOfStep(const State& state) {
  const InLesson* place = lessonOf(state);
  if (place == nullptr || place->question || isArriving(state) || isPlaying(state)) return false;
  const Track& given = place->given.track;
  return given.k > 0 && state.work.track.k != given.k && state.work.track.path == given.path;
}

// A step's words stay as they are when the reader takes its picture to another move.
void recallMoveOfStep(Ui& ui, const Box& tower) {
  const Text move = ui.say.shortNumber(lessonOf(ui.state)->given.track.k);
  ui.draw(tagFigure({tower.centre().x, tower.y + 10}, ui.say("This step is about move {0}", {move}), 14, ui.palette));
}

}  // namespace

void codeButtons(Ui& ui, Box& row, bool withProgram) {
  const Display& display = ui.state.work.display;
  const float widest = row.w < 420 ? row.w * 0.36F : 132;
  const Box copy = takeRight(row, std::min(buttonWidth(ui, ui.say("Copy")), widest));
  const Box dialect = takeRight(row, 72);
  if (withProgram) {
    const auto next = static_cast<Algorithm>((static_cast<int>(display.algorithm) + 1) % label::kAlgorithms.size());
    button(ui, takeRight(row, std::min(row.w, 140.0F)),
           {"program", ui.say(label::kAlgorithms[static_cast<int>(display.algorithm)]) + " ›", next});
  }
  const bool python = dialectOf(ui.state) == Dialect::Python;
  button(ui, dialect, {"code-language", python ? "Python ›" : "C++ ›", python ? Dialect::Cpp : Dialect::Python});
  button(ui, copy, "copy-code", ui.state.screen.copiedFor > 0 ? Icon::Check : Icon::None);
}

void sceneBar(Ui& ui) {
  const Layout& layout = ui.layout;
  const State& state = ui.state;
  if (layout.bar.empty()) return;
  const float side = layout.control;
  const bool holds = canShow(state.work.display.scene, state);
  const bool code = holds && state.work.display.scene == Scene::Code;
  const bool twoRows = layout.bar.h > 2 * side;
  Box rest = layout.bar.inset(layout.bar.w < 600 ? 8 : 20, 0);
  cutTop(rest, rest.h - (twoRows ? 2.0F : 1.0F) * (side + 2));
  Box row = cutTop(rest, side);
  Box second = cutBottom(rest, side + 2).inset(0, 1);

  ui.opacity = state.screen.controlsOpacity;
  const bool worded = layout.bar.w >= 900 || twoRows;
  const Box corner = state.settings.presenting || isEmbedded(state) ? takeRight(row, side) : Box{};
  const Text back = "‹ " + ui.say("Board");
  button(ui, takeLeft(row, worded ? buttonWidth(ui, back) : side, 14),
         worded ? Button{"board", back, Invoke{"board"}} : buttonFor("board", state),
         worded ? Icon::None : Icon::Previous);
  if (holds && row.w > (code && !twoRows ? 480.0F : 150.0F)) {
    const Text count = ui.say.fill("{0}/{1}", {ui.say.number(shownReveals(state)), ui.say.number(revealCount(state))});
    stepper(ui, takeRight(row, 2 * side + 44), count, "fewer-stages", "more-stages");
  }
  if (code) codeButtons(ui, twoRows ? second : row, true);
  if (!corner.empty()) cornerButton(ui, corner);
  ui.opacity = 1;

  const Box words = twoRows && !code ? second : row;
  const auto [title, total, detail] = captionOfScene(state);
  const auto longest = longestCaptions(state).back();
  const float size = layout.bar.w >= 900 ? 20 : 16;
  Text caption = bold(title);
  if (!holds) {
    caption = whyNot(state.work.display.scene, ui.say);
  } else if (state.work.display.help &&
             ui.width(bold(longest.title) + " " + longest.total + " · " + longest.detail, size) <= words.w) {
    caption += " " + muted(detail.empty() ? total : total + " · ") + detail;
  }
  if (words.w > 80) ui.draw(fitted(ui, {{words.x, words.centre().y}, caption, size, ui.palette.ink}, words.w));
}

Board sceneView(Ui& ui) {
  DrawnScene drawn = drawScene(ui.state, SceneRoom{ui.layout.scene, ui.layout.stage, dragOf(ui)});
  const Board board = drawn.stage.board;
  Board shown = drawStage(ui, std::move(drawn.stage));
  if (!drawn.map.empty()) mapView(ui, drawn.map);
  // A target that is too small for a finger is left out. The timeline and the panels lead to the same places.
  if (isForFingers(ui.layout))
    std::erase_if(drawn.targets, [](const Target& target) { return std::min(target.box.w, target.box.h) < 43.9F; });
  if (isAwayFromMoveOfStep(ui.state) && !drawn.towerBox.empty()) {
    recallMoveOfStep(ui, drawn.towerBox);
  } else if (!drawn.targets.empty()) {
    invite(ui, drawn.invitation);
  }
  for (const Target& target : drawn.targets) targetView(ui, target);
  if (!isInLesson(ui.state)) return shown;
  const Gesture pointer = stageGesture(ui);
  if (isGame(ui.state)) {
    handleBoard(ui, pointer, board);
  } else if (isTypedAnswer(ui.state)) {
    handleFlatTower(ui, pointer, drawn.tower, drawn.towerBox);
  } else {
    turnBySwipe(ui, pointer);
  }
  return shown;
}

}  // namespace hanoi
