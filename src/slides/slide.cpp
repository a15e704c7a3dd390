#include "slides/slide.hpp"

#include "app/staging.hpp"
#include "slides/scenes.hpp"

namespace hanoi {

Slide slideOf(const State& state, const Box& area) {
  // In the order of Scene.
  static constexpr std::array<void (*)(Canvas&), 11> kScenes{nullptr,    drawCycle,    drawTree,    drawCode,
                                                             drawBound,  drawDoubling, drawDescent, drawBinary,
                                                             drawLegend, drawTable,    drawGraph};
  Canvas canvas(state, area);
  kScenes[static_cast<std::size_t>(staging::shownScene(state))](canvas);
  return std::move(canvas.slide);
}

}  // namespace hanoi
