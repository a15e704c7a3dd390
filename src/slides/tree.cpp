// Stages: 1, the four positions; then one row of calls each. With more pegs the last is the cost of every split.
#include <algorithm>

#include "explain/labels.hpp"
#include "slides/scenes.hpp"
#include "solver/frame_stewart.hpp"

namespace hanoi {
namespace {

constexpr std::array kParts{Part::Clear, Part::Carry, Part::Return};

struct CallRows {
  Canvas& canvas;
  const Puzzle& puzzle;
  int rows;
  int rootDepth;
  float rowHeight;

  // Widths follow the rows that show, not the moves, or one move of 2^64 would have no width.
  [[nodiscard]] float weight(const Call& call, int level) const {
    if (call.length <= 1 || level == rows) return static_cast<float>(std::min<Count>(call.length, 3));
    const Split parts = split(puzzle, call);
    float total = 0;
    for (const Part part : kParts) total += weight(parts[part], level + 1);
    return total;
  }

  [[nodiscard]] Text countOf(const Call& call, Part part, int level) const {
    if (puzzle.pegs == kMinPegs || level > 0) return canvas.brief(call.length);
    const std::initializer_list<Text> facts{canvas.say.number(call.disks())};
    const Voice& say = canvas.say;
    return (part == Part::Clear ? say("park {0}", facts)
                                : (part == Part::Carry ? say("carry {0}", facts) : say("fetch {0}", facts)));
  }

