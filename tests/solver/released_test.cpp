// Calls everything in the headers of release 1.0, as a program of that time would.
#include <gtest/gtest.h>

#include "solver/frame_stewart.hpp"
#include "solver/solution.hpp"
#include "support/oracle.hpp"

namespace hanoi {
namespace {

// FNV-1a over values.
struct Digest {
  Count value = 0xCBF29CE484222325;

  template <class... Numbers>
  void add(Numbers... numbers) {
    ((value = (value ^ static_cast<Count>(numbers)) * 0x100000001B3), ...);
  }
  void add(const Move& move) { add(move.disk, move.from, move.to); }
  void add(const Position& position) {
    for (Disk disk = 0; disk < position.disks(); ++disk) add(position.pegOf(disk));
  }
  void add(const Call& call) {
    add(call.smallest, call.end, call.from, call.to, call.usablePegs, call.scattered, call.begin, call.length,
        call.disks(), call.last());
  }
};

void addClassic(Digest& digest, const classic::Tower& tower, Disk disk, Count k) {
  const Position before = classic::positionByFormula(tower, k - 1);
  digest.add(classic::realPeg(tower, 1), classic::direction(tower.disks, disk),
             classic::formulaPeg(tower.disks, disk, k), classic::nextPeg(tower, disk, 1), classic::diskOfMove(k),
             classic::turnOfMove(k), classic::movesSoFar(disk, k),
             classic::nextMoveOf(tower.disks, disk, k).value_or(0));
  for (const Move& move : {classic::forcedMove(before).value_or(Move{}), classic::moveByAlternation(tower, before, k),
                           classic::moveByLowestBit(tower, before, k), classic::moveByFormula(tower, k)})
    digest.add(move);
}

TEST(Released, TheSolverGivesTheValuesOfRelease1) {
  Digest digest;
  oracle::Random random(1);
  digest.add(kMaxDisks, kMinPegs, powerOfTwo(63), classicLength(64), thirdPeg(0, 2));
  classic::recurse({5, 1, 0}, [&](const Move& move) { digest.add(move); });
  for (int run = 0; run < 600; ++run) {
    Puzzle puzzle{.disks = random.between(2, 64), .pegs = run % 3 == 0 ? random.between(4, 8) : 3, .from = 1, .to = 0};
    if (run % 3 == 1) puzzle.start = oracle::positionOf(random.letters(puzzle.disks - 1, 3) + "C");
    const Count k = 1 + random.upTo(length(puzzle) - 1);
    const Disk disk = random.between(0, puzzle.disks - 1);
    const Position position = positionAt(puzzle, k);
    digest.add(position);
    digest.add(positionByDescent(puzzle, k - 1));
    digest.add(rootCall(puzzle));
    for (const Move& move : {moveAt(puzzle, k), moveByDescent(puzzle, k), legalMove(position, 0, 1).value_or(Move{})})
      digest.add(move);
    digest.add(length(puzzle), indexOf(puzzle, position).value_or(0), movesOfDisk(puzzle, disk, k),
               topDisk(position, 2).value_or(-1), towerPeg(position).value_or(-1),
               frame_stewart::length(puzzle.disks, puzzle.pegs), frame_stewart::bestSplit(puzzle.disks, puzzle.pegs),
               frame_stewart::splitCost(puzzle.disks, 4, 1));
    const CallStack stack = callStackAt(puzzle, k);
    const Frame& frame = stack.innermost();
    const Split parts = split(puzzle, frame.call);
    digest.add(stack.depth, frame.part, parts.partOf(k), sparePeg(stack.frames[0].call));
    for (const Part part : {Part::Clear, Part::Carry, Part::Return}) digest.add(parts[part]);
    if (isClassic(puzzle)) addClassic(digest, towerOf(puzzle), disk, k);
  }
  EXPECT_EQ(digest.value, 3060379297792002369U);
}

}  // namespace
}  // namespace hanoi
