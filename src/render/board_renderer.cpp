#include "render/board_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <shaders.hpp>

namespace hanoi {
namespace {

constexpr GLsizei kShadowMapSize = 384;

// The layouts that solid.vert reads.
struct Vertex {
  std::array<float, 4> around;
  std::array<float, 4> profile;
};

struct Instance {
  Vec3 base{};
  float radius = 0;
  Color color;
  float height = 0;
  float coverRadius = 0;
  float pegAbove = 0;
  float reach = 0;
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

// Turns a profile about the vertical. Returns the number of indices added.
int addLathe(Mesh& mesh, int segments, std::initializer_list<int> rings) {
  const std::size_t before = mesh.indices.size();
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
  return static_cast<int>(mesh.indices.size() - before);
}

void upload(const Mesh& mesh) {
  const auto& [vertices, indices] = mesh;
  glBindBuffer(GL_ARRAY_BUFFER, gl::buffer());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Vertex)), vertices.data(),
               GL_STATIC_DRAW);
  gl::attribute(0, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, around));
  gl::attribute(1, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, profile));
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl::buffer());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLushort)), indices.data(),
               GL_STATIC_DRAW);
}

// Directions are given as the viewer sees them, so the lamp stays put while the board turns.
void setDirection(GLuint program, const char* name, const Camera& camera, Vec3 seen) {
  glUniform3f(glGetUniformLocation(program, name), seen.x * camera.cosYaw + seen.y * camera.sinYaw,
              seen.y * camera.cosYaw - seen.x * camera.sinYaw, seen.z);
}

}  // namespace

BoardRenderer::BoardRenderer()
    : solidProgram_(gl::program(shader::solid_vert, shader::solid_frag)),
      plateProgram_(gl::program(shader::solid_vert, shader::plate_frag)),
      shadowProgram_(gl::program(shader::shadow_vert, shader::shadow_frag)),
      vertexArray_(gl::vertexArray()),
      instances_(gl::buffer()),
      shadowMap_(gl::texture()) {
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_R8, kShadowMapSize, kShadowMapSize);
  glGenFramebuffers(1, &shadowTarget_);
  glBindFramebuffer(GL_FRAMEBUFFER, shadowTarget_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, shadowMap_, 0);
  glBindVertexArray(vertexArray_);
  Mesh mesh;
  fine_ = {0, addLathe(mesh, 96, {0, 1, 2, 3, 4, 5})};
  coarse_ = {fine_.count, addLathe(mesh, 48, {0, 2, 4, 5})};
  upload(mesh);
  for (const GLuint location : {2, 3, 4}) glVertexAttribDivisor(location, 1);
}

void BoardRenderer::use(GLuint program) const {
  glUseProgram(program);
  glBindVertexArray(vertexArray_);
  glUniform4f(glGetUniformLocation(program, "turn"), camera_.cosYaw, camera_.sinYaw, camera_.cosPitch,
              camera_.sinPitch);
  glUniform4f(glGetUniformLocation(program, "screen"), 2 * camera_.origin.x / page_.x - 1,
              1 - 2 * camera_.origin.y / page_.y, 2 * camera_.scale / page_.x, 2 * camera_.scale / page_.y);
  setDirection(program, "light", camera_, {-0.42F, 0.02F, 0.9F});
}

// WebGL has no base instance, so the attributes are pointed at the batch.
void BoardRenderer::select(const Batch& batch) const {
  glBindBuffer(GL_ARRAY_BUFFER, instances_);
  for (const GLuint part : {0, 1, 2}) {
    gl::attribute(2 + part, 4, GL_FLOAT, sizeof(Instance), batch.first * sizeof(Instance) + part * 4 * sizeof(float));
  }
}

void BoardRenderer::drawMesh(const Batch& batch, const Batch& indices) const {
  if (batch.count == 0) return;
  select(batch);
  glDrawElementsInstanced(GL_TRIANGLES, indices.count, GL_UNSIGNED_SHORT, gl::offset(indices.first * sizeof(GLushort)),
                          batch.count);
}

