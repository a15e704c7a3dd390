// The font atlas. Dear ImGui 1.90 has no scalable fonts, so it holds each size at the screen's own pixel ratio.
#pragma once

#include <imgui.h>

#include <array>
#include <span>

#include "scene/figure.hpp"

namespace hanoi {

// The em of every font in the atlas, whatever its size in pixels.
inline constexpr float kFontUnits = 100;

class Fonts {
 public:
  // TrueType data, which must outlive this.
  Fonts(std::span<std::byte> regular, std::span<std::byte> bold);

  void setPixelRatio(float ratio);

  // Between frames: rebuilds the atlas if the ratio has changed or a missing size was asked for.
  void refresh();
  [[nodiscard]] bool stale() const { return stale_; }
  [[nodiscard]] int version() const { return version_; }

  // Null for a size not yet built, which makes the atlas stale.
  const ImFont* font(float size, bool bold);

  [[nodiscard]] float width(const Span& span, float size) const;
  [[nodiscard]] float width(const Text& text, float size) const;

 private:
  struct Face {
    bool wanted = false;
    ImFont* font = nullptr;
  };

  std::array<std::span<std::byte>, 2> data_;
  std::array<std::array<Face, kTypeSizes.size()>, 2> faces_;
  float ratio_ = 1;
  bool stale_ = true;
  int version_ = 0;
};

}  // namespace hanoi
