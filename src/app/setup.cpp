#include "app/setup.hpp"

#include <algorithm>

#include "app/game.hpp"
#include "app/moment.hpp"
#include "app/playback.hpp"

namespace hanoi::setup {

void changePuzzle(State& state, Puzzle puzzle) {
  puzzle.start.reset();
  if (puzzle == state.puzzle) return;
  const bool wasPlaying = state.playing;
  const bool tenSeconds = playback::takesTenSeconds(state);
  if (puzzle.pegs != state.puzzle.pegs) state.targetPose = restingPose(state.view, puzzle.pegs);
  state.puzzle = puzzle;
  state.hand = {};
  state.window = {0, length(puzzle)};
  state.loop.reset();
  state.chosenDisk.reset();
  state.pointedDisk.reset();
  state.chosenDepth.reset();
  state.notices.clear();
  state.block = state.block > 0 && isClassic(puzzle) ? puzzle.disks - 1 : 0;
  playback::seek(state, state.k);
  state.playing = wasPlaying;
  if (tenSeconds) state.speed = std::max(playback::tenSecondSpeed(state), kDefaultSpeed);
  if (state.mode == Mode::Try) game::begin(state, positionAt(puzzle, 0));
}

void changePegs(State& state, int pegs) {
  Puzzle puzzle = state.puzzle;
  const Peg oldLast = puzzle.pegs - 1;
  puzzle.pegs = std::clamp(pegs, kMinPegs, kMaxPegs);
  if (puzzle.pegs == state.puzzle.pegs) return;
  const Peg last = puzzle.pegs - 1;
  puzzle.from = std::min(puzzle.from, last);
  puzzle.to = puzzle.to == oldLast ? last : std::min(puzzle.to, last);
  if (puzzle.from == puzzle.to) puzzle.from = 0;
  changePuzzle(state, puzzle);
}

void changeDisks(State& state, int disks) {
  Puzzle puzzle = state.puzzle;
  puzzle.disks = std::clamp(disks, 1, kMaxDisks);
  if (puzzle.disks != state.puzzle.disks) changePuzzle(state, puzzle);
}

void changeFrom(State& state, Peg wanted) {
  Puzzle puzzle = state.puzzle;
  const Peg peg = std::clamp(wanted, 0, puzzle.pegs - 1);
  if (peg == puzzle.to) puzzle.to = puzzle.from;
  puzzle.from = peg;
  changePuzzle(state, puzzle);
}

void changeTo(State& state, Peg wanted) {
  Puzzle puzzle = state.puzzle;
  const auto start = puzzle.start;
  const Peg peg = std::clamp(wanted, 0, puzzle.pegs - 1);
  if (peg == puzzle.to) return;
  if (peg == puzzle.from) puzzle.from = puzzle.to;
  puzzle.to = peg;
  changePuzzle(state, puzzle);
  if (start && state.mode == Mode::Watch) game::watchFrom(state, *start);
}

}  // namespace hanoi::setup
