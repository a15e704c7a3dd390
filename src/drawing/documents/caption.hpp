// The caption is the words over the board.
#pragma once

#include "model/state/moment.hpp"

namespace hanoi {

// In "Move 37 of 63. Disk 1 from A to B", the title is "Move 37", the total is "of 63", and the rest is the detail.
struct Caption {
  Text title;
  Text total;  // It may be empty.
  Text detail;
};

// The course counts moves in its own sentences, where a caption's "Move 7 of 15" could give a later answer away.
bool isCountedElsewhere(const State& state);
Caption captionOf(const State& state, const Moment& now);
// A scene that does not follow the timeline has its own name for a caption.
Caption captionOfScene(const State& state);

// Gives captions as long as any on this path, so that room can be kept and nothing shifts while counting.
std::vector<Caption> longestCaptions(const State& state);

// Gives the caption as one line.
std::string spokenCaption(const State& state);

// Lists every peg's disks, as in "Peg A, from the bottom: 2. Peg B, from the bottom: 5, 4, 1. …"
std::string spokenPosition(const State& state);

// Gives "start", "goal", or a peg's part in the chosen call. A peg may have no role.
Text roleOf(Peg peg, const State& state, const std::optional<Call>& call);

// The first screen states the task and the rules in the caption's place.
Caption headlineOf(const State& state);

}  // namespace hanoi
