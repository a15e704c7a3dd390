#include "runtime/lesson_report.hpp"

#include "explain/notices.hpp"
#include "lesson/address.hpp"
#include "lesson/markdown.hpp"
#include "lesson/packed.hpp"
#include "link/query.hpp"
#include "runtime/report.hpp"
#include "slides/programs.hpp"
#include "text/json.hpp"

namespace hanoi {
namespace {

constexpr auto kEditorWords = std::to_array<Word>({
    {"heading", Phrase("Your own lesson")},
    {"title", Phrase("Title")},
    {"empty",
     Phrase("Set up a view on the page, then add it here as a step, or press A. The draft is kept in this browser.")},
    {"add", Phrase("Add this view as a step")},
    {"copyOpen", Phrase("Add the open lesson’s steps")},
    {"sentence", Phrase("Sentence")},
    {"show", Phrase("Show the step")},
    {"question", Phrase("Question")},
    {"up", Phrase("Move up")},
    {"down", Phrase("Move down")},
    {"delete", Phrase("Delete")},
    {"undo", Phrase("Undo")},
    {"start", Phrase("Start the lesson")},
    {"link", Phrase("Link")},
    {"save", Phrase("Save the file")},
    {"open", Phrase("Open a file")},
    {"clear", Phrase("New lesson")},
    {"tooLong", Phrase("The lesson is too long for a link. Save the file, and share that.")},
    {"full", Phrase("A lesson can have up to 200 steps, and a sentence up to 300 characters.")},
    {"notKept", Phrase("This browser does not let the page keep a draft. Save the file before you leave.")},
});

}  // namespace

std::string editorReport(const State& state, bool adding) {
  const Voice say = voiceOf(state);
  Json json;
  json.openObject().key("words").openObject();
  addDialogWords(json, kEditorWords, say);
  json.closeObject().key("view").string(stepQuery(state)).key("adding").boolean(adding);
  json.key("open").string(state.learning ? packed(*state.learning->lesson, say) : "");
  json.key("mostSteps").number(kMostSteps).key("longestSentence").number(kLongestSentence);
  return json.key("largestFile").number(kLargestLessonFile).closeObject().text();
}

std::string draftReport(const State& state, std::string_view page, std::string_view draft) {
  const Lesson lesson = unpacked(draft).value_or(Lesson{});
  const std::string query = "own=" + codeOf(lesson) + "&step=1";
  // With room left for what a reader changes.
  const bool fits = query.size() + 200 <= kLongestQuery;
  Json json;
  json.openObject().key("link").string(fits ? std::string(page) + "?" + query : "");
  return json.key("file").string(writeLessonFile(lesson, voiceOf(state))).closeObject().text();
}

std::string fileReport(const State& state, std::string_view markdown) {
  const auto [lesson, notices] = readLessonFile(markdown);
  Json json;
  json.openObject().key("lesson").string(lesson.steps.empty() ? "" : packed(lesson)).key("notices").openArray();
  for (const Notice& notice : notices) json.string(describe(notice, voiceOf(state)));
  return json.closeArray().closeObject().text();
}

std::string codeReport(const State& state) {
  const Voice say = voiceOf(state);
  const classic::Tower tower = state.track.path.tower().value_or(classic::Tower{state.task.disks()});
  Json json;
  json.openObject().key("text").string(wholeProgram(state.display.program, state.display.dialect, tower));
  json.key("copyByHand").string(plain(say("Copying is not allowed here. The text is selected: copy it yourself.")));
  return json.key("heading").string(plain(say("Code"))).key("close").string(plain(say("Close"))).closeObject().text();
}

}  // namespace hanoi
