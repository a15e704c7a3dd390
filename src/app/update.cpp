#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/action.hpp"
#include "app/animation.hpp"
#include "app/game.hpp"
#include "app/link/link.hpp"
#include "app/link/number.hpp"
#include "app/moment.hpp"
#include "app/playback.hpp"
#include "app/setup.hpp"
#include "app/window.hpp"

namespace hanoi {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

void apply(State& state, const Tick& tick) { animate(state, tick.seconds); }

void apply(State& state, const Open& open) {
  State opened = readLink(open.link, state.environment);
  opened.presenting = state.presenting;
  opened.suspended = state.suspended;
  if (opened.playing) playback::play(opened, opened.backwards);
  state = std::move(opened);
}

void apply(State& state, const Seek& seek) {
  state.mode = Mode::Watch;
  playback::seek(state, seek.k);
}

void apply(State& state, const Scrub& scrub) {
  Motion motion = state.motion;
  const Count before = state.k;
  apply(state, Seek{scrub.k});
  motion.lag = 0;
  motion.scrubbed += static_cast<double>(std::max(before, state.k) - std::min(before, state.k));
  state.motion = motion;
}

void apply(State& state, const GoTo& goTo) {
  const auto reading = readMoveNumber(goTo.entry, {0, length(state.puzzle)}, state.puzzle.disks);
  if (reading.value) apply(state, Seek{*reading.value});
  state.playing = false;
  state.notices.clear();
  if (!reading.problem) return;
  state.notices.push_back({*reading.problem, kGoToField, quoted(goTo.entry), plain(voiceOf(state).number(state.k))});
}

void apply(State& state, const Zoom& zoom) {
  const Count total = length(state.puzzle);
  const Range window = zoomed(state.window, zoom.factor, zoom.anchor, total);
  // One pixel can hold billions of moves; an anchor on the marker means the marker's own move.
  const double marker = fractionOf(state.window, state.k);
  const bool onMarker = state.window.contains(state.k) && std::abs(marker - zoom.anchor) < 0.012;
  state.window = onMarker ? windowAround(state.k, zoom.anchor, window.span(), total) : window;
}

void apply(State& state, const Pan& pan) { state.window = panned(state.window, pan.windows, length(state.puzzle)); }

void apply(State& state, const CentreWindow& centre) {
  state.window = windowAround(centre.k, 0.5, state.window.span(), length(state.puzzle));
}

void apply(State& state, const SetLoop& loop) {
  const Count total = length(state.puzzle);
  const Range range{std::min(loop.range.first, total), std::min(loop.range.last, total)};
  if (range.first < range.last) state.loop = range;
}

void apply(State& state, const Orbit& orbit) {
  if (state.view != View::Space) return;
  state.pose.yaw = std::remainder(state.pose.yaw + orbit.yaw, 2 * kPi);
  state.pose.pitch = std::clamp(state.pose.pitch + orbit.pitch, 0.2F, kPi / 2);
  state.targetPose = {state.pose.yaw, state.pose.pitch, 0};
}

void apply(State& state, const SetDisks& set) { setup::changeDisks(state, set.disks); }
void apply(State& state, const SetFrom& set) { setup::changeFrom(state, set.peg); }
void apply(State& state, const SetTo& set) { setup::changeTo(state, set.peg); }

std::optional<int> belowDiskCount(const State& state, std::optional<int> index) {
  return index && *index >= 0 && *index < state.puzzle.disks ? index : std::nullopt;
}

void apply(State& state, const ChooseDisk& choose) { state.chosenDisk = belowDiskCount(state, choose.disk); }
void apply(State& state, const PointAtDisk& point) { state.pointedDisk = belowDiskCount(state, point.disk); }

void apply(State& state, const ChooseCall& choose) {
  if (state.mode == Mode::Watch) state.chosenDepth = belowDiskCount(state, choose.depth);
}

bool watchingClassic(const State& state) { return state.mode == Mode::Watch && isClassic(state.puzzle); }

void apply(State& state, const SetBlock& set) {
  if (!watchingClassic(state)) return;
  state.block = std::clamp(set.disks, 0, state.puzzle.disks - 1);
  playback::seek(state, moveAtStep(state.block, stepAt(state.block, state.k)));
}

void apply(State& state, Detour detour) {
  if (!watchingClassic(state)) return;
  state.block = 0;
  playback::seek(state, state.k);
  state.detour = detour;
  if (detour != Detour::None) state.motion.lag = -1;
}

void apply(State& state, const TouchPeg& touch) { game::touch(state, touch.peg, Launch::AboveSource); }
void apply(State& state, const DropOn& drop) { game::touch(state, drop.peg, Launch::AboveTarget); }
void apply(State& state, const SolveFrom& solve) { game::watchFrom(state, solve.position); }

void apply(State& state, View view) {
  state.view = view;
  state.targetPose = restingPose(view, state.puzzle.pegs);
}

// What one panel put on the board would only puzzle the reader of another.
void apply(State& state, Panel panel) {
  if (panel != state.panel && panel != Panel::None) {
    state.chosenDepth.reset();
    state.block = 0;
    state.detour = Detour::None;
    state.motion.lag = 0;
  }
  state.panel = panel;
  if (state.sheet == Sheet::Panels) state.sheet = Sheet::None;
}

void apply(State& state, Numbering numbering) { state.numbering = numbering; }
void apply(State& state, Language language) { state.language = language; }
void apply(State& state, Theme theme) { state.theme = theme; }
void apply(State& state, Sheet sheet) { state.sheet = sheet; }
void apply(State& state, const Environment& environment) { state.environment = environment; }

void zoomOnMove(State& state, double factor) {
  const bool visible = state.window.contains(state.k);
  apply(state, Zoom{factor, visible ? fractionOf(state.window, state.k) : 0.5});
}

void toggleLoop(State& state) {
  if (state.loop) return state.loop.reset();
  const auto call = chosenCall(state);
  const Range around = windowAround(state.k, 0, state.window.span() / 4, length(state.puzzle));
  apply(state, SetLoop{call ? Range{call->begin + (call->length > 1 ? 1 : 0), call->last()} : around});
}

void zoomToCall(State& state) {
  const CallStack stack = callStackAt(state.puzzle, state.k);
  const Call& call = stack.frames[focusedDepth(state, stack)].call;
  const Count span = std::max(call.length, kNarrowestSpan);
  const Count margin = std::min(call.begin, (span - call.length) / 2);
  state.window = windowAround(call.begin - margin, 0, span, length(state.puzzle));
}

void play(State& state, bool backwards) {
  if (state.mode == Mode::Try) {
    const bool solved = isSolved(state);
    if (!game::watchFrom(state, state.hand.board) || solved) return;
    state.loop.reset();
  }
  state.suspended = false;
  playback::play(state, backwards);
}

// Undoes the innermost thing that is open or chosen.
void escape(State& state) {
  if (state.sheet != Sheet::None) {
    state.sheet = Sheet::None;
  } else if (!state.notices.empty()) {
    state.notices.clear();
  } else if (state.mode == Mode::Try && state.hand.held) {
    state.hand.held.reset();
  } else if (state.presenting) {
    state.presenting = false;
  } else {
    state.chosenDisk.reset();
    state.chosenDepth.reset();
  }
}

void stepOnce(State& state, bool backwards) {
  if (state.mode == Mode::Watch) return playback::step(state, backwards);
  backwards ? game::undo(state) : game::redo(state);
}

void goToEnd(State& state, bool last) {
  if (state.mode == Mode::Watch) return playback::seek(state, last ? length(state.puzzle) : 0);
  while (state.hand.made != (last ? state.hand.moves.size() : 0)) stepOnce(state, !last);
  state.motion.lag = 0;
}

void apply(State& state, Command command) {
  const Puzzle& puzzle = state.puzzle;
  const bool watching = state.mode == Mode::Watch;
  const Range looped = playedRange(state);
  switch (command) {
    case Command::First: return goToEnd(state, false);
    case Command::Last: return goToEnd(state, true);
    case Command::Previous: return stepOnce(state, true);
    case Command::Next: return stepOnce(state, false);
    case Command::Play: return play(state, false);
    case Command::PlayBackwards: return play(state, true);
    case Command::Pause: state.playing = false; return;
    case Command::TogglePlay:
      return isPlaying(state) ? apply(state, Command::Pause) : play(state, watching && state.backwards);
    case Command::Reverse:
      state.backwards = !state.backwards;
      state.motion.lag = watching ? 0 : state.motion.lag;
      return;
    case Command::Slower: state.speed = playback::slowerSpeed(state); return;
    case Command::Faster: state.speed = playback::fasterSpeed(state); return;
    case Command::ZoomIn: return zoomOnMove(state, puzzle.disks > 20 && puzzle.pegs == kMinPegs ? 8 : 2);
    case Command::ZoomOut: return zoomOnMove(state, puzzle.disks > 20 && puzzle.pegs == kMinPegs ? 0.125 : 0.5);
    case Command::ZoomFit: state.window = {0, length(puzzle)}; return;
    case Command::PanLeft: return apply(state, Pan{-0.25});
    case Command::PanRight: return apply(state, Pan{0.25});
    case Command::ToggleLoop: return toggleLoop(state);
    case Command::LoopFromHere:
      return apply(state, SetLoop{{state.k, looped.last > state.k ? looped.last : length(puzzle)}});
    case Command::LoopToHere: return apply(state, SetLoop{{looped.first < state.k ? looped.first : 0, state.k}});
    case Command::FewerDisks: return apply(state, SetDisks{puzzle.disks - 1});
    case Command::MoreDisks: return apply(state, SetDisks{puzzle.disks + 1});
    case Command::FewerPegs: return setup::changePegs(state, puzzle.pegs - 1);
    case Command::MorePegs: return setup::changePegs(state, puzzle.pegs + 1);
    case Command::Classic: setup::changePegs(state, kMinPegs); return setup::changePuzzle(state, puzzle);
    case Command::NextView: return apply(state, static_cast<View>((static_cast<int>(state.view) + 1) % 3));
    case Command::TurnLeft: return apply(state, Orbit{-kPi / 12, 0});
    case Command::TurnRight: return apply(state, Orbit{kPi / 12, 0});
    case Command::StepOver: return watching ? playback::stepOver(state) : void();
    case Command::StepOut: return watching ? playback::stepOut(state) : void();
    case Command::ZoomToCall: return zoomToCall(state);
    case Command::Watch:
      return watching || game::watchFrom(state, state.hand.board) ? void() : apply(state, Seek{state.k});
    case Command::Try: return watching ? game::enter(state) : void();
    case Command::Undo: return game::undo(state);
    case Command::Redo: return game::redo(state);
    case Command::Restart: return game::restart(state);
    case Command::Hint: state.hand.hinted = !watching; return;
    case Command::ShowMe: return play(state, false);
    case Command::Present:
      state.presenting = !state.presenting;
      state.resting = false;
      state.sheet = Sheet::None;
      return;
    case Command::StopPresenting: state.presenting = false; return;
    case Command::Settings: return apply(state, Sheet::Settings);
    case Command::Keys: return apply(state, state.sheet == Sheet::Keys ? Sheet::None : Sheet::Keys);
    case Command::Escape: return escape(state);
    case Command::Dismiss: return state.notices.clear();
    case Command::Suspend: state.suspended = true; return;
    case Command::Resume: state.suspended = false; return;
    case Command::Rest: state.resting = state.sheet == Sheet::None; return;
    case Command::Wake: state.resting = false; return;
    case Command::Copied: state.copiedFor = 1.5F; return;
    case Command::Share:
    case Command::CopyLink:
    case Command::Licences:
    case Command::FullPage:
    case Command::FocusGoTo: return;
  }
}

}  // namespace

State update(State state, const Action& action) {
  std::visit([&](const auto& happened) { apply(state, happened); }, action);
  return state;
}

}  // namespace hanoi
