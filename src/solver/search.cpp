#include "solver/search.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace hanoi {
namespace {

constexpr unsigned kWordsInMark = 16;

}  // namespace

std::optional<Count> positionCount(int pegs, int disks) {
  Count count = 1;
  for (Disk disk = 0; disk < disks && count <= kMostPositions; ++disk) count *= pegs;
  return count <= kMostPositions ? std::optional(count) : std::nullopt;
}

template <class Visit>
unsigned Search::forEachStepBack(Index digits, Disk first, Disk end, unsigned takenPegs, const Visit& visit) const {
  const unsigned all = (1U << pegs_) - 1;
  for (Disk disk = first; disk < end && takenPegs != all; ++disk, digits /= pegs_) {
    const Index peg = digits % pegs_;
    if ((takenPegs >> peg & 1) != 0) continue;
    takenPegs |= 1U << peg;
    // A step down the index wraps round, and so does adding it.
    for (unsigned free = sources_[peg] & ~takenPegs; free != 0; free &= free - 1)
      visit((std::countr_zero(free) - peg) * weights_[disk]);
  }
  return takenPegs;
}

Search::Search(int pegs, const Position& goal, const Rules& rules)
    : pegs_(pegs),
      goal_(goal),
      rules_(rules),
      count_(static_cast<Index>(positionCount(pegs, goal.disks()).value_or(0))) {
  for (Index first = 0; first < count_; first += kPositionsInBlock)
    distances_.emplace_back(new std::uint16_t[std::min(count_ - first, kPositionsInBlock)]);
  constexpr Index kMostSmall = 4096;
  for (Disk disk = 0; disk < goal.disks(); ++disk) weights_[disk] = disk == 0 ? 1 : weights_[disk - 1] * pegs;
  for (Peg to = 0; to < pegs; ++to) {
    for (Peg from = 0; from < pegs; ++from) sources_[to] |= unsigned{rules.allows(from, to)} << from;
  }
  for (; smallEnd_ < goal.disks() && smallCount_ * pegs <= kMostSmall; ++smallEnd_) smallCount_ *= pegs;
  for (Index digits = 0; digits < smallCount_; ++digits) {
    const auto first = static_cast<Index>(steps_.size());
    small_.push_back({first, forEachStepBack(digits, 0, smallEnd_, 0, [&](Index step) { steps_.push_back(step); })});
  }
  small_.push_back({static_cast<Index>(steps_.size())});

  const std::size_t marks = count_ / 64 / kWordsInMark + 1;
  seen_.resize(marks * kWordsInMark);
  current_ = next_ = {seen_, std::vector<std::uint8_t>(marks)};
  const Index index = indexOf(goal);
  current_.words[index / 64] = Count{1} << index % 64;
  current_.marks[index / 64 / kWordsInMark] = 1;
}

Search::Index Search::indexOf(const Position& position) const {
  Index index = 0;
  for (Disk disk = 0; disk < position.disks(); ++disk) index += position.pegOf(disk) * weights_[disk];
  return index;
}

// Whatever is one move back joins the next level untested, and is sifted there a word at a time. That spares a branch a
// move.
Count Search::expand(Index word) {
  std::uint64_t fresh = std::exchange(current_.words[word], 0) & ~seen_[word];
  if (fresh == 0) return 1;
  seen_[word] |= fresh;
  reached_ += std::popcount(fresh);
  std::uint64_t* const words = next_.words.data();
  std::uint8_t* const marks = next_.marks.data();
  Count moves = 0;
  // One division for the word, and not one for each of its positions.
  Index large = word * 64 / smallCount_;
  std::uint16_t* const distances = &distanceAt(word * 64);
  const std::uint16_t distance = distance_;
  for (; fresh != 0; fresh &= fresh - 1) {
    const Index index = word * 64 + std::countr_zero(fresh);
    while (index >= (large + 1) * smallCount_) ++large;
    distances[index % 64] = distance;
    const auto add = [&](Index step) {
      const Index before = index + step;
      words[before / 64] |= Count{1} << before % 64;
      marks[before / 64 / kWordsInMark] = 1;
      ++moves;
    };
    const SmallDisks* small = &small_[index - large * smallCount_];
    const unsigned taken = small->takenPegs;
    for (const Index *step = steps_.data() + small[0].firstStep, *end = steps_.data() + small[1].firstStep; step != end;
         ++step)
      add(*step);
    // A larger disk needs two pegs with no small one.
    if (const unsigned free = ((1U << pegs_) - 1) & ~taken; (free & (free - 1)) != 0)
      forEachStepBack(large, smallEnd_, goal_.disks(), taken, add);
  }
  return moves;
}

bool Search::advance(Count moves) {
  for (Count tried = 0; tried < moves && !done(); ++tried) {
    std::uint8_t* const marks = current_.marks.data();
    if (auto* mark = static_cast<std::uint8_t*>(std::memchr(marks + cursor_, 1, current_.marks.size() - cursor_))) {
      *mark = 0;
      const auto first = static_cast<Index>(mark - marks);
      tried += (first - cursor_) / 8;
      cursor_ = first + 1;
      // Gathered without a branch, which a sparse level would mispredict at every word.
      unsigned filled = 0;
      for (unsigned word = 0; word < kWordsInMark; ++word)
        filled |= unsigned{current_.words[first * kWordsInMark + word] != 0} << word;
      for (; filled != 0; filled &= filled - 1) tried += expand(first * kWordsInMark + std::countr_zero(filled));
      continue;
    }
    std::swap(current_, next_);
    cursor_ = 0;
    ++distance_;
  }
  if (done()) {
    current_ = {};
    next_ = {};
    seen_ = std::vector<std::uint64_t>();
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
