#include <algorithm>

#include "link/link.hpp"
#include "link/reader.hpp"

namespace hanoi {
namespace {

struct Letters {
  std::vector<Peg> pegs;
  std::string stray;  // The first character that names no peg. Reading stops there.
};

Letters lettersOf(const Field& field, int pegs) {
  Letters letters;
  for (std::string_view rest = field ? std::string_view(*field.value) : ""; !rest.empty();) {
    std::string letter;
    appendCharacter(letter, takeCharacter(rest));
    const std::string name = normalized(letter);
    if (name.empty() || name == "→" || name.find_first_of(",;.->_") == 0) continue;
    if (name.size() != 1 || name[0] < 'a' || name[0] >= 'a' + pegs) return {letters.pegs, letter};
    letters.pegs.push_back(name[0] - 'a');
  }
  return letters;
}

std::string acceptedPegs(int pegs) { return "A–" + pegLetter(pegs - 1); }

std::optional<Peg> readPeg(const Field& field, int pegs) {
  const Letters letters = lettersOf(field, pegs);
  return letters.pegs.size() == 1 && letters.stray.empty() ? std::optional(letters.pegs[0]) : std::nullopt;
}

// With `disks`, it must have that many.
std::optional<Position> readPosition(const Field& field, int pegs, std::optional<int> disks = {}) {
  if (!field) return std::nullopt;
  const auto [places, stray] = lettersOf(field, pegs);
  const auto count = static_cast<int>(places.size());
  if (count > kMaxDisks) {
    field.complain(Problem::StartTooLong);
  } else if (!stray.empty()) {
    Notice& notice = field.complain(Problem::BadLetter, {}, acceptedPegs(pegs));
    notice.letter = quoted(stray);
    notice.first = count;
  } else if (count == 0 || count != disks.value_or(count)) {
    field.complain(count == 0 ? Problem::Unreadable : Problem::OtherSize);
  } else {
    Position position(count, 0);
    for (Disk disk = 0; disk < count; ++disk) position.place(disk, places[disk]);
    return position;
  }
  return std::nullopt;
}

// Keeps every move that can be read, legal or not.
Track readGame(const Field& field, const Field& made, int pegs, const Position& start) {
  const auto [letters, stray] = lettersOf(field, pegs);
  std::vector<PegPair> moves;
  for (std::size_t i = 1; i < letters.size(); i += 2) moves.push_back({letters[i - 1], letters[i]});
  if (!stray.empty() || letters.size() % 2 == 1)
    field.complain(Problem::BadMove, {}, acceptedPegs(pegs)).first = static_cast<int>(moves.size()) + 1;
  Path path(start, moves);
  const Count length = path.length();
  if (!path.refused().empty()) {
    Notice& notice = field.complain(Problem::IllegalMove);
    notice.first = static_cast<int>(length) + 1;
    notice.second = static_cast<int>(foulOf(path.positionAt(length), path.refused().front()));
  }
  return {std::move(path), made.move(length, start.disks(), length)};
}

// Sets the task, and returns the position at which the path on the timeline starts.
Position readTask(const Reader& link, State& state) {
  const int pegs = link["pegs"].count(kMinPegs, kMaxPegs, kMinPegs);
  const Peg last = pegs - 1;
  const auto wantedFrom = readPeg(link["from"], pegs);
  const auto wantedTo = readPeg(link["to"], pegs);
  const Peg from = wantedFrom.value_or(wantedTo == 0 ? last : 0);
  const Peg to = wantedTo && wantedTo != wantedFrom ? *wantedTo : (from == last ? 0 : last);
  if (link["from"] && !wantedFrom) link["from"].complain(Problem::Unreadable, pegLetter(from), acceptedPegs(pegs));
  if (link["to"] && wantedTo != to)
    link["to"].complain(wantedTo ? Problem::SamePeg : Problem::Unreadable, pegLetter(to), acceptedPegs(pegs));

  auto start = readPosition(link["start"], pegs);
  const bool towerTrip = start && link["task"] && towerPeg(*start).value_or(to) != to;
  if (start && pegs != kMinPegs && !isGame(state) && !towerTrip) {
    link["start"].complain(Problem::StartNeedsThreePegs);
    start.reset();
  }
  if (!start) {
    if (link["task"]) link["task"].complain(Problem::DoesNotApply);
    const int usual = state.display.scene == Scene::Legend ? kMaxDisks : kDefaultDisks;
    state.task = {pegs, Position(link["n"].count(1, kMaxDisks, usual), from), to};
    return state.task.start;
  }
  const int disks = start->disks();
  if (link["n"] && readWholeNumber(*link["n"].value, {0, kMaxDisks + 1}).value != Count(disks))
    link["n"].complain(Problem::OtherSize, decimal(disks));
  state.task = {pegs, readPosition(link["task"], pegs, disks).value_or(*start), to};
  return *start;
}

}  // namespace

Count detourMoment(const Path& detour, int which) {
  for (const Leg& leg : detour.legs()) {
    if (leg.hop.end == detour.start().disks() && --which == 0) return leg.last();
  }
  return 0;
}

void readTrack(const Reader& link, State& state) {
  link["mode"].choose(kModeNames, state.mode);
  const Position start = readTask(link, state);
  const Task& task = state.task;
  const int disks = task.disks();
  const bool hasMoves = link["moves"] && !link["moves"].value->empty();
  const Path shown = solve({task.pegs, start, task.goal}).value_or(Track{}).path;

  if (isGame(state)) {
    // With no moves, k says how far along the solution the game begins.
    const bool alongSolution = !hasMoves && (task.pegs == kMinPegs || !link["start"]);
    const Position begin = alongSolution ? shown.positionAt(link["k"].move(shown.length(), disks, 0)) : start;
    state.track = readGame(link["moves"], link[alongSolution ? "made" : "k"], task.pegs, begin);
    return;
  }
  state.track = {shown, link["k"].move(shown.length(), disks, 0)};
  if (hasMoves || link["game"]) {
    const Position begin = readPosition(link["game"], task.pegs, disks).value_or(task.start);
    state.keptGame = readGame(link["moves"], link["made"], task.pegs, begin);
  }
  if (const auto own = solve(task); own && own->path != shown)
    state.back = link["back"].move(own->path.length(), disks, 0);

  const auto isSet = [&](const char* key) { return link[key] && normalized(*link[key].value) != "0"; };
  const auto tower = start == task.start ? shown.tower() : std::nullopt;
  const int which = link["detour"].level(2, tower && !isSet("block") && (!isSet("play") || link["at"]));
  if (which == 0 || !tower) return;
  state.back = state.track.k;
  const Path detour = Path::detour(*tower);
  state.track = {detour, link["at"].move(detour.length(), disks, detourMoment(detour, which))};
}

}  // namespace hanoi
