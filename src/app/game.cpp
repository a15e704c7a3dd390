#include "app/game.hpp"

#include <utility>

#include "app/moment.hpp"
#include "app/playback.hpp"
#include "app/trips.hpp"

namespace hanoi::game {
namespace {

void takeUp(State& state, Track game) {
  trips::put(state, Mode::Try, std::move(game));
  state.keptGame.reset();
  state.back = 0;
}

void makeMove(State& state, const PegPair& move, Launch launch) {
  Track& game = state.track;
  const auto kept = game.path.listed().first(game.k);
  std::vector<PegPair> moves(kept.begin(), kept.end());
  moves.push_back(move);
  state.hints += int{state.pending.hinted};
  game.path = Path(game.path.start(), moves, state.task.rules);
  playback::seek(state, game.k + 1);
  const bool cheers = game.position() == state.task.goal && !state.environment.reducedMotion;
  state.motion = {.lag = -1, .launch = launch, .cheer = cheers ? 1.0F : 0.0F};
}

}  // namespace

const Track* gameOf(const State& state) {
  if (isGame(state)) return &state.track;
  return state.keptGame ? &*state.keptGame : nullptr;
}

void discard(State& state) {
  const Track* game = gameOf(state);
  if (game != nullptr && hasMoves(*game)) state.discarded = {state.task, *game, state.hints};
}

void restore(State& state) {
  const auto old = std::exchange(state.discarded, std::nullopt);
  if (!old) return;
  discard(state);
  state.task = old->task;
  state.hints = old->hints;
  state.focus = {};
  state.pending = {};
  state.screen.targetPose = restingPose(state.display.view, state.task.pegs);
  state.screen.sheet = Sheet::None;
  takeUp(state, old->game);
}

void begin(State& state, const Position& position) {
  discard(state);
  state.hints = 0;
  takeUp(state, {Path(position, {})});
}

void beginHere(State& state) {
  const Position board = state.track.position();
  state.screen.sheet = Sheet::None;
  begin(state, board == state.task.goal ? state.task.start : board);
}

void resume(State& state) {
  state.screen.sheet = Sheet::None;
  if (state.keptGame) takeUp(state, *state.keptGame);
}

void enter(State& state) {
  const Track* game = gameOf(state);
  const bool resumes =
      game != nullptr && (isGame(state) || hasMoves(*game) || needsSearch(state.task, state.task.start));
  resumes ? resume(state) : beginHere(state);
}

void restart(State& state) {
  const bool moved = isGame(state) && hasMoves(state.track);
  begin(state, moved ? state.track.path.start() : state.task.start);
}

void touch(State& state, Peg peg, Launch launch) {
  if (!isGame(state) || peg < 0 || peg >= state.task.pegs) return;
  state.notices.clear();
  const Position board = state.track.position();
  const auto top = topDisk(board, peg);
  const auto from = std::exchange(state.pending.held, std::nullopt);
  if (!from) {
    if (!top) return state.notices.push_back({.problem = Problem::EmptyPeg, .first = peg});
    state.pending.held = peg;
    state.motion = {};
  } else if (from != peg && !state.task.rules.allows(*from, peg)) {
    state.notices.push_back({.problem = Problem::Forbidden, .first = *from, .second = peg});
  } else if (legalMove(board, *from, peg)) {
    makeMove(state, {*from, peg}, launch);
  } else if (from != peg) {
    state.notices.push_back(
        {.problem = Problem::LargerOnSmaller, .first = topDisk(board, *from).value_or(0), .second = top.value_or(0)});
  }
}

}  // namespace hanoi::game
