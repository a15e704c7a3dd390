#include <gtest/gtest.h>

#include "drawing/documents/quiz.hpp"
#include "model/app/address.hpp"
#include "model/app/keys.hpp"
#include "model/lesson/built_in.hpp"
#include "model/lesson/formulas.hpp"
#include "model/lesson/markdown.hpp"
#include "model/lesson/packed.hpp"
#include "model/lesson/paragraphs.hpp"
#include "model/state/scenes.hpp"
#include "support/linked.hpp"
#include "support/oracle.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

Runtime at(const std::string& link) {
  Runtime runtime;
  runtime.open(link);
  return runtime;
}

InLesson learningOf(const State& state) {
  return isInLesson(state) ? *lessonOf(state) : InLesson{std::make_shared<Lesson>(), -1};
}

std::string outline(const LessonFile& file) {
  std::string text = packed(file.lesson);
  for (const Notice& notice : file.notices) text += "\n! line " + decimal(notice.first);
  return text;
}

constexpr const char* kClean = "# Why\n\n1. [Three disks.](?n=3&view=row)\n2. [Где диск 3?](?n=3&k=4&help=0)\n";
constexpr const char* kRead = "Why\nn=3&k=0&view=row\tThree disks.\nn=3&k=4&help=0\tГде диск 3?";

TEST(Lessons, EveryStepOpensByItsLinkAsTheClickerReachesIt) {
  for (std::size_t index = 0; index < builtInNames().size(); ++index) {
    Runtime runtime = at(std::string("lesson=") + builtInNames()[index]);
    const auto steps = builtInLesson(index)->steps;
    for (std::size_t step = 0; step < steps.size(); ++step) {
      const std::string link = std::string("lesson=") + builtInNames()[index] + "&step=" + decimal(step + 1);
      SCOPED_TRACE(link);
      EXPECT_EQ(writeAddress(runtime.state()), link);
      const State direct = readAddress(link);
      EXPECT_TRUE(direct.notices.empty());
      // An answer that is given on the board hides the scene until then.
      const State answered = after(direct, "show-answer");
      EXPECT_EQ(shownScene(answered), answered.work.display.scene);
      EXPECT_TRUE(linkedPartOf(direct) == linkedPartOf(afterSeconds(runtime.state(), 14)));
      EXPECT_NE(steps[step].sentence.in(kEnglish), steps[step].sentence.in(kRussian));
      // A question is followed by its answer.
      if (step + 1 == steps.size()) {
        EXPECT_TRUE(direct.work.display.help);
      }
      runtime.command("next-step");
    }
    EXPECT_EQ(learningOf(runtime.state()).step + 1, std::ssize(steps));
  }
}

TEST(Lessons, TheMovesBetweenTwoStepsPlayInOrder) {
  Runtime runtime = at("lesson=cycle");
  runtime.command("next-step");
  std::vector<Count> seen{runtime.state().work.track.k};
  for (int frame = 0; frame < 600; ++frame) {
    runtime.send(Tick{1.0 / 60});
    if (seen.back() != runtime.state().work.track.k) seen.push_back(runtime.state().work.track.k);
  }
  EXPECT_EQ(seen, (std::vector<Count>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}));
  runtime.command("previous-step");
  EXPECT_EQ(runtime.state().work.track.k, 0);
  runtime.send(Environment{.reducedMotion = true});
  runtime.command("next-step");
  EXPECT_EQ(runtime.state().work.track.k, 15);
}

TEST(Lessons, ADigressionHasALinkAndTheLessonCarriesOn) {
  Runtime runtime = at("lesson=recursion&step=6&lang=ru&embed=1");
  runtime.command("more-disks");
  runtime.send(SetBlock{0});
  runtime.send(Seek{20});
  EXPECT_EQ(writeAddress(runtime.state()), "lesson=recursion&step=6&block=&n=5&k=20&lang=ru&embed=1");
  const State again = readAddress(writeAddress(runtime.state()));
  EXPECT_TRUE(linkedPartOf(again) == linkedPartOf(runtime.state()));
  EXPECT_NE(learningOf(again).given.task, again.work.task);
  runtime.command("next-step");
  EXPECT_EQ(writeAddress(runtime.state()), "lesson=recursion&step=7&lang=ru&embed=1");
}

