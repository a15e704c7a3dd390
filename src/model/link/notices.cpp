#include "model/link/notices.hpp"

#include "checking/output/output.hpp"
#include "model/link/query.hpp"
#include "model/state/lesson.hpp"
#include "model/state/quiz.hpp"

namespace hanoi {
namespace {

Text causeOf(const Notice& notice, const Voice& say) {
  switch (notice.problem) {
    case Problem::Ambiguous: return say("could be a fraction or a whole number");
    case Problem::HalfRange: return say("is one number, but two are needed, as in 8-15");
    case Problem::OutOfRange: return say("is out of range");
    case Problem::SamePeg: return say("is the same peg as the start");
    case Problem::BadLetter:
      return say("has “{0}” for [disk {1}], and there is no such peg", {notice.letter, say.disk(notice.first)});
    case Problem::StartTooLong: return say("has more than 64 disks");
    case Problem::Unreachable:
      return say("leaves no way from {0} to {1}", {say.peg(notice.first), say.peg(notice.second)});
    case Problem::GoalOfOtherSize:
      return say("does not match: the start has {0} and the goal {1}",
                 {say.diskCount(notice.second), say.diskCount(notice.first)});
    case Problem::OtherSize: return say("differs from the number of disks in the position");
    case Problem::DoesNotApply: return say("does not apply to this puzzle");
    default: return say("cannot be read");
  }
}

Text nameOfKey(const Notice& notice, const Voice& say) {
  if (!notice.typed) return notice.key;
  if (notice.key == kGoToField) return say("Go to move");
  return notice.key == "start" ? say("Start") : say("Goal");
}

Text outcomeOf(const Notice& notice, const Voice& say) {
  if (notice.key == kGoToField && notice.problem != Problem::OutOfRange)
    return say("Staying at move {0}. Try 37, 1 000, 2^10, 50% or end.", {notice.used});
  Text outcome = notice.typed ? say("The puzzle stays as it was.") : say("It was left out.");
  if (!notice.used.empty()) outcome = say("Using {0}.", {notice.used});
  return notice.accepted.empty() ? outcome : outcome + " " + say("Accepted: {0}.", {notice.accepted});
}

Text badValue(const Notice& notice, const Voice& say) {
  const Text name = nameOfKey(notice, say);
  if (notice.problem == Problem::Empty) return say("{0}: nothing was typed. {1}", {name, outcomeOf(notice, say)});
  return say("{0}: “{1}” {2}. {3}", {name, notice.value, causeOf(notice, say), outcomeOf(notice, say)});
}

Text illegalMove(const Notice& notice, const Voice& say) {
  const std::initializer_list<Text> move{say.number(notice.first)};
  switch (static_cast<Foul>(notice.second)) {
    case Foul::Larger:
      return say("moves: move {0} puts a larger disk on a smaller one. The game stops before it.", move);
    case Foul::Empty: return say("moves: move {0} takes a disk from an empty peg. The game stops before it.", move);
    case Foul::Forbidden: return say("moves: move {0} is one that the rules forbid. The game stops before it.", move);
    default: return say("moves: move {0} names one peg twice. The game stops before it.", move);
  }
}

Text doubtWords(const Notice& notice, const Voice& say) {
  switch (static_cast<Doubt>(notice.second)) {
    case Doubt::Blank: return say("There is nothing to check. Paste what the program printed.");
    case Doubt::TooLarge:
      return say("That is too much to check. The limit is the output for 20 disks: {0} lines, and 64 MB.",
                 {say.number(kMostListedMoves)});
    case Doubt::SourceCode: return say("This looks like a program. Run it, and paste what it prints.");
    case Doubt::Crash:
      return say(
          "This is an error message: the program did not run to its end. Mend it, and paste what it prints then.");
    case Doubt::BadLine:
      return say("Line {0} looks like a move, but cannot be read: “{1}”",
                 {say.number(notice.first), quoted(notice.value)});
    case Doubt::WhichPegs: return say("The pegs’ names do not show their order. Say which is which.");
    case Doubt::WhichLines: return say("It is not certain which lines are the moves.");
    case Doubt::WhichColumns: return say("It is not certain where in each line the pegs are.");
    case Doubt::WhichStart: return say("This list solves the puzzle from another peg than the start.");
    case Doubt::HowManyDisks: return say("The text speaks of more disks than its list moves.");
    case Doubt::Abridged: return say("This list leaves some of its moves out.");
    case Doubt::Unfilled:
      return say(
          "These lines show the names of variables where their values should be. In Python, the string may lack its "
          "f.");
    case Doubt::Undecodable:
      return say(
          "Some letters of this text could not be read, and with them the pegs’ names. Save it in UTF-8, or copy and "
          "paste it.");
    default: return say("No moves were found. Each needs two pegs, as in “A → C” or “1 3”.");
  }
}

Text answerAdvice(const Notice& notice, const Voice& say) {
  const auto form = static_cast<AnswerForm>(notice.first);
  if (form == AnswerForm::Program) return say("There is no program to hand in yet.");
  if (isListOfMoves(form)) return say("There are no moves to hand in yet.");
  const Text disks = say.number(notice.second);
  if (form == AnswerForm::Move)
    return say("An answer needs a disk from 1 to {0}, the peg that it leaves, and the peg that it goes to.", {disks});
  if (form == AnswerForm::Position) return say("An answer needs a peg for each disk, from 1 to {0}.", {disks});
  return form == AnswerForm::NumberOrNever
             ? say("An answer is a move’s number, or “never”.")
             : say("An answer is a whole number. You can write it as a sum, a product or a power.");
}

Text wordsOf(const Notice& notice, const Voice& say) {
  const std::initializer_list<Text> line{say.number(notice.first), notice.value};
  switch (notice.problem) {
    case Problem::BadMove:
      return say("moves: move {0} is not two of the letters {1}. The moves before it were kept.",
                 {say.number(notice.first), notice.accepted});
    case Problem::IllegalMove: return illegalMove(notice, say);
    case Problem::LinkTooLong:
      return say("The link is longer than {0} characters and was not read. Using the defaults.",
                 {say.number(kLongestQuery)});
    case Problem::DamagedLesson:
      return say("The lesson in this link is damaged or cut short. Ask for the link again, or for the file.");
    case Problem::NoSteps:
      return say("No step was found. A step is a line like this: {0}", {"1. [" + say("Three disks") + "](?n=3)"});
    case Problem::LessonTooLong:
      return say("The lesson was not opened. The limit on steps is {0}, and on a file {1} MB.",
                 {say.number(kMostSteps), say.number(kLargestLessonFile / 1'000'000)});
    case Problem::StepWithoutLink: return say("Line {0} was left out, as it has no whole link: “{1}”", line);
    case Problem::StepWithoutQuery:
      return say("Line {0} was left out, as its link is to no view of this page: “{1}”", line);
    case Problem::StepInProse:
      return say("Line {0} has a link that was left out. Give each step a line of its own: “{1}”", line);
    case Problem::SentenceTooLong:
      return say("Line {0} was left out, as its sentence is over 300 characters: “{1}”", line);
    case Problem::StepMended:
      return say("Line {0} was kept, but its link has a value that had to be changed: “{1}”", line);
    case Problem::StepIsHomework:
      return say("Line {0} was left out, as homework cannot be a lesson’s step: “{1}”", line);
    case Problem::NotesTooLong:
      return say("Line {0} was left out, as its explanation would be over 2,000 characters: “{1}”", line);
    case Problem::ProseOutsideSteps:
      return say("Line {0} was left out. To make it a step’s explanation, indent it under that step: “{1}”", line);
    case Problem::Doubted: return doubtWords(notice, say);
    case Problem::ListNeedsPegs: return say("The list uses {0}.", {say.pegCount(static_cast<int>(notice.first))});
    case Problem::ListHasMorePegs:
      return say("The list uses {0}, but this task has only {1}.",
                 {say.pegCount(static_cast<int>(notice.first)), say.number(notice.second)});
    case Problem::SourceTooLong:
      return say("That is too long. The limit on a program’s characters is {0}.", {say.number(kLongestSource)});
    case Problem::DamagedSource:
      return say("The program in this link is damaged or cut short. Ask for the link again.");
    case Problem::ProgramHasOwnDisks:
      return say("This program sets its own number of disks. Change it there, or read it with int(input()).");
    case Problem::InputTooLong: return say("That is more input than a program can be given here.");
    case Problem::TooManyQuestions:
      return say("Homework can have up to 12 tasks, so this link was not opened as homework.");
    case Problem::NoName: return say("Type your name first.");
    case Problem::AnswerEndless: return say("This function never stops, so it has no answer. Look at its base case.");
    case Problem::CutHomework: return say("This link to homework was cut short. Ask your teacher for the whole link.");
    case Problem::CutResult: return say("This link was cut or changed on its way, so answers may be missing from it.");
    case Problem::GradebookIsInReview:
      return say(
          "This is a review, so nothing that you do here is saved. To work again, leave the activity and choose “Start "
          "a new attempt”.");
    case Problem::GradebookIsInPreview:
      return say(
          "This is a preview, so nothing that you do here is saved. To work for a mark, leave the activity and press "
          "“Enter”.");
    case Problem::GradebookRefused:
      return say("The course did not save your work. The page keeps trying while it is open.") + " " +
             (notice.first != 0 ? say("If it cannot, open the lesson again later in this browser.")
                                : say("If it cannot, send your teacher the result link."));
    case Problem::GradebookIsFull:
      return say("The course has your mark, but no room for your program. Send your teacher the result link.");
    case Problem::GradebookHasNoMark:
      return say(
          "The course has no final mark for you, since a program must be marked by hand. Send your teacher the result "
          "link.");
    case Problem::NameTooLong: return say("A name, a title or a code word can have up to 80 characters.");
    case Problem::BadAnswer: return answerAdvice(notice, say);
    case Problem::AnswerTooLarge: return say("That is far too large: no answer here is more than 2^[64] − 1.");
    case Problem::NumberingIsFixed:
      return say("Lessons and tasks keep the numbering that their words use. Yours applies outside them.");
    case Problem::AnswerTooLong: return say("An answer can have up to 255 moves, and this task takes far fewer.");
    case Problem::AnswerUnfinished:
      return say(
          "Task {0} was answered unfinished: the disks have not reached the goal. You can go back and finish it.",
          {say.number(notice.first)});
    case Problem::StillReading: return say("The text is still being read. Press Answer again when that is done.");
    case Problem::NoListAsked:
      return say("This task does not ask for a program’s output, so the text was not checked.");
    case Problem::QuestionIsOpen: return say("A lesson cannot be opened during practice or homework.");
    case Problem::EmptyPeg: return say("Peg {0} has no disk to pick up.", {say.peg(notice.first)});
    case Problem::LargerOnSmaller:
      return say("[Disk {0}] cannot go on [disk {1}]: a larger disk never lies on a smaller one.",
                 {say.disk(notice.first), say.disk(notice.second)});
    case Problem::Forbidden:
      return say("These rules allow no move from {0} to {1}.", {say.peg(notice.first), say.peg(notice.second)});
    case Problem::Unreachable:
      if (!notice.key.empty()) return badValue(notice, say);
      return say("That would leave no way from {0} to {1}. Allow another move first.",
                 {say.peg(notice.first), say.peg(notice.second)});
    case Problem::TooManyMoves:
      return say(plural("This puzzle fits {0} disk. More would take over 2^[64] − 1 moves.",
                        "This puzzle fits {0} disks. More would take over 2^[64] − 1 moves."),
                 {say.number(notice.first)});
    case Problem::TooManyPositions: {
      int disks = 0;
      while (disks < kMaxDisks && positionCount(notice.first, disks + 1)) ++disks;
      return say(
          "There are too many positions to search: with this many pegs the limit is {0}. You can still play by hand.",
          {say.diskCount(disks)});
    }
    case Problem::NoSolutionFromHere:
      return say("No solution is known from this position: the puzzle is too large to search.");
    default: return badValue(notice, say);
  }
}

}  // namespace

std::string describe(const Notice& notice, const Voice& say) { return plain(wordsOf(notice, say)); }

std::string describeRefusal(const Notice& notice, const Voice& say) {
  if (notice.key.empty()) return describe(notice, say);
  const Text accepted = notice.accepted.empty() ? Text() : say("Accepted: {0}.", {notice.accepted});
  return plain(say("{0}: “{1}” {2}. {3}", {notice.key, notice.value, causeOf(notice, say), accepted}));
}

}  // namespace hanoi
