// Splits a query into keys and values, undoing what mail programs, slides and chats do to links.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

struct Parameter {
  std::string key;      // Normalized.
  std::string value;    // As written, less escapes and trailing punctuation.
  std::string exact{};  // For a person's own text: unescaped once, with a plus for a space, and nothing cut.
};

inline constexpr std::size_t kLongestQuery = 8000;

// The part of a link, or of a bare query, that holds the keys.
std::string_view queryOf(std::string_view link);

bool isTooLong(std::string_view query);

// The sentence around a link or a number leaves its punctuation on the end.
std::string_view withoutTrailingPunctuation(std::string_view value);

// What Markdown, LaTeX or HTML would read as its own in an address, but for the percent sign.
inline constexpr std::string_view kUnsafeInAddress = "\"'<>(){}\\^`|$~";
// Those characters, spaces and all that is not ASCII.
std::string percentEscaped(std::string_view text, std::string_view special);
// A percent sign that begins no escape stays, as in k=50%.
std::string unescaped(std::string_view text);

// Shortens a value for a notice, and replaces what is not printable.
std::string quoted(std::string_view value);

std::vector<Parameter> splitQuery(std::string_view query);

}  // namespace hanoi
