// The distance to a goal from every position, by breadth-first search backwards. It is for four pegs and more.
#pragma once

#include <memory>
#include <vector>

#include "solver/path.hpp"

namespace hanoi {

inline constexpr Count kMostPositions = Count{1} << 24;

// pegs^disks, if that is at most kMostPositions.
std::optional<Count> positionCount(int pegs, int disks);

// It takes at most 2.7 bytes a position: a distance, and a place in each of three sets.
class Search {
 public:
  // The puzzle has a positionCount, and the rules no missingWay.
  Search(int pegs, const Position& goal, const Rules& rules);

  // Tries about so many moves, and says whether the search is done. Taking the memory is part of that work.
  bool advance(Count moves = ~Count{0});
  [[nodiscard]] bool done() const { return reached_ == count_; }
  [[nodiscard]] double progress() const { return static_cast<double>(reached_) / count_; }
  [[nodiscard]] bool isFor(int pegs, const Position& goal, const Rules& rules) const {
    return pegs == pegs_ && goal == goal_ && rules == rules_;
  }

  // The rest is for when it is done.
  [[nodiscard]] Count distanceFrom(const Position& position) const { return distanceAt(indexOf(position)); }
  // Of the moves that lead nearer, the first in the alphabet: links name moves, so that is fixed. None at the goal.
  [[nodiscard]] std::optional<Move> nextMove(const Position& position) const;
  [[nodiscard]] Path solutionFrom(const Position& start) const;

 private:
  using Index = std::uint32_t;

  // A group is the positions that differ only in the smallest disks. A set of them fits a word, and moves as one.
  using Members = std::uint64_t;

  static constexpr Index kGroupsInBlock = 2048;

  // Divides by multiplying, which is several times faster.
  class Divisor {
   public:
    explicit Divisor(Index value) : value_(value), reciprocal_((Count{1} << 32) / value + 1) {}
    // Leaves the quotient, and gives the remainder.
    Index takeDigit(Index& number) const;

   private:
    Index value_;
    Count reciprocal_;
  };

  struct Level {
    std::vector<Members> members;       // Narrow groups share a word.
    std::vector<std::uint64_t> groups;  // A bit for each that has members here, since most have none.
  };

  // A move back of a larger disk: what it adds to a group, and the members whose small disks are out of its way.
  struct Step {
    Index offset;
    Members members;
  };

  // The moves of the next few disks are listed, since working them out mispredicts a branch at every disk.
  struct MiddleDisks {
    Index firstStep = 0;
    unsigned openPegs = 0;
  };

  [[nodiscard]] Index indexOf(const Position& position) const;
  [[nodiscard]] std::uint16_t* distancesIn(Index group) const {
    return &distances_[group / kGroupsInBlock][std::size_t{group % kGroupsInBlock} * groupSize_];
  }
  [[nodiscard]] std::uint16_t distanceAt(Index index) const {
    return distancesIn(index / groupSize_)[index % groupSize_];
  }
  // Visits each move back of a disk from `first` to `end`, whose pegs are `digits`, among the pegs that no smaller disk
  // has taken. Gives those that are left.
  template <class Visit>
  unsigned forEachStepBack(Index digits, Disk first, Disk end, unsigned openPegs, const Visit& visit) const;
  [[nodiscard]] Step stepOf(Disk disk, Peg from, Peg to) const;
  void addToNext(Index group, Members members);
  // These say about how many moves their work was worth.
  Count addBlock();
  Count expand(Index group);

  int pegs_;
  Position goal_;
  Rules rules_;
  Index count_;
  Divisor byPegs_;

  std::array<Index, kMaxDisks> weights_{};
  std::array<unsigned, kMaxPegs> sources_{};  // The pegs from which a disk may come to each.
  Disk smallEnd_ = 0;
  Index groupSize_ = 1;
  Index groupCount_ = 0;
  Index groupBits_ = 0;
  std::array<Members, 64> stepsBack_{};      // From each member, by a small disk.
  std::array<Members, kMaxPegs> clearOf_{};  // Those with no small disk on each peg.
  Disk middleEnd_ = 0;
  Divisor byMiddle_{1};
  std::vector<MiddleDisks> middle_;
  std::vector<Step> steps_;

  // In blocks, which fit the holes that an earlier search has left in a heap that cannot shrink.
  // They are not cleared: each distance is written when its position is reached.
  std::vector<std::unique_ptr<std::uint16_t[]>> distances_;
  std::vector<Members> seen_;
  Level current_;
  Level next_;
  Index cursor_ = 0;
  Index reached_ = 0;
  std::uint16_t distance_ = 0;
  mutable std::array<Path, 2> latest_;  // The page asks for the same ones on every frame.
};

}  // namespace hanoi
