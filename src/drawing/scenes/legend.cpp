// Its reveals are: 1, the moves; 2, the years; 3, the time axis; 4, one more disk; 5, faster monks.
// It is always about 64 disks.
#include <algorithm>
#include <cmath>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

constexpr Count kLegendMoves = classicLength(kMaxDisks);
// The ages of the universe that those moves take are laid out so.
constexpr int kSquaresInRow = 15;
constexpr float kRowsOfSquares = 3;

// The rectangle is all the moves. Disk 1 makes half of them, disk 2 half of the rest, and so on.
void drawSharesOfDisks(Canvas& canvas, Box box) {
  constexpr int kDisksSeen = 12;
  const Voice& say = canvas.say;
  canvas.tell(cutBottom(box, canvas.small * canvas.pick(2.2F, 1.7F)),
              say.fill("2^[63] + 2^[62] + … + 2 + 1 = 2^[64] − 1"), canvas.body, Align::Centre);
  const Palette palette = paletteOf(themeOf(canvas.state), kMaxDisks);
  for (Disk disk = 0; disk < kDisksSeen; ++disk) {
    const Box share = box.w > 1.5F * box.h ? cutLeft(box, box.w / 2) : cutTop(box, box.h / 2);
    const Text name = say("disk {0}", {say.disk(disk)});
    const Text moves = bold(say.fill("2^[{0}]", {say.number(kMaxDisks - 1 - disk)}));
    canvas.chip(share.inset(1, 1), palette.disk(disk), {name + ": " + moves, moves}, canvas.body * 1.1F);
  }
}

// The last square is cut to the count's fraction. So many of them are `filled`, in the accent's colour.
void drawSquares(Canvas& canvas, const Box& box, float count, float filled, Color color) {
  const float pitch = box.w / kSquaresInRow;
  for (int square = 0; static_cast<float>(square) < count; ++square) {
    const Vec2 corner = Vec2(box.x + 1, box.y + 1) + pitch * Vec2(square % kSquaresInRow, square / kSquaresInRow);
    const float share = std::min(count - static_cast<float>(square), 1.0F);
    const Box cell{corner.x, corner.y, (pitch - 2) * share, pitch - 2};
    const Color fill = filled - static_cast<float>(square) > share / 2 ? canvas.palette.accent : color;
    canvas.add(Rect{cell, fill});
    const bool isCounted = square == 0 || square + 1 == static_cast<int>(count);
    if (isCounted && cell.w > canvas.small * 1.3F)
      canvas.label(cell.centre(), bold(decimal(square + 1)), canvas.small, Align::Centre, inkOn(fill));
  }
}

// Counts the ages of the universe in so many seconds.
float agesIn(Count seconds) {
  return static_cast<float>(static_cast<double>(seconds) / static_cast<double>(label::kMilestones.back().seconds));
}

Text yearsOfTowers(int towers, const Voice& say) {
  const double years = towers * static_cast<double>(kLegendMoves) / kSecondsInYear;
  return say("{0} billion years", {say.number(std::llround(years / 1e9))});
}

void drawMeaningOfSquares(Canvas& canvas, const Box& box) {
  canvas.tell(box, canvas.say("Each square is the age of the universe."), canvas.small, Align::Left,
              canvas.palette.muted);
}

// The squares fill as the monks work.
void drawAges(Canvas& canvas, Box box) {
  const Voice& say = canvas.say;
  cutTop(box, canvas.pick(20.0F, 0.0F));
  canvas.tell(cutTop(box, canvas.body * canvas.pick(1.5F, 1.2F)),
              say.diskCount(kMaxDisks) + ": " + bold(yearsOfTowers(1, say)), canvas.body);
  drawSquares(canvas, cutTop(box, kRowsOfSquares * box.w / kSquaresInRow), agesIn(kLegendMoves), agesIn(canvas.now.k),
              canvas.wash(canvas.palette.accent, 0.3F));
  drawMeaningOfSquares(canvas, cutTop(box, canvas.small * canvas.pick(1.6F, 1.2F)));
}

