#include "app/link/link.hpp"
#include "app/link/number.hpp"

namespace hanoi {

std::string pegLetter(Peg peg) { return {static_cast<char>('A' + peg)}; }

std::string pegLetters(const Position& position) {
  std::string letters;
  for (Disk disk = 0; disk < position.disks(); ++disk) letters += pegLetter(position.pegOf(disk));
  return letters;
}

std::string writeRange(const Range& range) { return decimal(range.first) + "-" + decimal(range.last); }

std::string writeLink(const State& state) {
  const Puzzle& puzzle = state.puzzle;
  const bool trying = state.mode == Mode::Try;
  std::string query = "n=" + decimal(puzzle.disks);
  const auto add = [&](const char* key, std::string_view value) { ((query += '&') += key).append("=").append(value); };

  add("k", decimal(trying ? 0 : state.k));
  if (puzzle.pegs != kMinPegs) add("pegs", decimal(puzzle.pegs));
  if (puzzle.from != 0 && !puzzle.start) add("from", pegLetter(puzzle.from));
  if (puzzle.to != puzzle.pegs - 1) add("to", pegLetter(puzzle.to));
  if (trying) {
    add("start", pegLetters(state.hand.board));
    add("mode", nameOf(kModeNames, state.mode));
  } else if (puzzle.start) {
    add("start", pegLetters(*puzzle.start));
  }
  if (state.view != View::Space) add("view", nameOf(kViewNames, state.view));
  if (state.panel != defaultPanel(state.embed)) add("panel", nameOf(kPanelNames, state.panel));
  if (state.chosenDisk) add("disk", decimal(*state.chosenDisk + 1));
  if (state.chosenDepth) add("call", decimal(*state.chosenDepth + 1));
  if (state.block != 0) add("block", decimal(state.block));
  if (state.detour != Detour::None) add("detour", decimal(static_cast<Count>(state.detour)));
  if (state.numbering != Numbering::Letters) add("numbering", nameOf(kNumberingNames, state.numbering));
  if (state.language) add("lang", nameOf(kLanguageNames, *state.language));
  if (state.theme) add("theme", nameOf(kThemeNames, *state.theme));
  if (state.embed) add("embed", "1");
  if (state.playing) add("play", "1");
  if (state.backwards) add("reverse", "1");
  if (state.speed != kDefaultSpeed) add("speed", writeSpeed(state.speed));
  if (state.loop) add("loop", writeRange(*state.loop));
  return query;
}

}  // namespace hanoi
