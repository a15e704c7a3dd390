// Giving a program to check: its output in a box, or its function blank by blank.
#include <algorithm>

#include "ui/controls.hpp"
#include "ui/parts.hpp"

namespace hanoi {

float pasteBox(Ui& ui, const PasteBox& box, const Box& area) {
  const Button open = buttonFor("open-output", ui.state);

  const float width = std::min(buttonWidth(ui, open.label), area.w / 2);
  const Box field{area.x, area.y, box.tall ? area.w : area.w - width - kGap, box.tall ? 112.0F : 52.0F};
  expose(ui, {"paste", Role::TextArea, plain(ui.say("Your program’s output")), field});
  const Box beside{box.tall ? area.x : field.right() + kGap, box.tall ? field.bottom() + 8 : area.y, width,
                   box.tall ? ui.layout.control : field.h};
  button(ui, beside, open);
  return beside.bottom() - area.y;
}

float codeLine(Ui& ui, const CodeLine& line, const Box& area) {
  constexpr float kSize = 14;
  constexpr float kAdvance = 0.6F * kSize;
  const bool hasBlanks = line.pieces.size() > 1;
  Box row{area.x, area.y, area.w, hasBlanks ? ui.layout.control : 22};
  cutLeft(row, 12 * static_cast<float>(line.indent));
  for (const CodeLine::Piece& piece : line.pieces) {
    const std::string& code = piece.code;
    const Text text(code, {.mono = true});
    if (!piece.blank) {
      ui.draw(Label{{takeLeft(row, ui.width(text, kSize), 3).x, row.centre().y}, text, kSize, ui.palette.ink});
      continue;
    }
    const std::size_t blank = *piece.blank;
    // As wide as its longest choice, so that nothing moves when it is pressed.
    std::size_t longest = 0;
    for (const std::string_view choice : choicesOfBlank(blank)) longest = std::max(longest, choice.size());
    const Box box = takeLeft(row, std::max(ui.layout.control, kAdvance * static_cast<float>(longest) + 10), 3);
    const bool open = code == "?";
    ui.draw(Rect{box, open || hovered(ui, box) ? ui.palette.tint(ui.palette.accent) : ui.palette.well, 8});
    ui.draw(Rect{box, open ? ui.palette.accent : ui.palette.line, 8, 1});
    ui.draw(Label{box.centre(), text, kSize, ui.palette.accent, Align::Centre});
    if (expose(ui, {"blank-" + decimal(blank + 1), Role::Button, plain(piece.name + ": " + code), box}))
      ui.send(Fill{blank});
  }
  return row.h;
}

}  // namespace hanoi
