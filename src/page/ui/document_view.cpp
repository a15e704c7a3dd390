// Lays a document's blocks out in a column that scrolls by wheel, finger and keys.
#include <algorithm>
#include <numeric>

#include "drawing/picture/pictures.hpp"
#include "model/link/link.hpp"
#include "page/ui/controls.hpp"
#include "page/ui/parts.hpp"

namespace hanoi {
namespace {

constexpr float kAboveDocument = 14;
constexpr float kUnderText = 2;
// A lower box has no room to spare under its last block.
constexpr float kLeastPaddedHeight = 260;

// Each call draws one block at the top of `area` and returns its height, with the space after it.
struct BlockView {
  Ui& ui;
  Scroll& scroll;
  Box area;
  float viewHeight;
  std::string id;

  [[nodiscard]] bool shows(float height) const {
    return ui.draws() && area.y < ui.clip.bottom() && area.y + height > ui.clip.y;
  }

  float lines(const std::vector<Text>& texts, Vec2 corner, float size, float leading, Color color) const {
    for (std::size_t i = 0; i < texts.size(); ++i) {
      activeText(ui, Label{{corner.x, corner.y + leading * (static_cast<float>(i) + 0.5F)}, texts[i], size, color},
                 leading, id + "-" + decimal(i));
    }
    return leading * static_cast<float>(texts.size());
  }

  float operator()(const Paragraph& paragraph) const {
    const bool strong = paragraph.isLeadOrHeading();
    const bool formula = paragraph.role == Paragraph::Formula;
    const float size = paragraph.role == Paragraph::Lead || (formula && ui.state.work.task.disks() <= 12) ? 18 : 16;
    const Color color = paragraph.role == Paragraph::Body ? ui.palette.muted : ui.palette.ink;
    const auto texts = wrapped(ui, strong ? bold(paragraph.text) : paragraph.text, size, area.w);
    if (paragraph.section != Section::Top) {
      // The heading is exposed before the links in it, so that they lie on top.
      const Box box{area.x, area.y, area.w, size + 6};
      const bool chosen = ui.state.work.display.section == paragraph.section;
      if (chosen || hovered(ui, box)) ui.draw(Rect{{area.x - 10, area.y + 2, 3, box.h - 4}, ui.palette.accent});
      if (!intersection(box, ui.clip).empty() &&
          expose(ui, {std::string("part-") + nameOf(kSectionNames, paragraph.section), Role::Shortcut,
                      plain(ui.say("Link to this part: {0}", {paragraph.text})), box, chosen}))
        ui.send(chosen ? Section::Top : paragraph.section);
    }
    return lines(texts, {area.x, area.y}, size, size + (formula ? 9.0F : 6.0F), color) +
           (strong || formula ? 5.0F : 10.0F);
  }

  // Returns where the controls begin.
  [[nodiscard]] float caption(const Text& label) const {
    if (label.empty()) return area.x;
    ui.draw(fitted(ui, {{area.x, area.y + ui.layout.control / 2}, label, kControlText, ui.palette.muted}, 92));
    return area.x + 96;
  }

  float operator()(const Buttons& row) const {
    const float left = caption(row.label);
    Box box{left, area.y, 0, ui.layout.control};
    for (std::size_t index = 0; index < row.buttons.size(); ++index) {
      Button each = row.buttons[index];
      if (each.about.empty()) each.about = row.label;
      box.w = std::min(buttonWidth(ui, each.label), area.right() - left);
      if (index > 0 && index == row.arrowBefore) {
        constexpr float kArrow = 24;
        const float rest = static_cast<float>(row.buttons.size() - index) * (box.w + kGap) - kGap;
        ui.draw(Label{{box.x + (kArrow - kGap) / 2, box.centre().y}, "→", kControlText, ui.palette.ink, Align::Centre});
        box = box.x + kArrow + rest > area.right() ? Box{left, box.bottom() + kGap, box.w, box.h}
                                                   : Box{box.x + kArrow, box.y, box.w, box.h};
      }
      if (box.right() > area.right() + 0.5F) box = {left, box.bottom() + kGap, box.w, box.h};
      button(ui, box, each);
      box.x += box.w + kGap;
    }
    return box.bottom() - area.y + 10;
  }

