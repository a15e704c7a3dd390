// Its reveals are: 1, the values; 2, the stack; 3, the list of moves; 4, for the two rules, the recursion's list.
#include <algorithm>

#include "drawing/scenes/algorithms.hpp"
#include "drawing/scenes/calls.hpp"
#include "drawing/scenes/listing.hpp"
#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

std::size_t placeOf(FunctionLine line, const State& state) {
  return indexOf(line, state.work.display.algorithm, dialectOf(state));
}

// Gives the line that makes move k. Lines count from 0, in the functions of algorithms.cpp.
std::size_t lineOfMove(const State& state, const classic::Tower& tower, Count k) {
  const Algorithm algorithm = state.work.display.algorithm;
  if (isRecursive(algorithm)) return placeOf(k == 0 ? FunctionLine::Head : FunctionLine::Move, state);
  if (k == 0) return 0;
  const Disk disk = classic::diskOfMove(k);
  const bool takesFirstBranch = algorithm == Algorithm::Alternating ? disk == 0 : (tower.disks - disk) % 2 == 1;
  return takesFirstBranch ? 5 : 7;
}

// While nothing runs, the three lines are marked as the three stages: the block, the largest disk, the block.
void markStage(Canvas& canvas, Box row, std::size_t line, const classic::Tower& tower) {
  const std::size_t stage = line - placeOf(FunctionLine::FirstCall, canvas.state);
  if (stage >= 3) return;
  const Color color = stage == 1 ? canvas.palette.disk(tower.disks - 1) : canvas.palette.block;
  tintLine(canvas, row, color);
  const Box badge = cutRight(row, canvas.small * 2.4F).inset(canvas.small * 0.3F, row.h * 0.18F);
  if (stage == 1) return canvas.add(Rect{badge.inset(0, badge.h * 0.25F), color, 4});
  canvas.add(Line{{{badge.x, badge.bottom()}, {badge.centre().x, badge.y}, {badge.right(), badge.bottom()}}, color, 0});
}

void drawFunction(Canvas& canvas, const Box& box, const classic::Tower& tower, std::span<const StackedCall> calls) {
  const Algorithm algorithm = canvas.state.work.display.algorithm;
  auto lines = shownLines(algorithm, dialectOf(canvas.state), tower);
  // The low design has no room for closing braces, or for the lines that follow a Python function.
  while (canvas.low && lines.back().ends_with('}')) lines.pop_back();
  if (canvas.low && isRecursive(algorithm) && dialectOf(canvas.state) == Dialect::Python)
    lines.resize(placeOf(FunctionLine::SecondCall, canvas.state) + 1);
  std::size_t current = lineOfMove(canvas.state, tower, canvas.now.k);
  // The first reveal of the third peg is about the line that works it out.
  if (algorithm == Algorithm::ThirdPeg && canvas.now.k == 0 && shownReveals(canvas.state) == 1)
    current = placeOf(FunctionLine::BaseCase, canvas.state) + 1;
  const bool isOver = canvas.now.k == canvas.path.length() && !canvas.now.flight;
  const bool showsStages = isRecursive(algorithm) && (canvas.now.k == 0 || isOver) && canvas.shown(1) == 0;
  drawListing(canvas, box, lines, [&](std::size_t line, const Box& row) {
    if (showsStages) return markStage(canvas, row, line, tower);
    if (isOver) return;
    if (line == current && canvas.now.blurred == 0) {
      tintLine(canvas, row, canvas.now.move ? canvas.palette.disk(canvas.now.move->disk) : canvas.palette.accent);
      canvas.speak(canvas.say("The running line: {0}", {lines[line]}));
    }
    if (isRecursive(algorithm) && canvas.reveal(2)) drawWaitingCalls(canvas, row, line, calls, algorithm);
    canvas.reveal(0);
  });
}

std::string inBinary(Count k) { return (k > 1 ? inBinary(k / 2) : "") + decimal(k % 2); }

