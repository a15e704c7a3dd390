// What is on the board right now, derived from the state.
#pragma once

#include "app/state.hpp"

namespace hanoi {

// One disk, or a block of them, going from peg to peg.
struct Hop {
  Disk smallest = 0;
  Disk end = 0;
  Peg from = 0;
  Peg to = 0;
  bool operator==(const Hop&) const = default;
};

inline Hop hopOf(const Move& move) { return {move.disk, move.disk + 1, move.from, move.to}; }

// With a block, the solution plays in steps, and each carries the whole block or one larger disk.
// Without one, steps are moves. A k inside a block's journey belongs to the step before.
Count stepAt(int block, Count k);
Count moveAtStep(int block, Count step);

// The block's size while it stands whole, else 0.
int standingBlock(const State& state);

Position boardPosition(const State& state);

// The move that led to the position on the board.
std::optional<Move> latestMove(const State& state);
std::optional<Hop> latestHop(const State& state);

struct Flight {
  Hop hop;
  float progress = 0;
};
std::optional<Flight> flightOf(const State& state);

// How many of the smallest disks move too fast to follow.
int blurredDisks(const State& state);

// The call that the reader chose, or else the innermost one outside the block; never deeper than the stack.
int focusedDepth(const State& state, const CallStack& stack);
std::optional<Call> chosenCall(const State& state);

std::optional<Disk> markedDisk(const State& state);

Pose restingPose(View view, int pegs);

// The way to the goal from the player's position, with three pegs.
Puzzle puzzleFrom(const Puzzle& puzzle, const Position& position);

// Whether the player's tower stands on the goal.
inline bool isSolved(const State& state) { return towerPeg(state.hand.board) == state.puzzle.to; }

// The loop, or else the whole solution.
inline Range playedRange(const State& state) { return state.loop.value_or(Range{0, length(state.puzzle)}); }

// A move that is sure to help. With more than three pegs there is one only on the solution.
std::optional<Move> hintFor(const State& state);

}  // namespace hanoi
