// What the page's lesson editor and the code scene's Copy need, in JSON. Lessons travel packed.
#pragma once

#include <string>

#include "app/state.hpp"

namespace hanoi {

// The editor's words, the view on screen, and the open lesson. With `adding`, the view is to become a step at once.
std::string editorReport(const State& state, bool adding);
// A draft's link, which is empty if it is too long, and its file.
std::string draftReport(const State& state, std::string_view page, std::string_view draft);
// A file's lesson, and what was wrong with its lines.
std::string fileReport(const State& state, std::string_view markdown);
std::string codeReport(const State& state);

}  // namespace hanoi
