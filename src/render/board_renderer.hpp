// The lit board. The plate and the solids are drawn apart, so that flat marks can lie between them.
#pragma once

#include "render/gl.hpp"
#include "scene/board.hpp"

namespace hanoi {

class BoardRenderer {
 public:
  BoardRenderer();
  [[nodiscard]] bool works() const { return solidProgram_ != 0 && plateProgram_ != 0 && shadowProgram_ != 0; }

  // Before anything is drawn on the canvas: it renders the shadow map. `page` is the canvas in layout units.
  void prepare(const Board& board, const Palette& palette, Vec2 page);
  void drawPlate() const;
  void drawSolids() const;

 private:
  struct Batch {
    int first = 0;
    int count = 0;
  };

  void use(GLuint program) const;
  void select(const Batch& batch) const;
  void drawMesh(const Batch& batch, const Batch& indices) const;

  GLuint solidProgram_;
  GLuint plateProgram_;
  GLuint shadowProgram_;
  GLuint vertexArray_;
  GLuint instances_;
  GLuint shadowMap_;
  GLuint shadowTarget_ = 0;
  Batch fine_;
  Batch coarse_;  // For what is too thin to show its bevel.

  Camera camera_;
  Dimensions size_;
  Vec2 page_{};
  Palette palette_;
  Batch pegs_;
  Batch disks_;
  Batch ghosts_;
};

}  // namespace hanoi
