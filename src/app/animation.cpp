#include "app/animation.hpp"

#include <algorithm>
#include <cmath>

#include "app/playback.hpp"
#include "app/staging.hpp"

namespace hanoi {
namespace {

float approach(float value, float target, float share) {
  return std::abs(target - value) < 0.002F || share == 1 ? target : value + (target - value) * share;
}

void easeScrubbing(Motion& motion, double seconds) {
  constexpr double kStillAfter = 0.3;
  if (motion.scrubSpeed > 0) motion.scrubRest += seconds;
  if (motion.scrubRest > kStillAfter) motion.scrubSpeed = motion.scrubRest = 0;
}

float targetOpacity(const Screen& screen) { return screen.presenting && screen.resting ? 0 : 1; }

}  // namespace

void animate(State& state, double elapsed) {
  // A tab that slept must not leap.
  const double seconds = std::clamp(elapsed, 0.0, 0.25);
  playback::advance(state, seconds);
  easeScrubbing(state.motion, seconds);
  constexpr float kCheerSeconds = 2;
  float& cheer = state.motion.cheer;
  if (state.motion.lag == 0) cheer = std::max(0.0F, cheer - static_cast<float>(seconds) / kCheerSeconds);
  Screen& screen = state.screen;
  const float share = state.environment.reducedMotion ? 1 : 1 - std::exp(-9 * static_cast<float>(seconds));
  screen.pose = {approach(screen.pose.yaw, screen.targetPose.yaw, share),
                 approach(screen.pose.pitch, screen.targetPose.pitch, share),
                 approach(screen.pose.row, screen.targetPose.row, share)};
  screen.controlsOpacity = approach(screen.controlsOpacity, targetOpacity(screen), share);
  // Stages come evenly and slowly enough to be seen coming, unless many are asked for at once.
  const float missing = static_cast<float>(staging::shownStages(state)) - screen.revealed;
  const float most = static_cast<float>(seconds) * 2.5F * std::max(1.0F, 2 * std::abs(missing) - 1);
  screen.revealed = std::abs(missing) <= most || share == 1 ? static_cast<float>(staging::shownStages(state))
                                                            : screen.revealed + std::copysign(most, missing);
  screen.copiedFor = std::max(0.0F, screen.copiedFor - static_cast<float>(seconds));
}

bool isAnimating(const State& state) {
  const Motion& motion = state.motion;
  const Screen& screen = state.screen;
  return isPlaying(state) || motion.lag != 0 || motion.scrubSpeed > 0 || motion.cheer > 0 || motion.tour ||
         screen.revealed != static_cast<float>(staging::shownStages(state)) || screen.pose != screen.targetPose ||
         screen.controlsOpacity != targetOpacity(screen) || screen.copiedFor > 0;
}

}  // namespace hanoi
