#include "app/explain/panels.hpp"

namespace hanoi {
namespace {

Document wayBack(const State& state, const Phrase& reason) {
  Document document;
  document.lead(currentMoveSentence(state));
  document.body(voiceOf(state)(reason));
  document.add(Buttons{{}, {buttonFor(Command::Classic, state)}});
  return document;
}

Document classicOnly(const State& state) {
  return wayBack(state, {"This panel holds only for the classic puzzle: one tower and three pegs.",
                         "Эта панель верна только для классической задачи: одна башня и три стержня."});
}

}  // namespace

Document panelDocument(const State& state) {
  const bool classic = isClassic(state.puzzle);
  const bool threePegs = state.puzzle.pegs == kMinPegs;
  if (state.panel == Panel::None) return {};
  if (showsGame(state)) return gamePanel(state);
  switch (state.panel) {
    case Panel::Cycle: return classic ? cyclePanel(state) : classicOnly(state);
    case Panel::Recursion: return recursionPanel(state);
    case Panel::Formula: return classic ? formulaPanel(state) : classicOnly(state);
    case Panel::Proof:
      if (!threePegs) return splitsPanel(state);
      return classic ? proofPanel(state) : classicOnly(state);
    case Panel::Moves: return movesPanel(state);
    default:
      if (threePegs) return graphPanel(state);
      return wayBack(state, {"The map of positions is drawn only for three pegs.",
                             "Карта позиций есть только для трёх стержней."});
  }
}

Text currentMoveSentence(const State& state) {
  const Voice say = voiceOf(state);
  if (length(state.puzzle) == 0)
    return say({"Every disk is on the goal peg already.", "Все диски уже на целевом стержне."});
  if (state.k == 0) return say({"No move has been made yet.", "Пока не сделано ни одного хода."});
  const Move move = moveAt(state.puzzle, state.k);
  return say({"Move {0} takes {1:disk} from {2} to {3}.", "На ходу {0} {1:диск} переходит с {2} на {3}."},
             {say.number(state.k), say.disk(move.disk), say.peg(move.from), say.peg(move.to)});
}

Sketch sketchOfStep(const Puzzle& puzzle, const Call& call, Part part) {
  const Split parts = split(puzzle, call);
  const Call& carry = parts.carry;
  const Call& moved = parts[part];
  Sketch sketch{{{part == Part::Clear ? call.from : call.to, carry.smallest, carry.end}}};
  if (parts.bring.disks() > 0) {
    sketch.piles.push_back({part == Part::Return ? call.to : parts.bring.from, call.smallest, carry.smallest});
  }
  if (moved.disks() > 0) sketch.hop = Hop{moved.smallest, moved.end, moved.from, moved.to};
  return sketch;
}

}  // namespace hanoi
