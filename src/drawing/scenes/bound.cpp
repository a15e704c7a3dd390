// Its reveals are: 1, the largest disk's first move; 2, its last; 3, whatever lies between; 4, the inequality;
// 5, our own way beside it, which makes it an equation.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

// Whichever way the largest disk goes, the others must all stand on the peg that its move does not use. The picture is
// taken from the tower, and so flies from there to its place.
void drawMoment(Canvas& canvas, int reveal, Box box, const Text& title, const Move& move, Peg largestOn) {
  Position position(move.disk + 1, thirdPeg(move.from, move.to));
  position.place(move.disk, largestOn);
  const float share = canvas.shown(reveal);
  canvas.fade(3 * share - 2);
  canvas.card(box);
  // Both cards keep as many lines as the longer title needs.
  const bool wraps = textWidth(bold(canvas.say("After its last move")), canvas.small) > box.w;
  canvas.tell(cutTop(box, canvas.small * (wraps ? 2.6F : 1.6F)), bold(title), canvas.small, Align::Centre);
  box = box.inset(canvas.pick(8.0F, 4.0F), 2);
  // Before, it is the largest disk that is about to move. After, it is the smaller tower.
  const bool isAfter = largestOn == move.to && move.disk > 0;
  const Move next = isAfter ? Move{move.disk - 1, position.pegOf(0), move.to} : move;
  if (canvas.fade(std::min(1.0F, 4 * share)))
    drawTowers(canvas, blend(canvas.low ? box : canvas.towerBox(), box, share), {.position = position, .arrow = next});
}

// One smaller disk anywhere else stops the largest: it covers it, or takes its place.
void drawBlockedMoves(Canvas& canvas, Box box, const Move& move) {
  const Voice& say = canvas.say;
  const float height = box.h / 2;
  for (const Peg peg : {move.from, move.to}) {
    Box card = cutTop(box, height).inset(0, 2);
    canvas.card(card);
    canvas.tell(cutTop(card, canvas.small * 1.4F), peg == move.from ? say("It is covered") : say("It cannot land"),
                canvas.small, Align::Centre, canvas.palette.bad);
    Position position(move.disk + 1, thirdPeg(move.from, move.to));
    position.place(move.disk, move.from);
    position.place(0, peg);
    drawTowers(canvas, card.inset(canvas.small * 0.4F, 2), {.position = position, .arrow = move});
    Figure cross;
    addCross(cross, {card.centre().x, card.y + canvas.small * 0.6F}, canvas.small * 0.45F, canvas.palette.bad);
    canvas.add(std::move(cross));
  }
}

// A press plays the shortest way or the detour. A link names only those of the task's own tower.
void targetWay(Canvas& canvas, const char* place, const Box& box, const classic::Tower& tower, bool isDetour) {
  const Path way = isDetour ? Path::detour(tower) : Path(Puzzle{tower.disks, kMinPegs, tower.from, tower.to});
  if (way.start() != canvas.state.work.task.start) return;
  canvas.target(std::string(place) + (isDetour ? "-detour" : "-solution"),
                isDetour ? canvas.say("Play a detour") : canvas.say("Play the shortest way"), box,
                Visit{.track = {way}, .plays = true});
}

// Both ways are drawn to one scale, so the detour is seen to be the longer by what lies in its middle.
void drawLengths(Canvas& canvas, Box box, const classic::Tower& tower) {
  const Voice& say = canvas.say;
  const Count journey = classicLength(tower.disks - 1);
  const float pitch = box.h / 2;
  for (const Count middle : {Count{1}, journey + 2}) {
    Box row = cutTop(box, pitch).inset(0, 3);
    targetWay(canvas, "length", row, tower, middle > 1);
    const Text name = middle == 1 ? say("our way") : say("detour");
    canvas.write(cutLeft(row, canvas.small * 5.6F), name, canvas.small);
    const Box total = cutRight(row, canvas.small * 2.4F);
    const float unit = row.w / (3 * static_cast<float>(journey) + 2);
    Text spoken = name + ":";
    for (const int part : {0, 1, 2}) {
      const Count moves = part == 1 ? middle : journey;
      const Box cell = cutLeft(row, std::max(unit * static_cast<float>(moves), 3.0F)).inset(0.5F, 0);
      canvas.chip(cell, part == 1 ? canvas.palette.disk(tower.disks - 1) : canvas.grey(), {bold(canvas.brief(moves))},
                  canvas.small);
      spoken += (part == 0 ? " " : " + ") + canvas.brief(moves);
    }
    if (journey < 300)
      canvas.write({row.x + 8, row.y, total.w, row.h}, bold(say.number(2 * journey + middle)), canvas.body);
    canvas.speak(spoken);
  }
}

