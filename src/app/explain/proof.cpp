#include <algorithm>

#include "app/explain/panels.hpp"

namespace hanoi {
namespace {

Text whereInProof(const State& state) {
  const Voice say = voiceOf(state);
  const Disk largest = state.puzzle.disks - 1;
  const Count middle = powerOfTwo(largest);
  const std::initializer_list<Text> facts{say.number(state.k), say.disk(largest)};
  if (state.detour != Detour::None) return say({"A detour only adds moves.", "Обходной путь только добавляет ходы."});
  if (state.k == 0)
    return say({"No solution has fewer than {0|move|moves}.", "В любом решении есть хотя бы {0|ход|хода|ходов}."},
               {say.number(length(state.puzzle))});
  if (state.k < middle)
    return say({"Move {0} helps to uncover {1:disk}.", "Ход {0} помогает освободить {1:диск}."}, facts);
  if (state.k == middle)
    return say(
        {"Move {0} is the one move that {1:disk} needs.", "Ход {0} — единственный, который должен сделать {1:диск}."},
        facts);
  return say({"Move {0} helps to rebuild the tower on {1:disk}.", "Ход {0} помогает собрать башню на {1:диске}."},
             facts);
}

void addArgument(Document& document, const State& state) {
  const Voice say = voiceOf(state);
  const Puzzle& puzzle = state.puzzle;
  const Call root = rootCall(puzzle);
  const Split parts = split(puzzle, root);
  const Disk largest = puzzle.disks - 1;
  const std::initializer_list<Text> facts{say.disk(largest), say.number(largest), say.shortNumber(parts.bring.length)};
  const auto step = [&](const char* id, Part part, const Text& text) {
    const bool current = state.detour == Detour::None && state.k > 0 && parts.partOf(state.k) == part;
    document.add(Step{id, sketchOfStep(puzzle, root, part), text, Seek{parts[part].last()}, current});
  };
  if (largest == 0) {
    step("proof-move", Part::Carry,
         say({"{0:Disk} must move at least once, and once is enough.",
              "{0:Диск} должен сделать хотя бы один ход, и одного хватает."},
             facts));
    return;
  }
  step("proof-before", Part::Clear,
       say({"Before {0:disk} first moves, the rest must stand as a tower on the third peg: at least T({1}) = "
            "{2|move|moves}.",
            "Перед первым ходом {0:диска} остальные должны стоять башней на третьем стержне: это минимум T({1}) = "
            "{2|ход|хода|ходов}."},
           facts));
  step("proof-move", Part::Carry,
       say({"{0:Disk} itself moves at least once.", "Сам {0:диск} ходит хотя бы раз."}, facts));
  step("proof-after", Part::Return,
       say({"After its last move they stand as a tower elsewhere and must come over: at least T({0}) more.",
            "После его последнего хода они стоят башней в стороне, и их надо перенести: ещё минимум T({0})."},
           {say.number(largest)}));

  const Peg spare = sparePeg(root);
  const auto detour = [&](const char* id, Detour moment, Peg from, Peg to, const Text& text) {
    const Sketch sketch{{{to, largest, largest + 1}, {thirdPeg(from, to), 0, largest}},
                        Hop{largest, largest + 1, from, to}};
    document.add(Step{id, sketch, text, moment, state.detour == moment});
  };
  detour("proof-detour-first", Detour::FirstMove, puzzle.from, spare,
         say({"What if {0:disk} moves more than once? Its first move still needs that tower.",
              "А если {0:диск} ходит не один раз? Для первого хода всё равно нужна такая башня."},
             facts));
  detour("proof-detour-last", Detour::LastMove, spare, puzzle.to,
         say({"And its last move still leaves one to bring over. The moves between are wasted.",
              "А после последнего всё равно остаётся перенести башню. Ходы между ними лишние."}));
}

void addLegend(Document& document, const State& state) {
  const Voice say = voiceOf(state);
  const Count total = length(state.puzzle);
  document.heading(say({"The legend", "Легенда"}));
  document.body(
      say({"Monks move 64 disks, and the world ends when they finish. It is a story that came with the puzzle, not "
           "history.",
           "Монахи переносят 64 диска, и когда закончат, наступит конец света. Это выдумка, появившаяся вместе с "
           "головоломкой."}));
  document.body(say({"At one move a second, time used: {0}. Time left: {1}.",
                     "Если делать ход в секунду, прошло: {0}. Осталось: {1}."},
                    {bold(say.duration(state.k)), bold(say.duration(total - state.k))}));
  struct Milestone {
    const char* id;
    Count seconds;
    Phrase label;
  };
  static constexpr std::array<Milestone, 4> kMilestones{{
      {"after-day", kSecondsInDay, {"After a day", "Через сутки"}},
      {"after-year", kSecondsInYear, {"A year", "Через год"}},
      {"after-lifetime", 80 * kSecondsInYear, {"A lifetime", "Через 80 лет"}},
      {"after-universe", 13'800'000'000 * kSecondsInYear, {"The age of the universe", "Возраст Вселенной"}},
  }};
  Buttons jumps;
  for (const auto& [id, seconds, label] : kMilestones) {
    if (seconds <= total) jumps.buttons.push_back({id, say(label), Seek{seconds}, state.k == seconds});
  }
  if (!jumps.buttons.empty()) document.add(std::move(jumps));
}

Table doublingTable(const State& state) {
  const Voice say = voiceOf(state);
  const int disks = state.puzzle.disks;
  const auto doubled = [=](int n) {
    const Text power = say.fill("2^[{0}]", {say.number(n)});
    return n <= 16 ? say.number(powerOfTwo(n)) + " = " + power : power;
  };
  return {"total",
          Table::Plain,
          {{"n", say.number(disks), true},
           {"T(n)", say.number(classicLength(disks)), true},
           {"T(n) + 1", doubled(std::min(disks, 16)), true}},
          static_cast<Count>(disks),
          [=](Count index) {
            const int n = static_cast<int>(index) + 1;
            // The first T(n) moves of the solution are the solution for n disks.
            return Row{{say.number(n), say.move(classicLength(n)), doubled(n)}, n - 1, {}, n == disks};
          }};
}

}  // namespace

Document proofPanel(const State& state) {
  const Voice say = voiceOf(state);
  Document document;
  document.lead(whereInProof(state));
  document.body(
      say({"Let T(n) be the fewest moves for n disks.", "Пусть T(n) — наименьшее число ходов для n дисков."}));
  addArgument(document, state);
  document.formula(say.fill("T(n) ≥ 2·T(n − 1) + 1"));
  document.body(
      say({"The recursion attains this. So T(n) + 1 doubles with each disk, and T(n)\u00A0=\u00A02^[n]\u00A0−\u00A01.",
           "Рекурсия достигает этой оценки. Значит, T(n) + 1 удваивается с каждым диском и "
           "T(n)\u00A0=\u00A02^[n]\u00A0−\u00A01."}));
  const bool longTable = state.puzzle.disks > 8;
  if (!longTable) document.add(doublingTable(state));
  document.add(Rule{});
  addLegend(document, state);
  if (longTable) document.add(doublingTable(state));
  return document;
}

}  // namespace hanoi
