#include "drawing/scenes/canvas.hpp"

#include <algorithm>
#include <utility>

#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

constexpr float kLineHeight = 1.22F;
constexpr float kSmallInWide = 22;
constexpr float kSmallInTall = 15;
constexpr float kUsualPegShare = 0.78F;
constexpr float kLegibleType = 13.5F;

float scaleToFit(Vec2 design, const Box& area) { return std::min(area.w / design.x, area.h / design.y); }

// An area takes the design whose smallest type comes out larger, but one that is plainly wide takes the wide design.
bool suitsWide(const Box& area) {
  return area.w > 1.5F * area.h ||
         kSmallInWide * scaleToFit(kWideScene, area) >= kSmallInTall * scaleToFit(kTallScene, area);
}

// A lesson speaks of every part of its scene unless it asks, and a page of its own can be turned or made larger.
bool needsLow(const State& state, const Box& area) {
  const float type =
      suitsWide(area) ? kSmallInWide * scaleToFit(kWideScene, area) : kSmallInTall * scaleToFit(kTallScene, area);
  const bool asks = isInLesson(state) && lessonOf(state)->question && !state.settings.presenting;
  return (asks || (isEmbedded(state) && !isGuided(state))) && type < kLegibleType &&
         kSmallInTall * scaleToFit(kLowScene, area) > type;
}

Placement centredIn(const Box& area, const Box& page) {
  const float scale = scaleToFit({page.w, page.h}, area);
  return {area.centre() - page.centre() * scale, scale};
}

}  // namespace

Canvas::Canvas(const State& shown, const SceneRoom& room)
    : state(shown),
      path(shown.work.track.path),
      now(momentOf(shown)),
      say(voiceOf(shown)),
      palette(paletteOf(shown)),
      low(needsLow(shown, room.area)),
      wide(!low && suitsWide(room.area)),
      page{0, 0, pick(kWideScene, kTallScene, kLowScene).x, pick(kWideScene, kTallScene, kLowScene).y},
      small(pick(kSmallInWide, kSmallInTall)),
      body(pick(28.0F, 18.0F)),
      large(pick(42.0F, 26.0F)),
      stroke(pick(3.0F, 2.0F)),
      room_(room),
      placement_(centredIn(room.area, page)) {}

float Canvas::timeInto(int reveal) const {
  return (state.screen.revealed + 1 - static_cast<float>(reveal)) * lengthOfReveal(state, reveal);
}

float Canvas::shown(int reveal) const { return eased(timeInto(reveal)); }

float Canvas::sequel(int reveal) const {
  const float length = lengthOfReveal(state, reveal);
  return length > 1 ? std::clamp((timeInto(reveal) - 1) / (length - 1), 0.0F, 1.0F) : 1;
}

bool Canvas::fade(float opacity) {
  placement_.opacity = opacity;
  return opacity > 0;
}

void Canvas::add(Shape shape) {
  if (placement_.opacity <= 0) return;
  placement_.applyTo(shape);
  drawn.stage.overlay.add(std::move(shape));
}

void Canvas::add(Figure figure) {
  for (Shape& shape : figure.shapes) add(std::move(shape));
}

void Canvas::arrow(std::vector<Vec2> points, float width, Color color) {
  Figure figure;
  addArrow(figure, std::move(points), width, color);
  add(std::move(figure));
}

void Canvas::label(Vec2 at, const Text& text, float size, Align align, const std::optional<Color>& color) {
  add(Label{at, text, size, color.value_or(palette.ink), align});
}

void Canvas::write(const Box& box, const Text& text, float size, Align align, const std::optional<Color>& color) {
  if (box.w <= 0) return;
  std::vector<Text> lines;
  const auto fits = [&] {
    lines = wrapped(text, box.w, [&](const Text& words) { return textWidth(words, size); });
    return (lines.size() == 1 || static_cast<float>(lines.size()) * size * kLineHeight <= box.h) &&
           std::ranges::all_of(lines, [&](const Text& line) { return textWidth(line, size) <= box.w; });
  };
  // The type goes below `small` only for a language that the design did not foresee.
  while (!fits() && size > 8) size = size > small ? std::max(small, size * 0.92F) : size - 1;
  Vec2 at{box.x + widthBeforeAnchor(box.w, align),
          box.centre().y - size * kLineHeight * static_cast<float>(lines.size() - 1) / 2};
  for (const Text& line : lines) {
    label(at, line, size, align, color);
    at.y += size * kLineHeight;
  }
}

