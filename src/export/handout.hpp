// The stage as a file: one position, a strip of consecutive ones, or the first picture.
#pragma once

#include <string>

#include "scene/layout.hpp"

namespace hanoi {

inline constexpr int kLongestStrip = 16;

enum class FigureFormat : std::uint8_t {
  Svg,        // On white, for print.
  Tikz,       // The same.
  ScreenSvg,  // In the page's theme; the shell turns it into a PNG.
};

// `positions` counts from the current one, and stops at the end of the path.
std::string handout(State state, FigureFormat format, int positions);

// The page before its interface has arrived.
std::string posterSvg(const State& state, const Viewport& viewport);

}  // namespace hanoi
