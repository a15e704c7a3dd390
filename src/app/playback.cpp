#include "app/playback.hpp"

#include <algorithm>
#include <cmath>

#include "app/link/number.hpp"
#include "app/moment.hpp"
#include "app/window.hpp"

namespace hanoi::playback {
namespace {

constexpr double kFastestFollowable = 8;

void moveTo(State& state, Count k) {
  // What "Go to move" said about the old k is no longer true.
  if (k != state.k) std::erase_if(state.notices, [](const Notice& notice) { return notice.key == kGoToField; });
  state.k = k;
  state.detour = Detour::None;
  state.window = following(state.window, k, length(state.puzzle));
}

void land(State& state, double seconds) {
  constexpr double kStepsPerSecond = 2.2;
  double& lag = state.motion.lag;
  const double left = std::max(0.0, std::abs(lag) - seconds * kStepsPerSecond);
  lag = state.environment.reducedMotion || left == 0 ? 0 : std::copysign(left, lag);
}

// A chosen call of k's stack ends where its own moves do, so k stays inside it.
void runTo(State& state, Count k, int depth) {
  const bool oneMove = k == state.k + 1;
  seek(state, k);
  if (oneMove) state.motion.lag = -1;
  state.chosenDepth = depth;
}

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
  state.playing = false;
  state.motion = {};
  moveTo(state, std::min(k, length(state.puzzle)));
}

void step(State& state, bool backwards) {
  const Count current = stepAt(state.block, state.k);
  const bool whole = moveAtStep(state.block, current) == state.k;
  if (state.k == (backwards ? 0 : length(state.puzzle))) return seek(state, state.k);
  const Count target = backwards ? current - (whole ? 1 : 0) : current + 1;
  seek(state, moveAtStep(state.block, target));
  if (whole) state.motion.lag = backwards ? 1 : -1;
}

void play(State& state, bool backwards) {
  const Range range = playedRange(state);
  if (range.span() == 0) return;
  if (!range.contains(state.k) || state.k == (backwards ? range.first : range.last)) {
    seek(state, backwards ? range.last : range.first);
  }
  state.detour = Detour::None;
  state.backwards = backwards;
  state.playing = true;
}

void advance(State& state, double seconds) {
  if (!isPlaying(state)) return land(state, seconds);
  const Range range = playedRange(state);
  if (!range.contains(state.k)) moveTo(state, state.backwards ? range.last : range.first);

  const double direction = state.backwards ? -1 : 1;
  const double due = state.motion.lag * direction + seconds * state.speed;
  const double begun = std::max(0.0, std::ceil(due));
  state.motion.lag = (due - begun) * direction;
  if (begun == 0) return;

  const Range steps{stepAt(state.block, range.first), stepAt(state.block, range.last)};
  const Count current = stepAt(state.block, state.k);
  const Count room = state.backwards ? current - steps.first : steps.last - current;
  Count taken = static_cast<Count>(begun);
  Count from = current;
  if (taken > room && !state.loop) {
    seek(state, state.backwards ? range.first : range.last);
    return;
  }
  if (taken > room) {
    taken -= room + 1;
    if (taken > steps.span()) taken %= steps.span() + 1;
    from = state.backwards ? steps.last : steps.first;
  }
  const Count k = moveAtStep(state.block, state.backwards ? from - taken : from + taken);
  moveTo(state, std::clamp(k, range.first, range.last));
}

double tenSecondSpeed(const State& state) {
  const double exact = static_cast<double>(stepAt(state.block, length(state.puzzle))) / 10;
  // As a link would give it back.
  return readSpeed(writeSpeed(exact)).value.value_or(kDefaultSpeed);
}

bool takesTenSeconds(const State& state) {
  return state.speed > kFastestFollowable && state.speed == tenSecondSpeed(state);
}

double fasterSpeed(const State& state) {
  std::optional<double> best;
  for (const double speed : speedLadder(state)) {
    if (speed > state.speed && (!best || speed < *best)) best = speed;
  }
  return best.value_or(state.speed);
}

double slowerSpeed(const State& state) {
  double best = kSlowestSpeed;
  for (const double speed : speedLadder(state)) {
    if (speed < state.speed) best = std::max(best, speed);
  }
  return best;
}

void stepOver(State& state) {
  if (state.k == length(state.puzzle)) return;
  const CallStack stack = callStackAt(state.puzzle, state.k);
  int depth = focusedDepth(state, stack);
  while (stack.frames[depth].call.last() == state.k) --depth;
  const Split parts = split(state.puzzle, stack.frames[depth].call);
  runTo(state, parts[parts.partOf(state.k + 1)].last(), depth);
}

void stepOut(State& state) {
  if (length(state.puzzle) == 0) return;
  const CallStack stack = callStackAt(state.puzzle, state.k);
  const int depth = focusedDepth(state, stack);
  runTo(state, stack.frames[depth].call.last(), std::max(depth - 1, 0));
}

}  // namespace hanoi::playback
