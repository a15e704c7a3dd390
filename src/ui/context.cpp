#include "ui/context.hpp"

#include <imgui_internal.h>

#include <utility>

namespace hanoi {

void Ui::clipTo(const Box& box) {
  clip = box;
  draw(Clip{box});
}

bool Ui::takeKey(std::string_view code) {
  if (!live || !input.key || input.key->code != code || input.key->control || input.key->shift) return false;
  input.key.reset();
  return true;
}

std::optional<Wheel> Ui::takeWheel(const Box& box) {
  if (!live || !input.wheel || !intersection(box, clip).contains(input.wheel->at)) return std::nullopt;
  // A plain wheel over an embed belongs to the page around it.
  if (state.embed && !input.wheel->pinching) return std::nullopt;
  return std::exchange(input.wheel, std::nullopt);
}

bool hovered(const Ui& ui, const Box& box) {
  const ImVec2 mouse = ImGui::GetMousePos();
  const bool dragging = ImGui::GetActiveID() != 0 && ui.memory.dragged;
  return ui.live && !dragging && intersection(box, ui.clip).contains({mouse.x, mouse.y});
}

Gesture gesture(Ui& ui, const char* id, const Box& box) {
  constexpr float kDragFrom = 6;
  Gesture result;
  const Box shown = intersection(box, ui.clip);
  if (!ui.live || shown.empty()) return result;
  const ImGuiID item = ImGui::GetID(id);
  const ImRect bounds({shown.x, shown.y}, {shown.right(), shown.bottom()});
  const bool wasHeld = ImGui::GetActiveID() == item;
  ImGui::ItemAdd(bounds, item);
  ImGui::ButtonBehavior(bounds, item, &result.hovered, &result.held, ImGuiButtonFlags_NoNavFocus);
  if (!result.held && !wasHeld) {
    if (result.hovered) result.at = {ImGui::GetMousePos().x, ImGui::GetMousePos().y};
    return result;
  }

  Memory& memory = ui.memory;
  result.at = ImGui::IsMousePosValid() ? Vec2(ImGui::GetMousePos().x, ImGui::GetMousePos().y) : memory.lastAt;
  result.pressed = !wasHeld;
  if (result.pressed) {
    memory.pressedAt = memory.lastAt = result.at;
    memory.dragged = false;
  }
  result.start = memory.pressedAt;
  result.cancelled = ui.input.cancelled;
  if (result.cancelled) return result;
  result.began = !memory.dragged && distanceBetween(result.at, result.start) > kDragFrom;
  memory.dragged |= result.began;
  result.dragging = memory.dragged;
  if (result.dragging) result.delta = result.at - std::exchange(memory.lastAt, result.at);
  result.tapped = !result.held && !memory.dragged;
  result.dropped = !result.held && memory.dragged;
  return result;
}

bool expose(Ui& ui, Control control) {
  if (!ui.live) return false;
  const bool pressed = control.enabled && ui.input.pressed == control.id;
  if (control.id == ui.memory.focus) ui.focused = control.box;
  control.box = intersection(control.box, ui.clip);
  ui.mirror.controls.push_back(std::move(control));
  return pressed;
}

}  // namespace hanoi
