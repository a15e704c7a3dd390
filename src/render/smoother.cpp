#include "render/smoother.hpp"

#include <utility>

namespace hanoi {

void Smoother::begin(Vec2 canvas) {
  constexpr GLint kSamples = 4;  // Every WebGL2 has so many.
  const auto attach = [&](GLuint target, GLuint buffer, GLint samples, GLenum format, GLenum attachment) {
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, static_cast<GLsizei>(canvas.x),
                                     static_cast<GLsizei>(canvas.y));
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  if (std::exchange(size_, canvas) != canvas) {
    attach(sampled_, buffers_[0], kSamples, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(sampled_, buffers_[1], kSamples, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    attach(resolved_, buffers_[2], 0, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, sampled_);
}

// In two steps, since samples resolve only into their own format, and the canvas's is the browser's choice.
void Smoother::end(const Box& box) const {
  const auto left = static_cast<GLint>(box.x);
  const auto right = static_cast<GLint>(box.right());
  const auto low = static_cast<GLint>(size_.y - box.bottom());
  const auto high = static_cast<GLint>(size_.y - box.y);
  for (const GLuint target : {resolved_, 0U}) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glBlitFramebuffer(left, low, right, high, left, low, right, high, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
  }
}

}  // namespace hanoi
