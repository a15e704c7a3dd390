// Links outlive releases: a key's name and meaning never change. docs/reference.md lists them.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "app/state.hpp"

namespace hanoi {

// In the order of each enumeration.
inline constexpr std::array kModeNames{"watch", "try"};
inline constexpr std::array kViewNames{"3d", "top", "row"};
inline constexpr std::array kPanelNames{"cycle", "recursion", "formula", "proof", "moves", "graph", "none"};
inline constexpr std::array kNumberingNames{"letters", "zero"};
inline constexpr std::array kLanguageNames{"en", "ru"};
inline constexpr std::array kThemeNames{"light", "dark"};

template <class Names, class Enum>
constexpr const char* nameOf(const Names& names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

// Takes a bare query or a whole link. Never fails: what cannot be used leaves a notice.
State readLink(std::string_view link, const Environment& environment = {});

// The query, with no question mark.
std::string writeLink(const State& state);

std::string pegLetter(Peg peg);

// One peg letter a disk, smallest first.
std::string pegLetters(const Position& position);

std::string writeRange(const Range& range);

}  // namespace hanoi
