#include <gtest/gtest.h>

#include <map>
#include <set>

#include "drawing/export/handout.hpp"
#include "drawing/export/long_files.hpp"
#include "drawing/scenes/drawn_scene.hpp"
#include "model/state/scenes.hpp"
#include "support/oracle.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

std::string saidIn(const State& state) {
  Text text;
  for (const Text& line : drawScene(state, kWideScene).spoken) text += line + "|";
  return words(text);
}

std::string said(const std::string& link) { return saidIn(opened(link)); }

void expectSays(const std::string& link, std::initializer_list<std::string> parts) {
  for (const std::string& part : parts)
    EXPECT_TRUE(holds(said(link), part)) << link << " says " << said(link) << " and not " << part;
}

TEST(Scenes, SayThePublishedValues) {
  expectSays("n=4&k=1&scene=cycle", {"4 disks: disk 1 goes clockwise", "5 disks: disk 1 goes anticlockwise"});
  expectSays("n=4&k=6&scene=cycle&reveal=2",
             {"C → B: disk 2 may lie on disk 3", "B → C: disk 3 is larger than disk 2"});
  expectSays("n=4&scene=tree", {"7 + 1 + 7 = 15"});
  expectSays("n=6&pegs=4&scene=tree", {"5 + 7 + 5 = 17", "park 3 disks: 17 moves", "park 5 disks: 27 moves"});
  expectSays("n=3&k=6&scene=code",
             {"n=2 src=B dst=C|spare=A", "hanoi(3, A, C, B) hanoi(2, B, C, A)|", "A→C A→B C→B A→C B→A B→C|"});
  expectSays("n=4&scene=bound", {"Before its first move", "After its last move", "T(n) ≥ T(n − 1) + 1 + T(n − 1)"});
  expectSays("n=4&scene=bound&detour=1", {"our way: 7 + 1 + 7|", "detour: 7 + 9 + 7|"});
  expectSays("n=64&scene=bound&detour=1", {"2⁶³ − 1", "9,223,372,036,854,775,809"});
  expectSays("scene=sizes", {"20 disks: 67 MB", "40 disks: 70 TB"});
  expectSays("n=2&scene=stack&reveal=3", {"base case", "hanoi(2, A, C, B)", "hanoi(1, A, B, C)", "hanoi(0, A, C, B)"});
  expectSays("scene=doubling", {"T(6) = 63", "25 disks: 2.1 GB", "64 disks: 1,181 million TB"});
  expectSays("n=6&k=37&scene=descent&reveal=2",
             {"37 > 32: disk 6 is on C", "B → C, 37 < 48: disk 5 stays on B", "4 disks to place"});
  expectSays("n=4&k=8&scene=binary", {"1000|", "mod 3 = 0 (A)", "mod 3 = 2 (C)"});
  expectSays("n=4&k=8&scene=binary&reveal=1", {"names disk 4"});
  expectSays("n=4&k=12&scene=binary&reveal=4",
             {"disk 2|m = 3 + 0|s = 2|2·3 mod 3|0 (A)", "disk 3|m = 1 + 1|s = 1|1·2 mod 3|2 (C)"});
  expectSays("n=4&scene=bound&reveal=5", {"any way|T(n) ≥ 2·T(n − 1) + 1|our way|T(n) ≤ 2·T(n − 1) + 1|its moves|no "
                                          "choice: the only way|T(n) = 2·T(n − 1) + 1"});
  expectSays("n=3&scene=code&program=third-peg&reveal=1", {"3 − 0 − 2 = 1|3 − 0 − 1 = 2|3 − 1 − 2 = 0"});
  expectSays("n=6&pegs=4&scene=parking&reveal=2", {"3 pegs: 585 billion years|4 pegs: 5 hours 7 minutes"});
  // These are the differences of OEIS A007664.
  expectSays("n=6&pegs=4&scene=parking&reveal=2",
             {"3 disks: 5 moves, +2|4 disks: 9 moves, +4|", "7 disks: 25 moves, +8|", "10 disks: 49 moves, +8|"});
  expectSays("n=6&k=44&scene=descent&reveal=7", {"all moves: 585 billion years|descent: 1 minute 4 seconds|"});
  expectSays("n=6&k=32&scene=descent&reveal=1", {"1 comparison in place of 32 moves"});
  expectSays("n=4&k=0&scene=binary", {"No move has been made yet."});
  expectSays("n=6&pegs=4&scene=splits&split=5&k=3", {"m = 3: 2·5 + 7 = 17"});
  expectSays("n=4&scene=flip", {"4 disks: anticlockwise|3 disks: clockwise|2 disks: anticlockwise|Disk 1: clockwise"});
  expectSays("n=4&pegs=4&scene=splits", {"park 1 disk: 9 moves|park 2 disks: 9 moves|park 3 disks: 11 moves"});
  expectSays("n=6&pegs=4&scene=splits&split=5", {"m = 5: 2·13 + 1 = 27"});
  expectSays("n=6&pegs=4&scene=parking",
             {"3 pegs: 63 moves", "park 3 disks, 4 pegs: 5 moves|carry 3 disks, 3 pegs: 7 moves"});
  expectSays("n=4&k=15&scene=cycle&reveal=0", {": A → B → C → A → B → C → A → B → C|"});
  expectSays("n=6&k=37&scene=descent", {"6 comparisons in place of 37 moves"});
  expectSays("k=2524608000&scene=legend&reveal=2", {"80 years|32 disks have moved|32 disks have never moved"});
  expectSays("n=25&scene=sizes", {"33,554,431 moves"});
  expectSays("scene=legend&reveal=1", {"1.8447·10¹⁹ moves", "18,446,744,073,709,551,615"});
  expectSays("scene=legend&reveal=3", {"A day: 17 disks", "A lifetime: 32 disks", "universe: 59 disks"});
  expectSays("scene=legend&reveal=5",
             {"1 move a second|32 disks|1,000 moves a second|42 disks|", "1,000,000,000 moves a second|62 disks"});
  expectSays("n=8&pegs=5&scene=splits&reveal=2", {"4 pegs, two piles|proved in 2014|5 pegs, three piles|not proved"});
  expectSays("n=4&k=7&scene=obstacles", {"A: They cover disk 4|C: They are in its way"});
  expectSays("n=4&k=7&block=2&scene=tree", {"3 disks, A → B: 3 + 1 + 3 = 7"});
  expectSays("n=20&scene=sizes&reveal=1", {"T(19) = 524,287|T(20) = 1,048,575"});
  expectSays("scene=legend&reveal=2", {"585 billion years"});
  expectSays("scene=legend", {"585 billion years", "1,169 billion years"});
  expectSays("n=3&k=2&scene=graph", {"3³ positions", "5 moves from the goal"});
}

