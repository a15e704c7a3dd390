// The state as the page and its scripts see it, in JSON. web/src/types.ts describes the same shapes.
#pragma once

#include <span>
#include "app/state.hpp"
#include "text/json.hpp"

namespace hanoi {

// One of a dialog's, which the page finds by its key.
struct Word {
  const char* key;
  Phrase phrase;
};

// Into an open object: those that every dialog has, and then its own.
void addDialogWords(Json& json, std::span<const Word> words, const Voice& say);

// What window.hanoi.state() returns.
std::string stateReport(const State& state);

// What keeps the document in step: title, language, theme and notices.
std::string pageReport(const State& state);

// The snippets and every word of the dialogs. `page` is the page's address, without its query.
std::string shareReport(const State& state, std::string_view page);

// What a screen reader hears at once, and what it can read: the position and the open panel.
std::string statusReport(const State& state);
std::string readingReport(const State& state, const Range& shownRows);

}  // namespace hanoi
