#include "app/moment.hpp"

#include <algorithm>
#include <numbers>
#include <ranges>

#include "app/asking.hpp"

namespace hanoi {
namespace {

bool standsWhole(int block, Count k) { return moveAtStep(block, stepAt(block, k)) == k; }

int standingBlock(const State& state) {
  const int block = blockInUse(state);
  return standsWhole(block, state.track.k) ? block : 0;
}

// For a k at the end of a step.
Hop hopEndingAt(const Path& path, int block, Count k) {
  const Count step = stepAt(block, k);
  if (block == 0 || step % 2 == 0) return hopOf(path.moveAt(k));
  return {0, block, path.positionAt(moveAtStep(block, step - 1)).pegOf(0), path.positionAt(k).pegOf(0)};
}

int blurredDisks(const State& state) {
  constexpr double kFollowableHopsPerSecond = 5;
  const bool playing = isPlaying(state);
  const auto& tour = state.motion.tour;
  const double speed = playing ? state.playback.speed : (tour ? tour->speed : state.motion.scrubSpeed);
  if (speed <= 2 * kFollowableHopsPerSecond) return 0;
  const Path& path = state.track.path;
  const int block = playing ? blockInUse(state) : 0;
  const Count steps = stepAt(block, path.length());
  const double fewestBlurredMoves = kFollowableHopsPerSecond * static_cast<double>(steps) / speed;
  // The largest stays solid.
  Disk high = state.task.disks() - 1;
  if (const auto& loop = state.playback.loop; playing && loop) {
    const Range played = playedRange(state);
    Disk largest = 0;
    for (const Landmark& landmark : path.landmarksIn(*loop, static_cast<double>(played.span()) / 4))
      largest = std::max(largest, landmark.disk);
    // Where the laps themselves are too fast to follow, so is every disk that moves in them.
    const auto lap = static_cast<double>(stepAt(block, played.last) - stepAt(block, played.first));
    if (speed > kFollowableHopsPerSecond * lap) return largest + 1;
    high = largest;
  }
  // A disk seldom moves more often than a smaller one, so bisect.
  return *std::ranges::partition_point(std::views::iota(0, high), [&](Disk disk) {
    return static_cast<double>(std::min(path.movesOfDisk(disk, path.length()), steps / 2 + 1)) > fewestBlurredMoves;
  });
}

}  // namespace

Moment momentOf(const State& state) {
  const auto& [path, k] = state.track;
  Moment now;
  now.position = state.track.position();
  now.block = standingBlock(state);
  now.blurred = blurredDisks(state);
  const auto lag = static_cast<float>(state.motion.lag);
  const bool flying = lag != 0 && now.blurred == 0 && !state.environment.reducedMotion &&
                      now.block == blockInUse(state) && k != (lag < 0 ? 0 : path.length());
  if (flying) now.flight = lag < 0 ? 1 + lag : lag;
  now.takenBack = flying && lag > 0;
  now.k = now.takenBack ? moveAtStep(now.block, stepAt(now.block, k) + 1) : k;
  if (now.k > 0) {
    now.move = path.moveAt(now.k);
    now.hop = hopEndingAt(path, now.block, now.k);
  }
  if (state.pending.held) now.held = topDisk(now.position, *state.pending.held);
  if (state.pending.hinted) now.hint = hintFor(state);
  if (state.focus.depth && path.hasCalls() && path.length() > 0) {
    const CallStack stack = path.stackAt(now.k);
    now.call = stack.frames[focusedDepth(state, stack)].call;
  }
  now.marked = state.pending.pointedDisk ? state.pending.pointedDisk : state.focus.disk;
  if (const auto& quiz = state.quiz; quiz && isGame(state) && !quiz->isAt(Kind::Solve)) {
    // The board shows a written answer as far as it goes.
    const bool ofMove = quiz->marked ? quiz->marked->question.kind == Kind::Move : quiz->isAt(Kind::Move);
    const auto [disk, from, to] =
        asking::moveEntryOf(!ofMove ? "" : (quiz->marked ? quiz->marked->answer : quiz->entry));
    now.marked = quiz->isAt(Kind::Position) ? quiz->disk : disk;
    if (now.marked >= state.task.disks()) now.marked.reset();
    if (from && to && from != to && std::max(from, to) < state.task.pegs)
      now.hint = Move{now.marked.value_or(0), *from, *to};
    return now;
  }
  if (isGame(state) && !now.held && !now.takenBack) {
    if (const Verdict verdict = verdictAt(state.task, path, k); verdict != Verdict::Unfinished) now.ending = verdict;
  }
  const bool endless = state.checking.findings.endless;
  if (isCheck(state) && state.display.help && k == path.length() && !now.flight &&
      (endless || !path.listed().empty())) {
    now.ending = endless ? Verdict::Illegal : review(state.task, path).verdict;
    if (!path.refused().empty()) now.foul = path.refused().front();
  }
  return now;
}

Count stepAt(int block, Count k) {
  if (block <= 0) return k;
  const Count inside = classicLength(block);
  return 2 * (k >> block) + ((k & inside) == inside ? 1 : 0);
}

Count moveAtStep(int block, Count step) {
  if (block <= 0) return step;
  return (step / 2 << block) + (step % 2 == 1 ? classicLength(block) : 0);
}

Range playedRange(const State& state) {
  const Range moves = state.playback.loop.value_or(Range{0, state.track.path.length()});
  return {std::max<Count>(moves.first, 1) - 1, moves.last};
}

int blockInUse(const State& state) {
  const Range range = playedRange(state);
  int block = state.focus.block;
  while (state.playback.playing && !(standsWhole(block, range.first) && standsWhole(block, range.last))) --block;
  return block;
}

int focusedDepth(const State& state, const CallStack& stack) {
  return std::min(state.focus.depth.value_or(state.task.disks() - standingBlock(state) - 1), stack.depth - 1);
}

std::optional<Move> hintFor(const State& state) { return hintAt(state.task, state.track.position()); }

Pose restingPose(View view, int pegs) {
  constexpr float kRightAngle = std::numbers::pi_v<float> / 2;
  if (view == View::Row) return {0, 0.22F, 1};
  if (view == View::Top) return {0, kRightAngle, 0};
  if (pegs == kMinPegs) return {0, 0.53F, 0};
  // With an even number of pegs, a small turn keeps the back ones from standing right behind the front ones.
  return {pegs % 2 == 0 ? -kRightAngle / static_cast<float>(pegs) : 0, pegs > 8 ? 0.92F : 0.72F, 0};
}

}  // namespace hanoi
