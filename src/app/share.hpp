// A move as something to hand on: a link in several notations, and rows for a spreadsheet.
#pragma once

#include "app/state.hpp"

namespace hanoi {

struct Snippets {
  std::string link;
  std::string iframe;
  std::string markdown;
  std::string latex;
};

// `page` is the address of the page, without its query.
Snippets snippetsFor(const State& state, std::string_view page);

// The snippets and every word of the Share dialog, as JSON.
std::string shareReport(const State& state, std::string_view page);

std::string escapeMarkup(std::string_view text);
std::string escapeLatex(std::string_view text);

// With the header, what a spreadsheet holds.
inline constexpr Count kMostCsvRows = 1'048'575;

// The moves of the loop, or of the whole solution.
Count csvRowCount(const State& state);

// Why the moves cannot be exported; empty if they can.
std::string csvRefusal(const State& state);

// Up to `count` rows, from row `first` on. Row 0 comes with the header.
std::string csvRows(const State& state, Count first, Count count);

}  // namespace hanoi
