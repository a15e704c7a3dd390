// The strip under the board: the timeline and its buttons, or a game's buttons.
#include <algorithm>

#include "app/explain/panels.hpp"
#include "app/labels.hpp"
#include "ui/controls.hpp"
#include "ui/parts.hpp"

namespace hanoi {
namespace {

float marginOf(const Ui& ui) { return ui.layout.dock.w < 700 ? 12 : 24; }

Box buttonRow(const Ui& ui) {
  Box area = ui.layout.dock.inset(marginOf(ui), 0);
  const bool centred = ui.layout.dockStyle == Dock::OneRow;
  cutBottom(area, centred ? (area.h - ui.layout.control) / 2 : (ui.layout.dockStyle == Dock::Tight ? 6.0F : 10.0F));
  return cutBottom(area, ui.layout.control);
}

// Beside the timeline, an embed has room for the field only if it is wide.
float oneRowField(const Ui& ui) { return ui.layout.dock.w >= (ui.state.embed ? 560.0F : 420.0F) ? 76 : 0; }

void transport(Ui& ui, Box& row, bool withEnds) {
  const State& state = ui.state;
  const float side = ui.layout.control;
  const float gap = row.w < 380 ? 4 : kGap;
  const bool playing = isPlaying(state);
  const Command next = state.backwards ? Command::PlayBackwards : Command::Play;
  const Button play{"play", ui.say(infoOf(playing ? Command::Pause : next).label), Command::TogglePlay};
  if (withEnds) button(ui, takeLeft(row, side, gap), Command::First, Icon::First);
  button(ui, takeLeft(row, side, gap), Command::Previous, Icon::Previous);
  button(ui, takeLeft(row, side, gap), play,
         playing ? Icon::Pause : (state.backwards ? Icon::PlayBackwards : Icon::Play), Look::Primary);
  button(ui, takeLeft(row, side, gap), Command::Next, Icon::Next);
  if (withEnds) button(ui, takeLeft(row, side, gap), Command::Last, Icon::Last);
}

// The page's real text field lies over this picture of one, and shows itself while it has the keyboard.
void goToField(Ui& ui, const Box& box, bool fitsEveryMove) {
  const Text name = ui.say(infoOf(Command::FocusGoTo).label);
  ui.draw(Rect{box, ui.palette.line, 8, 1});
  Text shown = fitsEveryMove ? ui.say.number(ui.state.k) : muted(name);
  const float size = fitsEveryMove ? kControlText : 14;
  if (ui.width(shown, size) > box.w - 14) shown = muted("k");
  ui.draw(Label{{box.x + 10, box.centre().y}, shown, size, ui.palette.ink});
  expose(ui, {"goto", Role::TextField, plain(name), box, {}, true, ui.state.k});
}

// What does not fit is left out, least needed first. The settings sheet has all of it.
void watchButtons(Ui& ui, Box row) {
  const State& state = ui.state;
  const float side = ui.layout.control;
  transport(ui, row, true);
  const float number = ui.width(ui.say.number(length(state.puzzle)), kControlText) + 22;
  const float field = std::min(row.w, std::max(number, 100.0F));
  const float speedWidth = 2 * side + 118;
  float room = row.w - field;
  const auto fits = [&](float width) {
    if (width > room) return false;
    room -= width;
    return true;
  };
  const auto captionWidth = [&](const Phrase& phrase) { return ui.width(ui.say(phrase), kControlText) + 10; };
  const Phrase& goTo = infoOf(Command::FocusGoTo).label;
  const bool zoom = fits(2 * side + kGap + 12);
  const bool speed = fits(speedWidth + 20);
  const bool toggles = fits(2 * (side + kGap) + 8);
  const bool fit = zoom && fits(side + kGap);
  const bool goToLabel = fits(captionWidth(goTo) + 14);
  const bool labels = speed && fits(captionWidth(label::kSpeed) + captionWidth(label::kZoom) + 12);

  if (toggles) {
    cutLeft(row, 8);
    button(ui, takeLeft(row, side), toggleFor(Command::Reverse, state, state.backwards), Icon::Reverse);
    button(ui, takeLeft(row, side), toggleFor(Command::ToggleLoop, state, state.loop.has_value()), Icon::Loop);
  }
  if (goToLabel) {
    cutLeft(row, 14);
    rowLabel(ui, row, ui.say(goTo));
  }
  const Box fieldBox = takeLeft(row, field + std::min(room, 60.0F), speed ? 20 : 0);
  goToField(ui, fieldBox, number <= fieldBox.w + 0.5F);
  if (labels) rowLabel(ui, row, ui.say(label::kSpeed));
  if (speed) stepper(ui, takeLeft(row, speedWidth), label::speed(state), Command::Slower, Command::Faster);
  if (!zoom) return;
  row = cutRight(row, (fit ? 3.0F : 2.0F) * (side + kGap) - kGap + (labels ? captionWidth(label::kZoom) : 0));
  if (labels) rowLabel(ui, row, ui.say(label::kZoom));
  button(ui, takeLeft(row, side), Command::ZoomOut, Icon::Minus);
  button(ui, takeLeft(row, side), Command::ZoomIn, Icon::Plus);
  if (fit) button(ui, takeLeft(row, side), Command::ZoomFit, Icon::Fit);
}

void gameButtons(Ui& ui, Box row) {
  const State& state = ui.state;
  const float side = ui.layout.control;
  const auto widthOf = [&](Command command) { return buttonWidth(ui, ui.say(infoOf(command).label)); };
  const bool roomy = row.w >= 640;
  const float showMe = widthOf(Command::ShowMe) + 8;
  const bool showMeLabel = 3 * (side + kGap) + widthOf(Command::Hint) + kGap + showMe <= row.w;
  const auto add = [&](Command command, Icon icon, bool labelled, Look look = Look::Outlined) {
    const float width = labelled ? (command == Command::ShowMe ? showMe : widthOf(command)) : side;
    button(ui, takeLeft(row, width), command, labelled ? Icon::None : icon, look);
  };
  add(Command::Restart, Icon::First, roomy);
  add(Command::Undo, Icon::Undo, roomy);
  add(Command::Redo, Icon::Redo, roomy);
  add(Command::Hint, Icon::None, true);
  add(Command::ShowMe, Icon::Play, showMeLabel, Look::Primary);

  const float room = row.y - ui.layout.dock.y;
  if (room < 40) return;
  const std::vector<Text> lines = wrapped(ui, bold(gameSummary(state)), 16, ui.layout.dock.w - 2 * marginOf(ui));
  float y = ui.layout.dock.y + room / 2 - 10 * static_cast<float>(lines.size() - 1);
  for (const Text& line : lines) {
    ui.draw(Label{{ui.layout.dock.x + marginOf(ui), y}, line, 16, ui.palette.ink});
    y += 20;
  }
}

}  // namespace

Box timelineBox(const Ui& ui) {
  Box box = ui.layout.dock.inset(marginOf(ui) + 10, 0);
  if (ui.layout.dockStyle == Dock::OneRow) {
    cutLeft(box, 3 * (ui.layout.control + kGap));
    cutRight(box, oneRowField(ui) > 0 ? oneRowField(ui) + kGap : 0);
    cutBottom(box, 5);  // Room for the marker, which is taller than the track.
    return box;
  }
  box.h = buttonRow(ui).y - box.y - 4;
  return box;
}

void dock(Ui& ui) {
  Box row = buttonRow(ui);
  if (ui.state.mode == Mode::Try) return gameButtons(ui, row);
  timeline(ui);
  ui.painter.opacity = ui.state.controlsOpacity;
  if (ui.layout.dockStyle == Dock::OneRow) {
    transport(ui, row, false);
    if (oneRowField(ui) > 0) goToField(ui, cutRight(row, oneRowField(ui)), length(ui.state.puzzle) < 100'000);
  } else {
    watchButtons(ui, row);
  }
  ui.painter.opacity = 1;
}

}  // namespace hanoi