// These are the three stages for 65 disks, each over the time that it takes. Eight disks stand for them all.
void drawOneMoreDisk(Canvas& canvas, Box box) {
  constexpr int kDisks = 8;
  const Voice& say = canvas.say;
  const Path stand(Puzzle{kDisks, kMinPegs, 0, 2});
  const float outer = box.w * 0.37F;
  const float middle = box.w - 2 * outer;
  for (const Call& stage : stand.stagesOf(stand.root())) {
    const bool isMiddle = stage.length == 1;
    Box card = cutLeft(box, isMiddle ? middle : outer).inset(2, 0);
    canvas.card(card);
    card = card.inset(4, 2);
    canvas.tell(cutTop(card, canvas.small * 1.3F),
                bold(isMiddle ? say("disk {0}", {plain(say.disk(kMaxDisks))}) : say.diskCount(kMaxDisks)), canvas.small,
                Align::Centre);
    canvas.tell(cutBottom(card, canvas.small * 1.6F),
                isMiddle ? say.moves(1) : say("{0} moves", {canvas.brief(kLegendMoves)}), canvas.small, Align::Centre);
    const Box squares = cutBottom(card, kRowsOfSquares * outer / kSquaresInRow);
    if (!isMiddle) drawSquares(canvas, squares, agesIn(kLegendMoves), 0, canvas.palette.accent);
    const Move move{stage.end - 1, stage.from, stage.to};
    drawOtherTowers(canvas, card.inset(0, 3), kDisks,
                    {.position = stand.positionAt(stage.last()),
                     .named = canvas.wide,
                     .arrow = move,
                     .block = kDisks - 1,
                     .pegs = kMinPegs});
  }
}

// Schools differ on the sign for division, and all know a fraction.
void drawSecondsOverYear(Canvas& canvas, Box box) {
  const Voice& say = canvas.say;
  const Color muted = canvas.palette.muted;
  const Text seconds = say(plural("{0} second", "{0} seconds"), {say.number(kLegendMoves)});
  const Text year = say("{0} seconds in a year", {say.number(kSecondsInYear)});
  const float width = canvas.pick(500.0F, 330.0F);
  canvas.add(Rect{{box.centre().x - width / 2, box.centre().y, width, canvas.stroke / 2}, muted});
  canvas.write(cutTop(box, box.h / 2), seconds, canvas.small, Align::Centre, muted);
  canvas.write(box, year, canvas.small, Align::Centre, muted);
  canvas.speak(say("{0} divided by {1}", {seconds, year}));
}

// A bracket beside the first peg holds the disks that have not moved yet.
void drawUntouched(Canvas& canvas, int untouched) {
  const Stage& stage = canvas.drawn.stage;
  const auto tower = canvas.path.tower();
  if (!stage.hasBoard() || !tower || untouched <= 0) return;
  const Board& board = stage.board;
  const Vec2 foot = board.pegs[tower->from] - Vec2(board.size.largestRadius + 0.05F, 0);
  const Vec2 bottom = canvas.inDesign(board.camera.project({foot, 0}));
  const Vec2 top = canvas.inDesign(board.camera.project({foot, board.size.thickness * static_cast<float>(untouched)}));
  const Vec2 tick{canvas.stroke * 2.5F, 0};
  canvas.add(Line{{top + tick, top, bottom, bottom + tick}, canvas.palette.accent, canvas.stroke});
  canvas.label(top - Vec2(0, canvas.small * 0.8F), inked(canvas.say.number(untouched), {}), canvas.small * 1.1F);
}

// Part of the way through, the words say how far the monks have come.
void drawProgress(Canvas& canvas, const LegendBoxes& boxes) {
  const Voice& say = canvas.say;
  const int moved = disksMovedBy(canvas.now.k);
  const int untouched = canvas.state.work.task.disks() - moved;
  canvas.tell(boxes.headline, bold(say.duration(canvas.now.k)), canvas.large * 1.3F, Align::Centre);
  Box line = boxes.line;
  canvas.tell(cutTop(line, line.h / 2), say(plural("{0} disk has moved", "{0} disks have moved"), {say.number(moved)}),
              canvas.small * 1.1F, Align::Centre);
  canvas.tell(line,
              inked(say(plural("{0} disk has never moved", "{0} disks have never moved"), {say.number(untouched)}), {}),
              canvas.small * 1.1F, Align::Centre);
  drawUntouched(canvas, untouched);
}

}  // namespace

void drawLegendBoard(Canvas& canvas) {
  Moment moment = canvas.now;
  moment.isUnmarked = true;
  canvas.addBoard(canvas.pick({0, 0, 520, 350}, {0, 0, 360, 222}), kMaxDisks, moment);
  // In the wide design the axis of time takes the place of these words.
  if (moment.blurred > 0 && (!canvas.wide || shownReveals(canvas.state) < 3))
    canvas.write(canvas.pick({0, 340, 520, 28}, {0, -3, 360, 18}),
                 muted(canvas.say("The pale disks move too fast to be seen.")), canvas.small, Align::Centre);
}

