// Within a lesson the tower keeps its place and size, and one picture becomes the next.
#include <gtest/gtest.h>

#include "drawing/scenes/dissolve.hpp"
#include "drawing/scenes/drawn_scene.hpp"
#include "model/lesson/course.hpp"
#include "model/state/scenes.hpp"
#include "support/states.hpp"

namespace hanoi {
namespace {

constexpr Viewport kLaptop{1280, 720};
constexpr Viewport kPhone{390, 664, true};

Stage pictureOf(const State& state, const Viewport& viewport) {
  const Layout layout = layoutOf(state, viewport);
  if (shownScene(state) == Scene::Board) return stageOf(state, layout);
  return drawScene(state, SceneRoom{layout.scene, layout.stage}).stage;
}

Footing footingOf(const Stage& stage) {
  EXPECT_TRUE(stage.footing.has_value()) << "The picture has no tower.";
  return stage.footing.value_or(Footing{});
}

// Gives every step of a lesson at rest, and each question once more with its answer.
std::vector<State> stepsOf(const CourseLesson& lesson, const std::string& keys) {
  std::vector<State> states;
  for (std::size_t step = 1; step <= lesson.steps.size(); ++step) {
    const State asked = opened(std::string("lesson=") + lesson.name + "&step=" + decimal(step) + keys);
    // A step with an editor takes its place from the step before, which a test of its own holds.
    if (isCheck(asked)) continue;
    states.push_back(asked);
    if (awaitsAnswer(asked)) states.push_back(afterSeconds(after(asked, "show-answer"), 20));
  }
  return states;
}

TEST(Steadiness, TheTowerStandsInOnePlaceThroughEveryLesson) {
  for (const CourseLesson* lesson : kCourse) {
    for (const char* keys : {"", "&present=1", "&lang=ru"}) {
      const std::vector<State> states = stepsOf(*lesson, keys);
      for (const Viewport& viewport :
           {kLaptop, kPhone, {1920, 1080}, {1024, 768}, {412, 780, true}, {768, 1024, true}}) {
        const Footing first = footingOf(pictureOf(states.front(), viewport));
        for (const State& state : states) {
          if (state.work.task.pegs != states.front().work.task.pegs) continue;
          const Footing footing = footingOf(pictureOf(state, viewport));
          EXPECT_LT(glm::distance(footing.first, first.first) + glm::distance(footing.last, first.last), 1)
              << lesson->name << keys << " step " << lessonOf(state)->step + 1 << " at " << viewport.width;
        }
      }
    }
  }
}

TEST(Steadiness, WhereAStepOffersToPlayItsDisksMove) {
  for (const CourseLesson* lesson : kCourse) {
    for (const State& state : stepsOf(*lesson, "")) {
      const bool offersPlay =
          traitsOf(shownScene(state)).followsTimeline && openQuestionOf(state) == nullptr && !isGame(state);
      if (!offersPlay || state.work.track.path.length() < 3) continue;
      const auto pictureAt = [&](Count k) { return pictureOf(afterSeconds(after(state, {Seek{k}}), 5), kLaptop); };
      const Stage first = pictureAt(1);
      const Stage later = pictureAt(state.work.track.path.length() - 1);
      const bool moves = first.hasBoard() ? first.board.now.position != later.board.now.position
                                          : first.overlay.shapes != later.overlay.shapes;
      EXPECT_TRUE(moves) << lesson->name << " step " << lessonOf(state)->step + 1;
    }
  }
}

TEST(Steadiness, AnOfferToContinueTakesItsRoomFromTheExplanation) {
  State state = opened("lesson=function&step=9");
  const Footing before = footingOf(pictureOf(state, kPhone));
  state.keeping.offer.emplace();
  EXPECT_FALSE(layoutOf(state, kPhone).offer.empty());
  EXPECT_TRUE(footingOf(pictureOf(state, kPhone)).last == before.last);
}

TEST(Steadiness, OnAPhoneTheExplanationHidesNoPartOfThePicture) {
  for (const CourseLesson* lesson : kCourse) {
    for (const State& state : stepsOf(*lesson, "&lang=ru")) {
      const float foot = layoutOf(state, kPhone).stage.bottom();
      for (const Shape& shape : pictureOf(state, kPhone).overlay.shapes) {
        const auto* label = std::get_if<Label>(&shape);
        if (label == nullptr) continue;
        EXPECT_LT(label->at.y + label->size / 2, foot)
            << lesson->name << lessonOf(state)->step + 1 << plain(label->text);
        EXPECT_GE(label->size, 14) << lesson->name << lessonOf(state)->step + 1 << plain(label->text);
      }
    }
  }
}

float opacityOf(const Stage& stage, const std::string& text) {
  float opacity = 0;
  for (const Shape& shape : stage.overlay.shapes) {
    const auto* label = std::get_if<Label>(&shape);
    if (label != nullptr && words(label->text) == text) opacity = std::max(opacity, label->color.a);
  }
  return opacity;
}

Stage between(const std::string& from, const std::string& to, float share) {
  const State next = opened(to);
  return dissolve(pictureOf(opened(from), kLaptop), pictureOf(next, kLaptop), share, layoutOf(next, kLaptop).stage,
                  paletteOf(next));
}

TEST(Dissolve, WhatTwoStepsShareStaysSolidWhileTheRestChanges) {
  for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
    const Stage stage = between("lesson=proof&step=12", "lesson=proof&step=13", share);
    EXPECT_EQ(opacityOf(stage, "B"), 1);
    const float leaving = opacityOf(stage, "anything");
    const float arriving = opacityOf(stage, "our way");
    EXPECT_EQ(leaving == 1, share == 0);
    EXPECT_EQ(arriving == 1, share == 1);
    EXPECT_LT(std::min(leaving, arriving), 0.1F);
  }
}

TEST(Dissolve, OnlyTheDisksThatChangePlaceFade) {
  // Disks 2 and 3 stay on A, and disk 1 is on C.
  const Board board = between("lesson=induction&step=1", "lesson=induction&step=1&k=1", 0.5F).board;
  EXPECT_EQ(board.disks.size(), 2);
  ASSERT_EQ(board.ghosts.size(), 2);
  EXPECT_EQ(board.ghosts[0].peg + board.ghosts[1].peg, 2);
}

TEST(Steadiness, TheBoardBesideAnEditorStandsWhereTheTowerBeforeItStood) {
  for (const auto& [keys, before] : {std::pair("", 13), {"", 15}, {"&present=1", 13}, {"&present=1", 15}}) {
    const std::string lesson = std::string("lesson=function") + keys + "&step=";
    const Footing wanted = footingOf(pictureOf(opened(lesson + decimal(before)), kLaptop));
    const State state = opened(lesson + decimal(before + 1));
    const Footing footing = footingOf(stageOf(state, layoutOf(state, kLaptop), {}, wanted));
    SCOPED_TRACE(lesson + decimal(before + 1));
    EXPECT_NEAR(footing.first.x, wanted.first.x, 1);
    EXPECT_NEAR(footing.last.x, wanted.last.x, 1);
    // The plate needs a little more room under the pegs than a flat tower does.
    EXPECT_NEAR(footing.first.y, wanted.first.y, 12);
  }
}

TEST(Steadiness, AVerdictBesideAnEditorPushesTheBoardDown) {
  const Footing wanted = footingOf(pictureOf(opened("lesson=function&step=13&present=1"), kLaptop));
  const State state = afterSeconds(opened("lesson=function&step=14&present=1", "show-answer"), 10);
  const Stage stage = stageOf(state, layoutOf(state, kLaptop), {}, wanted);
  const Board& board = stage.board;
  EXPECT_GE(board.camera.project({board.pegs.front(), board.size.pegHeight}).y, stage.caption.bottom() + 29);
}

TEST(Dissolve, ATowerThatCannotKeepItsPlaceGlides) {
  const auto footAt = [](float share) {
    const Board board = between("lesson=function&step=13", "lesson=function&step=14", share).board;
    return board.camera.project({board.pegs.front(), 0});
  };
  const auto footOf = [](const char* link) { return footingOf(pictureOf(opened(link), kLaptop)).first; };
  EXPECT_LT(glm::distance(footAt(0), footOf("lesson=function&step=13")), 1);
  EXPECT_LT(glm::distance(footAt(1), footOf("lesson=function&step=14")), 1);
}

}  // namespace
}  // namespace hanoi
