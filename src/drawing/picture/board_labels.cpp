#include <algorithm>
#include <cmath>

#include "drawing/documents/caption.hpp"
#include "drawing/documents/labels.hpp"
#include "drawing/picture/marks.hpp"

namespace hanoi {
namespace {

Box boxOf(const Label& label) {
  const float width = textWidth(label.text, label.size);
  return {label.at.x - widthBeforeAnchor(width, label.align), label.at.y - 5, width, 10};
}

bool overlaps(const Box& box, std::span<const Box> others) {
  return std::ranges::any_of(others, [&](const Box& other) { return !intersection(box, other).empty(); });
}

bool isUnderFlyingDisk(const Board& board, Vec2 at, float reach) {
  return std::ranges::any_of(board.disks, [&](const Solid& solid) {
    const Vec2 offset = glm::abs(at - board.camera.project(solid.base + Vec3(0, 0, solid.height / 2)));
    const Vec2 radii = board.camera.radii(solid.radius) + Vec2(reach, reach + wallHeight(board) / 2);
    return solid.base.z + solid.height > board.size.pegHeight && glm::length(offset / radii) < 1;
  });
}

// A word under one peg must not seem to name another that stands in front of it.
bool isAtOtherPeg(const Board& board, Peg own, Vec2 at, float width) {
  const float reach = width / 2 + 0.4F * board.camera.radii(board.size.largestRadius).x;
  return std::ranges::any_of(board.pegs, [&](Vec2 ground) {
    const Vec2 foot = board.camera.project({ground, 0});
    const float top = board.camera.project({ground, board.size.pegHeight}).y - 40;
    return ground != board.pegs[own] && std::abs(foot.x - at.x) < reach && at.y > top && at.y < foot.y + 10;
  });
}

void addPegLabels(Figure& figure, std::vector<Box>& used, const State& state, const Board& board, const Box& area,
                  const TakenCorners& taken, const Palette& palette) {
  const Camera& camera = board.camera;
  const float size = typeSizeAtMost(std::min(24.0F, camera.scale * 0.14F));
  const float roleSize = size >= 24 ? 16 : 14;
  const bool isSmall = camera.scale < 80;
  const auto& call = board.now.call;
  std::vector<Label> roles;
  const auto add = [&](const Label& label) {
    used.push_back(boxOf(label));
    figure.add(label);
  };
  for (Peg peg = 0; peg < state.work.task.pegs; ++peg) {
    const Vec2 ground = board.pegs[peg];
    const Vec2 above = camera.project({ground, board.size.pegHeight}) - Vec2(0, size * 0.6F + 6);
    const Vec2 outside = camera.project({ground * (1.12F + board.size.largestRadius), 0});
    // Among many pegs, a letter over one would lie on its neighbour, but for those at the back.
    const bool many = state.work.task.pegs > kMostPegsWithRoom;
    const bool inFront = many && state.screen.pose.row < 0.5F && camera.depthOf(ground) < 0.6F;
    Vec2 letter = inFront ? outside : above + (outside - above) * camera.overhead();
    letter.x = std::min(letter.x, area.right() - size / 2);
    // A letter can have another peg's tower behind it. All get a badge, so that none comes and goes with the moves.
    const bool hasBadge = state.work.task.pegs > 4 && !many;
    if (hasBadge) figure.add(Ellipse{letter, Vec2(size * 0.62F), palette.surface});
    const Label name{letter, bold(voiceOf(state).peg(peg)), size, palette.ink, Align::Centre};
    used.push_back(boxOf(name));
    const bool isHidden = isUnderFlyingDisk(board, letter, size / 2) || isCovered(board, letter);
    if (hasBadge || !isHidden) figure.add(name);

    const Text role = board.now.won() ? Text() : roleOf(peg, state, call);
    const Color color = call ? palette.ink : palette.muted;
    const Vec2 front = camera.project({ground, 0}) +
                       Vec2(0, camera.radii(board.size.largestRadius).y + (board.size.disks > 10 ? 18.0F : 13.0F));
    const bool crowded =
        state.screen.pose.row > 0.5F || isSmall || (state.work.task.pegs > kMinPegs && camera.depthOf(ground) > -0.6F);
    if (many) {
      // A neighbour's letter is too near for a word beside this one.
      const float side = inFront && letter.y > camera.origin.y ? 1 : -1;
      roles.push_back({letter + Vec2(0, side * (size * 0.5F + 10)), role, 14, color, Align::Centre});
    } else if (!crowded && !isCovered(board, front) && !isAtOtherPeg(board, peg, front, textWidth(role, roleSize))) {
      add({front, role, roleSize, color, Align::Centre});
    } else if (camera.overhead() > 0.5F && letter.y > camera.origin.y) {
      add({letter + Vec2(0, size * 0.5F + 10), role, roleSize, color, Align::Centre});
    } else {
      const float outwards = letter.x < camera.origin.x - 1 ? -1 : 1;
      const Vec2 end{letter.x + outwards * (size * 0.4F + 6 + textWidth(role, roleSize)), letter.y - roleSize / 2};
      const bool fits = area.contains({end.x, area.y}) && !taken[0].contains(end) && !taken[1].contains(end);
      // Between the letters of a small board, a role could be taken for the neighbour's.
      if (!fits && isSmall) continue;
      const float side = fits ? outwards : -outwards;
      roles.push_back(
          {letter + Vec2(side * (size * 0.4F + 6), 0), role, roleSize, color, side < 0 ? Align::Right : Align::Left});
    }
  }
  // A role beside a letter gives way to whatever is there already.
  for (const Label& label : roles) {
    const Box word = boxOf(label);
    if (word.x >= area.x && word.right() <= area.right() && word.y >= area.y && word.bottom() + 2 <= area.bottom() &&
        !overlaps(word, taken) && !overlaps(word, used) && !isUnderFlyingDisk(board, word.centre(), word.h))
      add(label);
  }
}

// The ring's label stands in its middle, with as many of its lines as have room.
void addRingLabel(Figure& figure, std::vector<Box>& used, const State& state, const Board& board,
                  const Palette& palette) {
  const auto tower = state.work.track.path.tower();
  if (!tower || !showsRing(state, board.now)) return;
  const Voice say = voiceOf(state);
  const float size = board.camera.scale >= 150 ? 16 : 14;
  const std::array lines{bold(say("[Disk {0}]", {say.disk(0)})),
                         Text(plain(label::direction(*tower, 0, say)), {.ink = Ink::OfDisk, .disk = 0})};
  Vec2 at = board.camera.origin - Vec2(0, size * 0.3F);
  for (const Text& line : lines) {
    const float half = textWidth(line, size) / 2;
    const auto hides = [&](float x) {
      return isCovered(board, at + Vec2(x, size / 3)) || isCovered(board, at + Vec2(x, -size / 3));
    };
    if (half > board.camera.scale * 0.46F || size > board.camera.radii(0.3F).y || hides(-half) || hides(0) ||
        hides(half))
      return;
    const Label label{at, line, size, palette.ink, Align::Centre};
    used.push_back(boxOf(label));
    figure.add(label);
    at.y += size * 1.15F;
  }
}

struct Spot {
  Vec2 at;
  float room;  // So much of the disk's height shows there.
};

Spot numberSpot(const Board& board, const Solid& solid) {
  const Camera& camera = board.camera;
  const Vec2 front = camera.project(solid.base) + Vec2(0, camera.radii(solid.radius).y);
  const float wall = wallHeight(board);
  const float ledge = camera.radii(solid.radius - std::max(solid.coverRadius, board.size.pegRadius)).y;
  const float room = wall >= 12 ? wall : wall + ledge;
  return {front - Vec2(0, room / 2), room};
}

// Where numbers would overlap, a disk with an earlier claim gets its number.
enum class Claim : std::uint8_t { Marked, TopOrLatest, Bottom, Other };

// Where disks are too thin to carry their numbers, those that matter most get a tag, and others as room allows.
void addDiskNumbers(Figure& figure, std::vector<Box>& used, const State& state, const Board& board,
                    const Palette& palette) {
  constexpr float kRoomForDigits = 10;
  const Voice say = voiceOf(state);
  const int block = board.now.block;
  const Disk latest = board.now.move && !isPlaying(state) ? board.now.move->disk : -1;
  const auto claimOf = [&](const Solid& solid) {
    if (solid.disk == board.now.marked || (block > 1 && solid.disk == block / 2)) return Claim::Marked;
    if (solid.coverRadius == 0 || solid.disk == latest) return Claim::TopOrLatest;
    return solid.base.z == 0 ? Claim::Bottom : Claim::Other;
  };
  for (const Claim claim : {Claim::Marked, Claim::TopOrLatest, Claim::Bottom, Claim::Other}) {
    for (const Solid& solid : board.disks) {
      const bool inBlock = block > 1 && solid.disk < block;
      if (claimOf(solid) != claim || (inBlock && solid.disk != block / 2)) continue;
      const Spot spot = numberSpot(board, solid);
      const bool tagged = inBlock || spot.room < kRoomForDigits;
      const float height = tagged ? 20 : 12;
      const Box box{spot.at.x - 14, spot.at.y - height / 2, 28, height};
      const Box wish = box.inset(
          0, tagged && claim == Claim::Other ? -std::min(20.0F, static_cast<float>(board.size.disks) / 3) : 0);
      if (overlaps(wish, used) || (claim != Claim::Marked && isCovered(board, spot.at, &solid))) continue;
      used.push_back(box);
      Text name = inBlock ? say.disks(0, block) : say.disk(solid.disk);
      if (state.work.display.general && inBlock) name = "n − 1";
      if (state.work.display.general && solid.disk == board.size.disks - 1) name = "n";
      const Text number(plain(name), {.bold = true});
      if (tagged) {
        const Box tag = Box{spot.at.x, spot.at.y}.inset(-textWidth(number, 14) / 2 - 5, -9);
        figure.add(Rect{tag.inset(-1, -1), palette.surface, 7});
        figure.add(Rect{tag, solid.color, 6});
      }
      const float least = spot.room >= 20 ? 16 : 0;
      const float size = tagged ? 14 : std::max(wallHeight(board) * 0.7F, least);
      figure.add(Label{spot.at, number, typeSizeAtMost(size), inkOn(solid.color), Align::Centre});
    }
  }
}

// The outline goes round the disk's front wall or, seen from above, round its whole rim.
void addOutline(Figure& figure, const Board& board, const Solid& solid, const Palette& palette) {
  const Camera& camera = board.camera;
  const auto halfOfRim = [&](float height, float towardsViewer) {
    constexpr int kSteps = 24;
    const Vec2 centre = camera.project(solid.base + Vec3(0, 0, height));
    Line line{{}, palette.ink, 2.5F};
    for (int i = 0; i <= kSteps; ++i) {
      const float angle = kPi * static_cast<float>(i) / kSteps;
      line.points.push_back(centre + (camera.radii(solid.radius) + 1.0F) *
                                         Vec2(std::cos(angle), towardsViewer * std::sin(angle)));
    }
    return line;
  };
  const bool showsLid = camera.overhead() > 0.5F || solid.coverRadius == 0;
  // The upper rim meets the wall in two cusps, where a single stroke would grow horns.
  Line upper = halfOfRim(board.size.thickness, showsLid ? -1 : 1);
  Line lower = halfOfRim(0, 1);
  if (wallHeight(board) > 1) {
    lower.points.insert(lower.points.begin(), upper.points.front());
    lower.points.push_back(upper.points.back());
  }
  figure.add(std::move(lower));
  figure.add(std::move(upper));
}

}  // namespace

Figure boardLabels(const State& state, const Board& board, const Box& area, const TakenCorners& taken,
                   const Palette& palette) {
  Figure figure;
  for (const Solid& solid : board.disks) {
    if (solid.disk == board.now.marked) addOutline(figure, board, solid, palette);
  }
  std::vector<Box> used;
  addPegLabels(figure, used, state, board, area, taken, palette);
  addRingLabel(figure, used, state, board, palette);
  addDiskNumbers(figure, used, state, board, palette);
  return figure;
}

}  // namespace hanoi