TEST(Scenes, TheTableAndTheDescentAgreeWithPlainRecursion) {
  oracle::Letters position(5, 'A');
  Count k = 0;
  for (const Move& move : oracle::solution(5)) {
    ASSERT_TRUE(oracle::play(position, move));
    const std::string link = "n=5&k=" + decimal(++k);
    expectSays(link + "&scene=table", {"Move " + decimal(k) + ": Disk " + decimal(move.disk + 1) + " from " +
                                       pegLetter(move.from) + " to " + pegLetter(move.to) + "; " + position});
    for (Disk disk = 0; disk < 5; ++disk) {
      const bool past = (k >> disk & 1) != 0;
      expectSays(link + "&scene=descent",
                 {"disk " + decimal(disk + 1) + (past ? " is on " : " stays on ") + position[disk]});
    }
  }
}

TEST(Scenes, TheThirdPegsLineStackAndListAgreeWithPlainRecursion) {
  for (const auto& [dialect, head, line] :
       {std::tuple("python", "def hanoi(n, src, dst):|", "moves.append((src, dst))|"),
        {"cpp", "void hanoi(int n, int src, int dst) {|", "moves.push_back({src, dst});|"}}) {
    const std::string puzzle = std::string("n=4&from=B&to=A&scene=code&program=third-peg&code=") + dialect;
    expectSays(puzzle, {head});
    Count k = 0;
    oracle::recurse(4, 1, 0, [&](const Move& move, const std::vector<oracle::Call>& stack) {
      const std::string link = puzzle + "&k=" + decimal(++k);
      expectSays(link, {" " + decimal(move.from) + "→" + decimal(move.to) + "|"});
      // After the last move, every call has returned.
      if (k == 15) return expectSays(link, {"stack:|"});
      std::string calls = "stack:";
      for (const oracle::Call& call : stack)
        calls += " hanoi(" + decimal(call.disks) + ", " + decimal(call.from) + ", " + decimal(call.to) + ")";
      const std::string difference = "3 - " + decimal(move.from) + " - " + decimal(move.to);
      expectSays(link, {line, calls + "|", "spare = " + difference + " = " + decimal(3 - move.from - move.to)});
    });
  }
}

