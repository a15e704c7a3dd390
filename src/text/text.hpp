// A Text is words with styles. A string put into it is never parsed again, so whatever comes from a link stays text.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/position.hpp"

namespace hanoi {

enum class Ink : std::uint8_t { Normal, Muted, Link, OfDisk };

struct Style {
  Ink ink = Ink::Normal;
  bool bold = false;
  bool raised = false;
  bool mono = false;
  bool italic = false;
  std::optional<Disk> disk{};   // The words name this disk.
  std::optional<Count> jump{};  // A click on the words goes to this move.
  bool operator==(const Style&) const = default;
};

struct Span {
  std::string text;
  Style style;
  bool operator==(const Span&) const = default;
};

// NOLINTBEGIN(google-explicit-constructor): a plain string is text.
struct Text {
  std::vector<Span> spans;
  Count amount = 0;  // If the text is a number, this chooses the plural form of the noun that it counts.

  Text() = default;
  Text(std::string_view plain, const Style& style = {}) { append(plain, style); }
  Text(const std::string& plain) { append(plain, {}); }
  Text(const char* plain) { append(plain, {}); }

  void append(std::string_view text, const Style& style);
  Text& operator+=(const Text& other);
  [[nodiscard]] bool empty() const { return spans.empty(); }
  bool operator==(const Text&) const = default;
};
// NOLINTEND(google-explicit-constructor)

Text operator+(Text left, const Text& right);
Text bold(Text text);
Text raised(Text text);
Text muted(Text text);

// Sets the letters that the product uses as variables in italic, wherever one stands alone.
Text withVariables(std::string_view words);

// Returns the pieces between which a line may break. A dash, or a peg's letter that ends the text, stays with the word
// before.
std::vector<Text> unbreakableParts(const Text& text);

// Breaks a text into lines at ordinary spaces. Even an empty text has one line.
std::vector<Text> wrapped(const Text& text, float width, const std::function<float(const Text&)>& measure);

// Drops the styles, for screen readers and the API. Raised digits become superscripts, and other exponents ^(…).
std::string plain(const Text& text);

using Spellings = std::initializer_list<std::pair<char32_t, const char*>>;
// Replaces each character that `spellings` lists, and puts a backslash before each that is in `backslashed`.
std::string respelled(std::string_view text, Spellings spellings, std::u32string_view backslashed = {});
inline std::string unbroken(std::string_view text) { return respelled(text, {{' ', "\u00A0"}}); }
// Puts a text on one line, with no control characters and no space at either end.
std::string tidied(std::string_view text);

inline std::string decimal(Count value) { return std::to_string(value); }

inline std::string hexByte(unsigned char byte) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  return {kDigits[byte / 16], kDigits[byte % 16]};
}
// Writes no trailing zeros: 250 gives "2.5", and 200 gives "2".
std::string decimalHundredths(Count hundredths);

// Removes the text up to the first separator, and the separator with it. Returns what stood before that.
std::string_view takeUpTo(std::string_view& text, char separator);
// Removes the first character from UTF-8 text, which must not be empty. A malformed byte gives U+FFFD.
char32_t takeCharacter(std::string_view& text);
std::string encoded(char32_t character);
bool isLongerThan(std::string_view text, std::size_t characters);

// This is FNV-1a. Seeds, sums and stored ids rest on it, so it never changes.
Count hashOfText(std::string_view text);

float widthBy(std::span<const Span> spans, const auto& widthOfCharacter) {
  float width = 0;
  for (const Span& span : spans) {
    std::string_view rest = span.text;
    while (!rest.empty()) width += widthOfCharacter(takeCharacter(rest), span.style);
  }
  return width;
}

inline constexpr char32_t kReplacementCharacter = 0xFFFD;
inline constexpr std::u32string_view kSuperscriptDigits = U"⁰¹²³⁴⁵⁶⁷⁸⁹";

}  // namespace hanoi
