#include <gtest/gtest.h>

#include <set>

#include "app/animation.hpp"
#include "app/caption.hpp"
#include "app/commands.hpp"
#include "app/window.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

using enum Command;

TEST(Playback, KeepsItsSpeedBothWays) {
  EXPECT_EQ(afterSeconds(opened("n=6&play=1&speed=4"), 5).k, 20);
  EXPECT_EQ(afterSeconds(opened("n=6&play=1&speed=0.25"), 8).k, 2);
  EXPECT_EQ(afterSeconds(opened("n=6&k=37", {PlayBackwards}), 5).k, 27);
}

TEST(Playback, StaysExactBeyondADouble) {
  EXPECT_EQ(afterSeconds(opened("n=64&k=2^63+1&play=1"), 1).k, powerOfTwo(63) + 3);
}

TEST(Playback, TopSpeedTakesTenSeconds) {
  for (const char* link : {"n=10", "n=33", "n=64"}) {
    State state = opened(link);
    while (isAvailable(Faster, state)) state = update(state, Faster);
    state = afterSeconds(update(state, Play), 9.9);
    EXPECT_TRUE(state.playing) << link;
    state = afterSeconds(state, 0.25);
    EXPECT_EQ(state.k, length(state.puzzle));
    EXPECT_FALSE(isAnimating(state));
  }
}

TEST(Playback, DoesNotLeapAfterSleep) { EXPECT_EQ(opened("n=20&play=1", {Tick{3600}}).k, 1); }

TEST(Playback, PlayAtTheEndStartsAgain) { EXPECT_EQ(afterSeconds(opened("n=3&k=7", {Play}), 1).k, 2); }

TEST(Playback, LoopRepeatsItsRange) {
  for (const char* link : {"n=6&loop=8-15&play=1", "n=6&loop=8-15&play=1&reverse=1"}) {
    std::set<Count> seen;
    State state = opened(link);
    for (int step = 0; step < 40; ++step, state = afterSeconds(state, 0.25)) seen.insert(state.k);
    EXPECT_EQ(seen, (std::set<Count>{8, 9, 10, 11, 12, 13, 14, 15}));
    EXPECT_TRUE(state.playing);
  }
}

TEST(Playback, SuspendedTimeDoesNotCount) {
  const State hidden = afterSeconds(opened("n=6&play=1", {Suspend}), 3);
  EXPECT_EQ(hidden.k, 0);
  EXPECT_FALSE(isAnimating(hidden));
  EXPECT_EQ(afterSeconds(update(hidden, Resume), 3).k, 6);
}

TEST(Playback, OnlyFastDisksBlur) {
  EXPECT_EQ(blurredDisks(opened("n=20&play=1&speed=8")), 0);
  EXPECT_EQ(blurredDisks(opened("n=20&play=1&speed=1000")), 7);  // Disk 7 hops 7.8 times a second; disk 8, 3.9.
  EXPECT_EQ(blurredDisks(opened("n=20&speed=1000")), 0);
}

TEST(GoTo, ABadEntryLeavesTheMove) {
  const State state = opened("n=20&k=37", {GoTo{"1.500"}});
  EXPECT_EQ(state.k, 37);
  EXPECT_EQ(state.notices.size(), 1);
  EXPECT_TRUE(update(state, Next).notices.empty());
  EXPECT_TRUE(update(state, GoTo{"1 500"}).notices.empty());
}

TEST(Window, ZoomsToSingleMovesAroundTheMarkerAndBack) {
  State state = opened("n=64&k=2^63+12345");
  while (isAvailable(ZoomIn, state)) state = update(state, ZoomIn);
  EXPECT_EQ(state.window.span(), kNarrowestSpan);
  EXPECT_TRUE(state.window.contains(state.k));
  EXPECT_TRUE(update(state, Last).window.contains(~Count{0}));
  while (isAvailable(ZoomOut, state)) state = update(state, ZoomOut);
  EXPECT_EQ(state.window, (Range{0, ~Count{0}}));
}

TEST(Window, FractionsAreExactAtTheEnds) {
  const Range whole{0, ~Count{0}};
  EXPECT_EQ(moveAtFraction(whole, 0), 0);
  EXPECT_EQ(moveAtFraction(whole, 0.5), powerOfTwo(63));
  EXPECT_EQ(moveAtFraction(whole, 1), whole.last);
  EXPECT_EQ(moveAtFraction({whole.last - 10, whole.last}, 0.7), whole.last - 3);
}

TEST(Debugger, StepOverRunsOneLineOfTheCall) {
  State state = opened("n=4&call=1");
  for (const Count k : {7, 8, 15, 15}) EXPECT_EQ((state = update(state, StepOver)).k, k);
}

