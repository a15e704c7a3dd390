#include "drawing/scenes/step_rows.hpp"

#include <algorithm>

#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

struct StepRows {
  Canvas& canvas;
  float pitch;
  float gap = std::min(pitch * 0.2F, (pitch - canvas.small * 1.25F) / 2);

  void draw(const classic::Tower& tower, const Box& span, float opened, float opacity) const {
    if (!canvas.fade(opacity)) return;
    const Voice& say = canvas.say;
    const Box cell = Box{span.x, span.y, span.w, pitch}.inset(canvas.pick(2.0F, 1.0F), gap);
    canvas.chip(cell, canvas.palette.disk(tower.disks - 1),
                {bold(say.route({tower.from, tower.to})), bold(say.peg(tower.from) + say.peg(tower.to))},
                std::min(canvas.body, cell.h * 0.92F));
    Box under{span.x, span.y + pitch, span.w, pitch};
    for (int half = 0; half < 2 && tower.disks > 1; ++half) {
      const Box place = cutLeft(under, span.w / 2);
      const float shown = std::min(opacity, eased(3 * opened - static_cast<float>(2 * half)));
      canvas.fade(shown);
      canvas.add(Line{
          {{cell.centre().x, cell.bottom()}, {place.centre().x, place.y + gap}}, canvas.palette.muted, canvas.stroke});
      draw(halvesOf(tower)[half], place, opened - 1, shown);
    }
  }
};

}  // namespace

std::array<classic::Tower, 2> halvesOf(const classic::Tower& tower) {
  const Peg spare = thirdPeg(tower.from, tower.to);
  return {{{tower.disks - 1, tower.from, spare}, {tower.disks - 1, spare, tower.to}}};
}

classic::Tower topOfTower(classic::Tower tower) {
  while (tower.disks > kMostRings) tower = halvesOf(tower)[0];
  return tower;
}

void drawStepRows(Canvas& canvas, const Box& box, const classic::Tower& top, float opened, float opacity) {
  StepRows{canvas, box.h / kMostRings}.draw(top, box, opened, opacity);
}

}  // namespace hanoi
