#include "app/explain/panels.hpp"

namespace hanoi {

Document movesPanel(const State& state) {
  const Voice say = voiceOf(state);
  const Puzzle& puzzle = state.puzzle;
  const Count total = length(puzzle);
  Document document;
  document.lead(currentMoveSentence(state));
  if (total == 0) return document;
  document.body(say({"t counts the disk’s earlier moves.", "t — сколько раз этот диск уже ходил."}));
  document.add(Table{"move",
                     Table::Endless,
                     {{say({"Move", "Ход"}), say.number(total), true},
                      {say({"Disk", "Диск"}), say.disk(puzzle.disks - 1), true},
                      {"t", say.number(total / 2), true},
                      {say({"From", "Откуда"}), "A", true},
                      {say({"To", "Куда"}), "A", true}},
                     total,
                     [=, &state](Count index) {
                       const Count k = index + 1;
                       const Move move = moveAt(state.puzzle, k);
                       return Row{{Text(plain(say.number(k)), {.ink = Ink::Link}), say.disk(move.disk),
                                   muted(say.number(movesOfDisk(state.puzzle, move.disk, index))), say.peg(move.from),
                                   say.peg(move.to)},
                                  move.disk,
                                  Seek{k},
                                  k == state.k};
                     }});
  return document;
}

}  // namespace hanoi
