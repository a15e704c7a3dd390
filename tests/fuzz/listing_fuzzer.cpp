// Any text, as a program's output, must give a list that the page can show, or a doubt that it can name.
#include <cstdlib>

#include "listing/listing.hpp"

static void require(bool condition) {
  if (!condition) std::abort();
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::size_t knob = size % 8;
  const hanoi::Listing listing =
      hanoi::readListing({data, size}, knob == 0 ? 5 : 3, {.columns = knob == 1 ? 1 : 0, .skipsBadLines = knob == 2});
  if (listing.doubt == hanoi::Doubt::BadLine || listing.doubt == hanoi::Doubt::WhichLines)
    require(!textOfRow(listing, listing.doubted[0]).starts_with('\n'));
  if (listing.doubt != hanoi::Doubt::None) return 0;
  const auto pegs = std::ssize(listing.names);
  require(!listing.moves.empty() && listing.rowOf.size() == listing.moves.size() && pegs <= hanoi::kMaxPegs);
  require(listing.disks.empty() || listing.disks.size() == listing.moves.size());
  for (std::size_t i = 0; i < listing.moves.size(); ++i) {
    const auto [from, to] = listing.moves[i];
    require(from >= 0 && from < pegs && to >= 0 && to < pegs);
    require(listing.rowOf[i] < listing.rows.size() && (i == 0 || listing.rowOf[i - 1] <= listing.rowOf[i]));
  }
  require(listing.skipped < listing.rows.size());
  return 0;
}
