// A voice writes sentences, numbers and names in the reader's language and numbering.
#pragma once

#include <initializer_list>

#include "text/phrase.hpp"
#include "text/text.hpp"

namespace hanoi {

enum class Numbering : std::uint8_t { Letters, Zero };

inline constexpr auto kLanguageNames = catalogue::kLanguages;

// Takes a browser's languages, such as "de-CH,ru,en". Returns the first that has a catalogue, or else English.
Language preferredLanguage(std::string_view tags);

struct Voice {
  Language language = Language::English;
  Numbering numbering = Numbering::Letters;

  // There are a thousand calls of these. In WebAssembly a default argument or a copied list would make each one longer.
  [[nodiscard, gnu::noinline]] Text operator()(Phrase phrase) const;
  [[nodiscard]] Text operator()(Phrase phrase, const std::initializer_list<Text>& arguments) const;

  // Fills in a pattern with no translation. This is for notation, which reads the same in every language.
  [[nodiscard]] Text fill(std::string_view pattern, const std::initializer_list<Text>& arguments = {}) const;

  [[nodiscard]] Text number(Count value) const;
  [[nodiscard]] Text hundredths(Count value) const;

  // Writes a value from `from` on as 2^j, 3·2^j or 2^j − 1 where that is exact and shorter, and any other in full.
  [[nodiscard]] Text shortNumber(Count value, Count from = 10'000'000) const;

  // Writes a move's number as a link to that move.
  [[nodiscard]] Text move(Count k) const;
  [[nodiscard]] Text disk(Disk disk) const;
  [[nodiscard]] Text disks(Disk smallest, Disk end) const;
  [[nodiscard]] Text peg(Peg peg) const;
  [[nodiscard]] Text moves(Count count) const;
  [[nodiscard]] Text diskCount(int count) const;
  [[nodiscard]] Text pegCount(int count) const;
  [[nodiscard]] Text route(std::initializer_list<Peg> pegs) const;
  [[nodiscard]] Text duration(Count seconds) const;
};

inline constexpr Count kSecondsInDay = 86'400;
inline constexpr Count kSecondsInYear = kSecondsInDay * 36'525 / 100;  // A Julian year has 365.25 days.

}  // namespace hanoi
