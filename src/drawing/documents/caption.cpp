#include "drawing/documents/caption.hpp"
#include "checking/judge/verdict_words.hpp"
#include "checking/program/trial_words.hpp"
#include "drawing/documents/labels.hpp"
#include "model/link/link.hpp"
#include "model/state/cases.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

Text hopWords(const Moment& now, const Voice& say) {
  if (!now.hop) return say("The starting position");
  const auto [smallest, end, from, to] = *now.hop;
  const std::initializer_list<Text> facts{say.disks(smallest, end), say.peg(from), say.peg(to)};
  const bool block = end - smallest > 1;
  if (now.takenBack) return block ? say("Block {0} back to {1}", facts) : say("[Disk {0}] back to {1}", facts);
  return block ? say("Block {0} from {1} to {2}", facts) : say("[Disk {0}] from {1} to {2}", facts);
}

Text gameDetail(const State& state, const Moment& now, const Voice& say) {
  const Text goal = say.peg(goalPeg(state.work.task));
  const bool tower = towerPeg(state.work.task.goal).has_value();
  if (now.flight) return hopWords(now, say);
  if (now.hint) {
    return say("Hint: [disk {0}] from {1} to {2}",
               {say.disk(now.hint->disk), say.peg(now.hint->from), say.peg(now.hint->to)});
  }
  if (now.held) return say("[Disk {0}] is up. Where to?", {say.disk(*now.held)});
  if (now.ending == Verdict::Elsewhere) return say("But the goal is {0}", {goal});
  if (!now.ending && now.move) return hopWords(now, say);
  if (!now.ending) return tower ? say("Bring every disk to {0}", {goal}) : say("Reach the goal in the picture");
  if (now.k == 0) return tower ? say("The tower is on {0} already", {goal}) : say("This is the goal already");
  const auto fewest = distanceFrom(state.work.task, state.work.track.path.start());
  if (!fewest || !isProved(state.work.task) || !state.work.display.help) return say.moves(now.k);
  if (now.ending == Verdict::Shortest) return say("{0}, the fewest possible", {say.moves(now.k)});
  return say("{0}; the fewest is {1}", {say.moves(now.k), say.number(*fewest)});
}

Text gameTitle(const State& state, const Moment& now, const Voice& say) {
  if (now.ending == Verdict::Elsewhere) return say("The tower is on {0}", {say.peg(now.position.pegOf(0))});
  if (now.won()) return state.work.hints > 0 ? say("Solved with hints") : say("Solved!");
  return state.work.track.k == 0 ? say("Your turn") : say("Moves made: {0}", {say.number(state.work.track.k)});
}

Caption verdictOf(const State& state) {
  const auto [outcome, puzzle, detail] =
      verdictWords(state.work.task, state.work.checking.findings.judgement, voiceOf(state));
  return {outcome, puzzle, detail};
}

Caption captionOfCase(const State& state) {
  const Voice say = voiceOf(state);
  const Exercise exercise = exerciseOf(state);
  const auto [given, right] = cases::answersOf(state);
  const std::initializer_list<Text> answers{spelledWords(given, exercise), spelledWords(right, exercise)};
  Text detail = right.empty() ? Text() : say("The right answer is {1}", answers);
  if (!given.empty()) detail = right.empty() ? say("Its answer is {0}", answers) : say("Not {0}, but {1}.", answers);
  if (!given.empty() && given == right) detail = say("Right: {0}.", answers);
  return {caseWords(cases::shownCase(state.work), exercise), {}, detail};
}

Caption captionOfEditor(const State& state) {
  const Voice say = voiceOf(state);
  if (runOf(state) == nullptr) return {say("Write a program"), {}, say("Its moves will play here")};
  if (const auto line = state.work.checking.findings.judgement.stoppedOnLine)
    return {say("It stopped on line {0}", {say.number(*line)}), {}, say("No disk has moved")};
  return {say("No verdict"), {}, say("No disk has moved")};
}

}  // namespace

bool isCountedElsewhere(const State& state) {
  const InLesson* place = lessonOf(state);
  return place != nullptr && !place->lesson->name.empty() && !isOwn(state) && !place->showsTimeline;
}

