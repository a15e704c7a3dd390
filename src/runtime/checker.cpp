#include "runtime/checker.hpp"

#include <utility>

#include "app/check.hpp"

namespace hanoi {

void Checker::serve(State& state, std::size_t bytes) {
  // A short list is done before the page draws.
  constexpr std::size_t kFirstBytes = 100'000;
  Checking& checking = state.checking;
  if (!checking.progress) reader_.reset();
  if (auto paste = std::exchange(checking.unread, std::nullopt)) {
    reader_ =
        std::make_unique<ListingReader>(paste->text, checking.pegsBefore.value_or(state.task.pegs), paste->choices);
    bytes = kFirstBytes;
  }
  if (reader_ && bytes > 0) {
    auto listing = reader_->advance(bytes);
    checking.progress = listing ? std::nullopt : std::optional(reader_->progress());
    if (listing) {
      reader_.reset();
      check::take(state, std::move(*listing));
    }
  }
  check::diagnose(state);
}

}  // namespace hanoi
