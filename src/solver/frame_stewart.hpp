// Move counts of the Frame-Stewart method, for 0 to 64 disks and 3 to 16 pegs.
#pragma once

#include "solver/position.hpp"

namespace hanoi::frame_stewart {

Count length(int disks, int pegs);

// 2 T(parked, pegs) + T(disks - parked, pegs - 1), for four pegs or more and 1 <= parked < disks.
Count splitCost(int disks, int pegs, int parked);

// The smallest number of disks to park that attains the minimum. Links name moves, so this tie-break is fixed.
int bestSplit(int disks, int pegs);

}  // namespace hanoi::frame_stewart
