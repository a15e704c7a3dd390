// A lesson is a list of links, each with one sentence.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/voice.hpp"

namespace hanoi {

// A lecturer's own words, or a phrase that follows the reader's language.
struct Wording {
  std::string own{};
  std::optional<Phrase> phrase{};

  [[nodiscard]] std::string in(const Voice& say) const { return phrase ? plain(say(*phrase)) : own; }
};

struct LessonStep {
  std::string query;
  Wording sentence;
};

struct Lesson {
  std::string name{};  // In links. Only the built-in ones have one.
  Wording title{};
  std::vector<LessonStep> steps{};
};

inline constexpr std::size_t kMostSteps = 200;
inline constexpr std::size_t kLongestSentence = 300;          // In characters.
inline constexpr std::size_t kLargestLessonFile = 2'000'000;  // In bytes.

}  // namespace hanoi