TEST(Lessons, AGameIsNotLostToALesson) {
  Runtime runtime = at("n=4&mode=try&moves=ABAC");
  runtime.send(OpenStep{builtInLesson(1)});
  runtime.command("next-step");
  runtime.command("leave-lesson");
  runtime.command("restore-game");
  EXPECT_EQ(board(runtime.state()), "BCAA");
}

TEST(Lessons, BadValuesGetNotices) {
  for (const char* link : {"lesson=cycles", "lesson=cycle&step=99", "lesson=cycle&step=x", "own=7.AAAA",
                           "own=", "scene=forest", "reveal=2", "scene=tree&reveal=9"})
    EXPECT_EQ(readAddress(link).notices.size(), 1) << link;
  EXPECT_EQ(learningOf(readAddress("LESSON=Cycle&Step=3.")).step, 2);
}

TEST(Clicker, GoesThroughTheAnswerAndTheStagesAndThenTheMoves) {
  State state = opened("n=3&scene=bound&help=0");
  for (const char* expected : {"reveal=1", "reveal=2", "reveal=3", "reveal=4"}) {
    state = after(state, "next-step");
    EXPECT_EQ(writeLink(state), std::string("n=3&k=0&scene=bound&") + expected);
  }
  EXPECT_EQ(after(state, "next-step").work.track.k, 1);
}

TEST(Clicker, ReachesALastStageThatALinkShowsOnlyIfItIsNamed) {
  for (const auto& [link, usual] : {std::pair("n=4&scene=binary", 3), std::pair("n=6&pegs=4&scene=splits", 1)}) {
    EXPECT_EQ(shownReveals(opened(link)), usual) << link;
    EXPECT_EQ(after(opened(link), "next-step").work.track.k, 1) << link;
    const State named = opened(link + ("&reveal=" + std::to_string(usual)));
    EXPECT_EQ(shownReveals(after(named, "next-step")), usual + 1) << link;
  }
}

TEST(Clicker, BelongsToTheDeckAtEitherEndOfALesson) {
  const auto takes = [](const char* link, const char* key) { return actionForKey({key}, opened(link)).has_value(); };
  EXPECT_TRUE(takes("lesson=cycle&embed=1", "PgDn"));
  EXPECT_FALSE(takes("lesson=cycle&embed=1", "PgUp"));
  EXPECT_FALSE(takes("lesson=cycle&step=18&present=1", "PgDn"));
  EXPECT_TRUE(takes("lesson=cycle&step=18&embed=1", "PgUp"));
  EXPECT_FALSE(takes("scene=tree&embed=1", "PgDn"));
  EXPECT_TRUE(takes("scene=tree&reveal=1&embed=1", "PgDn"));
}

TEST(LessonFiles, AreReadAsPeopleSaveThem) {
  EXPECT_EQ(outline(readLessonFile(kClean)), kRead);
  const char* indented =
      "## Why\n\t• [Three disks.](https://example.org/h/index.html?N=3&amp;view=ROW)\n"
      "  2) [Где диск 3?](<index.html?n=3\\&k=4\\&help=0> \"A title\")\n";
  for (const char* saved : {
           "\xEF\xBB\xBF# Why\r\n\r\n1. [Three disks.](?n=3&view=row)\r\n2. [Где диск 3?](?n=3&k=4&help=0)\r\n",
           "Why\r===\r- [Three disks.](?n=3&view=row)\r\r\r* [Где диск 3?](?n=3&k=4&help=0)",
           indented,
           "# Why\n[Three\n   disks.](?n=3&view=row)\n+ [x] **[Где диск 3?] (?n=3&k=4&help=0)**\n",
           "---\n# Why\n> 1.\u00A0[Three disks.](#n=3&view=row)\n– [ Где  диск 3? ](?k=4&help=0&n=3 )  \n",
       })
    EXPECT_EQ(outline(readLessonFile(saved)), kRead) << saved;
}

