#include "model/state/playback.hpp"

#include <algorithm>
#include <cmath>

#include "model/state/moment.hpp"
#include "model/state/scenes.hpp"
#include "model/state/zoom.hpp"

namespace hanoi::playback {
namespace {

constexpr double kFastestFollowable = 8;
// Both count steps a second.
constexpr double kLandingSpeed = 2.2;
constexpr double kLingeringSpeed = 0.6;

Count distanceBetween(Count one, Count other) { return std::max(one, other) - std::min(one, other); }

void moveTo(State& state, Count k) {
  if (k != state.work.track.k) state.work.pending.beforeBlock.reset();
  state.work.track.k = k;
  state.work.checking.program.step.reset();
  follow(state);
}

void land(State& state, double seconds) {
  if (state.motion.isCarried) return;
  double& lag = state.motion.lag;
  const double speed = state.motion.lingers ? kLingeringSpeed : kLandingSpeed;
  const double left = std::max(0.0, std::abs(lag) - seconds * speed);
  lag = state.settings.environment.reducedMotion || left == 0 ? 0 : std::copysign(left, lag);
}

// Takes off on every step that is due, and leaves the last one to land.
void travel(State& state, const Tour& tour, double seconds) {
  const int block = state.work.focus.block;
  const Count step = stepAt(block, state.work.track.k);
  const Count last = stepAt(block, tour.until);
  const double direction = last < step ? -1 : 1;
  const double speed = tour.lingers && block > 0 ? kLingeringSpeed : tour.speed;
  const double due = state.motion.lag * direction + seconds * speed;
  const double begun = std::max(0.0, std::ceil(due));
  const bool arrives = begun >= static_cast<double>(distanceBetween(step, last));
  state.motion.lag = (due - begun) * direction;
  if (begun == 0) return;
  const auto taken = static_cast<Count>(begun);
  moveTo(state, arrives ? tour.until : moveAtStep(block, last < step ? step - taken : step + taken));
  if (!arrives) return;
  state.motion.lingers = tour.lingers;
  state.motion.tour.reset();
}

// Takes so many steps in the direction of play, and goes round the loop if there is one.
void goOn(State& state, Count steps) {
  const Playback& playback = state.work.playback;
  const Range range = playedRange(state);
  const int block = blockInUse(state);
  const Count lap = stepAt(block, range.last) - stepAt(block, range.first);
  // A move that is being taken back shows while k is already before it. With no disk in the air, only k itself shows,
  // so it must stay on the loop's own moves.
  const bool staysOnMoves = playback.backwards && playback.loop && state.settings.environment.reducedMotion;
  const Count first = stepAt(block, range.first) + (staysOnMoves ? 1 : 0);
  const Count step = stepAt(block, state.work.track.k);
  Count gone = 0;
  if (range.contains(state.work.track.k) && step >= first)
    gone = playback.backwards ? lap - (step - first) : step - first;

  const bool wraps = steps > lap - gone;
  if (wraps && !playback.loop) return seek(state, playback.backwards ? range.first : range.last);
  const Count reached = wraps ? (steps - (lap - gone) - 1) % lap + 1 : gone + steps;
  moveTo(state, moveAtStep(block, first + (playback.backwards ? lap - reached : reached)));
}

// A chosen call of k's stack ends where its own moves do, so k stays inside it.
void runTo(State& state, Count k, int depth) {
  const bool oneMove = k == state.work.track.k + 1;
  seek(state, k);
  if (oneMove) state.motion.lag = -1;
  state.work.focus.depth = depth;
}

CallStack stackOf(const State& state) { return state.work.track.path.stackAt(state.work.track.k); }

std::vector<double> speedLadder(const State& state) {
  std::vector<double> ladder{kSlowestSpeed, 0.5, 1, 2, 4, kFastestFollowable};
  const double top = tenSecondSpeed(state);
  for (const double speed : {16.0, 32.0, 100.0, 1e3, 1e4, 1e5, 1e6, 1e9, 1e12, 1e15}) {
    if (speed < top) ladder.push_back(speed);
  }
  if (top > kFastestFollowable) ladder.push_back(top);
  return ladder;
}

}  // namespace

void seek(State& state, Count k) {
  state.work.deferred.clear();
  state.work.playback.playing = false;
  state.motion = {};
  state.work.pending = {.pointedDisk = state.work.pending.pointedDisk};
  // A refusal spoke of the position that is being left.
  std::erase_if(state.notices, [](const Notice& notice) { return isAboutPosition(notice.problem); });
  moveTo(state, std::min(k, state.work.track.path.length()));
}

void scrub(State& state, Count k) {
  const Motion motion = state.motion;
  const Count before = state.work.track.k;
  seek(state, k);
  const auto moves = static_cast<double>(distanceBetween(before, state.work.track.k));
  // One jump is a click, not a speed: only a second one soon after makes the disks blur.
  const double speed = motion.scrubRest > 0 ? (motion.scrubSpeed + moves / motion.scrubRest) / 2 : motion.scrubSpeed;
  state.motion.scrubSpeed = std::max(speed, 1.0);
}

void pick(State& state, const Position& position) {
  if (const auto k = state.work.track.path.indexOf(position)) return seek(state, *k);
  state.work.pending.picked = position;
}

void step(State& state, bool backwards) {
  const int block = state.work.focus.block;
  const Count k = state.work.track.k;
  if (k == (backwards ? 0 : state.work.track.path.length())) return seek(state, k);
  const Count current = stepAt(block, k);
  const bool whole = moveAtStep(block, current) == k;
  // Inside a block's flight, a step back only returns to where that flight began.
  const Count previous = whole ? current - 1 : current;
  seek(state, moveAtStep(block, backwards ? previous : current + 1));
  if (whole) state.motion.lag = backwards ? 1 : -1;
}

void flyIn(State& state) {
  if (state.work.track.k > 0) state.motion = {.lag = -1, .lingers = true};
}

std::optional<Hop> nextHop(const State& state) {
  const auto& [path, k] = state.work.track;
  const int block = state.work.focus.block;
  if (state.motion.isCarried) return hopEndingAt(path, block, k);
  if (isOwn(state) || !state.work.display.help || block == 0 || k == path.length()) return std::nullopt;
  return hopEndingAt(path, block, moveAtStep(block, stepAt(block, k) + 1));
}

void carry(State& state, float share, bool isDropped) {
  if (!nextHop(state)) return;
  if (!state.motion.isCarried) step(state, false);
  const double held = std::clamp<double>(share, 0.01, 0.99);
  state.motion = {.lag = held - 1, .isCarried = !isDropped};
  if (!isDropped || share >= 0.5F) return;
  step(state, true);
  state.motion.lag = held;
}

void play(State& state, bool backwards) {
  const Range range = playedRange(state);
  if (lacksSolution(state) && isSearchable(state.work.task) && state.work.deferred.empty())
    state.work.deferred.push_back({"play", "1"});
  if (range.span() == 0) return;
  state.motion.tour.reset();
  const Count k = state.work.track.k;
  const bool skipsStart = !backwards && state.work.playback.loop.value_or(Range{}).first > 0;
  const bool again =
      !range.contains(k) || k == (backwards ? range.first : range.last) || (skipsStart && k == range.first);
  if (again) seek(state, backwards ? range.last : range.first);
  state.work.playback.backwards = backwards;
  state.work.playback.playing = true;
  if (!again || !skipsStart) return;
  // A loop's first move takes off at once, so that k never leaves the loop.
  const int block = blockInUse(state);
  moveTo(state, moveAtStep(block, stepAt(block, range.first) + 1));
  state.motion.lag = -1;
}

void arriveFrom(State& state, Count k, Count mostSteps) {
  const bool isRead = isInLesson(state) && traitsOf(state.work.display.scene).isReadAlong;
  const double leastSpeed = isRead ? 0.7 : kDefaultSpeed;
  const double longestSeconds = isRead ? 10 : 6;
  const Count until = state.work.track.k;
  const int block = state.work.focus.block;
  const Count steps = distanceBetween(stepAt(block, k), stepAt(block, until));
  if (steps == 0 || steps > mostSteps || state.work.playback.playing || state.work.playback.zoom || isGame(state) ||
      state.settings.environment.reducedMotion)
    return;
  state.work.track.k = k;
  state.motion = {
      .tour = Tour{until, std::max(leastSpeed, static_cast<double>(steps) / longestSeconds), isInLesson(state)}};
}

void advance(State& state, double seconds) {
  if (const auto tour = state.motion.tour) return travel(state, *tour, seconds);
  if (!isPlaying(state)) return land(state, seconds);
  const double direction = state.work.playback.backwards ? -1 : 1;
  const double due = state.motion.lag * direction + seconds * state.work.playback.speed;
  const double begun = std::max(0.0, std::ceil(due));
  state.motion.lag = (due - begun) * direction;
  if (begun > 0) goOn(state, static_cast<Count>(begun));
}

void setLoop(State& state, const Range& moves) {
  const Count last = std::min(moves.last, state.work.track.path.length());
  if (!isGame(state) && last > 0) state.work.playback.loop = Range{std::min(moves.first, last), last};
}

void toggleLoop(State& state) {
  if (state.work.playback.loop) {
    state.work.playback.loop.reset();
    return;
  }
  const auto call = momentOf(state).call;
  const Range ahead = rangeAround(state.work.track.k, 0, shownRange(state).span() / 4, state.work.track.path.length());
  setLoop(state, call ? Range{call->begin + 1, call->last()} : ahead);
}

void endLoopHere(State& state, bool first) {
  const Count k = state.work.track.k;
  const Range whole{0, state.work.track.path.length()};
  const Range old = state.work.playback.loop.value_or(whole);
  // The other end stays, unless that would leave no loop. Then it goes to the end of the path.
  Range wanted{k, k};
  if (first) {
    wanted.last = old.last > k ? old.last : whole.last;
  } else {
    wanted.first = old.first < k ? old.first : whole.first;
  }
  if (wanted.span() > 0) setLoop(state, wanted);
}

void setBlock(State& state, int disks) {
  if (!state.work.track.path.tower()) return;
  const Count k = state.work.pending.beforeBlock.value_or(state.work.track.k);
  const int block = std::clamp(disks, 0, state.work.task.disks() - 1);
  const bool shortens = block > state.work.focus.block;
  state.work.focus.block = block;
  if (shortens) fitSpeed(state);
  seek(state, moveAtStep(block, stepAt(block, k)));
  state.work.pending.beforeBlock = k;
}

void stepOver(State& state) {
  const CallStack stack = stackOf(state);
  int depth = focusedDepth(state, stack);
  while (stack.frames[depth].call.last() == state.work.track.k) --depth;
  const Stages stages = state.work.track.path.stagesOf(stack.frames[depth].call);
  runTo(state, stages.parts[stages.indexOf(state.work.track.k + 1)].last(), depth);
}

void stepOut(State& state) {
  const CallStack stack = stackOf(state);
  const int depth = focusedDepth(state, stack);
  runTo(state, stack.frames[depth].call.last(), std::max(depth - 1, 0));
}

void zoomToCall(State& state) {
  const CallStack stack = stackOf(state);
  const Call& call = stack.frames[focusedDepth(state, stack)].call;
  const Count span = std::max(call.length, kNarrowestSpan);
  const Count margin = std::min(call.begin, (span - call.length) / 2);
  setZoom(state, rangeAround(call.begin - margin, 0, span, extentOf(state)));
}

double tenSecondSpeed(const State& state) {
  const auto way = isGame(state) ? solve(state.work.task) : std::nullopt;
  const Count steps = stepAt(state.work.focus.block, (way ? way->path : state.work.track.path).length());
  const double exact = std::max(static_cast<double>(steps) / 10, kSlowestSpeed);
  // The speed is rounded as a link rounds it, so that a reload gives the same one.
  return exact >= kWholeSpeedsFrom ? std::floor(exact) : std::floor(exact * 100 + 0.5) / 100;
}

bool takesTenSeconds(const State& state) {
  return state.work.playback.speed > kFastestFollowable && state.work.playback.speed == tenSecondSpeed(state);
}

double fasterSpeed(const State& state) {
  const std::vector<double> ladder = speedLadder(state);
  const auto next = std::ranges::upper_bound(ladder, state.work.playback.speed);
  return next == ladder.end() ? state.work.playback.speed : *next;
}

double slowerSpeed(const State& state) {
  const std::vector<double> ladder = speedLadder(state);
  const auto next = std::ranges::lower_bound(ladder, state.work.playback.speed);
  return next == ladder.begin() ? *next : *(next - 1);
}

void fitSpeed(State& state) {
  if (state.work.playback.speed > speedLadder(state).back())
    state.work.playback.speed = std::max(tenSecondSpeed(state), kDefaultSpeed);
}

}  // namespace hanoi::playback
