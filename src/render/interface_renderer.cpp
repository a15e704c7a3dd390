#include "render/interface_renderer.hpp"

#include <cmath>
#include <shaders.hpp>

namespace hanoi {

InterfaceRenderer::InterfaceRenderer()
    : program_(gl::program(shader::interface_vert, shader::interface_frag)),
      vertexArray_(gl::vertexArray()),
      vertices_(gl::buffer()),
      atlas_(gl::texture()) {
  glBindVertexArray(vertexArray_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl::buffer());
  gl::attribute(0, 2, GL_FLOAT, sizeof(ImDrawVert), offsetof(ImDrawVert, pos));
  gl::attribute(1, 2, GL_FLOAT, sizeof(ImDrawVert), offsetof(ImDrawVert, uv));
  gl::attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(ImDrawVert), offsetof(ImDrawVert, col));
}

void InterfaceRenderer::draw(const ImDrawData& data, Color background, int atlasVersion, int pixelWidth,
                             int pixelHeight) {
  if (atlasVersion != atlasVersion_) {
    const ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    glBindTexture(GL_TEXTURE_2D, atlas_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, fonts.TexWidth, fonts.TexHeight, 0, GL_RED, GL_UNSIGNED_BYTE,
                 fonts.TexPixelsAlpha8);
    atlasVersion_ = atlasVersion;
  }
  const auto takeOver = [&] {
    glUseProgram(program_);
    glBindVertexArray(vertexArray_);
    glBindTexture(GL_TEXTURE_2D, atlas_);
  };
  glViewport(0, 0, pixelWidth, pixelHeight);
  gl::clear(background);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE);
  takeOver();
  glUniform2f(glGetUniformLocation(program_, "page"), data.DisplaySize.x, data.DisplaySize.y);

  const auto pixels = [&](float units) {
    return static_cast<GLint>(std::lround(units * static_cast<float>(pixelWidth) / data.DisplaySize.x));
  };
  for (const ImDrawList* list : data.CmdLists) {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4& clip = command.ClipRect;
      if (clip.z <= clip.x || clip.w <= clip.y) continue;
      glScissor(pixels(clip.x), pixelHeight - pixels(clip.w), pixels(clip.z) - pixels(clip.x),
                pixels(clip.w) - pixels(clip.y));
      if (command.UserCallback != nullptr) {
        command.UserCallback(list, &command);
        takeOver();
      } else if (command.ElemCount > 0) {
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                       gl::offset(command.IdxOffset * sizeof(ImDrawIdx)));
      }
    }
  }
}

}  // namespace hanoi
