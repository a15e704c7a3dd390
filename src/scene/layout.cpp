#include "scene/layout.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

// Type grows with a big screen, and more so for an audience.
float scaleOf(const State& state, const Viewport& viewport) {
  // Below the smallest design, the page shrinks as a whole.
  if (viewport.width < 300 || viewport.height < 200) return std::min(viewport.width / 300, viewport.height / 200);
  const float room = std::min(viewport.width / 1280, viewport.height / 720);
  const float wanted = state.screen.presenting ? room * 1.3F : room * 0.85F;
  return std::max(1.0F, std::floor(wanted * 8) / 8);
}

void divideDock(Layout& layout, const State& state) {
  const bool oneRow = layout.dockStyle == Dock::OneRow;
  Box area = layout.dock.inset(layout.dock.w < 700 ? 12 : 24, 0);
  Box& timeline = layout.timeline = area.inset(10, 0);
  cutBottom(area, oneRow ? (area.h - layout.control) / 2 : (layout.dockStyle == Dock::Tight ? 6.0F : 10.0F));
  layout.buttons = cutBottom(area, layout.control);
  if (!oneRow) return void(timeline.h = area.h - 4);
  layout.oneRowField = layout.dock.w >= (state.display.embed ? 560.0F : 420.0F) ? 76 : 0;
  const float right = isGame(state) ? 2 * kOneRowWord + kGap : layout.oneRowField;
  cutLeft(timeline, (isGame(state) ? 2.0F : 3.0F) * (layout.control + kGap));
  cutRight(timeline, right > 0 ? right + kGap : 0);
  cutBottom(timeline, 5);  // Room for the marker, which is taller than the track.
}

}  // namespace

Layout layoutOf(const State& state, const Viewport& viewport) {
  Layout layout;
  layout.scale = scaleOf(state, viewport);
  Box rest = layout.page = {0, 0, viewport.width / layout.scale, viewport.height / layout.scale};
  const bool low = rest.h < 480;
  const bool sideBySide = rest.w >= (low ? 660.0F : 790.0F) && rest.w > rest.h * 0.9F;
  const bool header = !state.display.embed && !state.screen.presenting;
  const bool panel = state.display.panel != Panel::None && (sideBySide || rest.h >= 540);
  layout.panelButton = state.display.panel != Panel::None && !panel;
  layout.control = viewport.touch || (header && (low || rest.w < 600)) ? 44 : 36;

  if (low && panel) {
    Box column = cutRight(rest, std::clamp(std::floor(rest.w * 0.42F), 340.0F, 380.0F));
    if (header) layout.header = cutTop(column, 52);
    layout.panel = column;
  } else if (header) {
    layout.header = cutTop(rest, low ? 52 : 56);
  }

  if (rest.h < 320) {
    layout.dockStyle = Dock::OneRow;
  } else if (low || state.screen.presenting || rest.h < 560) {
    layout.dockStyle = Dock::Tight;
  }
  const float dock = layout.control + std::array{116.0F, 76.0F, 26.0F}[static_cast<std::size_t>(layout.dockStyle)];
  if (panel && !sideBySide) layout.panel = cutBottom(rest, std::floor((rest.h - dock) * 0.47F));
  layout.dock = cutBottom(rest, dock);
  if (panel && sideBySide && !low)
    layout.panel = cutRight(rest, std::clamp(std::floor(rest.w * 0.34F), 390.0F, 480.0F));
  layout.stage = rest;
  divideDock(layout, state);
  layout.viewButtons = rest.w >= 600 && rest.h >= 330;
  return layout;
}

Figure surfaces(const Layout& layout, const Palette& palette) {
  Figure figure;
  figure.add(Rect{layout.page, palette.surface});
  figure.add(Rect{layout.stage, palette.stage});
  return figure;
}

Figure dividers(const Layout& layout, const Palette& palette) {
  Figure figure;
  const Box& panel = layout.panel;
  const Box& header = layout.header;
  const float top = header.x > 0 ? 0 : panel.y;
  for (const Box& line :
       {Box{header.x, header.bottom() - 1, header.w, 1}, Box{layout.dock.x, layout.dock.y, layout.dock.w, 1},
        Box{panel.x, top, panel.x > 0 ? 1.0F : 0, panel.bottom() - top}}) {
    if (!line.empty()) figure.add(Rect{line, palette.line});
  }
  return figure;
}

}  // namespace hanoi
