#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/documents/panels.hpp"

namespace hanoi {
namespace {

Text pegList(const Call& call, const Voice& say) {
  Text pegs;
  if (std::popcount(call.usablePegs) > 8) return say.pegCount(std::popcount(call.usablePegs));
  for (Peg peg = 0; peg < kMaxPegs; ++peg) {
    if ((call.usablePegs >> peg & 1U) != 0) pegs += say.peg(peg);
  }
  return pegs;
}

Text callAsCode(const Call& call, const Subject& subject) {
  const Voice& say = subject.say;
  const Text disks = say.number(call.disks());
  if (subject.path.plan() != nullptr) {
    const auto [from, to] = label::endsOf(call, subject.state);
    return say.fill("hanoi({0}, {1}, {2})", {disks, from, to});
  }
  if (call.scattered) return say.fill("gather({0}, {1})", {disks, say.peg(call.to)});
  if (subject.state.work.task.pegs == kMinPegs)
    return say.fill("hanoi({0}, {1}, {2}, {3})",
                    {disks, say.peg(call.from), say.peg(call.to), say.peg(sparePeg(call))});
  return say.fill("hanoi({0}, {1}, {2}, {3})", {disks, say.peg(call.from), say.peg(call.to), pegList(call, say)});
}

// Writes a call as the code would, and never lets it break across lines.
Text written(const Call& call, const Subject& subject) { return unbroken(plain(callAsCode(call, subject))); }

// A plan's listing shows the real calls, since which of the two ways it takes depends on the rules.
Table planListing(const Subject& subject, const Call& call) {
  const Voice& say = subject.say;
  std::vector<Row> lines{Row{.cells = {bold(written(call, subject)), {}}, .current = subject.now.k == 0}};
  for (const Call& part : subject.path.stagesOf(call)) {
    const bool carry = part.end == call.end;
    if (part.length == 0) continue;
    const Text code = carry ? say("move [disk {0}]: {1}", {say.disk(part.smallest), say.route({part.from, part.to})})
                            : written(part, subject);
    lines.push_back({.cells = {"\u00A0\u00A0\u00A0" + code, muted(say.shortNumber(part.length))},
                     .current = part.begin < subject.now.k && subject.now.k <= part.last()});
  }
  return codeTable("code",
                   {{{}, "\u00A0\u00A0\u00A0" + say("move [disk {0}]: {1}", {"00", say.route({0, 0})})},
                    {{}, say.number(subject.path.length()), true}},
                   lines);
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
    lines.push_back({.cells = {lines.empty() ? bold(code) : indent + code, filled}, .current = current});
  };
  const auto callOf = [&](Part part) { return written(parts[part], subject); };

