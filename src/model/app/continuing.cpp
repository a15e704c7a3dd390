#include "model/app/continuing.hpp"

#include <algorithm>
#include <ranges>

#include "model/app/guide.hpp"
#include "model/app/lesson_guide.hpp"
#include "model/app/quiz_guide.hpp"
#include "model/keeping/keeping.hpp"
#include "model/keeping/pieces.hpp"
#include "model/keeping/restoring.hpp"
#include "model/keeping/things.hpp"
#include "model/quiz/questions.hpp"
#include "model/state/game.hpp"

namespace hanoi::continuing {
namespace {

// The pieces are copied, since putting one back changes the list. Another tab may have deleted some meanwhile.
std::vector<Piece> piecesWith(const std::vector<PieceId>& ids, const Keeping& keeping) {
  std::vector<Piece> pieces;
  for (const PieceId id : ids) {
    if (const Piece* piece = keeping::findPiece(keeping, id)) pieces.push_back(*piece);
  }
  return pieces;
}

void openGuide(State& state, const Thing& kept) {
  if (const auto* lesson = std::get_if<KeptLesson>(&kept)) return lesson::begin(state, lesson->lesson, lesson->step);
  const auto& homework = std::get<KeptHomework>(kept);
  InQuiz quiz{.assignment = homework.assignment, .name = homework.name, .variant = homework.variant};
  quiz.answers.resize(quiz.questionCount());
  quiz.questions = questionsOf(quiz);
  guide::leave(state);
  quiz::begin(state, std::move(quiz));
}

// A piece from a file may name any task or step.
bool hasPlace(const State& state, int index) {
  if (const InLesson* lesson = lessonOf(state)) return index < lesson->steps();
  return isInQuiz(state) && index < quizOf(state)->questionCount();
}

Work& workAt(State& state, Place place) {
  if (place.owner == 0) return state.work;
  return isInLesson(state) ? lesson::workAt(state, place.index) : quiz::workAt(state, place.index);
}

void putBack(State& state, const Piece& piece) {
  if (piece.place.owner != 0 && !hasPlace(state, piece.place.index)) return;
  const auto* answer = std::get_if<KeptAnswer>(piece.thing.get());
  if (answer != nullptr && isInLesson(state)) {
    lesson::restoreRightAnswer(state, piece.place.index);
  } else if (answer != nullptr) {
    quiz::restoreAnswer(state, piece.place.index, answer->text);
  } else if (!isOneOf<KeptEnding>(*piece.thing)) {
    if (isOneOf<KeptDraft>(*piece.thing) && isInLesson(state)) lesson::askAgain(state, piece.place.index);
    restoreThing(workAt(state, piece.place), *piece.thing, isInQuiz(state));
  }
}

bool isAnswer(const Piece& piece) { return isOneOf<KeptAnswer>(*piece.thing); }

// A lesson's question that was solved after a draft of it was left is not asked again. The oldest piece is first.
std::vector<Piece> withoutOutdatedDrafts(const std::vector<Piece>& pieces) {
  std::vector<Piece> current;
  for (const Piece& piece : pieces) {
    const auto isOutdated = [&](const Piece& older) {
      return older.place == piece.place && isOneOf<KeptDraft>(*older.thing);
    };
    if (isAnswer(piece)) std::erase_if(current, isOutdated);
    current.push_back(piece);
  }
  return current;
}

// The answers come first, since the work of a task or a step begins from its answer.
std::vector<Piece> answersFirst(const std::vector<Piece>& all, const State& state) {
  const std::vector<Piece> pieces = isInLesson(state) ? withoutOutdatedDrafts(all) : all;
  std::vector<Piece> ordered;
  for (const bool answers : {true, false})
    std::ranges::copy_if(pieces, std::back_inserter(ordered),
                         [&](const Piece& each) { return isAnswer(each) == answers; });
  return ordered;
}

// The work has been changed where it lay, so the view must come to rest on it.
void showAfresh(State& state) { swapWork(state, Work(state.work)); }

// A game that was undone to its very start has been given up, so any other comes before it.
int rankAsLastGame(const Thing& thing) {
  if (const auto* game = std::get_if<KeptGame>(&thing)) return game->track.k > 0 ? 3 : 2;
  return isOneOf<KeptPuzzle>(thing) ? 1 : 0;
}

}  // namespace

Offer offerOf(const Keeping& keeping, PieceId id) {
  const Piece* piece = keeping::findPiece(keeping, id);
  if (piece == nullptr) return {};
  if (isGuide(*piece->thing)) return {id, keeping::newestPiecesOf(keeping, id), indexInGuide(*piece->thing)};
  const auto [owner, index] = piece->place;
  if (owner == 0) return {.pieces = {id}};
  return {owner, {id}, index};
}

void take(State& state, const Offer& offer) {
  Keeping& keeping = state.keeping;
  std::vector<Piece> pieces = piecesWith(offer.pieces, keeping);
  const bool isOpen = offer.guide == keeping.guide.id;
  const Piece* guide = keeping::findPiece(keeping, offer.guide);
  const bool hasGuide = isOpen || (guide != nullptr && isGuide(*guide->thing));
  if (offer.guide != 0 ? !hasGuide : pieces.empty()) return;

  if (offer.guide == 0 && !offer.undoes) guide::leave(state);
  if (offer.guide != 0 && !isOpen) openGuide(state, *guide->thing);
  if (offer.guide != 0 && isOpen && isInQuiz(state)) keeping::storeWhatLinkBrought(keeping);

  for (const Piece& piece : answersFirst(pieces, state)) putBack(state, piece);
  for (Piece& piece : pieces) {
    piece.isRestorable = true;
    keeping::putPiece(keeping, std::move(piece));
  }
  showAfresh(state);
  if (offer.index && isInQuiz(state)) quiz::goTo(state, *offer.index);
  if (offer.index && isInLesson(state) && lessonOf(state)->step != offer.index) lesson::goToStep(state, *offer.index);
  keeping.arrival = offer.undoes ? Arrival::ByUndo : Arrival::FromKept;
}

void resume(State& state, const std::vector<PieceId>& pieces) {
  const auto guide = guideOf(state);
  const PieceId owner = guide ? idOfGuide(*guide) : 0;
  for (const Piece& piece : answersFirst(piecesWith(pieces, state.keeping), state)) {
    if (piece.place.owner != owner || (guide && !hasPlace(state, piece.place.index))) continue;
    // A lesson's query holds only its open step, and that of homework holds every task.
    if (isInLesson(state) && piece.place.index != lessonOf(state)->step) {
      putBack(state, piece);
    } else if (isOneOf<KeptOutput, KeptFunction, KeptProgram, KeptDraft>(*piece.thing)) {
      completeWith(workAt(state, piece.place), *piece.thing, isInQuiz(state));
    }
  }
}

const Piece* lastGame(const State& state) {
  const Keeping& keeping = state.keeping;
  const Piece* best = nullptr;
  int bestRank = 0;
  for (const Piece& piece : std::views::reverse(keeping.pieces)) {
    const int rank = piece.isRestorable ? rankAsLastGame(*piece.thing) : 0;
    if (rank <= bestRank || keeping::isOnPage(keeping, piece.id)) continue;
    // A game of homework belongs to its task alone.
    const Piece* guide = keeping::findPiece(keeping, piece.place.owner);
    if (guide != nullptr && isOneOf<KeptHomework>(*guide->thing)) continue;
    best = &piece;
    bestRank = rank;
  }
  return best;
}

void restoreLastGame(State& state) {
  const Thing& thing = *lastGame(state)->thing;
  const auto* game = std::get_if<KeptGame>(&thing);
  const Task& puzzle = *puzzleOf(thing);
  game::takeOver(state, game != nullptr ? *game : KeptGame{puzzle, {Path(puzzle.start, {})}});
  state.screen.sheet = Sheet::None;
  state.keeping.arrival = Arrival::ByUndo;
}

}  // namespace hanoi::continuing
