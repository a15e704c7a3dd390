#include "drawing/scenes/whole_board.hpp"

#include <algorithm>

namespace hanoi {

Box drawWholeBoard(Canvas& canvas, const Moment& moment) {
  constexpr float kPegLetters = 38;
  const Box& stage = canvas.stage();
  const Dimensions size = dimensionsOf(canvas.state);
  const auto topOfLetters = [&](const Camera& camera) {
    return camera.project({pegPlace(canvas.state, size, 1), size.pegHeight}).y - kPegLetters;
  };
  // A lesson's board has room over it for the block's flight, and so stays as it is in the other steps.
  Box area = stage;
  if (topOfLetters(cameraFor(canvas.state, area)) < stage.y + stage.h * 0.2F) cutTop(area, stage.h * 0.3F);
  const Camera camera = cameraFor(canvas.state, area);
  canvas.addBoard(camera, moment);
  const Vec2 corner = canvas.inDesign({stage.x + 8, stage.y + 6});
  const Vec2 end = canvas.inDesign({stage.right() - 8, topOfLetters(camera)});
  return {corner.x, corner.y, end.x - corner.x, end.y - corner.y};
}

float typeOverBoard(const Canvas& canvas) {
  return std::max(canvas.small, kTypeSizes.front() / canvas.placement().scale + 0.01F);
}

}  // namespace hanoi
