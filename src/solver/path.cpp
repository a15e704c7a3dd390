#include "solver/path.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

classic::Tower towerIn(const Hop& hop) { return {hop.end - hop.smallest, hop.from, hop.to}; }

// Adds a leg from `position`, and moves its disks.
void append(std::vector<Leg>& legs, Position& position, const Hop& hop) {
  if (hop.smallest == hop.end) return;
  legs.push_back({hop, legs.empty() ? 0 : legs.back().last(), position});
  position.place(hop.smallest, hop.end, hop.to);
}

}  // namespace

Path::Path(const Puzzle& puzzle)
    : start_(hanoi::positionAt(puzzle, 0)), length_(hanoi::length(puzzle)), puzzle_(puzzle), solution_(true) {}

Path::Path(std::shared_ptr<const Plan> plan)
    : start_(plan->positionAt(0)), length_(plan->length().value_or(0)), plan_(std::move(plan)), solution_(true) {}

Path::Path(const Position& start, std::span<const PegPair> moves, const Rules& rules,
           std::span<const std::int8_t> named)
    : start_(start) {
  if (moves.empty()) return;
  list_ = std::make_shared<const MoveList>(start, moves, rules, named);
  length_ = list_->made();
}

Path Path::solution(const Position& start, std::span<const PegPair> moves) {
  Path path(start, moves);
  path.solution_ = true;
  return path;
}

Path Path::detour(const classic::Tower& tower) {
  const auto [disks, from, to] = tower;
  const Peg spare = thirdPeg(from, to);
  const Disk largest = disks - 1;
  const bool whole = disks < kMaxDisks;
  Position position(disks, from);
  if (!whole) position.place(0, largest, to);
  Path path(position, {});
  std::vector<Leg>& legs = path.legs_;
  if (whole) append(legs, position, {0, largest, from, to});
  append(legs, position, {largest, disks, from, spare});
  append(legs, position, {0, largest, to, from});
  append(legs, position, {largest, disks, spare, to});
  if (whole) append(legs, position, {0, largest, from, to});
  path.length_ = legs.back().last();
  return path;
}

bool Path::operator==(const Path& other) const {
  const auto same = [](const auto& one, const auto& another) {
    return one == another || (one && another && *one == *another);
  };
  return start_ == other.start_ && solution_ == other.solution_ && puzzle_ == other.puzzle_ && legs_ == other.legs_ &&
         same(plan_, other.plan_) && same(list_, other.list_);
}

const Leg& Path::legOf(Count k) const { return *std::ranges::lower_bound(legs_, k, {}, &Leg::last); }

Move Path::moveAt(Count k) const {
  if (puzzle_) return hanoi::moveAt(*puzzle_, k);
  if (plan_) return plan_->moveAt(k);
  if (list_) return list_->moveAt(k);
  const Leg& leg = legOf(k);
  Move move = classic::moveByFormula(towerIn(leg.hop), k - leg.begin);
  move.disk += leg.hop.smallest;
  return move;
}

Position Path::positionAt(Count k) const {
  if (k == 0) return start_;
  if (puzzle_) return hanoi::positionAt(*puzzle_, k);
  if (plan_) return plan_->positionAt(k);
  if (list_) return list_->positionAt(k);
  const Leg& leg = legOf(k);
  const Position moved = classic::positionByFormula(towerIn(leg.hop), k - leg.begin);
  Position position = leg.before;
  for (Disk disk = 0; disk < moved.disks(); ++disk) position.place(leg.hop.smallest + disk, moved.pegOf(disk));
  return position;
}

Count Path::movesOfDisk(Disk disk, Count k) const {
  if (puzzle_) return hanoi::movesOfDisk(*puzzle_, disk, k);
  if (plan_) return plan_->movesOfDisk(disk, k);
  if (list_) return list_->movesOfDisk(disk, k);
  Count moves = 0;
  for (const Leg& leg : legs_) {
    if (leg.begin < k && leg.hop.smallest <= disk && disk < leg.hop.end)
      moves += classic::movesSoFar(disk - leg.hop.smallest, std::min(k, leg.last()) - leg.begin);
  }
  return moves;
}

std::optional<Count> Path::indexOf(const Position& position) const {
  if (puzzle_) return hanoi::indexOf(*puzzle_, position);
  if (plan_) return plan_->indexOf(position);
  if (list_) return list_->indexOf(position);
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
  const auto visit = [&](const Call& call, const Call& carry, int) {
    // A carry too short to be visited is marked by its largest disk's move, which is its middle one.
    if (carry.disks() > 1 && static_cast<double>(carry.length) + 1 >= shortest) return;
    const Count k = carry.begin + carry.length / 2 + 1;
    if (range.contains(k)) landmarks.push_back({k, call.end - 1});
  };
  if (hasCalls()) forEachCarry(*this, root(), range, shortest, visit);
  for (const auto& [hop, begin, before] : legs_) {
    const Count middle = begin + powerOfTwo(hop.end - hop.smallest - 1);
    if (range.contains(middle)) landmarks.push_back({middle, hop.end - 1});
  }
  // A list has no calls, so a disk's moves are taken to lie evenly.
  for (Disk disk = 0; list_ && disk < start_.disks(); ++disk) {
    const auto turns = list_->turnsOf(disk);
    if (static_cast<double>(length_) + 1 < shortest * static_cast<double>(turns.size())) continue;
    for (auto k = std::ranges::lower_bound(turns, range.first); k != turns.end() && *k <= range.last; ++k)
      landmarks.insert(std::ranges::lower_bound(landmarks, *k, {}, &Landmark::k), {*k, disk});
  }
  return landmarks;
}

std::vector<Leg> Path::legs(const Range& within) const {
  std::vector<Leg> legs = legs_;
  for (Count k = within.first; list_ && k < std::min(within.last, length_); ++k)
    legs.push_back({hopOf(moveAt(k + 1)), k, positionAt(k)});
  if (!puzzle_ || puzzle_->pegs != kMinPegs) return legs;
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

std::optional<classic::Tower> Path::tower() const {
  return puzzle_ && isClassic(*puzzle_) ? std::optional(towerOf(*puzzle_)) : std::nullopt;
}

Call Path::root() const { return puzzle_ ? rootCall(*puzzle_) : plan_->root(); }

Stages Path::stagesOf(const Call& call) const {
  if (!puzzle_) return plan_->stagesOf(call);
  const auto [clear, carry, bring] = split(*puzzle_, call);
  return {{clear, carry, bring}, 3};
}

CallStack Path::stackAt(Count k) const {
  if (puzzle_) return callStackAt(*puzzle_, k);
  CallStack stack;
  for (Call call = root();;) {
    const Stages stages = k > 0 ? stagesOf(call) : Stages();
    const int index = stages.indexOf(k);
    stack.frames[stack.depth++] = {call, index == 0 ? Part::Clear : (index % 2 == 1 ? Part::Carry : Part::Return)};
    if (k == 0 || index % 2 == 1) return stack;
    call = stages.parts[index];
  }
}

}  // namespace hanoi
