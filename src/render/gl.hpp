// Small steps that both renderers take. GL objects are never deleted: they go with their context.
#pragma once

#include <GLES3/gl3.h>

#include <cstddef>

namespace hanoi::gl {

// 0 if it does not link; the reason goes to the console.
GLuint program(const char* vertexSource, const char* fragmentSource);

GLuint buffer();
GLuint vertexArray();

// One channel, filtered linearly. Left bound.
GLuint texture();

void attribute(GLuint location, GLint size, GLenum type, GLsizei stride, std::size_t offset);

}  // namespace hanoi::gl
