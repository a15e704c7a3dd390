// Any text, as a link or as a move number, must give a sound state whose own link reads back as itself.
#include <cstdlib>

#include "link/link.hpp"
#include "link/number.hpp"
#include "runtime/report.hpp"

static void require(bool condition) {
  if (!condition) std::abort();
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view text(data, size);
  const hanoi::State state = hanoi::readLink(text);
  require(state.track.k <= state.track.path.length());
  const hanoi::State again = hanoi::readLink(writeLink(state));
  // An illegal move stays in the link, and so does its notice.
  for (const hanoi::Notice& notice : again.notices) require(notice.problem == hanoi::Problem::IllegalMove);
  require(static_cast<const hanoi::Linked&>(again) == state || !fitsInLink(state));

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
