// Several parts of the page share these words. A command's own label is in model/app/commands.cpp.
#pragma once

#include "model/state/state.hpp"

namespace hanoi::label {

inline constexpr Phrase kTitle = Phrase("Tower of Hanoi");
inline constexpr std::array kViews{Phrase("3D"), Phrase("Top"), Phrase("Row")};
inline constexpr std::array kPanels{Phrase("Cycle"), Phrase("Recursion"), Phrase("Formula"), Phrase("Minimum"),
                                    Phrase("Moves"), Phrase("Graph"),     Phrase("No panel")};

inline constexpr std::array kSheets{Phrase("Explanation"), Phrase("Menu"),   Phrase("Keys"),  Phrase("Explanation"),
                                    Phrase("Explanation"), Phrase("Puzzle"), Phrase("Learn"), Phrase("Exercise")};
inline constexpr std::array kAlgorithms{Phrase("Recursive"), Phrase("Alternating"), Phrase("Lowest bit"),
                                        Phrase("Third peg")};

struct Milestone {
  const char* id;
  Count seconds;
  Phrase label;
};

// These are times in the legend, in which the monks make a move a second.
inline constexpr Count kLifetime = 80 * kSecondsInYear;
inline constexpr std::array<Milestone, 4> kMilestones{{
    {"after-day", kSecondsInDay, Phrase("A day")},
    {"after-year", kSecondsInYear, Phrase("A year")},
    {"after-lifetime", kLifetime, Phrase("A lifetime")},
    {"after-universe", 13'800'000'000 * kSecondsInYear, Phrase("The age of the universe")},
}};

// Says which way a disk goes round the triangle, seen from above.
Text direction(const classic::Tower& tower, Disk disk, const Voice& say);
// Gives a count with its noun, as in "6 disks".
// Gives the rules that a task has besides the usual two, as a sentence. It is empty if there are none.
Text rules(const Task& task, const Voice& say);
// Says where a call's disks begin and end: on the peg of a tower, or else at "start" or "goal".
std::array<Text, 2> endsOf(const Call& call, const State& state);

// Gives the speed of play, as in "2 moves/s" or "all in 10 s".
Text speed(const State& state);

}  // namespace hanoi::label
