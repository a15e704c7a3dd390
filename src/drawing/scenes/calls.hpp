// The scenes of the recursion show its calls, its pegs, its stack and its moves alike.
#pragma once

#include "drawing/scenes/algorithms.hpp"
#include "drawing/scenes/canvas.hpp"

namespace hanoi {

struct StackedCall {
  int disks;
  Peg from;
  Peg to;
};

// Only a program that reckons with its pegs needs them as numbers.
constexpr bool hasNumberedPegs(Algorithm algorithm) { return algorithm != Algorithm::Recursive; }
std::string pegInCode(const Canvas& canvas, Peg peg, Algorithm algorithm);

bool isUnderWay(const Canvas& canvas, const Call& call);
// Draws the position after each of a call's stages: three of them, or five where the largest disk moves twice.
void drawStages(Canvas& canvas, Box box, const Stages& stages, int block,
                const std::function<Text(const Call&)>& titleOf);

Text asCode(const Canvas& canvas, const StackedCall& call, Algorithm algorithm);

// Names each peg by the argument that holds it in the top call.
std::array<Text, kMinPegs> rolesOfPegs(std::span<const StackedCall> stack);

// The picture of the stack has room for so many calls.
inline constexpr int kMostStackPlaces = 4;

// Marks the innermost calls that wait on this line of a recursive program, each by its number of disks.
void drawWaitingCalls(Canvas& canvas, Box row, std::size_t line, std::span<const StackedCall> stack,
                      Algorithm algorithm);

// Draws the calls from the bottom up, among the places that a tower of so many disks can fill.
void drawCallStack(Canvas& canvas, Box box, std::span<const StackedCall> stack, int disks, Algorithm algorithm);

// Draws a heading, and then the latest moves that fit.
void drawListOfMoves(Canvas& canvas, Box row, const Text& heading, Count moves,
                     const std::function<Move(Count)>& moveAt, Algorithm algorithm);

}  // namespace hanoi
