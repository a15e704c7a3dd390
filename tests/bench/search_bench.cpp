// The search beside the one that anyone would write first.
#include <benchmark/benchmark.h>

#include <queue>
#include <unordered_map>

#include "solver/search.hpp"

namespace {

using hanoi::Rules;

constexpr int kPegs = 4;
constexpr int kDisks = 10;

Rules rulesOf(const benchmark::State& run) {
  return std::array{Rules(), Rules::adjacent(kPegs), Rules::cyclic(kPegs)}[run.range(0)];
}

// A position is two bits a disk.
void hashMapSearch(benchmark::State& run) {
  const Rules rules = rulesOf(run);
  while (run.KeepRunning()) {
    std::unordered_map<std::uint32_t, std::uint32_t> distances{{0, 0}};
    for (std::queue<std::uint32_t> queue({0}); !queue.empty(); queue.pop()) {
      const std::uint32_t position = queue.front();
      const std::uint32_t distance = distances[position];
      std::array<int, kPegs> tops{kDisks, kDisks, kDisks, kDisks};
      for (int disk = kDisks - 1; disk >= 0; --disk) tops[position >> 2 * disk & 3] = disk;
      for (int to = 0; to < kPegs; ++to) {
        for (int from = 0; from < kPegs; ++from) {
          if (tops[to] >= tops[from] || !rules.allows(from, to)) continue;
          const std::uint32_t before = position ^ static_cast<std::uint32_t>(from ^ to) << 2 * tops[to];
          if (distances.try_emplace(before, distance + 1).second) queue.push(before);
        }
      }
    }
    run.counters["distance"] = distances[(1U << 2 * kDisks) - 1];
  }
}

void tableSearch(benchmark::State& run) {
  while (run.KeepRunning()) {
    hanoi::Search search(kPegs, hanoi::Position(kDisks, 0), rulesOf(run));
    search.advance();
    run.counters["distance"] = static_cast<double>(search.distanceFrom(hanoi::Position(kDisks, kPegs - 1)));
  }
}

BENCHMARK(hashMapSearch)->DenseRange(0, 2);
BENCHMARK(tableSearch)->DenseRange(0, 2);

}  // namespace
