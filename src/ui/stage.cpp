#include "scene/stage.hpp"

#include "app/labels.hpp"
#include "app/link/link.hpp"
#include "ui/controls.hpp"
#include "ui/parts.hpp"

namespace hanoi {
namespace {

enum Grab : std::uint8_t { kBoard, kDisk };

// A tap picks a disk up or puts it down; a drag does both.
void playByHand(Ui& ui, const Gesture& pointer, const Board& board) {
  const auto held = ui.state.hand.held;
  const auto under = pegAt(board, pointer.at);
  if (pointer.tapped && under) ui.send(TouchPeg{*under});
  const auto source = pointer.began ? pegAt(board, pointer.start) : std::nullopt;
  if (source && topDisk(ui.state.hand.board, *source)) {
    ui.memory.grabbed = kDisk;
    if (held && held != source) ui.send(TouchPeg{*held});
    if (held != source) ui.send(TouchPeg{*source});
  }
  const auto carried = source ? source : held;
  if (ui.memory.grabbed == kDisk && carried && (pointer.dropped || pointer.cancelled)) {
    ui.send(DropOn{pointer.dropped ? under.value_or(*carried) : *carried});
  }
  if (pointer.hovered && under) ui.mirror.cursor = "pointer";
  for (Peg peg = 0; peg < ui.state.puzzle.pegs; ++peg) {
    const std::string name = plain(ui.say(label::kPeg, {ui.say.peg(peg)}));
    if (expose(ui, {"peg-" + pegLetter(peg), Role::Peg, name, boundsOfPeg(board, peg), held == peg}))
      ui.send(TouchPeg{peg});
  }
}

void cornerButtons(Ui& ui) {
  const Layout& layout = ui.layout;
  const State& state = ui.state;
  const float margin = layout.viewButtons ? 16 : 8;
  Box row = layout.stage.inset(margin, margin);
  row.h = layout.control;
  ui.painter.opacity = state.controlsOpacity;
  const Box corner = state.presenting || state.embed ? takeRight(row, layout.control) : Box{};
  const Box explain = layout.panelButton ? takeRight(row, layout.control) : Box{};
  if (layout.viewButtons) {
    float total = 0;
    for (const Phrase& view : label::kViews) total += buttonWidth(ui, ui.say(view)) + 4;
    row = cutRight(row, total - 4);
    for (std::size_t i = 0; i < label::kViews.size(); ++i) {
      const auto view = static_cast<View>(i);
      const Text text = ui.say(label::kViews[i]);
      button(ui, takeLeft(row, buttonWidth(ui, text), 4),
             {std::string("view-") + kViewNames[i], text, view, state.view == view});
    }
  }
  if (layout.panelButton) button(ui, explain, {"explain", ui.say(label::kExplanation), Sheet::Explanation}, Icon::Info);
  if (state.presenting) {
    button(ui, corner, Command::StopPresenting, Icon::Close);
  } else if (state.embed) {
    button(ui, corner, Command::FullPage, Icon::Out);
  }
  ui.painter.opacity = 1;
}

}  // namespace

Board stage(Ui& ui, const BoardCallbacks& callbacks) {
  const Box& area = ui.layout.stage;
  ui.clipTo(area);
  const Gesture pointer = gesture(ui, "board", area);
  if (pointer.pressed) ui.memory.grabbed = kBoard;
  const bool carrying = pointer.held && ui.memory.grabbed == kDisk;
  Stage scene = stageOf(ui.state, ui.layout, carrying ? std::optional(pointer.at) : std::nullopt);
  Board board = scene.board;

  if (ui.painter.list != nullptr) {
    ui.painter.list->AddCallback(callbacks.plate, nullptr);
    ui.draw(scene.ground);
    ui.painter.list->AddCallback(callbacks.solids, nullptr);
    ui.draw(scene.overlay);
  } else if (ui.painter.draws()) {
    ui.draw(flatten(std::move(scene), ui.palette));
  }

  cornerButtons(ui);
  if (ui.state.view == View::Space && (pointer.hovered || pointer.held))
    ui.mirror.cursor = pointer.held ? "grabbing" : "grab";
  if (ui.state.mode == Mode::Try) playByHand(ui, pointer, board);
  if (pointer.delta != Vec2() && ui.memory.grabbed == kBoard)
    ui.send(Orbit{pointer.delta.x * 0.008F, pointer.delta.y * 0.006F});
  ui.clipTo(ui.layout.page);
  return board;
}

}  // namespace hanoi
