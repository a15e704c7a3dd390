// A link with its lesson or its quiz. The step gives every key its value; the link holds only what the reader has
// changed.
#pragma once

#include "app/state.hpp"

namespace hanoi {

// As readLink and writeLink, which know no lessons. A lesson too long for a link is left out of it.
State readAddress(std::string_view link, const Environment& environment = {},
                  const std::weak_ptr<const Search>& search = {});
std::string writeAddress(const State& state);
bool lessonFitsInLink(const State& state);

// The pairs of a link that are its host's and not the page's, as written, each with an & after it.
std::string foreignKeys(std::string_view link);

// What is on screen as a step's query, without the settings that belong to the room.
std::string stepQuery(State state);

// Opens the step that the state asks for, if it has not been opened, and plays the way to it.
void openStep(State& state);

}  // namespace hanoi
