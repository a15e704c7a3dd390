#include "app/caption.hpp"

#include "app/moment.hpp"

namespace hanoi {
namespace {

Caption gameCaption(const State& state, const Voice& say) {
  const Hand& hand = state.hand;
  const auto numbered = [&](Count number) { return say({"Your move {0}", "Ваш ход {0}"}, {say.number(number)}); };
  if (const auto disk = hand.held ? topDisk(hand.board, *hand.held) : std::nullopt) {
    return {numbered(hand.made + 1),
            {},
            say({"{0:Disk} is up. Where to?", "{0:Диск} поднят. Куда его?"}, {say.disk(*disk)})};
  }
  const bool solved = isSolved(state);
  const auto move = latestMove(state);
  if (!move) {
    return {say({"Your turn", "Ваша очередь"}),
            {},
            solved ? say({"The tower is on the goal already", "Башня уже на месте"})
                   : say({"Bring every disk to {0}", "Перенесите все диски на {0}"}, {say.peg(state.puzzle.to)})};
  }
  if (!solved) return {numbered(hand.made), {}, describeMove(*move, say)};
  Text count = say({"{0|move|moves}", "{0|ход|хода|ходов}"}, {say.number(hand.made)});
  if (state.puzzle.pegs == kMinPegs) {
    count +=
        say({"; the fewest is {0}", "; минимум — {0}"}, {say.number(length(puzzleFrom(state.puzzle, hand.origin)))});
  }
  return {say({"Solved", "Решено"}), {}, count};
}

}  // namespace

Text describeMove(const Move& move, const Voice& say) {
  return say({"{0:Disk} from {1} to {2}", "{0:Диск} с {1} на {2}"},
             {say.disk(move.disk), say.peg(move.from), say.peg(move.to)});
}

Caption captionOf(const State& state) {
  const Voice say = voiceOf(state);
  if (state.mode == Mode::Try) return gameCaption(state, say);
  Caption caption{say({"Move {0}", "Ход {0}"}, {say.number(state.k)}),
                  say({"of {0}", "из {0}"}, {say.number(length(state.puzzle))}),
                  say({"The starting position", "Начальная позиция"})};
  if (state.detour != Detour::None) {
    caption.title = say({"A detour", "Обходной путь"});
    caption.total = {};
  }
  if (const auto hop = latestHop(state)) {
    caption.detail = hop->end - hop->smallest == 1
                         ? describeMove({hop->smallest, hop->from, hop->to}, say)
                         : say({"Block {0} from {1} to {2}", "Блок {0} с {1} на {2}"},
                               {say.disks(hop->smallest, hop->end), say.peg(hop->from), say.peg(hop->to)});
  }
  return caption;
}

std::string spokenCaption(const State& state) {
  const Caption caption = captionOf(state);
  return plain(caption.title + (caption.total.empty() ? "" : " ") + caption.total + ". " + caption.detail + ".");
}

std::string spokenPosition(const State& state) {
  const Voice say = voiceOf(state);
  const Position position = boardPosition(state);
  Text text;
  for (Peg peg = 0; peg < state.puzzle.pegs; ++peg) {
    std::string disks;
    for (Disk disk = position.disks() - 1; disk >= 0; --disk) {
      if (position.pegOf(disk) == peg) disks += (disks.empty() ? "" : ", ") + plain(say.disk(disk));
    }
    if (peg > 0) text += " ";
    text += disks.empty()
                ? say({"Peg {0} is empty.", "Стержень {0} пуст."}, {say.peg(peg)})
                : say({"Peg {0}, from the bottom: {1}.", "Стержень {0}, снизу вверх: {1}."}, {say.peg(peg), disks});
  }
  return plain(text);
}

Text roleOf(Peg peg, const State& state, const std::optional<Call>& call) {
  const Voice say = voiceOf(state);
  if (!call) {
    if (peg == state.puzzle.to) return say({"goal", "цель"});
    const bool ownStart = state.puzzle.start || (state.mode == Mode::Try && !indexOf(state.puzzle, state.hand.origin));
    return peg == state.puzzle.from && !ownStart ? say({"start", "старт"}) : Text();
  }
  if (peg == call->from) return bold(say({"from", "откуда"}));
  if (peg == call->to) return bold(say({"to", "куда"}));
  if ((call->usablePegs >> peg & 1U) == 0) return say({"taken", "занят"});
  return peg == sparePeg(*call) ? bold(say({"spare", "через"})) : Text();
}

}  // namespace hanoi