TEST(LessonFiles, ALineAtFaultIsNamedAndTheRestIsKept) {
  for (const std::string& bad :
       {std::string("3. [No end](?n=3"), std::string("3. No link at all"),
        std::string("- [Video](https://example.org/?v=1)"), std::string("As [this](?n=4) shows"),
        std::string("https://example.org/?n=4"), std::string("Prose that belongs to no step."),
        std::string("- [Wiki](https://example.org/wiki?lang=ru)"), std::string("- [Task](?homework=move&n=4&seed=1)"),
        "3. [" + std::string(301, 'x') + "](?n=3)"})
    EXPECT_EQ(outline(readLessonFile(kClean + bad)), std::string(kRead) + "\n! line 5") << bad;
  EXPECT_EQ(outline(readLessonFile("1. [Far](?n=3&k=99)")), "\nn=3&k=7\tFar\n! line 1");
  EXPECT_EQ(readLessonFile("Only prose.").notices.at(0).problem, Problem::NoSteps);
}

TEST(LessonFiles, AreReadAsCommonMark) {
  for (const char* hidden : {"<!--\n3. [Old](?n=5)\n-->\n", "\n```\n3. [Sample](?n=5)\n```\n", "\n## Part two\n"})
    EXPECT_EQ(outline(readLessonFile(kClean + std::string(hidden))), kRead) << hidden;
  const auto titleOf = [](const std::string& head) { return readLessonFile(head + "\n- [A](?n=3)").lesson.title.own; };
  EXPECT_EQ(titleOf("---\nlayout: post\ndate: 2026-09-01\n---\n# Why"), "Why");
  EXPECT_EQ(titleOf("---\ntitle: \"Week 3\"\n---"), "Week 3");
  EXPECT_EQ(titleOf("# 2026"), "2026");
  const auto sentenceOf = [](const std::string& words) {
    return readLessonFile("- [" + words + "](?n=3)").lesson.steps.at(0).sentence.own;
  };
  EXPECT_EQ(sentenceOf("**Three** _disks_ &amp; `pegs` &#8805; 3"), "Three disks & pegs ≥ 3");
  EXPECT_EQ(sentenceOf("<b>x</b> <img src=x onerror=y>"), "<b>x</b> <img src=x onerror=y>");
  EXPECT_EQ(sentenceOf("So $T_n = 2*T_{n-1}*1 \\le x$"), "So $T_n = 2*T_{n-1}*1 \\le x$");
}

TEST(LessonFiles, WhatIsIndentedUnderAStepIsItsExplanation) {
  for (const char* saved : {"1. [One](?n=1)\n\n   First line,\n   and second.\n\n2. [Two](?n=2)\n",
                            "- [One](?n=1)\r\n\tFirst line,\r\n\tand second.\r\n- [Two](?n=2)"})
    EXPECT_EQ(outline(readLessonFile(saved)), "\nn=1&k=0\tOne\tFirst line, and second.\nn=2&k=0\tTwo") << saved;
  EXPECT_EQ(outline(readLessonFile("1. [One](?n=1)\n   " + std::string(kLongestNotes + 1, 'x'))),
            "\nn=1&k=0\tOne\n! line 2");
}

TEST(LessonFiles, AnExplanationKeepsItsParagraphsAndLists) {
  const char* notes = "The $n$th disk:\n- goes last;\n  - to C.\n\n1. One\n2. Two\n\nA line,\nand another.";
  const char* file =
      "# On $2^n$\n\n1. [The $n$th](?n=1&k=0)\n\n   The $n$th disk:\n   - goes last;\n     - to C.\n\n"
      "   1. One\n   2. Two\n\n   A line,\\\n   and another.\n\n";
  EXPECT_EQ(writeLessonFile({.title = {"On $2^n$"}, .steps = {{"n=1", {"The $n$th"}, {notes}}}}, kEnglish), file);
  EXPECT_EQ(readLessonFile(file).lesson.steps.at(0).notes.own, notes);
  const auto notesOf = [](const std::string& text) {
    return readLessonFile("- [A](?n=1)\r\n" + text).lesson.steps.at(0).notes.own;
  };
  EXPECT_EQ(notesOf("\tOne,\r\n\r\n\ttwo.\r\n\t* A\r\n\t  wrapped item\r\n"), "One,\n\ntwo.\n* A wrapped item");
  EXPECT_EQ(notesOf("  $$\r\n  a_1 * b_2 * c\r\n  $$\r\n"), "$$\na_1 * b_2 * c\n$$");
  EXPECT_EQ(notesOf("  It costs \\$5, and \\$a\\$ is no formula."), "It costs \\$5, and \\$a\\$ is no formula.");
}

