// Any text, as a link or as a move number, must give a sound state whose own link reads back as itself.
#include <cstdlib>

#include "app/link/link.hpp"
#include "app/link/number.hpp"
#include "app/moment.hpp"
#include "app/report.hpp"

static void require(bool condition) {
  if (!condition) std::abort();
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view text(data, size);
  const hanoi::State state = hanoi::readLink(text);
  require(state.k <= length(state.puzzle));
  const hanoi::State again = hanoi::readLink(writeLink(state));
  require(again.notices.empty());
  require(static_cast<const hanoi::Settings&>(again) == state);
  require(boardPosition(again) == boardPosition(state));

  // The report carries the notices, and so the link's own bytes.
  const std::string report = stateReport(state);
  std::string recoded;
  for (std::string_view rest = report; !rest.empty();) hanoi::appendCharacter(recoded, hanoi::takeCharacter(rest));
  require(recoded == report);

  for (const int disks : {6, 64}) {
    const hanoi::Count total = hanoi::classicLength(disks);
    const auto number = hanoi::readMoveNumber(text, {0, total}, disks);
    require(number.value ? *number.value <= total : number.problem.has_value());
  }
  return 0;
}
