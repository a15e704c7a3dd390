#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/action.hpp"
#include "app/asking.hpp"
#include "app/commands.hpp"
#include "app/game.hpp"
#include "app/moment.hpp"
#include "app/staging.hpp"
#include "app/trips.hpp"

namespace hanoi {
namespace {

void apply(State& state, const Invoke& run) {
  const Command& command = commandNamed(run.command);
  if (command.run != nullptr && isEnabled(command, state)) command.run(state);
}

template <auto function>
void apply(State& state, const Calls<function>& call) {
  function(state, call.value);
}

void apply(State& state, const Visit& visit) {
  trips::watch(state, visit.track);
  if (isDetour(state) && state.track.k > 0) state.motion.lag = -1;
  if (visit.plays) trips::play(state, false);
}

void apply(State& state, const Zoom& zoom) { zoomBy(state, zoom.factor, zoom.anchor); }

void apply(State& state, const Orbit& orbit) {
  constexpr float kHalfTurn = std::numbers::pi_v<float>;
  if (state.display.view != View::Space) return;
  Pose& pose = state.screen.pose;
  pose.yaw = std::remainder(pose.yaw + orbit.yaw, 2 * kHalfTurn);
  pose.pitch = std::clamp(pose.pitch + orbit.pitch, 0.2F, kHalfTurn / 2);
  state.screen.targetPose = {pose.yaw, pose.pitch, 0};
}

std::optional<int> belowDiskCount(const State& state, std::optional<int> index) {
  return index && *index >= 0 && *index < state.task.disks() ? index : std::nullopt;
}

void apply(State& state, const ChooseDisk& choose) { state.focus.disk = belowDiskCount(state, choose.disk); }
void apply(State& state, const PointAtDisk& point) { state.pending.pointedDisk = belowDiskCount(state, point.disk); }

void apply(State& state, const ChooseCall& choose) {
  if (choose.moves && !choose.moves->contains(state.track.k)) playback::seek(state, choose.moves->first);
  if (state.track.path.hasCalls()) state.focus.depth = belowDiskCount(state, choose.depth);
}

void apply(State& state, const TouchPeg& touch) {
  if (!asking::touch(state, touch.peg)) game::touch(state, touch.peg, touch.launch);
}

void apply(State& state, const OpenStep& open) {
  if (open.lesson) {
    state.quiz.reset();
    state.learning = Learning{open.lesson};
  }
  staging::goToStep(state, open.step);
}

void apply(State& state, const Paste& paste) { state.checking.unread = paste; }

void apply(State& state, const Enter& entered) { asking::enter(state, entered); }

void apply(State& state, Scene scene) { staging::show(state, scene); }
void apply(State& state, Section section) { state.display.section = section; }
void apply(State& state, Program program) { state.display.program = program; }
void apply(State& state, Dialect dialect) { state.display.dialect = dialect; }

void apply(State& state, View view) {
  state.display.view = view;
  state.screen.targetPose = restingPose(view, state.task.pegs);
}

// What one panel put on the board would only puzzle the reader of another.
void apply(State& state, Panel panel) {
  if (panel != state.display.panel && panel != Panel::None) {
    state.focus.depth.reset();
    state.pending.picked.reset();
    if (state.focus.block > 0) playback::setBlock(state, 0);
  }
  state.screen.panelAsked = true;
  if (panel != state.display.panel) state.display.section = Section::Top;
  state.display.panel = panel;
  if (state.screen.sheet == Sheet::Panels) state.screen.sheet = Sheet::None;
}

void apply(State& state, Numbering numbering) { state.display.numbering = numbering; }
void apply(State& state, Language language) { state.display.language = language; }
void apply(State& state, Theme theme) { state.display.theme = theme; }
void apply(State& state, Sheet sheet) { state.screen.sheet = sheet; }
void apply(State& state, const Environment& environment) { state.environment = environment; }

}  // namespace

void update(State& state, const Action& action) {
  if (!asking::allows(state, action)) return;
  std::visit([&](const auto& happened) { apply(state, happened); }, action);
  // A smaller puzzle may have fewer stages.
  if (state.display.reveal) staging::reveal(state, *state.display.reveal);
}

}  // namespace hanoi