  if (puzzle.pegs > kMinPegs) {
    const bool single = call.disks() == 1;
    line("hanoi(n, src, dst, pegs)", written(call, subject));
    line(say("if n = 1: move it, return"), single ? move : "", single ? std::optional(Part::Carry) : std::nullopt);
    line(say("choose m and spare"),
         single ? "" : say.fill("m = {0}, {1}", {say.number(parts.bring.disks()), say.peg(parts.bring.from)}));
    line("hanoi(m, src, spare, pegs)", single ? "" : callOf(Part::Clear), Part::Clear);
    line("hanoi(n − m, src, dst, rest)", single ? "" : callOf(Part::Carry),
         single ? std::nullopt : std::optional(Part::Carry));
    line("hanoi(m, spare, dst, pegs)", single ? "" : callOf(Part::Return), Part::Return);
  } else {
    line(call.scattered ? say.fill("gather(n, dst)") : "hanoi(n, src, dst, spare)", written(call, subject));
    line(call.scattered ? say("skip large disks already there") : say("if n = 0: return"), "");
    line(call.scattered ? say.fill("gather(n − 1, spare)") : "hanoi(n − 1, src, spare, dst)", callOf(Part::Clear),
         Part::Clear);
    line(say("move the largest disk"), move, Part::Carry);
    line("hanoi(n − 1, spare, dst, src)", callOf(Part::Return), Part::Return);
  }
  const Text widestCode =
      std::ranges::max(lines, {}, [](const Row& row) { return plain(row.cells[0]).size(); }).cells[0];
  Call widest = rootCall(puzzle);
  widest.scattered = false;
  return codeTable("code", {{{}, widestCode}, {{}, written(widest, subject), true}}, lines);
}

Table stackTable(const Subject& subject, const CallStack& stack) {
  const Voice say = subject.say;
  const int disks = subject.state.work.task.disks();
  const bool manyPegs = subject.state.work.task.pegs > kMinPegs;
  const Text total = say.number(subject.path.length());
  std::vector<Column> columns{{say("Disks"), say.disks(disks / 2 - (disks > 1 ? 1 : 0), disks)},
                              {say("From"), "A"},
                              {say("Spare"), "A"},
                              {say("To"), "A"}};
  if (manyPegs) columns.push_back({say("Split"), "00 + 00"});
  columns.push_back({say(inContext("move of a call", "First")), total, true});
  columns.push_back({say(inContext("move of a call", "Last")), total, true});
  const int focus = focusedDepth(subject.state, stack);
  const bool anyChosen = subject.now.call.has_value();
  const auto rowAt = [=, &path = subject.path](Count index) {
    const auto depth = static_cast<int>(index);
    const Call& call = stack.frames[depth].call;
    const bool chosen = anyChosen && depth == focus;
    Row row{
        .cells = {say.disks(call.smallest, call.end), say.peg(call.from), say.peg(sparePeg(call)), say.peg(call.to)},
        .disk = call.end - 1,
        .action = ChooseCall{chosen ? std::nullopt : std::optional(depth)},
        .current = depth == focus,
        .chosen = chosen};
    if (manyPegs && call.disks() == 1) {
      // A single disk needs no spare peg, and is not split.
      constexpr std::size_t kSpareColumn = 2;
      row.cells[kSpareColumn] = muted("–");
      row.cells.push_back(muted("–"));
    } else if (manyPegs) {
      const auto parts = path.stagesOf(call).parts;
      row.cells.push_back(say.fill("{0} + {1}", {say.number(parts[2].disks()), say.number(parts[1].disks())}));
    }
    row.cells.push_back(say.move(call.begin + 1));
    row.cells.push_back(say.move(call.last()));
    return row;
  };
  return {.id = "call",
          .kind = Table::OfDisks,
          .columns = std::move(columns),
          .rows = static_cast<Count>(stack.depth),
          .row = rowAt,
          .followed = static_cast<Count>(anyChosen ? focus + 1 : 0)};
}

Text whyThisMove(const Subject& subject, const CallStack& stack) {
  const Voice& say = subject.say;
  const int block = subject.now.block;
  if (block > 0 && stepAt(block, subject.now.k) % 2 == 1) {
    return say("The block’s whole journey is one call: {0}.",
               {written(stack.frames[subject.state.work.task.disks() - block].call, subject)});
  }
  // With more pegs, only a call for one disk makes a move itself.
  const bool handsOn =
      subject.now.k > 0 && subject.state.work.task.pegs > kMinPegs && stack.innermost().call.disks() > 1;
  const Call call = handsOn ? subject.path.stagesOf(stack.innermost().call).parts[1] : stack.innermost().call;
  const Text name = written(call, subject);
  if (subject.now.k == 0) return say("It all begins with one call: {0}.", {name});
  return say("Move {0} is made by the call {1}.", {say.number(subject.now.k), name});
}

// Adds the three stages of the call whose smaller disks are the block.
void addInduction(Document& document, const Subject& subject, const Puzzle& puzzle) {
  const Voice& say = subject.say;
  const int size = subject.state.work.focus.block;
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
                        {.id = "close-block",
                         .label = say("Close one level"),
                         .action = SetBlock{size + 1},
                         .enabled = size + 1 < puzzle.disks}}});
  document.add(Divider{});
}

}  // namespace

Document recursionPanel(const Subject& subject) {
  const auto& [state, path, now, say] = subject;
  Document document;
  if (path.length() == 0) {
    document.lead(currentMoveSentence(subject));
    return document;
  }
  const CallStack stack = path.stackAt(now.k);
  const Puzzle* puzzle = path.puzzle();
  const int disks = state.work.task.disks();
  const bool folded = state.work.focus.block > 0;
  document.lead(whyThisMove(subject, stack));
  // The buttons stand above all that they change, so that they stay where they are pressed.
  Buttons buttons{{}, {buttonFor("step-over", state), buttonFor("step-out", state), buttonFor("zoom-to-call", state)}};
  if (path.tower() && disks > 1)
    buttons.buttons.push_back({"block", say("Induction"), SetBlock{folded ? 0 : disks - 1}, folded});
  document.add(std::move(buttons));
  if (folded && puzzle != nullptr) addInduction(document, subject, *puzzle);
  if (!state.work.task.rules.allowsAny()) document.body(label::rules(state.work.task, say));
  const Frame& frame = stack.frames[focusedDepth(state, stack)];
  document.add(puzzle != nullptr ? listing(subject, *puzzle, frame) : planListing(subject, frame.call));
  document.heading(say("The call stack"), Section::Stack);
  document.add(stackTable(subject, stack));
  return document;
}

}  // namespace hanoi