Caption captionOf(const State& state, const Moment& now) {
  const Voice say = voiceOf(state);
  const Track& track = state.work.track;
  if (isTypedAnswer(state)) return {};
  if (showsCase(state)) return captionOfCase(state);
  if (isGame(state)) return {gameTitle(state, now, say), {}, gameDetail(state, now, say)};
  if (isCheck(state) && state.work.display.help) {
    if (now.ending) return verdictOf(state);
    if (isProgram(state) && track.path.listed().empty()) return captionOfEditor(state);
    const bool restsAtEnd = now.k == track.path.length() && !now.flight;
    if (withholdsVerdict(state) && restsAtEnd)
      return {say("No verdict"),
              {},
              track.path.listed().empty() ? say("The text is not read yet") : say("The board shows the earlier list")};
    if (track.path.listed().empty())
      return {
          say("Check a program"), {}, isFunction(state) ? say("Fill in its function") : say("Paste what it printed")};
  }
  if (lacksSolution(state)) {
    if (state.work.searching.progress) return {say("Searching…"), {}, hopWords(now, say)};
    return {say("No solution to show"),
            {},
            state.work.searching.cancelled ? say("The search was cancelled") : say("Too many positions to search")};
  }
  const Text k = say.number(now.k);
  const Text total = now.takenBack ? "→ " + say.number(track.k)
                                   : say("of {0}", {say.number(track.path.length() + track.path.refused().size())});
  const bool beginsElsewhere = !now.hop && track.path.start() != state.work.task.start;
  const Text detail = beginsElsewhere ? say("The way on from this position") : hopWords(now, say);
  return {isDetour(state) ? say("Detour, move {0}", {k}) : say("Move {0}", {k}),
          state.work.display.help && !isCountedElsewhere(state) ? total : Text(), now.isUnmarked ? Text() : detail};
}

Caption headlineOf(const State& state) {
  const Voice say = voiceOf(state);
  const Task& task = state.work.task;
  return {say("Move the tower from {0} to {1}", {say.peg(startPeg(task)), say.peg(goalPeg(task))}),
          {},
          say("One top disk at a time, and never onto a smaller one.")};
}

std::vector<Caption> longestCaptions(const State& state) {
  if (isTypedAnswer(state)) return {Caption{}};
  const Disk disk = state.work.task.disks() - 1;
  Moment now{.k = state.work.track.path.length()};
  if (isGame(state)) {
    const Voice say = voiceOf(state);
    const Text opening = gameDetail(state, {}, say);
    now.held = disk;
    return {{{}, {}, opening},
            {say("Moves made: {0}", {"000"}), {}, gameDetail(state, now, say)},
            {say("The tower is on {0}", {"A"}), {}, say("{0}, the fewest possible", {say.moves(55)})}};
  }
  std::vector<Caption> captions{captionOf(state, now)};
  now.hop = {state.work.focus.block > 1 ? 0 : disk, disk + 1, 0, 1};
  captions.push_back(captionOf(state, now));
  if (isCheck(state) && state.work.display.help && !state.work.track.path.listed().empty())
    captions.push_back(verdictOf(state));
  return captions;
}

std::string spokenCaption(const State& state) {
  const auto [title, total, detail] = captionOf(state, momentOf(state));
  const auto sentence = [](const std::string& words) {
    return words + (words.ends_with('.') || words.ends_with('!') || words.ends_with('?') ? "" : ".");
  };
  if (title.empty()) return {};
  const std::string head = sentence(plain(total.empty() ? title : title + " " + total));
  return detail.empty() ? head : head + " " + sentence(plain(detail));
}

std::string spokenPosition(const State& state) {
  const Voice say = voiceOf(state);
  const Position position = momentOf(state).position;
  Text text;
  for (Peg peg = 0; peg < state.work.task.pegs; ++peg) {
    std::string disks;
    for (Disk disk = position.disks() - 1; disk >= 0; --disk) {
      if (position.pegOf(disk) != peg) continue;
      if (!disks.empty()) disks += ", ";
      disks += plain(say.disk(disk));
    }
    if (peg > 0) text += " ";
    text += disks.empty() ? say("Peg {0} is empty.", {say.peg(peg)})
                          : say("Peg {0}, from the bottom: {1}.", {say.peg(peg), disks});
  }
  if (!towerPeg(state.work.task.goal))
    text += " " + say("The goal, smallest disk first: {0}.", {pegLetters(state.work.task.goal)});
  if (!state.work.task.rules.allowsAny()) text += " " + label::rules(state.work.task, say);
  return plain(text);
}

Caption captionOfScene(const State& state) {
  const Scene scene = shownScene(state);
  return traitsOf(scene).movesByReveals ? Caption{voiceOf(state)(rowOf(scene).label), {}, {}}
                                        : captionOf(state, momentOf(state));
}

Text roleOf(Peg peg, const State& state, const std::optional<Call>& call) {
  const Voice say = voiceOf(state);
  if (!call) {
    if (peg == towerPeg(state.work.task.goal)) return say("goal");
    const Position& start = isTypedAnswer(state) ? state.work.task.start : state.work.track.path.start();
    return peg == towerPeg(start) ? say("start") : Text();
  }
  if (peg == call->from) return bold(say("from"));
  if (peg == call->to) return bold(say("to"));
  if ((call->usablePegs >> peg & 1U) == 0) return say("taken");
  const bool hasFewSpares = std::popcount(call->usablePegs) <= 4;
  return peg == sparePeg(*call) || hasFewSpares ? bold(say("spare")) : Text();
}

}  // namespace hanoi
