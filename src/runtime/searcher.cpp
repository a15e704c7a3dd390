#include "runtime/searcher.hpp"

#include "app/game.hpp"
#include "app/playback.hpp"
#include "link/link.hpp"

namespace hanoi {
namespace {

// Small puzzles are done before the page draws.
constexpr Count kFirstMoves = 150'000;

bool wantsSearch(const State& state) {
  const Task& task = state.task;
  return isSearchable(task) && !state.searching.cancelled && (!state.quiz || state.display.help) &&
         (game::gameOf(state) != nullptr || isCheck(state) || needsSearch(task, task.start) ||
          needsSearch(task, state.track.path.start()));
}

// The state's link has kept the keys that count along the solution, so it is read once more.
void showSolution(State& state) {
  const State solved = readLink(writeLink(state), state.environment, state.task.search);
  state.track = solved.track;
  state.back = solved.back;
  state.playback = solved.playback;
  state.deferred.clear();
  if (state.playback.playing) playback::play(state, state.playback.backwards);
  for (Notice notice : solved.notices) {
    notice.trueWhile = linkValue(notice.key, state);
    if (notice.problem != Problem::IllegalMove) state.notices.push_back(std::move(notice));
  }
}

}  // namespace

void Searcher::serve(State& state, Count moves) {
  Task& task = state.task;
  state.searching.progress.reset();
  // The old one goes first, so that the new one can have its memory.
  if (search_ && (!wantsSearch(state) || !search_->isFor(task.pegs, task.goal, task.rules))) search_.reset();
  if (!search_ && wantsSearch(state)) {
    search_ = std::make_shared<Search>(task.pegs, task.goal, task.rules);
    moves = kFirstMoves;
  }
  if (!search_) return;
  if (!search_->advance(moves)) {
    state.searching.progress = static_cast<float>(search_->progress());
    return;
  }
  task.search = search_;
  if (lacksSolution(state)) showSolution(state);
}

}  // namespace hanoi
