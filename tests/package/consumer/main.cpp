#include <iostream>
#include <solver/solution.hpp>
#include <solver/task.hpp>

int main() {
  const hanoi::Puzzle puzzle{.disks = 64};
  const hanoi::Move move = hanoi::moveAt(puzzle, hanoi::powerOfTwo(63));
  std::cout << hanoi::length(puzzle) << ' ' << move.disk << ' ' << move.from << ' ' << move.to << '\n';

  // Five disks round the circle, on three pegs and on four.
  const hanoi::Position start(5, 0);
  const hanoi::Plan plan(start, hanoi::Position(5, 2), hanoi::Rules::cyclic(3));
  hanoi::Search search(4, hanoi::Position(5, 3), hanoi::Rules::cyclic(4));
  search.advance();
  std::cout << plan.length().value_or(0) << ' ' << search.solutionFrom(start).length() << '\n';
}
