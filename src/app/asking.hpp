// What the reader can do during practice and homework.
#pragma once

#include "app/action.hpp"

namespace hanoi::asking {

// While a question is open, only what gives no answer away and keeps the puzzle.
bool allows(const State& state, const Action& action);
bool allowsCommand(const State& state, std::string_view name);

// The kinds of task that go with the open lesson, or else all of them.
void practise(State& state);
void leave(State& state);

// Between the tasks of homework, or on from a verdict.
bool hasStep(const State& state, bool backwards);
void step(State& state, bool backwards);

// The parts of a move's answer that have been chosen. The entry spells them "3AC", with ? for the others.
struct MoveEntry {
  std::optional<Disk> disk{};
  std::optional<Peg> from{};
  std::optional<Peg> to{};
};

MoveEntry moveEntryOf(std::string_view entry);
std::string entryOf(const MoveEntry& move);
// The task's start, until a disk has been placed.
Position positionEntryOf(std::string_view entry, const Task& task);

void enter(State& state, const Enter& entered);
// Says whether the touch was part of a written answer, and so no move of a game.
bool touch(State& state, Peg peg);

}  // namespace hanoi::asking
