#include "drawing/scenes/dial.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi {

Vec2 Dial::at(float place, float reach) const {
  const float angle = (place - 1) * 2 * kPi / kMinPegs;
  return centre + radius * reach * Vec2(std::sin(angle), -std::cos(angle));
}

Dial drawDial(Canvas& canvas, const Box& box) {
  const float margin = canvas.small * 0.85F;
  const Dial dial{box.centre() + Vec2(0, margin / 3), std::min(box.w / 2 - margin, box.h / 2 - margin * 0.8F)};
  for (Peg peg = 0; peg < kMinPegs; ++peg) {
    const Vec2 place = dial.at(static_cast<float>(peg));
    const Vec2 aside = peg == 1 ? Vec2(1.6F, -0.6F) : Vec2(peg == 0 ? -0.2F : 0.2F, 1.35F);
    canvas.add(Ellipse{place, Vec2(canvas.stroke * 1.8F), canvas.palette.muted});
    canvas.label(place + aside * canvas.small, canvas.say.peg(peg), canvas.small, Align::Centre, canvas.palette.muted);
  }
  return dial;
}

Dial dialOfTower(const Box& box) {
  const float radius = box.h / 2.5F;
  return {{box.centre().x, box.y + radius * 1.38F}, radius};
}

void drawPegsOfTower(Canvas& canvas, const Dial& dial) {
  for (Peg peg = 0; peg < kMinPegs; ++peg) {
    const Vec2 place = dial.at(static_cast<float>(peg));
    const Vec2 aside = Vec2(peg == 0 ? -1 : 1, peg == 1 ? -0.35F : 0.35F) * (dial.radius * 0.36F + canvas.body * 0.6F);
    canvas.add(Ellipse{place, Vec2(canvas.stroke * 2), canvas.palette.muted});
    canvas.label(place + aside, bold(canvas.say.peg(peg)), canvas.body);
    // The program beside the ring knows the pegs by number.
    if (canvas.state.work.display.scene == Scene::Code && canvas.say.numbering != Numbering::Zero)
      canvas.label(place + aside + Vec2(aside.x > 0 ? 1 : -1, 0) * canvas.body * 1.15F, mono("(" + decimal(peg) + ")"),
                   canvas.small, Align::Centre, canvas.palette.muted);
  }
  std::optional<Footing>& footing = canvas.drawn.stage.footing;
  if (!footing) footing = {canvas.placement().of(dial.at(0)), canvas.placement().of(dial.at(2))};
}

void drawArc(Canvas& canvas, const Dial& dial, float from, float way, float reach, float width, Color color) {
  const auto at = [&](float share) { return dial.at(from + way * (0.14F + 0.7F * share), reach); };
  canvas.arrow(sampled(14, at), width, color);
}

void drawToken(Canvas& canvas, Vec2 at, float radius, const Text& name, Color color) {
  canvas.add(Ellipse{at, Vec2(radius + 1.5F), canvas.palette.stage});
  canvas.add(Ellipse{at, Vec2(radius), color});
  canvas.label(at, bold(plain(name)), canvas.small, Align::Centre, inkOn(color));
}

}  // namespace hanoi
