#include "runtime/pace.hpp"

#include <gtest/gtest.h>

namespace hanoi {
namespace {

// Plays for a minute on a machine whose fine frames take so long, and returns the share of frames that were fine.
double fineShare(Pace& pace, double& now, double fineCost) {
  int frames = 0;
  int fine = 0;
  for (const double end = now + 60'000; now < end; ++frames) {
    const bool isFine = pace.begin(now) == Detail::Fine;
    pace.end(true);
    fine += int{isFine};
    now += isFine ? fineCost : 17;
  }
  return static_cast<double>(fine) / frames;
}

TEST(Pace, AFastMachineNeverDrawsRoughly) {
  Pace pace;
  double now = 0;
  EXPECT_EQ(fineShare(pace, now, 17), 1);
}

TEST(Pace, ASlowOneMovesRoughlyThenMendsThePictureOnceAndRests) {
  Pace pace;
  double now = 0;
  EXPECT_LT(fineShare(pace, now, 100), 0.01);
  int mended = 0;
  bool more = true;
  for (int frame = 0; more && frame < 100; ++frame, now += 17) {
    // The renderer draws the board in a fine frame only if it is rough.
    const bool mends = pace.begin(now) == Detail::Fine && mended == 0;
    mended += int{mends};
    more = pace.end(mends);
  }
  EXPECT_EQ(mended, 1);
  EXPECT_FALSE(more);
}

}  // namespace
}  // namespace hanoi
