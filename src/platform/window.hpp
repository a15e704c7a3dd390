// The SDL2 window and its GL context. It holds no state of the product, so a lost one is simply made again.
#pragma once

#include <SDL.h>

#include <optional>

#include "render/board_renderer.hpp"
#include "render/interface_renderer.hpp"

namespace hanoi {

class Window {
 public:
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // False where the browser has no WebGL2.
  [[nodiscard]] bool works() const { return renderers_ && renderers_->board.works() && renderers_->interface.works(); }

  void draw(const Board& board, const Palette& palette, int atlasVersion, int pixelWidth, int pixelHeight);

  // For the draw list that draw() is working through.
  static void drawPlate(const ImDrawList* list, const ImDrawCmd* command);
  static void drawSolids(const ImDrawList* list, const ImDrawCmd* command);

 private:
  struct Renderers {
    BoardRenderer board;
    InterfaceRenderer interface;
  };

  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  std::optional<Renderers> renderers_;
};

}  // namespace hanoi
