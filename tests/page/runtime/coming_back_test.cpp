// Each test closes a tab, or opens a second one, and looks for the work where its author would.
#include <gtest/gtest.h>

#include "drawing/documents/kept.hpp"
#include "model/keeping/progress.hpp"
#include "page/runtime/browser.hpp"
#include "support/pretend_python.hpp"

namespace hanoi {
namespace {

using Rows = std::vector<std::string>;

constexpr const char* kHomework = "homework=solve-move-program&n=3&seed=1";
constexpr const char* kAnnsHomework = "homework=solve-move-program&n=3&seed=1&name=Ann";
constexpr const char* kUnknownPegs = "Oslo -> Rome\nOslo -> Lima\nRome -> Lima";

EditSource typing(const std::string& source) { return {source, false, Deed::Edit}; }
const std::string& sourceOn(const Runtime& tab) { return tab.state().work.checking.program.source; }
std::string movesShownBy(const Runtime& tab) { return moveLetters(tab.state().work.track.path.listed()); }
const Rows& answersOn(const Runtime& tab) { return quizOf(tab.state())->answers; }
bool offers(const Runtime& tab) { return tab.state().keeping.offer.has_value(); }

std::string offerOn(const Runtime& tab) {
  const std::optional<Offer>& offer = tab.state().keeping.offer;
  return offer ? words(offerWords(*offer, tab.state())) : "No offer";
}

class ComingBack : public testing::Test {
 protected:
  void open(const std::string& link) { tab = browser.closeAndOpen(tab, link); }
  void continueFrom(const std::string& link) {
    open(link);
    ASSERT_TRUE(offers(tab)) << link;
    act(tab, "continue");
  }
  Rows keptRows() {
    browser.store(tab);
    return wordsOfKeptWork(browser.newTab("").state());
  }

  Browser browser;
  Runtime tab = browser.newTab("");
};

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

TEST_F(ComingBack, AGameThatALessonsAnswerHasReplacedCanBeBroughtBack) {
  open("lesson=induction&step=3");
  act(tab, "13 12 show-answer continue");
  EXPECT_EQ(movesShownBy(tab), "ACAB");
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

TEST_F(ComingBack, TheAnswerCanBeShownAgainOverAProgramThatWasBroughtBack) {
  open("lesson=function&step=16");
  act(tab, {typing("mine")});
  act(tab, "show-answer continue");
  EXPECT_EQ(sourceOn(tab), "mine");
  act(tab, "show-answer");
  EXPECT_TRUE(holds(sourceOn(tab), "hanoi(n - 1"));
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