  float operator()(const Stepper& row) const {
    const float left = caption(row.label);
    const float width = std::min(2 * ui.layout.control + kSpeedWidth, area.right() - left);
    stepper(ui, {left, area.y, width, ui.layout.control}, row.value, row.less, row.more, nullptr, row.idPrefix);
    return ui.layout.control + 10;
  }

  float operator()(const Table& table) const { return tableView(ui, table, area, scroll) + 10; }

  float operator()(const Bits& bits) const {
    const float height = bitsHeight(bits.disks);
    if (shows(height)) ui.draw(bitsFigure(bits, area, ui.state, ui.palette));
    // All the bits share one control, since sixty-four elements would cost more than the rest of the frame.
    const Gesture pointer = gesture(ui, "bits", {area.x, area.y, area.w, height});
    scroll.offset -= pointer.delta.y;
    for (Disk disk = 0; (pointer.hovered || pointer.tapped) && disk < bits.disks; ++disk) {
      if (!bitCell(area, bits.disks, disk).contains(pointer.at)) continue;
      if (pointer.hovered) ui.pointedDisk = disk;
      if (pointer.tapped) ui.send(toggleOf(disk, ui.state));
    }
    return height + 10;
  }

  float operator()(const Step& step) const {
    constexpr float kLeading = 21;
    const float indent = kSketchSize.x + 14;
    const auto texts = wrapped(ui, step.text, 16, area.w - indent);
    const float textHeight = kLeading * static_cast<float>(texts.size());
    const Box box{area.x - 8, area.y, area.w + 16, std::max(textHeight, kSketchSize.y) + 10};
    if (shows(box.h)) {
      if (step.current || hovered(ui, box))
        ui.draw(Rect{box, step.current ? ui.palette.tint(ui.palette.accent) : ui.palette.well, 8});
      ui.draw(sketchFigure(step.sketch, {area.x, box.centre().y - kSketchSize.y / 2}, ui.say, ui.palette));
    }
    if (expose(ui, {step.id, Role::Button, plain(step.text), box.inset(6, 0)})) ui.send(step.action);
    lines(texts, {area.x + indent, box.centre().y - textHeight / 2}, 16, kLeading, ui.palette.ink);
    return box.h + 6;
  }

  float operator()(Chart chart) const {
    const auto figureOf = chart == Chart::Splits ? splitChartFigure : growthChartFigure;
    if (shows(kChartHeight)) ui.draw(figureOf({area.x, area.y, area.w, kChartHeight}, ui.state, ui.palette));
    return kChartHeight + 10;
  }

  float operator()(Map /*map*/) const {
    const float height =
        std::max(140.0F, std::min(area.w * 0.88F, viewHeight - (ui.state.settings.presenting ? 80.0F : 190.0F)));
    const Box under{area.x, area.y + height + 10, area.w, ui.state.work.pending.picked ? ui.layout.control : 0};
    mapView(ui, {area.x, area.y + 4, area.w, height}, under);
    return height + under.h + 14;
  }

  float operator()(const PositionField& field) const { return positionEditor(ui, field, area, scroll) + 8; }
  float operator()(Roads /*roads*/) const { return rulesEditor(ui, area) + 8; }

  float operator()(const Quote& quote) const {
    ownText(ui, {area.x, area.y, area.w, 22}, quote.text, id + "-text");
    return 32;
  }

  float operator()(const Entry& entry) const {
    ui.draw(Label{{area.x, area.y + 10}, entry.label, 14, ui.palette.muted});
    expose(ui, {.id = entry.id,
                .role = Role::OwnField,
                .name = plain(entry.label),
                .box = {area.x, area.y + 24, area.w, 44},
                .valueText = entry.value});
    return 78;
  }

  float operator()(const PasteBox& box) const { return pasteBox(ui, box, area) + 10; }
  float operator()(const Option& option) const { return optionCard(ui, option, area) + 8; }

