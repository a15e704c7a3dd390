#include "drawing/picture/layout.hpp"

#include <algorithm>
#include <cmath>

#include "drawing/picture/lesson_layout.hpp"
#include "model/lesson/code_answer.hpp"
#include "model/state/program.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

// Type grows with a big screen. For an audience, the smallest is over 22 pixels in a height of 720.
float scaleOf(const State& state, const Viewport& viewport) {
  // Below the smallest design, the page shrinks as a whole.
  if (viewport.width < 300 || viewport.height < 200) return std::min(viewport.width / 300, viewport.height / 200);
  const float room = std::min(viewport.width / 1280, viewport.height / 720);
  const float wanted = state.settings.presenting ? room * 1.625F : room * 0.85F;
  return std::max(1.0F, std::floor(wanted * 8) / 8);
}

// A hall is a presentation on a screen with room for large type.
bool isHall(const State& state, const Layout& layout) { return state.settings.presenting && layout.scale > 1; }

// A lesson's step has a timeline only where it is used. A written answer has none, a phone has no room for a program's
// beside its blanks, and a game needs its board more.
bool hasTimeline(const State& state, const Layout& layout) {
  if (const InLesson* place = lessonOf(state)) {
    const Playback& playback = state.work.playback;
    const bool isUsed = isProgram(state) || isPasting(state) || playback.loop || playback.zoom;
    return isUsed || (place->showsTimeline && !isTypedAnswer(state));
  }
  if (!isInQuiz(state)) return true;
  if (asksFor(AnswerForm::Program, state)) return layout.page.h >= 620;
  return isAsking(state) ? asksFor(AnswerForm::Game, state) && layout.page.h >= 380 : !isTypedAnswer(state);
}

float sentenceHeight(const Box& stage) {
  if (stage.h < 330) return stage.w < 420 ? 60 : 50;
  if (stage.w < 600) return stage.h < 620 ? 72 : 80;
  return stage.h < 420 ? 60 : 80;
}

// A lecturer's long sentence gets the lines that it needs in the least type.
float heightOfStepSentence(const State& state, const Layout& layout) {
  const InLesson* place = lessonOf(state);
  if (place == nullptr) return 0;
  if (shownScene(state) == Scene::Words) return layout.stage.h;
  const float size = isHall(state, layout) ? 20 : 14;
  const float width = textWidth(bold(place->lesson->steps[place->step].sentence.own), size);
  return std::min(std::ceil(1.15F * width / (layout.stage.w - 28)) * size * 1.15F + 10, layout.stage.h / 2);
}

float heightOfSentence(const State& state, const Layout& layout, const Box& room) {
  return std::max(isHall(state, layout) ? 60 : sentenceHeight(room), heightOfStepSentence(state, layout));
}

bool hasWrongAnswer(const State& state) {
  const InLesson* lesson = lessonOf(state);
  return lesson != nullptr && lesson->attempt() != nullptr && lesson->attempt()->outcome == Attempt::Wrong;
}

// Gives the step's explanation and its form their panel, if there is room for one.
void makeRoomForExplanation(Layout& layout, const State& state, bool explains) {
  Box& stage = layout.stage;
  // The strip has room for the tallest form, so the picture keeps its place and size from step to step.
  const float strip = 3 * (layout.control + 10) + 16;
  if (explains && stage.w >= kWidthOfLessonStrip && stage.h - strip >= 360) {
    layout.panel = cutBottom(stage, strip);
    return;
  }
  const bool isOnlyWords = shownScene(state) == Scene::Words;
  Box room = stage;
  const float sentence = isOnlyWords ? sentenceHeight(stage) : heightOfSentence(state, layout, stage);
  cutTop(room, sentence);
  if (stage.w >= 600 && stage.w > stage.h * 0.9F) {
    if (const float width = widthOfLessonPanel(state, room); explains && width > 0)
      layout.panel = cutRight(stage, width);
  } else if (layout.panel.empty() && !state.settings.presenting) {
    const UprightLesson upright = uprightLesson(state, room);
    layout.scene = upright.scene;
    if (explains && upright.panel > 0) layout.panel = cutBottom(stage, upright.panel);
    if (!isOnlyWords) layout.sentence = cutTop(stage, sentence);
  }
  if (!explains) return;
  // A low panel cannot show buttons or a reply together with an explanation, and the sheet can.
  const InLesson& place = *lessonOf(state);
  const bool hasButtons = place.question || place.step + 1 == place.steps();
  layout.panelButton = layout.panel.h < (hasButtons ? 340.0F : 170.0F) || hasWrongAnswer(state);
}

