#pragma once

#include "scene/figure.hpp"

namespace hanoi {

enum class Icon : std::uint8_t {
  None,
  First,
  Previous,
  Play,
  PlayBackwards,
  Pause,
  Next,
  Last,
  Reverse,
  Loop,
  Minus,
  Plus,
  Fit,
  Link,
  Check,
  Menu,
  Close,
  Out,
  Undo,
  Redo,
  Target,
  Info,
  Share,
  Restart,
};

// About 16 units across.
Figure iconFigure(Icon icon, Vec2 centre, Color color);

}  // namespace hanoi
