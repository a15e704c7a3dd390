// A lesson is run by the row of buttons under the timeline, the bar of steps, taps and swipes.
#include <algorithm>
#include <cmath>

#include "drawing/documents/labels.hpp"
#include "drawing/documents/panels.hpp"
#include "model/app/guide.hpp"
#include "model/lesson/code_answer.hpp"
#include "model/lesson/course.hpp"
#include "model/state/animation.hpp"
#include "model/state/scenes.hpp"
#include "page/ui/controls.hpp"
#include "page/ui/parts.hpp"

namespace hanoi {
namespace {

// The bar of steps stays when the controls fade, so that the room sees how far the lesson has come.
void progress(Ui& ui, const Box& box, const InLesson& learning) {
  const float opacity = std::exchange(ui.opacity, 1.0F);
  const float pitch = box.w / static_cast<float>(learning.steps());
  for (int step = 0; step < learning.steps(); ++step) {
    ui.draw(Rect{{box.x + pitch * static_cast<float>(step), box.centre().y - 2, pitch - (pitch > 6 ? 2.0F : 0.0F), 4},
                 step <= learning.step ? ui.palette.ink : ui.palette.track,
                 pitch > 6 ? 2.0F : 0.0F});
  }
  ui.opacity = opacity;
  const Gesture pointer = gesture(ui, "steps", box);
  if (pointer.hovered) ui.mirror.cursor = "pointer";
  if (pointer.tapped) ui.send(OpenStep{nullptr, static_cast<int>((pointer.at.x - box.x) / pitch)});
}

void explanationButton(Ui& ui, Box& row) {
  const bool asks = openQuestionOf(ui.state) != nullptr && ui.layout.panel.empty() && !takesPegTouches(ui.state);
  const InLesson& place = *lessonOf(ui.state);
  const bool handsIn =
      isMarkedByCourse(ui.state) && place.step + 1 == place.steps() && !ui.state.screen.course.isComplete;
  const Text ending = handsIn ? ui.say("Hand in") : ui.say("Explanation");
  const Button opener{"explain", asks ? ui.say("Answer") : ending, Sheet::Explanation};
  const float width = buttonWidth(ui, bold(opener.label));
  const float roomForAnswer = hasCodeAnswer(place.given) ? ui.layout.control + kGap : 0;
  const bool hasWord = row.w >= width + roomForAnswer;
  button(ui, takeRight(row, hasWord ? width : ui.layout.control), opener, hasWord ? Icon::None : Icon::Info,
         asks || handsIn ? Look::Primary : Look::Outlined);
}

// These let a reader try something on the step's picture. What does not fit is left out, least needed first.
void viewButtons(Ui& ui, Box& row) {
  const State& state = ui.state;
  const float side = ui.layout.control;
  if (const Button answer = buttonFor("show-answer", state); hasCodeAnswer(lessonOf(state)->given)) {
    const float width = buttonWidth(ui, answer.label);
    const bool hasWords = row.w >= width;
    button(ui, takeRight(row, hasWords ? width : side), answer, hasWords ? Icon::None : Icon::Hint);
  }
  if (const Button replay = buttonFor("replay", state); replay.enabled && row.w >= side)
    button(ui, takeRight(row, side), replay, Icon::Restart);
  if (row.w < side) return;
  const bool playsMoves = traitsOf(shownScene(state)).followsTimeline;
  if (isGame(state)) {
    button(ui, takeRight(row, side), "restart", Icon::Restart);
  } else if (playsMoves && openQuestionOf(state) == nullptr) {
    // Playing would give an answer away, and leave its question over another position.
    playButton(ui, takeRight(row, side), Look::Outlined);
  }
  if (playsMoves && row.w > 2 * side + 40)
    button(ui, takeRight(row, side), buttonFor("toggle-timeline", state, lessonOf(state)->showsTimeline),
           Icon::Timeline);
  if (row.w > 400)
    stepper(ui, takeRight(row, 2 * side + 76), ui.say.diskCount(state.work.task.disks()), "fewer-disks", "more-disks");
  if (shownScene(state) == Scene::Code && row.w > 260) codeButtons(ui, row, false);
}

// The explanation, the form, and the buttons with their reply each take a column, as far as the step has them.
void lessonStrip(Ui& ui, const Document& document, Box area) {
  constexpr float kLongestLine = 960;
  constexpr float kWidthOfForm = 360;
  const auto submits = [](const Block& block) {
    const auto* row = std::get_if<Buttons>(&block);
    return row != nullptr && row->buttons.front().id == "give-answer";
  };
  const auto& blocks = document.blocks;
  const auto submit = std::ranges::find_if(blocks, submits);
  const auto endOfForm = submit == blocks.end() ? blocks.begin() : submit;
  const float column = std::floor(std::max(area.w * 0.25F, 290.0F));
  const std::optional<Question>& question = lessonOf(ui.state)->question;
  const Box buttons = cutRight(area, question || !blocks.empty() ? column : 0);
  const Box form = cutRight(area, question && isTyped(question->form) ? kWidthOfForm : 0);
  notesPane(ui, area.inset(std::max(26.0F, (area.w - kLongestLine) / 2), 0));
  if (endOfForm != blocks.begin())
    documentView(ui, {{blocks.begin(), endOfForm}}, form, ui.memory.form, "form", ui.say("Question"));
  if (!blocks.empty())
    documentView(ui, {{endOfForm, blocks.end()}}, buttons, ui.memory.panel, "panel", ui.say("Explanation"));
}

// Where the cards of the ways on would be cut off, each becomes a button in one row.
Document withOptionsInRow(const Document& document) {
  Document compact;
  Buttons row;
  for (const Block& block : document.blocks) {
    if (const auto* option = std::get_if<Option>(&block)) {
      row.buttons.push_back({option->id, option->title, option->action});
    } else {
      compact.add(block);
    }
  }
  if (!row.buttons.empty()) compact.add(std::move(row));
  return compact;
}

}  // namespace

void lessonButtons(Ui& ui, Box row) {
  const State& state = ui.state;
  if (!isInLesson(state)) return;
  const InLesson& lesson = *lessonOf(state);
  const float side = ui.layout.control;
  const auto leave = [&](const Box& box) {
    if (state.settings.presenting || isEmbedded(state)) {
      cornerButton(ui, box);
    } else {
      button(ui, box, "leave-lesson", Icon::Close);
    }
  };
  button(ui, takeLeft(row, side), "previous-step", Icon::Previous);
  // After the last step, the arrow leads on to the next lesson, or else to practice.
  const char* way = buttonFor("next-lesson", state).enabled ? "next-lesson" : "practice";
  const Button onward = buttonFor(guide::hasStep(state, false) ? "next-step" : way, state);
  const bool isQuiet = openQuestionOf(state) != nullptr && !state.settings.presenting;
  button(ui, takeLeft(row, side), onward, Icon::Next, isQuiet ? Look::Outlined : Look::Primary);
  if (ui.layout.dockStyle == Dock::OneRow) {
    leave(takeLeft(row, side));
    if (ui.layout.oneRowField > 0) button(ui, takeRight(row, side), "show-answer", Icon::Hint);
    return progress(ui, {0, ui.layout.dock.y - 2, ui.layout.dock.w, 4}, lesson);
  }

  const Text count = ui.say.fill("{0}/{1}", {ui.say.number(lesson.step + 1), ui.say.number(lesson.steps())});
  ui.draw(Label{takeLeft(row, ui.width(lesson.steps() > 99 ? "000/000" : "00/00", 14)).centre(), count, 14,
                ui.palette.muted, Align::Centre});
  const Box last = takeRight(row, side);
  if (ui.layout.panelButton) explanationButton(ui, row);
  if (shownScene(state) != Scene::Words && !isTypedAnswer(state)) viewButtons(ui, row);
  // A presentation has no header to name its lesson.
  if (state.settings.presenting && row.w > 300)
    ownText(ui, takeLeft(row, row.w * 0.55F), lesson.lesson->title.in(ui.say), "lesson-name", true);
  if (row.w > 40) progress(ui, row.inset(4, 0), lesson);
  leave(last);
}

void lessonHeader(Ui& ui, Box row) {
  const State& state = ui.state;
  const Lesson& lesson = *lessonOf(state)->lesson;
  const std::array buttons{buttonFor("learn", state), buttonFor("print", state), buttonFor("present", state),
                           buttonFor("settings", state), buttonFor("share", state)};
  float width = 0;
  for (const Button& each : buttons) width += buttonWidth(ui, each.label) + kGap;
  Box right = cutRight(row, width - kGap);
  if (lesson.placeInCourse && row.w > 420) {
    const Text place =
        ui.say("Lesson {0} of {1}", {ui.say.number(*lesson.placeInCourse + 1), ui.say.number(kCourse.size())});
    ui.draw(Label{{takeLeft(row, ui.width(place, 14), 14).x, row.centre().y}, place, 14, ui.palette.muted});
  }
  ownText(ui, row, lesson.title.in(ui.say), "lesson-title");
  for (const Button& each : buttons) {
    const bool confirms = each.id == "share" && state.screen.copiedFor > 0;
    button(ui, takeLeft(right, buttonWidth(ui, each.label)), each, confirms ? Icon::Check : Icon::None);
  }
}

void notesPane(Ui& ui, const Box& box) {
  if (box.empty() || !hasNotes(ui.state) || !ui.live) return;
  expose(ui, {"notes", Role::Pane, plain(ui.say("Explanation")), box});
}

void lessonView(Ui& ui, const Document& whole, Box area) {
  if (area.w >= kWidthOfLessonStrip) return lessonStrip(ui, whole, area);
  constexpr float kLeastNotes = 64;
  const Document document = documentHeight(ui, whole, area.w) + kLeastNotes > area.h ? withOptionsInRow(whole) : whole;
  const float wanted = documentHeight(ui, document, area.w);
  const bool hasRoomForNotes = hasNotes(ui.state) && area.h - wanted >= kLeastNotes;
  const float height = hasRoomForNotes ? wanted : area.h;
  // A question comes before its hints, and the ways on come after the recap.
  const Box words = lessonOf(ui.state)->question ? cutTop(area, height) : cutBottom(area, height);
  if (!document.blocks.empty() && (hasRoomForNotes || wanted > 0))
    documentView(ui, document, words, ui.memory.panel, "panel", ui.say("Explanation"));
  if (hasRoomForNotes) notesPane(ui, area.inset(area.w < 420 ? 16 : 24, 0));
}

void replyUnderPicture(Ui& ui) {
  constexpr float kLeading = 15.5F;
  const Box& box = ui.layout.reply;
  if (box.empty()) return;
  ui.draw(Rect{box, mix(ui.palette.surface, ui.palette.bad, 0.14F)});
  const Document document = panelDocument(ui.state);
  for (const Block& block : document.blocks) {
    const auto* reply = std::get_if<Reply>(&block);
    if (reply == nullptr) continue;
    const std::vector<Text> lines = wrapped(ui, reply->text, 14, box.w - 28);
    Vec2 at{box.x + 14, box.centre().y - kLeading * static_cast<float>(lines.size() - 1) / 2};
    for (const Text& line : lines) {
      ui.draw(Label{at, line, 14, ui.palette.ink});
      at.y += kLeading;
    }
  }
}

void invite(Ui& ui, const Figure& tag) {
  const InLesson* place = lessonOf(ui.state);
  if (place == nullptr || tag.shapes.empty() || ui.state.settings.presenting || isArriving(ui.state)) return;
  Memory& memory = ui.memory;
  if (std::exchange(memory.invitingLesson, place->lesson.get()) != place->lesson.get()) memory.invitingSteps = {};
  auto& step = memory.invitingSteps[static_cast<std::size_t>(shownScene(ui.state))];
  if (!step) step = place->step;
  if (step == place->step) ui.draw(tag);
}

void touchPicture(Ui& ui, const Action& action) {
  constexpr int kNoStep = -1;
  ui.memory.invitingSteps[static_cast<std::size_t>(shownScene(ui.state))] = kNoStep;
  ui.send(action);
}

void turnBySwipe(Ui& ui, const Gesture& pointer) {
  constexpr float kSwipe = 40;
  const Vec2 travel = pointer.at - pointer.start;
  const bool swiped = pointer.dropped && ui.memory.touch && std::abs(travel.x) > std::max(kSwipe, std::abs(travel.y));
  if (swiped && isInLesson(ui.state)) ui.send(Invoke{travel.x > 0 ? "previous-step" : "next-step"});
}

void turnBySentence(Ui& ui) {
  const Gesture pointer = gesture(ui, "sentence", ui.layout.sentence);
  turnBySwipe(ui, pointer);
  // A stray tap must not skip a question that the reader is answering.
  const bool isAnswering = openQuestionOf(ui.state) != nullptr && !ui.state.settings.presenting;
  if (pointer.tapped && isInLesson(ui.state) && !isAnswering) ui.send(Invoke{"next-step"});
}

}  // namespace hanoi
