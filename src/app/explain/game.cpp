// Help for a player. With more than three pegs, distances are known only along the solution.
#include "app/explain/panels.hpp"

namespace hanoi {
namespace {

std::optional<Count> movesLeft(const Puzzle& puzzle, const Position& position) {
  if (puzzle.pegs == kMinPegs) return length(puzzleFrom(puzzle, position));
  const auto k = indexOf(puzzle, position);
  return k ? std::optional(length(puzzle) - *k) : std::nullopt;
}

Text result(const State& state) {
  const Voice say = voiceOf(state);
  const Count used = state.hand.made;
  if (used == 0) return say({"The tower is on the goal peg already.", "Башня уже стоит на целевом стержне."});
  Text solved = say({"Solved in {0|move|moves}.", "Решено за {0|ход|хода|ходов}."}, {say.number(used)});
  const auto fewest = movesLeft(state.puzzle, state.hand.origin);
  if (!fewest) return solved;
  if (state.puzzle.pegs > 4) {
    return solved + say({" The best known from where you began is {0}.",
                         " Лучший известный результат с вашей начальной позиции — {0}."},
                        {say.number(*fewest)});
  }
  if (used == *fewest) return solved + say({" Nothing is shorter.", " Короче не бывает."});
  return solved + say({" The fewest from where you began is {0}.", " Минимум с вашей начальной позиции — {0}."},
                      {say.number(*fewest)});
}

Text verdictOnLastMove(const State& state) {
  const auto move = latestMove(state);
  if (!move || state.puzzle.pegs != kMinPegs) return {};
  const Voice say = voiceOf(state);
  Position before = state.hand.board;
  before.place(move->disk, move->from);
  const auto was = movesLeft(state.puzzle, before);
  const auto now = movesLeft(state.puzzle, state.hand.board);
  if (now < was) return say({"Your last move helped.", "Последний ход приблизил вас к цели."});
  if (now == was)
    return say({"Your last move left you as far from the goal as before.",
                "После последнего хода до цели столько же, сколько было."});
  return say({"Your last move led away from the goal.", "Последний ход отдалил вас от цели."});
}

}  // namespace

Text gameSummary(const State& state) {
  const Voice say = voiceOf(state);
  if (isSolved(state)) return result(state);
  if (const auto hint = state.hand.hinted ? hintFor(state) : std::nullopt) {
    return say({"Hint: {0:disk} from {1} to {2}.", "Подсказка: {0:диск} с {1} на {2}."},
               {say.disk(hint->disk), say.peg(hint->from), say.peg(hint->to)});
  }
  const auto left = movesLeft(state.puzzle, state.hand.board);
  if (!left) return say({"You are on a path of your own.", "Вы идёте своим путём."});
  if (state.puzzle.pegs > 4) {
    return say(
        {"The best known way from here takes {0|move|moves}.", "Лучший известный путь отсюда — {0|ход|хода|ходов}."},
        {say.number(*left)});
  }
  return say({"The goal is {0|move|moves} away.", "До цели {0|ход|хода|ходов}."}, {say.number(*left)});
}

Document gamePanel(const State& state) {
  const Voice say = voiceOf(state);
  Document document;
  document.lead(gameSummary(state));
  if (const Text verdict = verdictOnLastMove(state); !verdict.empty()) document.body(verdict);
  if (const auto k = indexOf(state.puzzle, state.hand.board)) {
    document.body(
        *k == 0 ? say({"This is where the solution starts.", "С этой позиции начинается решение."})
                : say({"This is move {0} of the solution.", "Это позиция после хода {0} в решении."}, {say.move(*k)}));
  } else if (state.puzzle.pegs == kMinPegs) {
    document.body(say({"The solution never passes through this position.", "Решение через эту позицию не проходит."}));
  } else {
    document.body(say({"With more than three pegs, hints are known only on the solution. Undo to get back to it.",
                       "Когда стержней больше трёх, подсказки есть только на пути решения. Отмените ходы, чтобы "
                       "вернуться на него."}));
  }
  document.add(Rule{});
  document.heading(say({"How to play", "Как играть"}));
  document.body(
      say({"Bring every disk to {0}. Move one top disk at a time, and never put a larger disk on a smaller one.",
           "Перенесите все диски на {0}. За ход берут один верхний диск, и больший нельзя класть на меньший."},
          {say.peg(state.puzzle.to)}));
  document.body(
      say({"Drag a disk, tap two pegs, or press the keys 1 to {0}. Key 1 is peg {1}.",
           "Перетащите диск, коснитесь двух стержней или нажимайте клавиши от 1 до {0}. Клавиша 1 — стержень {1}."},
          {say.number(state.puzzle.pegs), say.peg(0)}));
  return document;
}

}  // namespace hanoi
