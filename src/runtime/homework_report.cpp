#include "runtime/homework_report.hpp"

#include <algorithm>

#include "explain/notices.hpp"
#include "explain/quiz.hpp"
#include "export/gradebook.hpp"
#include "homework/questions.hpp"
#include "homework/quiz_link.hpp"
#include "lesson/address.hpp"
#include "link/link.hpp"
#include "runtime/report.hpp"
#include "text/json.hpp"

namespace hanoi {
namespace {

constexpr auto kHomeworkWords = std::to_array<Word>({
    {"setting", Phrase("Set homework")},
    {"marking", Phrase("Mark homework")},
    {"kinds", Phrase("Tasks")},
    {"disks", Phrase("Disks")},
    {"puzzle", Phrase("Puzzle")},
    {"seed", Phrase("Seed")},
    {"sample", Phrase("A sample. Each name gets its own variant.")},
    {"link", Phrase("Link for the students")},
    {"noKinds", Phrase("Choose at least one task.")},
    {"honesty", Phrase("This cannot stop cheating: the page itself can solve every task, and anyone can type any name. "
                       "Nothing leaves a student’s device except in the link that they send you.")},
    {"variants", Phrase("For Moodle: so many variants of the written tasks, up to 1,000")},
    {"noWritten", Phrase("Moodle can mark only the first four kinds of task.")},
    {"results", Phrase("Paste any text that holds the result links: a chat, an email or a column of a spreadsheet")},
    {"open", Phrase("Open a file")},
    {"name", Phrase("Name")},
    {"score", Phrase("Score")},
    {"remark", Phrase("Remark")},
    {"right", Phrase("right")},
    {"wrong", Phrase("wrong")},
    {"semicolons", Phrase("CSV with semicolons")},
    {"csvHelp", Phrase("If Excel shows the CSV in one column, take the one with semicolons. Press an answer to see it "
                       "on the board.")},
});

Text summaryOf(const Marks& marks, const Voice& say) {
  if (marks.refused) return say("That is too much to mark at once. The limit is 10,000 links and 16 MB.");
  const auto marked =
      std::ranges::count_if(marks.results, [](const Result& result) { return !result.answers.empty(); });
  Text summary = marks.results.empty()
                     ? say("No result links were found.")
                     : say("Marked: {0} of {1}.", {say.number(marked), say.number(marks.results.size())});
  if (marks.nameless > 0)
    summary += " " + say("Links with no name, which are nobody’s result: {0}.", {say.number(marks.nameless)});
  if (!marks.assignment || marked == 0) return summary;
  const std::vector<Kind>& kinds = marks.assignment->kinds;
  std::vector<Count> rights(kinds.size());
  for (const Result& result : marks.results) {
    for (std::size_t i = 0; i < result.right.size(); ++i) rights[i] += Count{result.right[i]};
  }
  summary += "\n" + say("Right answers, hardest task first:");
  for (std::size_t shown = 0; shown < kinds.size(); ++shown) {
    Count& fewest = *std::ranges::min_element(rights);
    const std::size_t index = &fewest - rights.data();
    summary +=
        (shown > 0 ? "; " : " ") + say("{0}. {1} {2}%", {say.number(index + 1), say(nameOf(kKindTitles, kinds[index])),
                                                         say.number((100 * fewest + marked / 2) / marked)});
    fewest = ~Count{0};
  }
  return summary;
}

}  // namespace

std::string homeworkReport(const State& state) {
  const Voice say = voiceOf(state);
  Json json;
  json.openObject().key("words").openObject();
  addDialogWords(json, kHomeworkWords, say);
  json.closeObject().key("kinds").openArray();
  for (std::size_t i = 0; i < kKindNames.size(); ++i)
    json.openArray().string(kKindNames[i]).string(plain(say(kKindTitles[i]))).closeArray();
  json.closeArray().key("puzzles").openArray();
  const auto offer = [&](const std::string& query, const Text& name) {
    json.openArray().string(query).string(plain(name)).closeArray();
  };
  const std::string shown = puzzleQuery(state.task);
  if (shown.find('&') != std::string::npos) offer(shown.substr(shown.find('&') + 1), say("The one on the board"));
  offer("", say("Classic"));
  offer("pegs=4", say("Four pegs"));
  offer("rules=cyclic", say("Cyclic"));
  offer("rules=adjacent", say("Neighbours only"));
  json.closeArray().key("disks").number(state.task.disks()).key("largestText").number(kLargestMarkedText);
  return json.key("mostVariants").number(kMostGiftVariants).closeObject().text();
}

std::string assignmentReport(const State& state, std::string_view page, std::string_view query) {
  const Voice say = voiceOf(state);
  const State read = readAddress(query);
  const Assignment assignment = read.quiz.value_or(Quiz{}).assignment;
  Json json;
  json.openObject().key("link").string(
      read.quiz ? percentEscaped(page, kUnsafeInAddress) + "?" + assignmentQuery(assignment) : "");
  json.key("sample").openArray();
  for (const Question& question : Examiner(assignment).questionsFor("sample"))
    json.string(plain(puzzleWords(question, say) + " " + questionWords(question, say)));
  json.closeArray().key("notices").openArray();
  for (const Notice& notice : read.notices) json.string(describe(notice, say));
  return json.closeArray().closeObject().text();
}

std::string giftReport(const State& state, std::string_view page, std::string_view query, int variants) {
  return giftOf(readAddress(query).quiz.value_or(Quiz{}).assignment, std::min(variants, kMostGiftVariants), page,
                voiceOf(state));
}

Marks marksOf(const State& state, std::string_view text) {
  return markResults(text,
                     state.quiz && !state.quiz->isPractice() ? std::optional(state.quiz->assignment) : std::nullopt);
}

std::string marksReport(const Marks& marks, const Voice& say) {
  const std::vector<Kind> kinds = marks.assignment.value_or(Assignment{}).kinds;
  Json json;
  json.openObject()
      .key("summary")
      .string(plain(summaryOf(marks, say)))
      .key("refused")
      .boolean(marks.refused)
      .key("tasks")
      .openArray();
  for (const Kind kind : kinds) json.string(plain(say(nameOf(kKindTitles, kind))));
  json.closeArray().key("results").openArray();
  for (const Result& result : marks.results) {
    json.openObject()
        .key("name")
        .string(result.name)
        .key("query")
        .string(result.query)
        .key("score")
        .number(result.score());
    json.key("remark").string(plain(remarkWords(result.remark, say))).key("answers").openArray();
    for (std::size_t i = 0; i < result.answers.size(); ++i)
      json.openArray().string(answerWords(kinds[i], result.answers[i], say)).boolean(result.right[i]).closeArray();
    json.closeArray().closeObject();
  }
  json.closeArray().key("csv").string(marksCsv(marks, ',', say));
  return json.key("semicolons").string(marksCsv(marks, ';', say)).closeObject().text();
}

}  // namespace hanoi
