#include "app/animation.hpp"

#include <algorithm>
#include <cmath>

#include "app/playback.hpp"

namespace hanoi {
namespace {

float approach(float value, float target, float share) {
  return std::abs(target - value) < 0.002F || share == 1 ? target : value + (target - value) * share;
}

void easeScrubbing(Motion& motion, double seconds) {
  constexpr double kStillAfter = 0.15;
  if (motion.scrubbed > 0 && seconds > 0) {
    // One jump is a click, not a speed: only a second one soon after makes the disks blur.
    const double speed = motion.scrubbed / (motion.scrubRest + seconds);
    motion.scrubSpeed = motion.scrubSpeed == 0 ? 1 : (motion.scrubSpeed + speed) / 2;
    motion.scrubbed = motion.scrubRest = 0;
  } else if (motion.scrubSpeed > 0) {
    motion.scrubRest += seconds;
    if (motion.scrubRest > kStillAfter) motion.scrubSpeed = motion.scrubRest = 0;
  }
}

float targetOpacity(const State& state) { return state.presenting && state.resting ? 0 : 1; }

}  // namespace

void animate(State& state, double elapsed) {
  // A tab that slept must not leap.
  const double seconds = std::clamp(elapsed, 0.0, 0.25);
  playback::advance(state, seconds);
  easeScrubbing(state.motion, seconds);
  const float share = state.environment.reducedMotion ? 1 : 1 - std::exp(-9 * static_cast<float>(seconds));
  state.pose = {approach(state.pose.yaw, state.targetPose.yaw, share),
                approach(state.pose.pitch, state.targetPose.pitch, share),
                approach(state.pose.row, state.targetPose.row, share)};
  state.controlsOpacity = approach(state.controlsOpacity, targetOpacity(state), share);
  state.copiedFor = std::max(0.0F, state.copiedFor - static_cast<float>(seconds));
}

bool isAnimating(const State& state) {
  const Motion& motion = state.motion;
  return isPlaying(state) || motion.lag != 0 || motion.scrubbed > 0 || motion.scrubSpeed > 0 ||
         state.pose != state.targetPose || state.controlsOpacity != targetOpacity(state) || state.copiedFor > 0;
}

}  // namespace hanoi
