// Draws Dear ImGui's lists. Its stock backend reads GL state back on every frame, which stalls WebGL,
// and keeps a four-channel atlas.
#pragma once

#include <imgui.h>

#include "render/gl.hpp"

namespace hanoi {

class InterfaceRenderer {
 public:
  InterfaceRenderer();
  [[nodiscard]] bool works() const { return program_ != 0; }

  // Uploads the atlas again when `atlasVersion` has changed.
  void draw(const ImDrawData& data, Color background, int atlasVersion, int pixelWidth, int pixelHeight);

 private:
  GLuint program_;
  GLuint vertexArray_;
  GLuint vertices_;
  GLuint atlas_;
  int atlasVersion_ = -1;
};

}  // namespace hanoi
