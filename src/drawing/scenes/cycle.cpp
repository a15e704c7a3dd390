// It begins as the board, and its reveals are: 1, the ring, for which the board tilts up; 2, the two candidates for an
// even move; 3, a tower of the other parity.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/picture/ring.hpp"
#include "drawing/scenes/dial.hpp"
#include "drawing/scenes/hop_row.hpp"
#include "drawing/scenes/scenes.hpp"
#include "model/state/pose.hpp"

namespace hanoi {
namespace {

void drawCandidates(Canvas& canvas, const Camera& camera, const classic::Tower& tower, const Move& move) {
  const Vec2 from = camera.project({ringPlace(tower, move.from, 0), 0});
  const Vec2 to = camera.project({ringPlace(tower, move.to, 0), 0});
  const Vec2 inwards = (camera.origin - (from + to) / 2.0F) * 0.3F;
  const Vec2 start = from + (to - from) * 0.24F;
  const Vec2 end = from + (to - from) * 0.76F;
  const float width = camera.scale / 22;
  canvas.arrow({start - inwards, end - inwards}, width * 1.2F, canvas.palette.good);
  canvas.arrow({end + inwards * 1.3F, start + inwards * 1.3F}, width * 0.7F, canvas.palette.muted);
  const Vec2 middle = (from + to) / 2.0F + inwards * 1.3F;
  for (const Vec2 arm : {Vec2(2.6F, 2.6F), Vec2(2.6F, -2.6F)})
    canvas.add(Line{{middle - arm * width, middle + arm * width}, canvas.palette.bad, width});
}

// Draws the moves around this one. Each gets its colour when it is made, and every other is the smallest disk's.
void drawBeat(Canvas& canvas, const Box& box) {
  // A solution that fits is shown whole. The numbers of a longer one need wider cells.
  const bool fitsWhole = canvas.path.length() <= canvas.pick<Count>(16, 8);
  const Count most = std::max<Count>(fitsWhole ? canvas.path.length() : 0, 8);
  const Count cells = std::min(canvas.path.length(), most);
  const Count k = std::max<Count>(canvas.now.k, 1);
  const Count before = std::min((k - 1) / cells * cells, canvas.path.length() - cells);
  const float pitch = box.w / static_cast<float>(most);
  for (Count i = 0; i < cells; ++i) {
    const Count move = before + i + 1;
    const Box cell = Box{box.x + pitch * static_cast<float>(i), box.y, pitch, box.h}.inset(2, 0);
    const Color color = move % 2 == 1 ? canvas.palette.disk(0) : canvas.grey();
    const std::string digits = decimal(move);
    canvas.chip(cell, move <= canvas.now.k ? color : canvas.palette.surface,
                {bold(digits), "…" + digits.substr(digits.size() - 1)}, most > 8 ? canvas.small : canvas.body);
    if (move == canvas.now.k) canvas.outline(cell);
    canvas.target("move-" + digits, canvas.say("Move {0}", {canvas.say.number(move)}), cell.inset(-2, 0),
                  Seek{move, true});
  }
}

void drawCandidate(Canvas& canvas, Box row, const Text& route, const Text& reason, bool isRight) {
  const float width = textWidth(bold(route), canvas.body);
  const Box name = cutLeft(row, width + canvas.body);
  const Color color = isRight ? canvas.palette.good : canvas.palette.bad;
  canvas.write(name, bold(route), canvas.body, Align::Left, color);
  if (!isRight) canvas.add(Rect{{name.x - 3, name.centre().y - canvas.stroke / 2, width + 6, canvas.stroke}, color});
  canvas.write(row, reason, canvas.body * 0.92F);
  canvas.speak(route + ": " + reason);
}

// Either disk 1 goes two pegs where one move would do, or another disk goes there and back.
void drawWastedPair(Canvas& canvas, const Box& box, bool isSmallest) {
  constexpr int kDisks = 3;
  const Palette& palette = canvas.palette;
  Position position(kDisks, 0);
  for (Disk disk = 1; disk < kDisks && !isSmallest; ++disk) position.place(disk, disk);
  Box pegs = box;
  const Box air = cutTop(pegs, box.h * 0.42F);
  drawOtherTowers(canvas, pegs, std::max(kDisks, canvas.state.work.task.disks()),
                  {.position = position, .named = false, .still = true});
  const HopRow row(canvas, {air.x, air.y, air.w, air.h + HopRow::heightOfPlaces(canvas)}, kMinPegs);
  row.drawHop(1, 2, 0.5F, palette.bad);
  if (isSmallest) {
    row.drawHop(0, 1, 0.5F, palette.bad);
    row.drawHop(0, 2, 1, palette.good);
  } else {
    row.drawHop(2, 1, 1, palette.bad);
  }
}

// Disk 1 and the others take turns, since either going twice would waste a move.
void drawWastedPairs(Canvas& canvas, Box box) {
  const Voice& say = canvas.say;
  const float pitch = box.h / 2;
  for (const bool isSmallest : {true, false}) {
    Box words = cutTop(box, pitch).inset(0, canvas.pick(6.0F, 1.0F));
    drawWastedPair(canvas, cutLeft(words, canvas.pick(230.0F, 130.0F)), isSmallest);
    cutLeft(words, canvas.small * 0.6F);
    canvas.tell(words,
                isSmallest ? say("[Disk {0}] twice in a row: one move would do.", {say.disk(0)})
                           : say("Two moves in a row without [disk {0}] only go there and back.", {say.disk(0)}),
                canvas.small * 1.1F);
  }
}

void drawReason(Canvas& canvas, Box box, float opacity) {
  const Voice& say = canvas.say;
  const Moment& now = canvas.now;
  if (!canvas.fade(opacity * canvas.shown(1))) return;
  if (!canvas.low) drawBeat(canvas, cutTop(box, canvas.pick(60.0F, 44.0F)));
  // A question is about the next move, so the last one's reason would only distract.
  if (!canvas.state.work.display.help) return;
  const Box head = cutTop(box, box.h * canvas.pick(0.26F, 0.24F, 1.0F));
  const std::initializer_list<Text> facts{now.k < 1'000'000 ? say.number(now.k) : say.fill("k"), say.disk(0)};
  const float size = canvas.body * 1.2F;
  if (!now.move || now.blurred > 0)
    return canvas.tell(head, bold(say("[Disk {0}] makes every odd move.", {say.disk(0)})), size);
  const bool isOdd = now.k % 2 == 1;
  // Until both rules are told, the words only observe.
  const Text seen = isOdd ? say("Move {0}: [disk {1}]", facts) : say("Move {0}: another disk", facts);
  const Text rule =
      isOdd ? say("Move {0} is odd, so [disk {1}] moves.", facts) : say("Move {0} is even, so it is forced.", facts);
  canvas.tell(head, bold(canvas.shown(2) > 0 ? rule : seen), size);
  if (canvas.low) return;
  const bool isAnswer = isInLesson(canvas.state) && lessonOf(canvas.state)->question;
  if (now.k > 1 && !isAnswer && canvas.fade(opacity * (1 - 2 * canvas.shown(2)))) drawWastedPairs(canvas, box);
  if (isOdd || !canvas.fade(opacity * (2 * canvas.shown(2) - 1))) return;

  const auto [disk, from, to] = *now.move;
  const auto other = topDisk(canvas.path.positionAt(now.k - 1), to);
  const std::initializer_list<Text> disks{say.disk(disk), say.disk(other.value_or(0)), say.peg(to)};
  drawCandidate(
      canvas, cutTop(box, box.h / 2), say.route({from, to}),
      other ? say("[disk {0}] may lie on [disk {1}]", disks) : say("[disk {0}] may go to the empty peg", disks), true);
  drawCandidate(canvas, box, say.route({to, from}),
                other ? say("[disk {1}] is larger than [disk {0}]", disks) : say("there is no disk on {2}", disks),
                false);
}

// A lap takes one row, so the pegs that come round again stand under each other.
void drawTrail(Canvas& canvas, Box box, const classic::Tower& tower) {
  constexpr Count kRows = 3;
  const Voice& say = canvas.say;
  const bool isInAir = canvas.now.flight && canvas.now.k % 2 == 1;
  const Count landed = classic::movesSoFar(0, canvas.now.k) - (isInAir ? 1 : 0);
  Text spoken = say("Where [disk {0}] has been", {say.disk(0)});
  canvas.write(cutTop(box, canvas.body * 1.2F), spoken, canvas.body, Align::Centre);
  const Count first = (std::max(landed / kMinPegs + 1, kRows) - kRows) * kMinPegs;
  const Vec2 size{std::min(box.w / kMinPegs, canvas.large * 3.2F), box.h / kRows};
  Peg peg = tower.from;
  for (Count index = 0; index <= landed - first; ++index, peg = classic::nextPeg(tower, 0, peg)) {
    const Vec2 corner = Vec2(box.centre().x - 1.3F * size.x, box.y) + size * Vec2(index % kMinPegs, index / kMinPegs);
    Box cell{corner.x, corner.y, size.x, size.y};
    const bool isLatest = index == landed - first;
    const Box after = cutRight(cell, size.x * 0.4F);
    const Color color = isLatest ? canvas.palette.disk(0) : canvas.wash(canvas.palette.disk(0), 0.34F);
    canvas.chip(cell.inset(0, size.y * 0.08F), color, {bold(say.peg(peg))}, canvas.large);
    if (!isLatest) canvas.label(after.centre(), "→", canvas.body);
    spoken += (index == 0 ? ": " : " → ") + say.peg(peg);
  }
  canvas.speak(spoken);
}

// The board stands where the ring will be, and tilts until it is seen from above. Says how far the ring has taken over.
float drawTiltingBoard(Canvas& canvas, Box box) {
  const float share = canvas.shown(1);
  if (canvas.state.work.display.view != View::Space || share == 1) return 1;
  cutWordsUnderDial(canvas, box);
  const Dial dial = dialOfTower(box);
  const float pitch = glm::mix(restingPose(View::Space, kMinPegs).pitch, kPi / 2, std::min(1.0F, share * 1.3F));
  canvas.addBoard({.origin = canvas.placement().of(dial.centre),
                   .scale = dial.radius * canvas.placement().scale,
                   .cosPitch = std::max(0.0F, std::cos(pitch)),
                   .sinPitch = std::sin(pitch)},
                  canvas.now);
  // The ring says where the tower stands, since tilting moves only the feet of its pegs.
  canvas.drawn.stage.footing.reset();
  const float flatness = eased(2.5F * share - 1.5F);
  if (flatness > 0) canvas.drawn.stage.overlay.add(Rect{canvas.stage(), faded(canvas.palette.stage, flatness)});
  return flatness;
}

}  // namespace

void drawTowerFromAbove(Canvas& canvas, Box box, const classic::Tower& tower, float opacity) {
  const Voice& say = canvas.say;
  const Palette& palette = canvas.palette;
  const Count k = std::min(canvas.now.k, classicLength(tower.disks));
  // The two candidates for an even move make sense only in the position before it.
  const bool isOwnScene = canvas.state.work.display.scene == Scene::Cycle;
  const bool weighsMove =
      isOwnScene && k > 0 && k % 2 == 0 && canvas.shown(2) > 0 && canvas.shown(3) == 0 && !isPlaying(canvas.state);
  const auto flight = k == canvas.now.k && !weighsMove ? canvas.now.flight : std::nullopt;
  // A question gives no reason beside the ring, so in a low picture the words go there and the ring grows.
  const bool hasWordsBeside = canvas.low && isOwnScene && !canvas.state.work.display.help && canvas.shown(3) == 0;
  const Box beside{box.right() + 16, box.y, box.w - 16, box.h};
  const Box words = hasWordsBeside ? beside : cutWordsUnderDial(canvas, box);
  const Dial dial = dialOfTower(box);
  const float radius = dial.radius;
  const Camera camera{.origin = dial.centre, .scale = radius, .turn = turnBy(0), .cosPitch = 0, .sinPitch = 1};
  const auto placeOf = [&](Peg peg, float share = 0) { return camera.project({ringPlace(tower, peg, share), 0}); };
  const Position position = classic::positionByFormula(tower, weighsMove ? k - 1 : k);
  const Move move = k > 0 ? classic::moveByFormula(tower, k) : Move{};
  const Disk flying = flight ? move.disk : -1;
  const bool blurred = canvas.now.blurred > 0;

  const Text disks = say.diskCount(tower.disks);
  if (canvas.fade(opacity * (1 - canvas.shown(1))))
    canvas.add(Ellipse{dial.centre, Vec2(radius), palette.track, canvas.stroke});
  if (canvas.fade(opacity * canvas.shown(1))) {
    // In a question, the move that led here would read as an answer, so its arrow is not bold.
    const Count ringed = canvas.state.work.display.help ? k : k + k % 2;
    const Ring ring{
        .tower = tower, .k = ringed, .flight = flight, .lit = blurred, .width = radius / 11, .ground = palette.stage};
    canvas.add(ringFigure(ring, camera, palette, [](Vec2) { return false; }));
    const Text direction = inked(label::direction(tower, 0, say), 0);
    canvas.tell(words, say("{0}: [disk {1}] goes {2}", {disks, say.disk(0), direction}), canvas.body, Align::Centre);
  } else {
    canvas.fade(opacity);
    canvas.tell(words, disks, canvas.body, Align::Centre);
  }

  canvas.fade(opacity);
  const auto drawDisk = [&](Disk disk, Vec2 at, bool top, float solid = 1) {
    const Vec2 radii(radius *
                     (0.2F + 0.16F * static_cast<float>(disk) / static_cast<float>(std::max(tower.disks - 1, 1))));
    const Color color = disk == 0 ? palette.disk(0) : canvas.grey();
    canvas.add(Ellipse{at, radii + 1.0F, faded(palette.stage, solid)});
    canvas.add(Ellipse{at, radii - 1.0F, faded(color, solid)});
    if (top) canvas.label(at, bold(plain(say.disk(disk))), canvas.small * 1.1F, Align::Centre, inkOn(color));
  };
  drawPegsOfTower(canvas, dial);
  for (Peg peg = 0; peg < kMinPegs; ++peg) {
    std::vector<Disk> pile;
    for (Disk disk = tower.disks - 1; disk >= (blurred ? 1 : 0); --disk) {
      if (position.pegOf(disk) == peg && disk != flying) pile.push_back(disk);
    }
    for (std::size_t i = 0; i < pile.size(); ++i) {
      if (i == 0 || i + 1 == pile.size() || tower.disks <= 7)
        drawDisk(pile[i], placeOf(peg), i + 1 == pile.size() && !blurred);
    }
    if (blurred) drawDisk(0, placeOf(peg), false, 0.5F);
  }
  if (weighsMove && !blurred && canvas.fade(opacity * canvas.shown(2))) drawCandidates(canvas, camera, tower, move);
  if (!flight) return;
  canvas.fade(opacity);
  const Vec2 straight = placeOf(move.from) + (placeOf(move.to) - placeOf(move.from)) * *flight;
  drawDisk(move.disk, move.disk == 0 ? placeOf(move.from, *flight) : straight, true);
}

void drawCycle(Canvas& canvas) {
  const auto tower = canvas.path.tower();
  if (!tower) return;
  const float flatness = drawTiltingBoard(canvas, ringBox(canvas));
  drawTowerFromAbove(canvas, ringBox(canvas), *tower, flatness);
  const Box words = canvas.pick({540, 36, 540, 333}, {0, 246, 360, 170}, {184, 10, 176, 130});
  // A question is about the next move, and on a small screen it needs this room.
  const bool asks =
      (canvas.low && !canvas.state.work.display.help) || (isInLesson(canvas.state) && lessonOf(canvas.state)->question);
  if (canvas.fade(1 - 2 * canvas.shown(1))) {
    if (!asks) drawTrail(canvas, {words.x, words.y, words.w, canvas.pick(290.0F, 94.0F, 130.0F)}, *tower);
    if (asks && canvas.wide) drawBeat(canvas, {words.x, words.y, words.w, 60});
  }
  drawReason(canvas, words, std::min(2 * canvas.shown(1) - 1, 1 - 2 * canvas.shown(3)));
  const int disks = tower->disks + (tower->disks == kMaxDisks ? -1 : 1);
  drawTowerFromAbove(canvas, canvas.pick({560, 0, 490, 405}, {0, 254, 360, 244}, {184, 0, 176, 150}),
                     {disks, tower->from, tower->to}, 2 * canvas.shown(3) - 1);
  // The tag would hide the two candidates.
  if (canvas.shown(2) == 0) canvas.invite(canvas.say("Press a move"), canvas.pick(Vec2(810, 14), Vec2(180, 104)));
}

}  // namespace hanoi
