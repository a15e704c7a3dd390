// What went wrong with a link, an entry or a move. Kept as facts, so that it follows a change of language.
#pragma once

#include <string>

#include "app/text/voice.hpp"

namespace hanoi {

enum class Problem : std::uint8_t {
  Unreadable,
  Ambiguous,
  OutOfRange,
  SamePeg,
  BadLetter,
  StartTooLong,
  StartNeedsThreePegs,
  StartSetsDisks,
  ClassicOnly,
  LinkTooLong,
  EmptyPeg,
  LargerOnSmaller,
  NoSolutionFromHere,
  TooManyRows,
};

// Stands for the "Go to move" field where a link's key would.
inline constexpr const char* kGoToField = "goto";

struct Notice {
  Problem problem = Problem::Unreadable;
  std::string key{};
  std::string value{};  // As quoted(), safe to show.
  std::string used{};   // Empty where the setting was left out.
  std::string letter{};
  int first = 0;  // The disks or pegs at fault.
  int second = 0;
};

// Shortens a value and replaces what is not printable.
std::string quoted(std::string_view value);

std::string describe(const Notice& notice, const Voice& voice);

}  // namespace hanoi
