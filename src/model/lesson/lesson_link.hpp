// In the link of a lesson, the step gives every key its value, and the link holds only what the reader has changed.
#pragma once

#include "model/link/link.hpp"
#include "model/link/reader.hpp"
#include "model/state/state.hpp"

namespace hanoi {

// Reads the keys of a link, which may name a lesson. Its notices go to the state.
State readWithLesson(Query parameters, const Environment& environment, const std::weak_ptr<const Search>& search = {});
inline bool namesLesson(const Query& query) { return hasKey(query, "lesson") || hasKey(query, "own"); }
// Gives null if the link names no lesson, or a damaged one.
std::shared_ptr<const Lesson> readLesson(const LinkReader& link);
// The state must be in a lesson. The query may come out too long for a link.
Query lessonKeysFor(Audience audience, const State& state);
Query keysNaming(const Lesson& lesson);
Query keysOfStep(const Lesson& lesson, int step);

// Gives the most disks that a step of the lesson lifts at once.
int tallestBlockIn(const Lesson& lesson);

// Reads a step's own query. The numbering and the dialect in it become the work's assumptions.
State readStep(const LessonStep& step, const Environment& environment = {},
               const std::weak_ptr<const Search>& search = {});
// Writes what is on screen as a step's query, without the settings that belong to whoever opens the lesson.
std::string stepQuery(State state);

}  // namespace hanoi
