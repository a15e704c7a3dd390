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

Path::Path(const Position& start, std::span<const PegPair> moves, const Rules& rules) : start_(start) {
  std::vector<Leg> legs;
  legs.reserve(moves.size());
  for (Position position = start; !moves.empty(); moves = moves.subspan(1)) {
    const auto [from, to] = moves.front();
    const auto move = rules.allows(from, to) ? legalMove(position, from, to) : std::nullopt;
    if (!move) break;
    append(legs, position, hopOf(*move));
  }
  setLegs(std::move(legs));
  refused_.assign(moves.begin(), moves.end());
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
  std::vector<Leg> legs;
  if (whole) append(legs, position, {0, largest, from, to});
  append(legs, position, {largest, disks, from, spare});
  append(legs, position, {0, largest, to, from});
  append(legs, position, {largest, disks, spare, to});
  if (whole) append(legs, position, {0, largest, from, to});
  path.setLegs(std::move(legs));
  return path;
}

void Path::setLegs(std::vector<Leg> legs) {
  if (legs.empty()) return;
  length_ = legs.back().last();
  legs_ = std::make_shared<const std::vector<Leg>>(std::move(legs));
}

bool Path::operator==(const Path& other) const {
  return start_ == other.start_ && solution_ == other.solution_ && puzzle_ == other.puzzle_ &&
         refused_ == other.refused_ && (plan_ == other.plan_ || (plan_ && other.plan_ && *plan_ == *other.plan_)) &&
         (legs_ == other.legs_ || std::ranges::equal(listedLegs(), other.listedLegs()));
}

const Leg& Path::legOf(Count k) const { return *std::ranges::lower_bound(*legs_, k, {}, &Leg::last); }

Move Path::moveAt(Count k) const {
  if (puzzle_) return hanoi::moveAt(*puzzle_, k);
  if (plan_) return plan_->moveAt(k);
  const Leg& leg = legOf(k);
  Move move = classic::moveByFormula(towerIn(leg.hop), k - leg.begin);
  move.disk += leg.hop.smallest;
  return move;
}

Position Path::positionAt(Count k) const {
  if (k == 0) return start_;
  if (puzzle_) return hanoi::positionAt(*puzzle_, k);
  if (plan_) return plan_->positionAt(k);
  const Leg& leg = legOf(k);
  const Position moved = classic::positionByFormula(towerIn(leg.hop), k - leg.begin);
  Position position = leg.before;
  for (Disk disk = 0; disk < moved.disks(); ++disk) position.place(leg.hop.smallest + disk, moved.pegOf(disk));
  return position;
}

Count Path::movesOfDisk(Disk disk, Count k) const {
  if (puzzle_) return hanoi::movesOfDisk(*puzzle_, disk, k);
  if (plan_) return plan_->movesOfDisk(disk, k);
  Count moves = 0;
  for (const Leg& leg : listedLegs()) {
    if (leg.begin < k && leg.hop.smallest <= disk && disk < leg.hop.end)
      moves += classic::movesSoFar(disk - leg.hop.smallest, std::min(k, leg.last()) - leg.begin);
  }
  return moves;
}

std::optional<Count> Path::indexOf(const Position& position) const {
  if (puzzle_) return hanoi::indexOf(*puzzle_, position);
  if (plan_) return plan_->indexOf(position);
  if (position == start_) return 0;
  for (const Leg& leg : listedLegs()) {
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
  // A list has no calls, so a disk's moves are taken to lie evenly.
  std::array<double, kMaxDisks> turns{};
  for (const Leg& leg : listedLegs()) ++turns[leg.hop.end - 1];
  for (const auto& [hop, begin, before] : listedLegs()) {
    const Count middle = begin + powerOfTwo(hop.end - hop.smallest - 1);
    if (range.contains(middle) && static_cast<double>(length_) + 1 >= shortest * turns[hop.end - 1])
      landmarks.push_back({middle, hop.end - 1});
  }
  return landmarks;
}

std::vector<Leg> Path::legs() const {
  if (!puzzle_ || puzzle_->pegs != kMinPegs) return {listedLegs().begin(), listedLegs().end()};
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
