// It has one reveal for each link of the chain, in which a tower that we can move becomes the block of the next.
#include <algorithm>

#include "drawing/scenes/scenes.hpp"
#include "drawing/scenes/whole_board.hpp"

namespace hanoi {
namespace {

constexpr int kTowers = 5;

struct SmallTowers {
  Canvas& canvas;
  Box box;
  float slot = std::min(box.w / (kTowers + 0.4F), box.h * 1.5F);
  float left = box.centre().x - slot * (kTowers + 0.4F) / 2;
  float type = typeOverBoard(canvas);
  float floor = box.bottom() - type * 1.4F;
  float pitch = (floor - box.y) / kTowers;

  // A place may have a fraction, for a tower that is on its way to the next.
  [[nodiscard]] float xOf(float place) const { return left + slot * (place + 0.5F); }

  void drawDisk(Disk disk, float place, float height, Color color) const {
    const float width = slot * (0.2F + 0.1F * static_cast<float>(disk));
    canvas.add(Rect{{xOf(place) - width / 2, floor - pitch * (height + 1), width, pitch - 1}, color, pitch * 0.3F});
  }

  // The tower before rises, and comes over to lie on the new disk.
  void drawLink(int place) const {
    const float share = canvas.shown(place);
    const auto here = static_cast<float>(place);
    if (!canvas.fade(std::min(1.0F, 4 * share))) return;
    for (Disk disk = 0; disk < place; ++disk)
      drawDisk(disk, here - 1 + share, here - 1 - static_cast<float>(disk) + std::min(1.0F, 3 * share),
               canvas.palette.block);
    canvas.fade(share);
    drawDisk(place, here, 0, canvas.palette.disk(place));
    const Text disks = canvas.say.fill("n = {0}", {canvas.say.number(place + 1)});
    canvas.label({xOf(here), box.bottom() - type * 0.6F}, disks, type);
    canvas.speak(disks);
    if (canvas.fade(canvas.shown(std::min(place + 1, kTowers - 1)))) {
      const float y = floor - pitch * 1.5F;
      canvas.arrow({{xOf(here + 0.33F), y}, {xOf(here + 0.67F), y}}, canvas.stroke, canvas.palette.ink);
    }
  }
};

}  // namespace

void drawChain(Canvas& canvas) {
  const Box sky = drawWholeBoard(canvas, canvas.now);
  const SmallTowers towers{canvas, sky};
  // The block needs that room while it flies.
  const bool isFlying = canvas.state.motion.tour || canvas.now.flight;
  if (isInLesson(canvas.state) && isFlying) return;
  const Text base = bold(canvas.say("base case"));
  const float over = std::max(towers.floor - towers.pitch * 1.5F - towers.type, sky.y + towers.type / 2);
  canvas.label({towers.xOf(-0.3F), over}, base, towers.type, Align::Left);
  canvas.speak(base);
  for (int place = 0; place < kTowers; ++place) towers.drawLink(place);
  if (canvas.reveal(kTowers - 1))
    canvas.label({towers.xOf(kTowers - 0.22F), towers.floor - towers.pitch * 1.5F}, bold("…"), towers.type);
}

}  // namespace hanoi
