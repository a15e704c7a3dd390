#include <algorithm>

#include "explain/labels.hpp"
#include "ui/controls.hpp"
#include "ui/parts.hpp"

namespace hanoi {

// What does not fit is left out or shortened, least needed first. The settings sheet has all of it.
void header(Ui& ui) {
  const Box& area = ui.layout.header;
  if (area.empty()) return;
  const State& state = ui.state;
  const Voice& say = ui.say;
  const float side = ui.layout.control;
  const bool game = isGame(state);
  Box row = area.inset(area.w < 600 ? 12 : 24, (area.h - side) / 2);
  const auto widthOf = [&](const char* command) { return buttonWidth(ui, buttonFor(command, state).label); };

  const float stepperWidth = 2 * side + 28;
  const float wordedStepper = 2 * side + 58;
  const float gameWidth = std::min(buttonWidth(ui, say("Game")), 68.0F);
  const float shareWidth = buttonWidth(ui, bold(say("Share")));
  const Text title = bold(say(label::kTitle));
  Room room{row.w - wordedStepper - gameWidth - 2 * side - 3 * kGap};
  const bool shareLabel = room.fits(shareWidth - side);
  const bool copy = shareLabel && room.fits(side + kGap);
  const bool disksLabel = copy && room.fits(rowLabelWidth(ui, say("Disks")) + stepperWidth - wordedStepper + 14);
  const bool modes = disksLabel && room.fits(widthOf("watch") + widthOf("try") + 12 - gameWidth);
  const bool pegs = modes && room.fits(rowLabelWidth(ui, say("Pegs")) + stepperWidth + 20);
  const bool settingsLabel = pegs && room.fits(widthOf("settings") - side + 12);
  const bool present = settingsLabel && room.fits(widthOf("present") + kGap);

  if (room.fits(ui.width(title, 20) + 32)) {
    const Box box = takeLeft(row, ui.width(title, 20), 32);
    ui.draw(Label{{box.x, box.centre().y}, title, 20, ui.palette.ink});
  }
  const int disks = state.task.disks();
  if (disksLabel) rowLabel(ui, row, say("Disks"));
  stepper(ui, disksLabel ? takeLeft(row, stepperWidth, 20) : takeLeft(row, wordedStepper),
          disksLabel ? bold(say.number(disks)) : label::disks(disks, say), "fewer-disks", "more-disks");
  if (pegs) {
    rowLabel(ui, row, say("Pegs"));
    stepper(ui, takeLeft(row, stepperWidth, 20), bold(say.number(state.task.pegs)), "fewer-pegs", "more-pegs");
  }
  if (modes) {
    button(ui, takeLeft(row, widthOf("watch"), 4), buttonFor("watch", state, !game));
    button(ui, takeLeft(row, widthOf("try")), buttonFor("try", state, game));
  } else {
    button(ui, takeLeft(row, gameWidth), {"try", say("Game"), Invoke{game ? "watch" : "try"}, game});
  }

  // Cut from the right, but recorded from the left, which is the order of the Tab key.
  const Box shareBox = takeRight(row, shareLabel ? shareWidth : side);
  const Box copyBox = copy ? takeRight(row, side) : Box{};
  const Box settingsBox = takeRight(row, settingsLabel ? widthOf("settings") : side);
  if (present) button(ui, takeRight(row, widthOf("present")), "present");
  button(ui, settingsBox, "settings", settingsLabel ? Icon::None : Icon::Menu);
  if (copy) button(ui, copyBox, "copy-link", state.screen.copiedFor > 0 ? Icon::Check : Icon::Link);
  button(ui, shareBox, "share", shareLabel ? Icon::None : Icon::Share, Look::Primary);
}

}  // namespace hanoi
