#include "app/setup.hpp"

#include <algorithm>

#include "app/check.hpp"
#include "app/game.hpp"
#include "app/moment.hpp"
#include "app/playback.hpp"
#include "app/trips.hpp"

namespace hanoi::setup {
namespace {

void adopt(State& state, const Task& task) {
  const bool wasPlaying = state.playback.playing;
  const bool hadBlock = state.focus.block > 0;
  const bool tenSeconds = playback::takesTenSeconds(state);
  const bool sameMoves =
      task.pegs == state.task.pegs && task.start == state.task.start && task.rules == state.task.rules;
  std::optional<Track> game;
  if (const Track* old = game::gameOf(state); old != nullptr && sameMoves) game = *old;
  if (!sameMoves) {
    const Task& old = state.task;
    if (!towerPeg(old.start) || !towerPeg(old.goal)) state.discarded = {old, {Path(old.start, {})}};
    game::discard(state);
    state.hints = 0;
  }
  if (task.pegs != state.task.pegs) state.screen.targetPose = restingPose(state.display.view, task.pegs);
  state.task = task;
  state.back = 0;
  state.focus = {};
  state.pending = {};
  state.searching = {};
  state.sized = false;
  state.checking.pegsBefore.reset();
  state.checking.startFromList = false;
  state.screen.panelAsked = false;
  state.playback.zoom.reset();
  state.keptGame = isGame(state) ? std::nullopt : game;
  if (isGame(state)) return trips::put(state, Mode::Try, game.value_or(Track{Path(task.start, {})}));

  if (isCheck(state)) return trips::put(state, Mode::Check, check::trackOf(state));
  const auto [path, k] = trips::solutionOrStart(task);
  trips::put(state, Mode::Watch, {path, towerPeg(task.start) ? std::min(state.track.k, path.length()) : k});
  state.focus.block = hadBlock && path.tower() ? task.disks() - 1 : 0;
  state.playback.playing = wasPlaying && path.length() > 0;
  if (tenSeconds) state.playback.speed = std::max(playback::tenSecondSpeed(state), kDefaultSpeed);
}

// The named rules keep their name. A peg that joins any others is a neighbour of the last.
Rules rulesFor(int pegs, const Task& task) {
  if (task.rules.allowsAny()) return {};
  for (const auto named : {Rules::cyclic, Rules::adjacent, Rules::star}) {
    if (task.rules == named(task.pegs)) return named(pegs);
  }
  Rules rules = Rules::adjacent(pegs);
  for (int pair = 0, kept = std::min(pegs, task.pegs); pair < kept * kept; ++pair)
    rules.set(pair / kept, pair % kept, task.rules.allows(pair / kept, pair % kept));
  return missingWay(rules, pegs) ? Rules::adjacent(pegs) : rules;
}

Position onPegs(int pegs, Position position) {
  for (Disk disk = 0; disk < position.disks(); ++disk) position.place(disk, std::min(position.pegOf(disk), pegs - 1));
  return position;
}

}  // namespace

Position resized(const Position& position, int disks) {
  Position result(disks, 0);
  for (Disk disk = 0; disk < disks; ++disk)
    result.place(disk, disk < position.disks() ? position.pegOf(disk) : result.pegOf(std::max(disk - 2, 0)));
  return result;
}

void changeTask(State& state, Task task) {
  if (const auto gap = missingWay(task.rules, task.pegs)) {
    state.notices = {{.problem = Problem::Unreachable, .first = gap->from, .second = gap->to}};
    return;
  }
  if (const int used = check::pegsUsed(state.track.path.listed());
      isCheck(state) && !state.blanks && used > task.pegs) {
    state.notices = {{.problem = Problem::ListNeedsPegs, .first = used}};
    return;
  }
  const int wanted = task.disks();
  const int fitting = disksThatFit(task);
  task = {task.pegs, resized(task.start, fitting), resized(task.goal, fitting), task.rules, state.task.search};
  if (task != state.task) adopt(state, task);
  if (fitting < wanted) state.notices = {{.problem = Problem::TooManyMoves, .first = fitting}};
  if (lacksSolution(state) && !isSearchable(task))
    state.notices = {{.problem = Problem::TooManyPositions, .first = task.pegs}};
}

void shuffle(State& state, Position Task::* end) {
  Task task = state.task;
  while (task.*end == state.task.*end || task.start == task.goal) {
    for (Disk disk = 0; disk < task.disks(); ++disk) {
      state.dice = state.dice * 6364136223846793005U + 1442695040888963407U;
      (task.*end).place(disk, static_cast<Peg>((state.dice >> 33) % task.pegs));
    }
  }
  changeTask(state, task);
}

void changeDisks(State& state, int wanted) {
  const Task& task = state.task;
  const int disks = std::clamp(wanted, 1, kMaxDisks);
  const Position start = towerPeg(task.goal) ? Position(disks, startPeg(task)) : resized(task.start, disks);
  if (disks != task.disks()) changeTask(state, {task.pegs, start, resized(task.goal, disks), task.rules});
}

Task withPegs(const Task& task, int pegs) {
  Task changed{pegs, onPegs(pegs, task.start), onPegs(pegs, task.goal), rulesFor(pegs, task)};
  if (const auto tower = towerPeg(task.goal)) {
    const Peg from = std::min(startPeg(task), pegs - 1);
    const Peg goal = *tower == task.pegs - 1 ? pegs - 1 : goalPeg(changed);
    changed.start = Position(task.disks(), from == goal ? 0 : from);
    changed.goal = Position(task.disks(), goal);
  }
  return changed;
}

void changePegs(State& state, int wanted) {
  const int pegs = std::clamp(wanted, kMinPegs, kMaxPegs);
  if (pegs != state.task.pegs) changeTask(state, withPegs(state.task, pegs));
}

void makeClassic(State& state) {
  trips::goBack(state);
  // In one step, so that whatever was set up can be brought back.
  State classic = state;
  classic.mode = Mode::Watch;
  classic.task = towerTask(state.task.pegs, state.task.start, goalPeg(state.task));
  changePegs(classic, kMinPegs);
  changeFrom(classic, startPeg(classic.task));
  changeTask(state, classic.task);
}

void changeFrom(State& state, Peg wanted) {
  const Task& task = state.task;
  const Position start(task.disks(), std::clamp(wanted, 0, task.pegs - 1));
  changeTask(state,
             {task.pegs, start, start == task.goal ? Position(task.disks(), startPeg(task)) : task.goal, task.rules});
}

void changeTo(State& state, Peg wanted) {
  const Task& task = state.task;
  const Position goal(task.disks(), std::clamp(wanted, 0, task.pegs - 1));
  changeTask(state, {task.pegs, task.start == goal ? task.goal : task.start, goal, task.rules});
}

}  // namespace hanoi::setup
