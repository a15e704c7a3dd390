#include "runtime/pace.hpp"

#include <algorithm>

namespace hanoi {

Detail Pace::begin(double now) {
  constexpr double kMissedFrame = 25;
  constexpr double kBearableOverrun = 30;
  constexpr double kLongestWait = 300'000;
  constexpr double kStillAfter = 200;
  if (measuring_) overrun_ = std::max(0.0, overrun_ + now - now_ - kMissedFrame);
  if (overrun_ > kBearableOverrun) {
    wait_ = std::min(2 * wait_, kLongestWait);
    quickUntil_ = now + wait_;
    overrun_ = 0;
  }
  now_ = now;
  // A board that was drawn roughly and has stood still since is drawn once more, whatever that costs.
  const bool mends = rough_ && now_ - changedAt_ >= kStillAfter && still_;
  return detail_ = now >= quickUntil_ || mends ? Detail::Fine : Detail::Quick;
}

bool Pace::end(bool changed) {
  measuring_ = changed && detail_ == Detail::Fine;
  rough_ = detail_ == Detail::Quick && (rough_ || changed);
  still_ = !changed;
  if (changed) changedAt_ = now_;
  return measuring_ || rough_;
}

}  // namespace hanoi
