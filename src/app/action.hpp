// Everything that can happen. A key, a button, a link and an API call all end in one of these.
#pragma once

#include <string>
#include <variant>

#include "app/state.hpp"

namespace hanoi {

// commands.cpp gives each its name and label, in this order.
enum class Command : std::uint8_t {
  First,
  Previous,
  Next,
  Last,
  Play,
  PlayBackwards,
  Pause,
  TogglePlay,
  Reverse,
  Slower,
  Faster,
  ZoomIn,
  ZoomOut,
  ZoomFit,
  PanLeft,
  PanRight,
  ToggleLoop,
  LoopFromHere,
  LoopToHere,
  FewerDisks,
  MoreDisks,
  FewerPegs,
  MorePegs,
  Classic,
  NextView,
  TurnLeft,
  TurnRight,
  StepOver,
  StepOut,
  ZoomToCall,
  Watch,
  Try,
  Undo,
  Redo,
  Restart,
  Hint,
  ShowMe,
  Present,
  StopPresenting,
  Settings,
  Keys,
  Escape,
  Dismiss,
  Suspend,
  Resume,
  Rest,
  Wake,
  Copied,
  // Only the page can carry these out; they leave the state alone.
  Share,
  CopyLink,
  Licences,
  FullPage,
  FocusGoTo,
};

constexpr bool needsPage(Command command) { return command >= Command::Share; }

struct Open {
  std::string link;
};
struct Tick {
  double seconds;
};
struct Seek {
  Count k;
};
struct Scrub {
  Count k;
};
struct GoTo {
  std::string entry;
};
struct Zoom {
  double factor;
  double anchor;
};  // The anchor is a fraction of the window, and stays put.
struct Pan {
  double windows;
};
struct CentreWindow {
  Count k;
};
struct SetLoop {
  Range range;
};
struct Orbit {
  float yaw;
  float pitch;
};
struct SetDisks {
  int disks;
};
struct SetFrom {
  Peg peg;
};
struct SetTo {
  Peg peg;
};
struct ChooseDisk {
  std::optional<Disk> disk;
};
struct PointAtDisk {
  std::optional<Disk> disk;
};
struct ChooseCall {
  std::optional<int> depth;
};
struct SetBlock {
  int disks;
};
struct TouchPeg {
  Peg peg;
};  // Picks a disk up, or puts it down.
struct DropOn {
  Peg peg;
};  // Ends a drag.
struct SolveFrom {
  Position position;
};

using Action = std::variant<Command, Open, Tick, Seek, Scrub, GoTo, Zoom, Pan, CentreWindow, SetLoop, Orbit, SetDisks,
                            SetFrom, SetTo, ChooseDisk, PointAtDisk, ChooseCall, SetBlock, TouchPeg, DropOn, SolveFrom,
                            View, Panel, Numbering, Language, Theme, Sheet, Detour, Environment>;

State update(State state, const Action& action);

}  // namespace hanoi
