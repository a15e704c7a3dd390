#include <algorithm>

#include "explain/panels.hpp"

namespace hanoi {
namespace {

Text pegList(const Call& call, const Voice& say) {
  Text pegs;
  for (Peg peg = 0; peg < kMaxPegs; ++peg) {
    if ((call.usablePegs >> peg & 1U) != 0) pegs += say.peg(peg);
  }
  return pegs;
}

// A call as the code would write it, never broken across lines.
Text written(const Call& call, const Puzzle& puzzle, const Voice& say) {
  const bool threePegs = puzzle.pegs == kMinPegs;
  const Text disks = say.number(call.disks());
  return unbroken(plain(call.scattered
                            ? say.fill("gather({0}, {1})", {disks, say.peg(call.to)})
                            : say.fill("hanoi({0}, {1}, {2}, {3})",
                                       {disks, say.peg(call.from), say.peg(threePegs ? sparePeg(call) : call.to),
                                        threePegs ? say.peg(call.to) : pegList(call, say)})));
}

Table listing(const Subject& subject, const Puzzle& puzzle, const Frame& frame) {
  const Voice& say = subject.say;
  const Call& call = frame.call;
  const Split parts = split(puzzle, call);
  const Text move = say.fill("{0}: {1}", {say.disk(call.end - 1), say.route({call.from, call.to})});
  const Text indent = "\u00A0\u00A0\u00A0";
  std::vector<Row> lines;
  const auto line = [&](const Text& code, const Text& filled, std::optional<Part> part = {}) {
    const bool current = subject.now.k == 0 ? lines.empty() : part == frame.part;
    lines.push_back({{lines.empty() ? bold(code) : indent + code, filled}, {}, {}, current});
  };
  const auto callOf = [&](Part part) { return written(parts[part], puzzle, say); };

  if (puzzle.pegs > kMinPegs) {
    const bool single = call.disks() == 1;
    line(say("hanoi(n, from, to, pegs)"), written(call, puzzle, say));
    line(say("if n = 1: move it, return"), single ? move : "", single ? std::optional(Part::Carry) : std::nullopt);
    line(say("choose m and spare"),
         single ? "" : say.fill("m = {0}, {1}", {say.number(parts.bring.disks()), say.peg(parts.bring.from)}));
    line(say("hanoi(m, from, spare, pegs)"), single ? "" : callOf(Part::Clear), Part::Clear);
    line(say("hanoi(n − m, from, to, rest)"), single ? "" : callOf(Part::Carry),
         single ? std::nullopt : std::optional(Part::Carry));
    line(say("hanoi(m, spare, to, pegs)"), single ? "" : callOf(Part::Return), Part::Return);
  } else {
    line(call.scattered ? say("gather(n, to)") : say("hanoi(n, from, spare, to)"), written(call, puzzle, say));
    line(call.scattered ? say("skip large disks already there") : say("if n = 0: return"), "");
    line(call.scattered ? say("gather(n − 1, spare)") : say("hanoi(n − 1, from, to, spare)"), callOf(Part::Clear),
         Part::Clear);
    line(say("move the largest disk"), move, Part::Carry);
    line(say("hanoi(n − 1, spare, from, to)"), callOf(Part::Return), Part::Return);
  }
  const Text widestCode =
      std::ranges::max(lines, {}, [](const Row& row) { return plain(row.cells[0]).size(); }).cells[0];
  Call widest = rootCall(puzzle);
  widest.scattered = false;
  const Count count = lines.size();
  return {"code",
          Table::Code,
          {{{}, widestCode}, {{}, written(widest, puzzle, say), true}},
          count,
          [lines = std::move(lines)](Count index) { return lines[index]; }};
}

Table stackTable(const Subject& subject, const Puzzle& puzzle, const CallStack& stack) {
  const Voice say = subject.say;
  const bool manyPegs = puzzle.pegs > kMinPegs;
  const Text total = say.number(length(puzzle));
  std::vector<Column> columns{{say("Disks"), say.disks(puzzle.disks / 2 - (puzzle.disks > 1 ? 1 : 0), puzzle.disks)},
                              {say("From"), "A"},
                              {say("Spare"), "A"},
                              {say("To"), "A"}};
  if (manyPegs) columns.push_back({say("Split"), "00 + 00"});
  columns.push_back({say(inContext("move of a call", "First")), total, true});
  columns.push_back({say(inContext("move of a call", "Last")), total, true});
  const int focus = focusedDepth(subject.state, stack);
  const bool anyChosen = subject.now.call.has_value();
  return {"call",
          Table::OfDisks,
          std::move(columns),
          static_cast<Count>(stack.depth),
          [=](Count index) {
            const auto depth = static_cast<int>(index);
            const Call& call = stack.frames[depth].call;
            const bool chosen = anyChosen && depth == focus;
            Row row{{say.disks(call.smallest, call.end), say.peg(call.from), say.peg(sparePeg(call)), say.peg(call.to)},
                    call.end - 1,
                    ChooseCall{chosen ? std::nullopt : std::optional(depth)},
                    depth == focus,
                    chosen};
            if (manyPegs) {
              const Split parts = split(puzzle, call);
              const bool single = call.disks() == 1;
              if (single) row.cells[2] = muted("–");
              row.cells.push_back(
                  single ? muted("–")
                         : say.fill("{0} + {1}", {say.number(parts.bring.disks()), say.number(parts.carry.disks())}));
            }
            row.cells.push_back(say.move(call.begin + 1));
            row.cells.push_back(say.move(call.last()));
            return row;
          },
          static_cast<Count>(anyChosen ? focus + 1 : 0)};
}

Text whyThisMove(const Subject& subject, const Puzzle& puzzle, const CallStack& stack) {
  const Voice& say = subject.say;
  const int block = subject.now.block;
  if (block > 0 && stepAt(block, subject.now.k) % 2 == 1) {
    return say("The block’s whole journey is one call: {0}.",
               {written(stack.frames[puzzle.disks - block].call, puzzle, say)});
  }
  // With more pegs, only a call for one disk makes a move itself.
  const bool handsOn = subject.now.k > 0 && puzzle.pegs > kMinPegs && stack.innermost().call.disks() > 1;
  const Call call = handsOn ? split(puzzle, stack.innermost().call).carry : stack.innermost().call;
  const Text name = written(call, puzzle, say);
  if (subject.now.k == 0) return say("It all begins with one call: {0}.", {name});
  return say("Move {0} is made by the call {1}.", {say.number(subject.now.k), name});
}

// The three stages of the call whose smaller disks are the block.
void addInduction(Document& document, const Subject& subject, const Puzzle& puzzle) {
  const Voice& say = subject.say;
  const int size = subject.state.focus.block;
  Call call = rootCall(puzzle);
  while (call.disks() > size + 1) {
    const Split parts = split(puzzle, call);
    call = subject.now.k <= parts.clear.last() ? parts.clear : parts.bring;
  }
  const Split parts = split(puzzle, call);
  const Text block = say.disks(0, size);
  document.body(say("Suppose we can move block {0}. Then one more disk takes three stages.", {block}));
  const std::array texts{say("Move block {0} aside to {1}.", {block, say.peg(parts.clear.to)}),
                         say("Move [disk {0}] to {1}.", {say.disk(size), say.peg(call.to)}),
                         say("Move block {0} onto it, to {1}.", {block, say.peg(call.to)})};
  for (const Part part : {Part::Clear, Part::Carry, Part::Return}) {
    const auto index = static_cast<std::size_t>(part);
    document.add(Step{"induction-" + decimal(index + 1), sketchOfStage(puzzle, call, part), texts[index],
                      Seek{parts[part].last()}, subject.now.k > call.begin && parts.partOf(subject.now.k) == part});
  }
  document.add(Buttons{{},
                       {{"open-block", say("Open one level"), SetBlock{size - 1}},
                        {"close-block", say("Close one level"), SetBlock{size + 1}, {}, size + 1 < puzzle.disks}}});
  document.add(Divider{});
}

}  // namespace

Document recursionPanel(const Subject& subject, const Puzzle& puzzle) {
  const auto& [state, path, now, say] = subject;
  Document document;
  if (path.length() == 0) {
    document.lead(currentMoveSentence(subject));
    return document;
  }
  const CallStack stack = callStackAt(puzzle, now.k);
  const bool folded = state.focus.block > 0;
  document.lead(whyThisMove(subject, puzzle, stack));
  // Above all that they change, so that they stay where they are pressed.
  Buttons buttons{{}, {buttonFor("step-over", state), buttonFor("step-out", state), buttonFor("zoom-to-call", state)}};
  if (path.tower() && puzzle.disks > 1)
    buttons.buttons.push_back({"block", say("Induction"), SetBlock{folded ? 0 : puzzle.disks - 1}, folded});
  document.add(std::move(buttons));
  if (folded) addInduction(document, subject, puzzle);
  document.add(listing(subject, puzzle, stack.frames[focusedDepth(state, stack)]));
  document.heading(say("The call stack"), Section::Stack);
  document.add(stackTable(subject, puzzle, stack));
  return document;
}

}  // namespace hanoi
