#include "solver/task.hpp"

namespace hanoi {
namespace {

std::optional<Track> placeOn(const Puzzle& puzzle, const Position& position) {
  const auto k = indexOf(puzzle, position);
  return k ? std::optional(Track{Path(puzzle), *k}) : std::nullopt;
}

// For three pegs.
Puzzle puzzleOf(const Task& task) {
  const Peg from = startPeg(task);
  const bool tower = towerPeg(task.start) == from;
  return {task.disks(), task.pegs, from, task.goal, tower ? std::nullopt : std::optional(task.start)};
}

}  // namespace

Peg startPeg(const Task& task) {
  const Peg peg = towerPeg(task.start).value_or(task.goal);
  if (peg != task.goal) return peg;
  return task.goal == 0 ? task.pegs - 1 : 0;
}

std::optional<Track> wayFrom(const Task& task, const Position& position) {
  if (task.pegs == kMinPegs) {
    if (auto own = placeOn(puzzleOf(task), position)) return own;
    return Track{Path(puzzleOf({task.pegs, position, task.goal}))};
  }
  for (int tried = 0; tried < task.pegs; ++tried) {
    const Peg from = (startPeg(task) + tried) % task.pegs;
    if (from == task.goal) continue;
    if (auto way = placeOn({task.disks(), task.pegs, from, task.goal}, position)) return way;
  }
  return std::nullopt;
}

std::optional<Count> distanceFrom(const Task& task, const Position& position) {
  if (task.pegs == kMinPegs) return length(puzzleOf({task.pegs, position, task.goal}));
  const auto way = wayFrom(task, position);
  return way ? std::optional(way->path.length() - way->k) : std::nullopt;
}

Foul foulOf(const Position& position, const PegPair& move) {
  if (!topDisk(position, move.from)) return Foul::Empty;
  return move.from == move.to ? Foul::Same : Foul::Larger;
}

Verdict verdictAt(const Task& task, const Path& path, Count k) {
  const auto tower = towerPeg(path.positionAt(k));
  if (tower == task.goal) return k <= distanceFrom(task, path.start()) ? Verdict::Shortest : Verdict::Longer;
  return tower && tower != towerPeg(task.start) && tower != towerPeg(path.start()) ? Verdict::Elsewhere
                                                                                   : Verdict::Unfinished;
}

Review review(const Task& task, const Path& path) {
  const Count made = path.length();
  Review result{verdictAt(task, path, made), made + path.refused().size(), distanceFrom(task, path.start()), {}};
  if (path.refused().empty()) return result;
  result.verdict = Verdict::Illegal;
  result.foul = foulOf(path.positionAt(made), path.refused().front());
  return result;
}

}  // namespace hanoi
