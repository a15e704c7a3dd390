// Draws the tabs and the open panel, and the sheet that covers the page for settings.
#include <algorithm>

#include "drawing/documents/labels.hpp"
#include "drawing/documents/panels.hpp"
#include "model/link/link.hpp"
#include "model/state/scenes.hpp"
#include "page/ui/controls.hpp"
#include "page/ui/parts.hpp"

namespace hanoi {
namespace {

void tabBar(Ui& ui, Box bar) {
  bar = bar.inset(6, 0);
  std::vector<Button> tabs = panelTabs(ui.state);
  tabs.pop_back();  // "No panel" is for the list that More opens.
  float size = kControlText;
  const auto widthOf = [&](const Button& tab) {
    return std::max(ui.layout.control, ui.width(bold(tab.label), size) + 8);
  };
  const auto spare = [&] {
    float left = bar.w;
    for (const Button& tab : tabs) left -= widthOf(tab);
    return left;
  };
  if (spare() < 0) size = 14;
  if (spare() < 0) {
    tabs.push_back({"panel-more", ui.say("More"), Sheet::Panels, false});
    // The open panel keeps its tab.
    while (spare() < 0 && tabs.size() > 2) {
      auto dropped = tabs.end() - 2;
      if (dropped->selected == true) --dropped;
      tabs.erase(dropped);
    }
  }
  const float extra = std::min(spare() / static_cast<float>(tabs.size()), 32.0F);
  for (const Button& tab : tabs) {
    const Box box = cutLeft(bar, widthOf(tab) + extra);
    const bool open = tab.selected == true;
    const Color ink = open || hovered(ui, box) ? ui.palette.ink : ui.palette.muted;
    ui.draw(Label{box.centre(), open ? bold(tab.label) : tab.label, size, ink, Align::Centre});
    if (open) ui.draw(Rect{{box.x + 2, box.bottom() - 3, box.w - 4, 3}, ui.palette.accent});
    if (expose(ui, {tab.id, Role::Button, plain(tab.label), box, tab.selected})) ui.send(tab.action);
  }
}

// A scroll position lasts as long as the facts do. Remembered heights also end with the width, language and disks.
void keepTo(Scroll& scroll, const Ui& ui, const Box& box, std::initializer_list<int> facts) {
  std::string subject;
  for (const int fact : facts) subject += decimal(fact) + ",";
  const std::string measure = decimal(static_cast<Count>(box.w)) + nameOf(kLanguageNames, ui.say.language) +
                              decimal(ui.state.work.task.disks());
  if (!scroll.subject.starts_with(subject)) scroll = {};
  if (scroll.subject != subject + measure && !scroll.pinned) scroll.heights.clear();
  scroll.subject = subject + measure;
}

// Nobody can read a panel that changes on every frame, and drawing it would slow the board down.
const State& steadied(Ui& ui) {
  constexpr float kSeconds = 0.5F;
  Memory& memory = ui.memory;
  memory.glimpseAge += ui.input.seconds;
  const auto& old = memory.glimpse;
  if (momentOf(ui.state).blurred == 0) {
    memory.glimpse.reset();
    return ui.state;
  }
  if (old && memory.glimpseAge < kSeconds && old->work.display == ui.state.work.display &&
      voiceOf(*old).language == ui.say.language && numberingOf(*old) == ui.say.numbering &&
      old->work.focus == ui.state.work.focus && old->work.track.path == ui.state.work.track.path)
    return *old;
  memory.glimpseAge = 0;
  return memory.glimpse.emplace(ui.state);
}

// The first screen's cards stand as two rows of buttons, with the teacher's under them.
void shortChoices(Ui& ui, const Document& document, Box area) {
  static constexpr std::array kLabels{Phrase("Watch"), Phrase("Solve it"), Phrase("Learn"), Phrase("Write code")};
  area = area.inset(12, 0);
  cutTop(area, 6);
  const Vec2 pitch{(area.w + kGap) / 2, ui.layout.control + kGap};
  for (std::size_t index = 0; index < kLabels.size(); ++index) {
    const auto& option = std::get<Option>(document.blocks[index]);
    const Vec2 corner = Vec2(area.x, area.y) + pitch * Vec2(index % 2, index / 2);
    button(ui, {corner.x, corner.y, pitch.x - kGap, ui.layout.control},
           {option.id, ui.say(kLabels[index]), option.action}, Icon::None,
           option.isPrimary ? Look::Primary : Look::Outlined);
  }
  button(ui, {area.x, area.y + 2 * pitch.y, area.w, ui.layout.control}, "teachers", Icon::None, Look::Bare);
}

void panelIn(Ui& ui, Box area) {
  const State& state = ui.state;
  const Panel shown = shownPanel(state);
  const bool hasEditor = isProgram(state) && (shown == Panel::Check || shown == Panel::Question);
  const bool hasTabs =
      !isInQuiz(state) && shown != Panel::Lesson && shown != Panel::Welcome && openQuestionOf(state) == nullptr;
  Box bar = cutTop(area, hasTabs || hasEditor ? 46 : 0);
  if (!bar.empty()) ui.draw(Rect{{bar.x, bar.bottom() - 1, bar.w, 1}, ui.palette.line});
  // Run has its room in all three ways into Code, so that their tabs stay put.
  const Box run = isCheck(state) ? takeRunButton(ui, bar) : Box{};
  if (hasTabs) {
    tabBar(ui, bar);
  } else if (hasEditor) {
    ui.draw(Label{{bar.x + 16, bar.centre().y}, bold("Python"), kControlText, ui.palette.ink});
  }
  if (hasEditor) button(ui, run, "run", Icon::None, Look::Primary);
  keepTo(ui.memory.panel, ui, area,
         {static_cast<int>(shown), state.work.task.pegs, static_cast<int>(state.work.mode),
          static_cast<int>(state.work.checking.way), int{runOf(state) != nullptr},
          isInQuiz(state) ? quizOf(state)->index : -1, isInLesson(state) ? lessonOf(state)->step : -1,
          int{isInLesson(state) && lessonOf(state)->isSettled()}});
  const Document document = panelDocument(steadied(ui));
  if (shown == Panel::Welcome && area.h < kHeightOfChoiceCards) return shortChoices(ui, document, area);
  if (shown == Panel::Lesson) return lessonView(ui, document, area);
  if (hasEditor) return codingView(ui, document, area);
  documentView(ui, document, area, ui.memory.panel, "panel", ui.say("Explanation"));
}

// A notice stands beside the sheet, level with the press that it answers. On a phone it takes the top, since the
// arrows are at the bottom of their sheet and a keyboard covers the bottom of the screen.
void placeNotices(Ui& ui, Box beside, const Box& body) {
  constexpr float kWidth = 420;
  constexpr float kHeight = 160;
  ui.mirror.noticesAtTop = true;
  ui.mirror.notices = body.inset(8, 6);
  if (beside.w < kWidth * 0.7F || beside.x == body.x) return;
  Box column = cutRight(beside, std::min(beside.w, kWidth)).inset(10, 10);
  cutTop(column, std::max(0.0F, std::min(ui.memory.pressedAt.y / ui.layout.scale - 40, column.h - kHeight)));
  ui.mirror.notices = column;
}

// A form that has its place under the picture need not be on the sheet as well.
bool sheetHasOnlyWords(const Ui& ui) {
  const State& state = ui.state;
  if (state.screen.sheet != Sheet::Explanation || shownPanel(state) != Panel::Lesson) return false;
  return (lessonOf(state)->question && !ui.layout.panel.empty()) || panelDocument(state).blocks.empty();
}

// On a phone a step's explanation takes only one end of the page, since it speaks of the picture.
Box takeSheet(const Ui& ui, Box& page) {
  if (page.w >= 520) return cutRight(page, 430);
  if (!sheetHasOnlyWords(ui)) return cutRight(page, page.w);
  const float height = std::min(page.h, 280.0F);
  const Display& display = ui.state.work.display;
  const bool speaksOfFoot = display.scene == Scene::Code && display.algorithm == Algorithm::Alternating;
  return speaksOfFoot ? cutTop(page, height) : cutBottom(page, height);
}

}  // namespace

void panel(Ui& ui) {
  if (!ui.layout.panel.empty() && ui.state.screen.sheet != Sheet::Explanation) panelIn(ui, ui.layout.panel);
}

void sheet(Ui& ui) {
  Scroll& scroll = ui.memory.sheet;
  if (ui.state.screen.sheet == Sheet::None) {
    scroll = {};
    return;
  }
  ui.live = true;
  Box rest = ui.layout.page;
  const Box area = takeSheet(ui, rest);
  ui.draw(Rect{ui.layout.page, faded(kBlack, area.h < ui.layout.page.h ? 0.08F : 0.3F)});
  ui.draw(Rect{area, ui.palette.surface});
  // The sentence is the page's own text, which would show through.
  if (!intersection(area, ui.mirror.sentence).empty()) ui.mirror.sentence = {};
  if (gesture(ui, "outside", rest).tapped) ui.send(Sheet::None);

  Box body = area;
  Box top = cutTop(body, 56).inset(16, (56 - ui.layout.control) / 2);
  const Text title = ui.say(nameOf(label::kSheets, ui.state.screen.sheet));
  ui.mirror.dialog = plain(title);
  ui.draw(Label{{top.x + (area.w < 420 ? 0.0F : 8.0F), top.centre().y}, bold(title), 20, ui.palette.ink});
  ui.draw(Rect{{area.x, body.y - 1, area.w, 1}, ui.palette.line});
  button(ui, cutRight(top, ui.layout.control), {"close", ui.say("Close"), Sheet::None}, Icon::Close);
  placeNotices(ui, rest, body);
  if (area.h < ui.layout.page.h) return lessonView(ui, {}, body);
  if (ui.state.screen.sheet == Sheet::Explanation) return panelIn(ui, body);
  // The puzzle is not among these facts: settings change it from inside the sheet, which must not scroll away from
  // them.
  keepTo(scroll, ui, body, {static_cast<int>(ui.state.screen.sheet)});
  documentView(ui, frontDocument(ui.state), body, scroll, "sheet", title);
}

}  // namespace hanoi