// Gives the labels of the wide design that stand in a band of its height, from left to right.
std::string labelsAcross(const std::string& link, float left, float top, float bottom) {
  std::map<float, std::string> labels;
  for (const Shape& shape : drawScene(opened(link), kWideScene).stage.overlay.shapes) {
    const auto* label = std::get_if<Label>(&shape);
    if (label != nullptr && label->at.x > left && label->at.y > top && label->at.y < bottom)
      labels[label->at.x] = words(label->text);
  }
  std::string row;
  for (const auto& [x, text] : labels) row += text + " ";
  return row;
}

TEST(Scenes, TheLastRowOfTheFlipIsWhatDiskOneDoesInPlainRecursion) {
  std::string moves;
  for (const Move& move : oracle::solution(4)) {
    if (move.disk == 0) moves += pegLetter(move.from) + pegLetter(move.to) + " ";
  }
  EXPECT_EQ(labelsAcross("n=4&scene=flip", 670, 310, 405), moves);
}

TEST(Scenes, TheUnrolledRingLightsThePegsOfPlainRecursion) {
  Count k = 0;
  oracle::recurse(6, 1, 0, [&](const Move& move, const std::vector<oracle::Call>& /*stack*/) {
    const State state = opened("n=6&from=B&to=A&scene=binary&k=" + decimal(++k));
    std::string lit;
    Color under{};
    for (const Shape& shape : drawScene(state, kWideScene).stage.overlay.shapes) {
      if (const auto* rect = std::get_if<Rect>(&shape)) under = rect->color;
      const auto* label = std::get_if<Label>(&shape);
      if (label != nullptr && label->at.y > 280 && under == paletteOf(state).disk(move.disk)) lit += words(label->text);
      if (label != nullptr) under = {};
    }
    EXPECT_EQ(lit, pegLetter(move.from) + pegLetter(move.to)) << k;
  });
}

TEST(Scenes, TheRingsCountTheMovesAndFindThePegsOfPlainRecursion) {
  oracle::Letters position(4, 'A');
  std::array<int, 4> made{};
  Count k = 0;
  for (const Move& move : oracle::solution(4)) {
    ASSERT_TRUE(oracle::play(position, move));
    ++made[move.disk];
    const std::string all = said("n=4&scene=rings&k=" + decimal(++k));
    for (Disk disk = 0; disk < 4; ++disk) {
      const std::size_t column = all.find("disk " + decimal(disk + 1) + "|");
      EXPECT_EQ(all.find("·" + decimal(made[disk]) + " mod 3", column), all.find("·", column)) << all;
      EXPECT_EQ(all[all.find('(', column) + 1], position[disk]) << all;
    }
  }
}

TEST(Scenes, AResultOfTheBinaryLessonWaitsForItsPicture) {
  for (const auto& [step, result] : {std::pair("6", "2·4 mod 3 = 2 (C)"), {"9", "2·1 mod 3|2 (C)"}}) {
    const State turned = opened(std::string("lesson=binary&step=") + step, "next-step");
    EXPECT_FALSE(holds(saidIn(afterSeconds(turned, 3)), result));
    const State over = afterSeconds(turned, 9);
    EXPECT_TRUE(holds(saidIn(over), result));
    EXPECT_FALSE(holds(saidIn(afterSeconds(after(over, "replay"), 3)), result));
  }
}

