// The moves on the timeline, or those of the loop, as rows for a spreadsheet.
#pragma once

#include "app/state.hpp"

namespace hanoi {

// With the header, what a spreadsheet holds.
inline constexpr Count kMostCsvRows = 1'048'575;

// A long file is made over many tasks, so it has a copy of its path: the state may move on.
struct CsvExport {
  Path path;
  Range whole;
  Range left = whole;  // Moves first + 1 to last.
  bool begun = false;
};

CsvExport csvOf(const State& state);

// Why the moves cannot be exported; empty if they can.
std::string csvRefusal(const State& state);

// The next rows, up to `count`. The first come with the header; past the last there is nothing.
std::string takeRows(CsvExport& csv, Count count);

// Every move of a list, illegal ones too, in a form that Check reads.
std::string listAsText(const Path& path);

}  // namespace hanoi
