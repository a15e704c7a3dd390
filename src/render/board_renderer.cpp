#include "render/board_renderer.hpp"

#include <algorithm>

namespace hanoi {
namespace {

using Instance = BoardRenderer::Instance;

constexpr GLsizei kShadowMapSize = 256;

// As the viewer sees it, so the lamp stays put while the board turns.
constexpr Vec3 kLamp{-0.42F, 0.02F, 0.9F};

Vec3 onBoard(const Camera& camera, Vec3 seen) { return {Vec2(seen) * camera.turn, seen.z}; }

void setDirection(GLuint program, const char* name, Vec3 direction) {
  glUniform3f(glGetUniformLocation(program, name), direction.x, direction.y, direction.z);
}

// Near towers first and each from the top down, so that the depth test spares what is hidden its shading.
// It also leaves a translucent tower one layer thick.
std::vector<Instance> frontToBack(const Board& board, const std::vector<Solid>& solids) {
  const Dimensions& size = board.size;
  const auto depth = [&](const Instance& of) { return board.camera.depthOf(Vec2(of.base)); };
  std::vector<Instance> instances;
  for (const Solid& solid : solids) {
    const float pegAbove = solid.peg < 0 ? 0 : std::max(0.0F, size.pegHeight - solid.base.z - solid.height);
    const Instance made{solid.base, solid.radius, solid.color, solid.height, solid.coverRadius, pegAbove};
    instances.insert(std::ranges::lower_bound(instances, depth(made), {}, depth), made);
  }
  return instances;
}

// Neighbours that differ by less than the blur of a shadow throw one between them.
void addCasters(std::vector<Instance>& casters, const std::vector<Instance>& solids) {
  constexpr float kBlur = 0.05F;
  float smallest = -1;
  for (const Instance& solid : solids) {
    if (Instance& above = casters.back(); solid.coverRadius > 0 && solid.radius < smallest + kBlur) {
      above = {solid.base, (smallest + solid.radius) / 2, above.color, above.height + solid.height};
    } else {
      casters.push_back({solid.base, smallest = solid.radius, faded(kBlack, solid.color.a), solid.height});
    }
  }
}

// Round the shadow that shadow.vert draws, seen through `camera`, with room for the map's filtering.
Box shadowBounds(const Instance& caster, const Camera& camera, Vec3 lamp) {
  const float top = caster.base.z + caster.height;
  const Vec2 radii = camera.radii(caster.radius + 0.18F + 0.16F * top);
  Box bounds;
  for (const float height : {caster.base.z, top}) {
    const Vec2 centre = camera.project({Vec2(caster.base) - Vec2(lamp) / lamp.z * height, 0});
    bounds = unionOf(bounds, {centre.x - radii.x, centre.y - radii.y, 2 * radii.x, 2 * radii.y});
  }
  return bounds;
}

}  // namespace

BoardRenderer::BoardRenderer() {
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_R8, kShadowMapSize, kShadowMapSize);
  glBindFramebuffer(GL_FRAMEBUFFER, shadowTarget_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, shadowMap_, 0);
  glBindBuffer(GL_ARRAY_BUFFER, instances_);
  for (const GLuint part : {0, 1, 2}) {
    gl::attribute(2 + part, 4, GL_FLOAT, sizeof(Instance), sizeof(float) * 4 * part);
    glVertexAttribDivisor(2 + part, 1);
  }
}

void BoardRenderer::use(GLuint program, std::initializer_list<GLenum> steps) const {
  gl::enableOnly(steps);
  glUseProgram(program);
  glBindVertexArray(vertexArray_);
  glBindBuffer(GL_ARRAY_BUFFER, instances_);
  glUniform4f(glGetUniformLocation(program, "turn"), camera_.turn[0].x, camera_.turn[0].y, camera_.cosPitch,
              camera_.sinPitch);
  glUniform4f(glGetUniformLocation(program, "screen"), 2 * camera_.origin.x / canvas_.x - 1,
              1 - 2 * camera_.origin.y / canvas_.y, 2 * camera_.scale / canvas_.x, 2 * camera_.scale / canvas_.y);
  setDirection(program, "light", onBoard(camera_, kLamp));
  setDirection(program, "key", onBoard(camera_, {-0.6F, -0.6F, 0.52F}));
}

Box BoardRenderer::boundsOf(const Instance& solid) const {
  const Vec2 foot = camera_.project(solid.base);
  const Vec2 radii = camera_.radii(solid.radius) + solid.reach * camera_.scale + 1.0F;
  const float wall = solid.height * camera_.cosPitch * camera_.scale;
  return {foot.x - radii.x, foot.y - radii.y - wall, 2 * radii.x, 2 * radii.y + wall};
}

void BoardRenderer::drawMeshes(const Instances& solids, const Box& box) const {
  Instances shown;
  for (const Instance& solid : solids) {
    if (!intersection(boundsOf(solid), box).empty()) shown.push_back(solid);
  }
  if (shown.empty()) return;
  gl::upload(GL_ARRAY_BUFFER, shown);
  // Not by those shown, or a disk would have other sides in the next box.
  const Instance largest = std::ranges::max(solids, {}, &Instance::radius);
  lathe_.draw(static_cast<int>(shown.size()), largest.radius * camera_.scale, largest.height * camera_.scale, bare_);
}

void BoardRenderer::drawShadows(const Instances& casters) const {
  gl::upload(GL_ARRAY_BUFFER, casters);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(casters.size()));
}

