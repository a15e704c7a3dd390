// A scene draws on a canvas, in the units of its design. Whatever is added is scaled to the stage and faded with its
// reveal.
#pragma once

#include "drawing/picture/flat_towers.hpp"
#include "drawing/scenes/drawn_scene.hpp"
#include "drawing/scenes/placement.hpp"
#include "model/state/moment.hpp"

namespace hanoi {

class Canvas {
 public:
  Canvas(const State& shown, const SceneRoom& room);

  const State& state;
  const Path& path;
  const Moment now;
  const Voice say;
  const Palette palette;
  const bool low;
  const bool wide;
  const Box page;
  // These are the three sizes of type. Nothing is smaller than `small`.
  const float small;
  const float body;
  const float large;
  // A line that carries meaning is this wide.
  const float stroke;
  DrawnScene drawn;

  // The low design has the tall one's measures, unless it is given its own.
  template <class Value>
  [[nodiscard]] Value pick(Value ifWide, Value ifTall) const {
    return wide ? ifWide : ifTall;
  }
  template <class Value>
  [[nodiscard]] Value pick(Value ifWide, Value ifTall, Value ifLow) const {
    if (low) return ifLow;
    return wide ? ifWide : ifTall;
  }
  // Words and towers that get no box in the low design are left out of it, though a screen reader still gets the words.
  [[nodiscard]] Box pick(const Box& ifWide, const Box& ifTall, const Box& ifLow = {}) const {
    return pick<Box>(ifWide, ifTall, ifLow);
  }

  // Says how far a reveal has come, from 0 to 1. Reveal 0 is always there.
  [[nodiscard]] float shown(int reveal) const;
  // Says how far a reveal's sequel has come, from 0 to 1. With no sequel it is 1.
  [[nodiscard]] float sequel(int reveal) const;
  // Whatever is added next has this opacity. Says whether it can be seen.
  bool fade(float opacity);
  bool reveal(int number) { return fade(shown(number)); }

  void add(Shape shape);
  template <class Kind>
  void add(Kind shape) {
    add(Shape(std::move(shape)));
  }
  void add(Figure figure);
  void arrow(std::vector<Vec2> points, float width, Color color);
  void label(Vec2 at, const Text& text, float size, Align align = Align::Centre,
             const std::optional<Color>& color = {});
  // Writes in the middle of the box's height, in smaller type or on several lines if it must.
  void write(const Box& box, const Text& text, float size, Align align = Align::Left,
             const std::optional<Color>& color = {});
  // Writes the text, and gives it to screen readers too.
  void tell(const Box& box, const Text& text, float size, Align align = Align::Left,
            const std::optional<Color>& color = {});
  void speak(const Text& text);
  // Draws a rounded box, with the first of the texts that fits in it.
  void chip(const Box& box, const Color& fill, const std::initializer_list<Text>& texts, float size);
  void outline(const Box& box);
  // A card sets a still picture apart from the tower.
  void card(const Box& box) { add(Rect{box, palette.surface, pick(10.0F, 6.0F)}); }
  // A question has no targets, since they would answer it.
  void target(std::string id, const Text& name, const Box& box, Action action);
  // The slider's stretch is in the design's units.
  void slider(std::string id, const Text& name, const Box& box, Slider slider);
  // The tag stands over the tower, unless it is given a place. The low design has no room for it.
  void invite(const Text& words, std::optional<Vec2> at = {});

  // Every scene has its flat tower here, so that it stays put from one step of a lesson to the next.
  [[nodiscard]] Box towerBox() const { return pick({0, 0, 440, 236}, {30, 0, 300, 130}); }
  // This is the room beside that tower, or under it.
  [[nodiscard]] Box sideBox() const { return pick({470, 0, 610, 405}, {0, 134, 360, 366}, page); }
  void addTower(FlatTowers towers) { addTower(std::move(towers), towerBox()); }
  void addTower(FlatTowers towers, const Box& box);
  // The lit board lies under all else that the scene draws, so it must come first. Its camera is in the stage's units.
  void addBoard(const Camera& camera, const Moment& moment);
  // Fits the board into a box, with room for a tower of so many disks.
  void addBoard(const Box& box, int roomFor, const Moment& moment);

  // Takes the design's units to the stage's.
  [[nodiscard]] const Placement& placement() const { return placement_; }
  [[nodiscard]] Box onStage(const Box& box) const { return placement_.of(box); }
  [[nodiscard]] Vec2 inDesign(Vec2 onStage) const { return (onStage - placement_.origin) / placement_.scale; }
  [[nodiscard]] const Box& stage() const { return room_.stage; }
  // Thins a colour with the stage's, so that ink reads on it.
  [[nodiscard]] Color wash(Color color, float strength = 0.26F) const { return mix(palette.stage, color, strength); }
  [[nodiscard]] Color grey() const { return mix(palette.stage, palette.block, 0.42F); }
  // Gives every digit below ten thousand, and from there a power of two where that is exact.
  [[nodiscard]] Text brief(Count value) const { return say.shortNumber(value, 10'000); }

 private:
  [[nodiscard]] float timeInto(int reveal) const;

  SceneRoom room_;
  Placement placement_;
};

// Begins and ends gently. A time outside 0 to 1 counts as the nearer of them.
float eased(float time);
Box blend(const Box& from, const Box& to, float share);
Text mono(std::string_view code);
// Sets the text in a disk's colour or, with no disk, in the accent's.
Text inked(const Text& text, std::optional<Disk> disk);

}  // namespace hanoi
