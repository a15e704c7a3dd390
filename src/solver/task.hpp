// What is asked, the way to it from a position, and the judging of a person's own moves.
#pragma once

#include "solver/path.hpp"

namespace hanoi {

// To gather the disks of `start` as a tower on `goal`.
struct Task {
  int pegs = kMinPegs;
  Position start{};
  Peg goal = 2;

  [[nodiscard]] int disks() const { return start.disks(); }
  bool operator==(const Task&) const = default;
};

// The peg of the starting tower. Where the start is no tower, or is the goal, the peg that a fresh one would take.
Peg startPeg(const Task& task);

// A solution that passes through the position, and the place on it: the task's own if it does.
// With more than three pegs, one is known only from the positions of a tower's solution.
std::optional<Track> wayFrom(const Task& task, const Position& position);
inline std::optional<Track> solve(const Task& task) { return wayFrom(task, task.start); }

std::optional<Count> distanceFrom(const Task& task, const Position& position);

// With five pegs or more, the distances are only the best known.
constexpr bool isProved(int pegs) { return pegs <= 4; }

enum class Verdict : std::uint8_t { Shortest, Longer, Unfinished, Elsewhere, Illegal };
enum class Foul : std::uint8_t { Larger, Empty, Same };

// Why a move that is not legal is not.
Foul foulOf(const Position& position, const PegPair& move);

struct Review {
  Verdict verdict = Verdict::Unfinished;
  Count moves = 0;
  std::optional<Count> fewest;  // From where the path starts.
  std::optional<Foul> foul;     // Of the move after the last legal one.
};

// The verdict on the first k moves of a path.
Verdict verdictAt(const Task& task, const Path& path, Count k);
Review review(const Task& task, const Path& path);

}  // namespace hanoi
