#include "model/state/animation.hpp"

#include <algorithm>
#include <cmath>

#include "model/state/playback.hpp"
#include "model/state/scenes.hpp"

namespace hanoi {
namespace {

float approach(float value, float target, float share) {
  return std::abs(target - value) < 0.002F || share == 1 ? target : value + (target - value) * share;
}

void easeScrubbing(Motion& motion, double seconds) {
  constexpr double kStillAfter = 0.3;
  if (motion.scrubSpeed > 0) motion.scrubRest += seconds;
  if (motion.scrubRest <= kStillAfter) return;
  motion.scrubSpeed = 0;
  motion.scrubRest = 0;
}

bool areDisksOnTheirWay(const State& state) { return state.motion.lag != 0 || state.motion.tour; }

// Reveals come evenly and slowly enough to be seen coming, unless many are asked for at once.
void easeReveals(State& state, float seconds) {
  float& revealed = state.screen.revealed;
  const auto wanted = static_cast<float>(shownReveals(state));
  const float missing = wanted - revealed;
  if (missing > 0 && revealsAfterMoves(state) && areDisksOnTheirWay(state)) return;
  const Scene scene = state.work.display.scene;
  const float haste =
      std::max(1.0F, missing > 0 ? missing / (traitsOf(scene).movesByReveals ? 6.0F : 2.0F) : -2 * missing - 1);
  // Only the last reveal that is wanted waits for its sequel.
  const float length = missing <= 1 ? lengthOfReveal(state, shownReveals(state)) : 1;
  const float most = seconds * haste / (missing > 0 ? traitsOf(scene).secondsOfReveal * length : kSecondsOfFade);
  const bool arrives = std::abs(missing) <= most || state.settings.environment.reducedMotion;
  revealed = arrives ? wanted : revealed + std::copysign(most, missing);
}

float targetOpacity(const State& state) { return state.settings.presenting && state.screen.resting ? 0 : 1; }

}  // namespace

void animate(State& state, double elapsed) {
  // A tab that slept must not leap.
  const double seconds = std::clamp(elapsed, 0.0, 0.25);
  float& entered = state.screen.entered;
  constexpr float kSecondsOfDissolve = 0.6F;
  entered = std::min(1.0F, entered + static_cast<float>(seconds) / kSecondsOfDissolve);
  // The moves that a step is about wait until its picture is there.
  if (entered == 1) playback::advance(state, seconds);
  easeScrubbing(state.motion, seconds);
  constexpr float kCheerSeconds = 2;
  float& cheer = state.motion.cheer;
  if (state.motion.lag == 0) cheer = std::max(0.0F, cheer - static_cast<float>(seconds) / kCheerSeconds);
  Screen& screen = state.screen;
  const float share = state.settings.environment.reducedMotion ? 1 : 1 - std::exp(-9 * static_cast<float>(seconds));
  screen.pose = {approach(screen.pose.yaw, screen.targetPose.yaw, share),
                 approach(screen.pose.pitch, screen.targetPose.pitch, share),
                 approach(screen.pose.row, screen.targetPose.row, share)};
  screen.controlsOpacity = approach(screen.controlsOpacity, targetOpacity(state), share);
  easeReveals(state, static_cast<float>(seconds));
  screen.copiedFor = std::max(0.0F, screen.copiedFor - static_cast<float>(seconds));
}

bool isArriving(const State& state) {
  const bool isRevealing = state.screen.revealed != static_cast<float>(shownReveals(state));
  return areDisksOnTheirWay(state) || isRevealing || state.screen.entered < 1;
}

bool isAnimating(const State& state) {
  const Motion& motion = state.motion;
  const Screen& screen = state.screen;
  return isPlaying(state) || isArriving(state) || motion.scrubSpeed > 0 || motion.cheer > 0 ||
         screen.pose != screen.targetPose || screen.controlsOpacity != targetOpacity(state) || screen.copiedFor > 0;
}

}  // namespace hanoi
