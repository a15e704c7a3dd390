// The timeline's window onto the solution, in exact integer arithmetic.
#pragma once

#include "app/state.hpp"

namespace hanoi {

// The narrowest window: single moves, far enough apart for a finger.
inline constexpr Count kNarrowestSpan = 8;

// The move nearest to a fraction of the way through a range. 0 and 1 give its exact ends.
Count moveAtFraction(const Range& range, double fraction);

// Below 0 or above 1 for a k outside the range.
double fractionOf(const Range& range, Count k);

// A window of the given span around k, shifted to lie within the solution.
Range windowAround(Count k, double fraction, Count span, Count total);

Range zoomed(const Range& window, double factor, double anchor, Count total);
Range panned(const Range& window, double windows, Count total);

// The same window if k is in it, else one of the same span that holds k.
Range following(const Range& window, Count k, Count total);

}  // namespace hanoi
