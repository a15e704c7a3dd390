// The words over the board.
#pragma once

#include "app/state.hpp"

namespace hanoi {

struct Caption {
  Text title;   // "Move 37"
  Text total;   // "of 63"; may be empty.
  Text detail;  // "Disk 1 from A to B"
};

Caption captionOf(const State& state);

// "Disk 1 from A to B"
Text describeMove(const Move& move, const Voice& say);

// The caption as one line.
std::string spokenCaption(const State& state);

// "Peg A: disk 2. Peg B, from the bottom: 5, 4, 1. …"
std::string spokenPosition(const State& state);

// "start", "goal", or a peg's part in the chosen call. May be empty.
Text roleOf(Peg peg, const State& state, const std::optional<Call>& call);

}  // namespace hanoi
