#include <iostream>
#include <solver/solution.hpp>

int main() {
  const hanoi::Puzzle puzzle{.disks = 64};
  const hanoi::Move move = hanoi::moveAt(puzzle, hanoi::powerOfTwo(63));
  std::cout << hanoi::length(puzzle) << ' ' << move.disk << ' ' << move.from << ' ' << move.to << '\n';
}
