#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "page/ui/controls.hpp"
#include "page/ui/parts.hpp"

namespace hanoi {

namespace {

void titleButton(Ui& ui, const Box& box, float size) {
  const Text title = bold(ui.say(label::kTitle));
  const Button home = buttonFor("first-screen", ui.state);
  const bool leads = ui.memory.begun;
  ui.draw(Label{{box.x, box.centre().y}, title, size, leads && hovered(ui, box) ? ui.palette.accent : ui.palette.ink});
  if (leads && expose(ui, {"title", Role::Button, plain(title + ": " + home.label), box})) ui.send(home.action);
}

// The choices under the board lead to every mode, so a narrow first screen has its title in their place.
void narrowFirstHeader(Ui& ui, Box row) {
  const float side = ui.layout.control;
  const Box menu = takeRight(row, side, 4);
  const Box disks = takeRight(row, 2 * side + 72, 4);
  cutLeft(row, 8);
  titleButton(ui, row, ui.width(bold(ui.say(label::kTitle)), 20) <= row.w ? 20 : 16);
  stepper(ui, disks, ui.say.diskCount(ui.state.work.task.disks()), "fewer-disks", "more-disks", "puzzle");
  button(ui, menu, "settings", Icon::Menu);
}

}  // namespace

// What does not fit is left out or shortened, least needed first. The menu has all of it.
void header(Ui& ui) {
  const Box& area = ui.layout.header;
  if (area.empty()) return;
  const State& state = ui.state;
  const Voice& say = ui.say;
  const float side = ui.layout.control;
  const bool game = isGame(state);
  Box row = area.inset(area.w < 600 ? 6 : 24, (area.h - side) / 2);
  if (isInLesson(state)) return lessonHeader(ui, row);
  if (state.screen.invites && area.w < 600 && area.w >= 370 && !ui.layout.panel.empty())
    return narrowFirstHeader(ui, row);
  const float gap = area.w < 600 ? 4 : kGap;
  const Task& task = state.work.task;
  const auto widthOf = [&](const char* command) { return buttonWidth(ui, buttonFor(command, state).label); };
  const auto tight = [&](const Text& text) { return std::max(side, ui.width(text, 14) + 12); };
  const Text title = bold(say(label::kTitle));
  const Text goal = towerPeg(task.goal) ? say.peg(goalPeg(task)) : say("goal");
  const Text ends = (towerPeg(task.start) ? say.peg(startPeg(task)) : say("start")) + " → " + goal;
  const auto summary = [&](int disks) { return say.diskCount(disks) + " · " + say.pegCount(task.pegs) + " · " + ends; };
  // The stepper is sized for the widest count of disks, so that the buttons beside it stay where they are pressed.
  constexpr int kWidestCount = 25;
  const float worded = std::max(side, ui.width(say.diskCount(kWidestCount), 14) + 2);
  const float whole = ui.width(summary(kWidestCount), kControlText) + 16;
  const float shareWidth = buttonWidth(ui, say("Share"));
  const float learnWidth = tight(say("Learn"));
  const float gameWidth = tight(say("Try"));

  Room room{row.w - 5 * side - learnWidth - 3 * gap};
  const bool gameButton = room.fits(gameWidth + gap);
  const bool named = gameButton && room.fits(worded - side);
  const bool shareLabel = named && room.fits(shareWidth - side);
  const bool modes = shareLabel && room.fits(widthOf("learn") + widthOf("watch") + buttonWidth(ui, say("Try")) +
                                             widthOf("code") + 36 - learnWidth - gameWidth);
  const bool menuLabel = modes && room.fits(widthOf("settings") - side);
  const bool present = menuLabel && room.fits(widthOf("present") + gap);
  const bool titled = present && room.fits(ui.width(title, 20) + 28);
  const bool full = titled && room.fits(whole - worded);
  if (titled) titleButton(ui, takeLeft(row, ui.width(title, 20), 28), 20);

  const float roomier = modes && !full && room.fits(24) ? 24 : 0;
  Text value;
  float valueWidth = side;
  if (full) {
    value = summary(task.disks());
    valueWidth = whole;
  } else if (named) {
    value = say.diskCount(task.disks());
    valueWidth = worded;
  } else {
    value = bold(say.number(task.disks()));
  }
  stepper(ui, takeLeft(row, 2 * side + roomier + valueWidth, gap), value, "fewer-disks", "more-disks", "puzzle");
  if (modes) {
    cutLeft(row, 12 + room.left / 2);
    button(ui, takeLeft(row, widthOf("learn"), 4), "learn");
    button(ui, takeLeft(row, widthOf("watch"), 4), buttonFor("watch", state, !isOwn(state)));
    button(ui, takeLeft(row, buttonWidth(ui, say("Try")), 4), {"try", say("Try"), Invoke{"try"}, game});
    button(ui, takeLeft(row, widthOf("code")), buttonFor("code", state, isCheck(state)));
  } else {
    const float extra = std::min(room.left / 2, 20.0F);
    button(ui, takeLeft(row, learnWidth + extra, gap), "learn");
    const Button toggle{"try", say("Try"), Invoke{game ? "watch" : "try"}, game};
    if (gameButton) button(ui, takeLeft(row, gameWidth + extra, gap), toggle);
  }

  // These are cut from the right, but recorded from the left, which is the order of the Tab key.
  const Box shareBox = takeRight(row, shareLabel ? shareWidth : side, gap);
  const Box menuBox = takeRight(row, menuLabel ? widthOf("settings") : side, gap);
  if (present) button(ui, takeRight(row, widthOf("present")), "present");
  button(ui, menuBox, "settings", menuLabel ? Icon::None : Icon::Menu);
  const Icon shareIcon = shareLabel ? Icon::None : Icon::Share;
  button(ui, shareBox, "share", state.screen.copiedFor > 0 ? Icon::Check : shareIcon);
}

}  // namespace hanoi
