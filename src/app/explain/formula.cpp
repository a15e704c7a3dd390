#include "app/explain/panels.hpp"

namespace hanoi {
namespace {

Text signedOne(int sign) { return sign > 0 ? "1" : "(−1)"; }

void addMoveFormulas(Document& document, const State& state) {
  const Voice say = voiceOf(state);
  const Text whole = say.fill("k = (2t + 1)·2^[j]");
  const Text sign = say.fill("s = (−1)^[n−j]");
  const Text from = say({"from = s·t mod 3", "откуда = s·t mod 3"});
  const Text to = say({"to = s·(t + 1) mod 3", "куда = s·(t + 1) mod 3"});
  if (state.k == 0) {
    for (const Text& formula : {whole, sign, from, to}) document.formula(formula);
    return;
  }
  const classic::Tower tower = towerOf(state.puzzle);
  const Disk j = classic::diskOfMove(state.k);
  const Count t = classic::turnOfMove(state.k);
  const int s = classic::direction(tower.disks, j);
  const auto peg = [&](const Text& formula, Count steps) {
    const int index = classic::formulaPeg(tower.disks, j, steps);
    return formula + say({" = {0}·{1}\u00A0mod\u00A03 =\u00A0{2}, peg\u00A0{3}",
                          " = {0}·{1}\u00A0mod\u00A03 =\u00A0{2}, это\u00A0{3}"},
                         {signedOne(s), say.number(steps), bold(say.number(index)),
                          bold(say.peg(classic::realPeg(tower, index)))});
  };
  document.formula(whole + say.fill(" = (2·{0}\u00A0+\u00A01)·2^[{1}]", {bold(say.number(t)), bold(say.number(j))}));
  document.formula(
      sign + say.fill(" = (−1)^[{0}−{1}] = {2}", {say.number(tower.disks), say.number(j), bold(s > 0 ? "1" : "−1")}));
  document.formula(peg(from, t));
  document.formula(peg(to, t + 1));
}

void addCounting(Document& document, const State& state) {
  const Voice say = voiceOf(state);
  const classic::Tower tower = towerOf(state.puzzle);
  const bool zero = state.numbering == Numbering::Zero;
  document.body(say({"The formulas count from 0: j = 0 is {0:disk}, and their pegs 0, 1, 2 are the start {1}, the "
                     "spare {2} and the goal {3}.",
                     "В формулах счёт идёт с нуля: j = 0 — это {0:диск}, а стержни 0, 1, 2 — начальный {1}, запасной "
                     "{2} и целевой {3}."},
                    {say.disk(0), say.peg(tower.from), say.peg(classic::realPeg(tower, 1)), say.peg(tower.to)}));
  document.add(Buttons{{},
                       {{"count-from-zero", say({"Count from 0 everywhere", "Везде считать с нуля"}),
                         zero ? Numbering::Letters : Numbering::Zero, zero}}});
}

Table diskTable(const State& state) {
  const Voice say = voiceOf(state);
  const classic::Tower tower = towerOf(state.puzzle);
  const CallStack stack = callStackAt(state.puzzle, state.k);
  const std::array parts{say({"first half", "1-я половина"}), say({"middle move", "средний ход"}),
                         say({"second half", "2-я половина"})};
  return {"disk",
          Table::OfDisks,
          {{say({"Disk", "Диск"}), say.disk(tower.disks - 1)},
           {"j", say.number(tower.disks - 1), true},
           {say({"Descent", "Спуск"}), say({"middle move", "2-я половина"})},
           {say({"Moves", "Ходов"}), say.number(powerOfTwo(tower.disks - 1)), true},
           {say({"Peg", "Где"}), "0 → A", true}},
          static_cast<Count>(tower.disks),
          [=, &state](Count index) {
            const auto depth = static_cast<int>(index);
            const Disk disk = tower.disks - 1 - depth;
            const Count moves = classic::movesSoFar(disk, state.k);
            const int peg = classic::formulaPeg(tower.disks, disk, moves);
            const bool reached = state.k > 0 && depth < stack.depth;
            const bool chosen = state.chosenDisk == disk;
            return Row{
                {say.disk(disk), muted(say.number(disk)),
                 reached ? parts[static_cast<std::size_t>(stack.frames[depth].part)] : muted("–"), say.number(moves),
                 muted(say.number(peg) + " → ") + bold(say.peg(classic::realPeg(tower, peg)))},
                disk,
                ChooseDisk{chosen ? std::nullopt : std::optional(disk)},
                reached && depth == stack.depth - 1,
                chosen};
          }};
}

}  // namespace

Document formulaPanel(const State& state) {
  const Voice say = voiceOf(state);
  Document document;
  if (state.k == 0) {
    document.lead(say({"Every bit of k is 0: no disk has moved.", "Все биты k нулевые: ходов ещё не было."}));
  } else {
    const Disk j = classic::diskOfMove(state.k);
    document.lead(say({"The lowest set bit of {0} is bit\u00A0{1}, so {2:disk} moves.",
                       "Младшая единица числа {0} — бит\u00A0{1}, поэтому ходит {2:диск}."},
                      {say.number(state.k), say.number(j), say.disk(j)}));
  }
  document.add(Bits{state.k, state.puzzle.disks});
  addMoveFormulas(document, state);
  addCounting(document, state);
  document.add(Rule{});
  document.heading(say({"The whole position, in two ways", "Вся позиция двумя способами"}));
  document.formula(say({"moves m = ⌊k/2^[j]⌋ − ⌊k/2^[j+1]⌋", "число ходов m = ⌊k/2^[j]⌋ − ⌊k/2^[j+1]⌋"}));
  document.formula(say({"peg = s·m mod 3", "стержень = s·m mod 3"}));
  document.body(
      say({"Or descend from the largest disk: k lies before its move, on it, or after it.",
           "Или спускаемся от самого большого диска: ход k идёт раньше его хода, совпадает с ним или идёт позже."}));
  document.add(diskTable(state));
  return document;
}

}  // namespace hanoi
