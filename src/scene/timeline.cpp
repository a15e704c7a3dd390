#include "scene/timeline.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "app/moment.hpp"
#include "app/window.hpp"

namespace hanoi {
namespace {

constexpr float kNearestTicks = 5;

double movesPerPixel(const Range& window, float width) {
  return static_cast<double>(window.span()) / std::max(width, 1.0F);
}

// Visits the calls that reach into the window and are at least `shortest` moves long, in the order of their moves.
template <class Visit>
void walk(const Puzzle& puzzle, const Call& call, int depth, const Range& window, double shortest, Visit& visit) {
  if (call.length == 0 || call.last() < window.first || call.begin >= window.last) return;
  if (static_cast<double>(call.length) + 1 < shortest) return;
  const Split parts = split(puzzle, call);
  walk(puzzle, parts.clear, depth + 1, window, shortest, visit);
  visit(call, parts, depth);
  if (parts.carry.disks() > 1) walk(puzzle, parts.carry, depth + 1, window, shortest, visit);
  walk(puzzle, parts.bring, depth + 1, window, shortest, visit);
}

// With three pegs only a few sizes of disk fit in one window, so heights are shared among those.
struct Heights {
  Disk lowest = 0;
  int levels = 1;
  float full = 0;

  [[nodiscard]] float step() const { return full / static_cast<float>(levels); }
  [[nodiscard]] float of(Disk disk) const {
    return std::max(3.0F, step() * static_cast<float>(std::clamp(disk - lowest + 1, 1, levels)));
  }
};

Heights heightsOf(const Puzzle& puzzle, const Ruler& ruler) {
  if (puzzle.pegs != kMinPegs) return {0, puzzle.disks, ruler.ticks.h};
  const double nearest = kNearestTicks * movesPerPixel(ruler.window, ruler.ticks.w);
  const Disk lowest = nearest <= 1 ? 0 : static_cast<Disk>(std::ceil(std::log2(nearest)));
  const int highest = std::min(puzzle.disks, kMaxDisks - std::countl_zero(ruler.window.span()) + 1);
  return {lowest, std::max(1, highest - lowest), ruler.ticks.h};
}

void addBands(Figure& figure, const State& state, const Ruler& ruler, const Heights& heights, const Palette& palette) {
  const auto chosen = chosenCall(state);
  const bool threePegs = state.puzzle.pegs == kMinPegs;
  const int rows = std::min(threePegs ? heights.levels : 7, state.puzzle.disks);
  const float step = threePegs ? heights.step() : ruler.ticks.h / static_cast<float>(rows);
  const auto half = static_cast<float>(0.45 / movesPerPixel(ruler.window, ruler.ticks.w));
  int firstDepth = 0;  // Of the innermost call that holds the whole window.
  const CallStack stack = callStackAt(state.puzzle, ruler.window.last);
  while (firstDepth + 1 < stack.depth && stack.frames[firstDepth + 1].call.begin <= ruler.window.first) ++firstDepth;

  auto visit = [&](const Call& call, const Split&, int depth) {
    const int level = threePegs ? call.end - heights.lowest : rows - (depth - firstDepth);
    if (level < 1 || level > rows) return;
    const float left = std::max(ruler.xOf(call.begin + 1) - half + 0.5F, ruler.ticks.x - 4);
    const float right = std::min(ruler.xOf(call.last()) + half - 0.5F, ruler.ticks.right() + 4);
    const Box box{left, ruler.ticks.bottom() - step * static_cast<float>(level), right - left, step - 1};
    const bool open = call.begin < state.k && state.k <= call.last();
    if (box.empty()) return;
    figure.add(Rect{box, mix(palette.surface, palette.disk(call.end - 1), open ? 0.8F : 0.22F), box.w > 16 ? 2.0F : 0});
    if (call == chosen) figure.add(Rect{box, palette.ink, 2, 1.5F});
  };
  walk(state.puzzle, rootCall(state.puzzle), 0, ruler.window,
       2 * kNearestTicks * movesPerPixel(ruler.window, ruler.ticks.w), visit);
}

void addTicks(Figure& figure, const State& state, const Ruler& ruler, const Heights& heights, const Palette& palette) {
  const double perPixel = movesPerPixel(ruler.window, ruler.ticks.w);
  const bool banded = state.panel == Panel::Recursion;
  const float width =
      banded ? 2 : std::clamp(static_cast<float>(0.4 * std::ldexp(1, heights.lowest) / perPixel), 2.0F, 5.0F);
  const auto marked = markedDisk(state);
  // The moves too dense to draw.
  if (perPixel * kNearestTicks > 1) {
    const bool holdsMarked = marked && *marked < heights.lowest;
    figure.add(Rect{{ruler.ticks.x, ruler.ticks.bottom() - 3, ruler.ticks.w, 3},
                    holdsMarked ? palette.disk(*marked) : faded(palette.disk(0), 0.3F)});
  }
  for (const TimelineTick& tick : ticksOf(state.puzzle, ruler.window, ruler.ticks.w)) {
    const float height = heights.of(tick.disk);
    const bool strong = marked >= heights.lowest ? tick.disk == marked : tick.k <= state.k;
    const float thick = marked == tick.disk ? width + 1.5F : width;
    figure.add(Rect{{ruler.xOf(tick.k) - thick / 2, ruler.ticks.bottom() - height, thick, height},
                    mix(palette.surface, palette.disk(tick.disk), strong ? 1 : 0.42F),
                    thick >= 4 ? thick / 2 : 0});
  }
}

// Both ends, then the multiples of a power of two that fit between them.
void addNumbers(Figure& figure, const State& state, const Ruler& ruler, const Palette& palette) {
  const Voice say = voiceOf(state);
  const Range& window = ruler.window;
  float freeFrom = ruler.ticks.x - 8;
  float freeTo = ruler.ticks.right() + 8;
  const auto place = [&](Count k, bool atEnd) {
    const Text text = say.shortNumber(k);
    const float width = roughWidth(text, 14);
    const float centred = ruler.xOf(k) - width / 2;
    const float left =
        k == window.first || atEnd ? std::min(std::max(centred, ruler.ticks.x - 8), freeTo - width) : centred;
    if (left < freeFrom || left + width > freeTo) return;
    figure.add(Label{{left + width / 2, ruler.labelY}, text, 14, palette.muted, Align::Centre});
    (atEnd ? freeTo : freeFrom) = atEnd ? left - 12 : left + width + 12;
  };
  place(window.first, false);
  if (window.span() == 0) return;
  place(window.last, true);
  const double perPixel = movesPerPixel(window, ruler.ticks.w);
  for (int exponent = 0; exponent < kMaxDisks; ++exponent) {
    const Count step = powerOfTwo(exponent);
    if (static_cast<double>(step) / perPixel < 76) continue;
    const Count last = window.last / step;
    const float widest = std::max(roughWidth(say.shortNumber(last * step), 14),
                                  roughWidth(say.shortNumber((last - (last > 0 ? 1 : 0)) * step), 14));
    if (static_cast<double>(step) / perPixel < widest + 24) continue;
    for (Count index = window.first / step; index < last; ++index) place((index + 1) * step, false);
    return;
  }
}

void addTrack(Figure& figure, const State& state, const Ruler& ruler, const Palette& palette) {
  const Box track{ruler.ticks.x - 3, ruler.trackY - 3, ruler.ticks.w + 6, 6};
  const auto clampedX = [&](Count k) { return std::clamp(ruler.xOf(k), ruler.ticks.x, ruler.ticks.right()); };
  const float marker = clampedX(state.k);
  figure.add(Rect{track, palette.track, 3});
  if (state.k > ruler.window.first) figure.add(Rect{{track.x, track.y, marker - track.x + 3, track.h}, palette.ink, 3});
  if (state.loop) {
    const float left = clampedX(state.loop->first);
    figure.add(Rect{{left, ruler.ticks.y, clampedX(state.loop->last) - left, ruler.trackY + 3 - ruler.ticks.y},
                    faded(palette.accent, 0.16F)});
    for (const bool start : {true, false}) {
      const Count k = start ? state.loop->first : state.loop->last;
      if (!ruler.window.contains(k)) continue;
      figure.add(Rect{{ruler.xOf(k) - 1, ruler.ticks.y, 2, ruler.trackY + 3 - ruler.ticks.y}, palette.accent});
      figure.add(Rect{{ruler.xOf(k) - (start ? 10.0F : 0.0F), ruler.ticks.y, 10, 18}, palette.accent, 3});
    }
  }
  if (!ruler.window.contains(state.k)) {
    const float side = state.k < ruler.window.first ? -1 : 1;
    addArrowhead(figure, {marker + side * 12, ruler.trackY}, {marker, ruler.trackY}, 14, palette.ink);
    return;
  }
  figure.add(Rect{{marker - 0.75F, ruler.ticks.y - 2, 1.5F, ruler.trackY - ruler.ticks.y}, palette.ink});
  const float knob = ruler.ticks.h >= 36 ? 11 : 8;
  figure.add(Ellipse{{marker, ruler.trackY}, Vec2(knob), palette.ink});
  figure.add(Ellipse{{marker, ruler.trackY}, Vec2(knob - 2.75F), palette.surface});
}

void addOverview(Figure& figure, const State& state, const Ruler& ruler, const Palette& palette) {
  const Range whole{0, length(state.puzzle)};
  if (ruler.window == whole) return;
  const Box bar{ruler.overview.x, ruler.overview.centre().y - 2, ruler.overview.w, 4};
  const auto xOf = [&](Count k) { return bar.x + bar.w * static_cast<float>(fractionOf(whole, k)); };
  const float width = std::max(xOf(ruler.window.last) - xOf(ruler.window.first), 10.0F);
  const float middle = (xOf(ruler.window.first) + xOf(ruler.window.last)) / 2;
  figure.add(Rect{bar, palette.track, 2});
  figure.add(Rect{{middle - width / 2, bar.y - 1.5F, width, 7}, palette.accent, 3.5F});
  figure.add(Rect{{xOf(state.k) - 1, bar.y - 3, 2, 10}, palette.ink});
}

}  // namespace

float Ruler::xOf(Count k) const {
  return ticks.x + ticks.w * static_cast<float>(std::clamp(fractionOf(window, k), -1.0, 2.0));
}

Ruler rulerIn(Box area, const Range& window) {
  Ruler ruler;
  ruler.window = window;
  const bool roomy = area.h >= 90;
  ruler.overview = cutTop(area, roomy ? 18 : 12);
  if (area.h >= 50) ruler.labelY = cutBottom(area, roomy ? 22 : 19).centre().y + 1;
  ruler.trackY = cutBottom(area, roomy ? 18 : 14).centre().y;
  ruler.ticks = area;
  return ruler;
}

std::vector<TimelineTick> ticksOf(const Puzzle& puzzle, const Range& window, float width) {
  const double shortest = 2 * kNearestTicks * movesPerPixel(window, width);
  std::vector<TimelineTick> ticks;
  auto visit = [&](const Call& call, const Split& parts, int) {
    // A carry too short to be walked is marked by its largest disk's move, which is its middle one.
    if (parts.carry.disks() > 1 && static_cast<double>(parts.carry.length) + 1 >= shortest) return;
    const Count k = parts.carry.begin + parts.carry.length / 2 + 1;
    if (window.contains(k)) ticks.push_back({k, call.end - 1});
  };
  walk(puzzle, rootCall(puzzle), 0, window, shortest, visit);
  return ticks;
}

Count moveUnder(const Puzzle& puzzle, const Ruler& ruler, float x) {
  constexpr float kPull = 3;
  const Count exact = moveAtFraction(ruler.window, ruler.fractionAt(x));
  const double perPixel = movesPerPixel(ruler.window, ruler.ticks.w);
  if (perPixel <= 0.5 || exact == ruler.window.first || exact == ruler.window.last) return exact;
  for (const TimelineTick& tick : ticksOf(puzzle, ruler.window, ruler.ticks.w / 10)) {
    if (std::abs(ruler.xOf(tick.k) - x) <= kPull) return tick.k;
  }
  return exact;
}

Figure timelineFigure(const State& state, const Ruler& ruler, const Palette& palette) {
  Figure figure;
  const Heights heights = heightsOf(state.puzzle, ruler);
  if (ruler.window.span() > 0) {
    if (state.panel == Panel::Recursion) addBands(figure, state, ruler, heights, palette);
    addTicks(figure, state, ruler, heights, palette);
  }
  if (ruler.labelY > 0) addNumbers(figure, state, ruler, palette);
  addTrack(figure, state, ruler, palette);
  addOverview(figure, state, ruler, palette);
  return figure;
}

}  // namespace hanoi
