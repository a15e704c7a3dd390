// One function, and one file, a panel.
#pragma once

#include "app/explain/document.hpp"

namespace hanoi {

// The open panel. Where it does not hold for this puzzle, a line that says so.
Document panelDocument(const State& state);

Text sheetTitle(const State& state);

// What the reader has in front: the open sheet, or else the panel.
Document frontDocument(const State& state);

Document cyclePanel(const State& state);
Document recursionPanel(const State& state);
Document formulaPanel(const State& state);
Document proofPanel(const State& state);
Document splitsPanel(const State& state);
Document movesPanel(const State& state);
Document graphPanel(const State& state);
Document gamePanel(const State& state);

// The sentence that a game's panel leads with.
Text gameSummary(const State& state);

// "Move 37: disk 1 from A to B."
Text currentMoveSentence(const State& state);

// The moment after one of the three steps of a call: 0 is the first.
Sketch sketchOfStep(const Puzzle& puzzle, const Call& call, Part part);

}  // namespace hanoi
