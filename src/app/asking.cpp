#include "app/asking.hpp"

#include <algorithm>
#include <utility>

#include "app/check.hpp"

#include "app/game.hpp"
#include "app/trips.hpp"

namespace hanoi::asking {
namespace {

template <class... Actions>
bool isOneOf(const Action& action) {
  return (std::holds_alternative<Actions>(action) || ...);
}

bool isAmong(std::string_view name, std::string_view names) {
  return names.find(" " + std::string(name) + " ") != std::string_view::npos;
}

}  // namespace

bool allowsCommand(const State& state, std::string_view name) {
  if (!state.quiz || state.quiz->marked) return true;
  if (state.quiz->isAt(Kind::Solve) && isAmong(name, " undo redo restart ")) return true;
  if (state.quiz->isAt(Kind::Program) &&
      isAmong(name, check::towerOf(state.task) ? " check function open-output change-reading play pause toggle-play "
                                               : " open-output change-reading play pause toggle-play "))
    return true;
  return isAmong(name,
                 " answer rename leave-lesson previous-step next-step previous next first last next-view turn-left "
                 "turn-right present"
                 " stop-presenting share copy-link copied full-page escape keys dismiss suspend resume rest wake ");
}

bool allows(const State& state, const Action& action) {
  if (!state.quiz || state.quiz->marked) return true;
  if (isOneOf<Paste, Fill>(action)) return state.quiz->isAt(Kind::Program);
  return isOneOf<Invoke, Tick, Seek, Scrub, Orbit, TouchPeg, Enter, View, Language, Theme, Sheet, Environment>(action);
}

void practise(State& state) {
  const std::string lesson = state.learning ? state.learning->lesson->name : "";
  std::vector kinds{Kind::Move, Kind::Position, Kind::When, Kind::Count, Kind::Solve, Kind::Program};
  if (lesson == "recursion") kinds = {Kind::Position, Kind::Solve, Kind::Program};
  if (lesson == "minimum") kinds = {Kind::Count, Kind::Solve};
  if (lesson == "cycle") kinds = {Kind::Move, Kind::Position, Kind::When};
  game::discard(state);
  state.learning.reset();
  state.quiz = Quiz{{kinds, towerTask(kMinPegs, Position(3, 0), 2)}};
}

void leave(State& state) {
  if (!std::exchange(state.quiz, std::nullopt)) return;
  const bool asked = !state.display.help;
  state.display.help = true;
  state.display.panel = defaultPanel(state.display.embed);
  if (asked) trips::put(state, Mode::Watch, trips::solutionOrStart(state.task));
}

bool hasStep(const State& state, bool backwards) {
  if (!state.quiz || state.quiz->replays || state.quiz->needsName()) return false;
  const Quiz& quiz = *state.quiz;
  if (quiz.isPractice()) return !backwards;
  return quiz.index != (backwards ? 0 : quiz.tasks());
}

void step(State& state, bool backwards) {
  if (!state.quiz || !hasStep(state, backwards)) return;
  Quiz& quiz = *state.quiz;
  // After a verdict, the open task is the next one already.
  if (!std::exchange(quiz.marked, std::nullopt)) quiz.index += backwards ? -1 : 1;
  quiz.entry.clear();
  quiz.staged = false;
}

MoveEntry moveEntryOf(std::string_view entry) {
  MoveEntry move;
  if (entry.size() < 3) return move;
  int disk = 0;
  for (const char digit : entry.substr(0, entry.size() - 2))
    disk = digit >= '0' && digit <= '9' ? std::min(disk * 10 + digit - '0', kMaxDisks) : 0;
  const auto pegOf = [](char letter) {
    return letter >= 'A' && letter < 'A' + kMaxPegs ? std::optional(letter - 'A') : std::nullopt;
  };
  return {disk > 0 ? std::optional(disk - 1) : std::nullopt, pegOf(entry[entry.size() - 2]), pegOf(entry.back())};
}

std::string entryOf(const MoveEntry& move) {
  const auto letterOf = [](std::optional<Peg> peg) { return peg ? static_cast<char>('A' + *peg) : '?'; };
  return (move.disk ? decimal(*move.disk + 1) : "?") + letterOf(move.from) + letterOf(move.to);
}

Position positionEntryOf(std::string_view entry, const Task& task) {
  Position position = task.start;
  for (Disk disk = 0; disk < std::min<int>(task.disks(), static_cast<int>(entry.size())); ++disk) {
    if (entry[disk] >= 'A' && entry[disk] < 'A' + task.pegs) position.place(disk, entry[disk] - 'A');
  }
  return position;
}

void enter(State& state, const Enter& entered) {
  if (!state.quiz || state.quiz->marked) return;
  Quiz& quiz = *state.quiz;
  quiz.entry = entered.text;
  quiz.submitted = entered.submits;
  quiz.disk = entered.disk.value_or(quiz.disk);
  if (quiz.isAt(Kind::Position)) state.track = {Path(positionEntryOf(quiz.entry, state.task), {})};
}

bool touch(State& state, Peg peg) {
  if (!state.quiz || state.quiz->isAt(Kind::Solve) ||
      (state.quiz->marked && isListed(state.quiz->marked->question.kind)))
    return false;
  const Quiz& quiz = *state.quiz;
  if (peg < 0 || peg >= state.task.pegs) return true;
  state.notices.clear();
  if (quiz.isAt(Kind::Move)) {
    MoveEntry move = moveEntryOf(quiz.entry);
    move = move.from && !move.to ? MoveEntry{move.disk, move.from, peg} : MoveEntry{move.disk, peg};
    enter(state, {entryOf(move)});
  } else if (quiz.isAt(Kind::Position)) {
    Position position = positionEntryOf(quiz.entry, state.task);
    position.place(quiz.disk, peg);
    std::string letters;
    for (Disk disk = 0; disk < position.disks(); ++disk) letters += static_cast<char>('A' + position.pegOf(disk));
    // From the largest down, as the descent places them.
    enter(state, {letters, false, std::max(quiz.disk - 1, 0)});
  }
  return true;
}

}  // namespace hanoi::asking
