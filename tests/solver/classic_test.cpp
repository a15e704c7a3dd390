#include <gtest/gtest.h>

#include "solver/solution.hpp"
#include "support/oracle.hpp"

namespace hanoi {
namespace {

using oracle::lettersOf;

void expectStack(const Puzzle& puzzle, Count k, const std::vector<oracle::Call>& expected) {
  const CallStack stack = callStackAt(puzzle, k);
  ASSERT_EQ(stack.depth, std::ssize(expected));
  for (int depth = 0; depth < stack.depth; ++depth) {
    const Call& call = stack.frames[depth].call;
    const oracle::Call& frame = expected[depth];
    ASSERT_TRUE(call.disks() == frame.disks && call.from == frame.from && sparePeg(call) == frame.spare &&
                call.to == frame.to && call.begin + 1 == frame.first)
        << "k = " << k << ", depth " << depth;
  }
}

void expectAgreement(int disks, Peg from, Peg to) {
  const Puzzle puzzle{disks, 3, from, to};
  const classic::Tower tower = towerOf(puzzle);
  std::vector<Move> recursion;
  classic::recurse(tower, [&](const Move& move) { recursion.push_back(move); });
  ASSERT_EQ(recursion, oracle::solution(disks, from, to));
  ASSERT_EQ(length(puzzle), recursion.size());

  oracle::Letters board = oracle::tower(disks, from);
  Position before = positionAt(puzzle, 0);
  ASSERT_EQ(lettersOf(before), board);
  ASSERT_EQ(indexOf(puzzle, before), 0);
  Count k = 0;
  oracle::recurse(disks, from, to, [&](const Move& move, const std::vector<oracle::Call>& stack) {
    if (testing::Test::HasFailure()) return;
    ++k;
    ASSERT_TRUE(oracle::play(board, move));
    ASSERT_EQ(classic::moveByAlternation(tower, before, k), move) << k;
    ASSERT_EQ(classic::moveByLowestBit(tower, before, k), move) << k;
    ASSERT_EQ(classic::moveByFormula(tower, k), move) << k;
    ASSERT_EQ(moveByDescent(puzzle, k), move) << k;
    before.place(move.disk, move.to);
    ASSERT_EQ(classic::positionByFormula(tower, k), before) << k;
    ASSERT_EQ(positionByDescent(puzzle, k), before) << k;
    ASSERT_EQ(indexOf(puzzle, before), k);
    expectStack(puzzle, k, stack);
  });
  EXPECT_EQ(board, oracle::tower(disks, to));
}

TEST(Classic, EveryMethodAgreesMoveForMoveUpTo16Disks) {
  for (int disks = 0; disks <= 16; ++disks) expectAgreement(disks, 0, 2);
}

TEST(Classic, EveryMethodAgreesForAnyStartAndGoal) {
  for (int disks = 1; disks <= 8; ++disks) {
    for (Peg from = 0; from < 3; ++from) {
      for (const int step : {1, 2}) expectAgreement(disks, from, (from + step) % 3);
    }
  }
}

void expectConsistentAt(const Puzzle& puzzle, Count k) {
  SCOPED_TRACE(testing::Message() << "n = " << puzzle.disks << ", k = " << k);
  const Position before = positionAt(puzzle, k - 1);
  const Move move = moveAt(puzzle, k);
  oracle::Letters board = lettersOf(before);
  ASSERT_TRUE(oracle::play(board, move));
  EXPECT_EQ(lettersOf(positionAt(puzzle, k)), board);
  EXPECT_EQ(lettersOf(positionByDescent(puzzle, k)), board);
  EXPECT_EQ(moveByDescent(puzzle, k), move);
  EXPECT_EQ(classic::moveByAlternation(towerOf(puzzle), before, k), move);
  EXPECT_EQ(classic::moveByLowestBit(towerOf(puzzle), before, k), move);
  EXPECT_EQ(indexOf(puzzle, oracle::positionOf(board)), k);
  EXPECT_EQ(classic::nextMoveOf(puzzle.disks, move.disk, k - 1), k);
  EXPECT_EQ(callStackAt(puzzle, k).depth, puzzle.disks - move.disk);
}

TEST(Classic, SeededMovesUpTo64Disks) {
  oracle::Random random(1);
  for (int run = 0; run < 5000; ++run) {
    const Peg from = random.between(0, 2);
    const Puzzle puzzle{random.between(1, 64), 3, from, (from + random.between(1, 2)) % 3};
    // The shift gives large disks their share of the runs.
    const int shift = random.between(0, puzzle.disks - 1);
    expectConsistentAt(puzzle, (1 + random.upTo((length(puzzle) >> shift) - 1)) << shift);
  }
}

TEST(Classic, EdgesOfWordSizes) {
  for (const int bits : {31, 32, 53, 63}) {
    for (Count k = powerOfTwo(bits) - 2; k <= powerOfTwo(bits) + 2; ++k) {
      expectConsistentAt({64}, k);
      expectConsistentAt({bits + 1}, k);
    }
  }
  expectConsistentAt({64}, ~Count{0});
  EXPECT_EQ(lettersOf(positionAt({64}, ~Count{0})), oracle::tower(64, 2));
  EXPECT_EQ(classic::nextMoveOf(64, 0, ~Count{0}), std::nullopt);
}

TEST(Classic, OnlyPositionsOnTheSolutionHaveAnIndex) {
  int found = 0;
  for (const auto& [letters, distance] : oracle::distancesTo(6, 3, 2)) {
    const auto k = indexOf({6}, oracle::positionOf(letters));
    if (!k) continue;
    ++found;
    EXPECT_EQ(*k, 63 - distance);
  }
  EXPECT_EQ(found, 64);
}

TEST(Classic, WorkedExample) {
  EXPECT_EQ(moveAt({6}, 37), (Move{0, 0, 1}));
  EXPECT_EQ(lettersOf(positionAt({6}, 37)), "BACBBC");
}

TEST(Slips, RemainderOfANegativeNumber) { EXPECT_EQ(classic::formulaPeg(1, 0, 1), 2); }

TEST(Slips, MisprintedMove8Of4Disks) { EXPECT_EQ(moveAt({4}, 8), (Move{3, 0, 2})); }

TEST(Slips, DirectionDependsOnTheNumberOfDisks) {
  for (const int disks : {1, 3, 5, 63}) EXPECT_EQ(towerPeg(positionAt({disks}, classicLength(disks))), 2);
}

TEST(Slips, ExponentIsJPlusOne) {
  EXPECT_EQ(positionAt({1}, 1).pegOf(0), 2);
  EXPECT_EQ(classic::movesSoFar(1, 3), 1);  // Dividing by 2^j + 1 would give 0.
}

TEST(Slips, ShiftsBy64) {
  EXPECT_EQ(length({64}), 18'446'744'073'709'551'615U);
  EXPECT_EQ(moveAt({64}, powerOfTwo(63)), (Move{63, 0, 2}));
  EXPECT_EQ(lettersOf(positionAt({64}, powerOfTwo(63))), oracle::tower(63, 1) + "C");
}

TEST(Slips, MoveNumberThroughADouble) {
  EXPECT_EQ(moveAt({64}, powerOfTwo(53) + 1).disk, 0);
  EXPECT_EQ(indexOf({64}, positionAt({64}, powerOfTwo(53) + 1)), 9'007'199'254'740'993U);
}

}  // namespace
}  // namespace hanoi
