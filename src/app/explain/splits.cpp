// The Proof panel for four pegs and more.
#include <algorithm>

#include "app/explain/panels.hpp"
#include "solver/frame_stewart.hpp"

namespace hanoi {
namespace {

Table splitTable(const State& state) {
  const Voice say = voiceOf(state);
  const int disks = state.puzzle.disks;
  const int pegs = state.puzzle.pegs;
  const int best = frame_stewart::bestSplit(disks, pegs);
  const Text chosen = say({"used", "выбрано"});
  return {"split",
          Table::Plain,
          {{say({"Park m", "Отложить m"}), "00", true},
           {say({"Moves", "Ходов"}),
            say.number(
                std::max(frame_stewart::splitCost(disks, pegs, 1), frame_stewart::splitCost(disks, pegs, disks - 1))),
            true},
           {say({"Best", "Минимум"}), chosen, true}},
          static_cast<Count>(disks - 1),
          [=](Count index) {
            const int parked = static_cast<int>(index) + 1;
            const Count cost = frame_stewart::splitCost(disks, pegs, parked);
            const Text tie = cost == frame_stewart::length(disks, pegs) ? muted(say({"a tie", "равно"})) : "";
            return Row{
                {say.number(parked), say.number(cost), parked == best ? bold(chosen) : tie}, {}, {}, parked == best};
          }};
}

Table totalsTable(const State& state) {
  const Voice say = voiceOf(state);
  const Puzzle puzzle = state.puzzle;
  const Text proved = say({"proved shortest", "доказанный минимум"});
  return {"pegs",
          Table::Plain,
          {{say({"Pegs", "Стержней"}), "8", true},
           {say({"Moves", "Ходов"}), say.shortNumber(classicLength(std::min(puzzle.disks, 23))), true},
           {say({"Status", "Статус"}), proved, true}},
          kMaxPegs - kMinPegs + 1,
          [=](Count index) {
            const int pegs = kMinPegs + static_cast<int>(index);
            return Row{{say.number(pegs), say.shortNumber(frame_stewart::length(puzzle.disks, pegs)),
                        muted(pegs <= 4 ? proved : say({"best known", "лучшее известное"}))},
                       {},
                       {},
                       pegs == puzzle.pegs};
          }};
}

}  // namespace

Document splitsPanel(const State& state) {
  const Voice say = voiceOf(state);
  const Puzzle& puzzle = state.puzzle;
  const Text total = bold(say.number(length(puzzle)));
  Document document;
  document.lead(currentMoveSentence(state));
  document.body(
      puzzle.pegs == 4
          ? say({"This solution has {0|move|moves}. With four pegs it is proved shortest (Bousch, 2014).",
                 "В этом решении {0|ход|хода|ходов}. Для четырёх стержней доказано, что короче нельзя (Буш, 2014)."},
                {total})
          : say({"This solution has {0|move|moves}. With five pegs or more it is the best known; there is no general "
                 "proof.",
                 "В этом решении {0|ход|хода|ходов}. Для пяти и более стержней это лучшее известное решение; общего "
                 "доказательства нет."},
                {total}));
  if (puzzle.disks > 1) {
    const int parked = frame_stewart::bestSplit(puzzle.disks, puzzle.pegs);
    document.body(say({"Park the top m disks, carry the rest with one peg fewer, and bring the m over. For n disks and "
                       "p pegs that takes T(n,\u00A0p) moves. The smallest best m is {0}:",
                       "Откладываем m верхних дисков, остальные переносим без одного стержня и возвращаем отложенные. "
                       "Для n дисков и p стержней выходит T(n,\u00A0p) ходов. Наименьшее из лучших m равно {0}:"},
                      {bold(say.number(parked))}));
    document.formula(say.fill("2·T({0},\u00A0{1}) + T({2},\u00A0{3}) = 2·{4}\u00A0+\u00A0{5} =\u00A0{6}",
                              {say.number(parked), say.number(puzzle.pegs), say.number(puzzle.disks - parked),
                               say.number(puzzle.pegs - 1), say.number(frame_stewart::length(parked, puzzle.pegs)),
                               say.number(frame_stewart::length(puzzle.disks - parked, puzzle.pegs - 1)), total}));
    document.heading(say({"Moves for each m (log scale)", "Число ходов для каждого m (лог. шкала)"}));
    document.add(SplitChart{});
  }
  document.heading(
      say({"Moves against disks, for 3 to 8 pegs (log scale)", "Рост числа ходов для 3–8 стержней (лог. шкала)"}));
  document.add(GrowthChart{});
  document.add(totalsTable(state));
  if (puzzle.disks > 1) document.add(splitTable(state));
  return document;
}

}  // namespace hanoi
