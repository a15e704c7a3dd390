// It has one reveal for each disk, from the largest down. One more shows what descent saves with the monks' tower.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/bars.hpp"
#include "drawing/scenes/scenes.hpp"

namespace hanoi {
namespace {

// This is the call that holds the timeline's move, for one disk and all the smaller ones.
struct Level {
  Disk disk;
  Peg from;
  Peg to;
  Count before = 0;  // So many moves are made before the call's first.

  [[nodiscard]] Count middle() const { return before + powerOfTwo(disk); }
  [[nodiscard]] Range moves() const { return {before + 1, before + classicLength(disk + 1)}; }
  [[nodiscard]] Level halfWith(Count k) const {
    const Peg spare = thirdPeg(from, to);
    return k >= middle() ? Level{disk - 1, spare, to, middle()} : Level{disk - 1, from, spare, before};
  }
};

// Gives the part of a row that its bar takes. Over the bar are its words, and under it is the funnel to the next one.
Box barIn(const Canvas& canvas, const Box& row) {
  const float words = canvas.small * 1.3F;
  return {row.x, row.y + words, row.w, std::min(canvas.small * 1.25F, row.h - words - 8)};
}

Text placeOfDisk(const Canvas& canvas, const Level& level) {
  const Voice& say = canvas.say;
  const bool past = canvas.now.k >= level.middle();
  const std::initializer_list<Text> facts{say.disk(level.disk), bold(say.peg(past ? level.to : level.from))};
  return past ? say("[disk {0}] is on {1}", facts) : say("[disk {0}] stays on {1}", facts);
}

// The answer to "after which move?" begins from the position, and has the move's number only at its end.
bool isReadBackwards(const Canvas& canvas) { return canvas.state.work.display.ask == Ask::When; }
bool knowsMove(const Canvas& canvas) {
  return !isReadBackwards(canvas) || canvas.state.screen.revealed >= static_cast<float>(canvas.state.work.task.disks());
}

void drawBar(Canvas& canvas, const Box& bar, const Level& level, bool hasShortNumbers) {
  const Voice& say = canvas.say;
  const Count k = canvas.now.k;
  const Color color = canvas.palette.disk(level.disk);
  const Range moves = level.moves();
  canvas.add(Rect{bar, canvas.palette.track, 4});
  if (k != level.middle())
    canvas.add(
        Rect{{k > level.middle() ? bar.centre().x : bar.x, bar.y, bar.w / 2, bar.h}, canvas.wash(color, 0.55F), 4});
  const Text middle = bold(hasShortNumbers ? say.number(level.middle()) : Text());
  const float reach = textWidth(middle, canvas.small) / 2 + canvas.stroke * 3;
  canvas.chip({bar.centre().x - reach, bar.y - 1, 2 * reach, bar.h + 2}, color, {middle}, canvas.small);
  if (hasShortNumbers && level.disk > 0) {
    canvas.label({bar.x + 6, bar.centre().y}, say.number(moves.first), canvas.small, Align::Left);
    canvas.label({bar.right() - 6, bar.centre().y}, say.number(moves.last), canvas.small, Align::Right);
  }
  // Each half is a call of its own, between other pegs. The one that holds the move is the next bar.
  const Peg spare = thirdPeg(level.from, level.to);
  for (const bool isSecond : {false, true}) {
    Text route = isSecond ? say.route({spare, level.to}) : say.route({level.from, spare});
    // Read backwards, a half is known by where its largest disk stands.
    if (isReadBackwards(canvas)) route = say("on {0}", {say.peg(isSecond ? level.to : level.from)});
    const bool holdsMove = k != level.middle() && isSecond == (k > level.middle());
    if (level.disk > 0)
      canvas.label({bar.x + bar.w * (isSecond ? 0.75F : 0.25F), bar.centre().y}, holdsMove ? bold(route) : muted(route),
                   canvas.small);
  }
  if (!knowsMove(canvas)) return;
  const Box way = bar.inset(canvas.small * 0.8F, 0);
  const auto gone = static_cast<double>(std::max(k, moves.first) - moves.first);
  const auto share = static_cast<float>(level.disk > 0 ? gone / static_cast<double>(moves.span()) : 0.5);
  const Vec2 tip{way.x + way.w * share, bar.bottom() - 1};
  const float side = canvas.stroke * 3;
  canvas.add(Line{{tip, tip + Vec2(side, side * 1.4F), tip + Vec2(-side, side * 1.4F)}, canvas.palette.ink, 0});
}

void drawLevel(Canvas& canvas, const Box& row, const Level& level, float landed) {
  const Voice& say = canvas.say;
  const Count k = canvas.now.k;
  const char* sign = k < level.middle() ? " < " : " > ";
  const Text comparison = say.number(k) + (k == level.middle() ? " = " : sign) + say.number(level.middle());
  const bool hasShortNumbers = canvas.path.length() < 10'000;
  Text test = k < level.middle() ? say("first half") : say("second half");
  if (k == level.middle()) test = say("the middle");
  const Text route = say.route({level.from, level.to});
  canvas.speak(route + ", " + comparison + ": " + placeOfDisk(canvas, level));

  // What the rows are worth adds up to the move's number.
  const Count passed = k >= level.middle() ? powerOfTwo(level.disk) : 0;
  const Text worth = canvas.path.length() < 100 ? ", " + inked("+" + decimal(passed), level.disk) : Text();
  const Box bar = barIn(canvas, row);
  Box words{row.x, row.y, row.w, bar.y - row.y};
  canvas.write(cutLeft(words, canvas.small * 3.5F), inked(route, level.disk), canvas.small);
  drawBar(canvas, bar, level, hasShortNumbers);
  if (isReadBackwards(canvas)) {
    const Text half = passed > 0 ? say("second half") : say("first half");
    return canvas.write(words, placeOfDisk(canvas, level) + ": " + bold(half) + worth, canvas.small);
  }
  canvas.write(cutLeft(words, canvas.small * (worth.empty() ? 8.2F : 5)), bold(hasShortNumbers ? comparison : test),
               canvas.small);
  const Box way = bar.inset(canvas.small * 0.8F, 0);
  canvas.slider(
      "level-" + decimal(level.disk + 1), say("The move, on the bar of [disk {0}]", {say.disk(level.disk)}), row,
      {level.moves(), std::max(k, level.moves().first), [](Count move) -> Action { return Seek{move}; }, way.x, way.w});
  if (canvas.fade(landed)) canvas.write(words, placeOfDisk(canvas, level) + worth, canvas.small, Align::Right);
}

// The half that holds the move opens out into the next bar.
void drawFunnel(Canvas& canvas, const Box& above, const Box& below, const Level& level) {
  const float left = canvas.now.k >= level.middle() ? above.centre().x : above.x;
  canvas.add(
      Line{{{left, above.bottom()}, {left + above.w / 2, above.bottom()}, {below.right(), below.y}, {below.x, below.y}},
           faded(canvas.palette.disk(level.disk), 0.14F),
           0});
}

// A move that is some disk's own ends the descent, since all the smaller disks then stand together.
void drawEarlyEnd(Canvas& canvas, const Box& row, const Level& next) {
  const Voice& say = canvas.say;
  const Text words = say("All the smaller disks are on {0}, out of the way of this move.", {bold(say.peg(next.from))});
  canvas.write(row, words, canvas.body, Align::Centre);
  for (Level level = next; level.disk >= 0; --level.disk) canvas.speak(placeOfDisk(canvas, level));
}

// A disk that has made its middle move gives a 1, and one that has not gives a 0. Together they spell k in binary.
void drawChoices(Canvas& canvas, Box box, int disks, float placed) {
  constexpr int kMostBits = 8;
  const Count k = canvas.now.k;
  const Text number = knowsMove(canvas) ? canvas.say.number(k) : "?";
  if (disks > kMostBits) return canvas.write(box, bold(canvas.say("Move {0}", {number})), canvas.large, Align::Centre);
  const float width = std::min(box.h, box.w / (kMostBits + 2));
  box = box.inset((box.w - width * static_cast<float>(disks + 2)) / 2, 0);
  canvas.write(cutLeft(box, 2 * width).inset(4, 0), bold(number + " ="), canvas.body * 1.2F, Align::Right);
  for (Disk disk = disks - 1; disk >= 0; --disk) {
    const Box cell = cutLeft(box, width).inset(2, 2);
    const bool isPlaced = placed >= static_cast<float>(disks - disk);
    canvas.chip(cell, isPlaced ? canvas.palette.disk(disk) : canvas.palette.track,
                {bold(isPlaced ? decimal(k >> disk & 1) : "")}, canvas.body * 1.2F);
    if (isPlaced && canvas.wide && disk < 6)
      canvas.label({cell.centre().x, cell.bottom() + canvas.small * 0.7F}, inked(decimal(k & powerOfTwo(disk)), disk),
                   canvas.small);
  }
}

// The tower stands as it does when the last call that is told begins, with the disks still to place as a block. On the
// way to the next call, a middle move that has been made takes two flights: the block's, and then its disk's.
Moment momentOfDescent(const Canvas& canvas, const classic::Tower& tower, int levels) {
  const float revealed = canvas.state.screen.revealed;
  const Count k = canvas.now.k;
  if (revealed >= static_cast<float>(levels) || isReadBackwards(canvas)) return {.position = canvas.now.position};
  Level level{tower.disks - 1, tower.from, tower.to};
  for (int told = 1; static_cast<float>(told) <= revealed; ++told) level = level.halfWith(k);
  const float share = revealed - std::floor(revealed);
  Moment moment{.position = classic::positionByFormula(tower, level.before), .block = level.disk + (share > 0 ? 0 : 1)};
  if (share == 0 || k < level.middle()) return moment;
  const bool isBlockFlying = share < 0.5F && level.disk > 0;
  moment.position = classic::positionByFormula(tower, level.middle() - (isBlockFlying ? 1 : 0));
  moment.hop = isBlockFlying ? Hop{0, level.disk, level.from, thirdPeg(level.from, level.to)}
                             : hopOf({level.disk, level.from, level.to});
  moment.flight = std::max(0.0F, 2 * share - (isBlockFlying ? 0.0F : 1.0F));
  return moment;
}

// Six disks must be thick enough for their numbers on a phone.
constexpr float kTallPegs = 0.88F;

// The reader sets the disks out on the tower, or reads their position off it.
void drawQuestion(Canvas& canvas) {
  const Moment& now = canvas.now;
  canvas.addTower({.position = now.position, .marked = now.marked, .pegShare = kTallPegs},
                  canvas.low ? canvas.page : canvas.towerBox());
  const Question* question = openQuestionOf(canvas.state);
  const bool givesMove = question != nullptr && question->form == AnswerForm::Position;
  const Text move = bold(canvas.say("Move {0}", {givesMove ? canvas.say.number(question->k) : "?"}));
  canvas.tell(canvas.pick({470, 0, 610, 236}, {0, 140, 360, 60}), move, canvas.large * 1.8F, Align::Centre);
}

}  // namespace

void drawDescent(Canvas& canvas) {
  const auto tower = canvas.path.tower();
  if (!tower) return drawQuestion(canvas);
  const Voice& say = canvas.say;
  const Count k = canvas.now.k;
  const int levels = k > 0 ? tower->disks - classic::diskOfMove(k) : tower->disks;
  const int rows = std::min(levels + 1, tower->disks);
  const float revealed = canvas.state.screen.revealed;
  const float placed = revealed > static_cast<float>(levels) ? kMaxDisks : revealed;
  const auto read = knowsMove(canvas) ? std::nullopt : std::optional(tower->disks - 1 - static_cast<int>(revealed));
  const Moment moment = momentOfDescent(canvas, *tower, levels);
  canvas.addTower({.position = moment.position, .live = &moment, .marked = read, .pegShare = kTallPegs});
  // A descent that ends early has placed the smaller disks too.
  const int toPlace = revealed >= static_cast<float>(levels) ? 0 : tower->disks - static_cast<int>(placed);
  const Text cost = say(plural("{0} comparison in place of {1}", "{0} comparisons in place of {1}"),
                        {say.number(levels), k < 10'000 ? say.moves(k) : canvas.brief(k)});
  const Text left =
      toPlace > 0 ? say(plural("{0} disk to place", "{0} disks to place"), {say.number(toPlace)}) : bold(cost);
  canvas.tell(canvas.pick({0, 232, 440, 54}, {}),
              isReadBackwards(canvas) ? say("A disk is never on the third peg of its bar.") : left, canvas.small,
              Align::Centre);

  const Box list = canvas.pick({470, 0, 610, 405}, {0, 158, 360, 264}, canvas.page);
  const int mostRows = canvas.pick(6, 6, 3);
  if (knowsMove(canvas) && canvas.fade(1 - 8 * revealed))
    canvas.tell(canvas.pick({470, 0, 610, 236}, {0, 140, 360, 60}, canvas.page), bold(say("Move {0}", {say.number(k)})),
                canvas.large * 1.8F, Align::Centre);
  const int hidden = std::max(0, std::min(static_cast<int>(std::ceil(revealed)), rows) - mostRows);
  const Text heading =
      hidden > 0 ? say(plural("… {0} row above is left out", "… {0} rows above are left out"), {say.number(hidden)})
                 : say("In binary: 1 where the middle move is made, and 0 where it is still to come");
  // The monks take the place of the bits, in the first quarter of their reveal.
  const float monks = canvas.wide ? 8 * (revealed - static_cast<float>(tower->disks)) - 1 : -1;
  if (canvas.fade(eased(monks)))
    drawAgainstMonks(canvas, {0, 289, 440, 116}, say("one step a second"), say("all moves"), say("descent"), kMaxDisks);
  canvas.fade(eased(std::min(8 * revealed - 1, -monks)));
  if (!canvas.low) drawChoices(canvas, canvas.pick({0, 286, 440, 41}, {0, 130, 360, 28}), tower->disks, placed);
  canvas.tell(canvas.pick({0, 351, 440, 54}, {}), heading, canvas.small, Align::Centre, canvas.palette.muted);

  const float pitch = list.h / static_cast<float>(mostRows);
  const auto rowAt = [&](int place) { return Box{list.x, list.y + pitch * static_cast<float>(place), list.w, pitch}; };
  Level level{tower->disks - 1, tower->from, tower->to};
  for (int index = 0; index < rows; ++index, level = level.halfWith(k)) {
    const int place = index - hidden;
    if (place < 0) continue;
    // A row comes first, and the disks take the rest of its reveal to do what it says.
    const auto shown = [&](int row) { return eased(4 * (revealed - static_cast<float>(row))); };
    if (index + 1 < levels && canvas.fade(shown(index + 1)))
      drawFunnel(canvas, barIn(canvas, rowAt(place)), barIn(canvas, rowAt(place + 1)), level);
    if (!canvas.fade(shown(index))) break;
    if (index < levels) {
      drawLevel(canvas, rowAt(place), level, eased(8 * (revealed - static_cast<float>(index)) - 7));
    } else {
      drawEarlyEnd(canvas, rowAt(place), level);
    }
  }
  canvas.invite(say("Drag the pointer along a bar"), revealed == 1 ? std::optional(rowAt(1).centre()) : std::nullopt);
}

}  // namespace hanoi