LegendBoxes legendBoxes(const Canvas& canvas) {
  Box rest = canvas.pick({540, 0, 540, 405}, {0, 222, 360, 200}, {0, 20, 360, 110});
  const Box headline = cutTop(rest, canvas.pick(70.0F, 32.0F, 56.0F));
  const Box line = cutTop(rest, canvas.pick(62.0F, 38.0F, 54.0F));
  return {headline, line, rest.inset(0, canvas.pick(6.0F, 2.0F))};
}

void drawUnknownCount(Canvas& canvas, float opacity) {
  if (!canvas.wide || !canvas.fade(opacity)) return;
  // While an answer plays, its moves are counted.
  const bool isCounting = isInLesson(canvas.state) && canvas.now.k > 0;
  const Text count = isCounting ? canvas.say.number(canvas.now.k) + "…" : "?";
  const Box box = legendBoxes(canvas).picture.inset(0, 16);
  canvas.add(Rect{box, canvas.palette.line, 8});
  canvas.write(box.inset(16, 0), bold(count), isCounting ? canvas.large * 1.5F : canvas.large * 2, Align::Centre);
}

void drawLegend(Canvas& canvas) {
  const Voice& say = canvas.say;
  const Color muted = canvas.palette.muted;
  const LegendBoxes boxes = legendBoxes(canvas);
  drawLegendBoard(canvas);
  const double moves = static_cast<double>(kLegendMoves);
  const std::string digits = decimal(std::llround(moves / 1e15));
  const Text rounded =
      digits.substr(0, 1) + say(inContext("decimal mark", ".")) + digits.substr(1) + say.fill("·10^[19]");
  // Each reveal has a headline. The first two have a line under it, and the last a fraction.
  const std::array headlines{say.diskCount(kMaxDisks), say("{0} moves", {rounded}), say.duration(kLegendMoves)};
  const std::array lines{say("one move a second"), say.fill("2^[64] − 1 = {0}", {say.number(kLegendMoves)})};
  const bool isUnderWay = canvas.path.tower() && canvas.now.k > 0 && canvas.now.k < canvas.path.length();
  const float oneMore = canvas.low ? 0 : canvas.shown(4);
  for (int stage = 0; stage < 3; ++stage) {
    const float next = stage < 2 ? canvas.shown(stage + 1) : oneMore;
    if (!canvas.fade(std::min(2 * canvas.shown(stage) - 1, 1 - 2 * next))) continue;
    if (stage == 2 && isUnderWay) {
      drawProgress(canvas, boxes);
      continue;
    }
    canvas.tell(boxes.headline, bold(headlines[stage]), canvas.large * 1.3F, Align::Centre);
    if (stage < std::ssize(lines)) {
      canvas.tell(boxes.line, lines[stage], canvas.body, Align::Centre, muted);
    } else {
      drawSecondsOverYear(canvas, boxes.line);
    }
    if (stage == 1 && !canvas.low) drawSharesOfDisks(canvas, boxes.picture);
  }
  if (canvas.low) return;
  drawUnknownCount(canvas, 1 - 2 * canvas.shown(1));

  const float faster = canvas.shown(5);
  if (canvas.fade(std::min(2 * canvas.shown(2) - 1, 1 - 2 * canvas.shown(3)))) drawAges(canvas, boxes.picture);
  if (canvas.fade(std::min(2 * canvas.shown(3) - 1, 1 - 2 * oneMore))) drawWaitsOnAxis(canvas);
  if (canvas.fade(std::min(2 * oneMore - 1, 1 - 2 * faster))) {
    canvas.tell(boxes.headline, say("With a 65th disk: {0}", {bold(yearsOfTowers(2, say))}), canvas.large,
                Align::Centre);
    Box stages = unionOf(boxes.line, boxes.picture);
    if (canvas.wide) drawMeaningOfSquares(canvas, cutBottom(stages, canvas.small * 1.6F));
    canvas.tell(cutTop(stages, canvas.small * 1.4F), say.diskCount(kMaxDisks) + ": " + yearsOfTowers(1, say),
                canvas.small, Align::Centre, muted);
    drawOneMoreDisk(canvas, stages);
  }
  if (!canvas.fade(2 * faster - 1)) return;
  canvas.tell(boxes.headline, bold(say("Disks that move in {0}", {say.duration(label::kLifetime)})), canvas.large,
              Align::Centre);
  Box speeds = unionOf(boxes.line, boxes.picture);
  canvas.tell(cutBottom(speeds, canvas.pick(70.0F, 38.0F)), bold(say("A thousand times as fast gains only ten disks.")),
              canvas.small, Align::Centre);
  drawFasterMonks(canvas, speeds);
}

}  // namespace hanoi
