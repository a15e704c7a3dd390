#include "export/film.hpp"

#include <algorithm>
#include <cmath>

#include "app/moment.hpp"
#include "app/staging.hpp"
#include "export/handout.hpp"
#include "export/svg.hpp"

namespace hanoi {
namespace {

// As playing would take them.
Range stepsOf(State& state) {
  state.playback.playing = true;
  const int block = state.focus.block = blockInUse(state);
  state.playback.playing = false;
  const Range moves = playedRange(state);
  return {stepAt(block, moves.first), stepAt(block, moves.last)};
}

}  // namespace

std::string filmRefusal(const State& state) {
  const Voice say = voiceOf(state);
  State copy = state;
  const Count steps = stepsOf(copy).span();
  if (steps <= kMostFilmMoves) return "";
  return plain(say(
      "That is {0}, and a GIF takes up to {1}. Choose fewer disks, or press Loop and drag its ends on the timeline.",
      {say.moves(steps), say.number(kMostFilmMoves)}));
}

Film filmOf(const State& state) {
  constexpr double kMostFrames = 520;
  constexpr double kFramesInSecond = 25;
  Film film{state, {}};
  comeToRest(film.state);
  film.state.environment.reducedMotion = false;
  film.steps = stepsOf(film.state);
  const double seconds = 1 / std::min(state.playback.speed, 10.0);
  const double affordable = kMostFrames / static_cast<double>(std::max<Count>(film.steps.span(), 1));
  film.framesInStep = static_cast<int>(std::max(1.0, std::min(seconds * kFramesInSecond, affordable)));
  film.hundredthsInFrame = static_cast<int>(std::lround(100 * seconds / film.framesInStep));
  return film;
}

std::string filmFrameSvg(const Film& film, int frame) {
  State state = film.state;
  const int step = (frame + film.framesInStep - 1) / film.framesInStep;
  state.track.k = moveAtStep(state.focus.block, film.steps.first + step);
  state.motion.lag = static_cast<double>(frame - step * film.framesInStep) / film.framesInStep;
  const Vec2 size = staging::shownScene(state) == Scene::Board ? Vec2(800, 500) : Vec2(960, 420);
  const Palette palette = paletteOf(state);
  Figure figure;
  figure.add(Rect{{0, 0, size.x, size.y}, palette.stage});
  figure.add(stageFigure(state, {0, 0, size.x, size.y}));
  return writeSvg(figure, size, palette, "");
}

}  // namespace hanoi
