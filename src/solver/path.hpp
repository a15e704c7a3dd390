// A path is whatever a timeline can show: a solution by formula or by search, a list of moves, or the proof's detour.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "solver/move_list.hpp"
#include "solver/plan.hpp"
#include "solver/solution.hpp"

namespace hanoi {

// Move numbers, both ends included.
struct Range {
  Count first = 0;
  Count last = 0;

  [[nodiscard]] Count span() const { return last - first; }
  [[nodiscard]] bool contains(Count k) const { return first <= k && k <= last; }
  bool operator==(const Range&) const = default;
};

// Disks [smallest, end) going from peg to peg: one disk, or a tower of them.
struct Hop {
  Disk smallest = 0;
  Disk end = 0;
  Peg from = 0;
  Peg to = 0;
  bool operator==(const Hop&) const = default;
};

inline Hop hopOf(const Move& move) { return {move.disk, move.disk + 1, move.from, move.to}; }

struct Landmark {
  Count k = 0;
  Disk disk = 0;
};

class Path {
 public:
  Path() = default;
  explicit Path(const Puzzle& puzzle);
  // Of a plan that has a length.
  explicit Path(std::shared_ptr<const Plan> plan);

  // Makes the moves up to the first illegal one, and keeps the rest as refused. `named` is as MoveList takes it.
  Path(const Position& start, std::span<const PegPair> moves, const Rules& rules = {},
       std::span<const std::int8_t> named = {});
  // A list that is known to be a shortest one.
  static Path solution(const Position& start, std::span<const PegPair> moves);

  // The largest disk moves twice. For 64 disks, only from its first move to its last: the whole would pass 2^64.
  static Path detour(const classic::Tower& tower);

  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] Count length() const { return length_; }
  [[nodiscard]] Move moveAt(Count k) const;
  [[nodiscard]] Position positionAt(Count k) const;
  [[nodiscard]] Count movesOfDisk(Disk disk, Count k) const;

  // The first k at which it passes through a position.
  [[nodiscard]] std::optional<Count> indexOf(const Position& position) const;

  // The moves in a range that stand about `shortest` / 2 apart or more, in order. The cost follows their number.
  [[nodiscard]] std::vector<Landmark> landmarksIn(const Range& range, double shortest) const;

  // A list's moves, refused ones included. Empty for any other path.
  [[nodiscard]] std::span<const PegPair> listed() const { return list_ ? list_->moves() : std::span<const PegPair>(); }
  [[nodiscard]] std::span<const PegPair> refused() const { return listed().subspan(list_ ? length_ : 0); }
  // The disk that the first refused move named, if that is not the one on top.
  [[nodiscard]] std::optional<Disk> misnamed() const { return list_ ? list_->misnamed() : std::nullopt; }

  // What not every path has: a proof that it is shortest, or best known; a recursion that makes it, which is a puzzle's
  // or a plan's; and a tower whose disks each go round one way.
  [[nodiscard]] bool isSolution() const { return solution_; }
  [[nodiscard]] bool hasCalls() const { return solution_ && hasStages(); }
  [[nodiscard]] const Puzzle* puzzle() const { return puzzle_ ? &*puzzle_ : nullptr; }
  [[nodiscard]] const Plan* plan() const { return plan_.get(); }
  [[nodiscard]] std::optional<classic::Tower> tower() const;

  // The detour has these too, though no recursion makes it. A list has not.
  [[nodiscard]] bool hasStages() const { return puzzle_ || plan_; }
  [[nodiscard]] Call root() const;
  [[nodiscard]] Stages stagesOf(const Call& call) const;
  [[nodiscard]] CallStack stackAt(Count k) const;

  bool operator==(const Path& other) const;

 private:
  Position start_;
  Count length_ = 0;
  std::optional<Puzzle> puzzle_;
  std::shared_ptr<const Plan> plan_;
  std::shared_ptr<const MoveList> list_;  // Shared, since paths are copied freely.
  bool solution_ = false;
};

// A path, and how many of its moves are made.
struct Track {
  Path path;
  Count k = 0;

  [[nodiscard]] Position position() const { return path.positionAt(k); }
  bool operator==(const Track&) const = default;
};

// Calls visit(call, carry, depth) for each journey of a call's larger disks, in the order of their moves.
// It leaves out the calls that do not reach into the range, or are under `shortest` moves long.
template <class Visit>
void forEachCarry(const Path& path, const Call& call, const Range& range, double shortest, const Visit& visit,
                  int depth = 0) {
  if (call.length == 0 || call.last() < range.first || call.begin >= range.last) return;
  if (static_cast<double>(call.length) + 1 < shortest) return;
  const Stages stages = path.stagesOf(call);
  for (int index = 0; index < stages.count; ++index) {
    const Call& part = stages.parts[index];
    if (index % 2 == 1) visit(call, part, depth);
    if (index % 2 == 0 || part.disks() > 1) forEachCarry(path, part, range, shortest, visit, depth + 1);
  }
}

}  // namespace hanoi
