// A command is one row of one table. Scripts, buttons, keys and the list of keys all read it.
#pragma once

#include <span>

#include "app/action.hpp"

namespace hanoi {

struct Command {
  std::string_view name;
  Phrase label;
  std::string_view keys;                    // Parted by spaces, and named as keys.cpp names them.
  void (*run)(State&) = nullptr;            // None if the runtime only hands it to the page.
  bool (*enabled)(const State&) = nullptr;  // None for always.
};

std::span<const Command> allCommands();
const Command* findCommand(std::string_view name);

// For a name that the code itself spells. A wrong one stops the program.
const Command& commandNamed(std::string_view name);

bool isEnabled(const Command& command, const State& state);

}  // namespace hanoi
