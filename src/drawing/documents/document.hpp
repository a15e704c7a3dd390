// A document is what a panel or a sheet says, as data: one view draws it, the mirror speaks it, and tests read it.
#pragma once

#include <functional>
#include <variant>

#include "model/state/action.hpp"
#include "model/state/moment.hpp"
#include "text/json.hpp"

namespace hanoi {

struct Paragraph {
  enum Role : std::uint8_t { Lead, Heading, Body, Formula, Given };
  Role role = Body;
  Text text;
  Section section = Section::Top;  // A heading begins this part, and pressing the heading puts the part in the link.

  [[nodiscard]] bool isLeadOrHeading() const { return role == Lead || role == Heading; }
};

struct Button {
  std::string id;
  Text label;
  Action action;
  std::optional<bool> selected{};
  bool enabled = true;
  Text about{};  // A screen reader needs this, since it does not see the row that the button stands in.
};

struct Buttons {
  Text label;
  std::vector<Button> buttons;
  std::size_t arrowBefore = 0;  // An arrow leads from the earlier buttons to this one, unless it is the first.
};

struct Stepper {
  Text label;
  Text value;
  const char* less;  // These two name the commands that the minus and the plus run.
  const char* more;
  const char* idPrefix = "";  // This keeps the ids unique, where the commands have buttons elsewhere on the page.
};

struct Column {
  Text title{};
  Text widest{};  // This sets the width, so that no row needs to be built for it and nothing jitters.
  bool right = false;
  bool quoted = false;  // Its cells are a person's own text, and take the room that is left.
};

struct Row {
  std::vector<Text> cells;
  std::optional<Disk> disk{};
  std::optional<Action> action{};
  bool current = false;
  bool chosen = false;
  bool faulty = false;
  bool faint = false;
};

// Rows are built on demand, so only those in view cost anything.
struct Table {
  enum Kind : std::uint8_t { Plain, OfDisks, Code, Endless };
  std::string id;
  Kind kind = Plain;
  std::vector<Column> columns;
  Count rows = 0;
  std::function<Row(Count)> row;
  Count followed = 0;  // This row is brought into view. It is counted from 1, and 0 means none.
};

inline Table codeTable(std::string id, std::vector<Column> columns, const std::vector<Row>& rows) {
  return {.id = std::move(id),
          .kind = Table::Code,
          .columns = std::move(columns),
          .rows = rows.size(),
          .row = [rows](Count index) { return rows[index]; }};
}

// This shows k in binary, with one bit for each disk.
struct Bits {
  Count k = 0;
  int disks = 0;
};

// A sketch is a thumbnail of three pegs. Piles on one peg are listed from the bottom.
struct Sketch {
  struct Pile {
    Peg peg = 0;
    Disk smallest = 0;
    Disk end = 0;
  };
  std::vector<Pile> piles;
  std::optional<Hop> hop{};
};

// A step is a sentence beside its picture. A click puts the board at that moment.
struct Step {
  std::string id;
  Sketch sketch;
  Text text;
  Action action;
  bool current = false;
};

// With more than three pegs, a chart shows the cost of every split, or moves against disks for each number of pegs.
enum class Chart : std::uint8_t { Splits, Growth };

// The map is the Sierpinski triangle of all positions.
struct Map {};

// This shows the task's start or goal, to drag or type.
struct PositionField {
  bool isStart = true;
};
// The roads are the allowed moves, as arrows to press.
struct Roads {};
// With more pegs than this, only the arrows from one peg show at a time.
inline constexpr int kPegsWithAllArrows = 4;
// A quote is one line of a person's own text, in any script.
struct Quote {
  std::string text;
};

// A program's output is pasted into this box.
struct PasteBox {
  bool tall = false;
};

// An entry is a field for a name or an answer.
struct Entry {
  const char* id;
  Text label;
  std::string value;
};

struct Progress {
  Text label;
  float share = 0;
};

// This is a line of the function with blanks. Pressing a blank gives it its next choice.
struct CodeLine {
  struct Piece {
    std::string code;
    std::optional<std::size_t> blank{};
    Text name{};
  };
  int indent = 0;
  std::vector<Piece> pieces;
};

// An option is one answer to a question, which a press chooses.
struct Option {
  std::string id;
  Text title;
  Text detail;
  Action action;
  bool isMarked = false;  // It is the likeliest answer, or the one that is chosen now.
  bool isPrimary = false;
  bool isDone = false;
};

// A reply to an answer stands on a colour that says how it went.
struct Reply {
  enum Tone : std::uint8_t { Plain, Good, Bad };
  Text text;
  Tone tone = Plain;
};

// These are the words of one of a person's own lines, each of which can be pressed.
struct Pieces {
  struct Piece {
    std::string text;
    Action action;
    bool isChosen = false;
  };
  std::vector<Piece> pieces;
};

struct Divider {};

using Block = std::variant<Paragraph, Buttons, Stepper, Table, Bits, Step, Chart, Map, PositionField, Roads, Quote,
                           PasteBox, Entry, Progress, CodeLine, Option, Reply, Pieces, Divider>;

struct Document {
  std::vector<Block> blocks;

  void add(Block block) { blocks.push_back(std::move(block)); }
  template <class Kind>
  void add(Kind block) {
    add(Block(std::move(block)));
  }
  void lead(const Text& text) { add(Paragraph{Paragraph::Lead, text}); }
  void heading(const Text& text, Section section = Section::Top) { add(Paragraph{Paragraph::Heading, text, section}); }
  void body(const Text& text) { add(Paragraph{Paragraph::Body, text}); }
  void formula(const Text& text) { add(Paragraph{Paragraph::Formula, text}); }
};

Button buttonFor(std::string_view command, const State& state, std::optional<bool> selected = {});
Button buttonFor(Scene scene, const State& state);

// Gives the words of a document, for screen readers. An endless table gives only the rows in `shown`.
Json spokenDocument(const Document& document, const Range& shown);

}  // namespace hanoi
