// Splits a query into keys and values, undoing what mail programs, slides and chats do to links.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

struct Parameter {
  std::string key;    // Normalized.
  std::string value;  // As written, less escapes and trailing punctuation.
};

inline constexpr std::size_t kLongestQuery = 4096;

// The part of a link, or of a bare query, that holds the keys.
std::string_view queryOf(std::string_view link);

bool isTooLong(std::string_view query);

std::vector<Parameter> splitQuery(std::string_view query);

}  // namespace hanoi
