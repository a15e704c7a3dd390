#include "app/share.hpp"

#include <algorithm>

#include "app/caption.hpp"
#include "app/json.hpp"
#include "app/labels.hpp"
#include "app/link/link.hpp"

namespace hanoi {
namespace {

// Leaves nothing in an address that Markdown, LaTeX or HTML would read as its own, but for the percent sign.
std::string escapeAddress(std::string_view address) {
  std::string result;
  for (const char c : address) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte > ' ' && byte < 0x7F && std::string_view("\"'<>(){}\\^`|$~").find(c) == std::string_view::npos) {
      result += c;
    } else {
      result += {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 0xF]};
    }
  }
  return result;
}

std::string withBackslashes(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

std::string linkTitle(const State& state) {
  const Voice say = voiceOf(state);
  const Text puzzle =
      say({"{0}, {1|disk|disks}", "{0}, {1|диск|диска|дисков}"}, {say(label::kTitle), say.number(state.puzzle.disks)});
  return plain(state.mode == Mode::Try ? puzzle
                                       : say({"{0}, move {1}", "{0}, ход {1}"}, {puzzle, say.number(state.k)}));
}

std::string linkFor(State state, std::string_view page, bool embed) {
  if (state.panel == defaultPanel(state.embed)) state.panel = defaultPanel(embed);
  state.embed = embed;
  return escapeAddress(page) + "?" + writeLink(state);
}

Count firstCsvMove(const State& state) { return state.loop ? std::max<Count>(state.loop->first, 1) : 1; }

struct Word {
  const char* key;
  Phrase phrase;
};

constexpr auto kWords = std::to_array<Word>({
    {"heading", {"Share this move", "Поделиться этим ходом"}},
    {"licences", {"Licences", "Лицензии"}},
    {"close", {"Close", "Закрыть"}},
    {"link", {"Link", "Ссылка"}},
    {"iframe", {"Embed in a page or slide", "Код для страницы или слайда"}},
    {"markdown", {"Markdown", "Markdown"}},
    {"latex", {"LaTeX, with hyperref", "LaTeX, с пакетом hyperref"}},
    {"copy", {"Copy", "Копировать"}},
    {"copied", {"Copied.", "Скопировано."}},
    {"copyByHand",
     {"Copying is not allowed here. The text is selected: copy it yourself.",
      "Здесь копирование запрещено. Текст выделен: скопируйте его сами."}},
    {"local",
     {"This page was opened from a file, so the link works only on this computer. To share it, put index.html on any "
      "web host.",
      "Страница открыта из файла, поэтому ссылка работает только на этом компьютере. Чтобы поделиться ею, выложите "
      "index.html на любой сайт."}},
    {"qr",
     {"QR code of the link. Press to enlarge or shrink.", "QR-код ссылки. Нажмите, чтобы увеличить или уменьшить."}},
    {"enlarge", {"Fill the screen", "На весь экран"}},
    {"positions", {"Figure: 1 to 16 positions, from this one on", "Рисунок: от 1 до 16 позиций, начиная с этой"}},
    {"working", {"Preparing the file…", "Готовим файл…"}},
    {"failed", {"The file could not be made.", "Не удалось создать файл."}},
});

}  // namespace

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
      default:
        if (std::u32string_view(U"&%$#_{}").find(c) != std::u32string_view::npos) result += '\\';
        appendCharacter(result, c);
    }
  }
  return result;
}

Snippets snippetsFor(const State& state, std::string_view page) {
  const std::string link = linkFor(state, page, false);
  const std::string title = linkTitle(state);
  return {link,
          "<iframe src=\"" + escapeMarkup(linkFor(state, page, true)) + "\" title=\"" + escapeMarkup(title) +
              R"(" width="800" height="450" style="border:0" allow="clipboard-write; fullscreen"></iframe>)",
          "[" + title + "](" + link + ")", "\\href{" + withBackslashes(link, "%#&") + "}{" + escapeLatex(title) + "}"};
}

std::string shareReport(const State& state, std::string_view page) {
  const Voice say = voiceOf(state);
  const Snippets snippets = snippetsFor(state, page);
  Json json;
  json.openObject().key("snippets").openObject();
  json.key("link").string(snippets.link).key("iframe").string(snippets.iframe);
  json.key("markdown").string(snippets.markdown).key("latex").string(snippets.latex).closeObject();
  json.key("words").openObject();
  for (const Word& word : kWords) json.key(word.key).string(plain(say(word.phrase)));
  const Text rows = say.number(csvRowCount(state));
  json.key("rows").string(
      plain(state.loop ? say({"The loop: {0|move|moves}", "Повтор: {0|ход|хода|ходов}"}, {rows})
                       : say({"The whole solution: {0|move|moves}", "Всё решение: {0|ход|хода|ходов}"}, {rows})));
  return json.closeObject().closeObject().text();
}

Count csvRowCount(const State& state) {
  return state.loop ? state.loop->last - firstCsvMove(state) + 1 : length(state.puzzle);
}

std::string csvRefusal(const State& state) {
  if (csvRowCount(state) <= kMostCsvRows) return {};
  const Voice say = voiceOf(state);
  return describe({.problem = Problem::TooManyRows, .value = plain(say.number(csvRowCount(state)))}, say);
}

std::string csvRows(const State& state, Count first, Count count) {
  std::string csv = first == 0 ? "move,disk,from,to\r\n" : "";
  const Count rows = csvRowCount(state);
  for (Count row = first; row < rows && row - first < count; ++row) {
    const Count k = firstCsvMove(state) + row;
    const Move move = moveAt(state.puzzle, k);
    csv.append(decimal(k)).append(",").append(decimal(move.disk + 1)).append(",");
    csv.append(pegLetter(move.from)).append(",").append(pegLetter(move.to)).append("\r\n");
  }
  return csv;
}

}  // namespace hanoi
