// Figures to take away: one position, or a strip of consecutive ones.
#pragma once

#include <string>

#include "app/state.hpp"

namespace hanoi {

inline constexpr int kLongestStrip = 16;

enum class FigureFormat : std::uint8_t {
  Svg,        // On white, for print.
  Tikz,       // The same.
  ScreenSvg,  // In the page's theme; the shell turns it into a PNG.
};

// `positions` counts from the current one, and stops at the end of the solution.
std::string handout(State state, FigureFormat format, int positions);

}  // namespace hanoi
