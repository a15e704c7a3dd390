#include "drawing/scenes/calls.hpp"

#include <algorithm>

#include "drawing/scenes/scenes.hpp"

namespace hanoi {

// Once the last move has landed, no call is under way.
bool isUnderWay(const Canvas& canvas, const Call& call) {
  const Count k = canvas.now.k;
  return call.begin < k && k <= call.last() && (k < canvas.path.length() || canvas.now.flight);
}

void drawStages(Canvas& canvas, Box box, const Stages& stages, int block,
                const std::function<Text(const Call&)>& titleOf) {
  const float width = box.w / static_cast<float>(stages.count);
  // The disks that take part in none of the stages are pale.
  int largestEnd = 0;
  for (const Call& call : stages) largestEnd = std::max<int>(largestEnd, call.end);
  for (const Call& call : stages) {
    Box card = cutLeft(box, width).inset(canvas.pick(4.0F, 2.0F), 0);
    canvas.card(card);
    if (isUnderWay(canvas, call)) canvas.outline(card);
    card = card.inset(canvas.pick(6.0F, 3.0F), 0);
    canvas.write(cutTop(card, canvas.body * 1.25F), titleOf(call), canvas.body, Align::Centre);
    FlatTowers towers{.position = canvas.path.positionAt(call.last()), .block = block, .active = largestEnd};
    if (call.from != call.to && call.length > 0) towers.arrow = Move{call.end - 1, call.from, call.to};
    drawTowers(canvas, card, towers);
  }
}

Text asCode(const Canvas& canvas, const StackedCall& call, Algorithm algorithm) {
  const auto peg = [&](Peg each) { return ", " + pegInCode(canvas, each, algorithm); };
  const std::string spare = algorithm == Algorithm::Recursive ? peg(thirdPeg(call.from, call.to)) : "";
  return mono("hanoi(" + decimal(call.disks) + peg(call.from) + peg(call.to) + spare + ")");
}

std::string pegInCode(const Canvas& canvas, Peg peg, Algorithm algorithm) {
  return hasNumberedPegs(algorithm) ? decimal(peg) : plain(canvas.say.peg(peg));
}

std::array<Text, kMinPegs> rolesOfPegs(std::span<const StackedCall> stack) {
  std::array<Text, kMinPegs> roles;
  if (stack.empty()) return roles;
  const StackedCall& top = stack.back();
  roles[top.from] = " " + inked("src", {});
  roles[top.to] = " " + inked("dst", {});
  roles[thirdPeg(top.from, top.to)] = " " + inked("spare", {});
  return roles;
}

void drawWaitingCalls(Canvas& canvas, Box row, std::size_t line, std::span<const StackedCall> stack,
                      Algorithm algorithm) {
  stack = stack.last(std::min<std::size_t>(stack.size(), kMostStackPlaces));
  int waiting = 0;
  for (std::size_t depth = 0; depth + 1 < stack.size(); ++depth) {
    const StackedCall& call = stack[depth];
    // The first call takes the block off its caller's own peg.
    const FunctionLine waitsOn =
        stack[depth + 1].from == call.from ? FunctionLine::FirstCall : FunctionLine::SecondCall;
    if (line != indexOf(waitsOn, algorithm, dialectOf(canvas.state))) continue;
    canvas.chip(cutRight(row, canvas.small * 1.25F).inset(1, 2), canvas.wash(canvas.palette.disk(call.disks - 1), 0.4F),
                {mono(decimal(call.disks))}, canvas.small);
    ++waiting;
  }
  // Only the short program has room for the word.
  if (waiting > 0 && waiting < 3 && canvas.wide && algorithm == Algorithm::Recursive)
    canvas.label({row.right() - 4, row.centre().y}, muted(waiting == 1 ? canvas.say("waits") : canvas.say("wait")),
                 canvas.small, Align::Right);
}

void drawCallStack(Canvas& canvas, Box box, std::span<const StackedCall> stack, int disks, Algorithm algorithm) {
  const Voice& say = canvas.say;
  const int places = std::min(disks + 1, kMostStackPlaces);
  const std::size_t hidden = stack.size() - std::min<std::size_t>(stack.size(), places);
  Text name = say(plural("stack: up to {0} call", "stack: up to {0} calls"), {say.number(disks + 1)});
  if (canvas.wide && disks < 10) name += ", " + say("for {0}", {say.moves(classicLength(disks))});
  if (hidden > 0) name = say("stack, with {0} more below", {say.number(hidden)});
  canvas.write(cutBottom(box, canvas.small * 1.3F), name, canvas.small, Align::Centre, canvas.palette.muted);
  canvas.add(Rect{cutBottom(box, canvas.stroke), canvas.palette.muted});
  const float pitch = box.h / kMostStackPlaces;
  Text spoken = say("stack") + ":";
  for (std::size_t depth = hidden; depth < hidden + places; ++depth) {
    Box cell = cutBottom(box, pitch).inset(4, canvas.stroke * 0.8F);
    const Box remark = cutRight(cell, canvas.pick(112.0F, 0.0F));
    if (depth >= stack.size()) {
      canvas.add(Rect{cell, canvas.palette.track, 6, canvas.stroke / 2});
      continue;
    }
    const StackedCall& call = stack[depth];
    const Color color = call.disks == 0 ? canvas.palette.block : canvas.palette.disk(call.disks - 1);
    canvas.chip(cell, canvas.wash(color, 0.4F), {asCode(canvas, call, algorithm)}, canvas.small * 1.1F);
    const bool runs = depth + 1 == stack.size();
    if (runs) canvas.outline(cell);
    if (canvas.wide) canvas.write(remark, runs ? bold(say("runs")) : muted(say("waits")), canvas.small, Align::Centre);
    spoken += " " + asCode(canvas, call, algorithm);
  }
  canvas.speak(spoken);
}

void drawListOfMoves(Canvas& canvas, Box row, const Text& heading, Count moves,
                     const std::function<Move(Count)>& moveAt, Algorithm algorithm) {
  const float width = canvas.pick(64.0F, 38.0F);
  canvas.write(cutLeft(row, canvas.pick(122.0F, 76.0F)), heading, canvas.small, Align::Left, canvas.palette.muted);
  const float dots = canvas.small * 1.1F;
  const Count shown = std::min(moves, static_cast<Count>((row.w - dots) / width));
  if (shown < moves) canvas.write(cutLeft(row, dots), "…", canvas.small, Align::Left, canvas.palette.muted);
  Text spoken = heading + ":";
  for (Count index = moves - shown; index < moves; ++index) {
    const Move move = moveAt(index + 1);
    const std::string from = pegInCode(canvas, move.from, algorithm);
    const std::string to = pegInCode(canvas, move.to, algorithm);
    const Text pegs = Text(from) + "→" + to;
    const Color color = canvas.palette.disk(move.disk);
    canvas.chip(cutLeft(row, width).inset(2, 0), index + 1 == moves ? color : canvas.wash(color, 0.34F),
                {pegs, from + to}, canvas.small);
    spoken += " " + pegs;
  }
  canvas.speak(spoken);
}

}  // namespace hanoi
