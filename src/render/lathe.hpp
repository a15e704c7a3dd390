// The one shape that every disk, peg and the plate is stretched from, in several degrees of fineness.
#pragma once

#include "render/gl.hpp"

namespace hanoi {

class Lathe {
 public:
  // Uploads the meshes into a vertex array, and leaves it bound.
  explicit Lathe(GLuint vertexArray);

  // With enough sides for `radius`, and a rounded edge if `wall` is tall enough to show one. Both are in pixels.
  void draw(int instances, float radius, float wall, bool bare) const;

 private:
  static constexpr std::array kSides{12, 16, 24, 32, 48, 64, 96, 128};

  // Where each mesh begins: for each number of sides, the rounded one, the plain one and the bare one.
  std::vector<int> starts_{0};
};

}  // namespace hanoi
