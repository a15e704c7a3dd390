#include "app/labels.hpp"
#include "ui/controls.hpp"
#include "ui/parts.hpp"

namespace hanoi {

// What does not fit is left out, least needed first. The settings sheet has all of it.
void header(Ui& ui) {
  const Box& area = ui.layout.header;
  if (area.empty()) return;
  const State& state = ui.state;
  const float side = ui.layout.control;
  Box row = area.inset(area.w < 600 ? 12 : 24, (area.h - side) / 2);
  const auto labelOf = [&](Command command) { return ui.say(infoOf(command).label); };
  const auto widthOf = [&](Command command) { return buttonWidth(ui, labelOf(command)); };
  const auto captionWidth = [&](const Phrase& phrase) { return ui.width(ui.say(phrase), kControlText) + 10; };

  const float stepperWidth = 2 * side + 28;
  const float shareWidth = buttonWidth(ui, bold(labelOf(Command::Share)));
  const Text title = bold(ui.say(label::kTitle));
  float room = row.w - stepperWidth - shareWidth - side - 2 * kGap;
  const auto fits = [&](float width) {
    if (width > room) return false;
    room -= width;
    return true;
  };
  const bool copy = fits(side + kGap);
  const bool disksLabel = fits(captionWidth(label::kDisks));
  const bool modes = fits(widthOf(Command::Watch) + widthOf(Command::Try) + 28);
  const bool pegs = modes && fits(captionWidth(label::kPegs) + stepperWidth + 20);
  const bool settingsLabel = pegs && fits(widthOf(Command::Settings) - side + 12);
  const bool present = settingsLabel && fits(widthOf(Command::Present) + kGap);

  if (fits(ui.width(title, 20) + 32)) {
    const Box box = takeLeft(row, ui.width(title, 20), 32);
    ui.draw(Label{{box.x, box.centre().y}, title, 20, ui.palette.ink});
  }
  if (disksLabel) rowLabel(ui, row, ui.say(label::kDisks));
  stepper(ui, takeLeft(row, stepperWidth, 20), bold(ui.say.number(state.puzzle.disks)), Command::FewerDisks,
          Command::MoreDisks);
  if (pegs) {
    rowLabel(ui, row, ui.say(label::kPegs));
    stepper(ui, takeLeft(row, stepperWidth, 20), bold(ui.say.number(state.puzzle.pegs)), Command::FewerPegs,
            Command::MorePegs);
  }
  if (modes) {
    button(ui, takeLeft(row, widthOf(Command::Watch), 4), toggleFor(Command::Watch, state, state.mode == Mode::Watch));
    button(ui, takeLeft(row, widthOf(Command::Try)), toggleFor(Command::Try, state, state.mode == Mode::Try));
  }

  // Cut from the right, but recorded from the left, which is the order of the Tab key.
  const Box shareBox = takeRight(row, shareWidth);
  const Box copyBox = copy ? takeRight(row, side) : Box{};
  const Box settingsBox = takeRight(row, settingsLabel ? widthOf(Command::Settings) : side);
  if (present) button(ui, takeRight(row, widthOf(Command::Present)), Command::Present);
  button(ui, settingsBox, Command::Settings, settingsLabel ? Icon::None : Icon::Menu);
  if (copy) button(ui, copyBox, Command::CopyLink, state.copiedFor > 0 ? Icon::Check : Icon::Link);
  button(ui, shareBox, Command::Share, Icon::None, Look::Primary);
}

}  // namespace hanoi
