// Everything that can happen. A key, a button and an API call all end in one of these.
#pragma once

#include <string_view>
#include <variant>

#include "app/state.hpp"

namespace hanoi {

// A row of the table in commands.cpp.
struct Invoke {
  std::string_view command;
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
// Puts another path on the timeline.
struct Visit {
  Track track;
  bool plays = false;
};
struct Zoom {
  double factor;
  double anchor;  // A fraction of the timeline, which stays put.
};
struct Pan {
  double widths;
};
struct SetZoom {
  Range range;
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
struct SetTask {
  Task task;
};
struct ChooseDisk {
  std::optional<Disk> disk;
};
struct PointAtDisk {
  std::optional<Disk> disk;
};
struct ChooseCall {
  std::optional<int> depth;
  std::optional<Range> moves{};  // Its own, for a call that is not on the stack yet.
};
struct SetBlock {
  int disks;
};
// Picks a disk up, or puts it down.
struct TouchPeg {
  Peg peg;
  Launch launch = Launch::AboveSource;
};
// A point of the graph.
struct Pick {
  Position position;
};

// With no lesson, a step of the one that is open.
struct OpenStep {
  std::shared_ptr<const Lesson> lesson;
  int step = 0;
};
struct Fill {
  std::size_t blank;
};

// An answer so far, or a name.
struct Enter {
  std::string text;
  bool submits = false;
  std::optional<Disk> disk{};  // The one to place next.
};

using Action =
    std::variant<Invoke, Tick, Seek, Scrub, Visit, Zoom, Pan, SetZoom, SetLoop, Orbit, SetDisks, SetFrom, SetTo,
                 SetTask, ChooseDisk, PointAtDisk, ChooseCall, SetBlock, TouchPeg, Pick, OpenStep, Paste, Fill, Enter,
                 View, Panel, Section, Scene, Program, Dialect, Numbering, Language, Theme, Sheet, Environment>;

// What only the page can carry out.
enum class Request : std::uint8_t {
  None,
  Share,
  CopyLink,
  Licences,
  FullPage,
  FocusGoTo,
  CopyCode,
  EditLesson,
  AddStep,
  OpenOutput,
  SetHomework,
  MarkHomework
};

// Changes the state, and says what the page must do besides.
Request update(State& state, const Action& action);

}  // namespace hanoi
