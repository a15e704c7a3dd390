#include <gtest/gtest.h>

#include <map>
#include <set>

#include "drawing/documents/caption.hpp"
#include "drawing/documents/lesson.hpp"
#include "drawing/documents/panels.hpp"
#include "drawing/documents/quiz.hpp"
#include "model/app/address.hpp"
#include "model/app/keys.hpp"
#include "model/keeping/progress.hpp"
#include "model/lesson/built_in.hpp"
#include "model/lesson/course.hpp"
#include "model/lesson/packed.hpp"
#include "support/oracle.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

int sentencesIn(const std::string& text) {
  int count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool isStop = text[at] == '.' || text[at] == '?' || text[at] == '!';
    if (isStop && (at + 1 == text.size() || text[at + 1] == ' ')) ++count;
  }
  return count;
}

std::string replyIn(const State& state) {
  for (const Block& block : panelDocument(state).blocks) {
    if (const auto* reply = std::get_if<Reply>(&block)) return words(reply->text);
  }
  return "";
}

State answered(const std::string& link, const std::string& answer) { return opened(link, {GiveAnswer{answer}}); }

bool isAnsweredRightly(const State& state) {
  const Attempt* attempt = lessonOf(state)->attempt();
  return attempt != nullptr && attempt->outcome == Attempt::Right;
}

State ownLesson(const std::string& query) {
  return opened("own=" + codeOf({.steps = {{query, {"First"}}, {"n=2", {"Second"}}}}));
}

TEST(Course, HasEightShortLessonsThatExplainEveryStepAndAskTwice) {
  std::set<std::string> sentences;
  for (std::size_t index = 0; index < kCourse.size(); ++index) {
    const auto lesson = builtInLesson(index);
    SCOPED_TRACE(lesson->name);
    EXPECT_GE(lesson->steps.size(), 5);
    EXPECT_LE(lesson->steps.size(), 16);
    int questions = 0;
    int recaps = 0;
    for (std::size_t number = 1; number <= lesson->steps.size(); ++number) {
      const LessonStep& step = lesson->steps[number - 1];
      EXPECT_TRUE(sentences.insert(step.sentence.in(kEnglish)).second) << number;
      for (const Voice& say : {kEnglish, kRussian}) {
        const int count = sentencesIn(step.notes.in(say));
        EXPECT_TRUE(count >= 2 && count <= 4) << step.notes.in(say);
        // An exponent that has no raised letter would be shown so.
        EXPECT_FALSE(holds(step.sentence.in(say) + step.notes.in(say), "^(")) << number;
      }
      recaps += step.sentence.in(kEnglish).starts_with("Recap") ? 1 : 0;
      questions += lessonOf(opened("lesson=" + lesson->name + "&step=" + decimal(number)))->question ? 1 : 0;
    }
    EXPECT_GE(questions, 2);
    EXPECT_EQ(recaps, 1);
  }
  EXPECT_EQ(kCourse.size(), 8);
}

TEST(Course, TheReleasedLessonsKeepTheirLengths) {
  for (const auto& [name, steps] : {std::pair("recursion", 30), {"minimum", 22}, {"cycle", 18}})
    EXPECT_EQ(lessonOf(opened(std::string("lesson=") + name))->steps(), steps);
}

