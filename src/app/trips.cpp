#include "app/trips.hpp"

#include "app/game.hpp"
#include "app/playback.hpp"

namespace hanoi::trips {
namespace {

// A way that a search can find is watched even before it is found.
std::optional<Track> wayFromBoard(State& state) {
  const Position board = state.track.position();
  state.searching.cancelled = false;
  auto way = wayFrom(state.task, board);
  return way || !isSearchable(state.task) ? way : Track{Path(board, {})};
}

// The solution, at the latest position that the game had on it.
Track whereGameLeft(const State& state) {
  Track solution = solutionOrStart(state.task);
  // A list may have a million moves after its first wasted one.
  const auto waste = isCheck(state) ? firstWaste(state.task, state.track.path) : std::nullopt;
  for (Count k = std::min(state.track.k + 1, waste.value_or(~Count{0})); k > 0; --k) {
    if (const auto shared = solution.path.indexOf(state.track.path.positionAt(k - 1))) return {solution.path, *shared};
  }
  return solution;
}

}  // namespace

Track solutionOrStart(const Task& task) { return solve(task).value_or(Track{Path(task.start, {})}); }

void put(State& state, Mode mode, Track track) {
  const bool another = track.path != state.track.path || mode != state.mode;
  const bool shortens = mode == Mode::Watch && track.path.length() < state.track.path.length() && !isOwn(state) &&
                        track.path.isSolution();
  state.mode = mode;
  if (mode != Mode::Check) state.blanks.reset();
  state.track = std::move(track);
  state.notices.clear();
  if (another) {
    state.playback = {.backwards = state.playback.backwards && !isGame(state), .speed = state.playback.speed};
    state.focus = {.disk = state.focus.disk};
  }
  if (shortens) playback::fitSpeed(state);
  playback::seek(state, state.track.k);
}

void watch(State& state, Track track) {
  if (isOwn(state)) {
    state.back = whereGameLeft(state).k;
    if (isGame(state) && game::hasMoves(state.track)) state.keptGame = state.track;
  } else if (!isOnSideTrip(state)) {
    state.back = state.track.k;
  }
  put(state, Mode::Watch, std::move(track));
  if (!isOnSideTrip(state)) state.back = 0;
}

void watchFromBoard(State& state) {
  if (!isOwn(state)) return;
  state.screen.sheet = Sheet::None;
  if (isCheck(state)) return watch(state, whereGameLeft(state));
  const auto way = wayFromBoard(state);
  if (!way) state.keptGame = state.track;
  watch(state, way ? *way : whereGameLeft(state));
  if (!way) state.notices = {{.problem = Problem::NoSolutionFromHere}};
}

void play(State& state, bool backwards) {
  if (isGame(state)) {
    const auto way = wayFromBoard(state);
    if (!way) return void(state.notices = {{.problem = Problem::NoSolutionFromHere}});
    // Even a game with no move yet is kept, since an embed has no other way back to it.
    state.keptGame = state.track;
    watch(state, *way);
    if (way->path.isSolution() && way->k == way->path.length()) return;
  }
  state.screen.suspended = false;
  playback::play(state, backwards);
}

bool isOnSideTrip(const State& state) {
  if (isOwn(state)) return false;
  const auto solution = solve(state.task);
  return solution && solution->path != state.track.path;
}

void goBack(State& state) {
  if (const auto solution = solve(state.task); solution && isOnSideTrip(state))
    watch(state, {solution->path, state.back});
}

}  // namespace hanoi::trips
