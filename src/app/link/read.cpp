#include <algorithm>
#include <span>

#include "app/link/link.hpp"
#include "app/link/number.hpp"
#include "app/link/query.hpp"
#include "app/moment.hpp"

namespace hanoi {
namespace {

constexpr std::array kFlagNames{"0", "1"};

struct Reader {
  std::vector<Parameter> parameters;
  std::vector<Notice>& notices;

  // The last one wins, so a key after # overrides the query.
  [[nodiscard]] const std::string* find(std::string_view key) const {
    const std::string* value = nullptr;
    for (const Parameter& parameter : parameters) {
      if (parameter.key == key) value = &parameter.value;
    }
    return value;
  }

  Notice& complain(Problem problem, const char* key, std::string_view used = {}) {
    Notice& notice = notices.emplace_back();
    notice.problem = problem;
    notice.key = key;
    notice.value = quoted(*find(key));
    notice.used = used;
    return notice;
  }

  std::optional<int> choice(const char* key, std::span<const char* const> names, int fallback) {
    const std::string* value = find(key);
    if (value == nullptr) return std::nullopt;
    const std::string name = normalized(*value);
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (name == names[i]) return static_cast<int>(i);
    }
    complain(Problem::Unreadable, key, names[fallback]);
    return std::nullopt;
  }

  template <class Value>
  void choose(const char* key, std::span<const char* const> names, Value& value) {
    if (const auto index = choice(key, names, static_cast<int>(value))) value = static_cast<Value>(*index);
  }

  template <class Value>
  void choose(const char* key, std::span<const char* const> names, std::optional<Value>& value, Value fallback) {
    if (const auto index = choice(key, names, static_cast<int>(fallback))) value = static_cast<Value>(*index);
  }

  int count(const char* key, int least, int most, int fallback) {
    const std::string* value = find(key);
    if (value == nullptr) return fallback;
    const auto reading = readWholeNumber(*value, {static_cast<Count>(least), static_cast<Count>(most)});
    const int used = static_cast<int>(reading.value.value_or(fallback));
    if (reading.problem) complain(*reading.problem, key, decimal(used));
    return used;
  }

