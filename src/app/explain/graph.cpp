#include "app/explain/panels.hpp"

namespace hanoi {

Document graphPanel(const State& state) {
  const Voice say = voiceOf(state);
  const Count left = length(puzzleFrom(state.puzzle, boardPosition(state)));
  Document document;
  document.lead(
      left == 0 ? say({"This position is the goal corner.", "Эта позиция — целевой угол карты."})
                : say({"This position is {0|move|moves} from the goal.", "От этой позиции до цели {0|ход|хода|ходов}."},
                      {say.number(left)}));
  document.add(Map{});
  document.body(
      say({"Each of the 3^[{0}] positions is a point, and each move a line. The corners are the three towers. "
           "The blue line is the solution. Choose any point.",
           "Каждая из 3^[{0}] позиций — точка, каждый ход — отрезок. Углы — три целые башни. "
           "Синяя линия — решение. Выберите любую точку."},
          {say.number(state.puzzle.disks)}));
  if (state.mode == Mode::Try)
    document.body(say({"The line with dots on it is your own path.", "Линия с точками — ваш путь."}));
  return document;
}

}  // namespace hanoi
