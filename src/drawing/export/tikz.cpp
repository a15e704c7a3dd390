#include "drawing/export/tikz.hpp"

#include <algorithm>

#include "drawing/export/svg.hpp"

namespace hanoi {
namespace {

std::string point(Vec2 at) { return "(" + fixedPoint(at.x) + "," + fixedPoint(at.y) + ")"; }

struct TikzWriter {
  const Palette& palette;
  float unit;  // A pixel is so many points.
  std::vector<std::string> colors;
  std::string body;

  std::string name(Color color) {
    const std::string digits = hexDigits(color);
    if (std::ranges::find(colors, digits) == colors.end()) colors.push_back(digits);
    return "h" + digits;
  }

  [[nodiscard]] std::string length(float pixels) const { return fixedPoint(pixels * unit) + "pt"; }
  [[nodiscard]] std::string radii(Vec2 r) const { return "x radius=" + length(r.x) + ",y radius=" + length(r.y); }

  void path(Color color, float stroke, const std::string& outline, const std::string& options = "") {
    body += (stroke > 0 ? "\\draw[line width=" + length(stroke) + "," : "\\fill[") + name(color) + options;
    if (color.a < 1) body += ",opacity=" + fixedPoint(color.a);
    body += "] " + outline + ";\n";
  }

  void operator()(const Rect& rect) {
    path(rect.color, rect.stroke,
         point({rect.box.x, rect.box.y}) + " rectangle " + point({rect.box.right(), rect.box.bottom()}),
         ",rounded corners=" + length(rect.radius));
  }

  void operator()(const Ellipse& ellipse) {
    if (!ellipse.soft)
      return path(ellipse.color, ellipse.stroke, point(ellipse.centre) + " ellipse[" + radii(ellipse.radii) + "]");
    // Fadings print badly, so three faint rings stand in for one.
    for (const float share : {0.96F, 0.9F, 0.84F})
      (*this)(Ellipse{ellipse.centre, ellipse.radii * share, faded(ellipse.color, 0.2F)});
  }

  void operator()(const Line& line) {
    std::string outline;
    for (const Vec2 at : line.points) outline += (outline.empty() ? "" : " -- ") + point(at);
    path(line.color, line.width, outline);
  }

  void operator()(const Drum& drum) {
    // Radii with a unit are not flipped with the y axis, so angles here run as on paper.
    const auto outline = [&](float height) {
      const auto quarter = [&](int from) {
        return " arc[" + radii(drum.radii) + ",start angle=" + decimal(from) + ",delta angle=90] -- ++";
      };
      return point(drum.top + Vec2(-drum.reach - drum.radii.x, height)) + quarter(180) + point({2 * drum.reach, 0}) +
             quarter(270) + point({0, -height}) + quarter(0) + point({-2 * drum.reach, 0}) + quarter(90) +
             point({0, height}) + " -- cycle";
    };
    // TeX is slow to shade and to draw arcs, and a disk this thin shows only as a band of its colour.
    if (drum.reach == 0 && drum.height > 0 && drum.height * unit < 1.2F)
      return (*this)(Ellipse{drum.top, drum.radii, drum.color});
    if (drum.height > 0.5F) {
      body += "\\shade[left color=" + name(mix(drum.color, kWhite, 0.06F)) +
              ",right color=" + name(mix(drum.color, kBlack, 0.3F)) + ",middle color=" + name(drum.color) + "] " +
              outline(drum.height) + ";\n";
    }
    path(lidColor(drum), 0, outline(0),
         ",draw=" + name(mix(lidColor(drum), kBlack, 0.12F)) + ",line width=" + length(0.6F));
  }

  void operator()(const Label& label) {
    if (label.text.empty()) return;
    const char* anchor = std::array{"base west", "base", "base east"}[static_cast<std::size_t>(label.align)];
    body += std::string("\\node[anchor=") + anchor + ",scale=" + fixedPoint(label.size * unit / 10) + "] at " +
            point(label.at + Vec2(0, label.size * kHalfDigitHeight)) + " {";
    for (const Span& span : label.text.spans) {
      // \textcolor drops a space that its text begins with.
      std::string text = (span.text.starts_with(' ') ? "{}" : "") + escapeLatex(span.text);
      if (span.style.bold) text.insert(0, "\\textbf{").append("}");
      if (span.style.italic) text.insert(0, "\\textit{").append("}");
      if (span.style.mono) text.insert(0, "\\texttt{").append("}");
      if (span.style.raised) text.insert(0, "\\textsuperscript{").append("}");
      body += "\\textcolor{" + name(palette.inkOf(span.style, label.color)) + "}{" + text + "}";
    }
    body += "};\n";
  }

  // Figures for print hold nothing that scrolls.
  void operator()(const Clip& /*clip*/) {}
};

}  // namespace

std::string escapeLatex(std::string_view text) {
  return respelled(text,
                   {{'\\', "\\textbackslash{}"},
                    {'^', "\\textasciicircum{}"},
                    {'~', "\\textasciitilde{}"},
                    {'<', "\\textless{}"},
                    {U'‹', "\\textless{}"},
                    {'>', "\\textgreater{}"},
                    {U'\u00A0', "~"},
                    {U'–', "--"},
                    {U'−', "$-$"},
                    {U'·', "$\\cdot$"},
                    {U'÷', "$\\div$"},
                    {U'½', "$\\frac12$"},
                    {U'ⁿ', "$^n$"},
                    {U'≥', "$\\geq$"},
                    {U'≤', "$\\leq$"},
                    {U'→', "$\\to$"},
                    {U'←', "$\\gets$"},
                    {U'↔', "$\\leftrightarrow$"},
                    {U'⌊', "$\\lfloor$"},
                    {U'⌋', "$\\rfloor$"},
                    {U'’', "'"},
                    {U'…', "\\ldots{}"}},
                   U"&%$#_{}");
}

std::string writeTikz(const Figure& figure, Vec2 size, const Palette& palette, float widthInPoints) {
  // The unit is rounded as it is written, so that coordinates and lengths agree.
  const float unit = static_cast<float>(static_cast<int>(widthInPoints / size.x * 100)) / 100;
  TikzWriter writer{palette, unit, {}, {}};
  for (const Shape& shape : figure.shapes) std::visit(writer, shape);
  std::string tikz = "% \\usepackage{tikz}\n";
  const auto isBeyondAscii = [](char c) { return (c & 0x80) != 0; };
  if (std::ranges::any_of(writer.body, isBeyondAscii)) {
    tikz +=
        "% pdflatex: \\usepackage[T2A]{fontenc}\n"
        "% lualatex, xelatex: \\usepackage{fontspec} and a font that has Cyrillic, such as \\setsansfont{DejaVu "
        "Sans}\n";
  }
  // The picture shrinks to fit the line, and never grows.
  tikz +=
      "\\noindent\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n\\begin{tikzpicture}[x=" +
      fixedPoint(unit) + "pt,y=-" + fixedPoint(unit) +
      "pt,line join=round,inner sep=0pt,font=\\sffamily\\fontsize{10}{12}\\selectfont]\n";
  for (const std::string& color : writer.colors)
    tikz.append("\\definecolor{h").append(color).append("}{HTML}{").append(color).append("}\n");
  return tikz + "\\useasboundingbox (0,0) rectangle " + point(size) + ";\n" + writer.body + "\\end{tikzpicture}}\n";
}

}  // namespace hanoi
