#include "runtime/report.hpp"

#include "app/game.hpp"
#include "app/staging.hpp"
#include "app/zoom.hpp"
#include "explain/caption.hpp"
#include "explain/labels.hpp"
#include "explain/notices.hpp"
#include "explain/panels.hpp"
#include "explain/quiz.hpp"
#include "export/csv.hpp"
#include "export/handout.hpp"
#include "export/snippets.hpp"
#include "homework/quiz_link.hpp"
#include "lesson/address.hpp"
#include "lesson/markdown.hpp"
#include "link/link.hpp"
#include "slides/slide.hpp"
#include "solver/frame_stewart.hpp"
#include "text/json.hpp"

namespace hanoi {
namespace {

// `k` and `total` are released, and speak of the task's solution wherever the timeline shows none.
Range releasedPlace(const State& state) {
  const auto& [path, k] = state.track;
  if (path.isSolution() || lacksSolution(state) || isCheck(state) || state.quiz) return {k, path.length()};
  const auto solution = solve(state.task);
  const bool ordinary = state.task.rules.allowsAny() && towerPeg(state.task.goal);
  if (!solution) return {k, ordinary ? frame_stewart::length(state.task.disks(), state.task.pegs) : 0};
  const Count total = solution->path.length() - solution->k;
  if (isDetour(state)) return {state.back, total};
  const Count begun = std::max(solution->path.indexOf(path.start()).value_or(0), solution->k) - solution->k;
  return {game::hasMoves(state.track) ? k : begun, total};
}

void addNotices(Json& json, const State& state) {
  json.key("notices").openArray();
  for (const Notice& notice : state.notices) json.string(describe(notice, voiceOf(state)));
  json.closeArray();
}

void addReview(Json& json, const State& state) {
  static constexpr std::array kVerdicts{"shortest", "longer", "unfinished", "elsewhere", "illegal"};
  static constexpr std::array kFouls{"larger", "empty", "same", "forbidden", "disk"};
  const auto [verdict, moves, fewest, foul] = review(state.task, state.track.path);
  json.openObject().key("verdict").string(nameOf(kVerdicts, verdict)).key("moves").string(decimal(moves));
  fewest ? json.key("fewest").string(decimal(*fewest)) : json.key("fewest").null();
  if (foul) {
    json.key("fault").openObject().key("move").string(decimal(state.track.path.length() + 1));
    json.key("reason").string(nameOf(kFouls, *foul)).closeObject();
  } else {
    json.key("fault").null();
  }
  json.closeObject();
}

void addTask(Json& json, const Quiz& quiz, const Question& question) {
  // Practice goes round its kinds for as long as the reader likes.
  const int count = quiz.isPractice() ? (quiz.index / quiz.tasks() + 1) * quiz.tasks() : quiz.tasks();
  json.openObject()
      .key("kind")
      .string(nameOf(kKindNames, question.kind))
      .key("number")
      .number(quiz.index + 1)
      .key("count")
      .number(count);
  json.key("puzzle").string(puzzleQuery(question.task));
  if (question.kind <= Kind::Position) json.key("k").string(decimal(question.k));
  if (question.kind == Kind::When) json.key("position").string(pegLetters(question.position));
  json.closeObject();
}

constexpr auto kCommonWords = std::to_array<Word>({
    {"noAddress", Phrase("This copy of the page has no address, so a link has only its part from the ? on. Put "
                         "index.html on a web host, and add that part to its address.")},
    {"framedSave", Phrase("If no file arrives, this frame forbids downloads. Open the page in a tab of its own, or add "
                          "allow-downloads to the frame’s sandbox.")},
    {"close", Phrase("Close")},
    {"copy", Phrase("Copy")},
    {"copied", Phrase("Copied.")},
    {"copyByHand", Phrase("Copying is not allowed here. The text is selected: copy it yourself.")},
    {"local", Phrase("This page was opened from a file, so the link works only on this computer. To share it, put "
                     "index.html on any web host.")},
    {"qr", Phrase("QR code of the link. Press to enlarge or shrink.")},
    {"noQr", Phrase("The link is too long for a QR code.")},
    {"enlarge", Phrase("Fill the screen")},
});

constexpr auto kDialogWords = std::to_array<Word>({

    {"licences", Phrase("Licences")},
    {"setHomework", Phrase("Set homework")},
    {"markHomework", Phrase("Mark homework")},
    {"link", Phrase("Link")},
    {"presenting", Phrase("Link that opens ready for the room")},
    {"cancel", Phrase("Cancel")},
    {"save", Phrase("Save the file")},
    {"animation", Phrase("A GIF takes up to 255 moves.")},
    {"iframe", Phrase("Embed in a page or slide")},
    {"markdown", Phrase("Markdown")},
    {"latex", Phrase("LaTeX, with hyperref")},
    {"positions", Phrase("Figure: 1 to 16 positions in a row")},
    {"working", Phrase("Preparing the file…")},
    {"failed", Phrase("The file could not be made.")},
});

}  // namespace

void addDialogWords(Json& json, std::span<const Word> words, const Voice& say) {
  for (const auto list : {std::span<const Word>(kCommonWords), words}) {
    for (const Word& word : list) json.key(word.key).string(plain(say(word.phrase)));
  }
}

std::string stateReport(const State& state) {
  const auto& [path, k] = state.track;
  const Range place = releasedPlace(state);
  const Range shown = shownRange(state);
  Json json;
  json.openObject().key("n").number(state.task.disks()).key("pegs").number(state.task.pegs);
  json.key("k").string(decimal(place.first)).key("total").string(decimal(place.last));
  json.key("position").string(pegLetters(state.track.position())).key("move");
  if (k > 0) {
    const Move move = path.moveAt(k);
    json.openObject().key("disk").number(move.disk + 1);
    json.key("from").string(pegLetter(move.from)).key("to").string(pegLetter(move.to)).closeObject();
  } else {
    json.null();
  }
  json.key("goal")
      .string(pegLetters(state.task.goal))
      .key("rules")
      .string(writeRules(state.task.rules, state.task.pegs));
  json.key("searching").boolean(state.searching.progress.has_value());
  json.key("playing").boolean(isPlaying(state));
  addNotices(json, state);
  json.key("mode").string(nameOf(kModeNames, state.mode));
  json.key("window").openArray().string(decimal(shown.first)).string(decimal(shown.last)).closeArray();
  json.key("timeline").openObject().key("k").string(decimal(k)).key("length").string(decimal(path.length()));
  json.closeObject().key("scene").string(nameOf(kSceneNames, state.display.scene)).key("lesson");
  if (const auto& learning = state.learning) {
    json.openObject().key("step").number(learning->step + 1).key("steps").number(learning->steps()).closeObject();
  } else {
    json.null();
  }
  json.key("review");
  const bool reviewed = isCheck(state) ? !path.listed().empty() && !isAsking(state) : isGame(state) && !state.quiz;
  reviewed ? addReview(json, state) : void(json.null());
  json.key("task");
  state.quiz&& state.quiz->question ? addTask(json, *state.quiz, *state.quiz->question) : void(json.null());
  return json.closeObject().text();
}

std::string pageReport(const State& state) {
  const Voice say = voiceOf(state);
  Json json;
  json.openObject().key("title").string(plain(say(label::kTitle)));
  json.key("language").string(nameOf(kLanguageNames, say.language));
  json.key("theme").string(nameOf(kThemeNames, themeOf(state)));
  json.key("embed")
      .boolean(state.display.embed)
      .key("resting")
      .boolean(state.screen.presenting && state.screen.resting);
  json.key("sentence").string(sentenceOf(state));
  json.key("stale").boolean(state.learning && state.learning->task != state.task);
  json.key("dismiss").string(plain(say("Dismiss the notice")));
  addNotices(json, state);
  return json.closeObject().text();
}

std::string shareReport(const State& state, std::string_view page) {
  const Voice say = voiceOf(state);
  const Snippets snippets = snippetsFor(state, page);
  Json json;
  json.openObject().key("snippets").openObject();
  json.key("link")
      .string(snippets.link)
      .key("presenting")
      .string(snippets.presenting)
      .key("iframe")
      .string(snippets.iframe);
  json.key("markdown").string(snippets.markdown).key("latex").string(snippets.latex).closeObject();
  json.key("words").openObject();
  addDialogWords(json, kDialogWords, say);
  const Text rows = say.moves(playedRange(state).span());
  const Text whole = isGame(state) ? say("Your game: {0}", {rows}) : say("The whole timeline: {0}", {rows});
  json.key("rows").string(plain(state.playback.loop ? say("The loop: {0}", {rows}) : whole));
  Text tooLong;
  if (!lessonFitsInLink(state))
    tooLong = say("The lesson is too long for a link, which keeps only this step’s view. Share its file instead.");
  const bool longList = isCheck(state) && !state.blanks && !fitsInLink(state);
  if (longList) {
    tooLong =
        say("The list is too long for a link, which keeps only the puzzle. Share it as a file, which Check opens.");
  } else if (!fitsInLink(state)) {
    tooLong =
        say("The game has too many moves for a link, which keeps only its position. In the game, the CSV file has "
            "every move.");
  }
  json.key("heading").string(plain(!isAsking(state) ? say("Share this move") : say("Your answers, as a link")));
  json.key("tooLong").string(plain(tooLong)).closeObject();
  std::string file = longList ? listAsText(state.track.path) : "";
  if (!longList && state.learning && !lessonFitsInLink(state)) file = writeLessonFile(*state.learning->lesson, say);
  json.key("linkOnly").boolean(isAsking(state));
  json.key("file").string(file).key("fileName").string(longList ? "hanoi-moves.txt" : "hanoi-lesson.md");
  return json.closeObject().text();
}

std::string statusReport(const State& state) {
  const Subject subject{state};
  std::string status = spokenCaption(state);
  // The caption itself gives a hint and the ending.
  if (isGame(state) && state.display.help && !subject.now.hint && !subject.now.ending)
    status += " " + plain(gameSummary(subject));
  return Json().string(state.screen.copiedFor > 0 ? plain(subject.say("Copied.")) : status).text();
}

std::string readingReport(const State& state, const Range& shownRows) {
  Json json;
  const bool scene = staging::shownScene(state) != Scene::Board;
  // A scene's question may be the position itself.
  json.openObject().key("position").string(scene && !state.display.help ? "" : spokenPosition(state));
  json.key("panel").string(nameOf(kPanelNames, staging::shownPanel(state)));
  json.key("scene").openArray();
  if (scene) {
    State still = state;
    comeToRest(still);
    for (const Text& line : slideOf(still, {0, 0, kWideSlide.x, kWideSlide.y}).spoken) json.string(plain(line));
  }
  return json.closeArray().key("blocks").raw(spokenDocument(frontDocument(state), shownRows)).closeObject().text();
}

}  // namespace hanoi
