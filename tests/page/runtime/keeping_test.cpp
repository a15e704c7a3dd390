// Each test is a way in which work could be lost while the tab is open. coming_back_test.cpp closes it.
#include <gtest/gtest.h>

#include "drawing/documents/quiz.hpp"
#include "model/app/address.hpp"
#include "model/app/commands.hpp"
#include "model/lesson/built_in.hpp"
#include "model/link/notices.hpp"
#include "model/quiz/marking.hpp"
#include "page/runtime/report.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

constexpr const char* kTeachersLink = "homework=solve-move-program&n=3&seed=1";

std::string homeworkOf(const std::string& name) { return kTeachersLink + ("&name=" + name); }
const InQuiz& quizIn(const State& state) { return std::get<InQuiz>(state.guide); }
std::string movesOn(const State& state) { return moveLetters(state.work.track.path.listed()); }
State revisited(const State& state) { return opened(writeAddress(state)); }

// Makes the first legal move of the game on the board, whatever its start is.
State afterAMove(const State& state) {
  const Peg from = state.work.track.position().pegOf(0);
  return after(state, {TouchPeg{from}, TouchPeg{(from + 1) % 3}});
}

TEST(Drafts, EveryKindSurvivesAVisitToAnotherQuestionAndAReload) {
  State state = afterAMove(afterAMove(opened(homeworkOf("Ann"))));
  const std::string moves = movesOn(state);
  state = after(state, {Invoke{"next-step"}, Enter{"2 A"}, Invoke{"next-step"}, Fill{0}, Fill{3}, Invoke{"next-step"}});
  for (const State& later : {state, revisited(state)}) {
    const State program = after(later, "previous-step");
    EXPECT_EQ(blankDigits(program.work.checking.blanks), "1001000000");
    EXPECT_EQ(after(program, "previous-step").work.typed.text, "2 A");
    EXPECT_EQ(movesOn(after(program, "previous-step previous-step")), moves);
  }
}

TEST(Drafts, AChangedAnswerWaitsBesideTheGivenOne) {
  const State state = after(opened(homeworkOf("Ann")), {Invoke{"next-step"}, Enter{"1 A B", true},
                                                        Invoke{"previous-step"}, Enter{"3 A C"}, Invoke{"next-step"}});
  EXPECT_EQ(quizIn(state).answers[1], "1AB");
  EXPECT_EQ(after(revisited(state), "previous-step").work.typed.text, "3 A C");
}

TEST(Drafts, UndoneMovesOutlastAnAnswerAndAReload) {
  const State played = afterAMove(afterAMove(afterAMove(opened(homeworkOf("Ann")))));
  const State scrubbed = after(played, {Scrub{1}});
  EXPECT_EQ(movesOn(revisited(scrubbed)), movesOn(played));
  EXPECT_EQ(revisited(scrubbed).work.track.k, 1U);
  const State answered = after(scrubbed, "answer");
  EXPECT_EQ(answered.notices.at(0).problem, Problem::AnswerUnfinished);
  EXPECT_EQ(movesOn(after(revisited(answered), "previous-step")), movesOn(played));
}

TEST(Drafts, AReloadDoesNotChangeWhatAListIsWorth) {
  std::string longList;
  for (int lap = 0; lap < 100; ++lap) longList += "A B\nB C\nC A\n";
  for (const std::string& text : {std::string("disk 1: A B\ndisk 3: A C\ndisk 1: B C"), longList}) {
    const State state = opened("homework=program&n=2&seed=1&name=Ann", {pasteOf(text)});
    const State direct = after(state, "answer");
    const State reloadedFirst = after(revisited(state), "answer");
    EXPECT_EQ(quizIn(reloadedFirst).answers, quizIn(direct).answers);
    EXPECT_EQ(stateReport(reloadedFirst).text, stateReport(direct).text);
  }
}

