#include <gtest/gtest.h>

#include <set>

#include "app/labels.hpp"
#include "app/share.hpp"
#include "support/oracle.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

constexpr Voice kEnglish;
constexpr Voice kRussian{Language::Russian};

TEST(Voice, Plurals) {
  const auto moves = [](const Voice& say, Count count) {
    return words(say({"{0|move|moves}", "{0|ход|хода|ходов}"}, {say.number(count)}));
  };
  EXPECT_EQ(moves(kEnglish, 1), "1 move");
  EXPECT_EQ(moves(kEnglish, 21), "21 moves");
  for (const char* expected : {"0 ходов", "1 ход", "2 хода", "5 ходов", "11 ходов", "14 ходов", "21 ход", "63 хода",
                               "111 ходов", "511 ходов"}) {
    EXPECT_EQ(moves(kRussian, std::stoi(expected)), expected);
  }
  EXPECT_EQ(words(label::speed(opened("lang=ru&speed=0.25"))), "0,25 хода/с");
}

TEST(Text, ALineNeverBeginsWithADashOrHoldsALoneLetter) {
  const auto parts = [](const Text& text) {
    std::string joined;
    for (const Text& part : unbreakableParts(text)) joined += plain(part) + "|";
    return joined;
  };
  EXPECT_EQ(parts("from A to " + bold("C") + "."), "from|A|to C.|");
  EXPECT_EQ(parts("Клавиша 1 — стержень A."), "Клавиша|1 —|стержень A.|");
  EXPECT_EQ(parts("A"), "A|");
  EXPECT_EQ(parts(""), "");
}

TEST(Voice, Numbers) {
  EXPECT_EQ(words(kEnglish.number(~Count{0})), "18,446,744,073,709,551,615");
  EXPECT_EQ(words(kRussian.number(1'048'575)), "1 048 575");
  EXPECT_EQ(words(kEnglish.shortNumber(3 * powerOfTwo(62))), "3·2⁶²");
  EXPECT_EQ(words(kEnglish.shortNumber(~Count{0})), "2⁶⁴ − 1");
}

TEST(Voice, Durations) {
  EXPECT_EQ(words(kEnglish.duration(0)), "0 seconds");
  EXPECT_EQ(words(kEnglish.duration(63)), "1 minute 3 seconds");
  EXPECT_EQ(words(kRussian.duration(1'048'575)), "12 дней 3 часа");
  EXPECT_EQ(words(kRussian.duration(21 * kSecondsInYear)), "21 год");
  EXPECT_EQ(words(kRussian.duration(13'800'000'000 * kSecondsInYear)), "13,8 млрд лет");
}

TEST(Voice, ArgumentsAreNeverReadAsPatterns) {
  EXPECT_EQ(words(kEnglish.fill("<{0}>", {"{1} ^[2] %s ##"})), "<{1} ^[2] %s ##>");
}

TEST(Voice, ACaretAloneIsText) { EXPECT_EQ(words(kEnglish.fill("2^10 and 2^[10]")), "2^10 and 2¹⁰"); }

TEST(Notices, EachHasItsOwnSentenceInEachLanguage) {
  for (const char* key : {"k", kGoToField}) {
    std::set<std::string> sentences;
    constexpr int kProblems = static_cast<int>(Problem::TooManyRows) + 1;
    for (int problem = 0; problem < kProblems; ++problem) {
      for (const Voice& say : {kEnglish, kRussian})
        sentences.insert(describe({static_cast<Problem>(problem), key, "x", "7"}, say));
    }
    EXPECT_EQ(sentences.size(), 2 * kProblems);
  }
}

TEST(Share, SnippetsAreEscaped) {
  const Snippets snippets = snippetsFor(opened("n=6&k=37"), "https://example.org/~a_b/x%20(1)\"<.html");
  EXPECT_EQ(snippets.link, "https://example.org/%7Ea_b/x%20%281%29%22%3C.html?n=6&k=37");
  EXPECT_EQ(words(snippets.markdown), "[Tower of Hanoi, 6 disks, move 37](" + snippets.link + ")");
  EXPECT_EQ(
      snippets.latex,
      R"(\href{https://example.org/\%7Ea_b/x\%20\%281\%29\%22\%3C.html?n=6\&k=37}{Tower of Hanoi, 6~disks, move 37})");
  EXPECT_NE(snippets.iframe.find("?n=6&amp;k=37&amp;embed=1\""), std::string::npos);
  EXPECT_NE(snippets.iframe.find(R"(allow="clipboard-write; fullscreen")"), std::string::npos);
}

TEST(Csv, MatchesPlainRecursion) {
  std::string expected = "move,disk,from,to\r\n";
  int k = 0;
  for (const Move& move : oracle::solution(7)) {
    expected += std::to_string(++k) + "," + std::to_string(move.disk + 1) + "," + pegLetter(move.from) + "," +
                pegLetter(move.to) + "\r\n";
  }
  const State state = opened("n=7");
  EXPECT_EQ(csvRows(state, 0, 100) + csvRows(state, 100, 100) + csvRows(state, 200, 100), expected);
}

TEST(Csv, RangeAndLimit) {
  EXPECT_EQ(csvRows(opened("n=64&loop=end-1-end"), 0, 9),
            "move,disk,from,to\r\n18446744073709551614,2,A,C\r\n18446744073709551615,1,B,C\r\n");
  EXPECT_EQ(csvRefusal(opened("n=20")), "");
  EXPECT_NE(csvRefusal(opened("n=21&loop=1-1048576")).find("loop="), std::string::npos);
}

}  // namespace
}  // namespace hanoi
