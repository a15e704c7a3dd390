// It begins with what three pegs would take. Its reveals are: 1, what parking, carrying and fetching take; 2, what the
// monks would save.
#include <algorithm>

#include "drawing/documents/caption.hpp"
#include "drawing/scenes/scenes.hpp"
#include "solver/frame_stewart.hpp"

namespace hanoi {
namespace {

Color colorOfStage(const Canvas& canvas, int part) { return part == 1 ? canvas.grey() : canvas.palette.accent; }

// In a lesson, a stage is told when it has begun.
bool isTold(const Canvas& canvas, const Call& stage) { return !isInLesson(canvas.state) || canvas.now.k > stage.begin; }

// Both bars are drawn to one scale, and each has its total at its end.
struct Bar {
  Canvas& canvas;
  Box rest;
  float unit = 0;

  Bar(Canvas& drawnOn, const Box& row, int pegs, Count longest) : canvas(drawnOn), rest(row.inset(0, row.h * 0.1F)) {
    canvas.write(cutLeft(rest, canvas.small * 5.4F), canvas.say.pegCount(pegs), canvas.small);
    unit = (rest.w - canvas.small * canvas.pick(7.0F, longest < 1000 ? 3.0F : 5.0F)) / static_cast<float>(longest);
  }

  void add(Count moves, Color color, const Text& words = {}) {
    const Box cell = cutLeft(rest, std::max(unit * static_cast<float>(moves), canvas.stroke));
    if (moves > 0) canvas.chip(cell.inset(0.5F, 0), color, {bold(words)}, canvas.body);
  }

  void end(const Text& total) {
    cutLeft(rest, canvas.small * 0.4F);
    canvas.write(rest, bold(total), canvas.body);
  }
};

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

// With three pegs the moves that a disk adds double every time, and with more they double ever more seldom.
void drawGrowth(Canvas& canvas, Box box) {
  const int columns = canvas.pick(7, 6);
  const Voice& say = canvas.say;
  canvas.tell(cutTop(box, canvas.body * 1.15F), say("The moves that each further disk adds"), canvas.body);
  const float pitch = box.h / 2;
  for (const int pegs : {kMinPegs, canvas.state.work.task.pegs}) {
    Box row = cutTop(box, pitch).inset(0, pitch * 0.08F);
    canvas.tell(cutLeft(row, canvas.small * 5.4F), say.pegCount(pegs), canvas.small);
    const float width = row.w / static_cast<float>(columns);
    for (int disks = 1; disks <= columns; ++disks) {
      const Count added = frame_stewart::length(disks + 1, pegs) - frame_stewart::length(disks, pegs);
      const Color color = canvas.wash(canvas.palette.accent, 0.11F * static_cast<float>(std::bit_width(added) - 1));
      canvas.chip(cutLeft(row, width).inset(1, 0), color, {bold("+" + decimal(added))}, canvas.small);
      canvas.speak("+" + decimal(added));
    }
  }
}

void drawTimesOfMonks(Canvas& canvas, Box box) {
  const Voice& say = canvas.say;
  const int pegs = canvas.state.work.task.pegs;
  const Count withThree = classicLength(kMaxDisks);
  const Count withMore = frame_stewart::length(kMaxDisks, pegs);
  canvas.tell(cutTop(box, canvas.body * 1.15F), bold(say.diskCount(kMaxDisks)) + ", " + say("one move a second"),
              canvas.body);
  Bar three(canvas, cutTop(box, box.h / 2), kMinPegs, withThree);
  three.add(withThree, canvas.palette.track, say.duration(withThree));
  canvas.speak(say.pegCount(kMinPegs) + ": " + say.duration(withThree));
  Bar more(canvas, box, pegs, withThree);
  more.add(withMore, canvas.palette.accent);
  more.end(say.duration(withMore));
  canvas.speak(say.pegCount(pegs) + ": " + say.duration(withMore));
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
  const Count k = canvas.now.k;
  drawBoardOfManyPegs(canvas, withStageChosen(canvas));
  if (canvas.low && isGame(canvas.state)) return;
  const Count withThree = classicLength(task.disks());
  const Count longest = isGame(canvas.state) ? std::max(withThree, k) : withThree;
  const float monks = 2 * canvas.shown(2) - 1;
  if (canvas.fade(monks)) {
    if (!canvas.low) drawGrowth(canvas, canvas.pick({0, 275, 560, 130}, {0, 270, 360, 70}));
    drawTimesOfMonks(canvas, canvas.pick({600, 275, 480, 130}, {0, 344, 360, 76}, {0, 66, 360, 84}));
  }
  canvas.fade(-monks);
  Box bars = canvas.pick({0, 285, 1080, 120}, {0, 164, 360, 64}, {0, 0, 360, 56});
  Bar three(canvas, cutTop(bars, bars.h / 2), kMinPegs, longest);
  three.add(withThree, canvas.palette.track);
  three.end(totalOf(canvas, withThree));
  canvas.speak(canvas.say.pegCount(kMinPegs) + ": " + canvas.say.moves(withThree));
  Bar more(canvas, bars, task.pegs, longest);
  const Box side = monks > 0 ? canvas.pick({620, 20, 460, 240}, {0, 162, 360, 105}, {0, 0, 360, 64})
                             : canvas.pick({620, 20, 460, 240}, {0, 232, 360, 120}, {0, 60, 360, 90});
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
