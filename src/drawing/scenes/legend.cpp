// Its reveals are: 1, the moves; 2, the years; 3, the time axis; 4, one more disk. It is always about 64 disks.
#include <algorithm>
#include <cmath>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

constexpr Count kLegendMoves = classicLength(kMaxDisks);

// Disk d first moves at second 2^(d - 1), so one tick a disk is also an axis on which time doubles.
int disksMovedBy(Count seconds) { return kMaxDisks - std::countl_zero(seconds); }

// These are the waits of the last disks that have moved, and of the next one, drawn to one scale.
void drawWaits(Canvas& canvas, Box box) {
  constexpr int kRows = 4;
  const Voice& say = canvas.say;
  const int moved = disksMovedBy(canvas.now.k);
  const Disk last = std::clamp(moved, kRows - 1, kMaxDisks - 1);
  const float pitch = box.h / (kRows + 1);
  canvas.tell(cutTop(box, pitch), say("The first move of each disk comes after:"), canvas.small, Align::Left,
              canvas.palette.muted);
  for (Disk disk = last + 1 - kRows; disk <= last; ++disk) {
    Box row = cutTop(box, pitch).inset(0, 1);
    const Text name = say("disk {0}", {say.disk(disk)});
    const Text wait = say.duration(powerOfTwo(disk));
    canvas.write(cutLeft(row, canvas.small * 4.4F), name, canvas.small);
    const Box bar = cutLeft(row, std::ldexp(row.w - canvas.small * 9.4F, disk - last));
    canvas.add(Rect{bar, disk < moved ? canvas.palette.accent : canvas.grey()});
    canvas.write(row.inset(canvas.small * 0.2F, 0), bold(wait), canvas.small);
    canvas.speak(name + ": " + wait);
  }
}

void drawAxis(Canvas& canvas, Box box, Box list) {
  const Voice& say = canvas.say;
  const Palette& palette = canvas.palette;
  const float pitch = box.w / kMaxDisks;
  const int moved = disksMovedBy(canvas.now.k);
  const auto most = static_cast<Count>(disksMovedBy(canvas.path.length()));
  canvas.slider("axis", say("Disks that have moved"), box,
                {{1, most},
                 static_cast<Count>(std::max(moved, 1)),
                 [](Count disks) -> Action { return Seek{powerOfTwo(static_cast<int>(disks) - 1)}; },
                 box.x + pitch / 2,
                 pitch* static_cast<float>(most - 1)});
  cutBottom(box, canvas.small * 1.6F);
  for (Disk disk = 0; disk < kMaxDisks; ++disk) {
    const Box tick{box.x + pitch * static_cast<float>(disk), box.y + 5, pitch * 0.72F, box.h - 5};
    canvas.add(Rect{tick, disk < moved ? palette.accent : canvas.grey()});
  }
  const float rowHeight = list.h / label::kMilestones.size();
  for (const auto& [id, seconds, name] : label::kMilestones) {
    const int disks = disksMovedBy(seconds);
    const float x = box.x + pitch * (static_cast<float>(disks) - 0.64F);
    const Color color = seconds == canvas.now.k ? palette.accent : palette.ink;
    const Text count = say.diskCount(disks);
    canvas.add(Rect{{x - canvas.stroke / 2, box.bottom(), canvas.stroke, canvas.stroke * 2.5F}, color});
    const Box cell = cutTop(list, rowHeight);
    Box words = cell;
    canvas.label({x, box.bottom() + canvas.small * 0.95F}, say.number(disks), canvas.small, Align::Centre, color);
    canvas.write(cutRight(words, canvas.small * 6), count, canvas.small, Align::Right, color);
    canvas.write(words, bold(say(name)), canvas.small, Align::Left, color);
    canvas.speak(say(name) + ": " + count);
    if (canvas.wide && seconds <= canvas.path.length()) canvas.target(id, say(name), cell, Seek{seconds});
  }
}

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
void drawSquares(Canvas& canvas, const Box& box, int columns, float count, float filled, Color color) {
  const float pitch = box.w / static_cast<float>(columns);
  for (int square = 0; static_cast<float>(square) < count; ++square) {
    const Vec2 corner = Vec2(box.x + 1, box.y + 1) + pitch * Vec2(square % columns, square / columns);
    const float share = std::min(count - static_cast<float>(square), 1.0F);
    const Box cell{corner.x, corner.y, (pitch - 2) * share, pitch - 2};
    const Color fill = filled - static_cast<float>(square) > share / 2 ? canvas.palette.accent : color;
    canvas.add(Rect{cell, fill});
    const bool isCounted = square == 0 || square + 1 == static_cast<int>(count);
    if (isCounted && cell.w > canvas.small * 1.3F)
      canvas.label(cell.centre(), bold(decimal(square + 1)), canvas.small, Align::Centre, inkOn(fill));
  }
}