TEST(Formulas, StandBetweenDollarsButPricesDoNot) {
  using Parts = std::vector<std::string>;
  EXPECT_EQ(splitAtFormulas("So $2^n$, or $$a+b$$."), (Parts{"So ", "2^n", ", or ", "a+b", "."}));
  for (const char* text : {"It costs $5 or $6.", "$ a $", "One $ sign", "$$"})
    EXPECT_EQ(splitAtFormulas(text), Parts{text});
  EXPECT_EQ(splitAtFormulas("\\$a\\$"), Parts{"$a$"});
}

TEST(LessonFiles, PastALimitTheyAreRefused) {
  std::string text;
  for (std::size_t step = 0; step < kMostSteps; ++step) text += "- [A step](?n=3)\n";
  EXPECT_EQ(readLessonFile(text).lesson.steps.size(), kMostSteps);
  for (const std::string& tooMuch : {text + "- [One more](?n=3)", kClean + std::string(kLargestLessonFile, ' ')}) {
    const LessonFile file = readLessonFile(tooMuch);
    EXPECT_TRUE(file.lesson.steps.empty());
    EXPECT_EQ(file.notices.at(0).problem, Problem::LessonTooLong);
  }
  Runtime runtime;
  runtime.openLesson(readLessonFile(text).lesson, 5);
  EXPECT_TRUE(lessonFitsInLink(runtime.state()));
  Lesson wordy = readLessonFile(text).lesson;
  for (LessonStep& step : wordy.steps) step.sentence.own = std::string(kLongestSentence, 'x');
  runtime.openLesson(wordy, 5);
  EXPECT_FALSE(lessonFitsInLink(runtime.state()));
  EXPECT_EQ(writeAddress(runtime.state()), "n=3&k=0");
}

TEST(LessonFiles, AnySentenceSurvivesAFileAndALink) {
  const std::array pieces{"[",  "]", "(",  ")",  "\\",  "<b>", "*", "_",         "&amp;", "%20",  "#",  "?n=3",
                          "1.", "ё", "塔", "🙂", " a ", "\"",  "`", " $x_1^2$ ", "- ",    "<!--", "-->"};
  oracle::Random random(3);
  const auto someWords = [&] {
    std::string words;
    for (int piece = random.between(0, 7); piece > 0; --piece) words += pieces[random.upTo(pieces.size() - 1)];
    return tidied(words);
  };
  for (int round = 0; round < 300; ++round) {
    Lesson lesson{.title = {"T"}};
    for (int step = random.between(1, 4); step > 0; --step) {
      lesson.steps.push_back({"n=" + decimal(random.between(1, 64)) + "&k=1", {someWords()}, {someWords()}});
    }
    EXPECT_EQ(outline(readLessonFile(writeLessonFile(lesson, kEnglish))), packed(lesson));
    const std::string code = codeOf(lesson);
    EXPECT_EQ(packed(*learningOf(readAddress("own=" + code + "&step=1")).lesson), packed(lesson));
    EXPECT_FALSE(lessonFromCode(code.substr(0, random.upTo(code.size() - 1))));
  }
}

