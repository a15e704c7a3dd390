#include "platform/window.hpp"

#include <emscripten/html5.h>

namespace hanoi {

static const BoardRenderer& boardRenderer() {
  return *static_cast<BoardRenderer*>(ImGui::GetIO().BackendRendererUserData);
}

Window::Window() {
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#no-keyboard");
  if (SDL_VideoInit(nullptr) != 0) return;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, 1);
  SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, 4);
  // The shell sizes the canvas, since SDL sees neither a deck's scaling nor a change of pixel ratio.
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  // SDL's listeners cancel keys, wheels and touches that belong to the browser. The shell passes input in.
  emscripten_html5_remove_all_event_listeners();
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ != nullptr) renderers_ = Renderers{};
}

Window::~Window() {
  if (context_ != nullptr) SDL_GL_DeleteContext(context_);
  if (window_ != nullptr) SDL_DestroyWindow(window_);
  SDL_VideoQuit();
}

void Window::draw(const Board& board, const Palette& palette, int atlasVersion, int pixelWidth, int pixelHeight) {
  const ImDrawData* data = ImGui::GetDrawData();
  if (!renderers_ || data == nullptr) return;
  ImGui::GetIO().BackendRendererUserData = &renderers_->board;
  renderers_->board.prepare(board, palette, {data->DisplaySize.x, data->DisplaySize.y});
  // The browser presents the canvas when the task ends. SDL's swap would only add a query that stalls.
  renderers_->interface.draw(*data, palette.surface, atlasVersion, pixelWidth, pixelHeight);
  ImGui::GetIO().BackendRendererUserData = nullptr;
}

void Window::drawPlate(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) { boardRenderer().drawPlate(); }
void Window::drawSolids(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) { boardRenderer().drawSolids(); }

}  // namespace hanoi