TEST(Scenes, TheTowerMakesTheMoveThatIsDerivedWithTheLastHop) {
  const State turned = opened("lesson=binary&step=6", "next-step");
  const auto placeOfMover = [&](double seconds) {
    const DrawnScene drawn = drawScene(afterSeconds(turned, seconds), kWideScene);
    for (const Shape& shape : drawn.stage.overlay.shapes) {
      const auto* label = std::get_if<Label>(&shape);
      if (label != nullptr && words(label->text) == "2") return flatPegAt(drawn.towerBox, kMinPegs, label->at);
    }
    return Peg{-1};
  };
  const Move move = oracle::solution(4)[13];
  EXPECT_EQ(placeOfMover(3), move.from);
  EXPECT_EQ(placeOfMover(9), move.to);
}

TEST(Scenes, TheRulersTicksAreTheDisksOfPlainRecursion) {
  const State state = opened("n=4&k=15&scene=binary&reveal=1");
  std::vector<Color> ticks;
  // A tick's bold 1 is written on it.
  Color under{};
  for (const Shape& shape : drawScene(state, kWideScene).stage.overlay.shapes) {
    if (const auto* rect = std::get_if<Rect>(&shape)) under = rect->color;
    const auto* label = std::get_if<Label>(&shape);
    if (label != nullptr && label->at.y > 270 && label->text == bold("1")) ticks.push_back(under);
  }
  std::vector<Color> disks;
  for (const Move& move : oracle::solution(4)) disks.push_back(paletteOf(state).disk(move.disk));
  EXPECT_TRUE(ticks == disks);
}

TEST(Scenes, ReadBackwardsTheDescentSaysWhichDisksHaveNotMoved) {
  const std::string row = labelsAcross("lesson=descent&step=9&answer=shown&help=&k=10", 460, 0, 28);
  EXPECT_EQ(row, "A → C disk 5 stays on A: first half, +0 ");
}

TEST(Scenes, AFigureThatDoesNotFollowTheTimelineIsTitledByItsScene) {
  const std::string figure = handout(opened("n=2&k=3&scene=stack"), FigureFormat::Svg, 1);
  EXPECT_TRUE(holds(figure, ">Call by call<"));
  EXPECT_FALSE(holds(figure, ">Move 3<"));
}

