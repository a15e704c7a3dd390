#include "app/labels.hpp"

#include <cmath>

#include "app/playback.hpp"

namespace hanoi::label {

Text speed(const State& state) {
  const Voice say = voiceOf(state);
  if (playback::takesTenSeconds(state)) return say({"all in 10 s", "всё за 10 с"});
  if (state.speed < 1e5) {
    const Text amount = say.hundredths(std::llround(state.speed * 100));
    if (state.block > 0) return say({"{0|step|steps}/s", "{0|шаг|шага|шагов}/с"}, {amount});
    return say({"{0|move|moves}/s", "{0|ход|хода|ходов}/с"}, {amount});
  }
  int exponent = 0;
  double mantissa = state.speed;
  while (mantissa >= 9.95) {
    mantissa /= 10;
    ++exponent;
  }
  const Count tenths = std::llround(mantissa * 10);
  const Text factor = tenths == 10 ? Text() : say.hundredths(tenths * 10) + "·";
  return say({"{0}10^[{1}] moves/s", "{0}10^[{1}] ходов/с"}, {factor, say.number(exponent)});
}

}  // namespace hanoi::label
