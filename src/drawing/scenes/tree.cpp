// Its reveals are: 1, the position after each stage; then one row of calls each. With more pegs the last is the cost of
// every split.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/calls.hpp"
#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"
#include "solver/frame_stewart.hpp"

namespace hanoi {
namespace {

struct CallRows {
  Canvas& canvas;
  int rows;
  int rootDepth;
  float rowHeight;

  static bool isSingleMove(const Call& call, int part) { return part % 2 == 1 && call.length == 1; }

  // Widths follow the rows that show, not the moves, or one move of 2^64 would have no width.
  [[nodiscard]] float weight(const Call& call, int part, int level) const {
    if (call.length == 0) return 0;
    if (isSingleMove(call, part)) return 1;
    if (call.length == 1 || level == rows) return call.length == 1 || canvas.path.plan() != nullptr ? 2 : 4;
    const Stages stages = canvas.path.stagesOf(call);
    float total = 0;
    for (int inner = 0; inner < stages.count; ++inner) total += weight(stages.parts[inner], inner, level + 1);
    return total;
  }

  void drawCall(const Box& cell, Color fill, const Call& call, int part, int level) const {
    const Voice& say = canvas.say;
    const Text disks = say.number(call.disks());
    if (canvas.state.work.display.general && level == 0) {
      const Text name = bold(say.fill("hanoi(n − 1)"));
      return canvas.chip(cell, canvas.grey(), {name + " " + say.route({call.from, call.to}), name}, canvas.body);
    }
    const Text moves = call.length < 10'000 ? say.moves(call.length) : canvas.brief(call.length);
    if (canvas.state.work.task.pegs > kMinPegs && level == 0) {
      const std::array stages{say("park {0}", {say.diskCount(call.disks())}),
                              say("carry {0}", {say.diskCount(call.disks())}),
                              say("fetch {0}", {say.diskCount(call.disks())})};
      return canvas.chip(cell, fill, {bold(stages[part]) + ": " + moves, bold(stages[part]), moves}, canvas.body);
    }
    const Text name = bold("hanoi(" + disks + ")");
    const Text route = canvas.path.plan() != nullptr ? Text() : " " + say.route({call.from, call.to});
    canvas.chip(cell, fill, {name + route + ": " + moves, name + ": " + moves, name, bold("h(" + disks + ")")},
                canvas.body);
  }

  // A single move reaches down to the last row that shows, so that the lowest row reads as the moves in their order.
  void drawMove(Box cell, const Call& call, int level) const {
    for (int below = level + 1; below < rows; ++below) cell.h += rowHeight * canvas.shown(below + 2);
    const Move move = canvas.path.moveAt(call.last());
    const Voice& say = canvas.say;
    canvas.chip(cell, canvas.palette.disk(move.disk),
                {bold(say.route({move.from, move.to})), bold(say.peg(move.from) + say.peg(move.to))}, canvas.body);
    // A bar that is too narrow for two letters may be tall enough to stack them.
    const bool isNarrow = cell.w - 2 < textWidth(bold(say.peg(move.from) + say.peg(move.to)), canvas.small);
    if (isNarrow && cell.w > canvas.small * 0.8F && cell.h > canvas.small * 2.6F) {
      const Vec2 half{0, canvas.small * 0.6F};
      const Color ink = inkOn(canvas.palette.disk(move.disk));
      canvas.label(cell.centre() - half, bold(say.peg(move.from)), canvas.small, Align::Centre, ink);
      canvas.label(cell.centre() + half, bold(say.peg(move.to)), canvas.small, Align::Centre, ink);
    }
    if (isUnderWay(canvas, call)) canvas.outline(cell);
  }