// Each square is one age of the universe. They fill as the monks work, and a 65th disk adds as many again.
void drawAges(Canvas& canvas, Box box) {
  const Voice& say = canvas.say;
  const auto age = static_cast<double>(label::kMilestones.back().seconds);
  const auto ages = static_cast<float>(static_cast<double>(kLegendMoves) / age);
  const int towers = canvas.shown(4) > 0 ? 2 : 1;
  const int columns = towers == 1 ? 15 : 22;
  const float height = std::ceil(ages / static_cast<float>(columns)) * box.w / static_cast<float>(columns);
  cutTop(box, canvas.pick(20.0F, 0.0F));
  const auto tellYears = [&](int times) {
    const double years = times * static_cast<double>(kLegendMoves) / kSecondsInYear;
    canvas.tell(cutTop(box, canvas.body * canvas.pick(1.5F, 1.2F)),
                say.diskCount(kMaxDisks + times - 1) + ": " +
                    bold(say("{0} billion years", {say.number(std::llround(years / 1e9))})),
                canvas.body);
  };
  tellYears(1);
  const auto gone = static_cast<float>(static_cast<double>(canvas.now.k) / age);
  drawSquares(canvas, cutTop(box, height), columns, ages, gone, canvas.wash(canvas.palette.accent, 0.3F));
  if (towers == 2) {
    drawSquares(canvas, cutTop(box, height), columns, ages, 0, canvas.wash(canvas.palette.bad, 0.4F));
    tellYears(2);
  }
  canvas.tell(cutTop(box, canvas.small * canvas.pick(1.6F, 1.2F)), say("Each square is the age of the universe."),
              canvas.small, Align::Left, canvas.palette.muted);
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

// When the tower of 64 has moved once, a 65th disk would only just have come free.
void drawOneMoreDisk(Canvas& canvas) {
  const Board& board = canvas.drawn.stage.board;
  const auto tower = canvas.path.tower();
  if (!canvas.drawn.stage.hasBoard() || !tower || canvas.now.k != kLegendMoves) return;
  const Vec2 foot = canvas.inDesign(board.camera.project({board.pegs[tower->from], 0}));
  const float radius = board.size.largestRadius * 1.1F * board.camera.scale / canvas.placement().scale;
  canvas.chip(Box{foot.x, foot.y}.inset(-radius, -canvas.small * 0.6F), canvas.wash(canvas.palette.bad, 0.6F),
              {bold(canvas.say.disk(kMaxDisks))}, canvas.small);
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
  canvas.addBoard(canvas.pick({0, 0, 520, 405}, {0, 0, 360, 222}), kMaxDisks, moment);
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
  const Text count = canvas.state.motion.tour ? canvas.say.number(canvas.now.k) : "?";
  canvas.chip(legendBoxes(canvas).picture.inset(0, 16), canvas.palette.line, {bold(count)},
              canvas.state.motion.tour ? canvas.body * 1.1F : canvas.large * 2);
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
  for (int stage = 0; stage < 3; ++stage) {
    const float leaving = stage == 2 ? 1 : 1 - 2 * canvas.shown(stage + 1);
    if (!canvas.fade(std::min(2 * canvas.shown(stage) - 1, leaving))) continue;
    if (stage == 2 && canvas.shown(4) > 0.5F && !canvas.low) {
      canvas.tell(boxes.headline, bold(say.diskCount(kMaxDisks + 1)), canvas.large * 1.3F, Align::Centre);
      canvas.tell(boxes.line, say("The tower of 64 moves twice."), canvas.body, Align::Centre, muted);
      drawOneMoreDisk(canvas);
      continue;
    }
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

  const float axis = canvas.shown(3) - canvas.shown(4);
  if (canvas.fade(std::min(2 * canvas.shown(2) - 1, 1 - 2 * axis))) drawAges(canvas, boxes.picture);
  if (!canvas.fade(2 * axis - 1)) return;
  drawWaits(canvas, canvas.pick({540, 134, 540, 125}, {0, 294, 360, 90}));
  drawAxis(canvas, canvas.pick({540, 259, 540, 52}, {0, 384, 360, 44}),
           canvas.pick({540, 311, 540, 94}, {0, 428, 360, 72}));
  canvas.tell(canvas.pick({0, 351, 520, 54}, {}), bold(say("A thousand times as fast gains only ten disks.")),
              canvas.small, Align::Centre);
  canvas.invite(say("Drag along the ticks"), canvas.pick(Vec2(400, 18), Vec2(360, 100)));
}

}  // namespace hanoi
