// Between which pegs a disk may move.
#pragma once

#include "solver/position.hpp"

namespace hanoi {

// A move as a person gives it. It may be against the rules.
struct PegPair {
  Peg from = 0;
  Peg to = 0;
  bool operator==(const PegPair&) const = default;
};

// By default, any move is allowed.
class Rules {
 public:
  static Rules none(int pegs);
  // Each peg to the next, and the last to the first.
  static Rules cyclic(int pegs);
  // Between neighbours, both ways.
  static Rules adjacent(int pegs);
  // To and from the first peg.
  static Rules star(int pegs);

  [[nodiscard]] bool allows(Peg from, Peg to) const { return from != to && (forbidden_[from] >> to & 1) == 0; }
  [[nodiscard]] bool allowsAny() const { return *this == Rules(); }
  void set(Peg from, Peg to, bool allowed);

  bool operator==(const Rules&) const = default;

 private:
  std::array<std::uint16_t, kMaxPegs> forbidden_{};
};

// Two pegs with no way from one to the other, if there are such. Nothing solves rules that have them.
std::optional<PegPair> missingWay(const Rules& rules, int pegs);

}  // namespace hanoi