TEST(Drafts, ARefusedTextNeverHandsInTheListBeforeIt) {
  const State state =
      opened("homework=program&n=2&seed=1&name=Ann", {pasteOf("A B\nA C\nB C"), pasteOf("Hello"), Invoke{"answer"}});
  EXPECT_EQ(quizIn(state).answers[0], "");
  EXPECT_FALSE(state.notices.empty());
}

TEST(Questions, WhatTheyRefuseGetsANotice) {
  const auto problemAfter = [](const std::string& kind, const Action& action) {
    return opened("homework=" + kind + "&n=3&seed=1&name=Ann", {action}).notices.at(0).problem;
  };
  EXPECT_EQ(problemAfter("program", pasteOf("A D\nA B\nD B")), Problem::ListHasMorePegs);
  EXPECT_EQ(problemAfter("move", pasteOf("A B")), Problem::NoListAsked);
  EXPECT_EQ(problemAfter("move", OpenStep{builtInLesson(0)}), Problem::QuestionIsOpen);
}

TEST(Practice, APastedListEndsTheVerdictBeforeIt) {
  const State state = opened("homework=program&n=2&draw=5", {GiveAnswer{"A B"}});
  ASSERT_TRUE(holds(sentenceOf(state), "Not right"));
  EXPECT_EQ(sentenceOf(after(state, {pasteOf("A B\nA C\nB C")})), "");
}

TEST(Practice, ClosingItGivesBackWhatItInterrupted) {
  const State watching = opened("n=7&k=40&rules=cyclic&numbering=zero");
  EXPECT_EQ(writeLink(after(watching, "practice next-step leave-lesson")), writeLink(watching));
  const State checking = opened("mode=check", {pasteOf("A B\nA C\nB C")});
  EXPECT_EQ(movesOn(after(checking, "practice leave-lesson")), "ABACBC");
}

TEST(Games, EmptyOnesDoNotPushOutAPlayedOne) {
  const State game = opened("n=4&mode=try", "12 13");
  EXPECT_EQ(writeLink(after(game, "random-start random-start restore-game")), writeLink(game));
  EXPECT_EQ(writeLink(after(game, "more-pegs more-disks more-disks restore-game")), writeLink(game));
}

TEST(Puzzles, AScatteredStartIsKeptAsFarAsItCanBe) {
  const auto startAfter = [](const char* link, const char* steps) {
    return pegLetters(opened(link, steps).work.task.start);
  };
  EXPECT_EQ(startAfter("start=CABBA", "more-pegs"), "CABBA");
  EXPECT_EQ(startAfter("start=CABBA", "fewer-disks"), "CABB");
  EXPECT_TRUE(startAfter("start=CABBA", "more-disks").starts_with("CABBA"));
  EXPECT_EQ(startAfter("start=DABBA&pegs=4", "fewer-pegs"), "CABBA");
}

TEST(Puzzles, DisksThatAreTakenAwayAndAddedAgainStandWhereTheyStood) {
  EXPECT_EQ(pegLetters(opened("start=BCABC", "fewer-disks more-disks").work.task.start), "BCABC");
  EXPECT_EQ(pegLetters(opened("goal=BCABC", "fewer-disks fewer-disks more-disks more-disks").work.task.goal), "BCABC");
}

TEST(Games, OneThatWasUndoneToItsStartIsNotTheLastOne) {
  EXPECT_EQ(movesOn(opened("n=3&mode=try", "13 12 32 restart 12 undo restart restore-game")), "ACABCB");
}

TEST(Games, AMoveFromFarBackLeavesTheLongerGameKept) {
  EXPECT_EQ(movesOn(opened("n=3&mode=try", "13 12 32 first 12 restore-game")), "ACABCB");
}