// Any solution is a whole tower's journey, then anything at all, and then another such journey.
void drawRoute(Canvas& canvas, const Box& box, const classic::Tower& tower, float opacity) {
  const Voice& say = canvas.say;
  const std::array names{say("a tower moves off"), say("anything"), say("a tower moves back")};
  constexpr std::array kRevealOfPart{1, 3, 2};
  for (std::size_t part = 0; part < names.size(); ++part) {
    if (!canvas.fade(opacity * canvas.shown(kRevealOfPart[part]))) continue;
    const bool isMiddle = part == 1;
    Box cell = Box{box.x + box.w / 3 * static_cast<float>(part), box.y, box.w / 3, box.h}.inset(3, 0);
    if (part < 2) targetWay(canvas, "play", cell, tower, isMiddle);
    const Text least = say.fill(isMiddle ? "≥ 1" : "≥ T(n − 1)");
    canvas.chip(cutTop(cell, canvas.pick(52.0F, 34.0F)),
                isMiddle ? canvas.palette.disk(tower.disks - 1) : canvas.grey(), {bold(least)}, canvas.body * 1.2F);
    canvas.write(cutTop(cell, canvas.pick(56.0F, 40.0F)), names[part], canvas.small, Align::Centre);
    canvas.speak(names[part] + ": " + least);
  }
}

// A smaller tower that has no move to spare falls into the same three parts, and so on down to single moves.
void drawForcedMoves(Canvas& canvas, const Box& box, Disk largest) {
  constexpr int kMostLevels = 3;
  const int levels = std::min(largest, kMostLevels);
  const Count cells = classicLength(levels);
  Box rest = box;
  for (Count cell = 1; cell <= cells; ++cell) {
    const Disk disk = largest - levels + classic::diskOfMove(cell);
    const bool isTower = disk > 0 && cell % 2 == 1;
    canvas.chip(cutLeft(rest, box.w / static_cast<float>(cells)).inset(1, 0),
                isTower ? canvas.grey() : canvas.palette.disk(disk), {}, canvas.small);
  }
}

// Our way has just the three parts that every way must have. So it ends on the line that no way can end before, and
// any way that ends there has the same moves.
void drawBothBounds(Canvas& canvas, Box box, Disk largest) {
  enum Row : std::uint8_t { AnyWay, OurWay, OnlyWay };
  const Voice& say = canvas.say;
  const std::array names{say("any way"), say("our way"), say("its moves")};
  const std::array claims{bold(say.fill("T(n) ≥ 2·T(n − 1) + 1")), bold(say.fill("T(n) ≤ 2·T(n − 1) + 1")),
                          say("no choice: the only way")};
  const float pitch = box.h / names.size();
  for (const Row kind : {AnyWay, OurWay, OnlyWay}) {
    Box row = cutTop(box, pitch).inset(0, 2);
    Box words = canvas.wide ? cutLeft(row, 150) : cutTop(row, row.h * 0.42F);
    canvas.tell(canvas.wide ? words : cutLeft(words, 130), names[kind], canvas.body);
    canvas.tell(canvas.wide ? cutRight(row, 330) : words, claims[kind], canvas.body, Align::Right);
    const float width = row.w * 0.78F;
    for (const bool isMiddle : {false, true, false}) {
      const Box part = cutLeft(row, width * (isMiddle ? 0.16F : 0.42F)).inset(1, 0);
      const Text moves =
          kind == OnlyWay ? Text() : (kind == OurWay ? "" : "≥ ") + say.fill(isMiddle ? "1" : "T(n − 1)");
      if (kind == OnlyWay && !isMiddle) {
        drawForcedMoves(canvas, part, largest);
      } else {
        canvas.chip(part, isMiddle ? canvas.palette.disk(largest) : canvas.grey(), {bold(moves)}, canvas.body);
      }
    }
    if (kind == AnyWay) canvas.chip(row.inset(3, 0), canvas.palette.line, {say("or more"), "…"}, canvas.small);
    canvas.add(Rect{{row.x - canvas.stroke / 2, row.y, canvas.stroke * 1.5F, row.h + 4}, canvas.palette.ink});
  }
}

}  // namespace

