// It has one reveal for each thing that the function does: a call begins, a move is made, or a call returns.
#include <algorithm>
#include <cmath>
#include <utility>

#include "drawing/scenes/algorithms.hpp"
#include "drawing/scenes/calls.hpp"
#include "drawing/scenes/listing.hpp"
#include "drawing/scenes/scenes.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

// This is the function as it stands after a number of events.
struct Stepping {
  enum Event : std::uint8_t { Begins, Moves, Returns };
  int eventsLeft;
  std::vector<StackedCall> stack{};
  Count moves = 0;
  Event latest = Begins;
  StackedCall subject{};
  FunctionLine line = FunctionLine::Head;

  // Each of these two says whether there are events left.
  bool note(Event event, const StackedCall& call, FunctionLine reached) {
    latest = event;
    subject = call;
    line = reached;
    return --eventsLeft > 0;
  }

  bool run(const StackedCall& call, FunctionLine calledOn) {
    const auto [disks, from, to] = call;
    stack.push_back(call);
    if (!note(Begins, call, disks == 0 ? FunctionLine::BaseCase : calledOn)) return false;
    if (disks > 0) {
      if (!run({disks - 1, from, thirdPeg(from, to)}, FunctionLine::FirstCall)) return false;
      ++moves;
      if (!note(Moves, call, FunctionLine::Move)) return false;
      if (!run({disks - 1, thirdPeg(from, to), to}, FunctionLine::SecondCall)) return false;
    }
    stack.pop_back();
    return note(Returns, call, calledOn);
  }
};

Text eventWords(const Stepping& now, const Voice& say) {
  const auto [disks, from, to] = now.subject;
  if (now.latest == Stepping::Moves)
    return say("[Disk {0}] from {1} to {2}", {say.disk(disks - 1), say.peg(from), say.peg(to)});
  if (now.latest == Stepping::Returns) return say("The call with n\u00A0=\u00A0{0} has returned", {say.number(disks)});
  return disks == 0 ? say("The base case: there is nothing to do")
                    : say("A call with n\u00A0=\u00A0{0} begins", {say.number(disks)});
}

// No disks are drawn as a broken line, so that it is not taken for a disk. Says how far it reaches to each side.
float drawNoDisks(Canvas& canvas, Vec2 foot) {
  constexpr int kDashes = 5;
  const float dash = canvas.small * 0.26F;
  for (int index = 0; index < kDashes; ++index) {
    const float left = foot.x + dash * (2 * static_cast<float>(index) - kDashes + 0.5F);
    canvas.add(Rect{{left, foot.y - canvas.stroke * 2.5F, dash, canvas.stroke}, canvas.palette.ink});
  }
  return dash * (kDashes + 1);
}

// The call for no disks has an empty place on top of its peg.
void drawEmptyTower(Canvas& canvas, Peg peg) {
  const Box& box = canvas.drawn.towerBox;
  if (box.empty()) return;
  const float x = box.x + box.w * (static_cast<float>(peg) + 0.5F) / kMinPegs;
  const Vec2 top = canvas.inDesign({x, flatPileTop(canvas.drawn.tower, box, kMinPegs, peg)});
  const float reach = drawNoDisks(canvas, top);
  canvas.label(top + Vec2(reach, -canvas.stroke * 3), bold(canvas.say.diskCount(0)), canvas.small, Align::Left);
}

