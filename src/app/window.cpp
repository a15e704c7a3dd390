#include "app/window.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

Count partOf(Count span, double fraction) {
  __extension__ using Wide = unsigned __int128;
  constexpr int kBits = 53;
  const auto fixed = static_cast<Count>(std::clamp(fraction, 0.0, 1.0) * 0x1p53);
  return static_cast<Count>((Wide{span} * fixed + powerOfTwo(kBits - 1)) >> kBits);
}

}  // namespace

Count moveAtFraction(const Range& range, double fraction) { return range.first + partOf(range.span(), fraction); }

double fractionOf(const Range& range, Count k) {
  if (range.span() == 0) return 0;
  const double offset = k >= range.first ? static_cast<double>(k - range.first) : -static_cast<double>(range.first - k);
  return offset / static_cast<double>(range.span());
}

Range windowAround(Count k, double fraction, Count span, Count total) {
  span = std::min(std::max(span, kNarrowestSpan), total);
  const Count first = std::min(k - std::min(k, partOf(span, fraction)), total - span);
  return {first, first + span};
}

Range zoomed(const Range& window, double factor, double anchor, Count total) {
  const double wanted = static_cast<double>(window.span()) / factor;
  // Rounding away from the old span lets the smallest turn of a wheel count.
  const double rounded = factor > 1 ? std::floor(wanted) : std::ceil(wanted);
  const Count span = rounded >= static_cast<double>(total) ? total : static_cast<Count>(rounded);
  return windowAround(moveAtFraction(window, anchor), anchor, span, total);
}

Range panned(const Range& window, double windows, Count total) {
  const Count distance = partOf(window.span(), std::abs(windows));
  const Count first = windows < 0 ? window.first - std::min(distance, window.first)
                                  : window.first + std::min(distance, total - window.last);
  return {first, first + window.span()};
}

Range following(const Range& window, Count k, Count total) {
  if (window.contains(k)) return window;
  const bool near = std::abs(fractionOf(window, k) - 0.5) < 1;
  const double turnedPage = k > window.last ? 0.1 : 0.9;
  return windowAround(k, near ? turnedPage : 0.5, window.span(), total);
}

}  // namespace hanoi
