#include "model/lesson/step_question.hpp"

#include <algorithm>

#include "model/link/link.hpp"
#include "model/link/number.hpp"
#include "model/quiz/answers.hpp"
#include "model/quiz/kind.hpp"
#include "model/quiz/question_work.hpp"
#include "model/state/trips.hpp"
#include "model/state/typed_answer.hpp"

namespace hanoi {
namespace {

Question questionOfKind(const QuestionKind& kind, const Task& task) { return {&kind, kind.form, task}; }

std::optional<Question> questionOfMove(const Work& view, Count k) {
  const Path& path = view.track.path;
  if (k == 0 || k > path.length()) return std::nullopt;
  const Move move = path.moveAt(k);
  Question question = questionOfKind(kWhichMove, view.task);
  question.k = k;
  question.position = path.positionAt(k - 1);
  question.answer = entryOf({move.disk, move.from, move.to});
  if (view.display.ask != Ask::Disk) return question;
  question.form = AnswerForm::Number;
  question.answer = decimal(move.disk + 1);
  return question;
}

Question questionOfPosition(const QuestionKind& kind, const Work& view) {
  Question question = questionOfKind(kind, view.task);
  question.k = view.track.k;
  question.position = view.track.position();
  question.answer = kind.given == Given::Position ? decimal(question.k) : pegLetters(question.position);
  return question;
}

Question questionOfFewest(const QuestionKind& kind, const Work& view) {
  Question question = questionOfKind(kind, view.task);
  askForFewestMoves(question);
  return question;
}

Text replyToDisk(const Question& question, const Path& solution, Count number, const Voice& say) {
  if (number < 1 || number > static_cast<Count>(question.task.disks()))
    return say("There is no disk {0} in this tower.", {say.number(number)});
  const auto disk = static_cast<Disk>(number - 1);
  const std::initializer_list<Text> facts{say.disk(disk), say.number(question.k), say.number(powerOfTwo(disk))};
  if (!solution.tower()) return say("[Disk {0}] does not make move {1}.", facts);
  if (disk + 1 == question.task.disks()) return say("[Disk {0}] makes only move {2}.", facts);
  return say("[Disk {0}] makes move {1}, then move {2}, and so on at equal intervals. Move {3} is not among those.",
             {say.disk(disk), say.number(powerOfTwo(disk)), say.number(3 * powerOfTwo(disk)), say.number(question.k)});
}

Text replyToMove(const Question& question, const Path& solution, bool seesBoard, const Move& given, const Voice& say) {
  const Move right = solution.moveAt(question.k);
  const Position& before = question.position;
  const std::initializer_list<Text> facts{say.disk(given.disk), say.peg(given.from), say.peg(given.to)};
  if (!seesBoard && given.disk != right.disk) return replyToDisk(question, solution, given.disk + 1, say);
  if (given.from == given.to) return say("A move goes from one peg to another one.");
  if (topDisk(before, given.from) != given.disk) return say("[Disk {0}] is not on top of {1} at that moment.", facts);
  if (!legalMove(before, given.from, given.to))
    return say("[Disk {0}] cannot go to {2}, where a smaller disk lies.", facts);
  if (given.disk == right.disk) return say("It is [disk {0}] from {1}, but it does not go to {2}.", facts);
  return say("That move is legal, but it is not the turn of [disk {0}].", facts);
}

// The largest misplaced disk is the place to begin again, since the smaller ones follow from it.
Text replyToPosition(const Question& question, const Position& given, const Voice& say) {
  Disk disk = given.disks() - 1;
  while (disk > 0 && given.pegOf(disk) == question.position.pegOf(disk)) --disk;
  const std::initializer_list<Text> facts{say.disk(disk), say.peg(given.pegOf(disk))};
  if (disk == given.disks() - 1)
    return say("Begin with the largest disk: at that moment it does not belong on {1}.", facts);
  return say("The larger disks are in their places, but [disk {0}] does not belong on {1}.", facts);
}

Text replyToMoveNumber(const Path& solution, int pegs, const std::string& answer, const Voice& say) {
  if (answer == kNever) return say("This position does occur in the solution.");
  const Count k = numberIn(answer);
  if (k > solution.length()) return say("The whole solution has only {0}.", {say.moves(solution.length())});
  return say("After move {0} the disks stand like this: {1}.",
             {say.number(k), positionWords(solution.positionAt(k), pegs, say)});
}

Text replyToCount(const std::string& answer, Count fewest, const Voice& say) {
  const Text number = say.number(numberIn(answer));
  const int excess = excessOver(answer, fewest);
  if (excess == 1) return say("{0} is just one too many.", {number});
  if (excess == -1) return say("{0} is just one too few.", {number});
  return excess > 0 ? say("{0} is too many: there is a shorter way.", {number})
                    : say("{0} is too few: it cannot be done in so few moves.", {number});
}

// No Count holds such a number, so the other replies would speak of a smaller one.
Text replyPast64Bits(const Question& question, const std::string& answer, const Voice& say) {
  const bool isNext = excessOver(answer, numberIn(question.answer)) == 1;
  return isNext ? say("{0} is just one too many.", {say.fill("2^[64]", {})}) : say("The number is too large.");
}

Text replyToGame(const Question& question, const std::string& answer, const Voice& say) {
  if (isUnfinishedGame(question, answer)) return say("The disks have not reached the goal yet.");
  return say("You did it in {0}, but there is a shorter way. Start over, and try again.",
             {say.moves(listOf(answer).moves.size())});
}

}  // namespace

Text positionWords(const Position& position, int pegs, const Voice& say) {
  Text words;
  for (Peg peg = 0; peg < pegs; ++peg) {
    std::string disks;
    for (Disk disk = 0; disk < position.disks(); ++disk) {
      if (position.pegOf(disk) == peg) disks += (disks.empty() ? "" : ", ") + decimal(disk + 1);
    }
    if (!disks.empty()) words += (words.empty() ? "" : "; ") + say("{0} on {1}", {disks, say.peg(peg)});
  }
  return words;
}

std::optional<Question> questionOf(const Work& view) {
  const Ask ask = view.display.ask;
  const bool isSolved = view.mode == Mode::Watch && view.track.path.isSolution();
  if (needsSearch(view.task, view.task.start)) return std::nullopt;
  if (ask == Ask::Solve && view.mode == Mode::Try) return questionOfFewest(kSolveByHand, view);
  const Exercise exercise = view.checking.program.exercise;
  if (ask == Ask::Code && view.checking.way == Way::Program && suits(exercise, view.task))
    return questionOfKind(kindOf(exercise), view.task);
  if (!isSolved) return std::nullopt;
  switch (ask) {
    case Ask::Next: return questionOfMove(view, view.track.k + 1);
    case Ask::Move:
    case Ask::Disk: return questionOfMove(view, view.track.k);
    case Ask::Position: return questionOfPosition(kWhichPosition, view);
    case Ask::When: return questionOfPosition(kAfterWhichMove, view);
    case Ask::Count: return questionOfFewest(kTowerMoves, view);
    default: return std::nullopt;
  }
}

Work askingWork(const Work& view, const std::optional<Question>& question) {
  if (!question || !isTyped(question->form)) return view;
  const Ask ask = view.display.ask;
  const bool isOnBoard = ask == Ask::Position || ask == Ask::When ||
                         (view.display.scene == Scene::Board && (ask == Ask::Move || ask == Ask::Disk));
  Work work = isOnBoard ? workOf(*question, {}) : view;
  work.display = view.display;
  work.display.help = false;
  work.typed.form = question->form;
  work.assumed.numbering = Numbering::Letters;
  return work;
}

Work revealedWork(const Work& view, const std::optional<Question>& question) {
  Work work = view;
  work.display.help = true;
  if (work.display.reveals) ++*work.display.reveals;
  if (!question || question->form == AnswerForm::Program) return work;
  work.mode = Mode::Watch;
  work.track = trips::solutionOrStart(view.task);
  const bool isAboutAllMoves = view.display.ask == Ask::Count || view.display.ask == Ask::Solve;
  work.track.k = isAboutAllMoves ? work.track.path.length() : question->k;
  return work;
}

Text replyToWrongAnswer(const Question& question, Ask ask, const std::string& answer, const Voice& say) {
  if (excessOver(answer, ~Count{0}) > 0) return replyPast64Bits(question, answer, say);
  const Path solution = trips::solutionOrStart(question.task).path;
  const auto [disk, from, to] = moveEntryOf(answer);
  switch (ask) {
    case Ask::Next:
    case Ask::Move:
      return replyToMove(question, solution, ask == Ask::Next, {disk.value_or(0), from.value_or(0), to.value_or(0)},
                         say);
    case Ask::Disk: return replyToDisk(question, solution, numberIn(answer), say);
    case Ask::Position: return replyToPosition(question, positionEntryOf(answer, question.task), say);
    case Ask::When: return replyToMoveNumber(solution, question.task.pegs, answer, say);
    case Ask::Count: return replyToCount(answer, numberIn(question.answer), say);
    default: return replyToGame(question, answer, say);
  }
}

}  // namespace hanoi
