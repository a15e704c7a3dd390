#include "model/app/update.hpp"

#include <algorithm>
#include <utility>

#include "checking/judge/sizing.hpp"
#include "model/app/address.hpp"
#include "model/app/commands.hpp"
#include "model/app/continuing.hpp"
#include "model/app/guide.hpp"
#include "model/app/lesson_guide.hpp"
#include "model/app/offers.hpp"
#include "model/app/quiz_guide.hpp"
#include "model/keeping/keeping.hpp"
#include "model/keeping/pieces.hpp"
#include "model/link/link.hpp"
#include "model/state/animation.hpp"
#include "model/state/cases.hpp"
#include "model/state/check.hpp"
#include "model/state/game.hpp"
#include "model/state/moment.hpp"
#include "model/state/playback.hpp"
#include "model/state/pose.hpp"
#include "model/state/program.hpp"
#include "model/state/scenes.hpp"
#include "model/state/setup.hpp"
#include "model/state/trips.hpp"
#include "model/state/typed_answer.hpp"
#include "model/state/zoom.hpp"

namespace hanoi {
namespace {

void apply(State& state, const Invoke& run) {
  const Command& command = commandNamed(run.command);
  if (command.run != nullptr && isEnabled(command, state)) command.run(state);
}

// More moves than these would take too long to watch, or be too fast to follow.
constexpr Count kMostMovesBetweenLinks = 32;

void leadOn(State& state, const Work& before, const Screen& screenBefore) {
  const Work& work = state.work;
  if (work.task != before.task || work.display.scene != before.display.scene) return;
  state.screen.pose = screenBefore.pose;
  state.screen.revealed = screenBefore.revealed;
  if (work.track.path == before.track.path) playback::arriveFrom(state, before.track.k, kMostMovesBetweenLinks);
}

// A link replaces the settings, the guide and the work. A presentation goes on, whatever the link says.
void apply(State& state, const OpenLink& open) {
  const Environment& environment = state.settings.environment;
  State opened = open.isOwn ? readOwnQuery(splitQuery(open.link), environment)
                            : readAddress(open.link, environment, {}, state.dice);
  const bool wasPresenting = state.settings.presenting;
  state.settings = opened.settings;
  state.settings.presenting = opened.settings.presenting || wasPresenting;
  state.guide = std::move(opened.guide);
  const Screen screenBefore = state.screen;
  const Work before = swapWork(state, std::move(opened.work));
  if (open.leadsOn) leadOn(state, before, screenBefore);
  state.screen.isTakenOver = false;
  state.screen.invites = opened.screen.invites;
  state.screen.isBlank = false;
  continuing::resume(state, open.pieces);
  state.notices = std::move(opened.notices);
  state.keeping.arrival = Arrival::ByLink;
}

void apply(State& state, const Tick& tick) { animate(state, tick.seconds); }

void apply(State& state, const Seek& seek) {
  if (readsK(exerciseOf(state))) return cases::showK(state, seek.k);
  playback::seek(state, seek.k);
  if (seek.flies) playback::flyIn(state);
}

void apply(State& state, const CarryOn& carry) { playback::carry(state, carry.share, carry.isDropped); }

void apply(State& state, const ChooseSplit& split) {
  if (split.parked <= 0 || split.parked >= state.work.task.disks()) return;
  state.work.display.split = split.parked;
  // The board shows a chosen split only while the timeline is at rest at an end.
  if (shownScene(state) == Scene::Splits) playback::seek(state, 0);
}

void apply(State& state, const Scrub& scrub) { playback::scrub(state, scrub.k); }
void apply(State& state, const Pick& pick) { playback::pick(state, pick.position); }
void apply(State& state, const SetLoop& set) { playback::setLoop(state, set.moves); }
void apply(State& state, const SetBlock& set) { playback::setBlock(state, set.disks); }
void apply(State& state, const Pan& pan) { panBy(state, pan.widths); }
void apply(State& state, const SetZoom& set) { setZoom(state, set.moves); }

void apply(State& state, const Visit& visit) {
  trips::watch(state, visit.track);
  if (isDetour(state) && state.work.track.k > 0) state.motion.lag = -1;
  if (visit.plays) trips::play(state, false);
}

void apply(State& state, const Zoom& zoom) { zoomBy(state, zoom.factor, zoom.anchor); }

void apply(State& state, const SetDisks& set) { setup::changeDisks(state, set.disks); }
void apply(State& state, const SetFrom& set) { setup::changeFrom(state, set.peg); }
void apply(State& state, const SetTo& set) { setup::changeTo(state, set.peg); }

void apply(State& state, const SetTask& set) {
  setup::changeTask(state, set.task);
  if (set.rewinds && !isOwn(state)) playback::seek(state, 0);
}

void apply(State& state, const Orbit& orbit) { turnBoard(state, orbit.yaw, orbit.pitch); }
void apply(State& state, const MapView& view) { state.work.display.map = view; }

std::optional<int> belowDiskCount(const State& state, std::optional<int> index) {
  return index && *index >= 0 && *index < state.work.task.disks() ? index : std::nullopt;
}

void apply(State& state, const ChooseDisk& choose) { state.work.focus.disk = belowDiskCount(state, choose.disk); }
void apply(State& state, const PointAtDisk& point) {
  state.work.pending.pointedDisk = belowDiskCount(state, point.disk);
}

void apply(State& state, const ChooseCall& choose) {
  if (choose.moves && !choose.moves->contains(state.work.track.k)) playback::seek(state, choose.moves->first);
  if (state.work.track.path.hasCalls()) state.work.focus.depth = belowDiskCount(state, choose.depth);
}

void apply(State& state, const TouchPeg& touch) {
  if (isGame(state)) return game::touch(state, touch.peg, touch.launch);
  if (!isOwn(state) && !isGuided(state)) return game::liftWhileWatching(state, touch.peg);
  if (!isTypedAnswer(state) || (!isAsking(state) && !awaitsAnswer(state))) return;
  state.notices.clear();
  addPegToAnswer(state.work, touch.peg);
}

void apply(State& state, const Paste& paste) {
  if (check::takesText(state, paste.text)) return check::paste(state, paste);
  state.notices = {{Problem::NoListAsked}};
}

void apply(State& state, ReadOn /*more*/) { check::readOn(state); }
void apply(State& state, const ChooseList& choice) { check::choose(state, choice.list); }
void apply(State& state, const AmendList& amendment) { check::amend(state, amendment); }
void apply(State& state, const Picking& picking) { state.work.checking.picking = picking; }
void apply(State& state, const Fill& fill) { check::fill(state, fill.blank); }

void apply(State& state, const EditSource& edited) {
  if (!isAsking(state) || asksFor(AnswerForm::Program, state)) return program::edit(state, edited);
  state.notices = {{Problem::NoListAsked}};
}

void apply(State& state, const GiveInput& input) { program::giveInput(state, input.line); }
void apply(State& state, const GoToStep& go) { program::goToStep(state, go.step); }

void apply(State& state, const Case& wanted) { cases::show(state, wanted); }

void apply(State& state, Exercise exercise) {
  guide::leave(state);
  program::chooseExercise(state, exercise);
}

void apply(State& state, const TakeRun& taken) {
  std::vector<DeferredKey> waiting = std::exchange(state.work.deferred, {});
  program::takeRun(state, std::move(*taken.recording));
  if (waiting.empty()) return;
  state.work.deferred = std::move(waiting);
  readDeferredKeys(state);
}

void apply(State& state, const OpenStep& open) {
  if (!open.lesson) return lesson::turnTo(state, open.step);
  if (open.isRevision && isInLesson(state)) return lesson::revise(state, open.lesson, open.step);
  if (isAsking(state)) {
    state.notices = {{Problem::QuestionIsOpen}};
    return;
  }
  lesson::begin(state, open.lesson, open.step);
}

void apply(State& state, const Enter& entered) { guide::enter(state, entered); }
void apply(State& state, const GiveAnswer& answer) { guide::giveAnswer(state, answer.text); }

void apply(State& state, const Replay& replay) {
  const State result = readAddress(replay.link);
  if (isInQuiz(result)) quiz::replay(state, *quizOf(result), replay.index);
}

void apply(State& state, const BringBack& wanted) {
  const Piece* piece = keeping::findPiece(state.keeping, wanted.id);
  const PieceId owner = piece != nullptr ? piece->place.owner : 0;
  // The guide opens with its newest work first, so that the page can offer to bring back what the piece replaces.
  if (owner != 0 && owner != state.keeping.guide.id) {
    continuing::take(state, continuing::offerOf(state.keeping, owner));
    keeping::follow(state, wanted);
  }
  continuing::take(state, continuing::offerOf(state.keeping, wanted.id));
}

void apply(State& state, const ForgetKept& piece) { keeping::forget(state.keeping, piece.id); }
void apply(State& state, const TakeStored& stored) { keeping::takeStored(state.keeping, stored.pieces); }
void apply(State& state, StorageProblem problem) {
  state.keeping.problem = problem;
  state.keeping.warned = false;
}

void apply(State& state, Gradebook gradebook) {
  // Every answer passes through Saving, so a problem is named again at each, but not at every draft.
  if (state.screen.gradebook == gradebook) return;
  const auto earlier = problemOf(state.screen.gradebook);
  std::erase_if(state.notices, [&](const Notice& notice) { return notice.problem == earlier; });
  state.screen.gradebook = gradebook;
  if (const auto problem = problemOf(gradebook))
    state.notices.push_back({.problem = *problem, .first = isInLesson(state) ? 1 : 0});
}

void apply(State& state, Scene scene) { showScene(state, scene); }
void apply(State& state, Section section) { state.work.display.section = section; }
void apply(State& state, Algorithm algorithm) { state.work.display.algorithm = algorithm; }

void apply(State& state, Dialect dialect) {
  state.settings.dialect = dialect;
  state.work.assumed.dialect.reset();
}

void apply(State& state, View view) { showView(state, view); }

// What one panel put on the board would only puzzle the reader of another.
void apply(State& state, Panel panel) {
  if (panel != state.work.display.panel && panel != Panel::None) {
    state.work.focus.depth.reset();
    state.work.pending.picked.reset();
    if (state.work.focus.block > 0) playback::setBlock(state, 0);
  }
  state.work.panelAsked = true;
  if (panel != state.work.display.panel) state.work.display.section = Section::Top;
  state.work.display.panel = panel;
  if (state.screen.sheet == Sheet::Panels) state.screen.sheet = Sheet::None;
}

void apply(State& state, Numbering numbering) {
  state.settings.numbering = numbering;
  if (!isGuided(state)) state.work.assumed.numbering.reset();
  if (numberingOf(state) != numbering) state.notices = {{Problem::NumberingIsFixed}};
}

void apply(State& state, Language language) { state.settings.language = language; }
void apply(State& state, Theme theme) { state.settings.theme = theme; }
void apply(State& state, Sheet sheet) { state.screen.sheet = sheet; }
void apply(State& state, const Environment& environment) { state.settings.environment = environment; }

// These give no answer away and keep the puzzle, or else look after an open question themselves.
bool isSafeInQuestion(const Action& action) {
  return isOneOf<Invoke, OpenLink, Tick, Seek, Scrub, Orbit, TouchPeg, Paste, ReadOn, ChooseList, AmendList, Picking,
                 Fill, EditSource, TakeRun, GoToStep, OpenStep, Enter, GiveAnswer, Replay, BringBack, ForgetKept,
                 TakeStored, StorageProblem, Gradebook, View, Numbering, Language, Theme, Sheet, Environment>(action);
}

}  // namespace

void update(State& state, const Action& action) {
  if (isAsking(state) && !isSafeInQuestion(action)) return;
  const bool wasSettingUp = state.screen.sheet == Sheet::Puzzle;
  std::visit([&](const auto& happened) { apply(state, happened); }, action);
  // Time changes nothing that the rest depends on, and it comes sixty times a second.
  if (isOneOf<Tick>(action)) return;

  // What follows is worked out from the state alone, so no action has to ask for it.
  if (wasSettingUp && state.screen.sheet != Sheet::Puzzle) std::erase_if(state.notices, isAboutSetup);
  quiz::leaveIfVerdictIsStale(state);
  program::followTask(state);
  if (const auto reveals = state.work.display.reveals) setReveals(state, *reveals);
  check::updateFindings(state);
  lesson::followWork(state);
  const bool staysOnFirstScreen =
      hasNothingBegun(state) && towerOf(state.work.task) && !state.work.panelAsked && !state.settings.presenting;
  state.screen.invites = state.screen.invites && staysOnFirstScreen;
  state.screen.isTakenOver = state.screen.isTakenOver && isGame(state) && !isGuided(state);
  state.screen.isBlank = state.screen.isBlank && isInLesson(state);
  offers::follow(state, keeping::follow(state, action));
}

}  // namespace hanoi
