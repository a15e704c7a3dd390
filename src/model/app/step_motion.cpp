#include "model/app/step_motion.hpp"

#include <algorithm>

#include "model/lesson/step_question.hpp"
#include "model/state/moment.hpp"
#include "model/state/playback.hpp"
#include "model/state/scenes.hpp"

namespace hanoi::lesson {
namespace {

// A step that comes with a new board plays so many moves at most, to show how its position came about.
constexpr Count kMostMovesReplayed = 17;

// A step's own `since` comes first, unless its moves would answer the step's question.
void playOut(State& state, Count usualStart) {
  const Display& display = state.work.display;
  const bool isAsked = display.ask != Ask::Nothing && !display.help;
  if (isAsked && (display.ask == Ask::Move || display.ask == Ask::Disk)) return;
  const Count start = isAsked ? usualStart : display.since.value_or(usualStart);
  const Work& work = state.work;
  // One move is the step's own from its beginning, so that no words speak of the move before it.
  const bool isOneMove = start + 1 == work.track.k && work.focus.block == 0 && !isOwn(state) && !work.playback.playing;
  if (isOneMove) return playback::flyIn(state);
  playback::arriveFrom(state, std::min(start, work.track.k));
}

// A step that plays no moves of its own may have its motion in the sequel of its last reveal.
bool movesBySequel(const State& state) {
  const Work& work = state.work;
  return lengthOfReveal(state, shownReveals(state)) > 1 && work.display.since == work.track.k;
}

void rewindReveals(State& state) {
  const int last = shownReveals(state);
  if (traitsOf(state.work.display.scene).movesByReveals) state.screen.revealed = 0;
  if (movesBySequel(state)) state.screen.revealed = static_cast<float>(last - 1) + 1 / lengthOfReveal(state, last);
}

Work settledWorkOf(const InLesson& place) {
  return place.isSettled() ? revealedWork(place.given, place.question) : place.given;
}

}  // namespace

Work glideTo(State& state, Work next, bool isOnward) {
  const Screen screenBefore = state.screen;
  const Count kBefore = state.work.track.k;
  // A reader who hurries on must still see what the step before had yet to show.
  const float revealedBefore = std::max(screenBefore.revealed, static_cast<float>(shownReveals(state)));
  Work before = swapWork(state, std::move(next));
  const Work& work = state.work;
  if (work.task.pegs == before.task.pegs && before.display.scene == Scene::Board) state.screen.pose = screenBefore.pose;
  if (work.task == before.task && work.display.scene == before.display.scene) {
    // What is taken away goes at once, or it would be seen to speak of the new step's move.
    state.screen.revealed = std::min(state.screen.revealed, revealedBefore);
    playOut(state, work.track.path == before.track.path ? kBefore : 0);
  } else if (isOnward) {
    rewindReveals(state);
    playOut(state, work.display.scene == Scene::Board && work.track.k <= kMostMovesReplayed ? 0 : work.track.k);
  }
  return before;
}

void beginDissolve(State& state) {
  if (!state.settings.environment.reducedMotion) state.screen.entered = 0;
}

void finishMotion(State& state) {
  Work landed = state.work;
  landed.track.k = destinationOf(state);
  swapWork(state, std::move(landed));
}

bool canReplay(const State& state) {
  const InLesson* place = lessonOf(state);
  if (place == nullptr || isOwn(state) || awaitsAnswer(state) || place->given.mode != Mode::Watch) return false;
  const Work& given = place->given;
  const Count k = place->isSettled() ? state.work.track.k : given.track.k;
  return given.display.since.value_or(0) < k || traitsOf(given.display.scene).movesByReveals || movesBySequel(state);
}

void replay(State& state) {
  swapWork(state, settledWorkOf(*lessonOf(state)));
  const Work& work = state.work;
  rewindReveals(state);
  const Count stepBefore = std::max<Count>(stepAt(work.focus.block, work.track.k), 1) - 1;
  playOut(state, moveAtStep(work.focus.block, stepBefore));
}

}  // namespace hanoi::lesson
