// Its reveals are: 1, the rightmost 1; 2, k as (2t + 1)·2^j; 3, the move's pegs; 4, every disk's peg.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

// Where the counter shows only some of the bits, all of them are written out above it.
void drawAllBits(Canvas& canvas, Box& box, int disks, Count k) {
  constexpr int kBitsInLine = 32;
  for (int line = (disks - 1) / kBitsInLine; line >= 0; --line) {
    Text bits;
    for (Disk disk = std::min(disks, kBitsInLine * (line + 1)) - 1; disk >= kBitsInLine * line; --disk) {
      const bool lowest = k > 0 && disk == classic::diskOfMove(k) && canvas.shown(1) > 0;
      bits.append((k >> disk & 1) != 0 ? "1" : "0", {.ink = lowest ? Ink::OfDisk : Ink::Muted,
                                                     .mono = true,
                                                     .disk = lowest ? std::optional(disk) : std::nullopt});
    }
    canvas.write(cutTop(box, canvas.small * 1.15F), bits, canvas.small, Align::Right);
  }
}

// Adding 1 turns the 1s at the end into 0s, and the carry stops at the bit of the disk that moves.
void drawCarry(Canvas& canvas, const Box& name, const Box& rightmost, const Box& stop, Disk disk) {
  canvas.write(name, muted(canvas.say("carry")), canvas.small);
  canvas.label(stop.centre(), inked("0→1", disk), canvas.small);
  const Vec2 start{rightmost.right() - canvas.small * 1.3F, stop.centre().y};
  if (disk == 0) return;
  canvas.label({rightmost.right(), start.y}, bold("+1"), canvas.small, Align::Right);
  canvas.arrow({start, {stop.centre().x + canvas.small * 1.3F, start.y}}, canvas.stroke, canvas.palette.disk(disk));
}

// The counter has these rows, from the top.
enum CounterRow : std::uint8_t { BraceRow, BitRow, DiskRow, StepRow };

// The bits stand over their disks. Of many, those around the rightmost 1 show.
void drawCounter(Canvas& canvas, Box box, const classic::Tower& tower, float opacity) {
  const Voice& say = canvas.say;
  const Palette& palette = canvas.palette;
  const auto reveal = [&](int number) { return canvas.fade(opacity * canvas.shown(number)); };
  if (!reveal(0)) return;
  const Count k = canvas.now.k;
  const Disk j = k > 0 ? classic::diskOfMove(k) : -1;
  const int columns = std::min(tower.disks, canvas.pick(7, 6));
  const Disk lowest = std::clamp(j - columns / 2, 0, tower.disks - columns);
  if (columns < tower.disks && !canvas.low) drawAllBits(canvas, box, tower.disks, k);

  const float line = canvas.small * 1.25F;
  const Box steps = cutBottom(box, line);
  const Box disks = cutBottom(box, line * 1.4F);
  const Box braces = cutTop(box, line);
  const std::array rows{braces, box, disks, steps};
  const float side = canvas.small * 4.2F;
  const float width = std::min((box.w - side) / static_cast<float>(columns), canvas.large * 2.8F);
  const auto cellOf = [&](Disk disk, CounterRow row) {
    return Box{box.x + side + width * static_cast<float>(lowest + columns - 1 - disk), rows[row].y, width, rows[row].h}
        .inset(3, 2);
  };
  // A question about a whole move gives the steps that it needs.
  const int revealOfSteps = canvas.state.work.display.ask == Ask::Move ? 0 : 3;
  const std::array names{Text(), say("bit"), say("disk"), say("step")};
  for (const CounterRow row : {BitRow, DiskRow, StepRow}) {
    if (reveal(row == StepRow ? revealOfSteps : 0))
      canvas.write({box.x, rows[row].y, side, rows[row].h}, names[row], canvas.small, Align::Left, palette.muted);
  }

  std::string spoken;
  for (Disk disk = lowest + columns - 1; disk >= lowest; --disk) {
    const Color color = palette.disk(disk);
    const bool named = disk == j && canvas.shown(1) > 0;
    const Color plain =
        disk > j && k > 0 ? mix(palette.surface, canvas.wash(palette.accent), canvas.shown(2)) : palette.surface;
    const char* bit = (k >> disk & 1) != 0 ? "1" : "0";
    spoken += bit;
    reveal(0);
    const Box cell = cellOf(disk, BitRow);
    canvas.chip(cell, named ? mix(plain, color, canvas.shown(1)) : plain, {bold(bit)}, canvas.large * 1.4F);
    canvas.add(Rect{cell, palette.track, canvas.pick(8.0F, 6.0F), canvas.stroke / 2});
    if (named) canvas.outline(cell);
    const Box pill = cellOf(disk, DiskRow);
    const float narrowing = 0.26F * (1 - static_cast<float>(disk - lowest + 1) / static_cast<float>(columns));
    canvas.chip(pill.inset(pill.w * narrowing, 1), color, {say.disk(disk)}, canvas.body);
    canvas.target("bit-" + decimal(disk + 1), say("The bit of [disk {0}]", {say.disk(disk)}),
                  unionOf(cell, pill).inset(-3, 0), Seek{k ^ powerOfTwo(disk), true});
    const Text step = stepAsFormula(say, tower, disk);
    if (reveal(revealOfSteps))
      canvas.label(cellOf(disk, StepRow).centre(), named ? inked(step, disk) : muted(step), canvas.small);
  }
  reveal(0);
  canvas.speak(spoken);

  // Until the steps need their row, it shows how adding 1 has led to k.
  if (k > 0 && revealOfSteps > 0 && canvas.fade(opacity * (canvas.shown(1) - 2 * canvas.shown(2))))
    drawCarry(canvas, {box.x, steps.y, side, steps.h}, cellOf(lowest, StepRow), cellOf(j, StepRow), j);

  if (k == 0 || !reveal(2)) return;
  const auto brace = [&](Disk high, Disk low, const Text& name, Color color) {
    if (high < low) return;
    const Box span = unionOf(cellOf(high, BraceRow), cellOf(low, BraceRow));
    canvas.add(Rect{{span.x, span.bottom() - canvas.stroke, span.w, canvas.stroke * 1.4F}, color, canvas.stroke / 2});
    canvas.label({span.centre().x, span.bottom() - canvas.small * 0.7F}, name, canvas.small);
  };
  const Count turn = classic::turnOfMove(k);
  brace(lowest + columns - 1, j + 1, inked(say.fill(turn < 100 ? "t = {0}" : "t", {decimal(turn)}), {}),
        palette.accent);
  canvas.fade(opacity * (canvas.shown(2) - canvas.shown(3)));
  brace(j - 1, lowest, inked(say.fill("j = {0}", {decimal(j)}), j), palette.disk(j));
}

