// Sentences, numbers and names, in the reader's language and numbering.
#pragma once

#include <initializer_list>

#include "text/phrase.hpp"
#include "text/text.hpp"

namespace hanoi {

enum class Numbering : std::uint8_t { Letters, Zero };

inline constexpr auto kLanguageNames = catalogue::kLanguages;

// The first that we speak of a browser's languages, which commas part; else English.
Language preferredLanguage(std::string_view tags);

struct Voice {
  Language language = Language::English;
  Numbering numbering = Numbering::Letters;

  [[nodiscard]] Text operator()(const Phrase& phrase, std::initializer_list<Text> arguments = {}) const;

  // For notation, which reads the same in every language.
  [[nodiscard]] Text fill(std::string_view pattern, std::initializer_list<Text> arguments = {}) const;

  [[nodiscard]] Text number(Count value) const;
  [[nodiscard]] Text hundredths(Count value) const;

  // Every digit below `from`, then 2^j, 3·2^j or 2^j − 1 where that is exact and shorter.
  [[nodiscard]] Text shortNumber(Count value, Count from = 10'000'000) const;

  // A move's number, which a click goes to.
  [[nodiscard]] Text move(Count k) const;
  [[nodiscard]] Text disk(Disk disk) const;
  [[nodiscard]] Text disks(Disk smallest, Disk end) const;
  [[nodiscard]] Text peg(Peg peg) const;
  [[nodiscard]] Text moves(Count count) const;
  [[nodiscard]] Text route(std::initializer_list<Peg> pegs) const;
  [[nodiscard]] Text duration(Count seconds) const;
};

inline constexpr Count kSecondsInDay = 86'400;
inline constexpr Count kSecondsInYear = kSecondsInDay * 36'525 / 100;

}  // namespace hanoi
