#include "ui/fonts.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

// ImGui sizes a font from its descender to its ascender; CSS, by its em. This is IBM Plex Sans's ratio.
constexpr float kLineToEm = 1.3F;

// The font is subset to the product's characters, so these ranges only need to cover them.
constexpr std::array<ImWchar, 9> kRanges{0x20, 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x2044, 0x2190, 0x2265, 0};

// The font has no floor brackets, so they are drawn here.
struct Bracket {
  ImFont* font;
  float em;
  int rectangle;
  bool left;
};

std::size_t fileOf(const Style& style) { return style.mono ? 1 : (style.bold ? 2 : 0); }

int pixels(float em, float share) { return std::max(1, static_cast<int>(std::lround(em * share))); }

void addBracket(ImFontAtlas& atlas, const Bracket& bracket) {
  const ImFontAtlasCustomRect& box = *atlas.GetCustomRectByIndex(bracket.rectangle);
  const int stroke = pixels(bracket.em, 0.075F);
  for (int y = 0; y < box.Height; ++y) {
    for (int x = 0; x < box.Width; ++x) {
      const bool ink = y >= box.Height - stroke || (bracket.left ? x : box.Width - 1 - x) < stroke;
      atlas.TexPixelsAlpha8[(box.Y + y) * atlas.TexWidth + box.X + x] = ink ? 255 : 0;
    }
  }
  ImVec2 from;
  ImVec2 to;
  atlas.CalcCustomRectUV(&box, &from, &to);
  const float unit = kFontUnits / bracket.em;
  const float left = kFontUnits * (bracket.left ? 0.12F : 0.04F);
  const float bottom = std::round(bracket.font->Ascent) + unit * static_cast<float>(pixels(bracket.em, 0.2F));
  bracket.font->AddGlyph(nullptr, bracket.left ? u'⌊' : u'⌋', left, bottom - unit * static_cast<float>(box.Height),
                         left + unit * static_cast<float>(box.Width), bottom, from.x, from.y, to.x, to.y,
                         kFontUnits * 0.42F);
  bracket.font->BuildLookupTable();
}

}  // namespace

Fonts::Fonts(const FontFiles& files) : data_(files) {
  // The interface's own sizes are there from the start, since adding one holds the page for the whole atlas.
  // The first of each file also measures the others.
  for (std::size_t index = 0; index < kTypeSizes.size(); ++index)
    faces_[fileOf({})][index].wanted = faces_[fileOf({.bold = true})][index].wanted = true;
  faces_[fileOf({.mono = true})][0].wanted = true;
}

void Fonts::setPixelRatio(float ratio) {
  stale_ |= ratio != ratio_;
  ratio_ = ratio;
}

void Fonts::refresh() {
  if (!stale_) return;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoPowerOfTwoHeight;
  atlas.TexDesiredWidth = ratio_ > 2 ? 4096 : 2048;
  std::vector<Bracket> brackets;
  for (std::size_t weight = 0; weight < faces_.size(); ++weight) {
    for (std::size_t index = 0; index < kFaceSizes.size(); ++index) {
      Face& face = faces_[weight][index];
      if (!face.wanted) continue;
      const float em = kFaceSizes[index] * ratio_;
      ImFontConfig config;
      config.FontDataOwnedByAtlas = false;
      // ImGui truncates a size to whole pixels, but not this factor.
      config.RasterizerDensity = em / kFontUnits;
      // Small glyphs need placing between pixels to space evenly.
      config.OversampleH = em < 28 ? 3 : 1;
      config.RasterizerMultiply = em < 28 ? 1.15F : 1;
      face.font = atlas.AddFontFromMemoryTTF(data_[weight].data(), static_cast<int>(data_[weight].size()),
                                             kFontUnits * kLineToEm + 0.01F, &config, kRanges.data());
      for (const bool left : {true, false}) {
        brackets.push_back({face.font, em, atlas.AddCustomRectRegular(pixels(em, 0.26F), pixels(em, 1.05F)), left});
      }
    }
  }
  atlas.Build();
  for (const Bracket& bracket : brackets) addBracket(atlas, bracket);
  stale_ = false;
  ++version_;
}

const ImFont* Fonts::font(float size, const Style& style) {
  const std::size_t index = std::ranges::lower_bound(kFaceSizes, size - 0.5F) - kFaceSizes.begin();
  Face& face = faces_[fileOf(style)][std::min(index, kFaceSizes.size() - 1)];
  stale_ |= !face.wanted;
  face.wanted = true;
  return face.font;
}

float Fonts::width(const Span& span, float size) const {
  const ImFont& font = *faces_[fileOf(span.style)][0].font;
  float advance = 0;
  for (std::string_view rest = span.text; !rest.empty();)
    advance += font.GetCharAdvance(static_cast<ImWchar>(takeCharacter(rest)));
  return advance / kFontUnits * (span.style.raised ? raisedSize(size) : size);
}

float Fonts::width(const Text& text, float size) const {
  float total = 0;
  for (const Span& span : text.spans) total += width(span, size);
  return total;
}

}  // namespace hanoi