// Each call has one disk fewer than its caller, so the calls must come down to none.
void drawCountdown(Canvas& canvas, Box box, int disks) {
  constexpr int kMostDisks = 3;
  const int first = std::min(disks, kMostDisks);
  const float slot = box.w / (kMostDisks + 1);
  const Box names = cutBottom(box, canvas.small * 1.3F);
  const float pitch = box.h / kMostDisks;
  float x = box.centre().x - slot * static_cast<float>(first) / 2;
  for (int count = first; count >= 0; --count, x += slot) {
    const Text name = canvas.say.fill(canvas.wide ? "n = {0}" : "{0}", {decimal(count)});
    canvas.label({x, names.centre().y}, count == 0 ? inked(name, {}) : name, canvas.small);
    for (Disk disk = 0; disk < count; ++disk) {
      const float width = slot * (0.26F + 0.17F * static_cast<float>(disk));
      const float top = box.bottom() - pitch * static_cast<float>(count - disk);
      canvas.add(Rect{{x - width / 2, top, width, pitch - 1}, canvas.palette.disk(disk), pitch * 0.3F});
    }
    if (count > 0) canvas.label({x + slot / 2, names.centre().y}, "→", canvas.small);
  }
  drawNoDisks(canvas, {x - slot, box.bottom()});
}

// Without the base case, the calls would pile up until they left the picture.
void drawCallsPastZero(Canvas& canvas, Box box) {
  constexpr int kCalls = 4;
  const Color color = canvas.palette.bad;
  canvas.add(Rect{cutLeft(box, canvas.stroke * 2), canvas.palette.accent, canvas.stroke});
  box = box.inset(10, 0);
  canvas.tell(cutBottom(box, canvas.small * 2.5F), canvas.say("Without it, the calls would never end."), canvas.small,
              Align::Centre, color);
  const float pitch = box.h / kCalls;
  for (int call = 1; call <= kCalls; ++call) {
    const Text code = mono("hanoi(-" + decimal(call) + ")");
    canvas.chip(cutBottom(box, pitch).inset(0, 2), canvas.wash(color, 0.42F - 0.08F * static_cast<float>(call)),
                {call < kCalls ? code : "…"}, canvas.small);
  }
}

// A line leads from each peg of the caller to its place in the new call, so the two that are exchanged cross.
void drawArguments(Canvas& canvas, const Box& box, const StackedCall& caller, const StackedCall& called) {
  const float size = canvas.pick(canvas.body, canvas.small);
  const auto pegsOf = [](const StackedCall& call) {
    return std::array{call.from, call.to, thirdPeg(call.from, call.to)};
  };
  const Text code = asCode(canvas, caller, Algorithm::Recursive);
  const float end = box.centre().x + textWidth(code, size) / 2;
  // Each peg is one character of the code, and is followed by two more.
  const auto xOf = [&](std::ptrdiff_t place) {
    return end - textWidth(mono("x"), size) * (7.5F - 3 * static_cast<float>(place));
  };
  canvas.label({box.centre().x, box.y + size / 2}, code, size, Align::Centre, canvas.palette.muted);
  canvas.label({box.centre().x, box.bottom() - size / 2}, asCode(canvas, called, Algorithm::Recursive), size);
  const std::array before = pegsOf(caller);
  const std::array after = pegsOf(called);
  for (int place = 0; place < kMinPegs; ++place) {
    const auto next = std::ranges::find(after, before[place]) - after.begin();
    canvas.add(Line{{{xOf(place), box.y + size * 1.05F}, {xOf(next), box.bottom() - size * 1.05F}},
                    next == place ? canvas.palette.muted : canvas.palette.accent,
                    canvas.stroke});
  }
}

// Under a question on a phone there is room only for the line that has run, and the next.
void drawLines(Canvas& canvas, const classic::Tower& tower, const Stepping& now, bool isBegun, bool isShort) {
  const Dialect dialect = dialectOf(canvas.state);
  std::vector<std::string> lines = shownLines(Algorithm::Recursive, dialect, tower);
  std::size_t marked = indexOf(now.line, Algorithm::Recursive, dialect);
  if (isShort) {
    lines.erase(lines.begin(), lines.begin() + static_cast<int>(std::exchange(marked, 0)));
    lines.resize(std::min<std::size_t>(lines.size(), 2));
  }
  drawListing(canvas, canvas.pick({470, 0, 610, 210}, {0, 134, 360, isShort ? 52.0F : 120.0F}), lines,
              [&](std::size_t line, const Box& row) {
                if (isBegun && line == marked) tintLine(canvas, row, canvas.palette.accent);
                if (!isShort) drawWaitingCalls(canvas, row, line, now.stack, Algorithm::Recursive);
              });
}

}  // namespace

