// The layout says where the page's parts lie. The poster and the canvas share it, so one replaces the other without a
// jump.
#pragma once

#include "drawing/picture/figure.hpp"

namespace hanoi {

// The viewport is measured in CSS pixels.
struct Viewport {
  float width = 0;
  float height = 0;
  bool touch = false;
};

// The dock's style says how much room the timeline and its buttons have.
enum class Dock : std::uint8_t { Roomy, Tight, OneRow, OfFigure };

inline constexpr float kGap = 6;

// Beside a timeline of one row, Hint and Show me have this much each.
inline constexpr float kOneRowWord = 84;

inline constexpr float kViewButtonWidth = 116;

// From this width on, a step's explanation and its form stand side by side, in a strip under the picture.
inline constexpr float kWidthOfLessonStrip = 1000;

// The first screen's four cards and the button under them need this much.
inline constexpr float kHeightOfChoiceCards = 330;

// Boxes are in units of `scale` CSS pixels; an absent part has an empty one.
struct Layout {
  float scale = 1;
  Box page;
  Box header;
  Box stage;
  Box scene;     // A scene's design is fitted into this part of the stage.
  Box sentence;  // A step's sentence goes here. It and the bar lie above the stage, on its colour.
  Box bar;       // This holds a scene's caption and buttons.
  Box notes;     // A step's explanation stands here, under the stage, if the panel is taken.
  Box calls;     // The calls of a person's program stand here, under the board or beside it.
  Box offer;     // The offer to continue or to bring back stands here, so that it covers nothing.
  Box reply;     // The reply to a wrong answer stands here, if the step has no room for its panel.
  Box dock;
  Box timeline;  // These two are within the dock.
  Box buttons;
  Box panel;
  Dock dockStyle = Dock::Roomy;
  float control = 36;     // This is the side of a square button.
  float oneRowField = 0;  // "Go to move", or a figure's count of moves, is this wide beside the timeline.
  bool viewButtons = false;
  bool panelButton = false;  // The panel has no room, so a button opens it over the page.
};

// A figure has the controls that its picture answers to.
enum class FigureControls : std::uint8_t { None, Timeline, Game, Reveals };
FigureControls figureControlsOf(const State& state);

Layout layoutOf(const State& state, const Viewport& viewport);

// Says whether the board has, in its corner, the button that leaves a presentation or an embed. A lesson or a scene has
// its own.
inline bool hasCornerButton(const State& state, const Layout& layout) {
  return (isEmbedded(state) || state.settings.presenting) && !isGuided(state) && !isFigure(state) && layout.bar.empty();
}

// Gives what lies behind the parts. GL clears to these colours instead, which costs far less without a GPU.
Figure surfaces(const Layout& layout, const Palette& palette);
Figure dividers(const Layout& layout, const Palette& palette);

}  // namespace hanoi
