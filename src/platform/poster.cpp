// The second, tiny module at the top of the page: it draws the linked move while the rest downloads.
#include <emscripten/emscripten.h>

#include <array>
#include <cstdlib>

#include "export/handout.hpp"
#include "link/link.hpp"

namespace {

// An instance draws one picture and is dropped, so nothing is ever freed and no allocator is downloaded.
std::array<std::max_align_t, (3 << 20) / sizeof(std::max_align_t)> arena;
std::size_t used = 0;

}  // namespace

void* operator new(std::size_t size) {
  const std::size_t first = used;
  used += size / sizeof(std::max_align_t) + 1;
  if (used > arena.size()) __builtin_trap();
  return &arena[first];
}
void operator delete(void* /*memory*/) noexcept {}
void operator delete(void* /*memory*/, std::size_t /*size*/) noexcept {}

extern "C" EMSCRIPTEN_KEEPALIVE char* allocate(int size) { return new char[size]; }

// Returns the language's name, a space, and the SVG.
extern "C" EMSCRIPTEN_KEEPALIVE const char* poster(const char* link, const char* languages, float width, float height,
                                                   bool touch, bool dark) {
  using hanoi::Theme;
  const hanoi::State state =
      hanoi::readLink(link, {hanoi::preferredLanguage(languages), dark ? Theme::Dark : Theme::Light});
  auto* reply = new std::string(nameOf(hanoi::kLanguageNames, voiceOf(state).language));
  return reply->append(" ").append(posterSvg(state, {width, height, touch})).c_str();
}
