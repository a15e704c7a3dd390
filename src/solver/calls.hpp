// Every solution is one tree of calls, and every call has three parts: clear the way, carry, bring back.
#pragma once

#include <optional>

#include "solver/position.hpp"

namespace hanoi {

struct Puzzle {
  int disks = 0;
  int pegs = kMinPegs;
  Peg from = 0;
  Peg to = 2;
  std::optional<Position> start{};  // Three pegs only. Replaces the tower on `from`.
  bool operator==(const Puzzle&) const = default;
};

// Takes disks [smallest, end) to peg `to`, in moves begin + 1 to begin + length.
struct Call {
  Disk smallest = 0;
  Disk end = 0;
  Peg from = 0;  // Of the largest disk, if the others are scattered.
  Peg to = 0;
  unsigned usablePegs = 0;  // One bit a peg.
  bool scattered = false;   // The disks begin where the puzzle's `start` has them, not as a tower.
  Count begin = 0;
  Count length = 0;

  [[nodiscard]] int disks() const { return end - smallest; }
  [[nodiscard]] Count last() const { return begin + length; }
  bool operator==(const Call&) const = default;
};

enum class Part : std::uint8_t { Clear, Carry, Return };

struct Split {
  Call clear;  // The smaller disks go to the spare peg. May have no moves.
  Call carry;  // The larger disks go to the goal. With three pegs this is one move.
  Call bring;  // The smaller disks follow. May have no moves.

  [[nodiscard]] Part partOf(Count k) const {
    if (k <= clear.last()) return Part::Clear;
    return k <= carry.last() ? Part::Carry : Part::Return;
  }
  [[nodiscard]] const Call& operator[](Part part) const {
    if (part == Part::Clear) return clear;
    return part == Part::Carry ? carry : bring;
  }
};

// A call's parts in order: the smaller disks and the larger ones by turns. Other rules than the usual can make five.
struct Stages {
  std::array<Call, 5> parts{};
  int count = 0;

  [[nodiscard]] const Call* begin() const { return parts.data(); }
  [[nodiscard]] const Call* end() const { return parts.data() + count; }
  // Of the part that makes move k.
  [[nodiscard]] int indexOf(Count k) const {
    int index = 0;
    while (index + 1 < count && k > parts[index].last()) ++index;
    return index;
  }
};

Call rootCall(const Puzzle& puzzle);

// The earliest usable peg that is neither `from` nor `to`.
Peg sparePeg(const Call& call);

// For a call with at least one move.
Split split(const Puzzle& puzzle, const Call& call);

}  // namespace hanoi