void drawStack(Canvas& canvas) {
  auto tower = canvas.path.tower();
  if (!tower) return;
  const Voice& say = canvas.say;
  const bool isCut = std::exchange(tower->disks, std::min(tower->disks, kMostDisksStepped)) > kMostDisksStepped;
  const float revealed = canvas.state.screen.revealed;
  const int events = static_cast<int>(std::ceil(revealed));
  Stepping now{events};
  if (events > 0) now.run({tower->disks, tower->from, tower->to}, FunctionLine::Head);

  const bool isShort = !canvas.wide && openQuestionOf(canvas.state) != nullptr;
  drawLines(canvas, *tower, now, events > 0, isShort);
  Moment moment{.position = classic::positionByFormula(*tower, now.moves)};
  if (const float share = revealed + 1 - static_cast<float>(events); now.latest == Stepping::Moves && share < 1) {
    moment.hop = hopOf(classic::moveByFormula(*tower, now.moves));
    moment.flight = share;
  }
  canvas.addTower({.position = moment.position,
                   .live = &moment,
                   .roles = rolesOfPegs(now.stack),
                   .active = now.stack.empty() ? kMaxDisks : now.stack.back().disks});
  if (!now.stack.empty() && now.stack.back().disks == 0) drawEmptyTower(canvas, now.stack.back().from);
  if (canvas.low) drawTowers(canvas, {226, 50, 134, 100}, {.position = moment.position, .live = &moment});

  Text words = events > 0 ? bold(eventWords(now, say)) : Text();
  if (isCut) words = say("Only the top {0} disks are shown.", {say.number(kMostDisksStepped)}) + " " + words;
  const float top = isShort ? 180 : 258;
  // When the stack is full for the first time, the calls that would come next take the room of the empty list.
  const bool showsPastZero = canvas.wide && now.subject.disks == 0 && now.moves == 0 &&
                             tower->disks >= kMostStackPlaces - 1 && now.latest == Stepping::Begins;
  Box remark = canvas.pick({470, 214, 610, showsPastZero ? 191.0F : 140.0F}, {190, top, 170, 110},
                           {0, 0, 360, isCut ? 40.0F : 28.0F});
  if (now.latest == Stepping::Begins && now.stack.size() > 1 && !isCut && !canvas.low) {
    if (showsPastZero) drawCallsPastZero(canvas, cutRight(remark, 236));
    Box picture = cutBottom(remark, canvas.pick(98.0F, now.subject.disks == 0 ? 54.0F : 64.0F));
    if (now.subject.disks == 0)
      drawCountdown(canvas, picture, tower->disks);
    else
      drawArguments(canvas, picture, now.stack[now.stack.size() - 2], now.subject);
  }
  canvas.tell(remark, words, canvas.body, Align::Centre);
  const Box calls = canvas.pick({0, 242, 440, 163}, {0, top, 184, 110}, {0, 40, 220, 110});
  drawCallStack(canvas, calls, now.stack, tower->disks, Algorithm::Recursive);
  if (shownReveals(canvas.state) < revealCount(canvas.state))
    canvas.target("run-on", say("Run the next line"), calls, Invoke{"more-stages"});
  canvas.invite(say("Press the stack to run on"));
  if (canvas.low || isShort || showsPastZero) return;
  drawListOfMoves(
      canvas, canvas.pick({470, 360, 610, 45}, {0, 372, 360, 30}), mono("moves"), now.moves,
      [&](Count k) { return classic::moveByFormula(*tower, k); }, Algorithm::Recursive);
}

}  // namespace hanoi
