#include "drawing/documents/quiz.hpp"

#include <algorithm>

#include "checking/program/source.hpp"
#include "checking/program/trial_words.hpp"
#include "drawing/documents/course.hpp"
#include "drawing/documents/labels.hpp"
#include "drawing/documents/lesson.hpp"
#include "drawing/documents/panels.hpp"
#include "model/link/link.hpp"
#include "model/link/notices.hpp"
#include "model/quiz/answers.hpp"
#include "model/quiz/kind.hpp"
#include "model/quiz/question_work.hpp"
#include "model/state/typed_answer.hpp"

namespace hanoi {
namespace {

// With more, a row of buttons would fill a phone.
constexpr int kMostDisksAsButtons = 12;

Text verdictWords(const InQuiz& quiz, const Marked& marked, const Voice& say) {
  const Question& question = marked.question;
  const Text right = isListOfMoves(question.form)
                         ? say.moves(distanceFrom(question.task, question.task.start).value_or(0))
                         : answerWords(question.form, question.answer, say);
  const Text given = answerWords(question.form, marked.answer, say);
  Text verdict = marked.right ? say("Right: {0}.", {given}) : say("Not {0}, but {1}.", {given, right});
  if (!marked.right && isListOfMoves(question.form)) verdict = say("Not right: it takes {0}.", {right});
  if (!marked.right && question.answer == kNever)
    verdict += " " + say("The picture shows a similar position, which does occur.");
  if (marked.answer.empty()) verdict = say("No answer. The right one is {0}.", {right});
  const Text asked = isListOfMoves(question.form) ? say(question.kind->title) + "." : questionWords(question, say);
  return (quiz.replays ? quiz.name + ". " : "") + asked + " " + verdict;
}

// A program is judged by its trial, which ends a moment after the answer.
Text verdictOnCode(const State& state, const InQuiz& quiz, const Marked& marked) {
  const Voice say = voiceOf(state);
  const Program& program = state.work.checking.program;
  const Text head = (quiz.replays ? quiz.name + ". " : "") + say(marked.question.kind->title) + ". ";
  if (marked.explained) return head + say("This is one way to solve it.");
  if (program.trial) return head + trialWords(*program.trial, say);
  return head + (marked.answer.empty() ? say("No answer.") : say("Running…"));
}

template <class Choose>
Buttons pegRow(const Subject& subject, const Text& label, const std::string& id, std::optional<Peg> chosen,
               const Choose& choose) {
  Buttons row{label, {}};
  for (Peg peg = 0; peg < subject.state.work.task.pegs; ++peg)
    row.buttons.push_back({id + pegLetter(peg), subject.say.peg(peg), choose(peg), peg == chosen});
  return row;
}

template <class Choose>
Buttons diskChoices(const Subject& subject, std::optional<Disk> chosen, const Choose& choose) {
  Buttons row{subject.say("Disk"), {}};
  for (Disk disk = 0; disk < subject.state.work.task.disks(); ++disk)
    row.buttons.push_back(
        {"answer-disk-" + decimal(disk + 1), plain(subject.say.disk(disk)), choose(disk), disk == chosen});
  return row;
}

void addMoveChoices(Document& document, const Subject& subject) {
  const MoveEntry move = moveEntryOf(subject.state.work.typed.text);
  document.add(diskChoices(subject, move.disk, [&](Disk disk) { return Enter{entryOf({disk, move.from, move.to})}; }));
  const std::array ends{pegRow(subject, subject.say("From"), "answer-from-", move.from,
                               [&](Peg peg) { return Enter{entryOf({move.disk, peg, move.to})}; }),
                        pegRow(subject, subject.say("To"), "answer-to-", move.to,
                               [&](Peg peg) { return Enter{entryOf({move.disk, move.from, peg})}; })};
  // Three pegs fit twice in one row, which leaves a phone room for the reply under the form.
  Buttons route{.label = {}, .buttons = {}, .arrowBefore = kMinPegs};
  for (const Buttons& end : ends) {
    if (subject.state.work.task.pegs > kMinPegs) document.add(end);
    for (const Button& peg : end.buttons) route.buttons.emplace_back(peg).about = end.label;
  }
  if (subject.state.work.task.pegs == kMinPegs) document.add(route);
}

void addPositionChoices(Document& document, const Subject& subject) {
  const TypedAnswer& typed = subject.state.work.typed;
  document.add(diskChoices(subject, typed.disk, [&](Disk disk) { return Enter{.text = typed.text, .disk = disk}; }));
  document.add(pegRow(subject, subject.say("Goes on"), "answer-on-", subject.now.position.pegOf(typed.disk.value_or(0)),
                      [](Peg peg) { return TouchPeg{peg}; }));
  document.body(subject.say("Choose a peg for each disk."));
}

void addProgramChoices(Document& document, const Subject& subject) {
  const auto& [state, path, now, say] = subject;
  if (towerOf(state.work.task))
    document.add(Buttons{{},
                         {buttonFor("function", state, isFunction(state)),
                          {"check", say("Paste output"), Invoke{"check"}, !isFunction(state)}}});
  if (isFunction(state)) return addFunction(document, state);
  addOutput(document, subject);
}

// The result link marks only what was answered, so work that Answer was never pressed for must not go unnoticed.
void addLooseEnds(Document& document, const Subject& subject, const InQuiz& quiz) {
  const Voice& say = subject.say;
  for (const auto& [index, question] : quiz.questions) {
    const Text number = say.number(index + 1);
    if (hasUnansweredWork(subject.state, index)) {
      document.body(
          say("Your latest work on task {0} is not an answer yet. Go back to it and press Answer.", {number}));
    } else if (isUnfinishedGame(question, quiz.answers[index])) {
      document.body(say("In task {0} the disks have not reached the goal.", {number}));
    }
  }
}

// A student learns whether a program can be marked, but never whether it is right.
void addUndecidedPrograms(Document& document, const InQuiz& quiz, const Voice& say) {
  for (const auto& [index, trial] : quiz.trials) {
    if (trial.outcome() != Outcome::Undecided) continue;
    document.lead(say("The program in task {0} cannot be marked automatically.", {say.number(index + 1)}));
    document.body(reasonWords(trial, say) + " " + say("If it stays so, your teacher will have to mark it by hand."));
  }
}

// These lines stand under the buttons, which would otherwise move under the pointer when a trial ends.
void addRunningTrials(Document& document, const InQuiz& quiz, const Voice& say) {
  for (const auto& [index, trial] : quiz.trials) {
    if (trial.outcome() == Outcome::Running)
      document.body(say("Checking that the program in task {0} can be marked…", {say.number(index + 1)}));
  }
}

void addWayToHandIn(Document& document, const Subject& subject) {
  const Voice& say = subject.say;
  const Screen& screen = subject.state.screen;
  const Text copy = screen.copiedFor > 0 ? say("Copied.") : say("Copy the result link");
  const std::vector<Button> links{{"copy-link", copy, Invoke{"copy-link"}}, {"share", say("Show it"), Invoke{"share"}}};
  if (isMarkedByCourse(subject.state)) return addHandingInToCourse(document, subject.state, links);
  document.add(Buttons{{}, links});
  document.body(
      say("The link holds your name and your answers, and nothing leaves this device except in it. Until you send it, "
          "you can go back and change them."));
}

void addNaming(Document& document, const Subject& subject, const InQuiz& quiz) {
  static constexpr std::array kLabels{Phrase("Your name"), Phrase("Your email"), Phrase("Your student ID")};
  const Voice& say = subject.say;
  if (!quiz.assignment.title.empty()) document.add(Quote{quiz.assignment.title});
  document.add(
      Entry{"name", say(kLabels[static_cast<std::size_t>(quiz.assignment.identity)]), subject.state.work.typed.text});
  document.body(
      quiz.hasAnswers()
          ? say("Your tasks and answers stay as they are, and your teacher sees the earlier name too.")
          : say("Write it as your teacher knows it. It chooses your variant; letter case and spaces do not matter."));
  document.add(languageChoices(say));
}

void addName(Document& document, const Subject& subject, const InQuiz& quiz) {
  const Button rename = buttonFor("rename", subject.state);
  if (!rename.enabled) return;
  document.add(Divider{});
  document.add(Quote{quiz.name});
  document.add(Buttons{{}, {rename}});
}

void addResult(Document& document, const Subject& subject, const InQuiz& quiz) {
  const Voice& say = subject.say;
  const auto open = std::ranges::count(quiz.answers, "");
  if (open > 0)
    document.lead(say(plural("{0} task has no answer yet.", "{0} tasks have no answer yet."), {say.number(open)}));
  addUndecidedPrograms(document, quiz, say);
  addLooseEnds(document, subject, quiz);
  addWayToHandIn(document, subject);
  // A course shows a page only what it had when that page opened.
  if (open > 0 && isMarkedByCourse(subject.state))
    document.body(say("If answers from another device are missing, open the activity there again."));
  addRunningTrials(document, quiz, say);
  for (const auto& [index, question] : quiz.questions) {
    document.add(Quote{decimal(index + 1) + ". " + plain(say(question.kind->title)) +
                       (isTyped(question.form) ? " " : ": ") + answerWords(question.form, quiz.answers[index], say)});
  }
  if (isMarkedByCourse(subject.state)) return;
  document.add(Divider{});
  document.body(say(
      "This browser keeps your answers too. On a shared computer, make it forget them once you have sent the link."));
  document.add(Buttons{{}, {buttonFor("kept-work", subject.state)}});
}

}  // namespace

void addAnswerForm(Document& document, const Subject& subject, AnswerForm form) {
  const Voice& say = subject.say;
  const Work& work = subject.state.work;
  const bool hasButtons = work.task.disks() <= kMostDisksAsButtons;
  const Entry field{"entry", say("Your answer"), work.typed.text};
  switch (form) {
    case AnswerForm::Move:
      if (hasButtons) return addMoveChoices(document, subject);
      document.add(field);
      return document.body(say("Type the disk and its two pegs, as in 3 A C."));
    case AnswerForm::Position:
      if (hasButtons) return addPositionChoices(document, subject);
      document.add(field);
      return document.body(say("Type a peg’s letter for each disk, smallest first."));
    case AnswerForm::Number: return document.add(field);
    case AnswerForm::NumberOrNever:
      document.add(field);
      return document.add(Buttons{{}, {{"never", say("Never"), Enter{.text = plain(say("Never")), .submits = true}}}});
    case AnswerForm::Game:
      return document.body(say("Move one top disk at a time, and never put a larger disk on a smaller one."));
    case AnswerForm::Output: return addProgramChoices(document, subject);
    case AnswerForm::Program: return addRunWords(document, subject);
  }
}

Text puzzleWords(const Question& question, const Voice& say) {
  const Task& task = question.task;
  const auto endOf = [&](const Position& position) {
    return towerPeg(position) ? say.peg(position.pegOf(0)) : Text(pegLetters(position));
  };
  Text words = say("{0}, {1}, from {2} to {3}.",
                   {say.diskCount(task.disks()), say.pegCount(task.pegs), endOf(task.start), endOf(task.goal)});
  if (!towerPeg(task.start) || !towerPeg(task.goal) || question.kind->given == Given::Position)
    words += " " + say("A position names each disk’s peg, smallest first.");
  if (!task.rules.allowsAny()) words += " " + label::rules(task, say);
  if (question.kind->given == Given::Nothing || towerOf(task)) return words;
  // A question about one move or position must say which of several shortest solutions it means.
  if (task.pegs == kMinPegs)
    return words + " " + say("Of equally short ways, take the one where the larger disk moves once.");
  return words + " " +
         (needsSearch(task, task.start)
              ? say("Of equally good moves, take the first in the alphabet.")
              : say("Follow Frame and Stewart, parking as few disks as is best on the first free peg."));
}

Text questionWords(const Question& question, const Voice& say) { return question.kind->ask(question, say); }

std::string answerWords(AnswerForm form, std::string_view answer, const Voice& say) {
  if (answer.empty()) return "—";
  if (isListOfMoves(form)) return plain(say.moves(listOf(answer).moves.size()));
  if (form == AnswerForm::Program)
    return plain(say(plural("{0} line", "{0} lines"), {say.number(lineCountOf(answer))}));
  if (answer == kNever) return plain(say("never"));
  const auto [disk, from, to] = moveEntryOf(answer);
  return form == AnswerForm::Move && disk && from && to
             ? plain(say("[disk {0}], {1}", {say.disk(*disk), say.route({*from, *to})}))
             : std::string(answer);
}

std::string sentenceOf(const State& state) {
  const Voice say = voiceOf(state);
  if (isInLesson(state)) return stepSentence(state);
  const InQuiz* quiz = quizOf(state);
  if (quiz == nullptr) return {};
  if (quiz->marked && quiz->marked->question.form == AnswerForm::Program)
    return plain(verdictOnCode(state, *quiz, *quiz->marked));
  if (quiz->marked) return plain(verdictWords(*quiz, *quiz->marked, say));
  if (const Question* question = quiz->question()) return plain(questionWords(*question, say));
  if (quiz->phase() == Phase::Naming)
    return plain(quiz->assignment.identity == Identity::Name ? say("Homework. Type your name to get your tasks.")
                                                             : say("Homework. Say who you are to get your tasks."));
  if (const auto ofCourse = courseSentence(state, quiz->name); ofCourse && isMarkedByCourse(state))
    return plain(*ofCourse);
  return plain(say("{0}, send the result link to your teacher.", {quiz->name}));
}

Document quizPanel(const Subject& subject, const InQuiz& quiz) {
  const auto& [state, path, now, say] = subject;
  Document document;
  if (quiz.phase() == Phase::Naming) {
    addNaming(document, subject, quiz);
  } else if (const Question* question = quiz.question()) {
    document.add(Paragraph{Paragraph::Given, puzzleWords(*question, say)});
    addAnswerForm(document, subject, question->form);
  } else {
    addResult(document, subject, quiz);
  }
  addName(document, subject, quiz);
  return document;
}

}  // namespace hanoi
