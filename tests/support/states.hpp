#pragma once

#include <algorithm>
#include <initializer_list>
#include <sstream>

#include "model/app/commands.hpp"
#include "model/app/update.hpp"
#include "model/link/link.hpp"
#include "model/state/moment.hpp"
#include "page/runtime/runtime.hpp"

namespace hanoi {

inline constexpr Voice kEnglish;
inline constexpr Voice kRussian{
    static_cast<Language>(std::ranges::find(kLanguageNames, std::string_view("ru")) - kLanguageNames.begin())};

inline Paste pasteOf(const std::string& text) { return {std::make_shared<const std::string>(text)}; }

inline State after(State state, std::initializer_list<Action> actions) {
  for (const Action& action : actions) update(state, action);
  return state;
}

// A step is a command's name, or digits that touch pegs: "12 13 undo".
inline std::vector<Action> actionsOf(const char* steps) {
  std::vector<Action> actions;
  std::istringstream words(steps);
  for (std::string word; words >> word;) {
    if (word[0] > '9') {
      actions.emplace_back(Invoke{commandNamed(word).name});
    } else {
      for (const char digit : word) actions.emplace_back(TouchPeg{digit - '1'});
    }
  }
  return actions;
}

inline State after(State state, const char* steps) {
  for (const Action& action : actionsOf(steps)) update(state, action);
  return state;
}

inline State opened(const std::string& link, std::initializer_list<Action> actions = {}) {
  Runtime runtime;
  runtime.open(link);
  return after(runtime.state(), actions);
}

inline State opened(const std::string& link, const char* steps) { return after(opened(link), steps); }

inline State reloaded(const State& state) { return opened(writeLink(state)); }

inline State afterSeconds(State state, double seconds) {
  for (int frame = 0; frame < static_cast<int>(seconds * 64); ++frame) update(state, Tick{1.0 / 64});
  return state;
}

inline std::string board(const State& state) { return pegLetters(momentOf(state).position); }

// With every no-break space made plain.
inline std::string words(const Text& text) {
  std::string result = plain(text);
  for (std::size_t at = 0; (at = result.find("\u00A0")) != std::string::npos;) result.replace(at, 2, " ");
  return result;
}

inline bool holds(const Text& text, const std::string& part) { return words(text).find(part) != std::string::npos; }

}  // namespace hanoi
