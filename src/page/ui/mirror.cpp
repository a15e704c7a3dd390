#include "page/ui/mirror.hpp"

#include <cmath>

#include "model/link/link.hpp"

namespace hanoi {

Json mirrorReport(const Mirror& mirror, float scale) {
  static constexpr std::array kRoles{"button",  "shortcut", "peg",  "slider", "field", "scroller",
                                     "surface", "progress", "area", "entry",  "pane",  "words"};
  const auto pixels = [=](float units) { return static_cast<int>(std::lround(units * scale)); };
  const auto placeOf = [&](Box box) {
    return arrayOf(box.empty() ? std::array<float, 4>() : std::array{box.x, box.y, box.w, box.h}, pixels);
  };
  // Most controls have none of these, and the report is read on every frame.
  const auto flag = [](bool set) { return set ? Json(true) : Json(); };
  const auto describe = [&](const Control& control) -> Json {
    return {{"id", control.id},
            {"role", nameOf(kRoles, control.role)},
            {"name", control.name},
            {"box", placeOf(control.box)},
            {"pressed", control.pressed ? Json(*control.pressed) : Json()},
            {"scrolled", flag(control.scrolled)},
            {"faint", flag(control.faint)},
            {"tip", flag(control.unlabelled)},
            {"disabled", flag(!control.enabled)},
            {"value", decimal(control.value)},
            {"most", decimal(control.most)},
            {"valueText", control.valueText}};
  };
  return {{"controls", arrayOf(mirror.controls, describe)},
          {"dialog", mirror.dialog},
          {"cursor", mirror.cursor},
          {"typeSize", pixels(14)},
          {"scrolls", mirror.scrolls},
          {"notices", placeOf(mirror.notices)},
          {"offer", placeOf(mirror.offer)},
          {"sentence", placeOf(mirror.sentence)},
          {"sentenceSize", pixels(mirror.sentenceSize)},
          {"playing", mirror.playing},
          {"noticeSize", pixels(15)},
          {"noticesAtTop", mirror.noticesAtTop}};
}

}  // namespace hanoi
