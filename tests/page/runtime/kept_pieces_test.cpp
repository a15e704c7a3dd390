// Each test is about what is stored as a piece of work, and about the rows that list the pieces.
#include <gtest/gtest.h>

#include "drawing/documents/kept.hpp"
#include "page/runtime/coming_back.hpp"

namespace hanoi {
namespace {

TEST_F(ComingBack, RulesThatWereSetByHandAreOnePiece) {
  Task task = tab.state().work.task;
  for (const PegPair forbidden : {PegPair{0, 2}, PegPair{2, 0}}) {
    task.rules.set(forbidden.from, forbidden.to, false);
    act(tab, {SetTask{task}});
  }
  continueFrom("");
  EXPECT_EQ(puzzleQuery(tab.state().work.task), "n=5&rules=adjacent");
  EXPECT_EQ(browser.size(), 1U);
}

TEST_F(ComingBack, NothingIsDroppedForItsNumber) {
  for (int program = 0; program < 150; ++program) act(tab, {EditSource{"print(" + decimal(program) + ")"}});
  const Rows rows = keptRows();
  ASSERT_EQ(rows.size(), 150U);
  EXPECT_EQ(rows.back(), "A Python program of 1 line: print(0)");
}

TEST_F(ComingBack, TypingKeepsOnePieceHoweverMuchItChanges) {
  for (const char* source : {"a = 1", "# all of it is new", "a = 2"}) act(tab, {typing(source)});
  tab = browser.reload(tab);
  act(tab, {typing("a = 3")});
  EXPECT_EQ(keptRows(), Rows{"A Python program of 1 line: a = 3"});
}

TEST_F(ComingBack, TwoTabsThatContinueOnePieceKeepBothEdits) {
  act(tab, {typing("a = 1")});
  continueFrom("");
  Runtime other = browser.closeAndOpen(tab, "");
  act(other, {Invoke{"continue"}, typing("a = 2")});
  browser.store(other);
  act(tab, {browser.stored(), typing("a = 3")});
  EXPECT_EQ(keptRows(), (Rows{"A Python program of 1 line: a = 3", "A Python program of 1 line: a = 2"}));
}

TEST_F(ComingBack, OnlyWhatAPersonDidIsKept) {
  for (const char* link : {"n=3&mode=try&moves=ACAB", "start=BCABA", "mode=check&source=", "lesson=function&step=14"}) {
    open(link);
    act(tab, "run more-disks previous");
  }
  EXPECT_EQ(keptRows(), Rows{});
  open("n=3&mode=try&moves=ACAB");
  act(tab, "32");
  EXPECT_EQ(keptRows(), Rows{"A game: 3 disks, 3 moves."});
}

TEST_F(ComingBack, AGameThatWasPlayedTwiceIsKeptOnce) {
  open("n=3&mode=try");
  act(tab, "13 12 restart 13 12 restart");
  EXPECT_EQ(keptRows(), Rows{"A game: 3 disks, 2 moves."});
  act(tab, {OpenLink{.link = "n=3&mode=try", .byScript = true}});
  act(tab, "13 12 more-disks restore-game");
  EXPECT_EQ(movesShownBy(tab), "ACAB");
}

TEST_F(ComingBack, DeletingALessonsRowLeavesTheDraftsThatHaveRowsOfTheirOwn) {
  for (const std::string draft : {"old", "middle", "new"}) {
    open("lesson=function&step=16");
    act(tab, {typing("def f():\n  " + draft)});
  }
  open("lesson=function&step=16");
  const std::string program = "A Python program of 2 lines: def f():";
  const std::string latest = "The lesson “The recursive function”, at step 16 of 16.\\u000AStep 16. " + program;
  const std::string earlier = "The lesson “The recursive function”. Earlier work on step 16. " + program;
  EXPECT_EQ(keptRows(), (Rows{latest + " Changed: new", earlier + " Changed: middle", earlier}));
  EXPECT_FALSE(holds(keptReport(tab.state()).text, "true")) << "A row is said to be on the page.";
  for (const Rows& left : {Rows{latest + " Changed: middle", earlier}, Rows{latest}, Rows{}}) {
    act(tab, {ForgetKept{tab.state().keeping.guide.id}});
    EXPECT_EQ(keptRows(), left);
  }
}

TEST_F(ComingBack, ALessonsRowNamesTheWorkOfEveryStep) {
  open("lesson=function&step=16");
  act(tab, {typing("mine"), OpenStep{nullptr, 13}, Fill{2}});
  EXPECT_EQ(keptRows(),
            Rows{"The lesson “The recursive function”, at step 14 of 16.\\u000AStep 16. A Python program of 1 "
                 "line: mine\\u000AStep 14. The function with blanks, as you filled it in."});
}

TEST_F(ComingBack, ForgettingLeavesThePageAsItIsAndUndoStoresNothing) {
  open("n=3&mode=try");
  act(tab, "13 more-disks 12 13");
  const std::string link = writeLink(tab.state());
  act(tab, {ForgetKept{}});
  EXPECT_EQ(writeLink(tab.state()), link);
  EXPECT_FALSE(isEnabled(commandNamed("restore-game"), tab.state()));
  act(tab, "undo");
  EXPECT_EQ(keptRows(), Rows{});
}

TEST_F(ComingBack, ATextTooLargeToStoreIsSaidToBeSoAndCanBeUndone) {
  std::string laps;
  while (laps.size() <= 1'000'000) laps += "A -> B\nB -> C\nC -> A\n";
  open("n=1&mode=check");
  act(tab, {pasteOf(laps)});
  while (tab.advance()) continue;
  EXPECT_TRUE(holds(storageWarning(tab.state()), "over 1 MB"));
  EXPECT_EQ(keptRows(), Rows{});
  act(tab, {pasteOf("A -> C"), Invoke{"continue"}});
  EXPECT_EQ(*tab.state().work.checking.pasted.list->text, laps);
}

TEST(StoredPieces, ThatAreDamagedOrOfALaterKindAreNotTaken) {
  for (const char* text : {"", "kind=poem&n=3", "kind=game", "kind=game&n=99", "kind=program&n=3&input=0.&text=9.cHJp",
                           "kind=answer&text=1.MQ", "kind=lesson&lesson=nothing", "kind=homework&homework=move&n=3",
                           "kind=output&n=3&list=AZ&names=0.", "kind=function&n=3&blanks=99"})
    EXPECT_FALSE(pieceOfText(1, text)) << text;
}

}  // namespace
}  // namespace hanoi