void divideStage(Layout& layout, const State& state) {
  Box& stage = layout.stage;
  const bool narrow = stage.w < 600;
  if (isGuided(state)) {
    if (layout.sentence.empty()) layout.sentence = cutTop(stage, heightOfSentence(state, layout, stage));
    const bool isPanelTaken = shownPanel(state) != Panel::Lesson && !state.settings.presenting && !isEmbedded(state);
    constexpr float kLeastBoard = 170;
    if (hasNotes(state) && isPanelTaken && stage.h >= 220)
      layout.notes = cutBottom(stage, std::clamp(stage.h - kLeastBoard, 66.0F, narrow ? 100.0F : 84.0F));
  } else if (state.work.display.scene != Scene::Board && !isOwn(state)) {
    const bool twoRows = narrow && (stage.h > 560 || state.work.display.scene == Scene::Code);
    const float rows = twoRows ? 2 : 1;
    const bool low = stage.h < (narrow ? 620.0F : 330.0F);
    layout.bar = cutTop(stage, rows * (layout.control + 2) + (low ? 2.0F : 10.0F));
  }
}

// Lines of code need a wider panel than sentences do. All three ways into Code have it, so that their tabs stay put.
float widthForCode(const State& state, const Box& area) { return isCheck(state) ? std::floor(area.w * 0.46F) : 0; }

// Two answers need a phone's whole width, until the reader steps back into the run.
bool comparesAnswers(const State& state) {
  const Trace* run = runOf(state);
  return showsCase(state) && (run == nullptr || program::shownStep(state.work) == run->lastStep());
}

// The calls stand under the board, with room for two rows of buttons, or beside a low one, with room for one row.
void makeRoomForCalls(Layout& layout, const State& state) {
  constexpr float kLeastBoard = 140;
  Box& stage = layout.stage;
  const float height = std::clamp(std::floor(stage.h * 0.34F), 2 * layout.control + 6, 240.0F);
  const float width = 4 * (layout.control + 2) + 12;
  if (stage.h - height >= kLeastBoard) {
    layout.calls = cutBottom(stage, height);
  } else if (stage.w - width >= kLeastBoard && stage.h >= 2 * layout.control + 8 && !comparesAnswers(state)) {
    layout.calls = cutRight(stage, width);
  }
}

// The offer takes its room from the foot of a tall panel or of the stage, so no button moves when it comes or goes.
void makeRoomForOffer(Layout& layout, bool explains) {
  constexpr float kHeight = 72;
  constexpr float kLeastPanel = 400;
  constexpr float kLeastStage = 100;
  // A lesson's picture keeps its place and size, and its explanation scrolls. A question's form must stay whole.
  const bool panelHasRoom = layout.panel.h >= (explains ? 24 : kLeastPanel) + kHeight;
  const bool stageGives = !panelHasRoom && layout.stage.h >= kLeastStage + kHeight;
  Box& giver = stageGives ? layout.stage : layout.panel;
  if (stageGives) layout.scene = {};
  if (explains && layout.panel.h < kLeastPanel) layout.panelButton = true;
  Box rest = giver.empty() ? layout.stage : giver;
  layout.offer = cutBottom(rest, kHeight);
  // In a frame with no room for it anywhere, it lies over the stage.
  if (!giver.empty()) giver = rest;
}

float dockHeight(const State& state, const Layout& layout) {
  if (!hasTimeline(state, layout)) return layout.control + 12;
  if (layout.dockStyle == Dock::Roomy) return layout.control + 116;
  if (layout.dockStyle == Dock::OneRow) return layout.control + 26;
  return layout.control + (isHall(state, layout) ? 68.0F : 76.0F);
}

float marginBesideDock(const State& state, const Layout& layout) {
  if (isHall(state, layout)) return 8;
  return layout.dock.w < 700 ? 12 : 24;
}

float marginUnderButtons(const State& state, const Layout& layout) {
  if (layout.dockStyle == Dock::OneRow) return (layout.dock.h - layout.control) / 2;
  if (isHall(state, layout)) return 3;
  return layout.dockStyle == Dock::Tight ? 6 : 10;
}

