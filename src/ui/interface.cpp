#include "ui/interface.hpp"

#include <algorithm>
#include <cfloat>

namespace hanoi {
namespace {

void applyAll(std::vector<Action>& actions, State& state, Pass& pass) {
  for (const Action& action : actions) {
    if (const auto* command = std::get_if<Command>(&action); command != nullptr && needsPage(*command))
      pass.requests.push_back(*command);
    state = update(std::move(state), action);
    pass.unsettled = true;
  }
  actions.clear();
}

}  // namespace

Interface::Interface(std::span<std::byte> regularFont, std::span<std::byte> boldFont, BoardCallbacks callbacks)
    : fonts_(regularFont, boldFont), callbacks_(callbacks) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  // Every press and release gets a pass of its own, so none needs holding back for a later frame.
  io.ConfigInputTrickleEventQueue = false;
  ImGuiStyle& style = ImGui::GetStyle();
  style.AntiAliasedLinesUseTex = false;
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
}

Interface::~Interface() { ImGui::DestroyContext(); }

void Interface::resize(const Viewport& viewport, float pixelRatio) {
  viewport_ = viewport;
  pixelRatio_ = pixelRatio;
}

void Interface::point(Vec2 at, PointerPhase phase, bool touch) {
  memory_.touch = touch;
  pointer_ = phase == PointerPhase::Leave ? std::nullopt : std::optional(at);
  if (phase == PointerPhase::Down || phase == PointerPhase::Up)
    ImGui::GetIO().AddMouseButtonEvent(0, phase == PointerPhase::Down);
}

void Interface::focus(std::string id) {
  memory_.focus = std::move(id);
  memory_.focusMoved = true;
}

Range Interface::shownRows() const {
  const Scroll& scroll = memory_.panel;
  return {scroll.firstRow, scroll.firstRow + scroll.shownRows - 1};
}

Pass Interface::run(State& state, Input input, Output output) {
  Pass pass;
  if (viewport_.width < 1 || viewport_.height < 1) return pass;
  const bool hadWheel = input.wheel.has_value();
  const bool hadKey = input.key.has_value();
  frame(state, input, output, pass);
  if (const auto action = input.key ? actionForKey(*input.key, state) : std::nullopt) {
    std::vector<Action> actions{*action};
    applyAll(actions, state, pass);
    input.key.reset();
  }
  pass.usedInput = (hadWheel && !input.wheel) || (hadKey && !input.key);
  // A size of type that was not in the atlas left a hole in the picture.
  if (fonts_.stale()) {
    Input none;
    frame(state, none, output, pass);
  }
  return pass;
}

void Interface::frame(State& state, Input& input, Output output, Pass& pass) {
  const Layout& layout = pass.layout = layoutOf(state, viewport_);
  const float ratio = pixelRatio_ * layout.scale;
  fonts_.setPixelRatio(ratio);
  fonts_.refresh();
  if (input.wheel) {
    input.wheel->at /= layout.scale;
    input.wheel->scroll /= layout.scale;
  }

  ImGuiIO& io = ImGui::GetIO();
  const Vec2 mouse = pointer_ ? *pointer_ / layout.scale : Vec2(-FLT_MAX);
  io.AddMousePosEvent(mouse.x, mouse.y);
  io.DisplaySize = {layout.page.w, layout.page.h};
  io.DeltaTime = std::max(input.seconds, 0.001F);
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings);

  // Unlike the window's own list, this one is not clipped to whole units.
  ImDrawList* list = ImGui::GetBackgroundDrawList();
  list->_FringeScale = 1 / ratio;
  pass.mirror = {};
  pass.figure = {};
  const Palette palette = paletteOf(state);
  Painter painter{fonts_, palette, ratio, output == Output::DrawLists ? list : nullptr,
                  output == Output::Figure ? &pass.figure : nullptr};
  std::vector<Action> actions;
  Ui ui{state,
        layout,
        palette,
        voiceOf(state),
        input,
        memory_,
        painter,
        pass.mirror,
        actions,
        layout.page,
        state.sheet == Sheet::None};

  timelineInput(ui);
  const bool unsettled = pass.unsettled;
  applyAll(actions, state, pass);
  pass.unsettled = unsettled;

  if (output == Output::Figure) ui.draw(surfaces(layout, palette));
  ui.draw(dividers(layout, palette));
  header(ui);
  pass.board = stage(ui, callbacks_);
  dock(ui);
  panel(ui);
  sheet(ui);
  ui.draw(Clip{});
  pass.mirror.notices = layout.stage.inset(12, 8);
  ImGui::End();
  ImGui::Render();

  if (ui.pointedDisk != state.pointedDisk) actions.emplace_back(PointAtDisk{ui.pointedDisk});
  applyAll(actions, state, pass);
  pass.unsettled |= ui.animating;
  memory_.focusMoved = false;
}

}  // namespace hanoi
