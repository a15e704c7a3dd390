#include "drawing/picture/lesson_layout.hpp"

#include <algorithm>
#include <cmath>

#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

constexpr int kTallBoard = 270;
constexpr float kMarginAround = 4;

// A scene's type is legible in a stage of either of these sizes.
bool holdsScene(float width, float height) {
  return width > 1.5F * height ? width >= 730 && height >= 270 : width >= 350 && height >= 476;
}

// Says how much of the tall design's height the picture fills.
float filledHeight(const State& state) {
  const int shown = std::min(shownReveals(state), revealCount(state));
  const Algorithm program = state.work.display.algorithm;
  const bool asks = openQuestionOf(state) != nullptr;
  const Scene scene = shownScene(state);
#define HANOI_SCENE(id, name, label, need, panel, reveals, height, ...) \
  if (scene == Scene::id) return static_cast<float>(height);
#include "model/state/scene_rows.hpp"
#undef HANOI_SCENE
  // Pegs on a triangle need more height than pegs in a row.
  return state.work.display.view == View::Row ? kTallBoard : kTallBoard + 50;
}

float heightOfForm(AnswerForm form) {
  if (form == AnswerForm::Game) return 110;
  return form == AnswerForm::Number ? 165 : 220;
}

}  // namespace

Box withoutMargins(const Box& stage) {
  if (stage.w >= 700) return stage.inset(20, stage.h < 400 ? kMarginAround : 14);
  return stage.inset(stage.w < 376 ? 6 : 12, stage.h < 540 ? kMarginAround : 14);
}

float widthOfLessonPanel(const State& state, const Box& room) {
  const Scene scene = shownScene(state);
  const bool takesAnySize = traitsOf(scene).hasWholeBoard || scene == Scene::Words;
  const float width = std::clamp(std::floor(room.w * 0.29F), 284.0F, 400.0F);
  return takesAnySize || holdsScene(room.w - width, room.h) ? width : 0;
}

UprightLesson uprightLesson(const State& state, const Box& room) {
  constexpr float kLeastPanel = 96;
  constexpr float kRoomyPanel = 210;
  constexpr float kLegibleScale = 0.9F;
  Box scene = withoutMargins(room);
  scene.y = room.y + kMarginAround;
  // A large screen gives its extra height to the explanation first.
  const float tallest = std::min(room.h - 2 * kMarginAround, std::max(kTallScene.y * 1.1F, room.h - kRoomyPanel));
  const float scale = std::min(scene.w / kTallScene.x, tallest / kTallScene.y);
  scene.h = kTallScene.y * scale;
  const float left = std::floor(room.h - filledHeight(state) * scale - 2 * kMarginAround);
  const bool isOnlyWords = shownScene(state) == Scene::Words;
  const bool isUpright = room.h >= 0.9F * room.w && !isOnlyWords;
  if (!lessonOf(state)->question && !isOnlyWords)
    return isUpright ? UprightLesson{left >= kLeastPanel ? left : 0, scene} : UprightLesson{};
  const Question* question = openQuestionOf(state);
  const float needed = question != nullptr ? heightOfForm(question->form) : kLeastPanel;
  if (isUpright && left >= needed && scale >= kLegibleScale) return {left, scene};
  // A question and its form must be seen together, so its scene gives way to the form and keeps only its heart.
  const float spare = room.h - 180;
  return {spare >= 200 ? std::min(380.0F, spare) : 0};
}

}  // namespace hanoi
