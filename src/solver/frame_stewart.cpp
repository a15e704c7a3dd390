#include "solver/frame_stewart.hpp"

namespace hanoi::frame_stewart {
namespace {

struct Best {
  Count length = 0;
  int parked = 0;
};
using Table = std::array<std::array<Best, kMaxDisks + 1>, kMaxPegs + 1>;

Count cost(const Table& table, int disks, int pegs, int parked) {
  return 2 * table[pegs][parked].length + table[pegs - 1][disks - parked].length;
}

void fill(Table& table) {
  for (int disks = 1; disks <= kMaxDisks; ++disks) {
    table[kMinPegs][disks] = {classicLength(disks), disks - 1};
    for (int pegs = kMinPegs + 1; pegs <= kMaxPegs; ++pegs) {
      Best best{disks == 1 ? 1 : ~Count{0}, 0};
      for (int parked = 1; parked < disks; ++parked) {
        const Count moves = cost(table, disks, pegs, parked);
        if (moves < best.length) best = {moves, parked};
      }
      table[pegs][disks] = best;
    }
  }
}

// Filled on first use: as a constant it would add to the download of the first picture.
const Table& table() {
  static Table table;
  [[maybe_unused]] static const bool filled = (fill(table), true);
  return table;
}

}  // namespace

Count length(int disks, int pegs) { return pegs == kMinPegs ? classicLength(disks) : table()[pegs][disks].length; }

Count splitCost(int disks, int pegs, int parked) { return cost(table(), disks, pegs, parked); }

int bestSplit(int disks, int pegs) { return pegs == kMinPegs ? disks - 1 : table()[pegs][disks].parked; }

}  // namespace hanoi::frame_stewart