void BoardRenderer::prepare(const Board& board, const Palette& palette, Vec2 page) {
  camera_ = board.camera;
  size_ = board.size;
  page_ = page;
  palette_ = palette;

  std::vector<Instance> instances{
      {{0, 0, -size_.plateThickness}, size_.plateRadius, palette.plate, size_.plateThickness, 0, 0, size_.plateReach}};
  pegs_ = {1, static_cast<int>(board.pegs.size())};
  for (const Vec2 peg : board.pegs) instances.push_back({{peg, 0}, size_.pegRadius, palette.peg, size_.pegHeight});
  for (auto [batch, solids] : {std::pair{&disks_, &board.disks}, std::pair{&ghosts_, &board.ghosts}}) {
    *batch = {static_cast<int>(instances.size()), static_cast<int>(solids->size())};
    // From the top down, so that the depth test spares the hidden faces their shading.
    for (auto solid = solids->rbegin(); solid != solids->rend(); ++solid) {
      const float pegAbove = solid->peg < 0 ? 0 : std::max(0.0F, size_.pegHeight - solid->base.z - size_.thickness);
      instances.push_back({solid->base, solid->radius, solid->color, size_.thickness, solid->coverRadius, pegAbove});
    }
  }
  glBindBuffer(GL_ARRAY_BUFFER, instances_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)), instances.data(),
               GL_STREAM_DRAW);

  glBindFramebuffer(GL_FRAMEBUFFER, shadowTarget_);
  glViewport(0, 0, kShadowMapSize, kShadowMapSize);
  glDisable(GL_SCISSOR_TEST);
  gl::clear(kBlack);
  use(shadowProgram_);
  glUniform4f(glGetUniformLocation(shadowProgram_, "turn"), 1, 0, 0, 1);
  glUniform4f(glGetUniformLocation(shadowProgram_, "screen"), 0, 0, 1 / (size_.plateRadius + size_.plateReach),
              1 / size_.plateRadius);
  glUniform4f(glGetUniformLocation(shadowProgram_, "tone"), 1, 1, 1, 1);
  glEnable(GL_BLEND);
  glBlendEquation(GL_MAX);
  select(pegs_);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, pegs_.count + disks_.count + ghosts_.count);
  glBlendEquation(GL_FUNC_ADD);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void BoardRenderer::drawPlate() const {
  const Batch plate{0, 1};
  gl::clear(palette_.stage);
  use(shadowProgram_);
  glUniform4f(glGetUniformLocation(shadowProgram_, "tone"), 0, 0, 0, palette_.dark ? 0.5F : 0.17F);
  select(plate);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, 1);

  use(plateProgram_);
  glUniform2f(glGetUniformLocation(plateProgram_, "extent"), size_.plateRadius + size_.plateReach, size_.plateRadius);
  glUniform1f(glGetUniformLocation(plateProgram_, "shadowStrength"), palette_.dark ? 0.6F : 0.34F);
  glBindTexture(GL_TEXTURE_2D, shadowMap_);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  drawMesh(plate, fine_);
  glEnable(GL_BLEND);
  glDisable(GL_CULL_FACE);
}

void BoardRenderer::drawSolids() const {
  use(solidProgram_);
  setDirection(solidProgram_, "eye", camera_, {0, -camera_.cosPitch, camera_.sinPitch});
  const GLint finish = glGetUniformLocation(solidProgram_, "finish");
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDepthFunc(GL_LEQUAL);
  glDisable(GL_BLEND);
  glUniform2f(finish, 0, 2.2F);
  drawMesh(pegs_, fine_);
  glUniform2f(finish, size_.pegRadius * 1.3F, 1);
  drawMesh(disks_, size_.disks > 12 ? coarse_ : fine_);

  // Depth first, so that a translucent tower is one layer thick.
  glEnable(GL_BLEND);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  drawMesh(ghosts_, coarse_);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  drawMesh(ghosts_, coarse_);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
}

}  // namespace hanoi
