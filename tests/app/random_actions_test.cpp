#include <gtest/gtest.h>

#include "app/commands.hpp"
#include "app/explain/panels.hpp"
#include "app/report.hpp"
#include "support/oracle.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

Action randomAction(oracle::Random& random, const State& state) {
  const Count k = random.upTo(random.between(0, 9) == 0 ? ~Count{0} : length(state.puzzle));
  const int small = random.between(-1, 9);
  const int disk = random.between(-1, 65);
  const auto angle = static_cast<float>(random.fraction() * 8 - 4);
  const Command command = allCommands()[random.upTo(allCommands().size() - 1)].command;
  const std::string start = random.letters(random.between(1, 64), 3);
  const auto actions = std::to_array<Action>({command,
                                              Open{random.between(0, 1) == 0 ? "start=" + start : writeLink(state)},
                                              Tick{random.fraction()},
                                              Seek{k},
                                              Scrub{k},
                                              GoTo{decimal(k)},
                                              Zoom{random.fraction() * 4 + 0.01, random.fraction()},
                                              Pan{angle},
                                              CentreWindow{k},
                                              SetLoop{{random.upTo(k), k}},
                                              Orbit{angle, angle},
                                              SetDisks{disk},
                                              SetFrom{small},
                                              SetTo{small},
                                              ChooseDisk{disk},
                                              PointAtDisk{disk},
                                              ChooseCall{small},
                                              SetBlock{small},
                                              TouchPeg{small % 4},
                                              DropOn{small % 4},
                                              SolveFrom{oracle::positionOf(random.letters(state.puzzle.disks, 3))},
                                              static_cast<View>(random.between(0, 2)),
                                              static_cast<Panel>(random.between(0, 6)),
                                              static_cast<Numbering>(random.between(0, 1)),
                                              static_cast<Language>(random.between(0, 1)),
                                              static_cast<Theme>(random.between(0, 1)),
                                              static_cast<Sheet>(random.between(0, 4)),
                                              static_cast<Detour>(random.between(0, 2)),
                                              Environment{.reducedMotion = small == 0}});
  static_assert(actions.size() == std::variant_size_v<Action>, "every action takes part");
  const int pick = random.between(0, 5);
  if (pick == 0 && state.mode == Mode::Try) return TouchPeg{random.between(0, state.puzzle.pegs - 1)};
  return pick <= 2 ? Action(command) : actions[random.upTo(actions.size() - 1)];
}

void expectSound(const State& state) {
  const Count total = length(state.puzzle);
  ASSERT_LE(state.k, total);
  ASSERT_TRUE(state.window.first <= state.window.last && state.window.last <= total);
  ASSERT_TRUE(!state.loop || (state.loop->first < state.loop->last && state.loop->last <= total));
  ASSERT_NE(state.puzzle.from, state.puzzle.to);
  oracle::Letters letters = board(state);
  ASSERT_EQ(std::ssize(letters), state.puzzle.disks);
  for (const char peg : letters) ASSERT_LT(peg - 'A', state.puzzle.pegs);
  if (const auto move = latestMove(state)) ASSERT_TRUE(oracle::play(letters, {move->disk, move->to, move->from}));
  if (const auto flight = flightOf(state)) ASSERT_LE(flight->hop.end, state.puzzle.disks);
  if (state.mode == Mode::Try) {
    oracle::Letters replay = oracle::lettersOf(state.hand.origin);
    for (std::size_t i = 0; i < state.hand.made; ++i) ASSERT_TRUE(oracle::play(replay, state.hand.moves[i]));
    ASSERT_EQ(replay, board(state));
  }
}

void expectLinkReadsBack(const State& state) {
  const std::string link = writeLink(state);
  const State read = readLink(link);
  ASSERT_TRUE(read.notices.empty()) << link;
  ASSERT_EQ(link.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGH0123456789=&.-"), std::string::npos);
  ASSERT_EQ(board(read), board(state)) << link;
  Settings expected = state;
  // A game's link holds its board, and not the solution that was being watched before.
  if (state.mode == Mode::Try) {
    expected.puzzle.start.reset();
    expected.k = read.k;
  }
  ASSERT_TRUE(expected == read) << link << " reads back as " << writeLink(read);
}

TEST(RandomActions, TheStateStaysLegalAndItsLinkReadsBack) {
  for (Count seed = 1; seed <= 150; ++seed) {
    oracle::Random random(seed);
    State state = opened("");
    for (int step = 0; step < 300 && !HasFailure(); ++step) {
      const Action action = randomAction(random, state);
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step << ", action " << action.index() << " on "
                                      << writeLink(state));
      state = update(std::move(state), action);
      expectSound(state);
      expectLinkReadsBack(state);
      if (step % 20 == 0)
        ASSERT_TRUE(spokenDocument(panelDocument(state), {0, 5}).starts_with('[') &&
                    pageReport(state).starts_with('{'));
    }
  }
}

}  // namespace
}  // namespace hanoi