// Each idea has room for one disk's way, and for two formulas with a remark under each.
struct Formulas {
  Canvas& canvas;
  const classic::Tower& tower;
  const Voice& say = canvas.say;
  Count k = canvas.now.k;
  Text t = inked(say.fill("t"), {});

  void write(Box box, const Text& formula, const Text& remark) const {
    canvas.tell(cutTop(box, box.h * 0.54F), bold(formula), canvas.body * canvas.pick(1.15F, 1.0F), Align::Centre);
    canvas.tell(box, remark, canvas.small, Align::Centre);
  }

  [[nodiscard]] Box place(float index) const {
    return canvas.pick({550 * index, 342, 530, 63}, {0, 354 + 35 * index, 360, 35});
  }

  [[nodiscard]] Text pegAfter(Disk disk, Count moves) const {
    Text result = bold(numberedPeg(say, pegAfterMoves(tower, disk, moves)));
    if (moves >= 1000) return result;
    return modThree(tower, inked(decimal(stepOf(tower, disk)), disk) + "·" + inked(decimal(moves), {})) + " = " +
           result;
  }

  void ofDisk() const {
    const Text words = k > 0 ? say("The rightmost 1 names [disk {0}].", {say.disk(classic::diskOfMove(k))})
                             : say("The rightmost 1 names the disk.");
    // The words take the place of the braces, which come with the next idea.
    const bool hasRoom = tower.disks <= 6;
    canvas.tell(hasRoom ? canvas.pick({470, 46, 610, 30}, {120, 134, 240, 46}) : Box(), bold(words), canvas.small,
                Align::Centre);
  }

  void ofParts() const {
    if (k == 0) return canvas.tell(place(0), say("No move has been made yet."), canvas.body, Align::Centre);
    const Text general = say.fill("k = (2{0} + 1)·2^[j]", {t});
    const Disk j = classic::diskOfMove(k);
    const Text turn = inked(say.number(classic::turnOfMove(k)), {});
    const Text zeros = inked(say.number(j), j);
    if (!canvas.low) drawBitsOfMoves(canvas, canvas.pick({0, 242, 1080, 92}, {0, 294, 360, 60}), tower, j);
    write(place(0), general, say("zeros at the end: j = {0}, so [disk {1}] moves", {zeros, say.disk(j)}));
    write(place(1), k < 10'000 ? say.fill("{0} = (2·{1} + 1)·2^[{2}]", {say.number(k), turn, zeros}) : Text(),
          say("t = {0} counts its earlier moves", {turn}));
  }