  void draw(const Call& call, int level, Box span) const {
    if (call.length == 0 || level == rows || canvas.shown(level + 2) == 0) return;
    const Count k = canvas.now.k;
    const Split parts = call.length == 1 ? Split{{}, call, {}} : split(puzzle, call);
    const float unit = span.w / weight(call, level);
    for (const Part part : kParts) {
      const Call& inner = parts[part];
      if (inner.length == 0) continue;
      const Box slot = cutLeft(span, unit * weight(inner, level + 1));
      const Box cell = Box{slot.x, slot.y + rowHeight * static_cast<float>(level), slot.w, rowHeight}.inset(
          canvas.pick(2.0F, 1.0F), 3);
      const Color color = canvas.palette.disk(call.end - 1);
      const bool solid = part == Part::Carry && inner.length == 1;
      canvas.fade(level == 0 ? 3 * canvas.shown(2) - 2 : canvas.shown(level + 2));
      canvas.chip(
          cell, solid ? color : canvas.wash(color, k >= inner.last() ? 0.42F : 0.2F),
          {bold(countOf(inner, part, level)), bold(canvas.brief(inner.length)), "T(" + decimal(inner.disks()) + ")"},
          canvas.body);
      if (inner.begin < k && k <= inner.last()) canvas.outline(cell);
      if (solid) continue;
      if (level == 0 && inner.disks() > 1) {
        const Text name = canvas.say("Open the call for disks {0}", {canvas.say.disks(inner.smallest, inner.end)});
        canvas.target("open-" + decimal(static_cast<Count>(part)), name, cell,
                      ChooseCall{rootDepth + 1, Range{inner.begin + 1, inner.last()}});
      }
      draw(inner, level + 1, slot);
    }
  }
};

void drawFourPositions(Canvas& canvas, const Call& root, const Split& parts) {
  const std::array moves{root.begin, root.begin + parts.clear.length, parts.carry.last(), root.last()};
  const float late = 3 * canvas.shown(1) - 2;
  if (canvas.fade(1 - 3 * canvas.shown(1)))
    canvas.arrow({canvas.pick(Vec2(500, 150), Vec2(180, 182)), canvas.pick(Vec2(580, 150), Vec2(180, 214))},
                 canvas.stroke * 2, canvas.palette.ink);
  for (int i = 0; i < 4; ++i) {
    const Vec2 cell = canvas.pick(Vec2(i * 292 - 88, 0), Vec2(i % 2 * 180, i / 2 * 116));
    Box box{cell.x, cell.y, canvas.pick(292.0F, 180.0F), canvas.pick(140.0F, 108.0F)};
    // The positions have the rows' room too, until the rows come; and the two ends have it all, until the others do.
    const float roomy = 1 - canvas.shown(2);
    box.y += roomy * canvas.pick(50.0F, 30 + box.y * 0.6F);
    box.h += roomy * canvas.pick(70.0F, 40.0F);
    const Box gap = cutLeft(box, canvas.pick(88.0F, 50.0F));
    const Box alone = canvas.pick({i == 0 ? 20.0F : 600.0F, 10, 460, 290}, {40, i == 0 ? 0.0F : 218.0F, 280, 180});
    if (i % 3 == 0) box = blend(alone, box, canvas.shown(1));
    if (canvas.fade(i % 3 == 0 ? 1 : late)) drawTowers(canvas, box, {canvas.path.positionAt(moves[i])});
    if (i == 0 || !canvas.fade(late)) continue;
    const Call& call = parts[kParts[i - 1]];
    const bool current = moves[i - 1] < canvas.now.k && canvas.now.k <= moves[i];
    const Color color = current ? canvas.palette.accent : canvas.palette.ink;
    const float y = gap.centre().y;
    const Text count = call.length < 1000 ? canvas.say.number(call.length) : "T(" + decimal(call.disks()) + ")";
    canvas.write({gap.x, y - canvas.large, gap.w, canvas.body}, bold(count), canvas.body * 1.15F, Align::Centre, color);
    canvas.arrow({{gap.x + gap.w * 0.2F, y + 4}, {gap.right() - gap.w * 0.2F, y + 4}}, canvas.stroke * 1.2F, color);
  }
}

void drawSplits(Canvas& canvas, Box box, int disks, int pegs) {
  const int best = frame_stewart::bestSplit(disks, pegs);
  const int cells = std::min(disks - 1, canvas.pick(5, 3));
  const int first = std::clamp(best - cells / 2, 1, disks - cells);
  const float width = box.w / static_cast<float>(cells);
  for (int parked = first; parked < first + cells; ++parked) {
    Box cell = cutLeft(box, width).inset(3, 0);
    const Text name = canvas.say("park {0}", {canvas.say.number(parked)});
    const Count cost = frame_stewart::splitCost(disks, pegs, parked);
    canvas.write(cutTop(cell, cell.h * 0.42F), name, canvas.small, Align::Centre, canvas.palette.muted);
    canvas.chip(cell, parked == best ? canvas.palette.accent : canvas.wash(canvas.palette.block),
                {bold(canvas.say.moves(cost)), bold(canvas.say.number(cost))}, canvas.body);
    canvas.speak(name + ": " + canvas.say.moves(cost));
  }
}

}  // namespace

void drawTree(Canvas& canvas) {
  const Voice& say = canvas.say;
  const Puzzle& puzzle = *canvas.path.calls();
  const Call root = canvas.now.call.value_or(rootCall(puzzle));
  const int depth = canvas.now.call ? focusedDepth(canvas.state, callStackAt(puzzle, canvas.now.k)) : 0;
  const Split parts = split(puzzle, root);
  const bool manyPegs = puzzle.pegs > kMinPegs;
  drawFourPositions(canvas, root, parts);

  Box rest = canvas.pick({0, 142, 1080, 263}, {0, 228, 360, 272});
  Box head = cutTop(rest, canvas.pick(56.0F, 72.0F));
  const float roomy = 1 - canvas.shown(2);
  head.y += roomy * 176;
  Text sum = label::disks(root.disks(), say) + ", " + say.route({root.from, root.to});
  if (canvas.shown(1) > 0) {
    const auto term = [&](const Call& call) {
      const Text count = canvas.brief(call.length);
      return count.spans.size() > 1 ? "(" + count + ")" : count;
    };
    sum += ": " + bold(say.fill("{0}\u00A0+\u00A0{1}\u00A0+\u00A0{2}\u00A0=\u00A0{3}",
                                {term(parts.clear), term(parts.carry), term(parts.bring), canvas.brief(root.length)}));
    if (manyPegs) sum = say("Frame–Stewart") + " · " + sum;
  }
  canvas.stage(0);
  canvas.tell(head, (depth > 0 ? "‹ " : "") + sum, canvas.body * (1.1F + 0.5F * roomy), Align::Centre);
  if (depth > 0)
    canvas.target("close-call", say("Close one level"), head,
                  ChooseCall{depth > 1 ? std::optional(depth - 1) : std::nullopt});

  const int rows = manyPegs ? 2 : std::min(puzzle.disks, 4);
  const float rowHeight = rest.h / (manyPegs ? 4 : static_cast<float>(std::max(rows, 3)));
  CallRows{canvas, puzzle, rows, depth, rowHeight}.draw(root, 0, rest);
  const int pegs = std::popcount(root.usablePegs);
  if (manyPegs && pegs > kMinPegs && root.disks() > 1 && canvas.stage(4))
    drawSplits(canvas, cutBottom(rest, rowHeight * 1.8F), root.disks(), pegs);
}

}  // namespace hanoi
