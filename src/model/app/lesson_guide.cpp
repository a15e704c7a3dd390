#include "model/app/lesson_guide.hpp"

#include <algorithm>
#include <utility>

#include "model/app/guide.hpp"
#include "model/app/step_motion.hpp"
#include "model/keeping/things.hpp"
#include "model/lesson/built_in.hpp"
#include "model/lesson/code_answer.hpp"
#include "model/lesson/lesson_link.hpp"
#include "model/lesson/step_question.hpp"
#include "model/quiz/answers.hpp"
#include "model/state/animation.hpp"
#include "model/state/playback.hpp"
#include "model/state/program.hpp"
#include "model/state/scenes.hpp"
#include "model/state/trips.hpp"
#include "model/state/typed_answer.hpp"

namespace hanoi::lesson {
namespace {

State readStepOf(const State& state, const InLesson& place, int step) {
  State given = readStep(place.lesson->steps[step], state.settings.environment, state.work.task.search);
  // A step's tower is only its picture, so it says nothing of a program that the reader checks later.
  if (!isCheck(given)) given.work.chosenDisks.reset();
  return given;
}

// Only a right answer is remembered, so a question that was missed can be tried again. A room has answered nothing.
bool opensAnswered(const State& state, int step) {
  return !state.settings.presenting && lessonOf(state)->stepsAnsweredRightly[step];
}

Work openingWorkOf(const State& state, int step, const Work& given) {
  return opensAnswered(state, step) ? revealedWork(given, questionOf(given)) : askingWork(given, questionOf(given));
}

// Returns the work that was on the page.
Work showStep(State& state, InLesson& place, int step) {
  Settings& settings = state.settings;
  // A lecturer has chosen the very move of each step, so only the course plays its way there.
  const bool isOnward = step == place.step + 1 && !place.lesson->name.empty();
  const bool isTurn = step != place.step;
  place.arriveAt(std::clamp(step, 0, place.steps() - 1));
  const State given = readStepOf(state, place, place.step);
  place.given = given.work;
  place.question = questionOf(given.work);
  auto begun = place.begun.extract(place.step);
  const bool hasDraft = begun && !begun.mapped().typed.text.empty();
  if (opensAnswered(state, place.step) && !hasDraft) place.record({{}, Attempt::Right});

  if (!settings.language) settings.language = given.settings.language;
  if (!settings.theme) settings.theme = given.settings.theme;

  Work before = glideTo(state, begun ? begun.mapped() : openingWorkOf(state, place.step, place.given), isOnward);
  if (isTurn) beginDissolve(state);
  state.notices = given.notices;
  return before;
}

// Choosing a puzzle in a lesson is a digression, which the next step ends. Moves, programs and answers are work.
bool holdsOwnWork(const State& state) {
  const InLesson& place = *lessonOf(state);
  const bool wasShown = place.isSettled() && place.attempt()->outcome == Attempt::Shown;
  const std::vector<Thing> given = thingsIn(wasShown ? withCodeAnswer(place.given) : place.given);
  return std::ranges::any_of(thingsIn(state.work), [&](const Thing& thing) {
    return std::ranges::none_of(given, [&](const Thing& other) { return isSameThing(thing, other); });
  });
}

// Work that is only begun answers nothing, so a program that is being written live stays where it is.
bool givesAnswerAway(const Work& work, const std::optional<Question>& question) {
  const bool isWon = work.mode == Mode::Try && work.track.k > 0 && work.track.position() == work.task.goal;
  const bool isTypedRightly =
      question && !work.typed.text.empty() && isRight(*question, answerIn(work, *question).spelled);
  return isWon || isTypedRightly || holdsWorkingCode(work);
}

void settle(State& state, InLesson& place, Attempt attempt) {
  const Work& view = attempt.outcome == Attempt::Shown ? withCodeAnswer(place.given) : place.given;
  place.record(std::move(attempt));
  glideTo(state, revealedWork(view, place.question), true);
  beginDissolve(state);
  if (const auto reveals = state.work.display.reveals) setReveals(state, *reveals);
}

void takeAnswer(State& state, InLesson& place, const Question& question, const Answer& answer) {
  state.notices.clear();
  if (answer.problem) {
    state.notices = {*answer.problem};
  } else if (isRight(question, answer.spelled)) {
    settle(state, place, {answer.spelled, Attempt::Right});
  } else {
    place.record({answer.spelled, Attempt::Wrong});
    // The reply speaks of the picture, which a sheet with the form would cover.
    if (state.screen.sheet == Sheet::Explanation) state.screen.sheet = Sheet::None;
  }
}

// A long lecture answers a question in its next step, if that step stays with the puzzle.
bool isAnsweredByNextStep(const InLesson& place) {
  const Lesson& lesson = *place.lesson;
  if (lesson.name.empty() || lesson.placeInCourse || place.step + 1 == place.steps()) return false;
  return readStep(lesson.steps[place.step + 1]).work.task == place.given.task;
}

void takeAnswerBack(State& state, InLesson& place) {
  if (place.attempt() != nullptr || (givesAnswerAway(state.work, place.question) && holdsOwnWork(state)))
    showStep(state, place, place.step);
}

// The press back undoes what the press on has done.
bool hidesOnPressBack(const State& state) {
  const InLesson& place = *lessonOf(state);
  return place.isSettled() && (state.settings.presenting || (!place.question && !hasCodeAnswer(place.given)));
}

// The words of an answer wait for its moves, so a room that is hurried on would never read them.
bool isAnswerOnItsWay(const State& state) {
  const InLesson& place = *lessonOf(state);
  return state.settings.presenting && place.question && place.isSettled() && isArriving(state);
}

void hideAnswer(State& state, InLesson& place) {
  if (place.underAnswer) place.begun[place.step] = std::move(*place.underAnswer);
  takeAnswerBack(state, place);
}

}  // namespace

void begin(State& state, std::shared_ptr<const Lesson> lesson, int step) {
  guide::leave(state);
  InLesson& place = state.guide.emplace<InLesson>(InLesson{std::move(lesson), step});
  place.tallestBlock = tallestBlockIn(*place.lesson);
  place.interrupted = showStep(state, place, step);
  // No step leads to the first one, so it plays its motion as the lesson begins.
  if (step == 0 && place.lesson->placeInCourse && canReplay(state)) replay(state);
}

void goToStep(State& state, int step) {
  InLesson* place = lessonOf(state);
  if (place == nullptr) return;
  const int left = place->step;
  const bool keepsWork = holdsOwnWork(state);
  std::optional<Work> underAnswer = std::move(place->underAnswer);
  Work before = showStep(state, *place, step);
  if (place->step == left) return;
  if (keepsWork) {
    place->begun[left] = std::move(before);
  } else if (underAnswer && state.settings.presenting) {
    place->begun[left] = std::move(*underAnswer);
  }
}

void turnTo(State& state, int step) {
  InLesson* place = lessonOf(state);
  if (place != nullptr && state.settings.presenting) {
    if (step == place->step) takeAnswerBack(state, *place);
    const auto begun = place->begun.find(step);
    if (begun != place->begun.end() && givesAnswerAway(begun->second, questionOf(readStepOf(state, *place, step).work)))
      place->begun.erase(begun);
    // Opening the step anew would take away what is being made in it.
    if (step == place->step && holdsOwnWork(state)) return;
  }
  goToStep(state, step);
}

void beginPresenting(State& state) {
  InLesson* place = lessonOf(state);
  if (place == nullptr) return;
  if (state.work.task == place->given.task) return takeAnswerBack(state, *place);
  place->latestAttempt.reset();
}

// A reader who is alone may skip a question that has a form. A room gets its answer, even after a digression.
bool revealsOnNextPress(const State& state) {
  const InLesson& place = *lessonOf(state);
  if (!place.question && awaitsAnswer(state)) return true;
  if (!state.settings.presenting || place.isSettled()) return false;
  if (hasCodeAnswer(place.given)) return !holdsWorkingCode(state.work);
  return place.question && place.question->form != AnswerForm::Program && !isAnsweredByNextStep(place);
}

bool hasStep(const State& state, bool backwards) {
  const InLesson& place = *lessonOf(state);
  if (backwards) return place.step > 0 || hidesOnPressBack(state);
  return place.step + 1 < place.steps() || revealsOnNextPress(state);
}

void step(State& state, bool backwards) {
  // Nobody would see the slide turn, so the press only brings the screen back, as any key does.
  if (std::exchange(state.screen.isBlank, false)) return;
  if (!backwards && revealsOnNextPress(state)) return reveal(state);
  if (!backwards && isAnswerOnItsWay(state)) return finishMotion(state);
  if (backwards && hidesOnPressBack(state)) return hideAnswer(state, *lessonOf(state));
  if (hasStep(state, backwards)) turnTo(state, lessonOf(state)->step + (backwards ? -1 : 1));
}

Work& workAt(State& state, int step) {
  InLesson& place = *lessonOf(state);
  if (step == place.step) return state.work;
  return place.begun.try_emplace(step, openingWorkOf(state, step, readStepOf(state, place, step).work)).first->second;
}

void restoreRightAnswer(State& state, int step) {
  InLesson& place = *lessonOf(state);
  place.stepsAnsweredRightly[step] = true;
  if (step != place.step || !opensAnswered(state, step) || !state.work.typed.text.empty()) return;
  if (!place.isSettled() && !holdsOwnWork(state)) state.work = openingWorkOf(state, step, place.given);
  place.record({{}, Attempt::Right});
}

void askAgain(State& state, int step) {
  InLesson& place = *lessonOf(state);
  const Work given = readStepOf(state, place, step).work;
  const auto question = questionOf(given);
  if (!question || !isTyped(question->form)) return;
  Work& work = workAt(state, step);
  if (work.mode == Mode::Try || work.mode == Mode::Check) return;
  Work asking = askingWork(given, question);
  // What else the reader has made in this step stays with it.
  asking.checking = work.checking;
  asking.pausedGame = work.pausedGame;
  work = std::move(asking);
  if (step == place.step) place.latestAttempt.reset();
}

void beginNext(State& state) {
  if (auto next = lessonAfter(*lessonOf(state)->lesson)) begin(state, std::move(next), 0);
}

void revise(State& state, std::shared_ptr<const Lesson> lesson, int step) {
  InLesson& place = *lessonOf(state);
  const bool keepsView = lesson->steps[step].query == place.lesson->steps[place.step].query;
  // What is kept by a step's number no longer fits once steps have moved.
  if (lesson->steps.size() != place.lesson->steps.size() || step != place.step || !keepsView) {
    place.begun.clear();
    place.stepsAnsweredRightly.reset();
    place.latestAttempt.reset();
  }
  place.lesson = std::move(lesson);
  place.tallestBlock = tallestBlockIn(*place.lesson);
  place.step = step;
  if (!keepsView) showStep(state, place, step);
}

bool canReveal(const State& state) {
  const InLesson* place = lessonOf(state);
  if (place == nullptr || !hasCodeAnswer(place->given)) return awaitsAnswer(state);
  const bool isOpen = !place->isSettled() || (place->attempt()->outcome == Attempt::Shown && holdsOwnWork(state));
  return isOpen && state.work.task == place->given.task;
}

void reveal(State& state) {
  InLesson& place = *lessonOf(state);
  if (holdsOwnWork(state)) place.underAnswer = state.work;
  settle(state, place, {{}, Attempt::Shown});
}

void enter(State& state, const Enter& entered) {
  const Question* question = openQuestionOf(state);
  if (question == nullptr || !isTyped(question->form)) return;
  enterTypedAnswer(state.work, entered.text, entered.disk);
  if (entered.submits) submit(state);
}

void submit(State& state) {
  const Question* question = openQuestionOf(state);
  if (question == nullptr || question->form == AnswerForm::Program) return;
  // The board shows a position even before a disk is moved, and that is then the answer.
  if (question->form == AnswerForm::Position && state.work.typed.text.empty())
    setTypedAnswer(state.work, pegLetters(state.work.track.position()));
  takeAnswer(state, *lessonOf(state), *question, answerIn(state.work, *question));
}

void giveAnswer(State& state, std::string_view text) {
  const Question* question = openQuestionOf(state);
  if (question == nullptr) return;
  if (question->form == AnswerForm::Program) return program::edit(state, {std::string(text), true});
  takeAnswer(state, *lessonOf(state), *question, readAnswer(*question, text));
}

void followWork(State& state) {
  InLesson* place = lessonOf(state);
  if (place == nullptr || !place->question || place->isSettled()) return;
  const Work& work = state.work;
  const Question* question = openQuestionOf(state);
  if (question == nullptr) {
    // The board of a typed answer is no view that a link could hold, so looking at another gives the question up.
    if (askingWork(place->given, place->question).mode != Mode::Answer) return;
    if (!state.settings.presenting) {
      place->record({{}, Attempt::Shown});
      if (isTypedAnswer(state)) reveal(state);
    } else if (isTypedAnswer(state)) {
      // A room is still owed the answer, which the next press gives.
      trips::put(state, Mode::Watch, trips::solutionOrStart(work.task));
      state.work.typed = {};
    }
    return;
  }
  if (isTypedAnswer(state)) {
    // That board has no moves to play or to point at, and its answer is spelled in letters.
    state.work.playback = {};
    state.work.focus = {};
    state.work.assumed.numbering = Numbering::Letters;
  }
  const auto& trial = work.checking.program.trial;
  if (question->form == AnswerForm::Program && trial && trial->outcome() == Outcome::Right)
    place->record({{}, Attempt::Right});
  if (question->form != AnswerForm::Game || work.track.position() != work.task.goal) return;
  const std::string moves = answerIn(work, *question).spelled;
  if (moves.empty()) return;
  const bool isShortest = isRight(*question, moves);
  // A game that the question does not accept is not cheered.
  if (!isShortest) state.motion.cheer = 0;
  place->record({moves, isShortest ? Attempt::Right : Attempt::Wrong});
}

void leave(State& state) {
  Work& work = state.work;
  // Check opens on the reader's own program again, unless the lesson has given it another.
  if (const auto& interrupted = lessonOf(state)->interrupted; interrupted && !isCheck(state)) {
    const Checking& own = interrupted->checking;
    Checking& checking = work.checking;
    const auto takeBack = [&](Way way, auto member) {
      checking.*member = own.*member;
      checking.puzzleOf(way) = own.puzzleOf(way);
    };
    if (!checking.pasted.list) takeBack(Way::Output, &Checking::pasted);
    if (checking.blanks == Blanks{}) takeBack(Way::Function, &Checking::blanks);
    if (checking.program.source.empty()) takeBack(Way::Program, &Checking::program);
  }
  if (isTypedAnswer(state)) trips::put(state, Mode::Watch, lessonOf(state)->given.track);
  state.guide = Unguided{};
  // Outside a lesson nothing on screen would bring these back.
  work.display.help = true;
  work.display.arrow = Arrow::Last;
  work.display.general = false;
  work.display.spotlight = false;
  work.display.ask = Ask::Nothing;
  work.display.since.reset();
  work.typed = {};
  if (work.display.scene == Scene::Words) showScene(state, Scene::Board);
  if (work.display.panel == Panel::None) work.display.panel = defaultPanel(state.settings.embed);
}

}  // namespace hanoi::lesson
