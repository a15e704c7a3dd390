// Each command's name for scripts, its label for people, and its keys.
#pragma once

#include <span>

#include "app/action.hpp"

namespace hanoi {

struct CommandInfo {
  Command command;
  std::string_view name;
  Phrase label;
};

std::span<const CommandInfo> allCommands();
const CommandInfo& infoOf(Command command);
std::optional<Command> commandNamed(std::string_view name);

// Whether it would do anything.
bool isAvailable(Command command, const State& state);

// `code` is the key's place on the keyboard, as in KeyboardEvent.code, so every layout works.
struct KeyPress {
  std::string code;
  bool shift = false;
  bool control = false;
};

std::optional<Action> actionForKey(const KeyPress& key, const State& state);

}  // namespace hanoi
