#include "model/state/scenes.hpp"

#include <algorithm>

namespace hanoi {
namespace {

int treeReveals(const Task& task) { return task.pegs > kMinPegs ? 4 : 1 + treeRows(task); }

// Each call begins and returns, and about half of them make a move.
int stackReveals(const Task& task) {
  const int moves = (1 << std::min(task.disks(), kMostDisksStepped)) - 1;
  return 2 * (2 * moves + 1) + moves;
}

// A reader who is alone gets the step's explanation, and the form for its question.
bool hasWordsBeside(const State& state) {
  const InLesson* place = lessonOf(state);
  if (place == nullptr || state.settings.presenting) return false;
  return place->question || (hasNotes(state) && !isEmbedded(state));
}

// A step that asks for moves or a position keeps its scene, if that can show the reader's disks.
bool showsOwnDisks(Scene scene, const State& state) {
  if (!isInLesson(state)) return false;
  const Task& task = state.work.task;
  if (scene == Scene::Parking) return isGame(state) && task.pegs > kMinPegs;
  return scene == Scene::Descent && isTypedAnswer(state) && task.pegs == kMinPegs;
}

}  // namespace

bool hasNotes(const State& state) {
  const InLesson* place = lessonOf(state);
  return place != nullptr && !place->lesson->steps[place->step].notes.isEmpty();
}

bool canShow(Scene scene, const State& state) {
  const Work& work = state.work;
  const Path& path = work.track.path;
  if (isOwn(state) || lacksSolution(state)) return scene == Scene::Board || showsOwnDisks(scene, state);
  switch (rowOf(scene).need) {
    case Need::Nothing:
    case Need::AnySolution: return true;
    case Need::UsualRules: return work.task.rules.allowsAny();
    case Need::ThreePegs: return work.task.pegs == kMinPegs;
    case Need::Recursion: return path.hasCalls() && path.length() > 0;
    case Need::ClassicSolution: return path.tower().has_value();
    case Need::ClassicSolutionOrDetour: return path.tower() || isDetour(state);
    case Need::FrameStewart: return work.task.pegs > kMinPegs && path.hasCalls() && work.task.disks() > 1;
    case Need::Lesson: return isInLesson(state);
  }
  return false;
}

Scene shownScene(const State& state) {
  const Scene chosen = state.work.display.scene;
  return canShow(chosen, state) ? chosen : Scene::Board;
}

void showScene(State& state, Scene scene) {
  state.work.display.scene = scene;
  state.work.display.reveals.reset();
  state.screen.revealed = static_cast<float>(shownReveals(state));
  state.screen.sheet = Sheet::None;
}

bool canShow(Panel panel, const State& state) {
  const Path& path = state.work.track.path;
  switch (panel) {
    case Panel::Cycle:
    case Panel::Formula: return path.tower().has_value();
    case Panel::Recursion: return path.hasCalls();
    case Panel::Proof: return isDetour(state) || path.isSolution();
    case Panel::Graph: return state.work.task.pegs == kMinPegs;
    default: return true;
  }
}

bool givesWay(Panel panel, const State& state) {
  if (!isOwn(state) || panel == Panel::Moves || panel == Panel::None) return false;
  return panel != Panel::Graph || !canShow(panel, state);
}

Panel shownPanel(const State& state) {
  const Work& work = state.work;
  const Panel chosen = work.display.panel;
  if (isAsking(state)) return Panel::Question;
  if (isFigure(state)) return Panel::None;
  if (state.screen.invites) return Panel::Welcome;
  if (needsInput(state) && chosen == Panel::None) return Panel::Check;
  if (!work.display.help || shownScene(state) != Scene::Board || chosen == Panel::None)
    return hasWordsBeside(state) ? Panel::Lesson : Panel::None;
  if (givesWay(chosen, state)) return isCheck(state) ? Panel::Check : Panel::Game;
  const Panel wanted = panelWhileWatching(chosen);
  if (work.panelAsked || canShow(wanted, state)) return wanted;
  return work.track.path.hasCalls() ? Panel::Recursion : Panel::Moves;
}

int treeRows(const Task& task) {
  if (task.pegs > kMinPegs) return 2;
  return std::min(task.disks(), task.rules.allowsAny() ? 4 : 3);
}

int revealCount(const State& state) {
  const Task& task = state.work.task;
  const Algorithm program = state.work.display.algorithm;
  const std::array counts{
      0,
#define HANOI_SCENE(id, name, label, need, panel, reveals, ...) reveals,
#include "model/state/scene_rows.hpp"
#undef HANOI_SCENE
  };
  return counts[static_cast<std::size_t>(state.work.display.scene)];
}

int shownReveals(const State& state) {
  const Display& display = state.work.display;
  if (display.reveals || !display.help) return display.reveals.value_or(0);
  return revealCount(state) - (traitsOf(display.scene).last == LastReveal::Adds ? 0 : 1);
}

float lengthOfReveal(const State& state, int reveal) {
  constexpr float kWithSequel = 17;
  return reveal >= traitsOf(state.work.display.scene).firstWithSequel ? kWithSequel : 1;
}

bool revealsAfterMoves(const State& state) {
  const Scene scene = state.work.display.scene;
  const bool isOfMoment =
      scene == Scene::Chain || scene == Scene::Binary || (scene == Scene::Bound && shownReveals(state) <= 2);
  return isInLesson(state) && (isOfMoment || (lessonOf(state)->isSettled() && !traitsOf(scene).movesByReveals));
}

void setReveals(State& state, int reveals) {
  const int count = revealCount(state);
  state.work.display.reveals = count > 0 ? std::optional(std::clamp(reveals, 0, count)) : std::nullopt;
}

}  // namespace hanoi