void drawBound(Canvas& canvas) {
  const Voice& say = canvas.say;
  const Task& task = canvas.state.work.task;
  const classic::Tower tower =
      canvas.path.tower().value_or(classic::Tower{task.disks(), startPeg(task), goalPeg(task)});
  const Peg spare = thirdPeg(tower.from, tower.to);
  const bool isDetoured = isDetour(canvas.state);
  const Disk largest = tower.disks - 1;
  drawTower(canvas);
  if (canvas.fade(1 - 3 * canvas.shown(1))) {
    Box words = canvas.pick({470, 50, 610, 150}, {0, 150, 360, 100}, {0, 20, 360, 110});
    canvas.write(cutTop(words, words.h * 0.6F), bold(say.fill("T(n) = ?")), canvas.large * 1.6F, Align::Centre);
    canvas.tell(words, say("T(n) is the fewest moves for n disks."), canvas.body, Align::Centre, canvas.palette.muted);
  }
  drawMoment(canvas, 1, canvas.pick({470, 0, 290, 222}, {0, 132, 174, 120}, {0, 0, 174, 118}),
             say("Before its first move"), {largest, tower.from, isDetoured ? spare : tower.to}, tower.from);
  drawMoment(canvas, 2, canvas.pick({790, 0, 290, 222}, {186, 132, 174, 120}, {186, 0, 174, 118}),
             say("After its last move"), {largest, isDetoured ? spare : tower.from, tower.to}, tower.to);
  // These cards belong to the first move, so they must not wait under a sentence about the last.
  if (!canvas.low && largest > 0 && shownReveals(canvas.state) == 1 &&
      canvas.fade(3 * canvas.shown(1) - 2 - 3 * canvas.shown(2)))
    drawBlockedMoves(canvas, canvas.pick({790, 0, 290, 338}, {186, 130, 174, 202}), {largest, tower.from, tower.to});
  const float unsettled = 1 - 2 * canvas.shown(5);
  if (!canvas.low) drawRoute(canvas, canvas.pick({470, 230, 610, 108}, {0, 258, 360, 74}), tower, unsettled);
  if (isDetoured && !canvas.low && canvas.fade(unsettled * canvas.shown(3)))
    drawLengths(canvas, canvas.pick({0, 246, 440, 92}, {0, 334, 360, 62 - 12 * canvas.shown(4)}), tower);
  const auto conclude = [&](const char* formula, float topIfTall) {
    canvas.tell(canvas.pick({0, 358, 1080, 47}, {0, topIfTall, 360, 30}, {0, 120, 360, 30}),
                bold(say.fill(formula, {inked("1", largest)})), canvas.large * 1.2F, Align::Centre);
  };
  if (canvas.fade(unsettled * canvas.shown(4)))
    conclude("T(n) ≥ T(n\u00A0−\u00A01) + {0} + T(n\u00A0−\u00A01)", isDetoured ? 386 : 344);
  if (!canvas.fade(-unsettled)) return;
  if (!canvas.low) drawBothBounds(canvas, canvas.pick({0, 236, 1080, 114}, {0, 256, 360, 162}), largest);
  conclude("T(n) = 2·T(n\u00A0−\u00A01) + {0}", 426);
}

}  // namespace hanoi
