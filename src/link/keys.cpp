// Every key of a link is one row of kKeys.
#include <algorithm>
#include "app/game.hpp"
#include "app/moment.hpp"
#include "app/staging.hpp"
#include "app/zoom.hpp"
#include "link/link.hpp"
#include "link/reader.hpp"

namespace hanoi {
namespace {

struct Key {
  const char* name;
  std::string (*write)(const State&);            // Empty for a default, which is left out.
  void (*read)(const Field&, State&) = nullptr;  // None for those that readTrack reads together.
};

std::string when(bool written, const std::string& value) { return written ? value : ""; }
std::string level(std::optional<int> index) { return index ? decimal(*index + 1) : ""; }
std::string span(const std::optional<Range>& range) { return range ? writeRange(*range) : ""; }

// A setting that is one of some names, the first unless the link says otherwise.
template <auto setting, const auto& names>
constexpr Key choiceKey(const char* name) {
  return {
      name,
      [](const State& s) { return when(static_cast<int>(s.display.*setting) != 0, nameOf(names, s.display.*setting)); },
      [](const Field& f, State& s) { f.choose(names, s.display.*setting); }};
}

std::optional<int> indexOfLevel(int level) { return level > 0 ? std::optional(level - 1) : std::nullopt; }

const Position& shownStart(const State& state) { return isDetour(state) ? state.task.start : state.track.path.start(); }

bool startsAsTower(const State& state) {
  return towerPeg(state.task.start) == startPeg(state.task) && shownStart(state) == state.task.start &&
         !(isCheck(state) && state.sized);
}

// No more of a long list than shows that it does not fit.
std::string writeMoves(const Track* track) {
  const auto moves = track != nullptr ? track->path.listed() : std::span<const PegPair>();
  return moveLetters(moves.first(std::min(moves.size(), kLongestQuery / 2)));
}

std::string writeMisnamed(const State& state) {
  const auto disk = isCheck(state) ? state.track.path.misnamed() : std::nullopt;
  return disk ? decimal(state.track.path.length() + 1) + "-" + decimal(*disk + 1) : "";
}

std::string writeBlanks(const State& state) {
  std::string digits;
  for (std::size_t i = 0; state.blanks && i < state.blanks->size(); ++i) digits += decimal((*state.blanks)[i]);
  return digits;
}

std::string writeKeptStart(const State& state) {
  const auto& game = state.keptGame;
  return game && (!game::hasMoves(*game) || game->path.start() != state.task.start) ? pegLetters(game->path.start())
                                                                                    : "";
}

std::string writeKeptPlace(const State& state) {
  return state.keptGame && state.keptGame->k != state.keptGame->path.length() ? decimal(state.keptGame->k) : "";
}

int detourHalf(const State& state) { return destinationOf(state) < detourMoment(state.track.path, 2) ? 1 : 2; }

std::string writeDetourMove(const State& state) {
  if (!isDetour(state)) return {};
  const Count k = destinationOf(state);
  return when(state.playback.playing || k != detourMoment(state.track.path, detourHalf(state)), decimal(k));
}

void readSpeedKey(const Field& field, State& state) {
  const auto [speed, problem] = readSpeed(*field.value);
  state.playback.speed = speed.value_or(kDefaultSpeed);
  if (problem) field.complain(*problem, writeSpeed(state.playback.speed), "0.25–1e18");
}

// A game neither plays nor loops, though links written in one have held these keys.
void readPlayFlag(const Field& field, const State& state, bool& flag) {
  field.choose(kFlagNames, flag);
  flag = flag && !isGame(state);
}

// In the order of writing.
constexpr auto kKeys = std::to_array<Key>({
    {"n", [](const State& s) { return decimal(s.task.disks()); }},
    {"k", [](const State& s) { return decimal(isDetour(s) ? s.back : destinationOf(s)); }},
    {"pegs", [](const State& s) { return when(s.task.pegs != kMinPegs, decimal(s.task.pegs)); }},
    {"from",
     [](const State& s) { return when(startsAsTower(s) && startPeg(s.task) != 0, pegLetter(startPeg(s.task))); }},
    {"to",
     [](const State& s) {
       return when(towerPeg(s.task.goal) && goalPeg(s.task) != s.task.pegs - 1, pegLetter(goalPeg(s.task)));
     }},
    {"start", [](const State& s) { return when(!startsAsTower(s), pegLetters(shownStart(s))); }},
    {"goal", [](const State& s) { return when(!towerPeg(s.task.goal), pegLetters(s.task.goal)); }},
    {"rules", [](const State& s) { return s.task.rules.allowsAny() ? "" : writeRules(s.task.rules, s.task.pegs); }},
    {"mode", [](const State& s) { return when(isOwn(s), nameOf(kModeNames, s.mode)); }},
    {"task", [](const State& s) { return when(shownStart(s) != s.task.start, pegLetters(s.task.start)); }},
    {"back", [](const State& s) { return when(s.back != 0 && !isDetour(s), decimal(s.back)); }},
    choiceKey<&Display::view, kViewNames>("view"),
    {"panel",
     [](const State& s) {
       return when(s.display.panel != defaultPanel(s.display.embed), nameOf(kPanelNames, s.display.panel));
     },
     [](const Field& f, State& s) {
       f.choose(kPanelNames, s.display.panel);
       s.screen.panelAsked = true;
     }},
    choiceKey<&Display::section, kSectionNames>("part"),
    {"scene",
     [](const State& s) { return when(s.display.scene != Scene::Board, nameOf(kSceneNames, s.display.scene)); }},
    {"reveal", [](const State& s) { return s.display.reveal ? decimal(*s.display.reveal) : ""; },
     [](const Field& f, State& s) {
       const int stages = staging::stageCount(s);
       staging::reveal(s, stages > 0 ? f.count(0, stages, stages) : f.level(0, false));
     }},
    choiceKey<&Display::program, kProgramNames>("program"),
    choiceKey<&Display::dialect, kDialectNames>("code"),
    {"help", [](const State& s) { return when(!s.display.help, "0"); },
     [](const Field& f, State& s) { f.choose(kFlagNames, s.display.help); }},
    {"disk", [](const State& s) { return level(s.focus.disk); },
     [](const Field& f, State& s) { s.focus.disk = indexOfLevel(f.level(s.task.disks(), true)); }},
    {"call", [](const State& s) { return level(s.focus.depth); },
     [](const Field& f, State& s) { s.focus.depth = indexOfLevel(f.level(s.task.disks(), s.track.path.hasCalls())); }},
    {"block", [](const State& s) { return when(s.focus.block != 0, decimal(s.focus.block)); },
     [](const Field& f, State& s) { s.focus.block = f.level(s.task.disks() - 1, s.track.path.tower().has_value()); }},
    {"detour", [](const State& s) { return isDetour(s) ? decimal(detourHalf(s)) : ""; }},
    {"at", writeDetourMove},
    choiceKey<&Display::numbering, kNumberingNames>("numbering"),
    {"lang",
     [](const State& s) { return when(s.display.language.has_value(), nameOf(kLanguageNames, voiceOf(s).language)); },
     [](const Field& f, State& s) { f.choose(kLanguageNames, s.display.language, s.environment.language); }},
    {"theme", [](const State& s) { return when(s.display.theme.has_value(), nameOf(kThemeNames, themeOf(s))); },
     [](const Field& f, State& s) { f.choose(kThemeNames, s.display.theme, s.environment.theme); }},
    {"embed", [](const State& s) { return when(s.display.embed, "1"); }},
    choiceKey<&Display::present, kFlagNames>("present"),
    {"play", [](const State& s) { return when(s.playback.playing, "1"); },
     [](const Field& f, State& s) { readPlayFlag(f, s, s.playback.playing); }},
    {"reverse", [](const State& s) { return when(s.playback.backwards, "1"); },
     [](const Field& f, State& s) { readPlayFlag(f, s, s.playback.backwards); }},
    {"speed", [](const State& s) { return when(s.playback.speed != kDefaultSpeed, writeSpeed(s.playback.speed)); },
     readSpeedKey},
    {"loop", [](const State& s) { return span(s.playback.loop); },
     [](const Field& f, State& s) {
       if (!isGame(s)) s.playback.loop = f.range(s.track.path.length(), s.task.disks());
     }},
    {"zoom", [](const State& s) { return span(s.playback.zoom); },
     [](const Field& f, State& s) {
       if (const auto range = f.range(extentOf(s), s.task.disks())) setZoom(s, *range);
     }},
    {"game", writeKeptStart},
    {"made", writeKeptPlace},
    {"hints", [](const State& s) { return when(s.hints > 0, decimal(s.hints)); },
     [](const Field& f, State& s) {
       s.hints = f.level(1'000'000, game::gameOf(s) != nullptr && game::hasMoves(*game::gameOf(s)));
     }},
    {"played", [](const State& s) { return when(isCheck(s), writeMoves(game::gameOf(s))); }},
    {"fill", writeBlanks},
    {"named", writeMisnamed},
    {"moves", [](const State& s) { return when(!s.blanks, writeMoves(isCheck(s) ? &s.track : game::gameOf(s))); }},
});

// The poster only reads links, and so does not download the functions that write them.
constexpr auto kReadKeys = [] {
  auto keys = kKeys;
  for (Key& key : keys) key.write = nullptr;
  return keys;
}();

bool isDeferred(std::string_view key, const State& state) {
  return lacksSolution(state) && isSearchable(state.task) &&
         (key == "k" || key == "back" || key == "play" || key == "loop" || key == "zoom");
}

std::string escaped(std::string_view value) {
  return percentEscaped(value, "!#$%&+,./:;=?@[]" + std::string(kUnsafeInAddress));
}

std::string writeKeys(const State& state) {
  std::string query;
  for (const Key& key : kKeys) {
    std::string value = key.write(state);
    for (const auto& [name, waiting] : state.deferred) {
      if (name == key.name) value = escaped(waiting);
    }
    if (!value.empty()) query.append(query.empty() ? "" : "&").append(key.name).append("=").append(value);
  }
  return query;
}

}  // namespace

std::string pegLetter(Peg peg) { return {static_cast<char>('A' + peg)}; }

std::string pegLetters(const Position& position) {
  std::string letters;
  for (Disk disk = 0; disk < position.disks(); ++disk) letters += pegLetter(position.pegOf(disk));
  return letters;
}

std::string moveLetters(std::span<const PegPair> moves) {
  std::string letters;
  for (const auto [from, to] : moves) letters += {static_cast<char>('A' + from), static_cast<char>('A' + to)};
  return letters;
}

std::string writeRules(const Rules& rules, int pegs) {
  if (rules.allowsAny()) return "any";
  if (rules == Rules::cyclic(pegs)) return "cyclic";
  if (rules == Rules::adjacent(pegs)) return "adjacent";
  std::string moves;
  for (Peg from = 0; from < pegs; ++from) {
    for (Peg to = 0; to < pegs; ++to) {
      if (rules.allows(from, to)) moves.append(moves.empty() ? "" : "-").append(pegLetter(from)).append(pegLetter(to));
    }
  }
  return moves;
}

std::string writeRange(const Range& range) { return decimal(range.first) + "-" + decimal(range.last); }

State readLink(std::string_view link, const Environment& environment, const std::weak_ptr<const Search>& search) {
  const std::string_view query = queryOf(link);
  const bool refused = isTooLong(query);
  State state = readParameters(refused ? std::vector<Parameter>() : splitQuery(query), environment, search);
  if (refused) state.notices.push_back({Problem::LinkTooLong});
  return state;
}

bool isLinkKey(std::string_view name) { return std::ranges::find(kKeys, name, &Key::name) != kKeys.end(); }

State readParameters(std::vector<Parameter> parameters, const Environment& environment,
                     const std::weak_ptr<const Search>& search) {
  State state;
  state.task.search = search;
  state.environment = environment;
  const Reader reader{std::move(parameters), state.notices};
  reader["scene"].choose(kSceneNames, state.display.scene);
  readTrack(reader, state);
  reader["embed"].choose(kFlagNames, state.display.embed);
  state.display.panel = defaultPanel(state.display.embed);
  for (const Key& key : kReadKeys) {
    const Field field = reader[key.name];
    if (field && isDeferred(key.name, state)) {
      state.deferred.push_back({key.name, *field.value});
    } else if (field && key.read != nullptr) {
      key.read(field, state);
    }
  }
  state.playback.playing = state.playback.playing && state.track.path.length() > 0;
  state.screen.pose = state.screen.targetPose = restingPose(state.display.view, state.task.pegs);
  state.screen.presenting = state.display.present;
  state.screen.revealed = static_cast<float>(staging::shownStages(state));
  return state;
}

bool fitsInLink(const State& state) { return !isTooLong(writeKeys(state)); }

std::string writeLink(const State& state) {
  std::string query = writeKeys(state);
  if (!isTooLong(query)) return query;
  State brief = state;
  brief.deferred.clear();
  if (isCheck(brief) && !brief.blanks) {
    brief.track = {Path(brief.task.start, {})};
    brief.playback = {.speed = brief.playback.speed};
    if (fitsInLink(brief)) return writeKeys(brief);
  }
  Track& game = brief.keptGame ? *brief.keptGame : brief.track;
  game = {Path(game.position(), {})};
  brief.hints = 0;
  if (isGame(brief)) brief.playback.zoom.reset();
  return writeKeys(brief);
}

std::string linkValue(std::string_view key, const State& state) {
  const auto known = std::ranges::find(kKeys, key, &Key::name);
  return known == kKeys.end() ? writeLink(state) : known->write(state);
}

}  // namespace hanoi