  void draw(const Call& call, int level, Box span) const {
    if (call.length == 0 || level == rows || canvas.shown(level + 2) == 0) return;
    const Count k = canvas.now.k;
    const Stages stages = call.length == 1 ? Stages{{Call(), call}, 2} : canvas.path.stagesOf(call);
    const float unit = span.w / (call.length == 1 ? 1 : weight(call, 0, level));
    for (int part = 0; part < stages.count; ++part) {
      const Call& inner = stages.parts[part];
      if (inner.length == 0) continue;
      const Box slot = cutLeft(span, unit * weight(inner, part, level + 1));
      const Box cell = Box{slot.x, slot.y + rowHeight * static_cast<float>(level), slot.w, rowHeight}.inset(
          canvas.pick(2.0F, 1.0F), 3);
      canvas.reveal(level + 2);
      if (isSingleMove(inner, part)) {
        drawMove(cell, inner, level);
        continue;
      }
      drawCall(cell, canvas.wash(canvas.palette.disk(inner.end - 1), k >= inner.last() ? 0.42F : 0.2F), inner, part,
               level);
      if (isUnderWay(canvas, inner)) canvas.outline(cell);
      if (level == 0 && inner.disks() > 1) {
        const Text name = canvas.say("Open the call for disks {0}", {canvas.say.disks(inner.smallest, inner.end)});
        canvas.target("open-" + decimal(part), name, slot,
                      ChooseCall{rootDepth + 1, Range{inner.begin + 1, inner.last()}});
      }
      draw(inner, level + 1, slot);
    }
  }
};

Text countOfStage(const Canvas& canvas, const Call& call) {
  if (canvas.state.work.display.general) return call.disks() > 1 ? canvas.say("the block") : canvas.say("disk n");
  return call.length < 1000 ? canvas.say.number(call.length) : canvas.say.fill("T({0})", {decimal(call.disks())});
}

// Before the stages are told, there is only where the tower has to go.
void drawGoal(Canvas& canvas, const Box& box, const Call& root) {
  drawTowers(canvas, box.inset(box.w * 0.2F, 0), {.position = canvas.path.positionAt(root.last()), .still = true});
  canvas.arrow({{box.x, box.centre().y}, {box.x + box.w * 0.15F, box.centre().y}}, canvas.stroke * 2,
               canvas.palette.ink);
}

void drawCostsOfSplits(Canvas& canvas, Box box, int disks, int pegs) {
  const int best = frame_stewart::bestSplit(disks, pegs);
  const int cells = std::min(disks - 1, 5);
  const int first = std::clamp(best - cells / 2, 1, disks - cells);
  const float width = box.w / static_cast<float>(cells);
  for (int parked = first; parked < first + cells; ++parked) {
    Box cell = cutLeft(box, width).inset(3, 0);
    const Text name = canvas.say("park {0}", {canvas.say.diskCount(parked)});
    const Count cost = frame_stewart::splitCost(disks, pegs, parked);
    Text heading = name;
    for (const Text& shorter : {canvas.say.diskCount(parked), canvas.say.number(parked)}) {
      if (textWidth(heading, canvas.small) > cell.w) heading = shorter;
    }
    canvas.write(cutTop(cell, cell.h * 0.42F), heading, canvas.small, Align::Centre, canvas.palette.muted);
    const bool isBest = cost == frame_stewart::length(disks, pegs);
    canvas.chip(cell, isBest ? canvas.palette.accent : canvas.wash(canvas.palette.block),
                {bold(canvas.say.moves(cost)), bold(canvas.say.number(cost))}, canvas.body);
    canvas.speak(name + ": " + canvas.say.moves(cost));
  }
}

// Writes a call's length as a sum of its stages' lengths, as in "7 + 1 + 7".
Text sumOfStages(const Canvas& canvas, const Call& root, const Stages& stages) {
  const char* plus = root.length < 1000 ? "\u00A0+\u00A0" : " + ";
  Text terms;
  for (const Call& part : stages) {
    if (!terms.empty()) terms += plus;
    const Text count = canvas.brief(part.length);
    const bool hasExponent = count.spans.size() > 1;
    if (hasExponent) {
      terms += "(" + count + ")";
    } else {
      terms += part.length < 100'000 ? count : canvas.say.fill("T({0})", {decimal(part.disks())});
    }
  }
  return terms;
}

// The stages that are told are those that carry the block, which may belong to a call inside the root.
Call toldCall(const Canvas& canvas, const Call& root) {
  const Moment& now = canvas.now;
  if (now.block == 0 || now.k == 0 || now.call) return root;
  const CallStack stack = canvas.path.stackAt(now.k);
  for (const Frame& frame : std::span(stack.frames).first(stack.depth)) {
    if (frame.call.disks() == now.block + 1) return frame.call;
  }
  return root;
}

}  // namespace

void drawTree(Canvas& canvas) {
  const Voice& say = canvas.say;
  const Path& path = canvas.path;
  const Call root = canvas.now.call.value_or(path.root());
  const int depth = canvas.now.call ? focusedDepth(canvas.state, path.stackAt(canvas.now.k)) : 0;
  const Call told = toldCall(canvas, root);
  const Stages stages = path.stagesOf(told);
  const bool manyPegs = canvas.state.work.task.pegs > kMinPegs;
  Box rest = canvas.pick({0, 242, 1080, 163}, {0, 274, 360, 140}, {0, 42, 360, 108});
  const Box head = canvas.pick({470, 0, 610, 56}, {0, 230, 360, 42}, {0, 0, 360, 42});
  const Box cards = canvas.pick({470, 56, 610, 180}, {0, 134, 360, 96});
  canvas.addTower({.position = canvas.now.position, .live = &canvas.now, .active = told.end});
  if (canvas.low) {
    if (canvas.fade(1 - canvas.shown(2))) canvas.addTower({.position = canvas.now.position, .live = &canvas.now}, rest);
  } else {
    if (canvas.fade(1 - 2 * canvas.shown(1))) drawGoal(canvas, cards, root);
    if (canvas.fade(2 * canvas.shown(1) - 1))
      drawStages(canvas, cards, stages, canvas.now.block,
                 [&](const Call& call) { return bold(countOfStage(canvas, call)); });
  }

  const auto [from, to] =
      manyPegs ? std::array{say.peg(told.from), say.peg(told.to)} : label::endsOf(told, canvas.state);
  Text sum = say.diskCount(told.disks()) + ", " + from + "\u00A0→\u00A0" + to;
  if (canvas.shown(1) > 0) {
    const Text total = told.length < 10'000 ? say.moves(told.length) : canvas.brief(told.length);
    sum += ": " + bold(sumOfStages(canvas, told, stages) + " =\u00A0" + total);
  }
  if (canvas.state.work.display.general) sum = bold(say("n − 1 disks, then disk n, then n − 1 disks"));
  canvas.reveal(0);
  canvas.tell(head, (depth > 0 ? "‹ " : "") + sum, canvas.body * 1.1F, Align::Centre);
  if (depth > 0)
    canvas.target("close-call", say("Close one level"), unionOf(head, cards),
                  ChooseCall{depth > 1 ? std::optional(depth - 1) : std::nullopt});

  const int rows = treeRows(canvas.state.work.task);
  // The rows grow thinner as more of them come.
  const float rowsShown = std::max(canvas.state.screen.revealed - 1, 2.4F);
  const float rowHeight = rest.h / (manyPegs ? 4 : rowsShown);
  CallRows{canvas, rows, depth, rowHeight}.draw(root, 0, rest);
  const int pegs = std::popcount(root.usablePegs);
  if (manyPegs && pegs > kMinPegs && root.disks() > 1 && canvas.reveal(4))
    drawCostsOfSplits(canvas, cutBottom(rest, rowHeight * 1.8F), root.disks(), pegs);
}

}  // namespace hanoi
