#include "drawing/scenes/drawn_scene.hpp"

#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {

DrawnScene drawScene(const State& state, const SceneRoom& room) {
  Canvas canvas(state, room);
  switch (shownScene(state)) {
    case Scene::Board: break;
#define HANOI_SCENE(id, ...) \
  case Scene::id: draw##id(canvas); break;
#include "model/state/scene_rows.hpp"
#undef HANOI_SCENE
  }
  return std::move(canvas.drawn);
}

}  // namespace hanoi
