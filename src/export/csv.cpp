#include "export/csv.hpp"

#include <utility>

#include "app/moment.hpp"
#include "explain/notices.hpp"
#include "link/link.hpp"

namespace hanoi {

CsvExport csvOf(const State& state) { return {state.track.path, playedRange(state)}; }

std::string csvRefusal(const State& state) {
  const Count rows = playedRange(state).span();
  const Voice say = voiceOf(state);
  return rows <= kMostCsvRows ? "" : describe({.problem = Problem::TooManyRows, .value = plain(say.number(rows))}, say);
}

std::string takeRows(CsvExport& csv, Count count) {
  std::string rows = std::exchange(csv.begun, true) ? "" : "move,disk,from,to\r\n";
  for (; count > 0 && csv.left.span() > 0; --count) {
    const Count k = ++csv.left.first;
    const Move move = csv.path.moveAt(k);
    rows.append(decimal(k)).append(",").append(decimal(move.disk + 1)).append(",");
    rows.append(pegLetter(move.from)).append(",").append(pegLetter(move.to)).append("\r\n");
  }
  return rows;
}

std::string listAsText(const Path& path) {
  std::string text;
  for (std::size_t i = 0; i < path.listed().size(); ++i) {
    const auto [from, to] = path.listed()[i];
    text.append(pegLetter(from)).append(" -> ").append(pegLetter(to));
    // Past the fault no disk is known, so those lines repeat its claim.
    if (const auto disk = path.misnamed())
      text.append(", disk ").append(decimal((i < path.length() ? path.moveAt(i + 1).disk : *disk) + 1));
    text += '\n';
  }
  return text;
}

}  // namespace hanoi