void divideDock(Layout& layout, const State& state) {
  Box area = layout.dock.inset(marginBesideDock(state, layout), 0);
  Box& timeline = layout.timeline;
  timeline = area.inset(10, 0);
  cutBottom(area, marginUnderButtons(state, layout));
  layout.buttons = cutBottom(area, layout.control);
  if (layout.dockStyle != Dock::OneRow) {
    const float gap = isHall(state, layout) ? 1 : 4;
    timeline.h = hasTimeline(state, layout) ? area.h - gap : 0;
    return;
  }
  layout.oneRowField = layout.dock.w >= (isEmbedded(state) ? 560.0F : 420.0F) ? 76 : 0;
  // In a lesson the field's place goes to the button that shows a program's answer.
  if (const InLesson* lesson = lessonOf(state)) layout.oneRowField = hasCodeAnswer(lesson->given) ? layout.control : 0;
  const bool game = isGame(state) && !isInLesson(state);
  const float right = game ? 2 * kOneRowWord + kGap : layout.oneRowField;
  cutLeft(timeline, (game ? 2.0F : 3.0F) * (layout.control + kGap));
  cutRight(timeline, right > 0 ? right + kGap : 0);
  cutBottom(timeline, 5);  // This leaves room for the marker, which is taller than the track.
}

Layout layoutOfFigure(const State& state, Layout layout, bool isForFingers) {
  layout.control = isForFingers ? 44 : 36;
  layout.dockStyle = Dock::OfFigure;
  layout.stage = layout.page;
  layout.dock = cutBottom(layout.stage, 48);
  layout.scene = layout.stage.inset(6, 0);
  layout.buttons = layout.dock.inset(0, (layout.dock.h - layout.control) / 2);
  layout.buttons.y += 2;
  // Under a board that is narrower than its column, the controls keep to the board.
  const float spare = shownScene(state) == Scene::Board ? layout.page.w - layout.stage.h * 1.9F : 0;
  layout.buttons = layout.buttons.inset(std::clamp(spare, 0.0F, std::max(layout.page.w - 358, 0.0F)) / 2, 0);
  if (figureControlsOf(state) != FigureControls::Timeline) return layout;
  const Count total = state.work.track.path.length();
  const float counter = total < 100'000 ? 28 + 2 * textWidth(voiceOf(state).number(total), 14) : 0;
  layout.oneRowField = state.work.display.help ? counter : 0;
  layout.timeline = layout.buttons.inset(layout.control + 14, 0);
  cutRight(layout.timeline, layout.oneRowField);
  layout.timeline.y = layout.dock.y;
  layout.timeline.h = 44;
  return layout;
}

}  // namespace

FigureControls figureControlsOf(const State& state) {
  if (isGame(state)) return FigureControls::Game;
  const Scene scene = shownScene(state);
  if (traitsOf(scene).movesByReveals) return FigureControls::Reveals;
  const bool moves = scene == Scene::Board || rowOf(scene).need != Need::Nothing;
  return moves ? FigureControls::Timeline : FigureControls::None;
}