  // For the keys where 0 means none.
  int level(const char* key, int most, bool applies) {
    if (applies) return count(key, 0, most, 0);
    if (const std::string* value = find(key); value != nullptr && normalized(*value) != "0") {
      complain(Problem::ClassicOnly, key);
    }
    return 0;
  }
};

std::optional<Peg> pegNamed(std::string_view name, int pegs) {
  if (name.size() != 1 || name[0] < 'a' || name[0] >= 'a' + pegs) return std::nullopt;
  return name[0] - 'a';
}

void readEnds(Reader& reader, Puzzle& puzzle) {
  const std::string* fromName = reader.find("from");
  const std::string* toName = reader.find("to");
  const auto from = fromName != nullptr ? pegNamed(normalized(*fromName), puzzle.pegs) : std::nullopt;
  const auto to = toName != nullptr ? pegNamed(normalized(*toName), puzzle.pegs) : std::nullopt;
  const Peg last = puzzle.pegs - 1;
  puzzle.from = from.value_or(to == 0 ? last : 0);
  puzzle.to = to && to != from ? *to : (puzzle.from == last ? 0 : last);
  if (fromName != nullptr && !from) reader.complain(Problem::Unreadable, "from", pegLetter(puzzle.from));
  if (toName != nullptr && to != puzzle.to) {
    reader.complain(to ? Problem::SamePeg : Problem::Unreadable, "to", pegLetter(puzzle.to));
  }
}

std::optional<Position> readStart(Reader& reader, int pegs, Mode mode) {
  const std::string* value = reader.find("start");
  if (value == nullptr) return std::nullopt;
  const auto refuse = [&](Problem problem) {
    reader.complain(problem, "start");
    return std::nullopt;
  };
  if (pegs != kMinPegs && mode != Mode::Try) return refuse(Problem::StartNeedsThreePegs);
  std::array<Peg, kMaxDisks> places{};
  int disks = 0;
  for (std::string_view rest = *value; !rest.empty();) {
    std::string letter;
    appendCharacter(letter, takeCharacter(rest));
    const std::string name = normalized(letter);
    if (name.empty()) continue;
    if (disks == kMaxDisks) return refuse(Problem::StartTooLong);
    const auto peg = pegNamed(name, pegs);
    if (!peg) {
      Notice& notice = reader.complain(Problem::BadLetter, "start");
      notice.letter = quoted(letter);
      notice.first = disks;
      return std::nullopt;
    }
    places[disks++] = *peg;
  }
  if (disks == 0) return refuse(Problem::Unreadable);
  Position start(disks, 0);
  for (Disk disk = 0; disk < disks; ++disk) start.place(disk, places[disk]);
  return start;
}

Count readMove(Reader& reader, const Puzzle& puzzle) {
  const std::string* value = reader.find("k");
  if (value == nullptr) return 0;
  const auto reading = readMoveNumber(*value, {0, length(puzzle)}, puzzle.disks);
  if (reading.problem) reader.complain(*reading.problem, "k", decimal(reading.value.value_or(0)));
  return reading.value.value_or(0);
}

void readPuzzle(Reader& reader, State& state) {
  Puzzle& puzzle = state.puzzle;
  puzzle.pegs = reader.count("pegs", kMinPegs, kMaxPegs, kMinPegs);
  readEnds(reader, puzzle);
  const auto start = readStart(reader, puzzle.pegs, state.mode);
  if (!start) {
    puzzle.disks = reader.count("n", 1, kMaxDisks, kDefaultDisks);
  } else {
    puzzle.disks = start->disks();
    const std::string* disks = reader.find("n");
    if (disks != nullptr && readWholeNumber(*disks, {0, kMaxDisks + 1}).value != Count(puzzle.disks)) {
      reader.complain(Problem::StartSetsDisks, "n", decimal(puzzle.disks));
    }
  }

  const Puzzle walked = start && puzzle.pegs == kMinPegs ? puzzleFrom(puzzle, *start) : puzzle;
  state.k = readMove(reader, walked);
  if (state.mode == Mode::Watch) {
    puzzle = walked;
    return;
  }
  // A game keeps the tower's solution to compare itself with; `start` only sets the board.
  state.hand.origin = start && puzzle.pegs != kMinPegs ? *start : positionAt(walked, state.k);
  state.hand.board = state.hand.origin;
  state.k = indexOf(puzzle, state.hand.board).value_or(0);
}

void readPlayback(Reader& reader, State& state) {
  reader.choose("play", kFlagNames, state.playing);
  reader.choose("reverse", kFlagNames, state.backwards);
  if (const std::string* value = reader.find("speed")) {
    const auto reading = readSpeed(*value);
    state.speed = reading.value.value_or(kDefaultSpeed);
    if (reading.problem) reader.complain(*reading.problem, "speed", writeSpeed(state.speed));
  }
  if (const std::string* value = reader.find("loop")) {
    const auto reading = readRange(*value, length(state.puzzle), state.puzzle.disks);
    state.loop = reading.value;
    if (reading.problem) reader.complain(*reading.problem, "loop", state.loop ? writeRange(*state.loop) : "");
  }
  if (state.mode == Mode::Try || length(state.puzzle) == 0) state.playing = false;
}

void readExplanation(Reader& reader, State& state) {
  const int disks = state.puzzle.disks;
  const bool watching = state.mode == Mode::Watch;
  const bool classic = watching && isClassic(state.puzzle);
  if (const int disk = reader.level("disk", disks, true)) state.chosenDisk = disk - 1;
  if (const int call = reader.level("call", disks, watching)) state.chosenDepth = call - 1;
  state.block = reader.level("block", disks - 1, classic);
  state.detour = static_cast<Detour>(reader.level("detour", 2, classic && state.block == 0 && !state.playing));
}

}  // namespace

State readLink(std::string_view link, const Environment& environment) {
  State state;
  state.environment = environment;
  const std::string_view query = queryOf(link);
  Reader reader{{}, state.notices};
  if (isTooLong(query)) {
    state.notices.emplace_back().problem = Problem::LinkTooLong;
  } else {
    reader.parameters = splitQuery(query);
  }

  reader.choose("mode", kModeNames, state.mode);
  readPuzzle(reader, state);
  readPlayback(reader, state);
  readExplanation(reader, state);
  reader.choose("embed", kFlagNames, state.embed);
  state.panel = defaultPanel(state.embed);
  reader.choose("panel", kPanelNames, state.panel);
  reader.choose("view", kViewNames, state.view);
  reader.choose("numbering", kNumberingNames, state.numbering);
  reader.choose("lang", kLanguageNames, state.language, environment.language);
  reader.choose("theme", kThemeNames, state.theme, environment.theme);

  state.window = {0, length(state.puzzle)};
  state.pose = state.targetPose = restingPose(state.view, state.puzzle.pegs);
  return state;
}

}  // namespace hanoi
