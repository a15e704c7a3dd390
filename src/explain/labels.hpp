// Words that several parts of the page share. A command's own label is in app/commands.cpp.
#pragma once

#include "app/state.hpp"

namespace hanoi::label {

inline constexpr Phrase kTitle = Phrase("Tower of Hanoi");
inline constexpr std::array kViews{Phrase("3D"), Phrase("Top"), Phrase("Row")};
inline constexpr std::array kPanels{Phrase("Cycle"), Phrase("Recursion"), Phrase("Formula"), Phrase("Minimum"),
                                    Phrase("Moves"), Phrase("Graph"),     Phrase("No panel")};

// "6 disks"
Text disks(int count, const Voice& say);

// "2 moves/s", "all in 10 s"
Text speed(const State& state);

}  // namespace hanoi::label
