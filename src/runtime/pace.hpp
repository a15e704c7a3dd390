// Chooses, by measured frame time, how finely the board can be drawn while it moves.
#pragma once

#include <cstdint>

namespace hanoi {

enum class Detail : std::uint8_t {
  Bare,   // Lit at its vertices, with fewer of them, and with flat shadows.
  Quick,  // Not multisampled.
  Fine,
};

// Times are milliseconds on any steady clock.
class Pace {
 public:
  // At the start of a frame. What the last one cost is known only now.
  Detail begin(double now);

  // `changed` is whether any of the board was drawn. Says whether another frame must follow.
  bool end(bool changed);

 private:
  Detail detail_ = Detail::Fine;
  double now_ = 0;
  bool measuring_ = false;
  Detail bearable_ = Detail::Fine;
  double overrun_ = 0;  // Of the latest frames at that detail, together.
  double retryAt_ = 0;
  double wait_ = 1000;  // Grows whenever a detail proves too slow.
  bool rough_ = false;
  bool still_ = false;  // In the last frame.
  double changedAt_ = 0;
};

}  // namespace hanoi
