// Presenting asks before it answers, whatever was done in the lesson before.
#include <gtest/gtest.h>

#include "drawing/documents/lesson.hpp"
#include "model/app/address.hpp"
#include "model/keeping/progress.hpp"
#include "model/lesson/built_in.hpp"
#include "model/lesson/code_answer.hpp"
#include "model/lesson/course.hpp"
#include "model/lesson/packed.hpp"
#include "page/runtime/lesson_report.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

// Gives the links of the course's steps that take a typed answer or a game.
std::vector<std::string> linksOfQuestions() {
  std::vector<std::string> links;
  for (std::size_t index = 0; index < kCourse.size(); ++index) {
    const auto lesson = builtInLesson(index);
    for (std::size_t step = 1; step <= lesson->steps.size(); ++step) {
      const std::string link = "lesson=" + lesson->name + "&step=" + decimal(step);
      const auto question = lessonOf(opened(link))->question;
      if (question && question->form != AnswerForm::Program) links.push_back(link);
    }
  }
  return links;
}

State rehearsed(State state) {
  const Question question = lessonOf(state)->question.value_or(Question{});
  if (isTyped(question.form)) return after(state, {Enter{question.answer, true}});
  const Path solution = solve(question.task).value_or(Track{}).path;
  for (Count k = 1; k <= solution.length(); ++k)
    state = after(state, {TouchPeg{solution.moveAt(k).from}, TouchPeg{solution.moveAt(k).to}});
  return state;
}

int stepOn(const State& state) { return lessonOf(state)->step; }
bool showsAnswer(const State& state) { return lessonOf(state)->isSettled(); }

TEST(Presenting, ARehearsedQuestionIsAskedAgain) {
  for (const std::string& link : linksOfQuestions()) {
    SCOPED_TRACE(link);
    const State fresh = opened(link + "&present=1");
    const State done = rehearsed(opened(link));
    ASSERT_TRUE(showsAnswer(done));
    const OpenStep away{nullptr, stepOn(fresh) == 0 ? 1 : 0};
    const OpenStep back{nullptr, stepOn(fresh)};
    for (const State& shown : {after(done, "present"), after(done, {away, Invoke{"present"}, back}),
                               after(rehearsed(fresh), {away, back}), after(opened(link, "show-answer"), "present")}) {
      EXPECT_TRUE(awaitsAnswer(shown));
      EXPECT_EQ(writeAddress(afterSeconds(shown, 8)), writeAddress(fresh));
    }
    // The reader's own record is not touched.
    EXPECT_TRUE(showsAnswer(after(after(done, "present stop-presenting"), {away, back})));
  }
}

TEST(Presenting, ThePressBackGivesTheRoomItsAttemptAgain) {
  const std::vector<std::pair<std::string, std::vector<Action>>> attempts{
      {"induction&step=3", {TouchPeg{0}, TouchPeg{2}}},
      {"proof&step=6", {Enter{"14"}}},
      {"descent&step=8", {Enter{"AAAAC"}}},
      {"function&step=14", {Fill{2}}},
      {"function&step=16", {EditSource{"mine", false, Deed::Edit}}}};
  for (const auto& [link, actions] : attempts) {
    SCOPED_TRACE(link);
    const State asked = opened("present=1&lesson=" + link);
    State tried = asked;
    for (const Action& action : actions) update(tried, action);
    ASSERT_NE(writeAddress(tried), writeAddress(asked));
    const State answered = after(tried, "next-step");
    ASSERT_TRUE(showsAnswer(answered));
    EXPECT_EQ(writeAddress(after(answered, "previous-step")), writeAddress(tried));
    const OpenStep back{nullptr, stepOn(asked)};
    for (const State& left : {tried, answered})
      EXPECT_EQ(writeAddress(afterSeconds(after(left, {OpenStep{nullptr, 0}, back}), 8)), writeAddress(tried));
  }
}

TEST(Presenting, ARightAnswerThatWasOnlyTypedIsNotShownToTheRoom) {
  const State typed = after(opened("lesson=proof&step=6"), {Enter{"15"}});
  const OpenStep away{nullptr, 0};
  const OpenStep back{nullptr, 5};
  for (const State& shown : {after(typed, "present"), after(typed, {away, Invoke{"present"}, back})})
    EXPECT_EQ(shown.work.typed.text, "");
}

TEST(Presenting, AHurriedPressShowsTheAnswerBeforeItTurnsTheSlide) {
  const State hurried = after(afterSeconds(opened("lesson=proof&step=6&present=1", "next-step"), 2), "next-step");
  EXPECT_EQ(words(stepSentence(hurried)), "The answer: 15 moves.");
  EXPECT_EQ(stepOn(after(hurried, "next-step")), stepOn(hurried) + 1);
}

