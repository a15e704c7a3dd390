#include "platform/window.hpp"

namespace hanoi {

Window::Window() {
  if (SDL_VideoInit(nullptr) != 0) return;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  // The shell sizes the canvas, since SDL sees neither a deck's scaling nor a change of pixel ratio.
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  // The shell has asked the canvas for its context already, with options that SDL lacks, and this gets that one.
  // The browser presents it when the task ends, so there is no swap.
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ != nullptr) renderer_ = Renderer();
}

Window::~Window() {
  if (context_ != nullptr) SDL_GL_DeleteContext(context_);
  if (window_ != nullptr) SDL_DestroyWindow(window_);
  SDL_VideoQuit();
}

}  // namespace hanoi
