#include "explain/document.hpp"

#include <algorithm>

#include "app/commands.hpp"
#include "app/staging.hpp"
#include "explain/labels.hpp"
#include "link/link.hpp"
#include "text/json.hpp"

namespace hanoi {
namespace {

void speak(Json& json, const char* tag, std::string_view text) {
  json.openObject().key("tag").string(tag).key("text").string(text).closeObject();
}

void speak(Json& json, const Table& table, const Range& shown) {
  json.openObject().key("tag").string("table").key("titles").openArray();
  for (const Column& column : table.columns) {
    if (!column.title.empty()) json.string(plain(column.title));
  }
  json.closeArray().key("rows").openArray();
  const bool endless = table.kind == Table::Endless;
  for (Count index = endless ? shown.first : 0; index < table.rows && (!endless || index <= shown.last); ++index) {
    const Row row = table.row(index);
    json.openObject().key("current").boolean(row.current).key("cells").openArray();
    for (const Text& cell : row.cells) json.string(plain(cell));
    json.closeArray().closeObject();
  }
  json.closeArray().closeObject();
}

}  // namespace

void Document::add(Block block) { blocks.push_back(std::move(block)); }
void Document::lead(const Text& text) { add(Paragraph{Paragraph::Lead, text}); }
void Document::heading(const Text& text, Section section) { add(Paragraph{Paragraph::Heading, text, section}); }
void Document::body(const Text& text) { add(Paragraph{Paragraph::Body, text}); }
void Document::formula(const Text& text) { add(Paragraph{Paragraph::Formula, text}); }

Button buttonFor(std::string_view command, const State& state, std::optional<bool> selected) {
  const Command& row = commandNamed(command);
  return {std::string(row.name), voiceOf(state)(row.label), Invoke{row.name}, selected, isEnabled(row, state)};
}

Button buttonFor(Scene scene, const State& state) {
  return {std::string("scene-") + nameOf(kSceneNames, scene),
          voiceOf(state)(nameOf(label::kScenes, scene)),
          scene,
          {},
          staging::holds(scene, state)};
}

std::string spokenDocument(const Document& document, const Range& shown) {
  Json json;
  json.openArray();
  for (const Block& block : document.blocks) {
    if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
      speak(json, paragraph->role <= Paragraph::Heading ? "h2" : "p", plain(paragraph->text));
    } else if (const auto* step = std::get_if<Step>(&block)) {
      speak(json, "p", plain(step->text));
    } else if (const auto* stepper = std::get_if<Stepper>(&block)) {
      speak(json, "p", plain(stepper->label + ": " + stepper->value));
    } else if (const auto* quote = std::get_if<Quote>(&block)) {
      speak(json, "p", quote->text);
    } else if (const auto* line = std::get_if<CodeLine>(&block)) {
      std::string code;
      for (const CodeLine::Piece& piece : line->pieces) code += piece.code + " ";
      speak(json, "p", code);
    } else if (const auto* table = std::get_if<Table>(&block)) {
      speak(json, *table, shown);
    } else if (const auto* bits = std::get_if<Bits>(&block)) {
      std::string digits;
      for (Disk disk = bits->disks - 1; disk >= 0; --disk) digits += (bits->k >> disk & 1) != 0 ? '1' : '0';
      speak(json, "p", digits);
    }
  }
  return json.closeArray().text();
}

}  // namespace hanoi
