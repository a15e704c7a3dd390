#include "render/lathe.hpp"

#include <cmath>

namespace hanoi {
namespace {

// The layout that solid.vert reads.
struct Vertex {
  glm::vec4 profile;
  Vec2 normal;
  Vec2 around{};
};

constexpr std::array<Vertex, 6> kRings{{{{1, 0, 0.7F, 0}, {0.7F, -0.7F}},
                                        {{1, 0, 0, 0.8F}, {1, 0}},
                                        {{1, 1, 0, -1}, {1, 0}},
                                        {{1, 1, 0.29F, -0.29F}, {0.71F, 0.71F}},
                                        {{1, 1, 1, 0}, {0, 1}},
                                        {{0, 1, 0, 0}, {0, 1}}}};

// Turns a profile about the vertical, as one strip: each band begins where the last one ends.
void addMesh(std::vector<Vertex>& strip, int sides, const std::vector<int>& rings) {
  for (std::size_t band = 1; band < rings.size(); ++band) {
    for (int i = 0; i <= sides; ++i) {
      // Half a step round, so that no vertex lies on the seam where the plate is stretched.
      const float angle = (static_cast<float>(i % sides) + 0.5F) * 2 * kPi / static_cast<float>(sides);
      for (const int ring : {rings[band - 1], rings[band]})
        strip.emplace_back(kRings[ring]).around = {std::cos(angle), -std::sin(angle)};
    }
  }
}

}  // namespace

Lathe::Lathe(GLuint vertexArray) {
  std::vector<Vertex> strips;
  for (const int sides : kSides) {
    for (const std::vector<int>& rings : {std::vector{0, 1, 2, 3, 4, 5}, {0, 2, 4, 5}, {0, 3, 5}}) {
      addMesh(strips, sides, rings);
      starts_.push_back(static_cast<int>(strips.size()));
    }
  }
  glBindVertexArray(vertexArray);
  glBindBuffer(GL_ARRAY_BUFFER, gl::made(glGenBuffers));
  gl::upload(GL_ARRAY_BUFFER, strips, GL_STATIC_DRAW);
  gl::attribute(0, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
  gl::attribute(1, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, profile));
}

void Lathe::draw(int instances, float radius, float wall, bool bare) const {
  // With n sides, an edge strays from its circle by radius * (pi / n)^2 / 2.
  const float stray = bare ? 0.9F : 0.2F;
  const float wanted = kPi * std::sqrt(radius / (2 * stray));
  const auto size = std::lower_bound(kSides.begin(), kSides.end() - 1, std::ceil(wanted)) - kSides.begin();
  const auto mesh = 3 * size + (wall >= 12 ? 0 : (bare && wall < 6 ? 2 : 1));
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, starts_[mesh], starts_[mesh + 1] - starts_[mesh], instances);
}

}  // namespace hanoi
