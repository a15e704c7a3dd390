#include "model/lesson/lesson_link.hpp"

#include <algorithm>
#include <utility>

#include "model/lesson/built_in.hpp"
#include "model/lesson/packed.hpp"
#include "model/lesson/step_question.hpp"
#include "model/link/keys.hpp"
#include "model/link/link.hpp"
#include "model/quiz/answers.hpp"
#include "model/state/typed_answer.hpp"

namespace hanoi {
namespace {

// The panel is always named, since its default differs in an embed.
Query keysOfView(Audience audience, const State& state) {
  Query keys = viewKeysFor(audience, state);
  if (!hasKey(keys, "panel")) addKey(keys, "panel", nameOf(kPanelNames, state.work.display.panel));
  return keys;
}

// A sentence always names pegs and disks in its own numbering.
void assumeNumbering(State& step) { step.work.assumed.numbering = std::exchange(step.settings.numbering, {}); }

// A step that names no dialect shows the reader's.
void assumeDialect(State& step) {
  if (step.settings.dialect != Dialect::Python) step.work.assumed.dialect = std::exchange(step.settings.dialect, {});
}

// These values of `answer` say that a step's question is over.
constexpr std::array kOutcomeNames{"wrong", "right", "shown"};

// The step's own view can be answered in. Any other is a digression, which stays as the link has it.
void readAnswering(const LinkReader& link, State& state, InLesson& place) {
  const auto outcome = link["answer"].choice(kOutcomeNames, std::nullopt).value_or(Attempt::Wrong);
  if (outcome != Attempt::Wrong) place.record({{}, static_cast<Attempt::Outcome>(outcome)});
  if (!place.question || place.isSettled() || !isTyped(place.question->form)) return;
  Work asking = askingWork(place.given, place.question);
  const Work& read = state.work;
  const bool isOwnView = read.task == place.given.task && read.track == place.given.track && !read.playback.playing;
  if (asking.mode == Mode::Answer && isOwnView) {
    asking.display = read.display;
    asking.display.help = false;
    state.work = std::move(asking);
  } else if (asking.mode == Mode::Answer) {
    if (!state.settings.presenting) place.record({});
    return;
  } else if (!link["help"]) {
    state.work.display.help = false;
  }
  state.work.typed.form = place.question->form;
  if (link["draft"]) setTypedAnswer(state.work, quoted(link.ownText("draft")));
}

State readPlace(const LinkReader& link, std::shared_ptr<const Lesson> lesson, const Environment& environment,
                const std::weak_ptr<const Search>& search) {
  InLesson place{std::move(lesson)};
  place.tallestBlock = tallestBlockIn(*place.lesson);
  place.arriveAt(link["step"].count(1, place.steps(), 1) - 1);
  const State step = readStep(place.lesson->steps[place.step]);
  place.given = step.work;
  place.question = questionOf(step.work);
  Query keys = keysOfView(Audience::Page, step);
  for (const Parameter& key : link.parameters) {
    std::erase_if(keys, [&](const Parameter& old) { return old.key == key.key; });
    if (!key.value.empty()) keys.push_back(key);
  }
  State state = readParameters(std::move(keys), environment, search);
  state.work.assumed.numbering = step.work.assumed.numbering;
  if (!link["numbering"]) state.settings.numbering = {};
  if (!link["code"]) assumeDialect(state);
  readAnswering(link, state, place);
  state.guide = std::move(place);
  return state;
}

}  // namespace

std::shared_ptr<const Lesson> readLesson(const LinkReader& link) {
  if (const Field own = link["own"]) {
    if (auto lesson = lessonFromCode(*own.value)) return std::make_shared<const Lesson>(std::move(*lesson));
    own.complain(Problem::DamagedLesson);
    return nullptr;
  }
  const auto index = link["lesson"].choice(builtInNames(), std::nullopt);
  return index ? builtInLesson(*index) : nullptr;
}

State readWithLesson(Query parameters, const Environment& environment, const std::weak_ptr<const Search>& search) {
  std::vector<Notice> notices;
  const LinkReader link{std::move(parameters), notices};
  const auto lesson = readLesson(link);
  State state =
      lesson ? readPlace(link, lesson, environment, search) : readParameters(link.parameters, environment, search);
  state.notices.insert(state.notices.begin(), notices.begin(), notices.end());
  return state;
}

Query keysNaming(const Lesson& lesson) {
  Query query;
  if (lesson.name.empty()) addKey(query, "own", codeOf(lesson));
  addKey(query, "lesson", lesson.name);
  return query;
}

Query keysOfStep(const Lesson& lesson, int step) {
  Query query = keysNaming(lesson);
  addKey(query, "step", decimal(step + 1));
  return query;
}

Query lessonKeysFor(Audience audience, const State& state) {
  const InLesson& place = *lessonOf(state);
  const Query given = keysOfView(Audience::Page, readStep(place.lesson->steps[place.step]));
  // The board of a typed answer is written as the step's view and the answer so far.
  State shown{.settings = state.settings, .work = state.work, .motion = state.motion};
  if (isTypedAnswer(state)) {
    shown.work = place.given;
    shown.work.display = state.work.display;
  }
  const Query wanted = keysOfView(audience, shown);
  Query query = keysOfStep(*place.lesson, place.step);
  if (place.isSettled()) addKey(query, "answer", kOutcomeNames[place.attempt()->outcome]);
  if (openQuestionOf(state) != nullptr) addKey(query, "draft", state.work.typed.text);
  // An empty value takes back what the step says.
  for (const Parameter& key : given) {
    if (!hasKey(wanted, key.key)) query.push_back({key.key, {}});
  }
  for (const Parameter& key : wanted) {
    const auto old = std::ranges::find(given, key.key, &Parameter::key);
    if (old == given.end() || old->value != key.value) query.push_back(key);
  }
  return query;
}

int tallestBlockIn(const Lesson& lesson) {
  // Room for a very tall block would make the other steps' towers tiny.
  constexpr Count kTallestWithRoom = 5;
  Count tallest = 0;
  for (const LessonStep& step : lesson.steps) {
    for (const Parameter& parameter : splitQuery(step.query)) {
      const Count block = parameter.key == "block" ? numberIn(parameter.value) : 0;
      if (block <= kTallestWithRoom) tallest = std::max(tallest, block);
    }
  }
  return static_cast<int>(tallest);
}

State readStep(const LessonStep& step, const Environment& environment, const std::weak_ptr<const Search>& search) {
  State state = readLink(step.query, environment, search);
  assumeNumbering(state);
  assumeDialect(state);
  return state;
}

std::string stepQuery(State state) {
  // A slide has room for one thing, so it gets a panel only if one was chosen.
  if (!state.work.panelAsked) state.work.display.panel = Panel::None;
  if (isTypedAnswer(state) && isInLesson(state)) state.work = lessonOf(state)->given;
  state.settings = {.numbering = state.settings.numbering, .dialect = state.settings.dialect};
  return writeLink(state);
}

}  // namespace hanoi