// Gives two lines of values.
std::array<std::string, 2> valuesOf(const Canvas& canvas, const classic::Tower& tower, const CallStack& stack) {
  const Algorithm algorithm = canvas.state.work.display.algorithm;
  const Count k = canvas.now.k;
  if (isRecursive(algorithm)) {
    const Call& call = stack.innermost().call;
    const bool numbered = hasNumberedPegs(algorithm);
    const std::string from = pegInCode(canvas, call.from, algorithm);
    const std::string to = pegInCode(canvas, call.to, algorithm);
    const std::string spare = pegInCode(canvas, sparePeg(call), algorithm);
    return {"n=" + decimal(call.disks()) + " src=" + from + " dst=" + to,
            numbered ? "spare = 3 - " + from + " - " + to + " = " + spare : "spare=" + spare};
  }
  const int step = stepOf(tower, algorithm == Algorithm::Alternating ? 0 : tower.disks - 1);
  std::string values = "n=" + decimal(tower.disks) + " step=" + decimal(step);
  if (k == 0) return {values, ""};
  if (algorithm == Algorithm::Alternating) return {values, "k=" + decimal(k)};
  values += " disk=" + decimal(classic::diskOfMove(k) + 1);
  return {values, "k=" + decimal(k) + (k < 10'000 ? "=0b" + inBinary(k) : "")};
}

std::vector<StackedCall> callsOf(const CallStack& stack) {
  std::vector<StackedCall> calls;
  for (const Frame& frame : std::span(stack.frames).first(stack.depth))
    calls.push_back({frame.call.disks(), frame.call.from, frame.call.to});
  return calls;
}

std::array<Text, kMinPegs> wordsOfPegs(const Voice& say, Algorithm algorithm, std::span<const StackedCall> calls) {
  std::array words = isRecursive(algorithm) ? rolesOfPegs(calls) : std::array<Text, kMinPegs>();
  if (!hasNumberedPegs(algorithm) || say.numbering == Numbering::Zero) return words;
  for (Peg peg = 0; peg < kMinPegs; ++peg) words[peg] = " = " + decimal(peg) + words[peg];
  return words;
}

// A loop has no stack, so its row says what the running line does.
Text wordsOfLoop(const Canvas& canvas) {
  const Voice& say = canvas.say;
  const auto& move = canvas.now.move;
  if (!move || canvas.now.blurred > 0) return say("No recursion, so no stack.");
  const std::initializer_list<Text> facts{say.disk(move->disk), say.route({move->from, move->to}), say.disk(0)};
  const bool isForced = move->disk > 0 && canvas.state.work.display.algorithm == Algorithm::Alternating;
  return isForced ? mono("forced_move") + ": " + say("the only move without [disk {2}], {1}", facts)
                  : mono("turn") + ": " + say("[disk {0}] goes round its ring, {1}", facts);
}

// Each of the three marked lines has a picture of what it does.
void drawLinesAsStages(Canvas& canvas) {
  const Call root = canvas.path.root();
  const auto titleOf = [&](const Call& call) {
    const bool isMove = call.end == root.end;
    if (!canvas.wide) return mono(isMove ? "move" : "hanoi(" + decimal(call.disks()) + ")");
    if (!isMove) return asCode(canvas, {call.disks(), call.from, call.to}, Algorithm::Recursive);
    return mono(plain("move(" + canvas.say.peg(call.from) + ", " + canvas.say.peg(call.to) + ")"));
  };
  if (root.disks() > 1)
    drawStages(canvas, canvas.pick({0, 244, 1080, 161}, {0, 260, 360, 96}), canvas.path.stagesOf(root),
               root.disks() - 1, titleOf);
}

// The program that goes round the ring has the ring beside it, where the scene `cycle` has it.
void drawTwoRules(Canvas& canvas, const classic::Tower& tower) {
  const Voice& say = canvas.say;
  const Count k = canvas.now.k;
  drawFunction(canvas, canvas.pick({500, 0, 580, 250}, {0, 246, 360, 158}, canvas.page), tower, {});
  if (canvas.low) return;
  drawTowerFromAbove(canvas, ringBox(canvas), tower, 1);
  const Box words = canvas.pick({514, 253, 566, 56}, {0, 404, 360, 38});
  if (const auto [first, second] = valuesOf(canvas, tower, {}); canvas.fade(canvas.shown(1) - 2 * canvas.shown(2)))
    canvas.tell(words, mono(first + " " + second), canvas.body, Align::Centre, canvas.palette.accent);
  if (canvas.fade(2 * canvas.shown(2) - 1)) canvas.tell(words, wordsOfLoop(canvas), canvas.small);
  if (canvas.reveal(3))
    drawListOfMoves(
        canvas, canvas.pick({500, 312, 580, 44}, {0, 443, 360, 27}), say("two rules"), k,
        [&](Count number) { return classic::moveByFormula(tower, number); }, Algorithm::Alternating);
  if (canvas.reveal(4))
    drawListOfMoves(
        canvas, canvas.pick({500, 361, 580, 44}, {0, 473, 360, 27}), say("recursion"), k,
        [&](Count number) { return canvas.path.moveAt(number); }, Algorithm::Alternating);
}

}  // namespace

void drawCode(Canvas& canvas) {
  const auto tower = canvas.path.tower();
  if (!tower) return;
  const Algorithm algorithm = canvas.state.work.display.algorithm;
  if (algorithm == Algorithm::Alternating) return drawTwoRules(canvas, *tower);
  const Count k = canvas.now.k;
  const CallStack stack = canvas.path.stackAt(k);
  // Once the function has returned, its calls and its variables are gone.
  const bool isOver = k == canvas.path.length() && !canvas.now.flight;
  const std::vector<StackedCall> calls = isOver ? std::vector<StackedCall>() : callsOf(stack);
  const bool isShort = algorithm == Algorithm::Recursive;
  const Box listing =
      canvas.pick({470, 0, 610, isShort ? 210.0F : 290.0F}, {0, 134, 360, isShort ? 120.0F : 218.0F}, canvas.page);
  drawFunction(canvas, listing, *tower, calls);
  canvas.addTower(
      {.position = canvas.now.position, .live = &canvas.now, .roles = wordsOfPegs(canvas.say, algorithm, calls)});
  const float under = listing.bottom() + 4;
  const float stackWidth = isShort ? 184 : 168;
  Box values = canvas.pick({470, isShort ? 255.0F : under, 610, 60},
                           {stackWidth, under + 20, 360 - stackWidth, isShort ? 72.0F : 60.0F});
  const float line = values.h / 2;
  canvas.reveal(1);
  for (const std::string& words : isOver ? std::array<std::string, 2>() : valuesOf(canvas, *tower, stack))
    canvas.tell(cutTop(values, line), mono(words), canvas.body, Align::Centre, canvas.palette.accent);

  if (canvas.low) return;
  const Box stackBox = canvas.pick({0, 242, 440, 163}, {0, under, stackWidth, 110});
  if (isShort && canvas.fade(1 - 2 * canvas.shown(1))) drawLinesAsStages(canvas);
  if (algorithm == Algorithm::ThirdPeg && !calls.empty() && canvas.fade(canvas.shown(1) - canvas.shown(2)))
    drawThirdPeg(canvas, {calls.back().from, calls.back().to});
  if (canvas.reveal(2) && !isRecursive(algorithm)) {
    canvas.tell(stackBox, wordsOfLoop(canvas), canvas.small * 1.1F, Align::Centre);
  } else {
    drawCallStack(canvas, stackBox, calls, tower->disks, algorithm);
  }
  if (!canvas.reveal(3)) return;
  drawListOfMoves(
      canvas, canvas.pick({470, 360, 610, 45}, {0, under + 114, 360, 30}), mono("moves"), k,
      [&](Count number) { return canvas.path.moveAt(number); }, algorithm);
}

}  // namespace hanoi
