// Everything the product shows follows from this one value. Its parts are split by how long they live.
#pragma once

#include <set>
#include <variant>

#include "model/state/kept.hpp"
#include "model/state/lesson.hpp"
#include "model/state/notice.hpp"
#include "model/state/quiz.hpp"
#include "model/state/settings.hpp"
#include "model/state/work.hpp"

namespace hanoi {

// A sheet covers the page, and takes all of its input.
enum class Sheet : std::uint8_t { None, Menu, Keys, Panels, Explanation, Puzzle, Learn, Exercise };

// Where on its way a hop begins: a disk in the player's hand is already in the air.
enum class Launch : std::uint8_t { FromPeg, AboveSource, AboveTarget };

// The moves between two steps of a lesson, or two links to a figure, playing by themselves.
struct Tour {
  Count until = 0;
  double speed = 0;
  bool lingers = false;  // A block's flights, and the last move, take their time.
};

struct Motion {
  // The picture shows time k + lag. Below 0, step k is still landing; above 0, step k + 1 is being taken back.
  double lag = 0;
  Launch launch = Launch::FromPeg;
  bool lingers = false;    // The step in the air is one to be watched closely.
  bool isCarried = false;  // The reader holds the step in the air, so it does not land.
  double scrubSpeed = 0;   // A drag passes so many moves a second.
  double scrubRest = 0;    // The drag last moved so many seconds ago.
  float cheer = 0;         // This share is still to come of the burst that greets a finished game.
  std::optional<Tour> tour{};
};

struct Pose {
  float yaw = 0;
  float pitch = 0;
  float row = 0;  // The pegs stand on their polygon at 0, and in a row at 1.
  bool operator==(const Pose&) const = default;
};

// How the student stands in the SCORM course that the page runs in.
struct CourseProgress {
  PieceId activity = 0;
  bool isComplete = false;
  std::set<int> shown{};  // These steps of a lesson, counted from 1, can no longer earn their point.
  int questions = 0;
  int points = 0;
};

struct Screen {
  Pose pose;
  Pose targetPose;
  Sheet sheet = Sheet::None;
  bool resting = false;      // Nobody has touched a presentation for a while.
  bool isBlank = false;      // The presenter has blacked the screen out.
  bool invites = false;      // No link chose a view, and nothing has been begun, so the panel offers the ways in.
  bool isTakenOver = false;  // The game began with a disk that was picked up while watching.
  Gradebook gradebook = Gradebook::None;
  CourseProgress course{};
  float controlsOpacity = 1;
  bool suspended = false;  // The slide that holds the page is not showing.
  float copiedFor = 0;     // A copied link is confirmed for so many more seconds.
  float entered = 1;       // The picture of a lesson's step has taken the place of the one before so far.
  float revealed = 0;      // So many of the scene's reveals show, on the way to a whole number.
};

// A guide leads the reader, with a sentence over the stage and its own buttons under it.
struct Unguided {};
using Guide = std::variant<Unguided, InLesson, InQuiz>;

struct State {
  Settings settings{};
  Work work{};
  Guide guide{};
  Keeping keeping{};
  Motion motion{};
  Screen screen{};
  std::vector<Notice> notices{};
  Count dice = 0;  // The runtime stirs the clock into it.
};

// Puts other work on the page, at rest in its own view, and returns the work that was there.
Work swapWork(State& state, Work next);

inline Numbering numberingOf(const State& state) {
  return state.work.assumed.numbering.value_or(state.settings.numbering);
}
inline Dialect dialectOf(const State& state) { return state.work.assumed.dialect.value_or(state.settings.dialect); }
// A figure stands on its host's ground, which the reader's system says nothing about.
inline Theme themeOf(const State& state) {
  const Settings& settings = state.settings;
  return settings.theme.value_or(settings.embed == Embed::Figure ? Theme::Light : settings.environment.theme);
}
inline Voice voiceOf(const State& state) {
  return {state.settings.language.value_or(state.settings.environment.language), numberingOf(state)};
}
constexpr Panel defaultPanel(Embed embed) { return embed == Embed::No ? Panel::First : Panel::None; }
inline bool isEmbedded(const State& state) { return state.settings.embed != Embed::No; }

inline bool isPlaying(const State& state) { return state.work.playback.playing && !state.screen.suspended; }
inline bool isGame(const State& state) { return state.work.mode == Mode::Try; }
inline bool isCheck(const State& state) { return state.work.mode == Mode::Check; }
inline bool isFunction(const State& state) { return isCheck(state) && state.work.checking.way == Way::Function; }
inline bool isPasting(const State& state) { return isCheck(state) && state.work.checking.way == Way::Output; }
inline bool isProgram(const State& state) { return isCheck(state) && state.work.checking.way == Way::Program; }
inline bool awaitsRun(const State& state) { return isProgram(state) && state.work.checking.program.wantsRun; }
inline Exercise exerciseOf(const State& state) {
  return isProgram(state) ? state.work.checking.program.exercise : Exercise::List;
}
// The program gives one answer, which the stage shows in the place of any moves.
inline bool showsCase(const State& state) { return exerciseOf(state) != Exercise::List; }
// It is null unless the timeline holds a run of the person's program.
inline const Trace* runOf(const State& state) {
  return isProgram(state) ? state.work.checking.program.run.get() : nullptr;
}
// The box holds another text than the list on the timeline, so a verdict would seem to speak of that text.
inline bool withholdsVerdict(const State& state) {
  const CheckedText& listing = state.work.checking.checked();
  const bool hasOtherText = listing.refusal && listing.latest && listing.latest->text;
  return isCheck(state) && !isFunction(state) && (listing.reader || hasOtherText);
}
inline bool isTypedAnswer(const State& state) { return state.work.mode == Mode::Answer; }
inline bool takesPegTouches(const State& state) { return isGame(state) || isTypedAnswer(state); }
// The board shows a person's own moves or answer.
inline bool isOwn(const State& state) { return state.work.mode != Mode::Watch; }
inline bool isDetour(const State& state) {
  return !isOwn(state) && !state.work.track.path.isSolution() && state.work.track.path.length() > 0;
}
// There is nothing to watch: the search is running, was cancelled, or would be too large.
inline bool lacksSolution(const State& state) {
  return !isOwn(state) && !state.work.track.path.isSolution() && state.work.track.path.length() == 0;
}

// No search will ever bring a solution to watch.
inline bool isUnsolvable(const State& state) { return lacksSolution(state) && !isSearchable(state.work.task); }

// Gives the move that the timeline is at, or is on its way to.
inline Count destinationOf(const State& state) {
  return state.motion.tour ? state.motion.tour->until : state.work.track.k;
}

// Each of these is null under any other guide.
inline InLesson* lessonOf(State& state) { return std::get_if<InLesson>(&state.guide); }
inline const InLesson* lessonOf(const State& state) { return std::get_if<InLesson>(&state.guide); }
inline InQuiz* quizOf(State& state) { return std::get_if<InQuiz>(&state.guide); }
inline const InQuiz* quizOf(const State& state) { return std::get_if<InQuiz>(&state.guide); }

inline bool isInLesson(const State& state) { return lessonOf(state) != nullptr; }
inline bool isInQuiz(const State& state) { return quizOf(state) != nullptr; }
inline bool isGuided(const State& state) { return isInLesson(state) || isInQuiz(state); }
// The page has the homework or the lesson that a course marks.
inline bool isMarkedByCourse(const State& state) {
  return state.screen.course.activity != 0 && state.screen.course.activity == state.keeping.guide.id;
}
// Code is of no use without its box, its function or its editor.
inline bool needsInput(const State& state) {
  return isCheck(state) && (!isPasting(state) || state.work.track.path.listed().empty());
}
// What is more than a picture is shown as a frame, though its link asks for a figure.
inline bool isFigure(const State& state) {
  return state.settings.embed == Embed::Figure && !isGuided(state) && !needsInput(state) && !state.settings.presenting;
}
// A quiz is under way and shows no verdict, so nothing may give an answer away.
inline bool isAsking(const State& state) { return isInQuiz(state) && quizOf(state)->phase() != Phase::Verdict; }
inline bool asksFor(AnswerForm form, const State& state) { return isInQuiz(state) && quizOf(state)->asksFor(form); }

// Gives the question of a lesson's step while it can be answered. A reader who digresses has put it aside.
inline const Question* openQuestionOf(const State& state) {
  const InLesson* place = lessonOf(state);
  if (place == nullptr || !place->question || place->isSettled() || state.work.task != place->question->task)
    return nullptr;
  const AnswerForm form = place->question->form;
  const bool hasForm = isTyped(form) && state.work.typed.form == form && !state.work.display.help &&
                       (isTypedAnswer(state) ||
                        (!isOwn(state) && state.work.track.path == place->given.track.path && !isPlaying(state)));
  const bool hasEditor = isProgram(state) && exerciseOf(state) == place->given.checking.program.exercise;
  const bool isBeingAnswered =
      hasForm || (form == AnswerForm::Game && isGame(state)) || (form == AnswerForm::Program && hasEditor);
  return isBeingAnswered ? &*place->question : nullptr;
}
// In a lecturer's own lesson, a step that only hides its answers is a question too.
inline bool awaitsAnswer(const State& state) {
  const InLesson* place = lessonOf(state);
  if (place == nullptr || place->question) return openQuestionOf(state) != nullptr;
  return place->lesson->name.empty() && !state.work.display.help && !isOwn(state);
}

// The page is as a bare link opens it, but for the number of disks.
inline bool hasNothingBegun(const State& state) {
  const Work& work = state.work;
  return !isGuided(state) && !isOwn(state) && work.track.k == 0 && !work.playback.playing &&
         work.display.scene == Scene::Board && !work.pausedGame;
}

}  // namespace hanoi
