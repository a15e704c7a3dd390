// It begins with what three pegs would take. Its reveals are: 1, what parking, carrying and fetching take; 2, what the
// monks would save.
#include <algorithm>

#include "drawing/documents/caption.hpp"
#include "drawing/scenes/bars.hpp"
#include "drawing/scenes/scenes.hpp"
#include "solver/frame_stewart.hpp"

namespace hanoi {
namespace {

Color colorOfStage(const Canvas& canvas, int part) { return part == 1 ? canvas.grey() : canvas.palette.accent; }

// In a lesson, a stage is told when it has begun.
bool isTold(const Canvas& canvas, const Call& stage) { return !isInLesson(canvas.state) || canvas.now.k > stage.begin; }

Text totalOf(const Canvas& canvas, Count moves) {
  return canvas.wide && moves < 10'000 ? canvas.say.moves(moves) : canvas.brief(moves);
}

void drawStageRows(Canvas& canvas, Box box, const Stages& stages) {
  constexpr std::array kNames{Phrase("park {0}"), Phrase("carry {0}"), Phrase("fetch {0}")};
  const Voice& say = canvas.say;
  const float pitch = box.h / 3;
  for (int part = 0; part < stages.count && isTold(canvas, stages.parts[part]); ++part) {
    const Call& stage = stages.parts[part];
    Box row = cutTop(box, pitch).inset(0, pitch * 0.08F);
    const Text name = bold(say(kNames[part], {say.diskCount(stage.disks())}));
    const Text pegs = say.pegCount(std::popcount(stage.usablePegs));
    canvas.chip(cutLeft(row, canvas.body * 3), colorOfStage(canvas, part), {bold(canvas.brief(stage.length))},
                canvas.large);
    canvas.write(row.inset(canvas.small * 0.6F, 0), name + ", " + pegs, canvas.body);
    canvas.speak(name + ", " + pegs + ": " + say.moves(stage.length));
  }
}

// With three pegs the moves double with every disk. With more, what a disk adds doubles ever more seldom.
void drawGrowth(Canvas& canvas, Box box) {
  const Voice& say = canvas.say;
  const int columns = canvas.pick(10, 6);
  const int pegs = canvas.state.work.task.pegs;
  const float pitch = box.h / 4;
  Box names = cutLeft(box, canvas.small * 6);
  for (const Text& name : {muted(say("disks")), say.pegCount(kMinPegs), bold(say.pegCount(pegs)), say("a disk adds")})
    canvas.write(cutTop(names, pitch), name, canvas.small);
  const float width = box.w / static_cast<float>(columns);
  for (int disks = 1; disks <= columns; ++disks) {
    const Count moves = frame_stewart::length(disks, pegs);
    const Count added = moves - frame_stewart::length(disks - 1, pegs);
    // The disks that add the same stand close together.
    const bool endsRun = frame_stewart::length(disks + 1, pegs) - moves != added;
    Box column = cutLeft(box, width);
    for (const Text& number : {muted(say.number(disks)), say.number(classicLength(disks)), bold(say.number(moves))})
      canvas.write(cutTop(column, pitch), number, canvas.small, Align::Centre);
    cutRight(column, endsRun ? canvas.stroke * 3 : 1);
    canvas.chip(column, canvas.wash(canvas.palette.accent, 0.13F * static_cast<float>(std::bit_width(added))),
                {bold("+" + decimal(added))}, canvas.small);
    canvas.speak(say.diskCount(disks) + ": " + say.moves(moves) + ", +" + decimal(added));
  }
}

// The stage that is under way has the board to itself: the other disks are pale, and a peg that it may not use says so.
Moment withStageChosen(const Canvas& canvas) {
  Moment moment = canvas.now;
  moment.isUnmarked = true;
  if (isOwn(canvas.state) || moment.k == 0 || (moment.k == canvas.path.length() && !moment.flight)) return moment;
  const Stages stages = canvas.path.stagesOf(canvas.path.root());
  moment.call = stages.parts[stages.indexOf(moment.k)];
  return moment;
}

}  // namespace

void drawBoardOfManyPegs(Canvas& canvas, const Moment& moment) {
  constexpr int kUsualDisks = 7;
  const Box box = canvas.pick({0, 0, 590, 270}, {0, 0, 360, 160}, isGame(canvas.state) ? canvas.page : Box());
  canvas.addBoard(box, kUsualDisks, moment);
}

void drawParking(Canvas& canvas) {
  const Task& task = canvas.state.work.task;
  const Voice& say = canvas.say;
  const Count k = canvas.now.k;
  drawBoardOfManyPegs(canvas, withStageChosen(canvas));
  if (canvas.low && isGame(canvas.state)) return;
  const Count withThree = classicLength(task.disks());
  const Count longest = isGame(canvas.state) ? std::max(withThree, k) : withThree;
  const float monks = 2 * canvas.shown(2) - 1;
  if (canvas.fade(monks)) {
    if (!canvas.low) drawGrowth(canvas, canvas.pick({0, 277, 1080, 128}, {0, 272, 360, 84}));
    drawAgainstMonks(canvas, canvas.pick({620, 150, 460, 116}, {0, 362, 360, 76}, {0, 66, 360, 84}),
                     say("one move a second"), say.pegCount(kMinPegs), say.pegCount(task.pegs),
                     frame_stewart::length(kMaxDisks, task.pegs));
  }
  canvas.fade(-monks);
  Box bars = canvas.pick({0, 285, 1080, 120}, {0, 164, 360, 64}, {0, 0, 360, 56});
  const float roomOfTotal = canvas.small * canvas.pick(7.0F, longest < 1000 ? 3.0F : 5.0F);
  Bar three(canvas, cutTop(bars, bars.h / 2), say.pegCount(kMinPegs), longest, roomOfTotal);
  three.add(withThree, canvas.palette.track);
  three.end(totalOf(canvas, withThree));
  canvas.speak(say.pegCount(kMinPegs) + ": " + say.moves(withThree));
  Bar more(canvas, bars, say.pegCount(task.pegs), longest, roomOfTotal);
  const Box side = blend(canvas.pick({620, 20, 460, 240}, {0, 232, 360, 120}, {0, 60, 360, 90}),
                         canvas.pick({620, 0, 460, 141}, {0, 162, 360, 105}, {0, 0, 360, 64}), canvas.shown(2));
  if (isGame(canvas.state)) {
    more.add(k, canvas.palette.accent);
    more.end(totalOf(canvas, k));
    const Caption caption = captionOf(canvas.state, canvas.now);
    Box words = canvas.wide ? side.inset(0, 50) : Box();
    canvas.write(cutTop(words, words.h / 2), bold(caption.title), canvas.large, Align::Centre);
    return canvas.write(words, caption.detail, canvas.body, Align::Centre);
  }
  if (canvas.shown(1) == 0) return more.end("?");
  canvas.fade(std::min(canvas.shown(1), -monks));
  const Stages stages = canvas.path.stagesOf(canvas.path.root());
  const Count made = isInLesson(canvas.state) ? k : canvas.path.length();
  for (int part = 0; part < stages.count && isTold(canvas, stages.parts[part]); ++part) {
    const Count moves = std::min(made, stages.parts[part].last()) - stages.parts[part].begin;
    more.add(moves, colorOfStage(canvas, part), canvas.brief(moves));
  }
  more.end(totalOf(canvas, made));
  canvas.reveal(1);
  drawStageRows(canvas, side, stages);
}

}  // namespace hanoi
