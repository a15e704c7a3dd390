#pragma once

#include <initializer_list>

#include "app/action.hpp"
#include "app/link/link.hpp"
#include "app/moment.hpp"

namespace hanoi {

inline State after(State state, std::initializer_list<Action> actions) {
  for (const Action& action : actions) state = update(std::move(state), action);
  return state;
}

inline State opened(const std::string& link, std::initializer_list<Action> actions = {}) {
  return after(update({}, Open{link}), actions);
}

inline State afterSeconds(State state, double seconds) {
  for (int frame = 0; frame < static_cast<int>(seconds * 64); ++frame) state = update(std::move(state), Tick{1.0 / 64});
  return state;
}

inline std::string board(const State& state) { return pegLetters(boardPosition(state)); }

// With every no-break space made plain.
inline std::string words(const Text& text) {
  std::string result = plain(text);
  for (std::size_t at = 0; (at = result.find("\u00A0")) != std::string::npos;) result.replace(at, 2, " ");
  return result;
}

}  // namespace hanoi
