// Small steps that the renderers take. GL objects are never deleted: they go with their context.
#pragma once

#include <GLES3/gl3.h>

#include <cstddef>

#include "scene/figure.hpp"

namespace hanoi::gl {

// 0 if it does not link; the reason goes to the console.
GLuint program(const char* vertexSource, const char* fragmentSource);

GLuint buffer();

// These are left bound. The texture is filtered linearly.
GLuint vertexArray();
GLuint framebuffer();
GLuint texture();

// GL takes an offset into a buffer as a pointer.
const void* offset(std::size_t bytes);

void attribute(GLuint location, GLint size, GLenum type, GLsizei stride, std::size_t bytes);

// `box` counts from the top of a target `height` pixels high.
void scissor(const Box& box, float height);

// Colour and depth, within the scissor.
void clear(Color color);

}  // namespace hanoi::gl
