#include "solver/rules.hpp"
#include <bit>
#include <initializer_list>

namespace hanoi {
namespace {

Rules rulesWhere(int pegs, bool (*allows)(Peg from, Peg to, int pegs)) {
  Rules rules;
  for (Peg from = 0; from < pegs; ++from) {
    for (Peg to = 0; to < pegs; ++to) rules.set(from, to, allows(from, to, pegs));
  }
  return rules;
}

}  // namespace

Rules Rules::none(int pegs) {
  return rulesWhere(pegs, [](Peg, Peg, int) { return false; });
}

Rules Rules::cyclic(int pegs) {
  return rulesWhere(pegs, [](Peg from, Peg to, int count) { return to == (from + 1) % count; });
}

Rules Rules::adjacent(int pegs) {
  return rulesWhere(pegs, [](Peg from, Peg to, int) { return to == from + 1 || from == to + 1; });
}

Rules Rules::star(int pegs) {
  return rulesWhere(pegs, [](Peg from, Peg to, int) { return from == 0 || to == 0; });
}

void Rules::set(Peg from, Peg to, bool allowed) {
  const unsigned bit = 1U << to;
  if (from != to)
    forbidden_[from] = static_cast<std::uint16_t>(allowed ? forbidden_[from] & ~bit : forbidden_[from] | bit);
}

std::optional<PegPair> missingWay(const Rules& rules, int pegs) {
  // Every peg reaches every other if the first reaches them all and they all reach the first.
  for (const bool outwards : {true, false}) {
    unsigned reached = 1;
    for (int step = 0; step < pegs * pegs * pegs; ++step) {
      const Peg known = step / pegs % pegs;
      const Peg other = step % pegs;
      if ((reached >> known & 1) != 0 && (outwards ? rules.allows(known, other) : rules.allows(other, known)))
        reached |= 1U << other;
    }
    if (const Peg peg = std::countr_one(reached); peg < pegs) return outwards ? PegPair{0, peg} : PegPair{peg, 0};
  }
  return std::nullopt;
}

}  // namespace hanoi
