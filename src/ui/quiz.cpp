// The row of buttons that runs practice and homework.
#include <algorithm>

#include "ui/controls.hpp"
#include "ui/parts.hpp"

namespace hanoi {

void quizButtons(Ui& ui, Box row, const Quiz& quiz) {
  const State& state = ui.state;
  const Voice& say = ui.say;
  const float side = ui.layout.control;
  const bool leaves = quiz.isPractice() || quiz.replays;
  Button forward = buttonFor("answer", state);
  if (quiz.needsName()) forward.label = say("Begin");
  if (quiz.marked) forward = {"next-step", say("Next task"), Invoke{"next-step"}};
  if (quiz.replays) forward = {"mark-homework", say("All marks"), Invoke{"mark-homework"}};
  if (!quiz.marked && !quiz.question && !quiz.needsName()) forward = {"hand-in", say("Hand in"), Invoke{"share"}};
  const Box last = leaves ? takeRight(row, side) : Box{};
  const Box main = takeRight(row, std::min(buttonWidth(ui, bold(forward.label)) + 12, row.w / 2));

  if (const auto& marked = quiz.marked) {
    if (!isGame(state)) playButton(ui, takeLeft(row, side), Look::Outlined);
    const Button why = buttonFor("explain-answer", state, marked->explained);
    button(ui, takeLeft(row, std::min(buttonWidth(ui, why.label), row.w)), why);
  } else if (!quiz.needsName()) {
    Button back = buttonFor("previous-step", state);
    Button skip = buttonFor("next-step", state);
    back.label = say("Previous task");
    skip.label = say("Next task");
    if (!quiz.isPractice()) button(ui, takeLeft(row, side, 2), back, Icon::Previous);
    const Text number = say.number(quiz.index + 1);
    const Text count = quiz.isPractice() ? number : (quiz.question ? number + "/" + say.number(quiz.tasks()) : Text());
    ui.draw(Label{takeLeft(row, 40, 2).centre(), count, 14, ui.palette.muted, Align::Centre});
    button(ui, takeLeft(row, side), skip, Icon::Next);
    if (quiz.isAt(Kind::Solve) && row.w >= side) button(ui, takeLeft(row, side), "undo", Icon::Undo);
    if (quiz.isAt(Kind::Program) && row.w >= side) playButton(ui, takeLeft(row, side), Look::Outlined);
  }
  button(ui, main, forward, Icon::None, Look::Primary);
  if (leaves) button(ui, last, {"leave-lesson", say("Close"), Invoke{"leave-lesson"}}, Icon::Close);
}

}  // namespace hanoi
