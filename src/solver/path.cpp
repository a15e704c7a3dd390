#include "solver/path.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

classic::Tower towerIn(const Hop& hop) { return {hop.end - hop.smallest, hop.from, hop.to}; }

}  // namespace

Path::Path(const Puzzle& puzzle)
    : start_(hanoi::positionAt(puzzle, 0)), length_(hanoi::length(puzzle)), puzzle_(puzzle) {}

Path::Path(const Position& start, std::span<const PegPair> moves) : start_(start) {
  legs_.reserve(moves.size());
  for (; !moves.empty(); moves = moves.subspan(1)) {
    const auto move = legalMove(positionAt(length_), moves.front().from, moves.front().to);
    if (!move) break;
    append(hopOf(*move));
  }
  refused_.assign(moves.begin(), moves.end());
}

Path Path::detour(const classic::Tower& tower) {
  const auto [disks, from, to] = tower;
  const Peg spare = thirdPeg(from, to);
  const Disk largest = disks - 1;
  const bool whole = disks < kMaxDisks;
  Path path(Position(disks, from), {});
  whole ? path.append({0, largest, from, to}) : path.start_.place(0, largest, to);
  path.append({largest, disks, from, spare});
  path.append({0, largest, to, from});
  path.append({largest, disks, spare, to});
  if (whole) path.append({0, largest, from, to});
  return path;
}

void Path::append(const Hop& hop) {
  if (hop.smallest == hop.end) return;
  legs_.push_back({hop, length_, positionAt(length_)});
  length_ = legs_.back().last();
}

const Leg& Path::legOf(Count k) const { return *std::ranges::lower_bound(legs_, k, {}, &Leg::last); }

Move Path::moveAt(Count k) const {
  if (puzzle_) return hanoi::moveAt(*puzzle_, k);
  const Leg& leg = legOf(k);
  Move move = classic::moveByFormula(towerIn(leg.hop), k - leg.begin);
  move.disk += leg.hop.smallest;
  return move;
}

Position Path::positionAt(Count k) const {
  if (k == 0) return start_;
  if (puzzle_) return hanoi::positionAt(*puzzle_, k);
  const Leg& leg = legOf(k);
  const Position moved = classic::positionByFormula(towerIn(leg.hop), k - leg.begin);
  Position position = leg.before;
  for (Disk disk = 0; disk < moved.disks(); ++disk) position.place(leg.hop.smallest + disk, moved.pegOf(disk));
  return position;
}

Count Path::movesOfDisk(Disk disk, Count k) const {
  if (puzzle_) return hanoi::movesOfDisk(*puzzle_, disk, k);
  Count moves = 0;
  for (const Leg& leg : legs_) {
    if (leg.begin < k && leg.hop.smallest <= disk && disk < leg.hop.end)
      moves += classic::movesSoFar(disk - leg.hop.smallest, std::min(k, leg.last()) - leg.begin);
  }
  return moves;
}

std::optional<Count> Path::indexOf(const Position& position) const {
  if (puzzle_) return hanoi::indexOf(*puzzle_, position);
  if (position == start_) return 0;
  for (const Leg& leg : legs_) {
    const auto [disks, from, to] = towerIn(leg.hop);
    Position moved(disks, 0);
    for (Disk disk = 0; disk < disks; ++disk) moved.place(disk, position.pegOf(leg.hop.smallest + disk));
    const auto made = disks == 1 ? 1 : hanoi::indexOf({disks, kMinPegs, from, to}, moved);
    if (made && positionAt(leg.begin + *made) == position) return leg.begin + *made;
  }
  return std::nullopt;
}

std::vector<Landmark> Path::landmarksIn(const Range& range, double shortest) const {
  std::vector<Landmark> landmarks;
  const auto visit = [&](const Call& call, const Split& parts, int) {
    // A carry too short to be visited is marked by its largest disk's move, which is its middle one.
    if (parts.carry.disks() > 1 && static_cast<double>(parts.carry.length) + 1 >= shortest) return;
    const Count k = parts.carry.begin + parts.carry.length / 2 + 1;
    if (range.contains(k)) landmarks.push_back({k, call.end - 1});
  };
  if (puzzle_) forEachCall(*puzzle_, rootCall(*puzzle_), range, shortest, visit);
  for (const auto& [hop, begin, before] : legs_) {
    const Count middle = begin + powerOfTwo(hop.end - hop.smallest - 1);
    if (range.contains(middle) && std::ldexp(1, hop.end) >= shortest) landmarks.push_back({middle, hop.end - 1});
  }
  return landmarks;
}

std::vector<Leg> Path::legs() const {
  if (!puzzle_ || puzzle_->pegs != kMinPegs) return legs_;
  std::vector<Leg> legs;
  const auto prepend = [&](const Call& call) {
    if (call.length > 0)
      legs.insert(legs.begin(), {{call.smallest, call.end, call.from, call.to}, call.begin, positionAt(call.begin)});
  };
  Call call = rootCall(*puzzle_);
  while (call.scattered && call.length > 0) {
    const Split parts = split(*puzzle_, call);
    prepend(parts.bring);
    prepend(parts.carry);
    call = parts.clear;
  }
  prepend(call);
  return legs;
}

std::vector<PegPair> Path::listed() const {
  std::vector<PegPair> moves;
  for (Count k = 0; k < length_; ++k) {
    const Move move = moveAt(k + 1);
    moves.push_back({move.from, move.to});
  }
  moves.insert(moves.end(), refused_.begin(), refused_.end());
  return moves;
}

std::optional<classic::Tower> Path::tower() const {
  return puzzle_ && isClassic(*puzzle_) ? std::optional(towerOf(*puzzle_)) : std::nullopt;
}

}  // namespace hanoi