// The answers do not come from the solver, and each wrong one is a likely slip.
TEST(Course, EveryQuestionTakesItsAnswerAndRepliesToAWrongOne) {
  struct Case {
    const char* link;
    const char* right;
    const char* wrong;
    const char* reply;
  };
  for (const auto& [link, right, wrong, reply] : std::to_array<Case>({
           {"induction&step=3", "AC AB CB AC BA BC AC", "AB BC AB CB AC BA BC AC", "You did it in 8 moves"},
           {"induction&step=7", "BBBA", "CCCA", "but disk 3 does not belong on C"},
           {"function&step=8", "1AB", "1AC", "it does not go to C"},
           {"proof&step=6", "15", "16", "one too many"},
           {"proof&step=4", "7", "14", "there is a shorter way"},
           {"proof&step=14", "1 023", "127", "cannot be done in so few moves"},
           {"legend&step=1", "2^20-1", "2^20", "one too many"},
           {"legend&step=4", "2^64-1", "2^63", "too few"},
           {"legend&step=4", "2·(2^63 − 1) + 1", "2^64", "2⁶⁴ is just one too many"},
           {"legend&step=4", "2⁶⁴ − 1", "2^65", "The number is too large"},
           {"legend&step=4", "2**64 - 1", "0", "0 is too few"},
           {"proof&step=6", "7+1+7", "2*7", "14 is just one too few"},
           {"binary&step=2", "1+2", "2^64", "The number is too large"},
           {"circle&step=5", "1AC", "2AC", "Disk 2 is not on top of A"},
           {"circle&step=8", "2CB", "3BC", "where a smaller disk lies"},
           {"binary&step=2", "3", "2", "Disk 2 makes move 2, then move 6"},
           {"binary&step=8", "2BA", "2BC", "cannot go to C"},
           {"descent&step=8", "BCABC", "BCABA", "Begin with the largest disk"},
           {"descent&step=9", "10", "9", "After move 9 the disks stand like this: 5 on A; 1, 4 on B; 2, 3 on C"},
           {"four-pegs&step=1", "AB AC AD CD BD", "AD AB DB AD BA BD AD", "You did it in 7 moves"},
           {"four-pegs&step=7", "25", "24", "one too few"},
       })) {
    SCOPED_TRACE(link);
    const State missed = answered(std::string("lesson=") + link, wrong);
    EXPECT_TRUE(awaitsAnswer(missed));
    EXPECT_TRUE(holds(replyIn(missed), reply)) << replyIn(missed);
    const State met = after(missed, {GiveAnswer{right}});
    EXPECT_TRUE(isAnsweredRightly(met));
    EXPECT_TRUE(replyIn(met).starts_with("Right")) << replyIn(met);
    EXPECT_TRUE(isAnsweredRightly(opened(writeAddress(met))));
  }
}

TEST(Course, AWrongAnswerStaysInItsFieldToBeMended) {
  Runtime runtime;
  runtime.open("lesson=proof&step=6");
  EXPECT_FALSE(runtime.enter("entry", "16", true));
  EXPECT_TRUE(runtime.enter("entry", "15", true));
}

TEST(Course, AnAnswerCanBeGivenOnTheBoard) {
  EXPECT_TRUE(isAnsweredRightly(opened("lesson=induction&step=3", "13 12 32 13 21 23 13")));
  EXPECT_TRUE(isAnsweredRightly(opened("lesson=induction&step=7", "1222 answer")));
  EXPECT_TRUE(isAnsweredRightly(opened("lesson=descent&step=8", "32132 answer")));
}

TEST(Course, ThePositionOnTheBoardIsAnAnswerThoughNoDiskWasMoved) {
  EXPECT_TRUE(holds(replyIn(opened("lesson=induction&step=7", "answer")), "does not belong on A"));
}

TEST(Course, ANumberMayComeWithItsNoun) {
  const auto accepts = [](const char* link, const char* text) {
    return isAnsweredRightly(opened(link, {Enter{text, true}}));
  };
  for (const char* text : {"15 moves", "2^4 - 1 Moves.", "15 ходов", "15ходов", "T(4) = 15", "T(4)=7+1+7=15"})
    EXPECT_TRUE(accepts("lesson=proof&step=6", text)) << text;
  for (const char* text : {"disk 3", "Диск 3"}) EXPECT_TRUE(accepts("lesson=binary&step=2", text)) << text;
  for (const char* text : {"move 10", "ход 10"}) EXPECT_TRUE(accepts("lesson=descent&step=9", text)) << text;
  for (const char* text : {"moves", "15 thousand moves", "16 moves", "T(4) = 16"})
    EXPECT_FALSE(accepts("lesson=proof&step=6", text)) << text;
}

TEST(Course, OnlyAGameThatAnswersItsQuestionIsCheered) {
  EXPECT_GT(opened("lesson=four-pegs&step=1", "12 13 14 34 24").motion.cheer, 0);
  EXPECT_EQ(opened("lesson=four-pegs&step=1", "14 12 42 14 21 24 14").motion.cheer, 0);
}

TEST(Course, ALongerGameAfterARightOneIsNotCalledRight) {
  const State again = opened("lesson=four-pegs&step=1", "12 13 14 34 24 restart 14 12 42 14 21 24 14");
  EXPECT_EQ(board(again), "DDD");
  EXPECT_EQ(replyIn(again), "");
}

