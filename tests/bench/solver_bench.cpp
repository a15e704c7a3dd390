#include <benchmark/benchmark.h>

#include <cstdlib>

#include "solver/solution.hpp"

namespace {

std::size_t allocations = 0;

using hanoi::Count;

// Stops at the wanted move, as a program with no formula would.
void recurseTo(int disks, int from, int to, Count& left, hanoi::Position& position) {
  if (disks == 0) return;
  recurseTo(disks - 1, from, 3 - from - to, left, position);
  if (left == 0) return;
  position.place(disks - 1, to);
  if (--left > 0) recurseTo(disks - 1, 3 - from - to, to, left, position);
}

template <class Find>
void measure(benchmark::State& run, Find find) {
  hanoi::Puzzle puzzle{static_cast<int>(run.range(0))};
  Count k = hanoi::powerOfTwo(puzzle.disks - 1);
  std::size_t allocated = 0;
  while (run.KeepRunning()) {
    benchmark::DoNotOptimize(puzzle);
    benchmark::DoNotOptimize(k);
    const std::size_t before = allocations;
    hanoi::Position position = find(puzzle, k);
    benchmark::DoNotOptimize(position);
    allocated += allocations - before;
  }
  run.counters["allocations"] = static_cast<double>(allocated);
}

void formula(benchmark::State& run) { measure(run, hanoi::positionAt); }

void recursion(benchmark::State& run) {
  measure(run, [](const hanoi::Puzzle& puzzle, Count k) {
    hanoi::Position position(puzzle.disks, puzzle.from);
    recurseTo(puzzle.disks, puzzle.from, puzzle.to, k, position);
    return position;
  });
}

BENCHMARK(formula)->Arg(8)->Arg(16)->Arg(20)->Arg(32)->Arg(64);
BENCHMARK(recursion)->Arg(20);

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
