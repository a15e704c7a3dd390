// The ways in which records can tell of moves. Each takes the records in order, and then fills in the listing.
#pragma once

#include "listing/vocabulary.hpp"

namespace hanoi {

class RowReader {
 public:
  RowReader(std::string_view text, const Cutting& cutting) : records(text, cutting), pegs(cutting.pegs) {}
  RowReader(const RowReader&) = delete;
  RowReader& operator=(const RowReader&) = delete;
  virtual ~RowReader() = default;

  // The record is the last of the listing's rows.
  virtual void add(const Record& record, Listing& listing) = 0;
  virtual void finish(Listing& listing) = 0;

  Records records;
  const int pegs;
  bool worded = false;  // Once finished: more than their shape says that these are moves.
};

// Names the first such row, unless the reader has chosen to skip them.
inline void doubtRow(Listing& listing, std::size_t row) {
  if (listing.choices.skipsBadLines || (listing.doubt == Doubt::BadLine && listing.doubted[0] < row)) return;
  listing.doubt = Doubt::BadLine;
  listing.doubted[0] = static_cast<std::uint32_t>(row);
}

inline void addMove(Listing& listing, std::size_t row, const PegPair& move, int disk) {
  listing.moves.push_back(move);
  listing.rowOf.push_back(static_cast<std::uint32_t>(row));
  listing.disks.push_back(static_cast<std::int8_t>(disk));
}

// Records of one shape form a table, and two of its columns hold the pegs. `sample` is the text's beginning.
std::unique_ptr<RowReader> tableReader(std::string_view text, std::string_view sample, const Cutting& cutting);
// The disks on each peg, after every move.
std::unique_ptr<RowReader> positionReader(std::string_view text, std::string_view sample, int pegs);
// A planner's steps: a disk, what it lay on, and what it goes onto.
std::unique_ptr<RowReader> planReader(std::string_view text, int pegs);

}  // namespace hanoi
