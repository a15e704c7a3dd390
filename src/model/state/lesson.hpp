// A lesson is a list of links, each with one sentence and an explanation.
#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/state/quiz.hpp"
#include "text/voice.hpp"

namespace hanoi {

// A lecturer's own words, or a phrase that follows the reader's language.
struct Wording {
  std::string own{};
  std::optional<Phrase> phrase{};

  [[nodiscard]] bool isEmpty() const { return !phrase && own.empty(); }
  [[nodiscard]] std::string in(const Voice& say) const { return phrase ? plain(say(*phrase)) : own; }
};

struct LessonStep {
  std::string query;
  Wording sentence;
  Wording notes{};  // This explanation shows to a reader who is alone, and to the presenter.
};

struct Lesson {
  std::string name{};  // Links name a built-in lesson by it. A lecturer's own has none.
  Wording title{};
  std::vector<LessonStep> steps{};
  std::vector<const QuestionKind*> practice{};
  std::optional<std::size_t> placeInCourse{};
};

// This is the latest answer to a step's question. After a wrong one, the question stays open.
struct Attempt {
  enum Outcome : std::uint8_t { Wrong, Right, Shown };
  std::string answer{};
  Outcome outcome = Shown;
};

inline constexpr std::size_t kMostSteps = 200;

struct InLesson {
  std::shared_ptr<const Lesson> lesson;
  int step = 0;
  Work given{};                       // The step's sentence speaks of this, whatever the reader has changed since.
  std::map<int, Work> begun{};        // A step in which the reader made something keeps its work here.
  std::optional<Work> interrupted{};  // A lesson that a link opened has none.
  std::optional<Question> question{};
  std::optional<Attempt> latestAttempt{};  // It lasts until the step is left, or is asked again.
  std::optional<Work> underAnswer{};       // The shown answer has taken the place of this work.
  std::bitset<kMostSteps> stepsAnsweredRightly{};
  std::bitset<kMostSteps> stepsSeen{};
  int tallestBlock = 0;        // Every step's board has room to lift it, so that the tower keeps its place and size.
  bool showsTimeline = false;  // The reader has asked for it, in steps that have no use for it.

  [[nodiscard]] int steps() const { return static_cast<int>(lesson->steps.size()); }
  [[nodiscard]] const Attempt* attempt() const { return latestAttempt ? &*latestAttempt : nullptr; }
  [[nodiscard]] bool isSettled() const { return attempt() != nullptr && attempt()->outcome != Attempt::Wrong; }
  // A jump over most of the steps does not finish a lesson.
  [[nodiscard]] bool isReadToEnd() const { return step + 1 == steps() && 2 * stepsSeen.count() > lesson->steps.size(); }

  void arriveAt(int wanted) {
    // Whoever opens a lesson in its middle is taken to have read that far.
    for (int seen = stepsSeen.none() ? 0 : wanted; seen <= wanted; ++seen) stepsSeen[seen] = true;
    step = wanted;
    latestAttempt.reset();
    underAnswer.reset();
  }
  void record(Attempt made) {
    if (made.outcome == Attempt::Right) stepsAnsweredRightly[step] = true;
    latestAttempt = std::move(made);
  }
};

inline constexpr std::size_t kLongestSentence = 300;          // It counts characters.
inline constexpr std::size_t kLongestNotes = 2000;            // It counts characters too.
inline constexpr std::size_t kLargestLessonFile = 2'000'000;  // It counts bytes.

}  // namespace hanoi
