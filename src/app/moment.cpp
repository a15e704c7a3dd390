#include "app/moment.hpp"

#include <algorithm>
#include <numbers>

namespace hanoi {
namespace {

bool standsWhole(int block, Count k) { return moveAtStep(block, stepAt(block, k)) == k; }

Move detourMove(const State& state) {
  const Puzzle& puzzle = state.puzzle;
  const Peg spare = thirdPeg(puzzle.from, puzzle.to);
  if (state.detour == Detour::FirstMove) return {puzzle.disks - 1, puzzle.from, spare};
  return {puzzle.disks - 1, spare, puzzle.to};
}

// For a k at the end of a step.
Hop hopEndingAt(const State& state, Count k) {
  const Count step = stepAt(state.block, k);
  if (state.block == 0 || step % 2 == 0) return hopOf(moveAt(state.puzzle, k));
  const Peg from = positionAt(state.puzzle, moveAtStep(state.block, step - 1)).pegOf(0);
  return {0, state.block, from, positionAt(state.puzzle, k).pegOf(0)};
}

}  // namespace

Count stepAt(int block, Count k) {
  if (block == 0) return k;
  const Count inside = classicLength(block);
  return 2 * (k >> block) + ((k & inside) == inside ? 1 : 0);
}

Count moveAtStep(int block, Count step) {
  if (block == 0) return step;
  return (step / 2 << block) + (step % 2 == 1 ? classicLength(block) : 0);
}

int standingBlock(const State& state) { return standsWhole(state.block, state.k) ? state.block : 0; }

Position boardPosition(const State& state) {
  if (state.mode == Mode::Try) return state.hand.board;
  if (state.detour == Detour::None) return positionAt(state.puzzle, state.k);
  const Move move = detourMove(state);
  Position position(state.puzzle.disks, thirdPeg(move.from, move.to));
  position.place(move.disk, move.to);
  return position;
}

std::optional<Move> latestMove(const State& state) {
  if (state.mode == Mode::Try) {
    return state.hand.made == 0 ? std::nullopt : std::optional(state.hand.moves[state.hand.made - 1]);
  }
  if (state.detour != Detour::None) return detourMove(state);
  return state.k == 0 ? std::nullopt : std::optional(moveAt(state.puzzle, state.k));
}

std::optional<Hop> latestHop(const State& state) {
  const auto move = latestMove(state);
  if (!move) return std::nullopt;
  return standingBlock(state) > 0 ? hopEndingAt(state, state.k) : hopOf(*move);
}

std::optional<Flight> flightOf(const State& state) {
  const auto lag = static_cast<float>(state.motion.lag);
  if (lag == 0 || state.environment.reducedMotion || !standsWhole(state.block, state.k)) return std::nullopt;
  if (lag < 0) {
    const auto hop = latestHop(state);
    return hop ? std::optional(Flight{*hop, 1 + lag}) : std::nullopt;
  }
  if (state.mode == Mode::Try) return Flight{hopOf(state.hand.moves[state.hand.made]), lag};
  if (state.k == length(state.puzzle)) return std::nullopt;
  return Flight{hopEndingAt(state, moveAtStep(state.block, stepAt(state.block, state.k) + 1)), lag};
}

int blurredDisks(const State& state) {
  constexpr double kFollowableHopsPerSecond = 5;
  const double speed = isPlaying(state) ? state.speed : state.motion.scrubSpeed;
  if (speed <= 2 * kFollowableHopsPerSecond) return 0;
  const Count total = length(state.puzzle);
  const Count steps = isPlaying(state) ? stepAt(state.block, total) : total;
  const double fewestBlurredMoves = kFollowableHopsPerSecond * static_cast<double>(steps) / speed;
  // A disk never moves more often than a smaller one, so bisect. The largest always stays solid.
  int low = 0;
  int high = state.puzzle.disks - 1;
  while (low < high) {
    const Disk disk = (low + high) / 2;
    const Count moves = std::min(movesOfDisk(state.puzzle, disk, total), steps / 2 + 1);
    if (static_cast<double>(moves) > fewestBlurredMoves) {
      low = disk + 1;
    } else {
      high = disk;
    }
  }
  return low;
}

int focusedDepth(const State& state, const CallStack& stack) {
  return std::min(state.chosenDepth.value_or(state.puzzle.disks - standingBlock(state) - 1), stack.depth - 1);
}

std::optional<Call> chosenCall(const State& state) {
  if (!state.chosenDepth || length(state.puzzle) == 0) return std::nullopt;
  const CallStack stack = callStackAt(state.puzzle, state.k);
  return stack.frames[focusedDepth(state, stack)].call;
}

std::optional<Disk> markedDisk(const State& state) { return state.pointedDisk ? state.pointedDisk : state.chosenDisk; }

Pose restingPose(View view, int pegs) {
  constexpr float kRightAngle = std::numbers::pi_v<float> / 2;
  if (view == View::Row) return {0, 0.3F, 1};
  if (view == View::Top) return {0, kRightAngle, 0};
  if (pegs == kMinPegs) return {0, 0.53F, 0};
  // With an even number of pegs, a small turn keeps the back ones from standing right behind the front ones.
  return {pegs % 2 == 0 ? -kRightAngle / static_cast<float>(pegs) : 0, 0.72F, 0};
}

Puzzle puzzleFrom(const Puzzle& puzzle, const Position& position) {
  const auto tower = towerPeg(position);
  if (tower && *tower != puzzle.to) return {position.disks(), puzzle.pegs, *tower, puzzle.to};
  // `from` means nothing beside a start; this is the one that a link without it gives.
  return {position.disks(), puzzle.pegs, puzzle.to == 0 ? puzzle.pegs - 1 : 0, puzzle.to, position};
}

std::optional<Move> hintFor(const State& state) {
  const Puzzle puzzle = state.puzzle.pegs == kMinPegs ? puzzleFrom(state.puzzle, state.hand.board) : state.puzzle;
  const auto k = indexOf(puzzle, state.hand.board);
  if (!k || *k == length(puzzle)) return std::nullopt;
  return moveAt(puzzle, *k + 1);
}

}  // namespace hanoi
