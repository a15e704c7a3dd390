#include <algorithm>
#include <cmath>

#include "app/labels.hpp"
#include "ui/controls.hpp"
#include "ui/parts.hpp"

namespace hanoi {
namespace {

void pick(Ui& ui, const Position& position) {
  // In a game even the solution is only offered, since going there leaves the game.
  const auto k = ui.state.mode == Mode::Watch ? indexOf(ui.state.puzzle, position) : std::nullopt;
  ui.memory.map.picked = k ? std::nullopt : std::optional(position);
  if (k) ui.send(Seek{*k});
}

void navigate(Ui& ui, const Box& box, bool overButton) {
  const State& state = ui.state;
  MapView& view = ui.memory.map;
  const MapCamera camera = mapCamera(state, view, box);
  const Gesture pointer = gesture(ui, "map", box);
  Vec2 shift = -pointer.delta;
  // A map that is all in view has nowhere to pan, so the drag scrolls the panel.
  if (view.zoom == 0) ui.memory.panel.offset += shift.y;
  if (pointer.tapped && !overButton) pick(ui, positionUnder(state, camera, pointer.at));
  if (pointer.hovered) ui.mirror.cursor = "crosshair";

  double doublings = 0;
  if (ui.memory.focus == "map") {
    shift += 24.0F * Vec2(int{ui.takeKey("ArrowRight")} - int{ui.takeKey("ArrowLeft")},
                          int{ui.takeKey("ArrowDown")} - int{ui.takeKey("ArrowUp")});
    doublings = int{ui.takeKey("Equal")} - int{ui.takeKey("Minus")};
    if (ui.takeKey("Enter")) pick(ui, positionUnder(state, camera, box.centre() + ui.memory.mapCursor));
    // The cursor moves within the view, and pushes the map at its edges.
    Vec2& cursor = ui.memory.mapCursor;
    const Vec2 wanted = cursor + (pointer.dragging ? Vec2() : shift / 2.0F);
    cursor = {std::clamp(wanted.x, 20 - box.w / 2, box.w / 2 - 20),
              std::clamp(wanted.y, 20 - box.h / 2, box.h / 2 - 20)};
    if (!pointer.dragging) shift = 4.0F * (wanted - cursor);
  }
  if (shift != Vec2() && view.zoom > 0) view.centre = camera.pointAt(box.centre() + shift);
  if (doublings != 0) view = zoomedMap(state, view, box, doublings, std::nullopt);
  if (const auto wheel = ui.takeWheel(box)) {
    const double pace = state.puzzle.disks > 20 ? 2.5 : 1;
    view = zoomedMap(state, view, box, pace * (wheel->pinching ? std::log2(wheel->pinch) : -wheel->scroll.y / 200),
                     wheel->at);
  }
}

}  // namespace

void mapView(Ui& ui, const Box& box) {
  const State& state = ui.state;
  MapView& view = ui.memory.map;
  if (ui.memory.mapped.disks != state.puzzle.disks) view = {};
  if (ui.memory.mapped != state.puzzle) view.picked.reset();
  ui.memory.mapped = state.puzzle;

  const float side = ui.layout.control;
  const Box zoomIn{box.right() - side - 6, box.y + 6, side, side};
  const Box zoomOut{zoomIn.x, zoomIn.bottom() + 4, side, side};
  const Box follow = view.centre ? Box{zoomIn.x, zoomOut.bottom() + 4, side, side} : Box{};
  const Text offer = ui.say(label::kSolveFromThere);
  const Box solve = view.picked ? Box{box.x + 6, box.y + 6, buttonWidth(ui, bold(offer)), side} : Box{};
  navigate(ui, box, hovered(ui, zoomIn) || hovered(ui, zoomOut) || hovered(ui, follow) || hovered(ui, solve));

  ui.draw(Rect{box, ui.palette.well, 8});
  expose(ui, {"map", Role::Surface, plain(ui.say(label::kMap)), box});
  const Box outer = ui.clip;
  if (const Box shown = intersection(outer, box); ui.painter.draws() && !shown.empty()) {
    ui.clipTo(shown);
    ui.draw(mapFigure(state, view, mapCamera(state, view, box), ui.palette));
    if (ui.memory.focus == "map") ui.draw(iconFigure(Icon::Plus, box.centre() + ui.memory.mapCursor, ui.palette.ink));
    ui.clipTo(outer);
  }

  const double step = state.puzzle.disks > 20 ? 4 : 1;
  const auto local = [&](const Box& where, const char* id, const Phrase& name, Icon icon, bool enabled) {
    const bool done = pressed(ui, where, {id, ui.say(name), Command::Wake, {}, enabled}, icon);
    ui.animating |= done;
    return done;
  };
  if (view.picked && !solve.empty())
    button(ui, solve, {"solve-from", offer, SolveFrom{*view.picked}}, Icon::None, Look::Primary);
  if (local(zoomIn, "map-zoom-in", label::kMapZoomIn, Icon::Plus, view.zoom < deepestZoom(state.puzzle.disks)))
    view = zoomedMap(state, view, box, step, std::nullopt);
  if (local(zoomOut, "map-zoom-out", label::kMapZoomOut, Icon::Minus, view.zoom > 0))
    view = zoomedMap(state, view, box, -step, std::nullopt);
  if (!follow.empty() && local(follow, "map-follow", label::kMapFollow, Icon::Target, true)) view.centre.reset();
}

}  // namespace hanoi
