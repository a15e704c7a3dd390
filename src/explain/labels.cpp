#include "explain/labels.hpp"

#include <cmath>

#include "app/playback.hpp"

namespace hanoi::label {

Text disks(int count, const Voice& say) { return say(plural("{0} disk", "{0} disks"), {say.number(count)}); }

Text speed(const State& state) {
  const Voice say = voiceOf(state);
  if (playback::takesTenSeconds(state)) return say("all in 10 s");
  if (state.playback.speed < 1e5) {
    const Text amount = say.hundredths(std::llround(state.playback.speed * 100));
    if (state.focus.block > 0) return say(plural("{0} step/s", "{0} steps/s"), {amount});
    return say(plural("{0} move/s", "{0} moves/s"), {amount});
  }
  int exponent = 0;
  double mantissa = state.playback.speed;
  while (mantissa >= 9.95) {
    mantissa /= 10;
    ++exponent;
  }
  const Count tenths = std::llround(mantissa * 10);
  const Text factor = tenths == 10 ? Text() : say.hundredths(tenths * 10) + "·";
  return say("{0}10^[{1}] moves/s", {factor, say.number(exponent)});
}

Text direction(const classic::Tower& tower, Disk disk, const Voice& say) {
  return classic::nextPeg(tower, disk, 0) == 1 ? say("clockwise") : say("anticlockwise");
}

}  // namespace hanoi::label
