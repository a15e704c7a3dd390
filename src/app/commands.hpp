// A command is one row of one table. Scripts, buttons, keys and the list of keys all read it.
#pragma once

#include <span>

#include "app/action.hpp"

namespace hanoi {

// What the page's handler of the command's name is given. With None, the page is not told.
enum class Parcel : std::uint8_t { None, Empty, Link, Homework, Lesson, Code };

struct Command {
  std::string_view name;
  Phrase label;
  std::string_view keys;                    // Parted by spaces, and named as keys.cpp names them.
  void (*run)(State&) = nullptr;            // None if the runtime only hands it to the page.
  bool (*enabled)(const State&) = nullptr;  // None for always.
  Parcel parcel = Parcel::None;
};

std::span<const Command> allCommands();
const Command* findCommand(std::string_view name);

// For a name that the code itself spells. A wrong one stops the program.
const Command& commandNamed(std::string_view name);

bool isEnabled(const Command& command, const State& state);

}  // namespace hanoi
