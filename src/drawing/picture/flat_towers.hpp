// Draws a position from the side, for scenes, the goal's picture and the Puzzle sheet.
#pragma once

#include "drawing/picture/figure.hpp"
#include "model/state/moment.hpp"

namespace hanoi {

struct FlatTowers {
  Position position;
  const Moment* live = nullptr;        // This gives the disk in the air, the block and the blur.
  bool named = true;                   // The pegs have their names under them.
  std::array<Text, kMinPegs> roles{};  // These follow the names.
  bool isBare = false;                 // Only the pegs show.
  float type = 14;
  bool still = false;           // No disk will move, so the pegs need room only for the tallest pile.
  std::optional<Move> arrow{};  // This move is drawn over the pegs, in its disk's colour.
  std::optional<Disk> marked{};
  int block = 0;           // So many of the smallest disks are grey, whatever the moment.
  int active = kMaxDisks;  // The disks that are larger than so many are pale.
  // The pegs take this share of the height whatever the number of disks, and a small tower's disks keep their size.
  std::optional<float> pegShare{};
  std::optional<int> pegs{};  // A picture of another puzzle than the page's has its own number of pegs.
};

Figure flatTowersFigure(const FlatTowers& towers, const Box& box, const State& state, const Palette& palette);

// Gives the height of a still picture whose disks are just thick enough to carry their numbers.
float heightForNumbers(const FlatTowers& towers);

Footing flatFooting(const FlatTowers& towers, const Box& box, int pegs);
Peg flatPegAt(const Box& box, int pegs, Vec2 at);
float flatPileTop(const FlatTowers& towers, const Box& box, int pegs, Peg peg);
// Gives the nearest to a point of the disks on the peg under it.
std::optional<Disk> flatDiskAt(const FlatTowers& towers, const Box& box, int pegs, Vec2 at);

}  // namespace hanoi
