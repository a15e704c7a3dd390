// Which scene and which panel are on the page, and how much of the scene shows.
#pragma once

#include <limits>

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

inline constexpr float kSecondsOfFade = 0.4F;

// A link that names no reveal shows the last one only if that adds to the picture. The clicker passes over an aside.
enum class LastReveal : std::uint8_t { Adds, ReplacesPicture, IsAside };

struct SceneTraits {
  // A reveal in which something travels takes longer than one that only appears.
  float secondsOfReveal = kSecondsOfFade;
  // From this reveal on, each has a sequel, in which its parts come one by one once it has appeared.
  int firstWithSequel = std::numeric_limits<int>::max();
  LastReveal last = LastReveal::Adds;
  // The reveals are what happens, so their own words describe them and not the timeline's move.
  bool movesByReveals = false;
  // The tower makes the timeline's moves, so a lesson offers to play them.
  bool followsTimeline = true;
  // The scene is the whole board, with its diagram in the room above it.
  bool hasWholeBoard = false;
  // The reader has to find the line that makes each move, so a lesson plays the moves slowly.
  bool isReadAlong = false;
};

struct SceneRow {
  Phrase label;
  Need need;
  Panel panel;  // This panel has a button for the scene.
  SceneTraits traits;
};

// Both tables are in the order of Scene.
inline constexpr std::array kSceneNames{
    "board",
#define HANOI_SCENE(id, name, ...) name,
#include "model/state/scene_rows.hpp"
#undef HANOI_SCENE
};
inline constexpr std::array kSceneRows{
    SceneRow{Phrase("Board"), Need::Nothing, Panel::None, {.hasWholeBoard = true}},
#define HANOI_SCENE(id, name, label, need, panel, reveals, height, ...) SceneRow{label, need, panel, {__VA_ARGS__}},
#include "model/state/scene_rows.hpp"
#undef HANOI_SCENE
};

constexpr const SceneRow& rowOf(Scene scene) { return kSceneRows[static_cast<std::size_t>(scene)]; }
constexpr const SceneTraits& traitsOf(Scene scene) { return rowOf(scene).traits; }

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
int shownReveals(const State& state);
void setReveals(State& state, int reveals);
int treeRows(const Task& task);
// The scene that goes call by call shows a tower of at most so many disks.
inline constexpr int kMostDisksStepped = 8;
// A scene that has a ring for each disk shows at most so many.
inline constexpr int kMostRings = 4;

// Gives the length of a reveal with its sequel, as a multiple of its appearing.
float lengthOfReveal(const State& state, int reveal);

// Says whether the step's reveals are an answer, or are drawn from where its moves end, and so must wait for them.
bool revealsAfterMoves(const State& state);

}  // namespace hanoi
