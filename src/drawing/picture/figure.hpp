// A figure is made of flat shapes, in CSS pixels with y down. Dear ImGui, SVG and TikZ each draw the same ones.
#pragma once

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <numbers>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "drawing/picture/palette.hpp"
#include "text/text.hpp"

namespace hanoi {

using Vec2 = glm::vec2;

inline constexpr float kPi = std::numbers::pi_v<float>;

struct Box {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  [[nodiscard]] float right() const { return x + w; }
  [[nodiscard]] float bottom() const { return y + h; }
  [[nodiscard]] Vec2 centre() const { return {x + w / 2, y + h / 2}; }
  [[nodiscard]] bool empty() const { return w <= 0 || h <= 0; }
  [[nodiscard]] bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  [[nodiscard]] Box inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
  bool operator==(const Box&) const = default;
};

Box intersection(const Box& a, const Box& b);

// Gives the least box that holds both. An empty one adds nothing.
Box unionOf(const Box& a, const Box& b);

// Each cuts a strip off one side of `box`, and returns the strip.
Box cutTop(Box& box, float height);
Box cutBottom(Box& box, float height);
Box cutLeft(Box& box, float width);
Box cutRight(Box& box, float width);

struct Rect {
  Box box;
  Color color;
  float radius = 0;
  float stroke = 0;  // With a stroke of 0, the shape is filled.
  bool operator==(const Rect&) const = default;
};

struct Ellipse {
  Vec2 centre;
  Vec2 radii;
  Color color;
  float stroke = 0;
  bool soft = false;  // A soft ellipse is a shadow, which fades towards its edge. Only the vector board has one.
  bool operator==(const Ellipse&) const = default;
};

struct Line {
  std::vector<Vec2> points;
  Color color;
  float width = 1;  // A width of 0 fills the shape, which must then be convex, with its points clockwise.
  bool operator==(const Line&) const = default;
};

enum class Align : std::uint8_t { Left, Centre, Right };

// Says how much of a text's width lies to the left of the point that it is aligned to.
constexpr float widthBeforeAnchor(float width, Align align) {
  if (align == Align::Left) return 0;
  return align == Align::Centre ? width / 2 : width;
}

struct Label {
  Vec2 at;  // Its y is level with the middle of a digit.
  Text text;
  float size = 16;
  Color color;  // The spans that have no ink of their own take this colour.
  Align align = Align::Left;
  bool operator==(const Label&) const = default;
};

// A drum is an upright cylinder seen from above, stretched sideways by `reach`. It stands in for 3D where there is
// none.
struct Drum {
  Vec2 top;
  Vec2 radii;
  float height = 0;
  Color color;
  float reach = 0;
  bool operator==(const Drum&) const = default;
};

// Confines the shapes that follow, until a clip with no box.
struct Clip {
  std::optional<Box> box;
  bool operator==(const Clip&) const = default;
};

using Shape = std::variant<Rect, Ellipse, Line, Label, Drum, Clip>;

struct Figure {
  std::vector<Shape> shapes;

  void add(Shape shape);
  // The variant is then made and destroyed in one place for each kind, and not at every call, which keeps the page
  // small.
  template <class Kind>
  void add(Kind shape) {
    add(Shape(std::move(shape)));
  }
  void add(Figure figure);
};

// A footing is where a tower stands on the page: the feet of its first and its last peg.
struct Footing {
  Vec2 first;
  Vec2 last;
};

// The interface uses these sizes of type, and the canvas keeps a sharp font for each.
inline constexpr std::array kTypeSizes{14.0F, 16.0F, 18.0F, 20.0F, 24.0F, 30.0F};
float typeSizeAtMost(float size);
inline float raisedSize(float size) { return std::max(size * 0.7F, std::min(size, kTypeSizes.front())); }
// Both of these are shares of the size of type.
inline constexpr float kRaise = 0.38F;
inline constexpr float kHalfDigitHeight = 0.35F;

// Estimates a width, for layout that has no font at hand. It is right to within a few hundredths, and seldom too small.
float textWidth(const Text& text, float size);

// Gives a curve's points at even shares of it, from 0 to 1.
std::vector<Vec2> sampled(int steps, const std::function<Vec2(float)>& pointAt);

void addArrowhead(Figure& figure, Vec2 tip, Vec2 from, float size, Color color);
void addArrow(Figure& figure, std::vector<Vec2> points, float width, Color color);
// A tag is a few words on a dark pill, which tell the reader what can be touched.
Figure tagFigure(Vec2 centre, const Text& words, float size, const Palette& palette);
void addCross(Figure& figure, Vec2 centre, float reach, Color color);

}  // namespace hanoi
