// A step's key `ask` makes a question of its own view. The quiz's code reads and judges the answer.
#pragma once

#include "model/state/state.hpp"

namespace hanoi {

// Gives nothing if the view asks nothing, or has no solution to ask about.
std::optional<Question> questionOf(const Work& view);

// Gives the work in which the question is answered. A position or a move is set out on the board.
Work askingWork(const Work& view, const std::optional<Question>& question);
// Gives the work that shows the answer.
Work revealedWork(const Work& view, const std::optional<Question>& question);

// Says what is wrong with this very answer, and does not give the right one away.
Text replyToWrongAnswer(const Question& question, Ask ask, const std::string& answer, const Voice& say);

// Lists the disks of each peg, as in "1, 2 on B; 3 on C".
Text positionWords(const Position& position, int pegs, const Voice& say);

}  // namespace hanoi
