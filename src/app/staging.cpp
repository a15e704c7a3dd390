#include "app/staging.hpp"

#include <algorithm>

#include <utility>
#include "app/asking.hpp"
#include "app/playback.hpp"

namespace hanoi::staging {

bool holds(Scene scene, const State& state) {
  const Path& path = state.track.path;
  if (isOwn(state) || lacksSolution(state)) return scene == Scene::Board;
  switch (scene) {
    case Scene::Board:
    case Scene::Table:
    case Scene::Legend: return true;
    case Scene::Doubling: return state.task.rules.allowsAny();
    case Scene::Graph: return state.task.pegs == kMinPegs;
    case Scene::Tree: return path.hasCalls() && path.length() > 0;
    case Scene::Bound: return path.tower() || isDetour(state);
    default: return path.tower().has_value();
  }
}

Scene shownScene(const State& state) { return holds(state.display.scene, state) ? state.display.scene : Scene::Board; }

bool holds(Panel panel, const State& state) {
  const Path& path = state.track.path;
  switch (panel) {
    case Panel::Cycle:
    case Panel::Formula: return path.tower().has_value();
    case Panel::Recursion: return path.hasCalls();
    case Panel::Proof: return isDetour(state) || path.isSolution();
    case Panel::Graph: return state.task.pegs == kMinPegs;
    default: return true;
  }
}

Panel shownPanel(const State& state) {
  const Panel panel = state.display.panel;
  if (isAsking(state)) return Panel::Cycle;
  // Check is nothing without its box or its function.
  if (isCheck(state) && panel == Panel::None && (state.blanks || state.track.path.listed().empty()))
    return Panel::Cycle;
  if (!state.display.help || shownScene(state) != Scene::Board) return Panel::None;
  if (isOwn(state) || state.screen.panelAsked || holds(panel, state)) return panel;
  return state.track.path.hasCalls() ? Panel::Recursion : Panel::Moves;
}

int treeRows(const Task& task) {
  return task.pegs > kMinPegs ? 2 : std::min(task.disks(), task.rules.allowsAny() ? 4 : 3);
}

int stageCount(const State& state) {
  const int disks = state.task.disks();
  switch (state.display.scene) {
    case Scene::Board: return 0;
    case Scene::Tree: return state.task.pegs > kMinPegs ? 4 : 1 + treeRows(state.task);
    case Scene::Descent: return disks;
    case Scene::Table:
    case Scene::Graph: return 2;
    case Scene::Cycle:
    case Scene::Code:
    case Scene::Bound: return 3;
    default: return 4;
  }
}

int shownStages(const State& state) {
  return state.display.reveal.value_or(state.display.help ? stageCount(state) : 0);
}

void reveal(State& state, int stages) {
  const int count = stageCount(state);
  state.display.reveal = count > 0 ? std::optional(std::clamp(stages, 0, count)) : std::nullopt;
}

void show(State& state, Scene scene) {
  state.display.scene = scene;
  state.display.reveal.reset();
  state.screen.revealed = static_cast<float>(shownStages(state));
  state.screen.sheet = Sheet::None;
}

bool hasStep(const State& state, bool backwards) {
  if (state.quiz) return asking::hasStep(state, backwards);
  if (const auto& learning = state.learning) return learning->step != (backwards ? 0 : learning->steps() - 1);
  if (!backwards && !state.display.help) return true;
  if (shownScene(state) == Scene::Board) return false;
  return backwards ? state.display.reveal > 0 : shownStages(state) < stageCount(state);
}

void step(State& state, bool backwards) {
  const int direction = backwards ? -1 : 1;
  if (state.quiz) {
    asking::step(state, backwards);
  } else if (state.learning) {
    if (hasStep(state, backwards)) goToStep(state, state.learning->step + direction);
  } else if (!hasStep(state, backwards)) {
    playback::step(state, backwards);
  } else {
    reveal(state, shownStages(state) + direction);
    state.display.help |= !backwards;
  }
}

void goToStep(State& state, int step) {
  if (auto& learning = state.learning) *learning = {learning->lesson, std::clamp(step, 0, learning->steps() - 1)};
}

void leaveLesson(State& state) {
  asking::leave(state);
  if (!std::exchange(state.learning, std::nullopt)) return;
  // Outside a lesson nothing on screen would bring these back.
  state.display.help = true;
  if (state.display.panel == Panel::None) state.display.panel = defaultPanel(state.display.embed);
}

}  // namespace hanoi::staging
