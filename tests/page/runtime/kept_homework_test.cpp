// Each test leaves homework in a tab that is closed or out of date, and looks for its answers and drafts.
#include <gtest/gtest.h>

#include "page/runtime/coming_back.hpp"
#include "support/pretend_python.hpp"

namespace hanoi {
namespace {

constexpr const char* kHomework = "homework=solve-move-program&n=3&seed=1";
constexpr const char* kAnnsHomework = "homework=solve-move-program&n=3&seed=1&name=Ann";

const Rows& answersOn(const Runtime& tab) { return quizOf(tab.state())->answers; }

TEST_F(ComingBack, HomeworkIsOfferedToItsOwnerAndNeverForced) {
  open(kHomework + std::string("&name=Ann+Lee"));
  act(tab, {Invoke{"next-step"}, Enter{"1 A B", true}, Fill{2}});
  const std::string left = writeAddress(tab.state());
  open(kHomework);
  act(tab, {Enter{"Bob", true}});
  EXPECT_FALSE(offers(tab));
  for (const char* link : {"homework=solve-move-program&n=3&seed=2", "n=6&k=37", "present=1", left.c_str()}) {
    open(link);
    EXPECT_FALSE(offers(tab)) << link;
  }
  continueFrom("");
  EXPECT_EQ(writeAddress(tab.state()), left);

  open(kHomework);
  act(tab, {Enter{"ann lee", true}});
  EXPECT_EQ(answersOn(tab), Rows(3));
  act(tab, "continue");
  EXPECT_EQ(answersOn(tab), (Rows{"", "1AB", ""}));
  EXPECT_EQ(blankDigits(tab.state().work.checking.blanks), "0010000000");
}

TEST_F(ComingBack, OnePressJoinsTheAnswersOfTwoTabs) {
  open(kAnnsHomework);
  Runtime other = browser.newTab(kAnnsHomework);
  act(tab, {Invoke{"next-step"}, Enter{"1 A B", true}});
  act(other, {GiveAnswer{"A B"}});
  browser.store(other);
  continueFrom(kAnnsHomework);
  EXPECT_EQ(answersOn(tab), (Rows{"AB", "1AB", ""}));
}

TEST_F(ComingBack, AnOpenTabOffersTheAnswersThatAnotherHasGivenSince) {
  for (const char* steps : {"continue", "decline"}) {
    browser = {};
    tab = browser.newTab(kAnnsHomework);
    act(tab, {Invoke{"next-step"}, Enter{"1 A C", true}});
    browser.store(tab);
    Runtime other = browser.newTab(kAnnsHomework);
    act(other, steps);
    while (quizOf(other.state())->index > 1) act(other, "previous-step");
    while (quizOf(other.state())->index < 1) act(other, "next-step");
    act(other, {Enter{"2 A B", true}});
    browser.store(other);
    EXPECT_FALSE(offers(tab));
    browser.tell(tab);
    ASSERT_TRUE(offers(tab)) << steps;
    act(tab, "continue");
    EXPECT_EQ(answersOn(tab), (Rows{"", "2AB", ""})) << steps;
    browser.store(tab);
    browser.tell(other);
    EXPECT_FALSE(offers(other)) << steps;
  }
}

TEST_F(ComingBack, AnOldTabOrLinkDoesNotUndoAnAnswerThatWasCorrected) {
  for (const bool isReloaded : {true, false}) {
    browser = {};
    tab = browser.newTab(kAnnsHomework);
    act(tab, {GiveAnswer{"A C"}});
    browser.store(tab);
    Runtime other = browser.newTab(kAnnsHomework);
    act(other, {Invoke{"continue"}, Invoke{"previous-step"}, GiveAnswer{"A B"}});
    browser.store(other);
    tab = isReloaded ? browser.reload(tab) : browser.newTab("?" + writeAddress(tab.state()));
    EXPECT_EQ(offerOn(tab), "Homework, Ann. Task 1 has a different answer from the one on this page.");
    act(tab, {GiveAnswer{"1 A B"}});
    continueFrom(kAnnsHomework);
    EXPECT_EQ(answersOn(tab), (Rows{"AB", "1AB", ""}));
  }
}

TEST_F(ComingBack, OpeningAnEarlierAnswerOffersTheOneThatItReplaces) {
  open(kAnnsHomework);
  act(tab, {Invoke{"next-step"}, Enter{"1 A B", true}});
  act(tab, {Invoke{"previous-step"}, Enter{"1 A C", true}});
  open("n=6&k=37");
  act(tab, {BringBack{rowsOfKeptWork(tab.state()).back()}});
  EXPECT_EQ(answersOn(tab)[1], "1AB");
  EXPECT_EQ(offerOn(tab), "An answer: disk 1, A → C");
  act(tab, "continue");
  EXPECT_EQ(answersOn(tab)[1], "1AC");
}

TEST_F(ComingBack, StartingAfreshDoesNotWriteOverTheEarlierAnswer) {
  open(kAnnsHomework);
  act(tab, {GiveAnswer{"A C"}});
  open(kAnnsHomework);
  act(tab, {GiveAnswer{"A B"}, Invoke{"continue"}});
  EXPECT_EQ(answersOn(tab)[0], "AB");
  EXPECT_EQ(keptRows(),
            (Rows{"Homework, Ann. Tasks answered: 1 of 3.", "Homework, Ann. Earlier work on task 1. An answer: AC"}));
}

TEST_F(ComingBack, AnOlderDraftDoesNotCoverANewerAnswer) {
  open(kAnnsHomework);
  act(tab, {Invoke{"next-step"}, Enter{"2AC", false}});
  open(kAnnsHomework);
  act(tab, {Invoke{"next-step"}, Enter{"1AB", true}, Invoke{"previous-step"}});
  continueFrom(kAnnsHomework);
  EXPECT_EQ(tab.state().work.typed.text, "1AB");
}

TEST_F(ComingBack, MendingTheNameKeepsTheDrafts) {
  open("homework=code&n=3&seed=1&name=Ana");
  act(tab, {typing("a = 1"), Invoke{"rename"}, Enter{"Anna", true}});
  EXPECT_EQ(sourceOn(tab), "a = 1");
  continueFrom("");
  EXPECT_EQ(quizOf(tab.state())->name, "Anna");
  EXPECT_EQ(sourceOn(tab), "a = 1");
}

TEST_F(ComingBack, AnswersThatALinkBroughtAreKeptWithTheNextOne) {
  open(kAnnsHomework + std::string("&answers=AB"));
  EXPECT_EQ(keptRows(), Rows{});
  act(tab, {Enter{"1 A B", true}});
  continueFrom(kAnnsHomework);
  EXPECT_EQ(answersOn(tab), (Rows{"AB", "1AB", ""}));
}

TEST_F(ComingBack, TouchingTheStarterDoesNotCostTheProgramOfHomework) {
  const std::string link = "homework=code&n=3&seed=1&name=Ann";
  for (const Action& touch : {Action(Invoke{"run"}), Action(typing("x"))}) {
    open(link);
    act(tab, {typing(kRightSource)});
    open(link);
    act(tab, {touch, Invoke{"continue"}});
    EXPECT_EQ(sourceOn(tab), kRightSource);
  }
}

}  // namespace
}  // namespace hanoi
