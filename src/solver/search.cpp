#include "solver/search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace hanoi {

std::optional<Count> positionCount(int pegs, int disks) {
  Count count = 1;
  for (Disk disk = 0; disk < disks && count <= kMostPositions; ++disk) count *= pegs;
  return count <= kMostPositions ? std::optional(count) : std::nullopt;
}

// Exact while the number times the divisor is below 2^32.
Search::Index Search::Divisor::takeDigit(Index& number) const {
  const auto quotient = static_cast<Index>(number * reciprocal_ >> 32);
  return std::exchange(number, quotient) - quotient * value_;
}

template <class Visit>
unsigned Search::forEachStepBack(Index digits, Disk first, Disk end, unsigned openPegs, const Visit& visit) const {
  // A move needs two of them.
  for (Disk disk = first; disk < end && (openPegs & (openPegs - 1)) != 0; ++disk) {
    const auto to = static_cast<Peg>(byPegs_.takeDigit(digits));
    if ((openPegs >> to & 1) == 0) continue;
    openPegs ^= 1U << to;
    for (unsigned sources = sources_[to] & openPegs; sources != 0; sources &= sources - 1)
      visit(disk, std::countr_zero(sources), to);
  }
  return openPegs;
}

// An offset down wraps round, and so does adding it.
Search::Step Search::stepOf(Disk disk, Peg from, Peg to) const {
  return {(from - to) * weights_[disk - smallEnd_], clearOf_[from] & clearOf_[to]};
}

Search::Search(int pegs, const Position& goal, const Rules& rules)
    : pegs_(pegs),
      goal_(goal),
      rules_(rules),
      count_(static_cast<Index>(positionCount(pegs, goal.disks()).value_or(0))),
      byPegs_(pegs) {
  const unsigned allPegs = (1U << pegs) - 1;
  for (Disk disk = 0; disk < goal.disks(); ++disk) weights_[disk] = disk == 0 ? 1 : weights_[disk - 1] * pegs;
  for (Peg to = 0; to < pegs; ++to) {
    for (Peg from = 0; from < pegs; ++from) sources_[to] |= unsigned{rules.allows(from, to)} << from;
  }
  for (; smallEnd_ < goal.disks() && groupSize_ * pegs <= 64; ++smallEnd_) groupSize_ *= pegs;
  groupCount_ = count_ / groupSize_;
  groupBits_ = std::bit_ceil(groupSize_);
  clearOf_.fill(~Members{0} >> (64 - groupSize_));
  for (Index member = 0; member < groupSize_; ++member) {
    forEachStepBack(member, 0, smallEnd_, allPegs, [&](Disk disk, Peg from, Peg to) {
      stepsBack_[member] |= Members{1} << (member + (from - to) * weights_[disk]);
    });
    for (Disk disk = 0; disk < smallEnd_; ++disk) clearOf_[member / weights_[disk] % pegs] &= ~(Members{1} << member);
  }
  constexpr Index kMostMiddle = 256;
  Index middleCount = 1;
  for (middleEnd_ = smallEnd_; middleEnd_ < goal.disks() && middleCount * pegs <= kMostMiddle; ++middleEnd_)
    middleCount *= pegs;
  byMiddle_ = Divisor(middleCount);
  for (Index digits = 0; digits < middleCount; ++digits) {
    const auto first = static_cast<Index>(steps_.size());
    const auto list = [&](Disk disk, Peg from, Peg to) { steps_.push_back(stepOf(disk, from, to)); };
    middle_.push_back({first, forEachStepBack(digits, smallEnd_, middleEnd_, allPegs, list)});
  }
  middle_.push_back({static_cast<Index>(steps_.size())});
  for (auto* set : {&seen_, &current_.members, &next_.members}) set->reserve(groupCount_ * groupBits_ / 64 + 1);
  for (Level* level : {&current_, &next_}) level->groups.resize(groupCount_ / 64 + 1);
}

Search::Index Search::indexOf(const Position& position) const {
  Index index = 0;
  for (Disk disk = 0; disk < position.disks(); ++disk) index += position.pegOf(disk) * weights_[disk];
  return index;
}

