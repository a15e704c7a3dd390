// One key of a link, and the ways to read its value. Each leaves a notice for what it cannot use.
#pragma once

#include <span>

#include "link/number.hpp"
#include "link/query.hpp"

namespace hanoi {

struct Field {
  const char* key;
  const std::string* value;  // Null where the link lacks the key.
  std::vector<Notice>& notices;

  explicit operator bool() const { return value != nullptr; }
  void complain(Problem problem, std::string_view used = {}, std::string_view accepted = {}, int first = 0,
                int second = 0) const;

  [[nodiscard]] std::optional<int> choice(std::span<const char* const> names, int fallback) const;
  [[nodiscard]] int count(int least, int most, int fallback) const;
  // With `disks`, that of a move.
  [[nodiscard]] Count number(const Range& accepted, Count fallback, std::optional<int> disks = {}) const;
  [[nodiscard]] std::optional<Range> range(Count total, int disks) const;

  // For the keys where 0 means none.
  [[nodiscard]] int level(int most, bool applies) const;

  template <class Value>
  void choose(std::span<const char* const> names, Value& chosen) const {
    if (const auto index = choice(names, static_cast<int>(chosen))) chosen = static_cast<Value>(*index);
  }
  template <class Value>
  void choose(std::span<const char* const> names, std::optional<Value>& chosen, Value fallback) const {
    if (const auto index = choice(names, static_cast<int>(fallback))) chosen = static_cast<Value>(*index);
  }
};

struct Reader {
  std::vector<Parameter> parameters;
  std::vector<Notice>& notices;

  // The last one wins, so a key after # overrides the query.
  Field operator[](const char* key) const;
};

inline constexpr std::array kFlagNames{"0", "1"};

// With `disks`, it must have that many.
std::optional<Position> readPosition(const Field& field, int pegs, std::optional<int> disks = {});

// The keys that depend on each other: the task, the path on the timeline, the place on it, and a game put aside.
void readTrack(const Reader& link, State& state);

}  // namespace hanoi
