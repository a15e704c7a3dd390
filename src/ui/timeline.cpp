// The timeline widget. ImGui's own slider works in floats and cannot span 2^64 - 1.
#include "scene/timeline.hpp"

#include <algorithm>
#include <cmath>

#include "app/caption.hpp"
#include "app/labels.hpp"
#include "app/window.hpp"
#include "ui/parts.hpp"

namespace hanoi {
namespace {

enum Grab : std::uint8_t { kMarker, kOverview, kLoopStart, kLoopEnd };

Box loopHandle(const Ui& ui, const Ruler& ruler, const Range& loop, bool start) {
  const Count k = start ? loop.first : loop.last;
  if (!ruler.window.contains(k)) return {};
  const float width = ui.layout.control > 40 ? 44 : 24;
  return {ruler.xOf(k) - (start ? width - 6 : 6), ruler.ticks.y - 6, width, std::min(width, ruler.ticks.h + 4)};
}

Grab partAt(const Ui& ui, const Ruler& ruler, Vec2 at) {
  if (const auto& loop = ui.state.loop) {
    if (loopHandle(ui, ruler, *loop, false).contains(at)) return kLoopEnd;
    if (loopHandle(ui, ruler, *loop, true).contains(at)) return kLoopStart;
  }
  return at.y < ruler.overview.bottom() - 2 && isAvailable(Command::ZoomOut, ui.state) ? kOverview : kMarker;
}

void moveLoopEnd(Ui& ui, Range loop, bool start, Count k) {
  (start ? loop.first : loop.last) = start ? std::min(k, loop.last - 1) : std::max(k, loop.first + 1);
  ui.send(SetLoop{loop});
}

void takePointer(Ui& ui, const Box& box, const Ruler& ruler) {
  const State& state = ui.state;
  const Gesture pointer = gesture(ui, "timeline", box);
  if (pointer.pressed) ui.memory.grabbed = partAt(ui, ruler, pointer.at);
  // A mouse acts at once. A finger waits, in case it is the start of a pinch or of scrolling the host page.
  const bool mouse = pointer.held && !ui.memory.touch;
  if (!mouse && !pointer.dragging && !pointer.tapped) return;
  const Vec2 travel = pointer.at - pointer.start;
  if (state.embed && ui.memory.touch && pointer.dragging && std::abs(travel.y) > std::abs(travel.x)) return;
  const bool still = pointer.at == pointer.start && !pointer.dragging;
  const Count k = moveUnder(state.puzzle, ruler, pointer.at.x);
  if (ui.memory.grabbed == kOverview) {
    const Count centre = moveAtFraction({0, length(state.puzzle)}, ruler.fractionAt(pointer.at.x));
    if (windowAround(centre, 0.5, state.window.span(), length(state.puzzle)) != state.window)
      ui.send(CentreWindow{centre});
  } else if (ui.memory.grabbed != kMarker) {
    if (state.loop && !still) moveLoopEnd(ui, *state.loop, ui.memory.grabbed == kLoopStart, k);
  } else if (still && state.window.contains(state.k) && std::abs(ruler.xOf(state.k) - pointer.at.x) < 1.5F) {
    // Taking hold of the marker must not cost its exact move.
    if (state.playing) ui.send(Command::Pause);
  } else if (k != state.k || state.playing || state.detour != Detour::None) {
    ui.send(Scrub{k});
  }
}

void takeWheel(Ui& ui, const Box& box, const Ruler& ruler) {
  if (length(ui.state.puzzle) <= kNarrowestSpan) return;
  const auto wheel = ui.takeWheel(box);
  if (!wheel) return;
  // Sixty doublings lie between the whole of 64 disks and single moves, so big puzzles zoom faster.
  const double pace = length(ui.state.puzzle) > powerOfTwo(20) ? 2.5 : 1;
  const bool sideways = std::abs(wheel->scroll.x) > std::abs(wheel->scroll.y);
  const double factor = wheel->pinching ? std::pow(wheel->pinch, pace) : std::exp2(-wheel->scroll.y / 200 * pace);
  if (wheel->pinching || sideways) ui.send(Pan{wheel->scroll.x / ruler.ticks.w});
  if (factor != 1 && (wheel->pinching || !sideways))
    ui.send(Zoom{factor, std::clamp(ruler.fractionAt(wheel->at.x), 0.0, 1.0)});
}

void takeKeys(Ui& ui) {
  const auto& loop = ui.state.loop;
  const std::string& focus = ui.memory.focus;
  if (focus == "timeline") {
    if (ui.takeKey("ArrowUp")) ui.send(Command::Next);
    if (ui.takeKey("ArrowDown")) ui.send(Command::Previous);
  }
  if (!loop || (focus != "loop-from" && focus != "loop-to")) return;
  const bool start = focus == "loop-from";
  const Count k = start ? loop->first : loop->last;
  if (ui.takeKey("ArrowLeft") || ui.takeKey("ArrowDown")) moveLoopEnd(ui, *loop, start, k - std::min<Count>(k, 1));
  if (ui.takeKey("ArrowRight") || ui.takeKey("ArrowUp"))
    moveLoopEnd(ui, *loop, start, k + (k < length(ui.state.puzzle) ? 1 : 0));
}

}  // namespace

void timelineInput(Ui& ui) {
  if (ui.state.mode != Mode::Watch) return;
  const Box box = timelineBox(ui);
  const Ruler ruler = rulerIn(box, ui.state.window);
  takePointer(ui, box.inset(-14, 0), ruler);
  takeWheel(ui, box.inset(-14, 0), ruler);
  takeKeys(ui);
}

void timeline(Ui& ui) {
  const State& state = ui.state;
  const Box box = timelineBox(ui);
  const Ruler ruler = rulerIn(box, state.window);
  if (ui.painter.draws()) ui.draw(timelineFigure(state, ruler, ui.palette));
  const Count total = length(state.puzzle);
  expose(
      ui,
      {"timeline", Role::Slider, plain(ui.say(label::kTimeline)), box, {}, true, state.k, total, spokenCaption(state)});
  if (!state.loop) return;
  for (const bool start : {true, false}) {
    const CommandInfo& info = infoOf(start ? Command::LoopFromHere : Command::LoopToHere);
    const Count k = start ? state.loop->first : state.loop->last;
    expose(ui, {std::string(info.name),
                Role::Slider,
                plain(ui.say(info.label)),
                loopHandle(ui, ruler, *state.loop, start),
                {},
                true,
                k,
                total,
                plain(ui.say.number(k))});
  }
}

}  // namespace hanoi
