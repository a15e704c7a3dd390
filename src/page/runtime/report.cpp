#include "page/runtime/report.hpp"

#include "checking/judge/verdict_words.hpp"
#include "drawing/documents/caption.hpp"
#include "drawing/documents/kept.hpp"
#include "drawing/documents/panels.hpp"
#include "drawing/documents/quiz.hpp"
#include "drawing/export/handout.hpp"
#include "drawing/export/long_files.hpp"
#include "drawing/export/snippets.hpp"
#include "drawing/export/svg.hpp"
#include "drawing/scenes/drawn_scene.hpp"
#include "model/app/address.hpp"
#include "model/lesson/markdown.hpp"
#include "model/link/link.hpp"
#include "model/link/notices.hpp"
#include "model/quiz/kind.hpp"
#include "model/quiz/quiz_link.hpp"
#include "model/state/cases.hpp"
#include "model/state/game.hpp"
#include "model/state/scenes.hpp"
#include "model/state/zoom.hpp"
#include "page/runtime/lesson_report.hpp"
#include "page/runtime/program_report.hpp"
#include "solver/frame_stewart.hpp"

namespace hanoi {
namespace {

// `k` and `total` are released, and speak of the task's solution wherever the timeline shows none.
Range releasedPlace(const State& state) {
  const auto& [path, k] = state.work.track;
  if (path.isSolution() || lacksSolution(state) || isCheck(state) || isInQuiz(state))
    return {moveOnShow(state), movesToGoTo(state).last};
  const auto solution = solve(state.work.task);
  const bool ordinary = state.work.task.rules.allowsAny() && towerPeg(state.work.task.goal);
  if (!solution) return {k, ordinary ? frame_stewart::length(state.work.task.disks(), state.work.task.pegs) : 0};
  const Count total = solution->path.length() - solution->k;
  if (isDetour(state)) return {state.work.back, total};
  const Count begun = std::max(solution->path.indexOf(path.start()).value_or(0), solution->k) - solution->k;
  return {game::hasMoves(state.work.track) ? k : begun, total};
}

Json taskReport(const InQuiz& quiz, const Question& question) {
  const Given given = question.kind->given;
  // Practice goes round its kinds for as long as the reader likes.
  const int count =
      quiz.isPractice() ? (quiz.index / quiz.questionCount() + 1) * quiz.questionCount() : quiz.questionCount();
  return {{"kind", question.kind->name},
          {"number", quiz.index + 1},
          {"count", count},
          {"puzzle", puzzleQuery(question.task)},
          {"k", given == Given::MoveNumber ? decimal(question.k) : Json()},
          {"position", given == Given::Position ? pegLetters(question.position) : Json()}};
}

Json moveReport(const Move& move) {
  return {{"disk", move.disk + 1}, {"from", pegLetter(move.from)}, {"to", pegLetter(move.to)}};
}

const char* panelName(Panel panel) {
  switch (panel) {
    case Panel::Cycle: return "cycle";
    case Panel::Game: return "game";
    case Panel::Check: return "check";
    case Panel::Question: return "question";
    case Panel::Lesson: return "lesson";
    case Panel::Welcome: return "welcome";
    default: return nameOf(kPanelNames, panel);
  }
}

// The offer waits while a sheet is open, since it would show through that.
Json offerReport(const State& state) {
  const auto& offer = state.keeping.offer;
  if (!offer || state.screen.sheet != Sheet::None) return nullptr;
  const std::string words = offerWords(*offer, state);
  if (words.empty()) return nullptr;
  return {{"words", words}, {"undoes", offer->undoes}};
}

Text whyLinkIsShort(const State& state, const Voice& say) {
  if (fitsInLink(state))
    return lessonFitsInLink(state)
               ? Text()
               : say("The lesson is too long for a link, which keeps only this step’s view. Share its file instead.");
  if (isPasting(state))
    return say("The list is too long for a link, which keeps only the puzzle. Share it as a file, which Code opens.");
  return say(
      "The game has too many moves for a link, which keeps only its position. In the game, the CSV file has every "
      "move.");
}

}  // namespace

Json noticesReport(const std::vector<Notice>& notices, const Voice& say) {
  return arrayOf(notices, [&](const Notice& notice) { return describe(notice, say); });
}

Json stateReport(const State& state) {
  const auto& [path, k] = state.work.track;
  const InLesson* lesson = lessonOf(state);
  const InQuiz* quiz = quizOf(state);
  const Range place = releasedPlace(state);
  const Range shown = shownRange(state);
  const bool reviewed = isCheck(state) ? !path.listed().empty() && !isAsking(state) && !withholdsVerdict(state)
                                       : isGame(state) && !isInQuiz(state);
  return {{"n", state.work.task.disks()},
          {"pegs", state.work.task.pegs},
          {"k", decimal(place.first)},
          {"total", decimal(place.last)},
          {"position", pegLetters(state.work.track.position())},
          {"move", k > 0 ? moveReport(path.moveAt(k)) : nullptr},
          {"goal", pegLetters(state.work.task.goal)},
          {"rules", writeRules(state.work.task.rules, state.work.task.pegs)},
          {"searching", state.work.searching.progress.has_value()},
          {"playing", isPlaying(state)},
          {"notices", noticesReport(state.notices, voiceOf(state))},
          {"mode", modeName(state.work.mode)},
          {"window", arrayOf(std::array{shown.first, shown.last}, decimal)},
          {"timeline", {{"k", decimal(k)}, {"length", decimal(path.length())}}},
          {"scene", nameOf(kSceneNames, state.work.display.scene)},
          {"lesson", lesson != nullptr
                         ? Json{{"step", lesson->step + 1}, {"steps", lesson->steps()}, {"asks", awaitsAnswer(state)}}
                         : nullptr},
          {"review", reviewed ? reviewReport(state.work.task, path) : nullptr},
          {"program", programReport(state)},
          {"task", quiz != nullptr && quiz->question() != nullptr ? taskReport(*quiz, *quiz->question()) : nullptr}};
}

Json pageReport(const State& state) {
  const Voice say = voiceOf(state);
  const Palette palette = paletteOf(state);
  return {{"language", nameOf(kLanguageNames, say.language)},
          {"theme", nameOf(kThemeNames, themeOf(state))},
          {"colours",
           {{"surface", hexDigits(palette.surface)},
            {"well", hexDigits(palette.well)},
            {"line", hexDigits(mix(palette.track, palette.muted, 0.12F))},
            {"ink", hexDigits(palette.ink)},
            {"muted", hexDigits(palette.muted)},
            {"accent", hexDigits(palette.accent)},
            {"on-accent", hexDigits(palette.onAccent)},
            {"keyword", hexDigits(mix(palette.accent, palette.ink, 0.2F))},
            {"quoted", hexDigits(mix(palette.good, palette.ink, 0.3F))},
            {"selection", hexDigits(mix(palette.surface, palette.accent, 0.3F))},
            {"running", hexDigits(mix(palette.surface, palette.accent, 0.14F))},
            {"faulty", hexDigits(mix(palette.surface, palette.bad, 0.14F))},
            {"bad", hexDigits(palette.bad)},
            {"notice", hexDigits(palette.notice)}}},
          {"embed", isEmbedded(state)},
          {"figure", isFigure(state)},
          {"resting", state.settings.presenting && state.screen.resting},
          {"sentence", wordsReport(sentenceOf(state), isInLesson(state) && lessonOf(state)->lesson->name.empty())},
          {"blank", state.screen.isBlank},
          {"stale", isInLesson(state) && lessonOf(state)->given.task != state.work.task},
          {"notices", noticesReport(state.notices, say)},
          {"warning", storageWarning(state)},
          {"offer", offerReport(state)}};
}

Json shareReport(const State& state, std::string_view page) {
  const Voice say = voiceOf(state);
  const Snippets snippets = snippetsFor(state, page);
  const auto webPageReport = [](const WebPageSnippets& each) {
    return Json{{"iframe", each.iframe}, {"anchor", each.anchor}};
  };
  const Text rows = say.moves(playedRange(state).span());
  const Text whole = isGame(state) ? say("Your game: {0}", {rows}) : say("The whole timeline: {0}", {rows});
  const bool longList = isPasting(state) && !fitsInLink(state);
  std::string file = longList ? listAsText(state.work.track.path) : "";
  if (!longList && isInLesson(state) && !lessonFitsInLink(state)) file = writeLessonFile(*lessonOf(state)->lesson, say);
  return {{"snippets",
           {{"link", snippets.link},
            {"presenting", snippets.presenting},
            {"markdown", snippets.markdown},
            {"latex", snippets.latex}}},
          {"figure", snippets.figure ? webPageReport(*snippets.figure) : nullptr},
          {"frame", webPageReport(snippets.frame)},
          {"rows", state.work.playback.loop ? say("The loop: {0}", {rows}) : whole},
          {"tooLong", whyLinkIsShort(state, say)},
          {"linkOnly", isAsking(state)},
          {"file", file},
          {"fileName", longList ? "hanoi-moves.txt" : "hanoi-lesson.md"}};
}

Json statusReport(const State& state) {
  const Subject subject{state};
  if (state.screen.copiedFor > 0) return subject.say("Copied.");
  if (traitsOf(shownScene(state)).movesByReveals) return "";
  if (state.screen.invites) {
    const Caption headline = headlineOf(state);
    return headline.title + ". " + headline.detail + " " + spokenCaption(state);
  }
  // The caption itself gives a hint and the ending.
  const bool sumsUp = isGame(state) && state.work.display.help && !subject.now.hint && !subject.now.ending;
  return spokenCaption(state) + (sumsUp ? " " + gameSummary(subject) : Text());
}

Json spokenReport(const State& state, const Range& shownRows) {
  const bool scene = shownScene(state) != Scene::Board;
  // A scene's question may be the position itself.
  const bool hidesPosition =
      (scene && !state.work.display.help && !isOwn(state)) || traitsOf(shownScene(state)).movesByReveals;
  return {{"position", hidesPosition ? "" : spokenPosition(state)},
          {"panel", panelName(shownPanel(state))},
          {"scene", arrayOf(scene ? drawScene(atRest(state), kWideScene).spoken : std::vector<Text>())},
          {"blocks", spokenDocument(frontDocument(state), shownRows)}};
}

}  // namespace hanoi