  float operator()(const Reply& reply) const {
    constexpr float kLeading = 22;
    const std::array colors{ui.palette.accent, ui.palette.good, ui.palette.bad};
    const auto texts = wrapped(ui, reply.tone == Reply::Bad ? reply.text : bold(reply.text), 16, area.w - 24);
    const Box box{area.x, area.y, area.w, kLeading * static_cast<float>(texts.size()) + 18};
    ui.draw(Rect{box, mix(ui.palette.surface, colors[reply.tone], 0.14F), 8});
    lines(texts, {box.x + 12, box.y + 9}, 16, kLeading, ui.palette.ink);
    return box.h + 10;
  }

  float operator()(const Pieces& pieces) const { return piecesRow(ui, pieces, area) + 10; }
  float operator()(const CodeLine& line) const { return codeLine(ui, line, area) + 4; }

  float operator()(const Progress& progress) const {
    ui.draw(Label{{area.x, area.y + 12}, progress.label, kControlText, ui.palette.muted});
    progressBar(ui, {area.x, area.y + 30, area.w, 8}, "progress", progress.label, progress.share);
    return 48;
  }

  float operator()(Divider /*divider*/) const {
    ui.draw(Rect{{area.x, area.y + 2, area.w, 1}, ui.palette.line});
    return 13;
  }
};

Box columnIn(const Box& box) { return box.inset(box.w < 420 ? 16 : 24, 0); }

// Gives the heights of the first blocks, as many as fit. They are measured on an interface that draws nothing and takes
// no input.
std::vector<float> heightsThatFit(Ui& ui, const Document& document, const Box& box) {
  const Painter blind{.fonts = ui.fonts, .palette = ui.palette};
  Ui trial{blind, ui.state, ui.layout, ui.input, ui.memory, ui.mirror, ui.actions, {}};
  trial.say = ui.say;
  trial.clip = box;
  trial.live = false;
  Box rest = columnIn(box);
  cutTop(rest, 10);
  std::vector<float> heights;
  for (const Block& block : document.blocks) {
    Scroll unused;
    const float height = std::visit(BlockView{trial, unused, rest, box.h, ""}, block);
    if (height > rest.h + 10) break;
    heights.push_back(height);
    cutTop(rest, height);
  }
  return heights;
}

// Nothing scrolls in a presentation: it shows the blocks that fit, and the conclusion is first among them.
void fittedView(Ui& ui, const Document& document, const Box& box, Scroll& scroll) {
  Box area = columnIn(box);
  cutTop(area, 10);
  std::vector<float> heights = heightsThatFit(ui, document, box);
  const auto isOpening = [](const Block& block) {
    const auto* paragraph = std::get_if<Paragraph>(&block);
    return std::holds_alternative<Divider>(block) || (paragraph != nullptr && paragraph->role == Paragraph::Heading);
  };
  while (!heights.empty() && isOpening(document.blocks[heights.size() - 1])) heights.pop_back();
  ui.clipTo(box);
  for (std::size_t i = 0; i < heights.size(); ++i) {
    std::visit(BlockView{ui, scroll, area, box.h, "panel-" + decimal(i)}, document.blocks[i]);
    cutTop(area, heights[i]);
  }
  ui.clipTo(ui.layout.page);
}

bool begins(const Block& block, Section section) {
  const auto* heading = std::get_if<Paragraph>(&block);
  return section != Section::Top && heading != nullptr && heading->section == section;
}

}  // namespace

float documentHeight(Ui& ui, const Document& document, float width) {
  constexpr float kAmpleHeight = 4000;
  if (document.blocks.empty()) return 0;
  const std::vector<float> heights = heightsThatFit(ui, document, {0, 0, width, kAmpleHeight});
  return std::accumulate(heights.begin(), heights.end(), kAboveDocument + kUnderText);
}

void documentView(Ui& ui, const Document& document, const Box& box, Scroll& scroll, const char* id, const Text& name) {
  const State& state = ui.state;
  if (state.settings.presenting && state.screen.sheet == Sheet::None && !isAsking(state)) {
    const auto first = std::ranges::find_if(
        document.blocks, [&](const Block& block) { return begins(block, state.work.display.section); });
    return fittedView(ui, first == document.blocks.end() ? document : Document{{first, document.blocks.end()}}, box,
                      scroll);
  }
  ui.clipTo(box);
  const std::size_t firstControl = ui.mirror.controls.size();
  expose(ui, {id, Role::Scroller, plain(name), box});
  const auto* last = document.blocks.empty() ? nullptr : std::get_if<Table>(&document.blocks.back());
  const bool endless = last != nullptr && last->kind == Table::Endless;
  const bool pressedElsewhere = ImGui::IsMouseClicked(0) && !box.contains(ui.pointer.value_or(Vec2(-1)));
  if (ui.input.key || pressedElsewhere) scroll.pinned.reset();

  const float before = scroll.offset;
  float content = kAboveDocument;
  ui.focused.reset();
  scroll.followedY.reset();
  std::optional<float> wanted;
  std::string reply;
  float endOfReply = 0;
  scroll.heights.resize(document.blocks.size());
  const bool steady = isPlaying(ui.state) || ui.state.motion.scrubSpeed > 0 || ImGui::IsAnyItemActive();
  for (std::size_t i = 0; i < document.blocks.size(); ++i) {
    Box area = columnIn(box);
    cutTop(area, content - (endless ? 0 : scroll.offset));
    if (begins(document.blocks[i], state.work.display.section)) wanted = content - 10;
    const std::size_t sent = ui.actions.size();
    const float height =
        std::visit(BlockView{ui, scroll, area, box.h, std::string(id) + "-" + decimal(i)}, document.blocks[i]);
    if (ui.actions.size() > sent) scroll.pinned = i;
    float& kept = scroll.heights[i];
    const bool abovePinned = i < scroll.pinned.value_or(0) && kept > 0;
    if (abovePinned) scroll.offset += std::max(0.0F, height - kept);
    kept = steady || abovePinned ? std::max(kept, height) : height;
    content += kept;
    if (const auto* shown = std::get_if<Reply>(&document.blocks[i])) {
      reply = plain(shown->text);
      endOfReply = content;
    }
  }
  if (std::exchange(scroll.reply, reply) != reply) scroll.offset = std::max(scroll.offset, endOfReply - box.h);

  if (endless) {
    const bool atEnd = scroll.firstRow >= last->rows - std::min(last->rows, scroll.shownRows);
    scroll.offset +=
        wantedScroll(ui, box, scroll, id, {.up = scroll.firstRow > 0 || scroll.offset > 0, .down = !atEnd});
  } else {
    const float most = std::max(
        {0.0F, content + (box.h >= kLeastPaddedHeight ? 18 : kUnderText) - box.h, scroll.pinned ? scroll.offset : 0});
    if (const auto place =
            scrollbar(ui, box, box.h / (box.h + most), std::clamp(scroll.offset / std::max(most, 0.01F), 0.0F, 1.0F)))
      scroll.offset = most * static_cast<float>(*place);
    scroll.offset += wantedScroll(ui, box, scroll, id, {.up = scroll.offset > 0, .down = scroll.offset < most});
    // A link's part comes to the top, and its disk or call into view. What was pressed here is in view already.
    const std::string sought =
        linkValue("part", state) + "," + linkValue("disk", state) + "," + linkValue("call", state);
    if (!wanted && scroll.followedY && *scroll.followedY > box.bottom())
      wanted = before + *scroll.followedY - box.centre().y;
    if (scroll.sought != sought && wanted && !scroll.pinned) scroll.offset = *wanted;
    scroll.sought = sought;
    if (ui.memory.focus == id && ui.takeKey("Home")) scroll.offset = 0;
    if (ui.memory.focus == id && ui.takeKey("End")) scroll.offset = most;
    if (ui.focused && ui.memory.focusMoved) {
      scroll.offset += std::min(std::max(0.0F, ui.focused->bottom() + 8 - box.bottom()), ui.focused->y - 8 - box.y);
    }
    scroll.offset = std::clamp(scroll.offset, 0.0F, most);
  }
  for (std::size_t i = firstControl; i < ui.mirror.controls.size(); ++i) ui.mirror.controls[i].scrolled = true;
  if (scroll.offset != before) ui.animating = true;
  ui.clipTo(ui.layout.page);
}

}  // namespace hanoi
