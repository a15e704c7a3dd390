// Each part of the page has a file of its own.
#pragma once

#include "drawing/documents/document.hpp"
#include "drawing/picture/board.hpp"
#include "drawing/picture/flat_towers.hpp"
#include "page/ui/context.hpp"

namespace hanoi {

void header(Ui& ui);
Board stage(Ui& ui);
void dock(Ui& ui);
void figureControls(Ui& ui);
void panel(Ui& ui);
void sheet(Ui& ui);
void sceneBar(Ui& ui);
Board sceneView(Ui& ui);
// Gives the board that it has left for GL to draw, if any.
Board drawStage(Ui& ui, Stage stage);
// Begins the pointer's work on the stage.
Gesture stageGesture(Ui& ui);
// Says where the pointer holds a disk.
std::optional<Vec2> dragOf(const Ui& ui);
// Lets the reader pick up whatever the board offers, or else turn it or the lesson's step.
void handleBoard(Ui& ui, const Gesture& pointer, const Board& board);
// Lets the reader set out a typed answer on a flat tower, which stands in this box.
void handleFlatTower(Ui& ui, const Gesture& pointer, const FlatTowers& towers, const Box& box);
void lessonButtons(Ui& ui, Box row);
void lessonHeader(Ui& ui, Box row);
// Shows the panel's document together with the step's explanation, which the page sets.
void lessonView(Ui& ui, const Document& document, Box area);
void notesPane(Ui& ui, const Box& box);
void replyUnderPicture(Ui& ui);
void quizButtons(Ui& ui, Box row, const InQuiz& quiz);
// A swipe turns the lesson's step, and so does a tap on its sentence. A tap on the picture is for the picture alone.
void turnBySwipe(Ui& ui, const Gesture& pointer);
void turnBySentence(Ui& ui);
// Draws the tag that says how the picture can be touched, if it is due.
void invite(Ui& ui, const Figure& tag);
// Sends what a touch of the picture does, after which the picture no longer invites one.
void touchPicture(Ui& ui, const Action& action);
// The corner button leaves a presentation or an embed.
void cornerButton(Ui& ui, const Box& box);
// Takes room from the right of the row for the code scene's choices.
void codeButtons(Ui& ui, Box& row, bool withProgram);

// The timeline takes its input before anything is drawn, so that the board follows a drag in the same frame.
void timelineInput(Ui& ui);
void timeline(Ui& ui);

// `id` names the scrolling area's control.
void documentView(Ui& ui, const Document& document, const Box& box, Scroll& scroll, const char* id, const Text& name);

float documentHeight(Ui& ui, const Document& document, float width);

// Shows the editor and the output, with the document between them.
void codingView(Ui& ui, const Document& document, Box area);
// Takes the room for Run from the right of a bar.
Box takeRunButton(const Ui& ui, Box& bar);
void callsView(Ui& ui);

inline constexpr float kLeastThumb = 36;

// Draws a scrollbar along the right edge of `box`. `share` of the content is in view, and `place` runs from 0 to 1.
// Returns the new place, if the reader has moved it.
std::optional<double> scrollbar(Ui& ui, const Box& box, double share, double place);

// This says which ways there is room to scroll.
struct ScrollRoom {
  bool up = false;
  bool down = false;

  [[nodiscard]] bool allows(float distance) const { return distance > 0 ? down : up; }
};

// Says how far the reader asks to scroll, by finger, wheel or key.
float wantedScroll(Ui& ui, const Box& box, Scroll& scroll, const char* id, ScrollRoom room);

// Returns the height that it takes.
float tableView(Ui& ui, const Table& table, const Box& area, Scroll& scroll);
// `under` is room that the offer to solve from a picked position may take.
void mapView(Ui& ui, const Box& box, const Box& under = {});
// These are the Puzzle sheet's editors. Each returns the height that it takes.
float positionEditor(Ui& ui, const PositionField& field, Box area, Scroll& scroll);
float rulesEditor(Ui& ui, Box area);

// These are Check's editors, which also return their heights.
float pasteBox(Ui& ui, const PasteBox& box, const Box& area);
float optionCard(Ui& ui, const Option& option, const Box& area);
float piecesRow(Ui& ui, const Pieces& pieces, const Box& area);
float codeLine(Ui& ui, const CodeLine& line, const Box& area);

}  // namespace hanoi
