// What is on the stage, how much of it shows, and what the clicker does next.
#pragma once

#include "app/state.hpp"

namespace hanoi::staging {

// Whether a scene can show the path on the timeline.
bool holds(Scene scene, const State& state);
// The chosen scene where it holds, and else the board.
Scene shownScene(const State& state);
bool holds(Panel panel, const State& state);
// A scene takes the panel's room, and a question must not have its answer beside it. A panel that does not hold gives
// way to one that does, unless it was asked for.
Panel shownPanel(const State& state);

int treeRows(const Task& task);
int stageCount(const State& state);
int shownStages(const State& state);
void reveal(State& state, int stages);
void show(State& state, Scene scene);

// Whether a lesson or a scene has a use for the clicker, which else steps through the moves or belongs to a deck.
bool hasStep(const State& state, bool backwards);
void step(State& state, bool backwards);
// The runtime then opens the step's link.
void goToStep(State& state, int step);
// Or the quiz.
void leaveLesson(State& state);

}  // namespace hanoi::staging
