#include "ui/mirror.hpp"

#include <cmath>

#include "text/json.hpp"

namespace hanoi {

std::string mirrorReport(const Mirror& mirror, float scale) {
  static constexpr std::array kRoles{"button",  "shortcut", "peg",  "slider", "field", "scroller",
                                     "surface", "progress", "area", "entry",  "words"};
  Json json;
  const auto addBox = [&](const char* key, const Box& box) {
    json.key(key).openArray();
    for (const float units : {box.x, box.y, box.w, box.h})
      json.number(box.empty() ? 0 : static_cast<int>(std::lround(units * scale)));
    json.closeArray();
  };
  json.openObject().key("controls").openArray();
  for (const Control& control : mirror.controls) {
    json.openObject().key("id").string(control.id).key("role").string(kRoles[static_cast<std::size_t>(control.role)]);
    json.key("name").string(control.name);
    addBox("box", control.box);
    if (control.pressed) json.key("pressed").boolean(*control.pressed);
    if (control.scrolled) json.key("scrolled").boolean(true);
    if (control.faint) json.key("faint").boolean(true);
    if (control.unlabelled) json.key("tip").boolean(true);
    if (!control.enabled) json.key("disabled").boolean(true);
    if (control.role == Role::Slider || control.role == Role::TextField || control.role == Role::OwnField ||
        control.role == Role::Progress) {
      json.key("value")
          .string(decimal(control.value))
          .key("most")
          .string(decimal(control.most))
          .key("valueText")
          .string(control.valueText);
    }
    json.closeObject();
  }
  json.closeArray().key("dialog").string(mirror.dialog).key("cursor").string(mirror.cursor);
  json.key("typeSize").number(static_cast<int>(std::lround(14 * scale)));
  json.key("scrolls").string(mirror.scrolls);
  addBox("notices", mirror.notices);
  addBox("sentence", mirror.sentence);
  json.key("sentenceSize").number(static_cast<int>(std::lround(mirror.sentenceSize * scale)));
  json.key("playing").boolean(mirror.playing);
  return json.key("noticesAtTop").boolean(mirror.noticesAtTop).closeObject().text();
}

}  // namespace hanoi