  void ofMove() const {
    if (k == 0) return ofParts();
    const Disk j = classic::diskOfMove(k);
    const Count turn = classic::turnOfMove(k);
    const float played = canvas.sequel(3);
    if (!canvas.low) drawHopsOfDisk(canvas, canvas.pick({0, 238, 1080, 98}, {0, 292, 360, 62}), tower, played);
    const Text direction = inked(label::direction(tower, j, say), j);
    const Text step = inked(stepAsFormula(say, tower, j), j);
    // In the tall design these words stand beside k, as long as that is short.
    const Box words = canvas.pick({0, 348, 330, 57}, k < 1000 ? Box{110, 132, 250, 30} : Box());
    canvas.tell(words, (canvas.wide ? say("[disk {0}] goes {1}", {say.disk(j), direction}) : direction) + ": " + step,
                canvas.small, Align::Centre);
    const auto writePeg = [&](float index, const Text& formula, Count moves) {
      const Box box = canvas.wide ? Box{350 + 365 * index, 346, 365, 59} : place(index);
      write(box, formula, played == 1 ? "= " + pegAfter(j, moves) : Text());
    };
    writePeg(0, say("from = {0}", {modThree(tower, say.fill("s·{0}", {t}))}), turn);
    writePeg(1, say("to = {0}", {modThree(tower, say.fill("s·({0} + 1)", {t}))}), turn + 1);
  }

  void ofPosition() const { drawCountedLaps(canvas, tower, canvas.sequel(4) * kMostRings); }
};

// One idea shows at a time.
void drawFormulas(Canvas& canvas, const classic::Tower& tower) {
  constexpr std::array kIdeas{&Formulas::ofDisk, &Formulas::ofParts, &Formulas::ofMove, &Formulas::ofPosition};
  for (int reveal = 1; reveal <= std::ssize(kIdeas); ++reveal) {
    const float leaving = 1 - 2 * canvas.shown(reveal + 1);
    if (canvas.fade(std::min(2 * canvas.shown(reveal) - 1, leaving))) (Formulas{canvas, tower}.*kIdeas[reveal - 1])();
  }
}

// While the disk hops along the unrolled ring, the tower waits, and makes the move together with the last hop.
Moment momentWithHops(const Canvas& canvas, const classic::Tower& tower) {
  Moment moment = canvas.now;
  const float played = canvas.sequel(3);
  if (canvas.shown(3) == 0 || played == 1 || !moment.move || moment.flight) return moment;
  const auto hops = static_cast<float>(hopsShown(tower, moment.k));
  moment.flight = std::max(0.0F, played * hops - (hops - 1));
  return moment;
}

}  // namespace

void drawBinary(Canvas& canvas) {
  const auto tower = canvas.path.tower();
  if (!tower) return;
  const Voice& say = canvas.say;
  const Count k = canvas.now.k;
  // A question is about move k, so its tower has yet to make that move.
  const Moment before{.position = classic::positionByFormula(*tower, std::max<Count>(k, 1) - 1)};
  const Moment shown = canvas.state.work.display.help ? momentWithHops(canvas, *tower) : before;
  // The disks would give away a move that is asked in full, and while the rings are wound they are placed one by one.
  const bool isBare = !canvas.state.work.display.help && canvas.state.work.display.ask == Ask::Move;
  const bool isWinding = canvas.shown(4) > 0 && canvas.sequel(4) < 1;
  canvas.addTower({.position = shown.position,
                   .live = &shown,
                   .isBare = isBare,
                   .active = isWinding ? static_cast<int>(canvas.sequel(4) * kMostRings) : kMaxDisks});

  if (isBare)
    canvas.write(canvas.pick({0, 4, 440, 36}, {30, 0, 300, 22}), muted(say("The disks are hidden. Use the bits.")),
                 canvas.small, Align::Centre);

  const float bits = 1 - 2 * canvas.shown(4);
  Box counter = canvas.pick({470, 0, 610, 226}, {0, 132, 360, 158}, canvas.page);
  canvas.fade(canvas.low ? bits : 1);
  Text title = say.fill("k\u00A0=\u00A0{0}", {say.number(k)});
  if (bits < 0 && tower->disks <= 6)
    title += ", " + say("in binary {0}", {plain(bitsAroundDisk(k, tower->disks, tower->disks))});
  canvas.tell(cutTop(counter, canvas.large * 1.15F), bold(title), canvas.large,
              canvas.wide || canvas.low ? Align::Centre : Align::Left);
  drawCounter(canvas, counter, *tower, bits);
  canvas.invite(say("Press a bit"));
  drawFormulas(canvas, *tower);
  // On a phone a question's form takes the ruler's place.
  if (canvas.wide || (!canvas.low && openQuestionOf(canvas.state) == nullptr))
    drawRuler(canvas, canvas.pick({0, 242, 1080, 163}, {0, 294, 360, 122}), *tower, 1 - 2 * canvas.shown(2));
}

}  // namespace hanoi