TEST(Scenes, TheLegendOffersOnlyJumpsThatFit) {
  const auto jumps = [](int disks) {
    std::vector<Count> moves;
    const State state = opened("scene=legend&reveal=3&n=" + decimal(disks));
    for (const auto& target : drawScene(state, kWideScene).targets) {
      if (target.id != "axis") moves.push_back(std::get<Seek>(target.action).k);
    }
    return moves;
  };
  EXPECT_TRUE(jumps(16).empty());
  EXPECT_EQ(jumps(17), std::vector<Count>{86'400});
  EXPECT_EQ(jumps(64), (std::vector<Count>{86'400, 31'557'600, 2'524'608'000, 435'494'880'000'000'000}));
}

TEST(Scenes, APartOfAPanelThatASceneShowsOpensThatScene) {
  EXPECT_EQ(writeLink(opened("n=6&k=37&panel=formula&part=descent")), "n=6&k=37&panel=formula&scene=descent");
  EXPECT_EQ(writeLink(opened("panel=proof&part=legend")), "n=5&k=0&panel=proof&scene=legend");
  EXPECT_EQ(writeLink(opened("panel=proof&part=totals")), "n=5&k=0&panel=proof&scene=doubling");
  EXPECT_EQ(writeLink(opened("pegs=4&panel=proof&part=totals")), "n=5&k=0&pegs=4&panel=proof&part=totals");
  EXPECT_EQ(writeLink(opened("scene=tree&part=legend")), "n=5&k=0&scene=tree");
}

TEST(Scenes, AQuestionDoesNotShowItsAnswer) {
  for (const auto& [link, answer] : {std::pair("n=4&scene=tree", "15"),
                                     {"n=4&scene=cycle", "clockwise"},
                                     {"scene=legend", "585"},
                                     {"n=6&k=37&scene=descent", "is on"},
                                     {"n=4&k=12&scene=binary", "mod 3"},
                                     {"n=4&scene=bound", "≥"},
                                     {"n=4", "15"},
                                     {"n=4&k=1", "clockwise"}}) {
    const auto shows = [&](const char* help) {
      const Figure figure = stageFigure(opened(link + std::string(help)), {0, 0, 1120, 600});
      return std::ranges::any_of(figure.shapes, [&](const Shape& shape) {
        const auto* label = std::get_if<Label>(&shape);
        return label != nullptr && holds(label->text, answer);
      });
    };
    EXPECT_TRUE(shows("")) << link;
    EXPECT_FALSE(shows("&help=0")) << link;
  }
}

TEST(Scenes, EachStageAddsToThePictureAndEachExports) {
  for (std::size_t scene = 1; scene < kSceneNames.size(); ++scene) {
    const std::string link = std::string("n=4&k=6&scene=") + kSceneNames[scene] +
                             (kSceneRows[scene].need == Need::FrameStewart ? "&pegs=4" : "");
    std::set<std::string> pictures;
    const int stages = revealCount(opened(link));
    for (int stage = 0; stage <= stages; ++stage)
      pictures.insert(handout(opened(link + "&reveal=" + decimal(stage)), FigureFormat::Svg, 1));
    EXPECT_EQ(std::ssize(pictures), stages + 1) << link;
    // LaTeX needs no package for an English figure but TikZ itself.
    const std::string tikz = handout(opened(link), FigureFormat::Tikz, 2);
    EXPECT_FALSE(holds(tikz, "T2A")) << link;
    EXPECT_EQ(std::ranges::count(tikz, '{'), std::ranges::count(tikz, '}')) << link;
  }
}

TEST(Scenes, DrawAtAnyMoveOfAnyPuzzleAndWhileADiskFlies) {
  oracle::Random random(11);
  const std::array puzzles{"",          "&from=C&to=B", "&pegs=4",  "&pegs=8",
                           "&detour=1", "&call=2",      "&block=1", "&start=CABBAAC"};
  for (int round = 0; round < 600; ++round) {
    const std::string link = "n=" + decimal(std::array{1, 2, 5, 33, 64}[random.upTo(4)]) +
                             "&k=" + std::array{"0", "1", "37%", "end"}[random.upTo(3)] +
                             puzzles[random.upTo(puzzles.size() - 1)] +
                             "&scene=" + kSceneNames[1 + round % (kSceneNames.size() - 1)];
    const State state = afterSeconds(opened(link, round % 3 == 0 ? "previous" : "next"), 0.2);
    if (shownScene(state) == Scene::Board) continue;
    const DrawnScene drawn = drawScene(state, Vec2(round % 4 < 2 ? 1200 : 380, 500));
    EXPECT_FALSE(drawn.spoken.empty()) << link;
    for (const Shape& shape : drawn.stage.overlay.shapes) {
      if (const auto* rect = std::get_if<Rect>(&shape)) {
        ASSERT_TRUE(rect->box.x > -10 && rect->box.right() < 1210 && rect->box.y > -10 && rect->box.bottom() < 510)
            << link;
      }
    }
  }
}

TEST(Film, TakesTheLoopAndHasALimit) {
  const LongFile film = filmOf(opened("n=64&loop=8-15"));
  EXPECT_TRUE(holds(film.part(0).text, "Move 7<"));
  EXPECT_TRUE(holds(film.part(1).text, "Move 8<"));
  EXPECT_TRUE(holds(film.part(film.parts - 1).text, "Move 15<"));
  EXPECT_EQ(filmOf(opened("n=8")).refusal, "");
  EXPECT_TRUE(holds(filmOf(opened("n=9")).refusal, "511 moves, and a GIF takes up to 255"));
  EXPECT_EQ(filmOf(opened("n=30&block=29")).parts, filmOf(opened("n=2")).parts);
}

}  // namespace
}  // namespace hanoi
