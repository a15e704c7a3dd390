// The distance to a goal from every position, by breadth-first search backwards. It is for four pegs and more.
#pragma once

#include <memory>
#include <vector>

#include "solver/path.hpp"

namespace hanoi {

inline constexpr Count kMostPositions = Count{1} << 24;

// pegs^disks, if that is at most kMostPositions.
std::optional<Count> positionCount(int pegs, int disks);

// It takes 2.4 bytes a position: a distance, and a bit in each of three sets.
class Search {
 public:
  // The puzzle has a positionCount, and the rules no missingWay.
  Search(int pegs, const Position& goal, const Rules& rules);

  // Tries about so many moves, and says whether the search is done.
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

  static constexpr Index kPositionsInBlock = 1 << 17;

  // With a mark for each word that may have a bit, since most of a level's are empty.
  struct Level {
    std::vector<std::uint64_t> words;
    std::vector<std::uint8_t> marks;
  };

  // The moves among the smallest disks, which the larger ones cannot hinder.
  struct SmallDisks {
    Index firstStep = 0;
    unsigned takenPegs = 0;
  };

  [[nodiscard]] Index indexOf(const Position& position) const;
  [[nodiscard]] std::uint16_t& distanceAt(Index index) const {
    return distances_[index / kPositionsInBlock][index % kPositionsInBlock];
  }
  // Visits what each move back adds to an index. `digits` are the pegs of disks from `first` to `end`.
  template <class Visit>
  unsigned forEachStepBack(Index digits, Disk first, Disk end, unsigned takenPegs, const Visit& visit) const;
  Count expand(Index word);

  int pegs_;
  Position goal_;
  Rules rules_;
  Index count_;
  std::array<Index, kMaxDisks> weights_{};
  std::array<unsigned, kMaxPegs> sources_{};  // The pegs from which a disk may come to each.
  Disk smallEnd_ = 0;
  Index smallCount_ = 1;
  std::vector<SmallDisks> small_;
  std::vector<Index> steps_;

  // In blocks, which fit the holes that an earlier search has left in a heap that cannot shrink.
  // They are not cleared: each distance is written when its position is reached.
  std::vector<std::unique_ptr<std::uint16_t[]>> distances_;
  std::vector<std::uint64_t> seen_;
  Level current_;
  Level next_;
  Index cursor_ = 0;
  Index reached_ = 0;
  std::uint16_t distance_ = 0;
  mutable std::array<Path, 2> latest_;  // The page asks for the same ones on every frame.
};

}  // namespace hanoi