// With no branch, which would be mispredicted at every other move.
void Search::addToNext(Index group, Members members) {
  const Index bit = group * groupBits_;
  const Members unseen = members << bit % 64 & ~seen_[bit / 64];
  next_.members[bit / 64] |= unseen;
  next_.groups[group / 64] |= std::uint64_t{unseen != 0} << group % 64;
}

Count Search::addBlock() {
  const auto first = static_cast<Index>(distances_.size() * kGroupsInBlock);
  const Index end = std::min(first + kGroupsInBlock, groupCount_);
  const Index positions = (end - first) * groupSize_;
  distances_.emplace_back(new std::uint16_t[positions]);
  for (auto* set : {&seen_, &current_.members, &next_.members}) set->resize(end * groupBits_ / 64 + 1);
  if (end == groupCount_) {
    addToNext(indexOf(goal_) / groupSize_, Members{1} << indexOf(goal_) % groupSize_);
    std::swap(current_, next_);
  }
  return positions / 8;
}

Count Search::expand(Index group) {
  const Index word = group * groupBits_ / 64;
  const Index shift = group * groupBits_ % 64;
  const Members fresh = (current_.members[word] & ~seen_[word]) >> shift & ~Members{0} >> (64 - groupBits_);
  if (fresh == 0) return 1;
  seen_[word] |= fresh << shift;
  std::uint16_t* const distances = distancesIn(group);
  const std::uint16_t distance = distance_;
  Index large = group;
  const MiddleDisks* const middle = &middle_[byMiddle_.takeDigit(large)];
  Members within = 0;
  Index moves = 0;
  for (Members rest = fresh; rest != 0; rest &= rest - 1, ++moves) {
    distances[std::countr_zero(rest)] = distance;
    within |= stepsBack_[std::countr_zero(rest)];
  }
  reached_ += moves;
  addToNext(group, within);
  const auto take = [&](const Step& step) {
    addToNext(group + step.offset, fresh & step.members);
    ++moves;
  };
  std::for_each(steps_.begin() + middle[0].firstStep, steps_.begin() + middle[1].firstStep, take);
  forEachStepBack(large, middleEnd_, goal_.disks(), middle->openPegs,
                  [&](Disk disk, Peg from, Peg to) { take(stepOf(disk, from, to)); });
  return moves;
}

bool Search::advance(Count moves) {
  for (Count tried = 0; tried < moves && !done(); ++tried) {
    if (distances_.size() * kGroupsInBlock < groupCount_) {
      tried += addBlock();
    } else if (cursor_ < current_.groups.size()) {
      for (auto groups = std::exchange(current_.groups[cursor_], 0); groups != 0; groups &= groups - 1)
        tried += expand(cursor_ * 64 + std::countr_zero(groups));
      ++cursor_;
    } else {
      // What is left in the old level has been seen, so it needs no clearing.
      std::swap(current_, next_);
      cursor_ = 0;
      ++distance_;
    }
  }
  if (done()) {
    current_ = {};
    next_ = {};
    seen_ = std::vector<Members>();
  }
  return done();
}

std::optional<Move> Search::nextMove(const Position& position) const {
  const Index index = indexOf(position);
  for (Peg from = 0; from < pegs_; ++from) {
    for (Peg to = 0; to < pegs_; ++to) {
      const auto move = rules_.allows(from, to) ? legalMove(position, from, to) : std::nullopt;
      if (move && distanceAt(index + (to - from) * weights_[move->disk]) < distanceAt(index)) return move;
    }
  }
  return std::nullopt;
}

Path Search::solutionFrom(const Position& start) const {
  if (latest_[0].start() != start) std::swap(latest_[0], latest_[1]);
  if (latest_[0].start() == start) return latest_[0];
  std::vector<PegPair> moves;
  Position position = start;
  while (const auto move = nextMove(position)) {
    moves.push_back({move->from, move->to});
    position.place(move->disk, move->to);
  }
  return latest_[0] = Path::solution(start, moves);
}

}  // namespace hanoi
