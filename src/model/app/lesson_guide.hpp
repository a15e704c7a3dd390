// Runs a lesson: puts a step on the page, and plays the moves that lead to it.
#pragma once

#include "model/state/action.hpp"

namespace hanoi::lesson {

void begin(State& state, std::shared_ptr<const Lesson> lesson, int step);
// A step in which the reader has made something opens as they left it.
void goToStep(State& state, int step);
// Does the same, but a room never comes to a step whose work answers it. That work stays among the kept pieces.
void turnTo(State& state, int step);
// Asks the open step's question again, if its answer is on show. A digression stays on the page.
void beginPresenting(State& state);
// In front of a room, the press after a question reveals its answer, and the press back hides it.
bool revealsOnNextPress(const State& state);
bool hasStep(const State& state, bool backwards);
void step(State& state, bool backwards);
void beginNext(State& state);

// These two are for a lesson that is being continued. The work of a step is made if it was never begun.
Work& workAt(State& state, int step);
void restoreRightAnswer(State& state, int step);
// Opens a step's question for a draft to go into, even if it has been answered. A right answer still counts.
void askAgain(State& state, int step);
// Puts an edited lesson in the place of the open one. The view stays, unless the step's own has changed.
void revise(State& state, std::shared_ptr<const Lesson> lesson, int step);

void enter(State& state, const Enter& entered);
void submit(State& state);
void giveAnswer(State& state, std::string_view text);
bool canReveal(const State& state);
void reveal(State& state);
// A game that reaches the goal, and a program that passes its trial, are answers without any press.
void followWork(State& state);

// Ends the lesson, and stays with its view.
void leave(State& state);

}  // namespace hanoi::lesson
