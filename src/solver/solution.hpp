// The questions that every solution answers, each in O(disks) steps and with no allocation.
// `k` is the number of moves made, from 0 to length(puzzle).
#pragma once

#include <array>
#include <optional>

#include "solver/calls.hpp"
#include "solver/classic.hpp"

namespace hanoi {

constexpr bool isClassic(const Puzzle& puzzle) { return puzzle.pegs == kMinPegs && !puzzle.start; }
constexpr classic::Tower towerOf(const Puzzle& puzzle) { return {puzzle.disks, puzzle.from, puzzle.to}; }

Count length(const Puzzle& puzzle);

// For k >= 1.
Move moveAt(const Puzzle& puzzle, Count k);
Move moveByDescent(const Puzzle& puzzle, Count k);

Position positionAt(const Puzzle& puzzle, Count k);
Position positionByDescent(const Puzzle& puzzle, Count k);

// The k at which the solution passes through a position, if it does.
std::optional<Count> indexOf(const Puzzle& puzzle, const Position& position);

// How many of the first k moves a disk makes. O(disks^2) outside the classic puzzle.
Count movesOfDisk(const Puzzle& puzzle, Disk disk, Count k);

struct Frame {
  Call call;
  Part part = Part::Clear;
};

// Outermost first. The innermost frame makes move k; at k = 0 there is only the root.
struct CallStack {
  std::array<Frame, kMaxDisks> frames;
  int depth = 0;

  [[nodiscard]] const Frame& innermost() const { return frames[depth - 1]; }
};

CallStack callStackAt(const Puzzle& puzzle, Count k);

}  // namespace hanoi
