#include <algorithm>

#include "app/explain/panels.hpp"

namespace hanoi {
namespace {

Text ring(const State& state, Disk disk, bool closed) {
  const classic::Tower tower = towerOf(state.puzzle);
  const Peg second = classic::nextPeg(tower, disk, tower.from);
  const Peg third = classic::nextPeg(tower, disk, second);
  const Voice say = voiceOf(state);
  return closed ? say.route({tower.from, second, third, tower.from}) : say.route({tower.from, second, third});
}

Text whySmallestGoesRound(const State& state) {
  const Voice say = voiceOf(state);
  const Puzzle& puzzle = state.puzzle;
  const Text largest = say.route({puzzle.from, puzzle.to});
  if (puzzle.disks == 1)
    return say({"A single disk goes straight to the goal: {0}.", "Единственный диск идёт прямо к цели: {0}."},
               {largest});
  const Text parity = puzzle.disks % 2 == 0 ? say({"an even", "чётном"}) : say({"an odd", "нечётном"});
  return say({"The largest disk goes {0}, and disks next in size turn opposite ways. So with {1} number of disks, "
              "{2:disk} always goes {3}.",
              "Самый большой диск идёт {0}, а соседние по размеру ходят в разные стороны. Поэтому при {1} числе дисков "
              "{2:диск} всегда идёт {3}."},
             {largest, parity, say.disk(0), ring(state, 0, true)});
}

Text whyForced(const State& state, Count k) {
  const Voice say = voiceOf(state);
  const Move move = moveAt(state.puzzle, k);
  const auto other = topDisk(positionAt(state.puzzle, k - 1), move.to);
  if (!other) {
    return say(
        {"Leave {0:disk} alone. Of the other two pegs, {3} is empty, so the only legal move is {1:disk} from {2} to "
         "{3}.",
         "{0:Диск} не трогаем. Из двух других стержней {3} пуст, так что возможен один ход: {1:диск} с {2} на {3}."},
        {say.disk(0), say.disk(move.disk), say.peg(move.from), say.peg(move.to)});
  }
  return say(
      {"Leave {0:disk} alone. The other top disks are {1} and {4}, and only {1} may go on {4}: from peg {2} to {3}.",
       "{0:Диск} не трогаем. Сверху ещё лежат {1} и {4}, и можно только положить {1} на {4}: со стержня {2} на {3}."},
      {say.disk(0), say.disk(move.disk), say.peg(move.from), say.peg(move.to), say.disk(*other)});
}

Step comparison(const State& state, Count k) {
  const Position before = positionAt(state.puzzle, k - 1);
  Step step{"forced", {{}, hopOf(moveAt(state.puzzle, k))}, whyForced(state, k), Seek{k}};
  for (Peg peg = 0; peg < kMinPegs; ++peg) {
    if (const auto top = topDisk(before, peg)) step.sketch.piles.push_back({peg, *top, *top + 1});
  }
  return step;
}

void addNextMove(Document& document, const State& state) {
  const Voice say = voiceOf(state);
  document.add(Rule{});
  if (state.k == length(state.puzzle)) {
    document.heading(say({"That was the last move", "Это был последний ход"}));
    document.body(say({"The whole tower stands on {0}.", "Вся башня стоит на {0}."}, {say.peg(state.puzzle.to)}));
  } else if (state.k % 2 == 1) {
    document.heading(say({"Move {0} is forced", "Ход {0} вынужденный"}, {say.move(state.k + 1)}));
    document.add(comparison(state, state.k + 1));
  } else {
    document.heading(say({"Move {0} goes round", "Ход {0} — по кругу"}, {say.move(state.k + 1)}));
    document.body(whySmallestGoesRound(state));
  }
}

Table diskTable(const State& state) {
  const Voice say = voiceOf(state);
  const int disks = state.puzzle.disks;
  const auto period = [=](Disk disk) {
    if (disk == disks - 1) return say({"once", "один раз"});
    const Text moves = disk < 12 ? say.number(powerOfTwo(disk + 1)) : say.fill("2^[{0}]", {say.number(disk + 1)});
    return disk < 12 ? say({"{0|move|moves}", "{0|ход|хода|ходов}"}, {moves})
                     : say({"{0} moves", "{0} ходов"}, {moves});
  };
  const Text done = muted(say({"done", "всё"}));
  return {"disk",
          Table::OfDisks,
          {{say({"Disk", "Диск"}), say.disk(disks - 1)},
           {say({"Goes round", "По кругу"}), ring(state, 0, false)},
           {say({"Every", "Период"}), period(std::clamp(disks - 2, 0, 11))},
           {say({"Next", "Далее"}), say.number(length(state.puzzle)), true}},
          static_cast<Count>(disks),
          [=, &state](Count index) {
            const auto disk = static_cast<Disk>(index);
            const auto next = classic::nextMoveOf(disks, disk, state.k);
            const bool chosen = state.chosenDisk == disk;
            return Row{{say.disk(disk), ring(state, disk, false), period(disk), next ? say.move(*next) : done},
                       disk,
                       ChooseDisk{chosen ? std::nullopt : std::optional(disk)},
                       state.k > 0 && classic::diskOfMove(state.k) == disk,
                       chosen};
          }};
}

}  // namespace

Document cyclePanel(const State& state) {
  const Voice say = voiceOf(state);
  Document document;
  if (state.k == 0) {
    document.lead(say({"{0:Disk} will make every odd move.", "{0:Диск} сделает все нечётные ходы."}, {say.disk(0)}));
    document.body(say({"Each even move is then the only legal one that leaves it alone.",
                       "А каждый чётный ход — единственный возможный, если этот диск не трогать."}));
  } else if (state.k % 2 == 1) {
    document.lead(say({"Move {0} is odd, so {1:disk} moves.", "Ход {0} нечётный: ходит {1:диск}."},
                      {say.number(state.k), say.disk(0)}));
    document.body(whySmallestGoesRound(state));
  } else {
    document.lead(
        say({"Move {0} is even, so it is forced.", "Ход {0} чётный, а значит, вынужденный."}, {say.number(state.k)}));
    document.add(comparison(state, state.k));
  }
  // A long table would push the next move out of sight.
  const bool longTable = state.puzzle.disks > 8;
  if (!longTable) document.add(diskTable(state));
  addNextMove(document, state);
  if (longTable) document.add(diskTable(state));
  return document;
}

}  // namespace hanoi
