#include "app/setup.hpp"

#include <algorithm>

#include "app/game.hpp"
#include "app/moment.hpp"
#include "app/playback.hpp"
#include "app/trips.hpp"

namespace hanoi::setup {
namespace {

void changeTask(State& state, const Task& task) {
  if (task == state.task) return;
  const bool wasPlaying = state.playback.playing;
  const bool hadBlock = state.focus.block > 0;
  const bool tenSeconds = playback::takesTenSeconds(state);
  const bool sameStart = task.pegs == state.task.pegs && task.start == state.task.start;
  std::optional<Track> game;
  if (const Track* old = game::gameOf(state); old != nullptr && sameStart) game = *old;
  if (!sameStart) {
    if (!towerPeg(state.task.start)) state.discarded = {state.task, {Path(state.task.start, {})}};
    game::discard(state);
  }
  if (task.pegs != state.task.pegs) state.screen.targetPose = restingPose(state.display.view, task.pegs);
  state.task = task;
  state.back = 0;
  state.focus = {};
  state.pending = {};
  state.playback.zoom.reset();
  const auto solution = isGame(state) ? std::nullopt : solve(task);
  state.keptGame = solution ? game : std::nullopt;
  if (!solution) return trips::put(state, Mode::Try, game.value_or(Track{Path(task.start, {})}));

  const Path& path = solution->path;
  trips::put(state, Mode::Watch, {path, towerPeg(task.start) ? std::min(state.track.k, path.length()) : solution->k});
  state.focus.block = hadBlock && path.tower() ? task.disks() - 1 : 0;
  state.playback.playing = wasPlaying && path.length() > 0;
  if (tenSeconds) state.playback.speed = std::max(playback::tenSecondSpeed(state), kDefaultSpeed);
}

}  // namespace

void changeDisks(State& state, int wanted) {
  const Task& task = state.task;
  const int disks = std::clamp(wanted, 1, kMaxDisks);
  if (disks != task.disks()) changeTask(state, {task.pegs, Position(disks, startPeg(task)), task.goal});
}

void changePegs(State& state, int wanted) {
  const Task& task = state.task;
  const Peg last = std::clamp(wanted, kMinPegs, kMaxPegs) - 1;
  if (last == task.pegs - 1) return;
  const Peg from = std::min(startPeg(task), last);
  const Peg goal = task.goal == task.pegs - 1 ? last : std::min(task.goal, last);
  changeTask(state, {last + 1, Position(task.disks(), from == goal ? 0 : from), goal});
}

void makeClassic(State& state) {
  trips::goBack(state);
  changePegs(state, kMinPegs);
  changeFrom(state, startPeg(state.task));
}

void changeFrom(State& state, Peg wanted) {
  const Task& task = state.task;
  const Peg peg = std::clamp(wanted, 0, task.pegs - 1);
  changeTask(state, {task.pegs, Position(task.disks(), peg), peg == task.goal ? startPeg(task) : task.goal});
}

void changeTo(State& state, Peg wanted) {
  const Task& task = state.task;
  const Peg peg = std::clamp(wanted, 0, task.pegs - 1);
  changeTask(state, {task.pegs, towerPeg(task.start) == peg ? Position(task.disks(), task.goal) : task.start, peg});
}

}  // namespace hanoi::setup
