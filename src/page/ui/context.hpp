// Every widget is handed a Ui. Widgets read the state and only ever send actions.
#pragma once

#include "drawing/documents/document.hpp"
#include "drawing/picture/layout.hpp"
#include "drawing/picture/map.hpp"
#include "drawing/picture/stage.hpp"
#include "model/app/keys.hpp"
#include "model/state/scenes.hpp"
#include "page/ui/mirror.hpp"
#include "page/ui/painter.hpp"

namespace hanoi {

// This is a turn of the wheel, or two fingers moving. It is in CSS pixels until the interface scales it.
struct Wheel {
  Vec2 at{};
  Vec2 scroll{};
  float pinch = 1;
  bool pinching = false;
};

// Pointer positions and buttons go through Dear ImGui. The rest comes from the page's own elements.
struct Input {
  std::string pressed{};
  std::optional<KeyPress> key{};
  std::optional<Wheel> wheel{};
  bool cancelled = false;  // The pointer was taken away, so its release is no click.
  float seconds = 0;
};

struct Scroll {
  float offset = 0;
  float velocity = 0;
  Count firstRow = 0;  // An endless table begins at this row, and `offset` is then a part of one row.
  Count shownRows = 1;
  std::optional<Count> followed;
  std::vector<float> heights;  // Each block keeps the most height that it has needed, so that text does not jump.
  std::optional<std::size_t> pinned;  // This block was pressed last. It stays put, whatever grows above it.
  std::string subject;                // This names what the heights and the offset were measured for.
  std::string sought;                 // This names the part, disk and call that it last scrolled to.
  std::string reply;                  // This reply has been brought into view.
  std::optional<float> followedY;     // A table asks to have the row at this y in view.
};

// A grab says which part of the timeline or the board the pointer holds.
struct Grab {
  enum Part : std::uint8_t { Nothing, Undecided, Board, Plate, Disk, Marker, Overview, Loop } part = Board;
  std::optional<int> disk{};      // This disk of a picture in the Puzzle sheet is under the press.
  std::optional<float> offset{};  // If the press was on the part, it was this far from its middle.
  Count otherLoopEnd = 0;
};

// The widgets remember this between frames. None of it belongs in a link.
struct Memory {
  std::string focus;  // The control with this id has the keyboard.
  bool focusMoved = false;
  bool touch = false;  // The latest pointer was a finger.
  Vec2 pressedAt{};    // Unlike the other points, this one is in CSS pixels.
  Vec2 lastAt{};
  bool down = false;
  bool dragged = false;
  bool begun = false;  // The reader has left the first screen, so the other controls have come.
  Grab grabbed;
  float owedScroll = 0;         // The timeline has yet to scroll by so many of its widths.
  std::optional<Button> armed;  // This is the button as it was when the pointer went down on it.
  Scroll panel;
  Scroll form;
  Scroll sheet;
  std::optional<State> glimpse;  // The panel speaks of this state while the moves rush by.
  float glimpseAge = 0;

  // Each picture of a lesson says that it can be touched in the step where it first comes, and until it is touched.
  const Lesson* invitingLesson = nullptr;
  std::array<std::optional<int>, kSceneNames.size()> invitingSteps{};

  // In a lesson, the picture that was drawn last dissolves into the next step's.
  Stage shown;
  Stage leaving;
  // These are where the towers of those two rest, which a quick turn may not have waited for.
  std::optional<Footing> restOfShown;
  std::optional<Footing> restOfLeaving;
  float entered = 1;

  Peg roadsFrom = 0;  // The Puzzle sheet shows the arrows from this peg.
  Vec2 mapCursor{};   // The keyboard's cursor is this far from the centre of the map.
};

struct Ui : Painter {
  const State& state;
  const Layout& layout;
  Input& input;
  Memory& memory;
  Mirror& mirror;
  std::vector<Action>& actions;
  std::optional<Vec2> pointer;  // This is exact, where Dear ImGui's is rounded.
  Voice say = voiceOf(state);
  Box clip = layout.page;
  bool live = state.screen.sheet == Sheet::None;
  bool animating = false;
  std::optional<Disk> pointedDisk{};
  std::optional<Box> focused{};  // This is the focused control's box, before clipping.

  void send(const Action& action) { actions.push_back(action); }
  template <class Kind>
  void send(Kind action) {
    send(Action(std::move(action)));
  }
  [[nodiscard]] float width(const Text& text, float size) const { return fonts.width(text.spans, size); }
  void clipTo(const Box& box);

  // Each says whether it happened, and keeps anything else from having it.
  bool takeKey(std::string_view name);
  std::optional<Wheel> takeWheel(const Box& box);
  // Takes either of two opposite keys. Gives -1 for the first, 1 for the second, and 0 for neither.
  int takeDirection(std::string_view less, std::string_view more);
};

// A gesture is what a pointer does on a widget that is dragged or tapped. A finger does nothing until it is plainly
// doing one or the other.
struct Gesture {
  bool hovered = false;
  bool pressed = false;  // The press began in this frame.
  bool held = false;
  bool dragging = false;
  bool tapped = false;
  bool dropped = false;
  bool cancelled = false;
  Vec2 at{};
  Vec2 start{};
  Vec2 delta{};
};

Gesture gesture(Ui& ui, const char* id, const Box& box);
bool hovered(const Ui& ui, const Box& box);

// Records a control for the mirror, and says whether it was pressed.
bool expose(Ui& ui, Control control);

}  // namespace hanoi
