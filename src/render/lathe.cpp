#include "render/lathe.hpp"

#include <cmath>
#include <numbers>
#include <vector>

namespace hanoi {
namespace {

// The layout that solid.vert reads.
struct Vertex {
  std::array<float, 4> around;
  std::array<float, 4> profile;
};

struct Ring {
  std::array<float, 4> profile;
  float outward;
  float upward;
};

constexpr std::array<Ring, 6> kRings{{{{1, 0, 0.7F, 0}, 0.7F, -0.7F},
                                      {{1, 0, 0, 0.8F}, 1, 0},
                                      {{1, 1, 0, -1}, 1, 0},
                                      {{1, 1, 0.29F, -0.29F}, 0.71F, 0.71F},
                                      {{1, 1, 1, 0}, 0, 1},
                                      {{0, 1, 0, 0}, 0, 1}}};

struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<GLushort> indices;
};

// Turns a profile about the vertical.
void addMesh(Mesh& mesh, int segments, std::initializer_list<int> rings) {
  for (const int ring : rings) {
    const auto first = static_cast<int>(mesh.vertices.size());
    for (int i = 0; i < segments; ++i) {
      // Half a step round, so that no vertex lies on the seam where the plate is stretched.
      const float angle = (static_cast<float>(i) + 0.5F) * 2 * std::numbers::pi_v<float> / static_cast<float>(segments);
      mesh.vertices.push_back(
          {{std::cos(angle), std::sin(angle), kRings[ring].outward, kRings[ring].upward}, kRings[ring].profile});
      if (ring == *rings.begin()) continue;
      const int here = first + i;
      const int next = first + (i + 1) % segments;
      for (const int index : {here - segments, next - segments, next, here - segments, next, here})
        mesh.indices.push_back(index);
    }
  }
}

}  // namespace

Lathe::Lathe(GLuint vertexArray) {
  Mesh mesh;
  std::size_t made = 0;
  for (const int sides : kSides) {
    addMesh(mesh, sides, {0, 1, 2, 3, 4, 5});
    starts_[++made] = static_cast<int>(mesh.indices.size());
    addMesh(mesh, sides, {0, 2, 4, 5});
    starts_[++made] = static_cast<int>(mesh.indices.size());
    addMesh(mesh, sides, {0, 3, 5});
    starts_[++made] = static_cast<int>(mesh.indices.size());
  }
  glBindVertexArray(vertexArray);
  glBindBuffer(GL_ARRAY_BUFFER, gl::made(glGenBuffers));
  gl::upload(GL_ARRAY_BUFFER, mesh.vertices, GL_STATIC_DRAW);
  gl::attribute(0, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, around));
  gl::attribute(1, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, profile));
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl::made(glGenBuffers));
  gl::upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, GL_STATIC_DRAW);
}

void Lathe::draw(int instances, float radius, float wall, bool bare) const {
  // With n sides, an edge strays from its circle by radius * (pi / n)^2 / 2.
  const float stray = bare ? 0.9F : 0.2F;
  const float wanted = std::numbers::pi_v<float> * std::sqrt(radius / (2 * stray));
  std::size_t size = 0;
  while (size + 1 < kSides.size() && static_cast<float>(kSides[size]) < wanted) ++size;
  const std::size_t mesh = 3 * size + (wall >= 12 ? 0 : (bare && wall < 6 ? 2 : 1));
  glDrawElementsInstanced(GL_TRIANGLES, starts_[mesh + 1] - starts_[mesh], GL_UNSIGNED_SHORT,
                          gl::offset(starts_[mesh] * sizeof(GLushort)), instances);
}

}  // namespace hanoi
