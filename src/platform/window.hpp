// The SDL2 window and its GL context. It holds no state of the product, so a lost one is simply made again.
#pragma once

#include <SDL.h>

#include <optional>

#include "render/renderer.hpp"

namespace hanoi {

class Window {
 public:
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // Null where the browser has no WebGL2.
  [[nodiscard]] Renderer* renderer() { return renderer_ && renderer_->works() ? &*renderer_ : nullptr; }

 private:
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  std::optional<Renderer> renderer_;
};

}  // namespace hanoi
