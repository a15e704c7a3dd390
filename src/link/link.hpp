// Links outlive releases: a key's name and meaning never change. docs/reference.md lists them.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "app/state.hpp"
#include "link/query.hpp"

namespace hanoi {

// In the order of each enumeration.
inline constexpr std::array kModeNames{"watch", "try", "check"};
inline constexpr std::array kViewNames{"3d", "top", "row"};
inline constexpr std::array kPanelNames{"cycle", "recursion", "formula", "proof", "moves", "graph", "none"};
inline constexpr std::array kNumberingNames{"letters", "zero"};
inline constexpr std::array kThemeNames{"light", "dark"};
inline constexpr std::array kSectionNames{"top",     "next",   "disks",  "stack",  "position",
                                          "descent", "detour", "legend", "totals", "splits"};
inline constexpr std::array kSceneNames{"board",   "cycle",  "tree",   "code",  "bound", "doubling",
                                        "descent", "binary", "legend", "table", "graph"};
inline constexpr std::array kProgramNames{"recursive", "alternating", "lowest-bit"};
inline constexpr std::array kDialectNames{"python", "cpp"};

template <class Names, class Enum>
constexpr auto nameOf(const Names& names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

// Takes a bare query or a whole link. Never fails: what cannot be used leaves a notice.
// If the link needs a search and `search` is not the one, the keys that count along the solution are deferred.
State readLink(std::string_view link, const Environment& environment = {},
               const std::weak_ptr<const Search>& search = {});
State readParameters(std::vector<Parameter> parameters, const Environment& environment,
                     const std::weak_ptr<const Search>& search = {});
bool isLinkKey(std::string_view name);

// The query, with no question mark. A game too long for one is written as its position, and such a list is left out.
std::string writeLink(const State& state);
bool fitsInLink(const State& state);

// What the link says for one key. For a name that is no key, the whole query.
std::string linkValue(std::string_view key, const State& state);

std::string pegLetter(Peg peg);

// One peg letter a disk, smallest first.
std::string pegLetters(const Position& position);

std::string writeRange(const Range& range);
// Two peg letters a move.
std::string moveLetters(std::span<const PegPair> moves);
// "any", "cyclic", "adjacent", or the allowed moves.
std::string writeRules(const Rules& rules, int pegs);

// The largest disk's first or last move in a detour: 1 or 2 in a link.
Count detourMoment(const Path& detour, int which);

}  // namespace hanoi
