// The board stands in space: x runs to the right, y away and z up, with the pegs on a circle of radius 1.
// GL, picking, SVG and TikZ all draw from this.
#pragma once

#include <glm/mat2x2.hpp>
#include <glm/vec3.hpp>

#include "drawing/picture/figure.hpp"
#include "model/state/moment.hpp"

namespace hanoi {

using Vec3 = glm::vec3;

// With more pegs than this, the pegs stand closer together and their labels must make way for each other.
inline constexpr int kMostPegsWithRoom = 8;

// A disk in the air has this in place of a peg.
inline constexpr Peg kBetweenPegs = -1;

inline glm::mat2 turnBy(float yaw) { return {std::cos(yaw), std::sin(yaw), -std::sin(yaw), std::cos(yaw)}; }

// The camera is orthographic, so that a disk is an exact ellipse in the vector figures.
struct Camera {
  Vec2 origin{};
  float scale = 1;
  glm::mat2 turn{1};  // This turns the ground by the yaw, so that y points straight away from the viewer.
  float cosPitch = 1;
  float sinPitch = 0;

  [[nodiscard]] float depthOf(Vec2 ground) const { return (turn * ground).y; }
  [[nodiscard]] Vec2 project(Vec3 point) const;
  [[nodiscard]] Vec2 groundUnder(Vec2 screen, float height) const;
  [[nodiscard]] Vec2 radii(float radius) const { return {radius * scale, radius * scale * sinPitch}; }

  // Gives 0 for a view from the side, and 1 for a view from right above.
  [[nodiscard]] float overhead() const;
};

struct Dimensions {
  int disks = 1;
  int roomFor = 1;  // The disks are the smallest of a tower of so many.
  float largestRadius = 0;
  float thickness = 0;
  float pegHeight = 0;
  float pegRadius = 0;
  float plateRadius = 0;
  float plateReach = 0;  // In a row, the plate is stretched by this much each way.
  float plateThickness = 0.07F;
  float arcHeight = 0.34F;

  [[nodiscard]] float radiusOf(Disk disk) const;
};

// A board can be given room for more disks than it has.
Dimensions dimensionsOf(const State& state, int roomFor = 0);
Vec2 pegPlace(const State& state, const Dimensions& size, Peg peg);

struct Solid {
  Disk disk = 0;
  Peg peg = kBetweenPegs;
  Vec3 base{};
  float radius = 0;
  float coverRadius = 0;  // This is the radius of the disk that lies on it, or 0 if none does.
  Color color;
  float height = 0;
};

// A disk's route goes up one peg, over, and down another.
struct Route {
  Vec3 from{};
  Vec3 to{};
  float clearance = 0;
  float arcHeight = 0;
  Launch launch = Launch::FromPeg;

  // `progress` is time, from 0 to 1. The disk eases in and out along the way.
  [[nodiscard]] Vec3 at(float progress) const;
};

struct Board {
  Moment now;
  Camera camera;
  Dimensions size;
  std::vector<Vec2> pegs;
  std::vector<Solid> disks;  // The disks of each peg are listed from the bottom.
  // A disk that is too fast to follow shows on every peg at once. Thin ones go several to a slab.
  std::vector<Solid> ghosts;
  Route route;  // The disk in the air follows this route.
};

// Gives the height of a disk's wall on the screen.
inline float wallHeight(const Board& board) {
  return board.size.thickness * board.camera.cosPitch * board.camera.scale;
}

// Gives the largest camera that shows the whole board, and a disk in the air, within `area`.
Camera cameraFor(const State& state, const Box& area, int roomFor = 0);

// `drag` is where the pointer holds a disk.
Board boardOf(const State& state, const Moment& now, const Camera& camera, std::optional<Vec2> drag = {});

// Says whether a disk covers this point of the screen. With `behind`, only disks nearer than that one count.
bool isCovered(const Board& board, Vec2 screen, const Solid* behind = nullptr);

// Gives the peg nearest to a point of the screen, if one is within reach.
std::optional<Peg> pegAt(const Board& board, Vec2 screen);

// Gives the box around a peg and the widest tower that it can hold.
Box boundsOfPeg(const Board& board, Peg peg);

}  // namespace hanoi
