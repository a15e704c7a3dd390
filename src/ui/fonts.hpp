// The font atlas. Dear ImGui 1.90 has no scalable fonts, so it holds each size at the screen's own pixel ratio.
#pragma once

#include <imgui.h>

#include <array>
#include <span>

#include "scene/figure.hpp"

namespace hanoi {

// The em of every font in the atlas, whatever its size in pixels.
inline constexpr float kFontUnits = 100;

// TrueType data: regular, monospaced and bold.
using FontFiles = std::array<std::span<std::byte>, 3>;

// A size that is not in this list is drawn from the next larger one.
inline constexpr std::array kFaceSizes{14.0F, 16.0F, 18.0F, 20.0F, 24.0F, 30.0F, 38.0F, 52.0F, 72.0F};

class Fonts {
 public:
  // The data must outlive this.
  explicit Fonts(const FontFiles& files);

  void setPixelRatio(float ratio);

  // Between frames: rebuilds the atlas if the ratio has changed or a missing size was asked for.
  void refresh();
  [[nodiscard]] bool stale() const { return stale_; }
  [[nodiscard]] int version() const { return version_; }

  // Null for a size not yet built, which makes the atlas stale.
  const ImFont* font(float size, const Style& style);

  [[nodiscard]] float width(const Span& span, float size) const;
  [[nodiscard]] float width(const Text& text, float size) const;

 private:
  struct Face {
    bool wanted = false;
    ImFont* font = nullptr;
  };

  FontFiles data_;
  std::array<std::array<Face, kFaceSizes.size()>, std::tuple_size_v<FontFiles>> faces_;
  float ratio_ = 1;
  bool stale_ = true;
  int version_ = 0;
};

}  // namespace hanoi
