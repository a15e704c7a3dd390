// The state as the page and its scripts see it, in JSON. web/src/types.ts describes the same shapes.
#pragma once

#include "app/state.hpp"

namespace hanoi {

// What window.hanoi.state() returns.
std::string stateReport(const State& state);

// What the shell needs to keep the document in step: query, title, language, theme and spoken text.
std::string pageReport(const State& state);

}  // namespace hanoi
