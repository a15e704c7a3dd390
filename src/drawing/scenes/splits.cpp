// It shows the recurrence of Frame and Stewart. Its reveals are: 1, what each split costs; 2, how far it is proved.
#include <algorithm>

#include "drawing/scenes/scenes.hpp"
#include "solver/frame_stewart.hpp"

namespace hanoi {
namespace {

constexpr int kMostColumns = 7;

// A column is the parking, the carrying and the fetching, one on top of another.
void drawCosts(Canvas& canvas, Box box, const Puzzle& puzzle, int chosen) {
  const Voice& say = canvas.say;
  const int columns = std::min(puzzle.disks - 1, kMostColumns);
  const int first =
      std::clamp(frame_stewart::bestSplit(puzzle.disks, puzzle.pegs) - columns / 2, 1, puzzle.disks - columns);
  const auto costOf = [&](int parked) { return frame_stewart::splitCost(puzzle.disks, puzzle.pegs, parked); };
  const auto most = static_cast<float>(std::max(costOf(first), costOf(first + columns - 1)));
  // Under the columns is what the method has found for smaller towers.
  const float line = canvas.small * 1.25F;
  const Text pegs = say.number(puzzle.pegs);
  const std::array names{say.fill("T(n − m,\u00A0{0})", {say.number(puzzle.pegs - 1)}),
                         inked(say.fill("T(m,\u00A0{0})", {pegs}), {}), say.fill("m")};
  Box heads = cutLeft(box, canvas.small * 5.6F);
  canvas.reveal(0);
  for (const Text& name : names) canvas.write(cutBottom(heads, line), name, canvas.small);
  canvas.reveal(1);
  const float width = box.w / static_cast<float>(columns);
  const Range splits{static_cast<Count>(first), static_cast<Count>(first + columns - 1)};
  canvas.slider(
      "split", say("How many disks are parked"), box,
      {splits, std::clamp<Count>(chosen, splits.first, splits.last),
       [](Count parked) -> Action { return ChooseSplit{static_cast<int>(parked)}; }, box.x + width / 2, box.w - width});
  for (int parked = first; parked < first + columns; ++parked) {
    Box column = cutLeft(box, width).inset(1, 0);
    const Count cost = costOf(parked);
    const Count parking = frame_stewart::length(parked, puzzle.pegs);
    const bool isBest = cost == canvas.path.length();
    if (canvas.reveal(1) && parked == chosen) canvas.outline(column);
    canvas.reveal(0);
    for (const Text& number : {canvas.brief(cost - 2 * parking), inked(canvas.brief(parking), {}), say.number(parked)})
      canvas.write(cutBottom(column, line), number, canvas.small, Align::Centre);
    if (canvas.fade(1 - 2 * canvas.shown(1)))
      canvas.chip(column.inset(column.w * 0.16F, 4), canvas.palette.track, {bold("?")}, canvas.large);
    if (!canvas.fade(2 * canvas.shown(1) - 1)) continue;
    const float unit = (column.h - canvas.body * 1.6F) / most;
    for (int part = 0; part < 3; ++part) {
      const Box bar = cutBottom(column, unit * static_cast<float>(part == 1 ? cost - 2 * parking : parking));
      canvas.add(
          Rect{bar.inset(bar.w * 0.16F, std::min(0.5F, bar.h / 4)), part == 1 ? canvas.grey() : canvas.palette.accent});
    }
    canvas.write(cutBottom(column, canvas.body * 1.4F), Text(decimal(cost), {.bold = isBest}), canvas.body,
                 Align::Centre, isBest ? canvas.palette.good : canvas.palette.muted);
    canvas.speak(say("park {0}", {say.diskCount(parked)}) + ": " + say.moves(cost));
  }
}

// Each row has the moment when the largest disk moves. The more piles the others may stand in, the harder the proof.
void drawWhatIsProved(Canvas& canvas, Box box) {
  constexpr int kDisks = 8;
  constexpr std::array kPiles{Phrase("one pile"), Phrase("two piles"), Phrase("three piles")};
  constexpr std::array kVerdicts{Phrase("proved in this course"), Phrase("proved in 2014"), Phrase("not proved")};
  const Voice& say = canvas.say;
  const float pitch = box.h / kVerdicts.size();
  for (int index = 0; index < std::ssize(kVerdicts); ++index) {
    const int pegs = kMinPegs + index;
    Box card = cutTop(box, pitch).inset(0, pitch * 0.03F);
    canvas.card(card);
    card = card.inset(canvas.pick(8.0F, 4.0F), 3);
    const Path path(Puzzle{kDisks, pegs, 0, pegs - 1});
    const Moment moment = beforeLargestMoves(path);
    drawOtherTowers(
        canvas, cutLeft(card, card.w * 0.44F), kDisks,
        {.position = moment.position, .named = false, .arrow = moment.hint, .block = kDisks - 1, .pegs = pegs});
    cutLeft(card, canvas.small * 0.5F);
    canvas.tell(cutTop(card, card.h * 0.45F), bold(say.pegCount(pegs)) + ", " + say(kPiles[index]),
                canvas.small * 1.1F);
    canvas.tell(card, bold(say(kVerdicts[index])), canvas.small * 1.1F, Align::Left,
                isProved(pegs) ? canvas.palette.good : canvas.palette.bad);
  }
}

}  // namespace

void drawSplits(Canvas& canvas) {
  const Puzzle& puzzle = *canvas.path.puzzle();
  const Voice& say = canvas.say;
  const int best = frame_stewart::bestSplit(puzzle.disks, puzzle.pegs);
  // The timeline plays the best split, so that is the one shown while it is under way.
  const bool isUnderWay = canvas.now.k > 0 && (canvas.now.k < canvas.path.length() || canvas.now.flight);
  const int parked = isUnderWay ? best : std::min(canvas.state.work.display.split.value_or(best), puzzle.disks - 1);
  Position position(puzzle.disks, puzzle.from);
  for (Disk disk = 0; disk < parked && canvas.shown(1) > 0; ++disk) position.place(disk, sparePeg(canvas.path.root()));
  const float proved = 2 * canvas.shown(2) - 1;
  const Moment atRest = proved > 0 ? beforeLargestMoves(canvas.path) : Moment{.position = position};
  drawBoardOfManyPegs(canvas, isUnderWay ? canvas.now : atRest);
  if (canvas.fade(proved)) {
    canvas.tell(canvas.pick({0, 290, 590, 90}, {0, 160, 360, 40}),
                say("Our proof needs the other disks in one pile when the largest moves."),
                canvas.pick(canvas.body, canvas.small), Align::Centre);
    return drawWhatIsProved(canvas, canvas.pick({600, 0, 480, 405}, {0, 204, 360, 214}, canvas.page));
  }

  canvas.reveal(0);
  const Text twice = inked(say.fill("2·T(m,\u00A0{0})", {say.number(puzzle.pegs)}), {});
  const Text recurrence = say.fill("T(n,\u00A0{0}) = min({1} + T(n − m,\u00A0{2}))",
                                   {say.number(puzzle.pegs), twice, say.number(puzzle.pegs - 1)});
  canvas.tell(canvas.pick({0, 266, 590, 42}, {0, 160, 360, 26}), bold(recurrence), canvas.body * 1.1F, Align::Centre);
  drawCosts(canvas, canvas.pick({610, 0, 470, 405}, {0, 188, 360, 100 + 66 * canvas.shown(1)}, canvas.page), puzzle,
            parked);
  canvas.invite(say("Drag along the columns"), canvas.pick(Vec2(295, 18), Vec2(180, 14)));
  if (canvas.low || !canvas.fade(canvas.wide ? 1 : canvas.shown(1))) return;

  Box words = canvas.pick({0, 308, 590, 97}, {0, 358, 360, 60});
  canvas.tell(cutTop(words, words.h * 0.62F),
              say("m disks are parked and fetched on {0} pegs, and the rest are carried on {1}.",
                  {say.number(puzzle.pegs), say.number(puzzle.pegs - 1)}),
              canvas.small, Align::Centre, canvas.palette.muted);
  if (!canvas.reveal(1)) return;
  const Text parking = inked(say.fill("2·{0}", {say.number(frame_stewart::length(parked, puzzle.pegs))}), {});
  const Text carrying = canvas.brief(frame_stewart::length(puzzle.disks - parked, puzzle.pegs - 1));
  const Text total = canvas.brief(frame_stewart::splitCost(puzzle.disks, puzzle.pegs, parked));
  canvas.tell(words, bold(say.fill("m = {0}: {1} + {2} = {3}", {say.number(parked), parking, carrying, total})),
              canvas.body * 1.1F, Align::Centre);
}

}  // namespace hanoi
