#include "drawing/picture/stage.hpp"

#include <algorithm>
#include <cmath>

#include "drawing/documents/caption.hpp"
#include "drawing/picture/flat_towers.hpp"
#include "model/state/pose.hpp"
#include "model/state/trips.hpp"

namespace hanoi {
namespace {

// A long total, as in "of 1,048,575", gets smaller type. Its width is in ems.
float largestTitleSize(bool oneLine, float total) {
  if (oneLine && total < 6.4F) return 30;
  return oneLine && total < 7.4F ? 24 : 20;
}

Color titleColor(const Moment& now, const Palette& palette) {
  if (now.won()) return palette.good;
  return now.ending == Verdict::Illegal ? palette.bad : palette.ink;
}

Box addHeadline(Figure& figure, const State& state, const Box& area, float reserved, const Palette& palette) {
  const Caption headline = headlineOf(state);
  const bool isRoomy = area.w >= 600 && area.h >= 330;
  const float margin = isRoomy ? 28 : 14;
  Box written{area.x, area.y, 0, margin * 0.6F};
  const auto write = [&](const Text& text, float size) {
    const auto measure = [=](const Text& words) { return textWidth(words, size); };
    for (const Text& line : wrapped(text, area.w - 2 * margin - reserved, measure)) {
      figure.add(Label{{area.x + margin, written.bottom() + size * 0.6F}, line, size, palette.ink});
      written.w = std::max(written.w, margin + measure(line));
      written.h += size * 1.3F;
    }
  };
  write(bold(headline.title), isRoomy ? 30 : 20);
  write(headline.detail, isRoomy ? 20 : 16);
  return written;
}

// The tag stands beside the top disk, under its peg's letter.
void addInvitationToDrag(Figure& figure, const State& state, const Board& board, const Box& area,
                         const Palette& palette) {
  const Text words = bold(voiceOf(state)(Phrase("Drag me")));
  const Solid& top = board.disks.back();
  const Vec2 disk = board.camera.project(top.base + Vec3(0, 0, top.height));
  const float width = textWidth(words, 14) + 20;
  const float reach = board.camera.radii(top.radius).x + 6;
  const bool fitsOnLeft = disk.x - reach - width >= area.x + 2;
  const Box tag{fitsOnLeft ? disk.x - reach - width : disk.x + reach, disk.y - 30, width, 26};
  if (board.now.held || board.camera.scale < 80) return;
  figure.add(tagFigure(tag.centre(), words, 14, palette));
}

// The type is sized for the longest caption, so that nothing shifts while counting.
Box addCaption(Figure& figure, const State& state, const Moment& now, const Box& area, float reserved,
               const Palette& palette) {
  // Its numbers would contradict a picture that stands for any number of disks, and a figure has its host's words.
  if (state.work.display.general || isFigure(state) || isCountedElsewhere(state)) return {area.x, area.y, 0, 0};
  if (state.screen.invites) return addHeadline(figure, state, area, reserved, palette);
  // These three widths are in ems.
  float title = 0;
  float total = 0;
  float detail = 0;
  for (const Caption& longest : longestCaptions(state)) {
    title = std::max(title, textWidth(bold(longest.title), 1));
    total = std::max(total, longest.total.empty() ? 0 : 0.3F + textWidth(longest.total, 1));
    detail = std::max(detail, textWidth(longest.detail, 1));
  }
  const float margin = area.w >= 600 && area.h >= 330 ? 28 : 14;
  const float room = area.w - 2 * margin - reserved;
  const float largest = std::min(area.h * 0.08F, area.w * 0.064F);
  const bool oneLine =
      total == 0 || (title + total) * typeSizeAtMost(std::min(largest, 20.0F)) <= std::min(room, 480.0F);
  const float first = title + (oneLine ? total : 0);
  const float size = typeSizeAtMost(std::min({largest, room / first, largestTitleSize(oneLine, total)}));
  const float wanted = std::max(size * 0.7F, std::min(size - 2, 18.0F) - (area.w < 600 ? 2.0F : 0.0F));
  const float smallLine = oneLine ? detail : std::max(detail, total);
  const float small = typeSizeAtMost(std::min(wanted, room / smallLine));

  const Caption caption = captionOf(state, now);
  // Under a lesson's sentence it is one quiet line.
  if (const float line = (title + total + detail) * 16; isGuided(state) && line < room) {
    if (caption.title.empty()) return {area.x, area.y, 0, 0};
    const Text head = caption.total.empty() ? caption.title : caption.title + " " + caption.total;
    // A verdict may be longer than any move's words, and the panel has it in full.
    Text words = caption.detail.empty() ? muted(head) : muted(head + " · ") + caption.detail;
    for (const Text& shorter : {muted(head), muted(caption.title)}) {
      if (textWidth(words, 16) > room + margin) words = shorter;
    }
    figure.add(Label{{area.x + (area.w < 600 ? 14.0F : 26.0F), area.y + 10}, words, 16, palette.ink});
    return {area.x, area.y, line, 14};
  }
  // An editor can leave the stage very narrow, and then the words under it must do.
  if (isProgram(state) && std::max(first * size, smallLine * small) > room) return {area.x, area.y, 0, 0};
  Vec2 at{area.x + margin, area.y + margin * 0.6F + size * 0.6F};
  figure.add(Label{at, bold(caption.title) + (oneLine && total > 0 ? " " + muted(caption.total) : Text()), size,
                   titleColor(now, palette)});
  at.y += size * 0.6F + small * 0.75F;
  if (!oneLine) {
    figure.add(Label{at, caption.total, small, palette.muted});
    at.y += small * 1.4F;
  }
  figure.add(Label{at, caption.detail, small, palette.ink});
  return {area.x, area.y, margin + std::max(smallLine * small, first * size), at.y + small * 0.6F - area.y};
}

// The picture grows until its disks can carry their numbers, unless it would then crowd the board.
Vec2 sizeOfGoal(const Task& task, const Box& area) {
  constexpr float kFrameAndTitle = 24;
  const bool hasManyPegs = task.pegs > 5;
  const Vec2 usual{std::clamp(area.w * (hasManyPegs ? 0.3F : 0.21F), 96.0F, hasManyPegs ? 260.0F : 190.0F),
                   std::min(area.h * 0.27F, 112.0F)};
  const Vec2 numbered{36 * static_cast<float>(task.pegs) + 12, kFrameAndTitle + heightForNumbers({task.goal})};
  const bool hasRoom = numbered.x <= area.w * 0.42F && numbered.y <= area.h * 0.42F;
  return hasRoom ? glm::max(usual, numbered) : usual;
}

void addGoal(Figure& figure, const State& state, Box box, const Palette& palette) {
  figure.add(Rect{box, palette.surface, 8});
  box = box.inset(6, 4);
  figure.add(Label{cutTop(box, 16).centre(), voiceOf(state)(Phrase("goal")), 14, palette.muted, Align::Centre});
  figure.add(
      flatTowersFigure({.position = state.work.task.goal, .named = box.h > 60, .still = true}, box, state, palette));
}

// The board is centred and as large as it can be while its pegs stay clear of the caption and the buttons.
Camera cameraBeside(const State& state, const Box& area, const Box& caption, const Box& buttons) {
  const Dimensions size = dimensionsOf(state);
  // The room is judged at the resting angle, so that turning the board does not resize it.
  const Pose resting = restingPose(state.work.display.view, state.work.task.pegs);
  const auto lowered = [&](Box box) {
    for (int pass = 0; pass < 4; ++pass) {
      Camera camera = cameraFor(state, box);
      camera.turn = turnBy(resting.yaw);
      const float reach =
          std::max(16.0F, camera.scale * size.largestRadius * (state.work.focus.block > 0 ? 1.0F : 0.6F));
      const float headroom =
          30 + camera.scale * size.thickness * static_cast<float>(state.work.focus.block) * camera.cosPitch;
      float overlap = 0;
      for (Peg peg = 0; peg < state.work.task.pegs; ++peg) {
        const Vec2 top = camera.project({pegPlace(state, size, peg), size.pegHeight});
        const float y = top.y - std::max(headroom, camera.radii(size.largestRadius).y * camera.overhead());
        // The push is eased in over a few pixels, so that a change of view stays smooth.
        const auto under = [](float depth) { return std::clamp(depth / 24, 0.0F, 1.0F); };
        overlap = std::max({overlap, (caption.bottom() + 6 - y) * under(caption.right() - top.x + reach),
                            (buttons.bottom() - y) * under(top.x + reach - buttons.x)});
      }
      // From above, the plate itself reaches the corners.
      const Vec2 plate = camera.radii(size.plateRadius);
      for (const Vec2 corner : {Vec2(std::min(caption.right(), camera.origin.x), caption.bottom()),
                                Vec2(std::max(buttons.x, camera.origin.x), buttons.bottom())}) {
        const float across = (corner.x - camera.origin.x) / plate.x;
        const float rim = camera.origin.y - plate.y * std::sqrt(std::max(0.0F, 1 - across * across));
        overlap = std::max(overlap, (corner.y - rim) * camera.overhead() * (1 - std::min(across * across, 1.0F)));
      }
      cutTop(box, overlap);
    }
    return cameraFor(state, box);
  };
  Camera best = lowered(area);
  for (const float shift : {std::max(0.0F, 2 * caption.w + 110 - area.w), caption.w * 0.8F}) {
    const Camera aside = lowered({area.x + shift, area.y, area.w - shift, area.h});
    if (aside.scale > best.scale * 1.08F) best = aside;
  }
  return best;
}

// Moves the camera so that the outer pegs stand on a footing, unless the board would then leave the area.
std::optional<Camera> cameraAt(const Footing& footing, const State& state, Camera camera, const Box& area,
                               const Box& caption) {
  if (state.work.display.view != View::Row) return std::nullopt;
  const Dimensions size = dimensionsOf(state);
  camera.origin = (footing.first + footing.last) / 2.0F;
  camera.scale = (footing.last.x - camera.origin.x) / -pegPlace(state, size, 0).x;
  // A long caption pushes the pegs' letters down.
  const auto underCaption = [&] { return camera.project({0, 0, size.pegHeight}).y - 30 - caption.bottom(); };
  camera.origin.y -= std::min(0.0F, underCaption());
  const float reach = size.plateRadius + size.plateReach;
  const Vec2 topLeft = camera.project({-reach, 0, size.pegHeight + size.arcHeight + size.thickness});
  const Vec2 bottomRight = camera.project({reach, -size.plateRadius, -size.plateThickness});
  // A plate that only just overhangs is lifted by as much.
  const Vec2 lift{0, std::max(0.0F, bottomRight.y + 1 - area.bottom())};
  camera.origin -= lift;
  const bool fits = area.contains(topLeft - lift) && area.contains(bottomRight - lift) && underCaption() > -1;
  return fits ? std::optional(camera) : std::nullopt;
}

void addTower(Figure& figure, const Board& board, Peg peg, const Palette& palette) {
  const Camera& camera = board.camera;
  const auto addDrum = [&](Vec2 ground, float bottom, float top, float radius, Color color) {
    if (top - bottom < 0.001F) return;
    figure.add(Drum{camera.project({ground, top}), camera.radii(radius),
                    (top - bottom) * camera.cosPitch * camera.scale, color});
  };
  float height = 0;
  const auto addPegUpTo = [&](float top) {
    if (peg != kBetweenPegs)
      addDrum(board.pegs[peg], height, std::min(top, board.size.pegHeight), board.size.pegRadius, palette.peg);
  };
  for (const auto* solids : {&board.disks, &board.ghosts}) {
    for (const Solid& solid : *solids) {
      if (solid.peg != peg) continue;
      addPegUpTo(solid.base.z);
      height = solid.base.z + solid.height;
      const Color color = mix(palette.plate, solid.color, solid.color.a);
      addDrum(Vec2(solid.base), solid.base.z, height, solid.radius, {color.r, color.g, color.b, 1});
    }
  }
  addPegUpTo(board.size.pegHeight);
}

}  // namespace

Stage stageOf(const State& state, Board board, const Box& area, const TakenCorners& taken) {
  const Palette palette = paletteOf(state);
  Stage stage;
  stage.ground = groundMarks(state, board, palette);
  stage.overlay = airMarks(state, board, palette);
  stage.overlay.add(boardLabels(state, board, area, taken, palette));
  stage.footing = {board.camera.project({board.pegs.front(), 0}), board.camera.project({board.pegs.back(), 0})};
  stage.board = std::move(board);
  return stage;
}

Stage stageOf(const State& state, const Box& area, float reserved, std::optional<Vec2> drag,
              std::optional<Footing> wanted) {
  const Palette palette = paletteOf(state);
  const Moment now = momentOf(state);
  Figure words;
  // A goal that is no tower has its picture in the corner, under the buttons.
  Box corner{area.right() - reserved, area.y, reserved, reserved > 0 ? 56.0F : 0.0F};
  if (!towerPeg(state.work.task.goal)) {
    const Vec2 size = sizeOfGoal(state.work.task, area);
    const Box picture{area.right() - size.x - (area.w < 600 ? 8.0F : 16.0F), std::max(corner.bottom() + 4, area.y + 8),
                      size.x, size.y};
    addGoal(words, state, picture, palette);
    corner = unionOf({area.right() - std::max(reserved, 1.0F), area.y, std::max(reserved, 1.0F), 1}, picture);
  }
  const Box caption = addCaption(words, state, now, area, corner.w, palette);
  Camera camera = cameraBeside(state, area, caption, corner);
  if (wanted) camera = cameraAt(*wanted, state, camera, area, caption).value_or(camera);
  Stage stage = stageOf(state, boardOf(state, now, camera, drag), area, {caption, corner});
  stage.caption = caption;
  words.add(std::move(stage.overlay));
  stage.overlay = std::move(words);
  if (state.screen.invites) addInvitationToDrag(stage.overlay, state, stage.board, area, palette);
  return stage;
}

Stage stageOf(const State& state, const Layout& layout, std::optional<Vec2> drag, std::optional<Footing> wanted) {
  float corner = 0;
  if (hasCornerButton(state, layout)) corner += layout.control + 8;
  if (layout.panelButton && !isInLesson(state)) corner += layout.control + 8;
  // The buttons that lead back stand in the bottom corners, which a narrow stage does not have to spare.
  Box area = layout.stage;
  if (area.w < 600 && !isFigure(state) &&
      (state.work.pausedGame || state.screen.isTakenOver || trips::isOnSideTrip(state) ||
       state.work.searching.progress || state.work.searching.cancelled))
    cutBottom(area, layout.control - 8);
  return stageOf(state, area, corner + (layout.viewButtons && !state.screen.invites ? kViewButtonWidth + 24 : 0.0F),
                 drag, wanted);
}

Figure flatten(Stage stage, const Palette& palette) {
  if (!stage.hasBoard()) return std::move(stage.overlay);
  const Board& board = stage.board;
  const Camera& camera = board.camera;
  const Dimensions& size = board.size;
  Figure figure;
  const float rim = size.plateThickness * camera.cosPitch * camera.scale;
  const auto addPlate = [&](float height, Color color) {
    figure.add(Drum{.top = camera.origin,
                    .radii = camera.radii(size.plateRadius),
                    .height = height,
                    .color = color,
                    .reach = size.plateReach * camera.scale});
  };
  addPlate(rim, mix(palette.plate, kBlack, 0.14F));
  addPlate(0, palette.plate);
  figure.add(std::move(stage.ground));
  for (const Solid& solid : board.disks) {
    if (solid.base.z > 0) continue;
    figure.add(Ellipse{.centre = camera.project(solid.base) + camera.radii(0.05F) * Vec2(1, 0.6F),
                       .radii = camera.radii(solid.radius + 0.09F),
                       .color = faded(kBlack, palette.dark ? 0.5F : 0.3F),
                       .soft = true});
  }
  // Far towers are drawn first, so that near ones cover them.
  for (std::vector<Vec2> left = board.pegs; !left.empty();) {
    const auto farthest = std::ranges::max_element(left, {}, [&](Vec2 peg) { return camera.depthOf(peg); });
    addTower(figure, board, static_cast<Peg>(std::ranges::find(board.pegs, *farthest) - board.pegs.begin()), palette);
    left.erase(farthest);
  }
  addTower(figure, board, kBetweenPegs, palette);
  figure.add(std::move(stage.overlay));
  return figure;
}

}  // namespace hanoi
