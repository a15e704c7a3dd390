#include "model/app/guide.hpp"

#include "model/app/lesson_guide.hpp"
#include "model/app/quiz_guide.hpp"
#include "model/state/playback.hpp"
#include "model/state/scenes.hpp"

namespace hanoi::guide {

bool hasStep(const State& state, bool backwards) {
  if (const InQuiz* open = quizOf(state)) return quiz::hasStep(*open, backwards);
  if (isInLesson(state)) return lesson::hasStep(state, backwards);
  const Display& display = state.work.display;
  if (!backwards && !display.help) return true;
  if (shownScene(state) == Scene::Board) return false;
  // Where no reveal has been chosen, the scene stands whole and the clicker is for its moves.
  if (!display.reveals) return false;
  const int asides = traitsOf(display.scene).last == LastReveal::IsAside ? 1 : 0;
  return backwards ? *display.reveals > 0 : *display.reveals < revealCount(state) - asides;
}

void step(State& state, bool backwards) {
  const int direction = backwards ? -1 : 1;
  if (isInQuiz(state)) {
    quiz::step(state, backwards);
  } else if (isInLesson(state)) {
    lesson::step(state, backwards);
  } else if (hasStep(state, backwards)) {
    setReveals(state, shownReveals(state) + direction);
    if (!backwards) state.work.display.help = true;
  } else {
    playback::step(state, backwards);
  }
}

void enter(State& state, const Enter& entered) {
  if (isInLesson(state)) return lesson::enter(state, entered);
  quiz::enter(state, entered);
}

void submit(State& state) {
  if (isInLesson(state)) return lesson::submit(state);
  quiz::submit(state);
}

void giveAnswer(State& state, std::string_view text) {
  if (isInLesson(state)) return lesson::giveAnswer(state, text);
  quiz::giveAnswer(state, text);
}

void leave(State& state) {
  if (isInQuiz(state)) quiz::leave(state);
  if (isInLesson(state)) lesson::leave(state);
}

bool canClose(const State& state) {
  const InQuiz* open = quizOf(state);
  return isInLesson(state) || (open != nullptr && (open->isPractice() || open->replays));
}

void close(State& state) {
  if (isInQuiz(state)) return quiz::close(state);
  leave(state);
}

bool canHandIn(const State& state) {
  const InQuiz* open = quizOf(state);
  if (open == nullptr) return isMarkedByCourse(state);
  return !open->isPractice() && !open->replays && open->phase() != Phase::Naming;
}

void turnToHandingIn(State& state) {
  if (const InQuiz* open = quizOf(state)) quiz::goTo(state, open->questionCount());
}

}  // namespace hanoi::guide
