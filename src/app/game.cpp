#include "app/game.hpp"

#include "app/moment.hpp"
#include "app/playback.hpp"

namespace hanoi::game {
namespace {

void settle(State& state, double lag, Launch launch = Launch::FromPeg) {
  state.hand.held.reset();
  state.hand.hinted = false;
  state.notices.clear();
  playback::seek(state, indexOf(state.puzzle, state.hand.board).value_or(state.k));
  state.motion.lag = lag;
  state.motion.launch = launch;
}

}  // namespace

void begin(State& state, const Position& position) {
  state.hand = {.origin = position, .board = position, .moves = {}, .held = {}};
  state.mode = Mode::Try;
  state.block = 0;
  state.chosenDepth.reset();
  settle(state, 0);
}

void enter(State& state) {
  const Hand left = state.hand;
  begin(state, boardPosition(state));
  if (left.board != state.hand.board) return;
  state.hand = left;
  settle(state, 0);
}

void restart(State& state) {
  const bool moved = state.mode == Mode::Try && state.hand.made > 0;
  begin(state, moved ? Position(state.hand.origin) : positionAt(state.puzzle, 0));
}

void touch(State& state, Peg peg, Launch launch) {
  Hand& hand = state.hand;
  if (state.mode != Mode::Try || peg < 0 || peg >= state.puzzle.pegs) return;
  state.notices.clear();
  const auto top = topDisk(hand.board, peg);
  if (!hand.held) {
    if (!top) return state.notices.push_back({.problem = Problem::EmptyPeg, .first = peg});
    hand.held = peg;
    state.motion.lag = 0;
    return;
  }
  const Peg from = *hand.held;
  hand.held.reset();
  if (from == peg) return;
  const auto move = legalMove(hand.board, from, peg);
  if (!move) {
    const Disk lifted = topDisk(hand.board, from).value_or(0);
    return state.notices.push_back({.problem = Problem::LargerOnSmaller, .first = lifted, .second = top.value_or(0)});
  }
  hand.moves.resize(hand.made++);
  hand.moves.push_back(*move);
  hand.board.place(move->disk, peg);
  settle(state, -1, launch);
}

void undo(State& state) {
  Hand& hand = state.hand;
  if (state.mode != Mode::Try || hand.made == 0) return;
  const Move& move = hand.moves[--hand.made];
  hand.board.place(move.disk, move.from);
  settle(state, 1);
}

void redo(State& state) {
  Hand& hand = state.hand;
  if (state.mode != Mode::Try || hand.made == hand.moves.size()) return;
  const Move& move = hand.moves[hand.made++];
  hand.board.place(move.disk, move.to);
  settle(state, -1);
}

bool watchFrom(State& state, const Position& position) {
  const auto k = indexOf(state.puzzle, position);
  state.notices.clear();
  if (!k && state.puzzle.pegs != kMinPegs) {
    state.notices.push_back({.problem = Problem::NoSolutionFromHere});
    return false;
  }
  if (!k) {
    state.puzzle = puzzleFrom(state.puzzle, position);
    state.window = {0, length(state.puzzle)};
    state.loop.reset();
    state.chosenDepth.reset();
    state.block = 0;
  }
  state.mode = Mode::Watch;
  playback::seek(state, k.value_or(0));
  return true;
}

}  // namespace hanoi::game