TEST(Presenting, OnePressGivesTheAnswerAndOneTakesItBack) {
  for (const std::string& link : linksOfQuestions()) {
    const State asked = opened(link + "&present=1");
    for (const char* digression : {"", "more-disks", "fewer-disks", "play"}) {
      SCOPED_TRACE(link + " " + digression);
      const State aside = after(asked, digression);
      EXPECT_FALSE(showsAnswer(aside));
      EXPECT_FALSE(showsAnswer(opened(writeAddress(aside))));
      const State answered = after(aside, "next-step");
      EXPECT_EQ(stepOn(answered), stepOn(asked));
      EXPECT_TRUE(showsAnswer(answered));
      EXPECT_EQ(answered.work.task, asked.work.task);
      EXPECT_EQ(writeAddress(afterSeconds(after(answered, "previous-step"), 8)), writeAddress(asked));
    }
  }
}

TEST(Presenting, ALectureAnswersWhatItsNextStepDoesNot) {
  EXPECT_TRUE(
      holds(stepSentence(afterSeconds(opened("lesson=minimum&step=14&present=1", "next-step"), 2)), "023 moves"));
  EXPECT_EQ(stepOn(opened("lesson=minimum&step=6&present=1", "next-step")), 6);
}

TEST(Presenting, AnOwnStepHidesItsAnswersAgainOnThePressBack) {
  const State asked = opened("own=" + codeOf({.steps = {{"n=4&k=6&help=0", {"Which disk?"}}}}));
  EXPECT_TRUE(after(asked, "next-step").work.display.help);
  EXPECT_FALSE(after(asked, "next-step previous-step").work.display.help);
}

TEST(Presenting, APressOnABlankScreenOnlyBringsItBack) {
  for (const char* presses : {"blank next-step", "blank previous-step"}) {
    const State state = opened("lesson=proof&step=2&present=1", presses);
    EXPECT_EQ(stepOn(state), 1);
    EXPECT_FALSE(state.screen.isBlank);
  }
}

TEST(Presenting, TheFunctionHasAnAnswerToShowAndToPrint) {
  const State blanks = opened("lesson=function&step=14&present=1", "next-step");
  EXPECT_EQ(stepOn(blanks), 13);
  EXPECT_TRUE(holdsWorkingCode(blanks.work));
  EXPECT_EQ(after(blanks, "next-step previous-step").work.checking.blanks, Blanks{});
  const State written = opened("lesson=function&step=16", "show-answer");
  EXPECT_TRUE(holds(written.work.checking.program.source, R"(hanoi(int(input()), "A", "C", "B"))"));
  EXPECT_EQ(after(written, "previous-step next-step").work.checking.program.source, "");
  const std::string pages = pagesReport(written).text;
  EXPECT_TRUE(holds(pages, written.work.checking.program.source.substr(0, 30)));
  EXPECT_TRUE(holds(stepReport(blanks).text, "hanoi(n - 1, spare, dst, src)"));
}

TEST(Presenting, AProgramThatIsBeingWrittenStays) {
  const State live = opened("lesson=function&step=16", {EditSource{"def hanoi(n):", false}});
  EXPECT_EQ(after(live, "present previous-step next-step").work.checking.program.source, "def hanoi(n):");
}

TEST(Progress, AJumpToTheLastStepFinishesNothing) {
  const State start = opened("lesson=induction");
  const int last = lessonOf(start)->steps() - 1;
  State state = after(start, {OpenStep{nullptr, last}});
  EXPECT_FALSE(progress::isDone(state, 0));
  EXPECT_FALSE(progress::isDone(after(state, "previous-step next-step"), 0));
  for (int step = 2; step <= last; ++step) state = after(state, {OpenStep{nullptr, step}});
  EXPECT_TRUE(progress::isDone(state, 0));
}

TEST(Numbering, StaysThatOfTheWordsAndThePageSaysSo) {
  for (const std::string link : {"lesson=induction&step=2", "homework=move&n=4&seed=1&name=Ann"}) {
    for (const State& state : {opened(link + "&numbering=zero"), opened(link, {Numbering::Zero})}) {
      EXPECT_EQ(numberingOf(state), Numbering::Letters) << link;
      ASSERT_EQ(state.notices.size(), 1) << link;
      EXPECT_EQ(state.notices[0].problem, Problem::NumberingIsFixed);
    }
  }
  const State own = opened("own=" + codeOf({.steps = {{"n=4&numbering=zero", {"Disk 0"}}}}));
  EXPECT_EQ(numberingOf(own), Numbering::Zero);
  EXPECT_TRUE(own.notices.empty());
}

TEST(Editor, OffersOnlyWhatTheViewCanAsk) {
  EXPECT_TRUE(holds(askingReport({}, "n=3&k=6").text, R"("next")"));
  EXPECT_FALSE(holds(askingReport({}, "n=3&k=7").text, R"("next")"));
  EXPECT_FALSE(holds(askingReport({}, "n=3&k=0").text, R"("move")"));
}

}  // namespace
}  // namespace hanoi
