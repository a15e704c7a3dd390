#include "app/explain/panels.hpp"

namespace hanoi {
namespace {

Text pegList(const Call& call, const Voice& say) {
  Text pegs;
  for (Peg peg = 0; peg < kMaxPegs; ++peg) {
    if ((call.usablePegs >> peg & 1U) != 0) pegs += say.peg(peg);
  }
  return pegs;
}

Text callText(const Call& call, const Puzzle& puzzle, const Voice& say) {
  const Text disks = say.number(call.disks());
  if (call.scattered) return say({"gather({0}, {1})", "собрать({0}, {1})"}, {disks, say.peg(call.to)});
  const bool threePegs = puzzle.pegs == kMinPegs;
  return say({"hanoi({0}, {1}, {2}, {3})", "ханой({0}, {1}, {2}, {3})"},
             {disks, say.peg(call.from), say.peg(threePegs ? sparePeg(call) : call.to),
              threePegs ? say.peg(call.to) : pegList(call, say)});
}

// A call as the code would write it, never broken across lines.
Text written(const Call& call, const Puzzle& puzzle, const Voice& say) {
  std::string text;
  for (const char c : plain(callText(call, puzzle, say))) text += c == ' ' ? "\u00A0" : std::string(1, c);
  return text;
}

Table listing(const State& state, const Frame& frame) {
  const Voice say = voiceOf(state);
  const Puzzle& puzzle = state.puzzle;
  const Call& call = frame.call;
  const Split parts = split(puzzle, call);
  const Text move = say.fill("{0}: {1}", {say.disk(call.end - 1), say.route({call.from, call.to})});
  const Text indent = "\u00A0\u00A0\u00A0";
  std::vector<Row> lines;
  const auto line = [&](const Text& code, const Text& filled, std::optional<Part> part = {}) {
    const bool current = state.k == 0 ? lines.empty() : part == frame.part;
    lines.push_back({{lines.empty() ? bold(code) : indent + code, filled}, {}, {}, current});
  };
  const auto callOf = [&](Part part) { return written(parts[part], puzzle, say); };

  if (puzzle.pegs > kMinPegs) {
    const bool single = call.disks() == 1;
    line(say({"hanoi(n, from, to, pegs)", "ханой(n, откуда, куда, стержни)"}), written(call, puzzle, say));
    line(say({"if n = 1: move it, return", "если n = 1: ход и выход"}), single ? move : "",
         single ? std::optional(Part::Carry) : std::nullopt);
    line(say({"choose m and spare", "выбрать m и запасной"}),
         single ? "" : say.fill("m = {0}, {1}", {say.number(parts.bring.disks()), say.peg(parts.bring.from)}));
    line(say({"hanoi(m, from, spare, pegs)", "ханой(m, откуда, через, стержни)"}), single ? "" : callOf(Part::Clear),
         Part::Clear);
    line(say({"hanoi(n − m, from, to, rest)", "ханой(n − m, откуда, куда, прочие)"}), single ? "" : callOf(Part::Carry),
         single ? std::nullopt : std::optional(Part::Carry));
    line(say({"hanoi(m, spare, to, pegs)", "ханой(m, через, куда, стержни)"}), single ? "" : callOf(Part::Return),
         Part::Return);
  } else {
    line(call.scattered ? say({"gather(n, to)", "собрать(n, куда)"})
                        : say({"hanoi(n, from, spare, to)", "ханой(n, откуда, через, куда)"}),
         written(call, puzzle, say));
    line(call.scattered ? say({"skip large disks already there", "пропустить готовые диски"})
                        : say({"if n = 0: return", "если n = 0: выход"}),
         "");
    line(call.scattered ? say({"gather(n − 1, spare)", "собрать(n − 1, через)"})
                        : say({"hanoi(n − 1, from, to, spare)", "ханой(n − 1, откуда, куда, через)"}),
         callOf(Part::Clear), Part::Clear);
    line(say({"move the largest disk", "перенести нижний диск"}), move, Part::Carry);
    line(say({"hanoi(n − 1, spare, from, to)", "ханой(n − 1, через, откуда, куда)"}), callOf(Part::Return),
         Part::Return);
  }
  const Text widestCode =
      indent + (puzzle.pegs > kMinPegs ? say({"hanoi(n − m, from, spare, rest)", "ханой(m, откуда, через, стержни)"})
                                       : say({"hanoi(n − 1, from, to, spare)..", "ханой(n − 1, откуда, куда, через)"}));
  Call widest = rootCall(puzzle);
  widest.scattered = false;
  const Count count = lines.size();
  return {"code",
          Table::Code,
          {{{}, widestCode}, {{}, written(widest, puzzle, say), true}},
          count,
          [lines = std::move(lines)](Count index) { return lines[index]; }};
}

Table stackTable(const State& state, const CallStack& stack) {
  const Voice say = voiceOf(state);
  const Puzzle& puzzle = state.puzzle;
  const bool manyPegs = puzzle.pegs > kMinPegs;
  const Text total = say.number(length(puzzle));
  std::vector<Column> columns{
      {say({"Disks", "Диски"}), say.disks(puzzle.disks / 2 - (puzzle.disks > 1 ? 1 : 0), puzzle.disks)},
      {say({"From", "Откуда"}), "A"},
      {say({"Spare", "Через"}), "A"},
      {say({"To", "Куда"}), "A"}};
  if (manyPegs) columns.push_back({say({"Split", "Части"}), "00 + 00"});
  columns.push_back({say({"First", "С хода"}), total, true});
  columns.push_back({say({"Last", "По ход"}), total, true});
  const int focus = focusedDepth(state, stack);
  return {"call", Table::OfDisks, std::move(columns), static_cast<Count>(stack.depth), [=, &state](Count index) {
            const auto depth = static_cast<int>(index);
            const Call& call = stack.frames[depth].call;
            const bool chosen = state.chosenDepth && depth == focus;
            Row row{{say.disks(call.smallest, call.end), say.peg(call.from), say.peg(sparePeg(call)), say.peg(call.to)},
                    call.end - 1,
                    ChooseCall{chosen ? std::nullopt : std::optional(depth)},
                    depth == focus,
                    chosen};
            if (manyPegs) {
              const Split parts = split(state.puzzle, call);
              const bool single = call.disks() == 1;
              if (single) row.cells[2] = muted("–");
              row.cells.push_back(
                  single ? muted("–")
                         : say.fill("{0} + {1}", {say.number(parts.bring.disks()), say.number(parts.carry.disks())}));
            }
            row.cells.push_back(say.move(call.begin + 1));
            row.cells.push_back(say.move(call.last()));
            return row;
          }};
}

Text whyThisMove(const State& state, const CallStack& stack) {
  const Voice say = voiceOf(state);
  if (standingBlock(state) > 0 && stepAt(state.block, state.k) % 2 == 1) {
    return say({"The block’s whole journey is one call: {0}.", "Весь перенос блока — один вызов: {0}."},
               {written(stack.frames[state.puzzle.disks - state.block].call, state.puzzle, say)});
  }
  // With more pegs, only a call for one disk makes a move itself.
  const bool handsOn = state.k > 0 && state.puzzle.pegs > kMinPegs && stack.innermost().call.disks() > 1;
  const Call call = handsOn ? split(state.puzzle, stack.innermost().call).carry : stack.innermost().call;
  const Text name = written(call, state.puzzle, say);
  if (state.k == 0) return say({"It all begins with one call: {0}.", "Всё начинается с одного вызова: {0}."}, {name});
  return say({"Move {0} is made by the call {1}.", "Ход {0} сделан в вызове {1}."}, {say.number(state.k), name});
}

// The three steps of the call whose smaller disks are the block.
void addInduction(Document& document, const State& state) {
  const Voice say = voiceOf(state);
  const Puzzle& puzzle = state.puzzle;
  Call call = rootCall(puzzle);
  while (call.disks() > state.block + 1) {
    const Split parts = split(puzzle, call);
    call = state.k <= parts.clear.last() ? parts.clear : parts.bring;
  }
  const Split parts = split(puzzle, call);
  const Text block = say.disks(0, state.block);
  document.body(say({"Suppose we can move block {0}. Then one more disk takes three steps.",
                     "Пусть блок {0} мы переносить умеем. Тогда с ещё одним диском хватит трёх шагов."},
                    {block}));
  const std::array texts{
      say({"Block {0} steps aside to {1}.", "Блок {0} отходит на {1}."}, {block, say.peg(parts.clear.to)}),
      say({"{0:Disk} goes to {1}.", "{0:Диск} переходит на {1}."}, {say.disk(state.block), say.peg(call.to)}),
      say({"Block {0} follows it to {1}.", "Блок {0} идёт за ним на {1}."}, {block, say.peg(call.to)})};
  for (const Part part : {Part::Clear, Part::Carry, Part::Return}) {
    const auto index = static_cast<std::size_t>(part);
    document.add(Step{"induction-" + decimal(index + 1), sketchOfStep(puzzle, call, part), texts[index],
                      Seek{parts[part].last()}, state.k > call.begin && parts.partOf(state.k) == part});
  }
  document.add(Buttons{{},
                       {{"open-block", say({"Open one level", "Раскрыть уровень"}), SetBlock{state.block - 1}},
                        {"close-block",
                         say({"Close one", "Свернуть"}),
                         SetBlock{state.block + 1},
                         {},
                         state.block + 1 < puzzle.disks}}});
  document.add(Rule{});
}

}  // namespace

Document recursionPanel(const State& state) {
  const Voice say = voiceOf(state);
  Document document;
  if (length(state.puzzle) == 0) {
    document.lead(currentMoveSentence(state));
    return document;
  }
  const CallStack stack = callStackAt(state.puzzle, state.k);
  document.lead(whyThisMove(state, stack));
  if (state.block > 0) addInduction(document, state);
  document.add(listing(state, stack.frames[focusedDepth(state, stack)]));
  Buttons buttons{
      {},
      {buttonFor(Command::StepOver, state), buttonFor(Command::StepOut, state), buttonFor(Command::ZoomToCall, state)}};
  if (isClassic(state.puzzle) && state.puzzle.disks > 1) {
    buttons.buttons.push_back({"block", say({"Induction", "Индукция"}),
                               SetBlock{state.block > 0 ? 0 : state.puzzle.disks - 1}, state.block > 0});
  }
  document.add(std::move(buttons));
  document.add(stackTable(state, stack));
  return document;
}

}  // namespace hanoi
