// Multisamples a part of the canvas. Doing so to all of it would cost most of a frame where there is no GPU.
#pragma once

#include <array>

#include "render/gl.hpp"

namespace hanoi {

class Smoother {
 public:
  Smoother();

  // What is drawn between these two replaces `box` of the canvas. The scissor must be on that box.
  void begin(Vec2 canvas);
  void end(const Box& box) const;

 private:
  std::array<GLuint, 3> buffers_{};  // Sampled colour, sampled depth, resolved colour.
  GLuint sampled_;
  GLuint resolved_;
  GLint samples_ = 0;
  Vec2 size_{};
};

}  // namespace hanoi