void Canvas::tell(const Box& box, const Text& text, float size, Align align, const std::optional<Color>& color) {
  write(box, text, size, align, color);
  speak(text);
}

void Canvas::speak(const Text& text) {
  if (placement_.opacity > 0) drawn.spoken.push_back(text);
}

void Canvas::chip(const Box& box, const Color& fill, const std::initializer_list<Text>& texts, float size) {
  add(Rect{box, fill, std::min({pick(8.0F, 6.0F), box.w / 2, box.h / 2})});
  for (Text text : texts) {
    const float fitting = std::min({size, (box.w - 2) / std::max(textWidth(text, 1), 0.1F), box.h * 1.1F});
    if (fitting < small) continue;
    for (Span& span : text.spans) span.style.ink = Ink::Normal;
    return label(box.centre(), text, fitting, Align::Centre, inkOn(fill));
  }
}

void Canvas::outline(const Box& box) {
  add(Rect{box.inset(-1, -1), palette.ink, std::min(pick(9.0F, 7.0F), box.h / 2), stroke});
}

void Canvas::target(std::string id, const Text& name, const Box& box, Action action) {
  const bool isOffered = placement_.opacity > 0 && !box.empty() && state.work.display.help;
  if (isOffered) drawn.targets.push_back({std::move(id), name, onStage(box), std::move(action)});
}

void Canvas::slider(std::string id, const Text& name, const Box& box, Slider slider) {
  const std::size_t index = drawn.targets.size();
  if (slider.values.span() > 0) target(std::move(id), name, box, Tick{0});
  if (drawn.targets.size() == index) return;
  slider.left = placement_.of(Vec2(slider.left, 0)).x;
  slider.width *= placement_.scale;
  drawn.targets[index].slider = slider;
}

void Canvas::invite(const Text& words, std::optional<Vec2> at) {
  if (drawn.targets.empty() || low) return;
  Vec2 centre = at.value_or(Vec2(towerBox().centre().x, small * 0.85F));
  const float reach = textWidth(bold(words), small) / 2 + small * 0.7F;
  centre.x = std::max(reach, std::min(centre.x, page.w - reach));
  drawn.invitation = tagFigure(centre, words, small, palette);
  for (Shape& shape : drawn.invitation.shapes) Placement{placement_.origin, placement_.scale}.applyTo(shape);
}

void Canvas::addTower(FlatTowers towers, const Box& box) {
  if (box.empty()) return;
  towers.type = small;
  if (!towers.pegShare) towers.pegShare = kUsualPegShare;
  add(flatTowersFigure(towers, box, state, palette));
  if (drawn.stage.footing) return;
  const Footing footing = flatFooting(towers, box, state.work.task.pegs);
  drawn.stage.footing = {placement_.of(footing.first), placement_.of(footing.last)};
  drawn.tower = towers;
  drawn.tower.live = nullptr;
  drawn.tower.type *= placement_.scale;
  drawn.towerBox = onStage(box);
}

void Canvas::addBoard(const Camera& camera, const Moment& moment) {
  drawn.stage = stageOf(state, boardOf(state, moment, camera, room_.drag), room_.stage);
}

void Canvas::addBoard(const Box& box, int roomFor, const Moment& moment) {
  if (!box.empty()) addBoard(cameraFor(state, onStage(box), roomFor), moment);
}

float eased(float time) {
  const float share = std::clamp(time, 0.0F, 1.0F);
  return share * share * (3 - 2 * share);
}

Box blend(const Box& from, const Box& to, float share) {
  const auto mixed = [=](float a, float b) { return a + (b - a) * share; };
  return {mixed(from.x, to.x), mixed(from.y, to.y), mixed(from.w, to.w), mixed(from.h, to.h)};
}

Text mono(std::string_view code) { return {code, {.mono = true}}; }

Text inked(const Text& text, std::optional<Disk> disk) {
  Text result = text;
  for (Span& span : result.spans)
    span.style = {.ink = disk ? Ink::OfDisk : Ink::Link,
                  .bold = true,
                  .raised = span.style.raised,
                  .italic = span.style.italic,
                  .disk = disk};
  return result;
}

}  // namespace hanoi