void BoardRenderer::drawShadowMap() {
  const Vec2 extent{size_.plateRadius + size_.plateReach, size_.plateRadius};
  const Camera above{Vec2(kShadowMapSize / 2.0F), kShadowMapSize / 2.0F / extent.x, turnBy(0), 0, extent.x / extent.y};
  const Vec3 lamp = onBoard(camera_, kLamp);
  shadowDamage_.begin(kShadowMapSize, kShadowMapSize, hashOf(lamp, hashOf(extent)));
  for (const Instance& caster : casters_) shadowDamage_.add(shadowBounds(caster, above, lamp), hashOf(caster));
  Box changed;
  for (const Box& box : shadowDamage_.changed()) changed = unionOf(changed, box);
  if (changed.empty()) return;

  glBindFramebuffer(GL_FRAMEBUFFER, shadowTarget_);
  glViewport(0, 0, kShadowMapSize, kShadowMapSize);
  gl::scissor(changed, kShadowMapSize);
  gl::clear(kBlack);
  use(shadowProgram_, {GL_BLEND});
  glUniform4f(glGetUniformLocation(shadowProgram_, "turn"), 1, 0, 0, 1);
  glUniform4f(glGetUniformLocation(shadowProgram_, "screen"), 0, 0, 1 / extent.x, 1 / extent.y);
  glUniform4f(glGetUniformLocation(shadowProgram_, "tone"), 1, 1, 1, 1);
  glBlendEquation(GL_MAX);
  drawShadows(casters_);
  glBlendEquation(GL_FUNC_ADD);
}

void BoardRenderer::prepare(const Board& board, const Palette& palette, Vec2 canvas, float ratio, bool bare) {
  bare_ = bare;
  camera_ = board.camera;
  camera_.origin *= ratio;
  camera_.scale *= ratio;
  size_ = board.size;
  canvas_ = canvas;
  palette_ = palette;
  plate_ = {
      {0, 0, -size_.plateThickness}, size_.plateRadius, palette.plate, size_.plateThickness, 0, 0, size_.plateReach};
  pegs_.clear();
  for (const Vec2 peg : board.pegs) pegs_.push_back({{peg, 0}, size_.pegRadius, palette.peg, size_.pegHeight});
  disks_ = frontToBack(board, board.disks);
  ghosts_ = frontToBack(board, board.ghosts);
  casters_.clear();
  blots_.clear();
  if (bare) {
    for (Instance& ghost : ghosts_)
      ghost.color = mix(palette.plate, faded(ghost.color, 1 / ghost.color.a), ghost.color.a);
    const Color shade = mix(palette.plate, kBlack, palette.dark ? 0.25F : 0.11F);
    for (const Instance& disk : disks_) {
      const Vec3 foot = Vec3(Vec2(disk.base), -0.001F) + onBoard(camera_, {0.04F, 0, 0});
      if (disk.base.z == 0) blots_.push_back({foot, disk.radius + 0.04F, shade, 0.002F});
    }
    return;
  }
  casters_ = pegs_;
  addCasters(casters_, disks_);
  addCasters(casters_, ghosts_);
  drawShadowMap();
}

void BoardRenderer::addTo(Damage& damage, const Box& clip) const {
  damage.add(clip, hashOf(camera_, hashOf(plate_, hashOf(clip, Hash{bare_}))));
  for (const Instance& caster : casters_)
    damage.add(intersection(shadowBounds(caster, camera_, onBoard(camera_, kLamp)), clip), hashOf(caster));
  for (const Instances* solids : {&blots_, &pegs_, &disks_, &ghosts_}) {
    // The largest sets the mesh of them all.
    const Instance largest = solids->empty() ? Instance() : std::ranges::max(*solids, {}, &Instance::radius);
    for (const Instance& solid : *solids)
      damage.add(intersection(boundsOf(solid), clip), hashOf(solid, hashOf(Vec2(largest.radius, largest.height))));
  }
}

void BoardRenderer::drawPlate(const Box& box) const {
  gl::clear(palette_.stage);
  if (bare_) {
    // Each is convex, so its front faces need no depth test.
    use(bareProgram_, {GL_CULL_FACE});
    drawMeshes({plate_}, box);
    return drawMeshes(blots_, box);
  }
  use(plateProgram_, {GL_DEPTH_TEST, GL_CULL_FACE});
  glUniform2f(glGetUniformLocation(plateProgram_, "extent"), size_.plateRadius + size_.plateReach, size_.plateRadius);
  glUniform1f(glGetUniformLocation(plateProgram_, "shadowStrength"), palette_.dark ? 0.6F : 0.34F);
  glBindTexture(GL_TEXTURE_2D, shadowMap_);
  drawMeshes({plate_}, box);

  // After the plate, whose depth spares all but the rim of its own shadow.
  use(shadowProgram_, {GL_DEPTH_TEST, GL_BLEND});
  glUniform4f(glGetUniformLocation(shadowProgram_, "tone"), 0, 0, 0, palette_.dark ? 0.5F : 0.17F);
  glDepthMask(GL_FALSE);
  drawShadows({plate_});
  glDepthMask(GL_TRUE);
}

void BoardRenderer::drawSolids(const Box& box) const {
  const GLuint program = bare_ ? bareProgram_ : solidProgram_;
  use(program, {GL_DEPTH_TEST, GL_CULL_FACE});
  setDirection(program, "eye", onBoard(camera_, {0, -camera_.cosPitch, camera_.sinPitch}));
  const GLint finish = glGetUniformLocation(program, "finish");
  glUniform2f(finish, 0, 2.2F);
  drawMeshes(pegs_, box);
  glUniform2f(finish, size_.pegRadius * 1.3F, 1);
  drawMeshes(disks_, box);
  if (!bare_) glEnable(GL_BLEND);
  drawMeshes(ghosts_, box);
}

}  // namespace hanoi
