// The functions that the page's shell calls. web/src/core.ts gives them their types.
#include <emscripten/console.h>
#include <emscripten/emscripten.h>

#include <memory>
#include <utility>

#include "app/animation.hpp"
#include "app/caption.hpp"
#include "app/explain/panels.hpp"
#include "app/link/link.hpp"
#include "app/report.hpp"
#include "app/share.hpp"
#include "platform/window.hpp"
#include "scene/handout.hpp"
#include "scene/svg.hpp"
#include "ui/interface.hpp"

using namespace hanoi;  // NOLINT(google-build-using-namespace): the exports below cannot be in it.

void interfaceAssertionFailed(const char* file, int line) {
  emscripten_console_error((std::string("Interface assertion failed at ") + file + ":" + decimal(line)).c_str());
}

namespace {

struct Program {
  Program(std::span<std::byte> regular, std::span<std::byte> bold)
      : interface(regular, bold, {Window::drawPlate, Window::drawSolids}) {}

  State state;
  Interface interface;
  std::unique_ptr<Window> window;
  int pixelWidth = 0;
  int pixelHeight = 0;
  Pass drawn;
  std::optional<Command> request;
  std::string reply;
};

Program* program = nullptr;

// Valid until the next reply.
const char* reply(std::string text) { return (program->reply = std::move(text)).c_str(); }

void send(const Action& action) { program->state = update(std::move(program->state), action); }

// Input gets a pass of its own, inside the browser's event, so that copying and fullscreen are allowed.
bool take(Input input) {
  const Pass pass = program->interface.run(program->state, std::move(input), Output::None);
  if (!pass.requests.empty()) program->request = pass.requests.back();
  return pass.usedInput;
}

}  // namespace

#define HANOI_EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

HANOI_EXPORT std::byte* allocate(int size) { return new std::byte[size]; }

HANOI_EXPORT void start(std::byte* regular, unsigned regularSize, std::byte* bold, unsigned boldSize) {
  program = new Program({regular, regularSize}, {bold, boldSize});
}

HANOI_EXPORT void setEnvironment(bool russian, bool dark, bool reducedMotion) {
  send(Environment{russian ? Language::Russian : Language::English, dark ? Theme::Dark : Theme::Light, reducedMotion});
}

HANOI_EXPORT void resize(int pixelWidth, int pixelHeight, float ratio, bool touch) {
  program->pixelWidth = pixelWidth;
  program->pixelHeight = pixelHeight;
  program->interface.resize({static_cast<float>(pixelWidth) / ratio, static_cast<float>(pixelHeight) / ratio, touch},
                            ratio);
}

HANOI_EXPORT void closeWindow() { program->window.reset(); }

HANOI_EXPORT bool openWindow() {
  closeWindow();
  program->window = std::make_unique<Window>();
  if (!program->window->works()) closeWindow();
  return program->window != nullptr;
}

HANOI_EXPORT void openLink(const char* link) { send(Open{link}); }
HANOI_EXPORT void goTo(const char* entry) { send(GoTo{entry}); }

HANOI_EXPORT bool command(const char* name) {
  const auto found = commandNamed(name);
  if (found) send(*found);
  if (found && needsPage(*found)) program->request = found;
  return found.has_value();
}

HANOI_EXPORT void point(float x, float y, int phase, bool touch, bool cancelled) {
  const auto kind = static_cast<PointerPhase>(phase);
  program->interface.point({x, y}, kind, touch);
  if (kind == PointerPhase::Down || kind == PointerPhase::Up) take({.cancelled = cancelled});
}

HANOI_EXPORT void press(const char* id) { take({.pressed = id}); }
HANOI_EXPORT void focusOn(const char* id) { program->interface.focus(id); }
HANOI_EXPORT bool key(const char* code, bool shift, bool control) {
  return take({.key = KeyPress{code, shift, control}});
}

HANOI_EXPORT bool wheel(float x, float y, float scrollX, float scrollY, float pinch, bool pinching) {
  return take({.wheel = Wheel{{x, y}, {scrollX, scrollY}, pinch, pinching}});
}

// Says whether another frame is needed.
HANOI_EXPORT bool frame(double seconds) {
  Program& p = *program;
  send(Tick{seconds});
  p.drawn =
      p.interface.run(p.state, {.seconds = static_cast<float>(seconds)}, p.window ? Output::DrawLists : Output::Figure);
  if (p.window)
    p.window->draw(p.drawn.board, paletteOf(p.state), p.interface.atlasVersion(), p.pixelWidth, p.pixelHeight);
  return p.drawn.unsettled || isAnimating(p.state);
}

HANOI_EXPORT const char* takeRequest() {
  const auto request = std::exchange(program->request, std::nullopt);
  return reply(request ? std::string(infoOf(*request).name) : "");
}

HANOI_EXPORT const char* stateJson() { return reply(stateReport(program->state)); }
HANOI_EXPORT const char* pageJson() { return reply(pageReport(program->state)); }
HANOI_EXPORT const char* mirrorJson() {
  return reply(mirrorReport(program->drawn.mirror, program->drawn.layout.scale));
}
HANOI_EXPORT const char* shareJson(const char* page) { return reply(shareReport(program->state, page)); }
HANOI_EXPORT const char* positionText() { return reply(spokenPosition(program->state)); }

HANOI_EXPORT const char* documentJson() {
  const State& state = program->state;
  return reply(spokenDocument(frontDocument(state), program->interface.shownRows()));
}

// The latest frame, when there is no window to draw it in.
HANOI_EXPORT const char* frameSvg() {
  const Box& page = program->drawn.layout.page;
  return reply(
      writeSvg(program->drawn.figure, {page.w, page.h}, paletteOf(program->state), spokenCaption(program->state)));
}

HANOI_EXPORT const char* figure(int format, int positions) {
  return reply(handout(program->state, static_cast<FigureFormat>(format), positions));
}

// An export spans many tasks, so it works from a link and not from a state that may move on.
HANOI_EXPORT const char* csvLink() {
  State watching = program->state;
  watching.mode = Mode::Watch;
  return reply(writeLink(watching));
}
HANOI_EXPORT const char* csvProblem() { return reply(csvRefusal(program->state)); }
HANOI_EXPORT const char* csvPart(const char* link, unsigned first, unsigned count) {
  return reply(csvRows(readLink(link), first, count));
}
