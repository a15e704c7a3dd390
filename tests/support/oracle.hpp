// Slow, obvious ways to the same answers. They use nothing of the solver but its types.
#pragma once

#include <map>
#include <queue>
#include <random>
#include <string>
#include <vector>

#include "solver/position.hpp"

namespace oracle {

using hanoi::Count;
using hanoi::Move;

// One peg letter a disk, smallest first.
using Letters = std::string;

inline Letters lettersOf(const hanoi::Position& position) {
  Letters letters;
  for (int disk = 0; disk < position.disks(); ++disk) letters += static_cast<char>('A' + position.pegOf(disk));
  return letters;
}

inline hanoi::Position positionOf(const Letters& letters) {
  hanoi::Position position(static_cast<int>(letters.size()), 0);
  for (int disk = 0; disk < position.disks(); ++disk) position.place(disk, letters[disk] - 'A');
  return position;
}

inline Letters tower(int disks, int peg) {
  Letters letters(disks, static_cast<char>('A' + peg));
  return letters;
}

// Makes the move if it is legal.
inline bool play(Letters& board, const Move& move) {
  const auto from = static_cast<char>('A' + move.from);
  const auto to = static_cast<char>('A' + move.to);
  const auto disk = static_cast<std::size_t>(move.disk);
  if (board.find(from) != disk || board.find(to) <= disk) return false;
  board[disk] = to;
  return true;
}

struct Call {
  int disks;
  int from;
  int spare;
  int to;
  Count first;
};

// Calls visit(move, stack) for each move.
template <class Visit>
void recurse(int disks, int from, int spare, int to, Count& made, std::vector<Call>& stack, Visit& visit) {
  if (disks == 0) return;
  stack.push_back({disks, from, spare, to, made + 1});
  recurse(disks - 1, from, to, spare, made, stack, visit);
  ++made;
  visit(Move{disks - 1, from, to}, stack);
  recurse(disks - 1, spare, from, to, made, stack, visit);
  stack.pop_back();
}

template <class Visit>
void recurse(int disks, int from, int to, Visit visit) {
  Count made = 0;
  std::vector<Call> stack;
  recurse(disks, from, 3 - from - to, to, made, stack, visit);
}

inline std::vector<Move> solution(int disks, int from = 0, int to = 2) {
  std::vector<Move> moves;
  recurse(disks, from, to, [&](const Move& move, const std::vector<Call>&) { moves.push_back(move); });
  return moves;
}

// The fewest moves from every position to a tower.
inline std::map<Letters, Count> distancesTo(int disks, int pegs, int goal) {
  std::map<Letters, Count> distances{{tower(disks, goal), 0}};
  std::queue<Letters> queue({tower(disks, goal)});
  for (; !queue.empty(); queue.pop()) {
    const Count distance = distances[queue.front()];
    for (int disk = 0; disk < disks; ++disk) {
      for (int to = 0; to < pegs; ++to) {
        Letters next = queue.front();
        if (play(next, {disk, next[disk] - 'A', to}) && distances.emplace(next, distance + 1).second) queue.push(next);
      }
    }
  }
  return distances;
}

// The fewest moves from every position to any goal. `allowed` lists the moves that are, such as "AB BC CA".
inline std::map<Letters, Count> distancesTo(const Letters& goal, const std::string& allowed) {
  std::map<Letters, Count> distances{{goal, 0}};
  for (std::queue<Letters> queue({goal}); !queue.empty(); queue.pop()) {
    const Count distance = distances[queue.front()];
    for (std::size_t at = 0; at + 1 < allowed.size(); at += 3) {
      Letters before = queue.front();
      const std::size_t disk = before.find(allowed[at + 1]);
      if (disk == Letters::npos || !play(before, {static_cast<int>(disk), allowed[at + 1] - 'A', allowed[at] - 'A'}))
        continue;
      if (distances.emplace(before, distance + 1).second) queue.push(before);
    }
  }
  return distances;
}

// The same numbers on every platform, which the standard distributions do not promise.
class Random {
 public:
  explicit Random(Count seed) : engine_(seed) {}
  Count upTo(Count most) { return most == ~Count{0} ? engine_() : engine_() % (most + 1); }
  int between(int least, int most) { return least + static_cast<int>(upTo(most - least)); }
  double fraction() { return static_cast<double>(upTo(1'000'000)) / 1e6; }
  Letters letters(int disks, int pegs) {
    Letters result;
    while (std::ssize(result) < disks) result += static_cast<char>('A' + between(0, pegs - 1));
    return result;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace oracle