TEST(Course, AnAnswerBegunOutlastsOtherStepsAndAReload) {
  const State begun = opened("lesson=proof&step=6", {Enter{"2^4-1", false}});
  EXPECT_TRUE(isAnsweredRightly(after(begun, "next-step previous-step answer")));
  EXPECT_TRUE(isAnsweredRightly(opened(writeAddress(begun), "answer")));
}

TEST(Course, WhenPresentingTheNextPressRevealsTheAnswer) {
  const State asked = opened("lesson=proof&step=6&present=1");
  EXPECT_FALSE(holds(sentenceOf(asked) + spokenCaption(asked), "15"));
  const State revealed = after(asked, "next-step");
  EXPECT_EQ(lessonOf(revealed)->step, 5);
  EXPECT_TRUE(holds(stepSentence(afterSeconds(revealed, 10)), "15 moves"));
  EXPECT_EQ(lessonOf(after(afterSeconds(revealed, 10), "next-step"))->step, 6);
}

TEST(Course, InAnOwnLessonAQuestionHidesItsAnswerUntilTheNextPress) {
  const State asked = ownLesson("n=4&k=6&help=0");
  EXPECT_FALSE(holds(spokenCaption(asked), "15"));
  EXPECT_FALSE(holds(spokenCaption(asked), "Disk 2"));
  const State revealed = after(asked, "next-step");
  EXPECT_EQ(lessonOf(revealed)->step, 0);
  EXPECT_TRUE(holds(spokenCaption(revealed), "Disk 2"));
}

TEST(Course, AnOwnQuestionAgreesWithPlainRecursion) {
  oracle::Letters position(4, 'A');
  Count k = 0;
  for (const Move& move : oracle::solution(4)) {
    ASSERT_TRUE(oracle::play(position, move));
    const std::string spelled = decimal(move.disk + 1) + pegLetter(move.from) + pegLetter(move.to);
    const auto takes = [&](Count at, const char* ask, const std::string& answer) {
      return isAnsweredRightly(after(ownLesson("n=4&k=" + decimal(at) + "&ask=" + ask), {GiveAnswer{answer}}));
    };
    EXPECT_TRUE(takes(k++, "next", spelled));
    EXPECT_TRUE(takes(k, "move", spelled));
    EXPECT_TRUE(takes(k, "disk", decimal(move.disk + 1)));
    EXPECT_TRUE(takes(k, "position", position));
    EXPECT_TRUE(takes(k, "when", decimal(k)));
    EXPECT_FALSE(takes(k, "when", decimal(k - 1)));
  }
}

TEST(Course, ArrowsAndSpaceTurnTheSlideAndBBlanksIt) {
  const auto pressed = [](const State& state, const char* key) {
    return after(state, {actionForKey({key}, state).value_or(Tick{0})});
  };
  const State start = opened("lesson=induction&step=4");
  for (const char* key : {"→", "Down", "Space", "PgDn"}) EXPECT_EQ(lessonOf(pressed(start, key))->step, 4) << key;
  for (const char* key : {"←", "Up", "PgUp"}) EXPECT_EQ(lessonOf(pressed(start, key))->step, 2) << key;
  const State blank = pressed(start, "B");
  EXPECT_TRUE(blank.screen.isBlank);
  EXPECT_FALSE(pressed(blank, "→").screen.isBlank);
  EXPECT_EQ(lessonOf(pressed(blank, "→"))->step, 3);
}

TEST(Course, EachLessonLeadsToTheNextAndPracticeAsksOnlyWhatWasTaught) {
  const auto kindsPractised = [](const State& state) { return quizOf(after(state, "practice"))->assignment.kinds; };
  EXPECT_EQ(kindsPractised(opened("n=3")), std::vector{&kSolveByHand});
  const State second = opened("lesson=induction&step=14", "next-lesson");
  EXPECT_EQ(writeAddress(second), "lesson=function&step=1");
  EXPECT_EQ(std::ranges::count(kindsPractised(second), &kWhichMove), 0);
  EXPECT_EQ(std::ranges::count(kindsPractised(opened("lesson=binary&step=11")), &kWhichMove), 1);
}

}  // namespace
}  // namespace hanoi
