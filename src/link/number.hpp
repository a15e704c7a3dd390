// Numbers as people type them, in links and in the "Go to move" field.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/state.hpp"
#include "text/normalized.hpp"

namespace hanoi {

template <class Value>
struct Reading {
  std::optional<Value> value;      // Clamped into range; none if it could not be read.
  std::optional<Problem> problem;  // None if the value is what was written.
};

// `end` and percentages refer to `range.last`; `n` in an exponent is `disks`.
Reading<Count> readMoveNumber(std::string_view text, Range range, int disks);

// A count of disks, pegs or levels.
Reading<Count> readWholeNumber(std::string_view text, Range range);

// To a hundredth of a move a second.
Reading<double> readSpeed(std::string_view text);
std::string writeSpeed(double speed);

// "1–64"
std::string acceptedRange(const Range& range);

// Two move numbers, in either order, and a dash between them.
Reading<Range> readRange(std::string_view text, Count total, int disks);

}  // namespace hanoi