TEST(Debugger, StepOutFinishesTheCall) {
  State state = opened("n=6&k=37");
  for (const Count k : {37, 39, 39, 47, 63}) EXPECT_EQ((state = update(state, StepOut)).k, k);
  EXPECT_EQ(opened("n=6&k=37&call=3", {ZoomToCall}).window, (Range{32, 47}));
  EXPECT_EQ(opened("n=6&k=37&call=3", {ToggleLoop}).loop, (Range{33, 47}));
}

TEST(Induction, TheSolutionPlaysAsThreeSteps) {
  State state = opened("n=64&block=63");
  for (const Hop& hop : {Hop{0, 63, 0, 1}, Hop{63, 64, 0, 2}, Hop{0, 63, 1, 2}})
    EXPECT_EQ(latestHop(state = update(state, Next)), hop);
  EXPECT_EQ(state.k, ~Count{0});
  state = opened("n=4&block=2");
  for (const Count k : {3, 4, 7, 8, 11, 12, 15}) EXPECT_EQ((state = update(state, Next)).k, k);
  EXPECT_EQ(opened("n=4&block=2&k=6", {Previous}).k, 4);
}

TEST(Game, AnIllegalMoveIsRefusedWithItsRule) {
  const State state = opened("start=BAA&mode=try", {TouchPeg{0}, TouchPeg{1}});
  EXPECT_EQ(board(state), "BAA");
  EXPECT_EQ(state.hand.made, 0);
  EXPECT_EQ(words(describe(state.notices.at(0), {})),
            "Disk 2 cannot go on disk 1: a larger disk never lies on a smaller one.");
  EXPECT_EQ(update(state, TouchPeg{2}).notices.at(0).problem, Problem::EmptyPeg);
}

TEST(Game, UndoAndRedo) {
  const State state = opened("n=3", {Try, TouchPeg{0}, TouchPeg{2}, TouchPeg{0}, TouchPeg{1}});
  EXPECT_EQ(board(state), "CBA");
  EXPECT_EQ(board(after(state, {Undo, Undo, Undo})), "AAA");
  EXPECT_EQ(board(after(state, {Undo, Undo, Redo})), "CAA");
  EXPECT_EQ(board(after(state, {Undo, TouchPeg{2}, TouchPeg{1}, Redo})), "BAA");
}

TEST(Game, ShowMeSolvesFromTheBoard) {
  const State state = opened("n=3", {Try, TouchPeg{0}, TouchPeg{1}, ShowMe});
  EXPECT_EQ(writeLink(state), "n=3&k=0&start=BAA&play=1");
  EXPECT_EQ(board(afterSeconds(state, 10)), "CCC");
  EXPECT_EQ(writeLink(opened("n=3", {Try, TouchPeg{0}, TouchPeg{2}, Watch})), "n=3&k=1");
}

TEST(Game, TheCaptionNumbersTheMoveThatItDescribes) {
  const State state = opened("n=1&mode=try", {TouchPeg{0}, TouchPeg{1}});
  EXPECT_EQ(words(spokenCaption(state)), "Your move 1. Disk 1 from A to B.");
  EXPECT_EQ(words(spokenCaption(after(state, {TouchPeg{1}, TouchPeg{2}}))), "Solved. 2 moves; the fewest is 1.");
  EXPECT_EQ(words(spokenCaption(opened("n=3&k=7", {Try}))), "Your turn. The tower is on the goal already.");
}

TEST(Game, IsNotLostByAccident) {
  const State state = opened("start=CABBA&mode=try", {TouchPeg{2}, TouchPeg{0}});
  EXPECT_EQ(board(update(state, Restart)), "CABBA");
  EXPECT_EQ(board(after(state, {Watch, Try, Undo})), "CABBA");
  EXPECT_FALSE(actionForKey({"Space"}, state).has_value());
}

TEST(Keys, TheClickerIsTheDecksUnlessTheEmbedIsPresenting) {
  EXPECT_FALSE(actionForKey({"PageDown"}, opened("embed=1")).has_value());
  EXPECT_TRUE(actionForKey({"PageDown"}, opened("embed=1", {Present})).has_value());
}

TEST(Game, MorePegsGetOnlyTrueHelp) {
  const State off = opened("start=DCA&pegs=4&mode=try");
  EXPECT_FALSE(isAvailable(Hint, off));
  EXPECT_EQ(update(off, ShowMe).mode, Mode::Try);
  EXPECT_EQ(hintFor(opened("n=3&pegs=4&mode=try")), (Move{0, 0, 1}));
}

}  // namespace
}  // namespace hanoi
