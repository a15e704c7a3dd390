// Sentences, numbers and names, in the reader's language and numbering.
#pragma once

#include <initializer_list>

#include "app/text/text.hpp"

namespace hanoi {

enum class Language : std::uint8_t { English, Russian };
enum class Numbering : std::uint8_t { Letters, Zero };

// One sentence in each language. In a pattern:
//   {0}                 is argument 0;
//   {0:disk}            is a word and argument 0, both in the argument's style;
//   {0|move|moves}      is argument 0 and the noun that it counts, with three forms in Russian;
//   ^[…]                is raised.
// A phrase whose languages use different arguments, or that lacks a plural form, does not compile.
struct Phrase {
  const char* english;
  const char* russian;

  consteval Phrase(const char* inEnglish, const char* inRussian) : english(inEnglish), russian(inRussian) {
    if (argumentsOf(english, 2) != argumentsOf(russian, 3)) malformed();
  }

 private:
  static void malformed();  // Never defined, and no constant expression.

  static consteval unsigned argumentsOf(std::string_view pattern, int pluralForms) {
    if (pattern.empty()) malformed();
    unsigned arguments = 0;
    int forms = 0;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      if (pattern[i] == '{') {
        arguments |= 1U << (pattern[i + 1] - '0');
        forms = 0;
      }
      if (pattern[i] == '|') ++forms;
      if (pattern[i] == '}' && forms != 0 && forms != pluralForms) malformed();
    }
    return arguments;
  }
};

struct Voice {
  Language language = Language::English;
  Numbering numbering = Numbering::Letters;

  [[nodiscard]] Text operator()(const Phrase& phrase, std::initializer_list<Text> arguments = {}) const;

  // For notation, which reads the same in every language.
  [[nodiscard]] Text fill(std::string_view pattern, std::initializer_list<Text> arguments = {}) const;

  [[nodiscard]] Text number(Count value) const;
  [[nodiscard]] Text hundredths(Count value) const;

  // Every digit up to a few, then 2^j, 3·2^j or 2^j − 1 where that is exact and shorter.
  [[nodiscard]] Text shortNumber(Count value) const;

  // A move's number, which a click goes to.
  [[nodiscard]] Text move(Count k) const;
  [[nodiscard]] Text disk(Disk disk) const;
  [[nodiscard]] Text disks(Disk smallest, Disk end) const;
  [[nodiscard]] Text peg(Peg peg) const;
  [[nodiscard]] Text route(std::initializer_list<Peg> pegs) const;
  [[nodiscard]] Text duration(Count seconds) const;
};

inline constexpr Count kSecondsInDay = 86'400;
inline constexpr Count kSecondsInYear = kSecondsInDay * 36'525 / 100;

}  // namespace hanoi