// Only runs of spaces and of empty lines are evened out, as they are before a lesson is started.
TEST(LessonFiles, OpenExactlyAsTheyWereWritten) {
  const std::array pieces{"\n",
                          "\n",
                          "\n\n",
                          "\n- ",
                          "\n  - ",
                          "\n1. ",
                          "\n2) ",
                          "\n* ",
                          "\n+ ",
                          " ",
                          "a",
                          "Ёж",
                          "5",
                          "$",
                          "$$",
                          "\\$",
                          "$n$th",
                          "$a_1$",
                          "$[0,1)$",
                          "$a*b$",
                          "$$x$$",
                          "$\\{a\\}$",
                          "$[a] (b = c)$",
                          "\\",
                          "[",
                          "]",
                          "(",
                          ")",
                          "](?",
                          "?n=3",
                          "*",
                          "_",
                          "`",
                          "```",
                          "~~~",
                          "#",
                          ">",
                          "<",
                          "<!--",
                          "-->",
                          "&amp;",
                          "---",
                          "===",
                          "-",
                          ".",
                          "!",
                          ":",
                          "•",
                          "\u00A0",
                          "="};
  oracle::Random random(32);
  const auto typed = [&](int most) {
    std::string words;
    for (int piece = random.between(0, most); piece > 0; --piece) words += pieces[random.upTo(pieces.size() - 1)];
    return words;
  };
  for (int round = 0; round < 3000; ++round) {
    Lesson lesson{.title = {tidied(typed(5))}};
    for (int step = random.between(1, 3); step > 0; --step)
      lesson.steps.push_back({"n=3&k=1", {tidied(typed(6))}, {tidiedParagraphs(typed(14))}});
    const std::string file = writeLessonFile(lesson, kEnglish);
    ASSERT_EQ(outline(readLessonFile(file)), packed(lesson)) << file;
    ASSERT_EQ(packed(lessonFromCode(codeOf(lesson)).value_or(Lesson{})), packed(lesson));
  }
}

TEST(LessonFiles, TheBuiltInLessonsHaveTheSameForm) {
  for (std::size_t index = 0; index < builtInNames().size(); ++index) {
    const auto lesson = builtInLesson(index);
    const LessonFile file = readLessonFile(writeLessonFile(*lesson, kRussian));
    EXPECT_TRUE(file.notices.empty());
    ASSERT_EQ(file.lesson.steps.size(), lesson->steps.size());
    EXPECT_EQ(file.lesson.steps.back().sentence.own, lesson->steps.back().sentence.in(kRussian));
  }
}

// Stored by users: never change these.
TEST(Frozen, LessonsOfFormatOneOpen) {
  EXPECT_EQ(outline(readLessonFile("# Why seven moves\n\n1. [Three disks \\[A to C\\].](?n=3&view=row)\n2. "
                                   "[Почему?](?n=3&k=4&scene=tree&reveal=2&help=0)\n")),
            "Why seven moves\nn=3&k=0&view=row\tThree disks [A to C].\nn=3&k=4&scene=tree&reveal=2&help=0\tПочему?");
  const State own =
      readAddress("own=59.U2V2ZW4Kbj0zJms9MAlUaHJlZSBkaXNrcy4Kbj0zJms9NCZzY2VuZT10cmVlCdCf0L7Rh9C10LzRgz8&step=2&k=5");
  EXPECT_EQ(sentenceOf(own), "Почему?");
  EXPECT_EQ(writeLink(own), "n=3&k=5&scene=tree");
  for (const auto& [link, view] : {std::pair("lesson=recursion&step=21", "n=6&k=37&scene=descent&reveal=1"),
                                   {"lesson=minimum&step=19", "n=64&k=0&view=row&scene=legend&reveal=2"},
                                   {"lesson=cycle&step=8", "n=4&k=6&scene=cycle&reveal=2"}})
    EXPECT_EQ(writeLink(readAddress(link)), view);
}

TEST(Frozen, ExplanationsQuestionsAndFormulasOpen) {
  const char* read = "Count\nn=4&k=0&ask=count\tFind $T_4$.\tDouble and add one.\nn=5&k=0&scene=text\tThe end";
  EXPECT_EQ(outline(readLessonFile("# Count\n\n1. [Find $T_4$.](?n=4&ask=count)\n\n   Double and add one.\n\n"
                                   "2. [The end](?scene=text)\n")),
            read);
  EXPECT_EQ(packed(*learningOf(readAddress("own=82."
                                           "Q291bnQKbj00Jms9MCZhc2s9Y291bnQJRmluZCAkVF80JC4JRG91YmxlIGFuZCBhZGQgb25lLgp"
                                           "uPTUmaz0wJnNjZW5lPXRleHQJVGhlIGVuZA&step=1"))
                        .lesson),
            read);
}

}  // namespace
}  // namespace hanoi
