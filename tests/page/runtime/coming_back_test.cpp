// Each test closes a tab, or opens a second one, and looks for the work where its author would.
#include <gtest/gtest.h>

#include "model/keeping/progress.hpp"
#include "page/runtime/coming_back.hpp"
#include "support/pretend_python.hpp"

namespace hanoi {
namespace {

constexpr const char* kUnknownPegs = "Oslo -> Rome\nOslo -> Lima\nRome -> Lima";

TEST_F(ComingBack, AGameThatALessonsAnswerHasReplacedCanBeBroughtBack) {
  open("lesson=induction&step=3");
  act(tab, "13 12 show-answer continue");
  EXPECT_EQ(movesShownBy(tab), "ACAB");
}

TEST_F(ComingBack, WorkInALessonComesBackInItsStep) {
  const auto expectBack = [&](const std::string& lesson, int step, std::initializer_list<Action> work) {
    const std::string link = "lesson=" + lesson + "&step=" + decimal(step);
    open(link);
    act(tab, work);
    const std::string left = writeAddress(tab.state());
    for (const std::string& way : {std::string(), "lesson=" + lesson, link}) {
      continueFrom(way);
      EXPECT_EQ(writeAddress(tab.state()), left) << way;
    }
  };
  expectBack("induction", 3, {TouchPeg{0}, TouchPeg{1}});
  expectBack("function", 14, {Fill{0}, Fill{4}});
  open("lesson=function&step=16");
  act(tab, {typing("print(16)")});
  continueFrom("");
  EXPECT_EQ(lessonOf(tab.state())->step, 15);
  EXPECT_EQ(sourceOn(tab), "print(16)");
  act(tab, "previous-step previous-step");
  EXPECT_EQ(blankDigits(tab.state().work.checking.blanks), "1000100000");
}

TEST_F(ComingBack, AStepNamesItsOwnWorkAndOffersItsAnswer) {
  open("lesson=function&step=16");
  act(tab, {typing("print(16)")});
  open("lesson=function&step=16");
  EXPECT_EQ(offerOn(tab), "A Python program of 1 line: print(16)");

  open("lesson=proof&step=6");
  act(tab, {Enter{"15", true}});
  continueFrom("lesson=proof&step=6");
  EXPECT_TRUE(lessonOf(tab.state())->isSettled());
}

TEST_F(ComingBack, WorkInOneStepEndsTheOfferOfAnother) {
  open("lesson=four-pegs&step=7");
  act(tab, "next-step");
  open("lesson=four-pegs");
  EXPECT_TRUE(offers(tab));
  act(tab, "12");
  EXPECT_FALSE(offers(tab));
}

TEST_F(ComingBack, ASolutionThatIsAdaptedForAnotherExerciseStaysWithItsOwn) {
  open("mode=check&exercise=move&source=");
  act(tab, {typing("print('move')"), Exercise::Position});
  EXPECT_FALSE(offers(tab));
  act(tab, {typing("print('position')"), Exercise::Move, Invoke{"continue"}});
  EXPECT_EQ(sourceOn(tab), "print('move')");
  continueFrom("mode=check&exercise=position&source=");
  EXPECT_EQ(sourceOn(tab), "print('position')");
}

TEST_F(ComingBack, AFinishedLessonStaysFinishedAndIsNotOffered) {
  open("lesson=legend&step=10");
  act(tab, "next-step show-answer");
  open("");
  EXPECT_FALSE(offers(tab));
  open("lesson=legend");
  act(tab, "next-step");
  open("");
  EXPECT_TRUE(progress::isDone(tab.state(), 3));
  EXPECT_EQ(progress::stepReached(tab.state(), 3), 1);
}

TEST_F(ComingBack, AProgramHasItsPuzzleThoughTheBoardWentOn) {
  open("n=4&to=B&rules=cyclic");
  act(tab, {EditSource{kRightSource, true}});
  finishRuns(tab);
  act(tab, "watch classic more-disks");
  for (const char* link : {"", "mode=check&source="}) {
    continueFrom(link);
    EXPECT_EQ(puzzleQuery(tab.state().work.task), "n=4&to=B&rules=cyclic") << link;
    EXPECT_EQ(sourceOn(tab), kRightSource);
  }
}

TEST_F(ComingBack, AProgramHasItsChosenReading) {
  open("n=3&to=B");
  act(tab, {EditSource{kRightSource, true}});
  finishRuns(tab);
  act(tab, {AmendList{AmendList::SwapPegs, 1}});
  ASSERT_EQ(movesShownBy(tab), "ABACBCABCACBAB");
  tab = browser.reload(tab);
  finishRuns(tab);
  EXPECT_EQ(movesShownBy(tab), "ABACBCABCACBAB");
  continueFrom("");
  finishRuns(tab);
  EXPECT_EQ(movesShownBy(tab), "ABACBCABCACBAB");
}

TEST_F(ComingBack, PastedOutputHasItsLinesItsQuestionAndItsAnswer) {
  open("mode=check");
  act(tab, {pasteOf(kUnknownPegs)});
  tab = browser.reload(tab);
  const CheckedText asked = tab.state().work.checking.pasted;
  ASSERT_TRUE(asked.refusal && asked.latest->candidates.size() > 1);
  act(tab, {ChooseList{asked.latest->candidates[1].list}, Seek{1}});
  const std::string left = writeAddress(tab.state());
  tab = browser.reload(tab);
  EXPECT_EQ(writeAddress(tab.state()), left);
  EXPECT_EQ(textOfRow(*tab.state().work.checking.pasted.list, 2), "Rome -> Lima");
  continueFrom("mode=check");
  EXPECT_EQ(tab.state().work.checking.pasted.list->names, asked.latest->candidates[1].list->names);
}

TEST_F(ComingBack, EachPuzzleOffersItsOwnGame) {
  for (const char* link : {"n=5&mode=try", "n=5&to=B&mode=try"}) {
    open(link);
    act(tab, "13 12 32");
  }
  EXPECT_EQ(keptRows(), (Rows{"A game: 5 disks, 3 moves. From A to B.", "A game: 5 disks, 3 moves."}));
  continueFrom("n=5&mode=try");
  EXPECT_EQ(writeLink(tab.state()), "n=5&k=3&mode=try&moves=ACABCB");
  open("n=4&mode=try");
  EXPECT_FALSE(offers(tab));
}

TEST_F(ComingBack, TheAnswerCanBeShownAgainOverAProgramThatWasBroughtBack) {
  open("lesson=function&step=16");
  act(tab, {typing("mine")});
  act(tab, "show-answer continue");
  EXPECT_EQ(sourceOn(tab), "mine");
  act(tab, "show-answer");
  EXPECT_TRUE(holds(sourceOn(tab), "hanoi(n - 1"));
}

TEST_F(ComingBack, ALessonOfTwoHundredStepsSurvivesAReloadAndAClosedTab) {
  Lesson lesson{.title = {"Длинный"}};
  for (std::size_t step = 0; step < kMostSteps; ++step)
    lesson.steps.push_back({"n=8&k=" + decimal(step), {"Шаг " + decimal(step)}, {std::string(500, 'x')}});
  tab.openLesson(lesson, 150);
  act(tab, "present next-step");
  tab = browser.reload(tab);
  ASSERT_TRUE(isInLesson(tab.state()));
  EXPECT_EQ(lessonOf(tab.state())->step, 151);
  EXPECT_TRUE(tab.state().settings.presenting);
  continueFrom("");
  EXPECT_EQ(lessonOf(tab.state())->lesson->steps[lessonOf(tab.state())->step].sentence.own, "Шаг 151");
}

}  // namespace
}  // namespace hanoi
