// Everything that can happen. A key, a button and an API call all end in one of these.
#pragma once

#include <string_view>
#include <variant>

#include "app/animation.hpp"
#include "app/check.hpp"
#include "app/playback.hpp"
#include "app/setup.hpp"
#include "app/zoom.hpp"

namespace hanoi {

// A function's call, kept as a value that a button can hold.
template <auto function>
struct Calls;
template <class Value, void (*function)(State&, Value)>
struct Calls<function> {
  std::decay_t<Value> value;
};

using Tick = Calls<animate>;
using Seek = Calls<playback::seek>;
using Scrub = Calls<playback::scrub>;
using Pick = Calls<playback::pick>;
using SetLoop = Calls<playback::setLoop>;
using SetBlock = Calls<playback::setBlock>;
using Pan = Calls<panBy>;
using SetZoom = Calls<setZoom>;
using SetDisks = Calls<setup::changeDisks>;
using SetFrom = Calls<setup::changeFrom>;
using SetTo = Calls<setup::changeTo>;
using SetTask = Calls<setup::changeTask>;
using Fill = Calls<check::fill>;

// A row of the table in commands.cpp.
struct Invoke {
  std::string_view command;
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
struct Orbit {
  float yaw;
  float pitch;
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
// Picks a disk up, or puts it down.
struct TouchPeg {
  Peg peg;
  Launch launch = Launch::AboveSource;
};

// With no lesson, a step of the one that is open.
struct OpenStep {
  std::shared_ptr<const Lesson> lesson;
  int step = 0;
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

inline ChooseDisk toggleOf(Disk disk, const State& state) {
  return {state.focus.disk == disk ? std::nullopt : std::optional(disk)};
}

void update(State& state, const Action& action);

}  // namespace hanoi
