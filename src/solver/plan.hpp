// The shortest way between any two positions on three pegs, under any rules. Each question takes O(disks) steps.
//
// The largest misplaced disk goes to its goal directly, or through the third peg, while the smaller ones keep out of
// its way as a tower. A tie goes directly: links name moves, so that is fixed.
#pragma once

#include "solver/calls.hpp"
#include "solver/rules.hpp"

namespace hanoi {

class Plan {
 public:
  // The positions have the same disks, and the rules no missingWay.
  // With `detours`, the largest disk goes through the third peg whatever that costs.
  Plan(const Position& start, const Position& goal, const Rules& rules, bool detours = false);

  // None past 2^64 - 1, and then only this may be asked.
  [[nodiscard]] std::optional<Count> length() const { return lengthFor(start_.disks()); }
  // With the smallest so many disks alone.
  [[nodiscard]] std::optional<Count> lengthFor(int disks) const { return lengths_[disks][kGiven][kGiven]; }
  // What the whole would take if the largest misplaced disk went this way. None if it may not, or past 2^64 - 1.
  [[nodiscard]] std::optional<Count> lengthIfFirst(bool directly) const;

  // For k >= 1.
  [[nodiscard]] Move moveAt(Count k) const;
  [[nodiscard]] Position positionAt(Count k) const;
  [[nodiscard]] std::optional<Count> indexOf(const Position& position) const;
  [[nodiscard]] Count movesOfDisk(Disk disk, Count k) const;

  // A call that is `scattered` begins at the start, and one that ends with the last move ends at the goal.
  [[nodiscard]] Call root() const { return callOf(start_.disks(), kGiven, kGiven, 0); }
  [[nodiscard]] Stages stagesOf(const Call& call) const;

  bool operator==(const Plan& other) const {
    return start_ == other.start_ && goal_ == other.goal_ && rules_ == other.rules_ && length() == other.length();
  }

 private:
  // An end of a journey is a tower on peg 0, 1 or 2, or else the given start or goal.
  static constexpr int kGiven = 3;

  // The largest disk stands on each of `stops` in turn, while the others go from one of `ends` to the next.
  struct Way {
    int hops = 0;
    std::array<Peg, 3> stops{};
    std::array<int, 4> ends{};
  };

  [[nodiscard]] Way wayOf(int disks, int from, int to, bool directly) const;
  [[nodiscard]] Way bestWay(int disks, int from, int to) const {
    return wayOf(disks, from, to, direct_[disks][from][to]);
  }
  [[nodiscard]] std::optional<Count> lengthOf(int disks, const Way& way) const;
  [[nodiscard]] Count legLength(int disks, const Way& way, int leg) const;
  [[nodiscard]] Call callOf(int disks, int from, int to, Count begin) const;
  // Calls visit(disk, way, leg, made) from the largest disk down: it has made `leg` hops, and the others `made` moves
  // since.
  template <class Visit>
  void descend(Count k, const Visit& visit) const;

  template <class Value>
  using Table = std::array<std::array<std::array<Value, 4>, 4>, kMaxDisks + 1>;

  Position start_;
  Position goal_;
  Rules rules_;
  Table<std::optional<Count>> lengths_{};
  Table<bool> direct_{};
};

}  // namespace hanoi
