// Everything the product shows follows from this one value. Only update() changes it.
#pragma once

#include <optional>
#include <vector>

#include "app/notice.hpp"
#include "solver/solution.hpp"

namespace hanoi {

enum class Mode : std::uint8_t { Watch, Try };
enum class View : std::uint8_t { Space, Top, Row };
enum class Panel : std::uint8_t { Cycle, Recursion, Formula, Proof, Moves, Graph, None };
enum class Theme : std::uint8_t { Light, Dark };
enum class Sheet : std::uint8_t { None, Settings, Keys, Panels, Explanation };

// The proof's case of a largest disk that moves twice: the board just after its first move, or its last.
enum class Detour : std::uint8_t { None, FirstMove, LastMove };

// Values of k, both ends included.
struct Range {
  Count first = 0;
  Count last = 0;

  [[nodiscard]] Count span() const { return last - first; }
  [[nodiscard]] bool contains(Count k) const { return first <= k && k <= last; }
  bool operator==(const Range&) const = default;
};

inline constexpr int kDefaultDisks = 5;
inline constexpr double kDefaultSpeed = 2;
inline constexpr double kSlowestSpeed = 0.25;
inline constexpr double kFastestSpeed = 0x1p64 / 10;

// What a link carries.
struct Settings {
  Puzzle puzzle{.disks = kDefaultDisks};
  Count k = 0;
  Mode mode = Mode::Watch;
  View view = View::Space;
  Panel panel = Panel::Cycle;
  Numbering numbering = Numbering::Letters;
  std::optional<Language> language;
  std::optional<Theme> theme;
  bool embed = false;
  bool playing = false;
  bool backwards = false;
  double speed = kDefaultSpeed;
  std::optional<Range> loop;
  std::optional<Disk> chosenDisk;
  std::optional<int> chosenDepth;  // Of a call on the stack; 0 is the root.
  int block = 0;                   // So many top disks move as one.
  Detour detour = Detour::None;
  bool operator==(const Settings&) const = default;
};

// A game played by hand.
struct Hand {
  Position origin;
  Position board;
  std::vector<Move> moves;
  std::size_t made = 0;  // The moves past this one have been undone.
  std::optional<Peg> held;
  bool hinted = false;
};

// Where on its way a hop begins: a disk in the player's hand is already in the air.
enum class Launch : std::uint8_t { FromPeg, AboveSource, AboveTarget };

struct Motion {
  // The picture shows time k + lag. Below 0, step k is still landing; above 0, step k + 1 is being taken back.
  double lag = 0;
  Launch launch = Launch::FromPeg;
  double scrubbed = 0;    // Moves dragged past since the last tick.
  double scrubSpeed = 0;  // In moves a second.
  double scrubRest = 0;   // Seconds since the drag last moved.
};

struct Pose {
  float yaw = 0;
  float pitch = 0;
  float row = 0;  // 0 with the pegs on their polygon, 1 in a row.
  bool operator==(const Pose&) const = default;
};

struct Environment {
  Language language = Language::English;
  Theme theme = Theme::Light;
  bool reducedMotion = false;
};

struct State : Settings {
  Environment environment;
  Hand hand;
  Range window;  // The part of the solution that the timeline shows.
  Motion motion;
  Pose pose;
  Pose targetPose;
  std::vector<Notice> notices;
  std::optional<Disk> pointedDisk;
  Sheet sheet = Sheet::None;
  bool presenting = false;
  bool resting = false;  // Nobody has touched a presentation for a while.
  float controlsOpacity = 1;
  bool suspended = false;  // The slide that holds the page is not showing.
  float copiedFor = 0;     // Seconds left to confirm a copied link.
};

inline Voice voiceOf(const State& state) {
  return {state.language.value_or(state.environment.language), state.numbering};
}
inline Theme themeOf(const State& state) { return state.theme.value_or(state.environment.theme); }
inline bool isPlaying(const State& state) { return state.playing && !state.suspended; }
// During a game, every panel but the map gives way to help with it.
inline bool showsGame(const State& state) {
  return state.mode == Mode::Try && (state.panel != Panel::Graph || state.puzzle.pegs != kMinPegs);
}
constexpr Panel defaultPanel(bool embed) { return embed ? Panel::None : Panel::Cycle; }

}  // namespace hanoi
