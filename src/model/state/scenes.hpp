// Which scene and which panel are on the page, and how much of the scene shows.
#pragma once

#include "model/state/state.hpp"

namespace hanoi {

// What must be on the timeline for a scene to show it.
enum class Need : std::uint8_t {
  Nothing,
  AnySolution,
  UsualRules,
  ThreePegs,
  Recursion,
  ClassicSolution,
  ClassicSolutionOrDetour,
  FrameStewart,
  Lesson,
};

struct SceneRow {
  Phrase label;
  Need need;
  Panel panel;  // This panel has a button for the scene.
};

// Both tables are in the order of Scene.
inline constexpr std::array kSceneNames{
    "board",
#define HANOI_SCENE(id, name, ...) name,
#include "model/state/scene_rows.hpp"
#undef HANOI_SCENE
};
inline constexpr std::array kSceneRows{
    SceneRow{Phrase("Board"), Need::Nothing, Panel::None},
#define HANOI_SCENE(id, name, label, need, panel, ...) SceneRow{label, need, panel},
#include "model/state/scene_rows.hpp"
#undef HANOI_SCENE
};

constexpr const SceneRow& rowOf(Scene scene) { return kSceneRows[static_cast<std::size_t>(scene)]; }

bool canShow(Scene scene, const State& state);
// The board stands in for a chosen scene that cannot be shown.
Scene shownScene(const State& state);
void showScene(State& state, Scene scene);

// Says whether a lesson is open at a step that has an explanation.
bool hasNotes(const State& state);

constexpr Panel panelWhileWatching(Panel chosen) { return chosen == Panel::First ? Panel::Cycle : chosen; }
bool canShow(Panel panel, const State& state);
// A scene takes the panel's place, and a question, a game or a checked program has a panel of its own. A chosen panel
// that cannot be shown gives way to one that can, unless it was chosen for this very puzzle.
Panel shownPanel(const State& state);
// Says whether a panel about the solution gives way to the one about a person's own moves.
bool givesWay(Panel panel, const State& state);

// A scene comes in reveals, one for each press of the clicker.
int revealCount(const State& state);
// The clicker goes as far as this, and so does a link that names no reveal.
int usualReveals(const State& state);
int shownReveals(const State& state);
void setReveals(State& state, int reveals);
int treeRows(const Task& task);
// The scene that goes call by call shows a tower of at most so many disks.
inline constexpr int kMostDisksStepped = 8;
// A scene that has a ring for each disk shows at most so many.
inline constexpr int kMostRings = 4;

// In these scenes the reveals are what happens, so their own words describe them and not the timeline's move.
constexpr bool movesByReveals(Scene scene) {
  return scene == Scene::Flip || scene == Scene::Stack || scene == Scene::Chain || scene == Scene::Obstacles;
}

// These scenes are the whole board, with their diagram in the room above it.
constexpr bool hasWholeBoard(Scene scene) {
  return scene == Scene::Board || scene == Scene::Chain || scene == Scene::Tally || scene == Scene::Obstacles;
}

inline constexpr float kSecondsOfFade = 0.4F;
// A reveal in which something travels takes longer than one that only appears.
constexpr float secondsOfReveal(Scene scene) {
  if (scene == Scene::Flip) return 4.5F;
  if (scene == Scene::Descent) return 1.8F;
  return movesByReveals(scene) || scene == Scene::Cycle || scene == Scene::Bound ? 1 : kSecondsOfFade;
}

// A reveal may have a sequel, in which its parts come one by one once it has appeared. Gives the length of both as a
// multiple of the appearing.
float lengthOfReveal(const State& state, int reveal);

// Says whether the step's reveals are an answer, or are drawn from where its moves end, and so must wait for them.
bool revealsAfterMoves(const State& state);

}  // namespace hanoi