TEST(Undo, BringsBackAProgramThatWasPastedOver) {
  const State pastedOver = opened("n=4&rules=cyclic", {EditSource{"print(1)"}, EditSource{"print(2)"}});
  ASSERT_TRUE(pastedOver.keeping.offer && pastedOver.keeping.offer->undoes);
  const State undone = after(pastedOver, "continue");
  EXPECT_EQ(undone.work.checking.program.source, "print(1)");
  EXPECT_FALSE(undone.keeping.offer);
}

TEST(Undo, BringsBackAPositionAfterAnyNumberOfChanges) {
  const Task made = readLink("start=BCABC").work.task;
  for (const char* command : {"more-disks", "random-start", "fewer-disks"}) {
    State state = opened("", {SetTask{made}, Invoke{command}});
    EXPECT_EQ(after(state, "continue").work.task, made) << command;
    for (int times = 0; times < 11; ++times) state = after(state, command);
    EXPECT_EQ(after(state, {BringBack{state.keeping.pieces.front().id}}).work.task, made) << command;
    // Of all the positions that were passed through, only the latest shuffle is someone's work.
    EXPECT_LE(state.keeping.pieces.size(), 2U) << command;
  }
}

TEST(Undo, BringsBackAGameOfHomeworkInItsTask) {
  const State played = afterAMove(afterAMove(opened(homeworkOf("Ann"))));
  EXPECT_EQ(writeAddress(after(played, "restart continue")), writeAddress(played));
}

TEST(Lessons, TheChosenProgrammingLanguageOutlastsAStep) {
  const State state = opened("lesson=recursion&step=12", {Dialect::Cpp, Invoke{"next-step"}, Invoke{"previous-step"}});
  EXPECT_EQ(dialectOf(state), Dialect::Cpp);
}

State reopened(const State& state, const std::string& link) { return after(state, {OpenLink{link}}); }

TEST(Offers, ADraftComesBackInAQuestionThatWasSolvedBefore) {
  const std::string link = "lesson=proof&step=6";
  const State solved = opened(link, {Enter{"15", true}});
  const State begun = after(reopened(solved, link), {Enter{"7+1+", false}});
  for (const State& continued : {after(begun, "continue"), after(reopened(begun, link), "continue"),
                                 after(reopened(begun, "lesson=proof&step=5"), "continue")}) {
    for (const State& shown : {continued, after(continued, "next-step previous-step")}) {
      EXPECT_EQ(shown.work.typed.text, "7+1+");
      EXPECT_NE(openQuestionOf(shown), nullptr);
      EXPECT_TRUE(lessonOf(shown)->stepsAnsweredRightly[5]);
    }
  }
}

TEST(Offers, AProgramWhoseOfferIsIgnoredStaysInKeptWork) {
  const std::string link = "lesson=function&step=16";
  const State again = after(reopened(opened(link, {EditSource{"print(1)"}}), link), {EditSource{"print(2)"}});
  const State later = reopened(again, link);
  std::vector<std::string> kept;
  for (const Piece& piece : later.keeping.pieces) {
    const auto* program = std::get_if<KeptProgram>(piece.thing.get());
    if (program != nullptr && piece.isStored) kept.push_back(program->source);
  }
  EXPECT_EQ(kept, (std::vector<std::string>{"print(1)", "print(2)"}));
}

TEST(Offers, AQuestionThatWasSolvedAfterADraftStaysSolved) {
  const std::string link = "lesson=proof&step=6";
  const State solved = after(reopened(opened(link, {Enter{"7+", false}}), link), {Enter{"15", true}});
  EXPECT_TRUE(lessonOf(after(reopened(solved, link), "continue"))->isSettled());
}

TEST(Offers, ALessonChosenAgainOffersItsStep) {
  const State again = after(opened("lesson=induction&step=5", "next-step watch"), {OpenStep{builtInLesson(0)}});
  EXPECT_EQ(lessonOf(again)->step, 0);
  EXPECT_EQ(lessonOf(after(again, "continue"))->step, 5);
  EXPECT_FALSE(after(again, "decline").keeping.offer);
}

}  // namespace
}  // namespace hanoi