Layout layoutOf(const State& state, const Viewport& viewport) {
  Layout layout;
  layout.scale = scaleOf(state, viewport);
  layout.page = {0, 0, viewport.width / layout.scale, viewport.height / layout.scale};
  if (isFigure(state)) return layoutOfFigure(state, layout, viewport.touch);
  Box rest = layout.page;
  const bool hall = isHall(state, layout);
  const bool low = rest.h < 480 && !hall;
  const bool wide = rest.w >= (low || hall ? 660.0F : 790.0F) && rest.w > rest.h * 0.9F;
  // A question cannot do without its form, nor a program without its editor, however small the window.
  const bool form = (isAsking(state) && !asksFor(AnswerForm::Game, state)) || isProgram(state);
  const bool sideBySide = wide || (low && form && rest.w >= 480);
  // Scenes and lessons need the height more than a small screen's header and buttons do.
  const bool teaches = isGuided(state) || shownScene(state) != Scene::Board;
  const float spare = rest.h - (rest.w < 600 ? 640.0F : 420.0F);
  const bool header = !isEmbedded(state) && !state.settings.presenting && !isInQuiz(state) &&
                      (!teaches || spare >= 130) && (!isInLesson(state) || rest.w >= 700);
  const bool explains = shownPanel(state) == Panel::Lesson;
  const bool wantsPanel = shownPanel(state) != Panel::None && !explains;
  const bool panel = wantsPanel && (sideBySide || rest.h >= 540 || form);
  layout.panelButton = wantsPanel && !panel;
  layout.control = viewport.touch || (header && (low || rest.w < 600)) ? 44 : 36;
  if (hall) layout.control = std::max(28.0F, std::ceil(44 / layout.scale));

  if (low && wide && panel) {
    Box column =
        cutRight(rest, std::max(std::clamp(std::floor(rest.w * 0.42F), 348.0F, 380.0F), widthForCode(state, rest)));
    if (header) layout.header = cutTop(column, 52);
    layout.panel = column;
  } else if (header) {
    layout.header = cutTop(rest, low ? 52 : 56);
  }

  // A game's buttons would leave a narrow row no timeline.
  const bool fitsOneRow =
      !isInQuiz(state) && hasTimeline(state, layout) && (!isGame(state) || isInLesson(state) || rest.w >= 400);
  if (fitsOneRow && (rest.h < 320 || (teaches && !hall && spare < (rest.w < 600 ? 70.0F : 60.0F)))) {
    layout.dockStyle = Dock::OneRow;
  } else if (low || teaches || state.settings.presenting || rest.h < 560 ||
             ((isCheck(state) || state.screen.invites) && !sideBySide)) {
    layout.dockStyle = Dock::Tight;
  }
  const float dock = dockHeight(state, layout);
  // Under a question the buttons come last, so that Answer follows the form.
  if (isAsking(state)) layout.dock = cutBottom(rest, dock);
  const float share = isCheck(state) && layout.page.h >= 540 ? 0.56F : 0.47F;
  const float sharedHeight = std::floor((rest.h - (isAsking(state) ? 0 : dock)) * share);
  // The first screen's choices take two rows of buttons where their cards would have to scroll.
  const bool hasShortChoices = state.screen.invites && sharedHeight < kHeightOfChoiceCards;
  if (panel && !sideBySide) layout.panel = cutBottom(rest, hasShortChoices ? 3 * layout.control + 28 : sharedHeight);
  if (!isAsking(state)) layout.dock = cutBottom(rest, dock);
  if (panel && wide && !low)
    layout.panel = cutRight(rest, std::max(std::clamp(std::floor(rest.w * 0.34F), hall ? 340.0F : 390.0F, 480.0F),
                                           widthForCode(state, rest)));
  layout.stage = rest;
  if (isInLesson(state)) makeRoomForExplanation(layout, state, explains);
  divideStage(layout, state);
  if (sideBySide && !wide && !explains)
    layout.panel = cutRight(layout.stage, std::max(270.0F, std::floor(rest.w * 0.55F)));
  if (state.keeping.offer && state.screen.sheet == Sheet::None)
    makeRoomForOffer(layout, explains && openQuestionOf(state) == nullptr);
  if (isProgram(state)) makeRoomForCalls(layout, state);
  if (layout.panel.empty() && hasWrongAnswer(state) && !state.settings.presenting)
    layout.reply = cutBottom(layout.stage, 64);
  if (layout.scene.empty()) layout.scene = withoutMargins(layout.stage);
  divideDock(layout, state);
  layout.viewButtons = rest.w >= 600 && rest.h - layout.calls.h >= 330 && !isGuided(state);
  return layout;
}

Figure surfaces(const Layout& layout, const Palette& palette) {
  Figure figure;
  if (layout.dockStyle == Dock::OfFigure) return figure;
  figure.add(Rect{layout.page, palette.stage});
  for (const Box& part : {layout.header, layout.panel, layout.offer, layout.dock})
    figure.add(Rect{part, palette.surface});
  return figure;
}

Figure dividers(const Layout& layout, const Palette& palette) {
  Figure figure;
  if (layout.dockStyle == Dock::OfFigure) return figure;
  const Box& panel = layout.panel;
  const Box& header = layout.header;
  const float top = header.x > 0 ? 0 : panel.y;
  for (const Box& line :
       {Box{header.x, header.bottom() - 1, header.w, 1}, Box{layout.dock.x, layout.dock.y, layout.dock.w, 1},
        Box{panel.x, top, panel.x > 0 ? 1.0F : 0, panel.bottom() - top}}) {
    if (!line.empty()) figure.add(Rect{line, palette.line});
  }
  return figure;
}

}  // namespace hanoi
