#include "drawing/documents/lesson.hpp"

#include "drawing/documents/course.hpp"
#include "drawing/documents/quiz.hpp"
#include "model/keeping/progress.hpp"
#include "model/lesson/built_in.hpp"
#include "model/lesson/step_question.hpp"
#include "model/quiz/answers.hpp"
#include "model/state/animation.hpp"

namespace hanoi {
namespace {

Text answerAsWords(const Question& question, Ask ask, const Voice& say) {
  if (ask == Ask::Count || ask == Ask::Solve)
    return say.moves(distanceFrom(question.task, question.task.start).value_or(0));
  if (ask == Ask::Disk) return say("disk {0}", {question.answer});
  if (ask == Ask::When) return say("move {0}", {say.number(question.k)});
  if (ask != Ask::Position) return answerWords(question.form, question.answer, say);
  return positionWords(question.position, question.task.pegs, say);
}

void addStepQuestion(Document& document, const Subject& subject, const InLesson& place, const Question& question) {
  const auto& [state, path, now, say] = subject;
  const Attempt* attempt = place.attempt();
  const Ask ask = place.given.display.ask;
  if (place.isSettled()) {
    const bool isRightAnswer = attempt->outcome == Attempt::Right;
    // The words of an answer wait until the picture has shown it.
    if (!isRightAnswer && isArriving(state)) return;
    if (isRightAnswer && isGame(state) && now.ending != Verdict::Shortest)
      return document.body(say("You have solved this before, in the fewest moves."));
    return document.add(
        Reply{isRightAnswer ? say("Right: {0}.", {answerAsWords(question, ask, say)}) : rightAnswerWords(place, say),
              isRightAnswer ? Reply::Good : Reply::Plain});
  }
  if (openQuestionOf(state) == nullptr) return;
  if (ask == Ask::Count && place.given.track.k > 0) document.body(say("Count from the starting position."));
  if (isTyped(question.form)) addAnswerForm(document, subject, question.form);
  const Button first = buttonFor(isTyped(question.form) ? "answer" : "restart", state);
  document.add(Buttons{{}, {{"give-answer", first.label, first.action}, buttonFor("show-answer", state)}});
  // The reply comes last, so that the form stays where it is.
  if (attempt != nullptr) document.add(Reply{replyToWrongAnswer(question, ask, attempt->answer, say), Reply::Bad});
}

void addWaysOn(Document& document, const State& state, const Lesson& lesson) {
  const Voice say = voiceOf(state);
  if (const auto next = lessonAfter(lesson))
    document.add(Option{"go-on", say("Next lesson"), next->title.in(say), Invoke{"next-lesson"}, true});
  document.add(Option{"go-practise", say("Practise"), say("Tasks on what you have learnt."), Invoke{"practice"}});
}

}  // namespace

Text rightAnswerWords(const InLesson& place, const Voice& say) {
  if (!place.question || place.question->form == AnswerForm::Program) return {};
  return say("The answer: {0}.", {answerAsWords(*place.question, place.given.display.ask, say)});
}

std::string stepSentence(const State& state) {
  const InLesson& place = *lessonOf(state);
  const Voice say = voiceOf(state);
  const bool isAnswered = state.settings.presenting && place.isSettled() && !isArriving(state);
  const Text answer = isAnswered ? rightAnswerWords(place, say) : Text();
  return answer.empty() ? place.lesson->steps[place.step].sentence.in(say) : plain(answer);
}

Document lessonPanel(const Subject& subject) {
  const InLesson& place = *lessonOf(subject.state);
  Document document;
  if (place.question) addStepQuestion(document, subject, place, *place.question);
  const CourseProgress& course = subject.state.screen.course;
  const bool isMarked = isMarkedByCourse(subject.state);
  if (isMarked && course.shown.contains(place.step + 1))
    document.body(subject.say("This answer was shown, so it earns no point."));
  if (place.step + 1 != place.steps()) return document;
  if (isMarked && course.questions > 0)
    document.lead(
        subject.say("Points: {0} of {1}.", {subject.say.number(course.points), subject.say.number(course.questions)}));
  if (isMarked) addHandingInToCourse(document, subject.state);
  if (!isMarked || course.isComplete) addWaysOn(document, subject.state, *place.lesson);
  return document;
}

void addCourse(Document& document, const State& state) {
  const Voice say = voiceOf(state);
  const std::size_t next = progress::lessonToGoOnWith(state);
  if (const PieceId activity = state.screen.course.activity; activity != 0 && !isMarkedByCourse(state))
    document.add(Option{.id = "back-to-course",
                        .title = say("Back to your assignment"),
                        .detail = say("Only that counts for your mark."),
                        .action = BringBack{activity},
                        .isPrimary = true});
  for (std::size_t index = 0; index < kCourse.size(); ++index) {
    const auto lesson = builtInLesson(index);
    const bool isDone = progress::isDone(state, index);
    const int step = isDone ? 0 : progress::stepReached(state, index);
    Text detail = say(kCourse[index]->blurb);
    if (index == next) detail = say(index == 0 ? Phrase("Start here") : Phrase("Go on here")) + " · " + detail;
    if (step > 0) detail = say("Go on at step {0} of {1}", {say.number(step + 1), say.number(lesson->steps.size())});
    if (isDone) detail = say(inContext("a lesson", "Done")) + " · " + detail;
    document.add(Option{.id = "lesson-" + lesson->name,
                        .title = decimal(index + 1) + ". " + lesson->title.in(say),
                        .detail = detail,
                        .action = OpenStep{lesson, step},
                        .isMarked = index == next,
                        .isDone = isDone});
  }
}

Document welcomePanel(const Subject& subject) {
  const Voice& say = subject.say;
  return {
      {Option{.id = "invite-watch",
              .title = say("Watch the solution"),
              .detail = say("{0}. Follow the smallest disk.", {say.moves(subject.path.length())}),
              .action = Invoke{"play"},
              .isPrimary = true},
       Option{"invite-solve", say("Solve it yourself"), say("Drag the disks. Hints if you want them."), Invoke{"try"}},
       Option{"invite-learn", say("Learn how it works"), say("Eight short lessons."), Invoke{"learn"}},
       Option{"invite-write", say("Write the program"), say("Run your Python, line by line."), Invoke{"code"}},
       Buttons{{}, {buttonFor("teachers", subject.state)}}}};
}

}  // namespace hanoi
