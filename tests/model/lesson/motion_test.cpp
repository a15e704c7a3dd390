// A step's motion takes its time, can be played again, and comes before the words of its answer.
#include <gtest/gtest.h>

#include "drawing/documents/panels.hpp"
#include "model/state/animation.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

State withReducedMotion(const std::string& link) { return opened(link, {Environment{.reducedMotion = true}}); }

TEST(StepMotion, TheBlockMakesThreeSlowFlightsWithAPressEach) {
  State state = afterSeconds(opened("lesson=induction&step=7&present=1", "next-step"), 8);
  for (const auto& [before, landed] : {std::pair("AAAA", "BBBA"), {"BBBA", "BBBC"}, {"BBBC", "CCCC"}}) {
    state = after(state, "next-step");
    EXPECT_EQ(board(state), before);
    EXPECT_TRUE(isArriving(afterSeconds(state, 1.2))) << landed;
    state = afterSeconds(state, 4);
    EXPECT_FALSE(isArriving(state));
    EXPECT_EQ(board(state), landed);
  }
}

TEST(StepMotion, PlayingItAgainEndsWhereTheStepStands) {
  for (const char* step : {"induction&step=8", "circle&step=7", "binary&step=3", "descent&step=3", "proof&step=5"}) {
    const State still = opened(std::string("lesson=") + step);
    const State replaying = after(still, "replay");
    EXPECT_TRUE(isArriving(afterSeconds(replaying, 0.3))) << step;
    const State ended = afterSeconds(replaying, 20);
    EXPECT_FALSE(isArriving(ended)) << step;
    EXPECT_EQ(writeAddress(ended), writeAddress(still));
  }
}

TEST(StepMotion, AStepThatIsHurriedPastStillShowsItsPicture) {
  const State hurried = after(afterSeconds(opened("lesson=proof&step=8", "next-step"), 1), "next-step");
  EXPECT_TRUE(isArriving(hurried));
  EXPECT_EQ(hurried.screen.revealed, 1);
}

TEST(StepMotion, ALessonThatIsBegunPlaysItsFirstStep) {
  const State begun = opened("lesson=circle&step=12", "next-lesson");
  EXPECT_EQ(board(begun), "AAAA");
  EXPECT_EQ(writeAddress(afterSeconds(begun, 10)), writeAddress(opened("lesson=binary")));
}

TEST(StepMotion, AQuestionCannotBePlayedBeforeItIsAnswered) {
  EXPECT_FALSE(isArriving(opened("lesson=circle&step=8", "replay")));
}

TEST(StepMotion, AnAnswerIsSaidWhenItsMoveHasBeenMade) {
  const State answered = opened("lesson=circle&step=8&present=1", "next-step");
  EXPECT_FALSE(holds(stepSentence(answered), "The answer"));
  EXPECT_TRUE(holds(stepSentence(afterSeconds(answered, 4)), "The answer"));
}

TEST(StepMotion, AMomentOfTheProofIsFrozenOnlyWhenTheTowerHasReachedIt) {
  const State playing = afterSeconds(opened("lesson=proof&step=8", "next-step"), 2);
  EXPECT_NE(board(playing), "BBBA");
  EXPECT_EQ(playing.screen.revealed, 0);
  const State reached = afterSeconds(playing, 8);
  EXPECT_EQ(board(reached), "BBBA");
  EXPECT_EQ(reached.screen.revealed, 1);
}

TEST(StepMotion, AQuestionArrivesWithNoneOfTheRevealsThatWouldAnswerIt) {
  EXPECT_EQ(opened("lesson=binary&step=7", "next-step").screen.revealed, 0);
}

TEST(StepMotion, AnAnswerOfOneMoveNeverSpeaksOfTheMoveBefore) {
  State state = opened("lesson=binary&step=2&present=1", "next-step");
  while (momentOf(state).flight) {
    ASSERT_EQ(momentOf(state).k, 12);
    ASSERT_EQ(state.screen.revealed, 0);
    state = afterSeconds(state, 0.1);
  }
  EXPECT_EQ(afterSeconds(state, 1).screen.revealed, 1);
}

TEST(StepMotion, WithReducedMotionEveryStepIsAStillAtOnce) {
  for (const char* lesson : {"induction", "function", "proof", "legend", "circle", "binary", "descent", "four-pegs"}) {
    State state = withReducedMotion(std::string("present=1&lesson=") + lesson);
    while (lessonOf(state)->step + 1 < lessonOf(state)->steps()) {
      state = afterSeconds(after(state, "next-step"), 0.05);
      ASSERT_FALSE(isArriving(state)) << writeAddress(state);
    }
  }
}

}  // namespace
}  // namespace hanoi
