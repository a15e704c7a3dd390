// Text as people type and paste it, made plain.
#pragma once

#include <string>
#include <string_view>

namespace hanoi {

// Lower case, with ASCII digits and signs, one kind of space and dash, Latin peg letters, no invisible marks,
// and superscripts spelled with a caret. That last is why this is not Unicode's NFKC, which turns 2⁶³ into 263.
std::string normalized(std::string_view text);

// The same for one character, but for superscripts. 0 for an invisible one.
char32_t plainForm(char32_t character);

}  // namespace hanoi
