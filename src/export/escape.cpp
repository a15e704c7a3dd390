#include "export/escape.hpp"

#include "text/text.hpp"

namespace hanoi {

std::string escapeMarkup(std::string_view text) {
  std::string result;
  for (const char c : text) {
    switch (c) {
      case '&': result += "&amp;"; break;
      case '<': result += "&lt;"; break;
      case '>': result += "&gt;"; break;
      case '"': result += "&quot;"; break;
      default: result += c;
    }
  }
  return result;
}

std::string escapeLatex(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    switch (const char32_t c = takeCharacter(text)) {
      case '\\': result += "\\textbackslash{}"; break;
      case '^': result += "\\textasciicircum{}"; break;
      case '~': result += "\\textasciitilde{}"; break;
      case U'\u00A0': result += "~"; break;
      case U'–': result += "--"; break;
      case U'−': result += "$-$"; break;
      case U'·': result += "$\\cdot$"; break;
      case U'÷': result += "$\\div$"; break;
      case U'≥': result += "$\\geq$"; break;
      case U'→': result += "$\\to$"; break;
      case U'⌊': result += "$\\lfloor$"; break;
      case U'⌋': result += "$\\rfloor$"; break;
      case U'’': result += "'"; break;
      case U'…': result += "\\ldots{}"; break;
      case U'‹':
      case '<': result += "\\textless{}"; break;
      case '>': result += "\\textgreater{}"; break;
      default:
        if (std::u32string_view(U"&%$#_{}").find(c) != std::u32string_view::npos) result += '\\';
        appendCharacter(result, c);
    }
  }
  return result;
}

}  // namespace hanoi
