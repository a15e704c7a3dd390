// A person's text stays text in a file.
#pragma once

#include <string>
#include <string_view>

namespace hanoi {

std::string escapeMarkup(std::string_view text);
std::string escapeLatex(std::string_view text);

}  // namespace hanoi
