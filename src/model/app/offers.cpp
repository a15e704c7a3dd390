#include "model/app/offers.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "checking/judge/sizing.hpp"
#include "model/app/address.hpp"
#include "model/app/continuing.hpp"
#include "model/keeping/pieces.hpp"
#include "model/keeping/things.hpp"
#include "model/quiz/questions.hpp"
#include "model/quiz/quiz_link.hpp"
#include "model/state/game.hpp"

namespace hanoi::offers {
namespace {

using keeping::findPiece;
using keeping::isOnPage;

// An audience has no use for the lecturer's own work.
bool hasAudience(const State& state) { return !isInQuiz(state) && (isEmbedded(state) || state.settings.presenting); }

template <class Kind>
bool shows(const Keeping& keeping) {
  return std::ranges::any_of(keeping.shown, [](const Shown& shown) { return isOneOf<Kind>(*shown.thing); });
}

// A text that was only carried over from another exercise has no piece.
bool showsOwnProgram(const Keeping& keeping) {
  return std::ranges::any_of(keeping.shown,
                             [](const Shown& shown) { return shown.id != 0 && isOneOf<KeptProgram>(*shown.thing); });
}

Threshold thresholdOf(const State& state) {
  const Keeping& keeping = state.keeping;
  if (const InQuiz* quiz = quizOf(state))
    return quiz->isPractice() || quiz->replays ? Threshold{} : Threshold{Threshold::OfHomework, {keeping.guide.id}};
  if (hasAudience(state)) return {};
  if (isInLesson(state)) return {Threshold::OfLesson, keeping.place};
  const Program& program = state.work.checking.program;
  if (isProgram(state) && !program.isEmptied && !showsOwnProgram(keeping))
    return {Threshold::EmptyEditor, {0, static_cast<int>(program.exercise)}};
  if (isPasting(state) && !state.work.checking.pasted.latest && !shows<KeptOutput>(keeping))
    return {Threshold::EmptyBox};
  if (isGame(state) && !game::hasMoves(state.work.track)) return {Threshold::NewGame};
  return hasNothingBegun(state) && state.work.task == Work{}.task ? Threshold{Threshold::FirstScreen} : Threshold{};
}

// Nobody comes back for a game that is won.
bool isWon(const Thing& thing) {
  const auto* game = std::get_if<KeptGame>(&thing);
  return game != nullptr && game->track.position() == game->puzzle.goal;
}

template <class IsWanted>
std::optional<Offer> offerOfNewest(const Keeping& keeping, const IsWanted& isWanted) {
  for (const Piece& piece : std::views::reverse(keeping.pieces)) {
    if (piece.isStored && isWanted(piece)) return continuing::offerOf(keeping, piece.id);
  }
  return std::nullopt;
}

// Only the puzzle's own game is offered. A program or its output suits any, but one that was made for it comes first.
template <class Kind>
std::optional<Offer> offerOfKind(const State& state) {
  const auto isOfKind = [](const Piece& piece) {
    return piece.place.owner == 0 && isOneOf<Kind>(*piece.thing) && !isWon(*piece.thing);
  };
  constexpr bool kSuitsAnyPuzzle = !std::is_same_v<Kind, KeptGame>;
  const auto isOfPuzzle = [&](const Piece& piece) {
    if (!isOfKind(piece)) return false;
    const Task& puzzle = *puzzleOf(*piece.thing);
    return state.work.task == (kSuitsAnyPuzzle ? resized(puzzle, state.work.task.disks()) : puzzle);
  };
  const auto own = offerOfNewest(state.keeping, isOfPuzzle);
  return own || !kSuitsAnyPuzzle ? own : offerOfNewest(state.keeping, isOfKind);
}

// An editor that was merely opened takes a program of any exercise. One that was chosen takes only its own.
std::optional<Offer> offerInEditor(const State& state) {
  const Exercise exercise = state.work.checking.program.exercise;
  if (exercise == Exercise::List && !shows<KeptProgram>(state.keeping)) return offerOfKind<KeptProgram>(state);
  return offerOfNewest(state.keeping, [&](const Piece& piece) {
    const auto* program = std::get_if<KeptProgram>(piece.thing.get());
    return piece.place.owner == 0 && program != nullptr && program->exercise == exercise;
  });
}

// Says whether some of the pieces that the page lacks are more than a tick beside a step.
bool hasWorkAt(const Keeping& keeping, const std::vector<PieceId>& pieces, std::optional<int> step) {
  return std::ranges::any_of(pieces, [&](PieceId id) {
    const Piece& piece = *findPiece(keeping, id);
    return !isOnPage(keeping, id) && !isOneOf<KeptAnswer, KeptEnding>(*piece.thing) &&
           piece.place.index == step.value_or(piece.place.index);
  });
}

// Nobody comes back for a lesson that has ended, unless they left work in its last step.
bool hasEnded(const Keeping& keeping, const Piece& guide) {
  const auto* kept = std::get_if<KeptLesson>(guide.thing.get());
  return kept != nullptr && kept->step + 1 == std::ssize(kept->lesson->steps) &&
         !hasWorkAt(keeping, keeping::newestPiecesOf(keeping, guide.id), kept->step);
}

// The first screen offers the latest piece, or the homework or lesson that owns it.
std::optional<Offer> offerOnFirstScreen(const Keeping& keeping) {
  for (const Piece& latest : std::views::reverse(keeping.pieces)) {
    const Piece* piece = latest.place.owner == 0 ? &latest : findPiece(keeping, latest.place.owner);
    if (piece != nullptr && latest.isStored && !isWon(*piece->thing) && !hasEnded(keeping, *piece))
      return continuing::offerOf(keeping, piece->id);
  }
  return std::nullopt;
}

// Says whether taking the offer would change an answer or a draft.
bool addsToHomework(const State& state, Offer offer) {
  offer.index.reset();
  State continued = state;
  continuing::take(continued, offer);
  return textOf(addressFor(Audience::Page, continued)) != textOf(addressFor(Audience::Page, state));
}

// A course's answers are the newest of all devices, so what this browser kept must not replace them.
void spareAnswersOfCourse(const State& state, Offer& offer) {
  if (state.screen.gradebook == Gradebook::None || !isInQuiz(state)) return;
  const std::vector<std::string>& answers = quizOf(state)->answers;
  std::erase_if(offer.pieces, [&](PieceId id) {
    const Piece* piece = findPiece(state.keeping, id);
    return piece != nullptr && piece->place.owner == state.keeping.guide.id && isOneOf<KeptAnswer>(*piece->thing) &&
           piece->place.index < std::ssize(answers) && !answers[piece->place.index].empty();
  });
}

std::optional<Offer> offerInHomework(const State& state) {
  const InQuiz& quiz = *quizOf(state);
  const Keeping& keeping = state.keeping;
  if (findPiece(keeping, keeping.guide.id) != nullptr) {
    Offer own = continuing::offerOf(keeping, keeping.guide.id);
    spareAnswersOfCourse(state, own);
    return addsToHomework(state, own) ? std::optional(own) : std::nullopt;
  }
  // A login or an earlier name has chosen this variant, and work on any other is of no use here.
  if (!quiz.variant.empty()) return std::nullopt;
  const std::string identity = identityOfHomework(quiz.assignment);
  const auto folded = [&](const std::string& name) { return foldedName(name, quiz.assignment.format); };
  return offerOfNewest(keeping, [&](const Piece& piece) {
    const auto* kept = std::get_if<KeptHomework>(piece.thing.get());
    return kept != nullptr && (quiz.name.empty() || folded(kept->name) == folded(quiz.name)) &&
           identityOfHomework(kept->assignment) == identity;
  });
}

// Whoever enters a lesson is offered all of it. After that, a step offers what was begun in it.
std::optional<Offer> offerInLesson(const Keeping& keeping, bool hasEntered) {
  const auto [lesson, step] = keeping.place;
  const Piece* kept = findPiece(keeping, lesson);
  if (kept == nullptr) return std::nullopt;
  Offer offer = continuing::offerOf(keeping, lesson);
  const bool hasWorkHere = hasWorkAt(keeping, offer.pieces, step);
  const bool isFurther = step == 0 && offer.index > 0 && !hasEnded(keeping, *kept);
  const bool wasAnswered =
      hasEntered && std::ranges::any_of(offer.pieces, [&](PieceId id) {
        const Piece& piece = *findPiece(keeping, id);
        return piece.place == keeping.place && isOneOf<KeptAnswer>(*piece.thing) && !isOnPage(keeping, id);
      });
  if (hasEntered && isFurther) return offer;
  if (hasWorkHere || wasAnswered) {
    offer.index = step;
  } else if (!hasEntered || !hasWorkAt(keeping, offer.pieces, std::nullopt)) {
    return std::nullopt;
  }
  return offer;
}

std::optional<Offer> offerAt(const State& state, const Threshold& before, bool isByLink) {
  const Keeping& keeping = state.keeping;
  switch (keeping.threshold.kind) {
    case Threshold::OfHomework: return offerInHomework(state);
    case Threshold::OfLesson: return offerInLesson(keeping, isByLink || before.place.owner != keeping.place.owner);
    case Threshold::EmptyEditor: return offerInEditor(state);
    case Threshold::EmptyBox: return offerOfKind<KeptOutput>(state);
    // A reader passes these two all the time, by going to the first move or by starting over.
    case Threshold::NewGame: return isByLink ? offerOfKind<KeptGame>(state) : std::nullopt;
    case Threshold::FirstScreen: return isByLink ? offerOnFirstScreen(keeping) : std::nullopt;
    case Threshold::None: break;
  }
  return std::nullopt;
}

bool isWorthUndoing(const Piece& piece, const keeping::Outcome& outcome, const State& state) {
  // The game's own panel has "Bring back the last game", except in a question or under a lesson's answer.
  if (isOneOf<KeptGame>(*piece.thing)) return isInQuiz(state) || (isInLesson(state) && !isGame(state));
  if (isOneOf<KeptDraft, KeptAnswer>(*piece.thing)) return outcome.arrival == Arrival::FromKept;
  if (const auto* program = std::get_if<KeptProgram>(piece.thing.get()))
    return program->source != state.work.checking.program.source;
  // Rules that a link has named are one press away in any case.
  if (isOneOf<KeptPuzzle>(*piece.thing)) return piece.isStored || !isBetweenTowers(*puzzleOf(*piece.thing));
  return !isOneOf<KeptEnding>(*piece.thing);
}

std::optional<Offer> offerToUndo(const State& state, const keeping::Outcome& outcome) {
  if (outcome.arrival == Arrival::ByLink || outcome.arrival == Arrival::ByUndo || hasAudience(state))
    return std::nullopt;
  const auto isWorthIt = [&](PieceId id) {
    const Piece* piece = findPiece(state.keeping, id);
    return piece != nullptr && isWorthUndoing(*piece, outcome, state);
  };
  if (std::ranges::none_of(outcome.replaced, isWorthIt)) return std::nullopt;
  return Offer{.guide = state.keeping.guide.id, .pieces = outcome.replaced, .undoes = true};
}

bool isUndoStale(const State& state, const Offer& undo, const keeping::Outcome& outcome) {
  const auto isBack = [&](PieceId id) { return isOnPage(state.keeping, id); };
  return outcome.hasMade || outcome.hasMoved || hasAudience(state) || std::ranges::any_of(undo.pieces, isBack);
}

// An answer that has been given since the offer was made is newer than the one in it.
bool isAnsweredAnew(const Keeping& keeping, PieceId offered) {
  const Piece* piece = findPiece(keeping, offered);
  if (piece == nullptr || !isOneOf<KeptAnswer>(*piece->thing)) return false;
  return std::ranges::any_of(keeping.shown, [&](const Shown& shown) {
    return shown.place == piece->place && isOneOf<KeptAnswer>(*shown.thing) && shown.latestDeed != Deed::None;
  });
}

}  // namespace

void follow(State& state, const keeping::Outcome& outcome) {
  Keeping& keeping = state.keeping;
  const Threshold before = std::exchange(keeping.threshold, thresholdOf(state));
  const bool isByLink = outcome.arrival == Arrival::ByLink;
  const bool wasUndo = keeping.offer && keeping.offer->undoes;
  if (outcome.arrival != Arrival::None || (wasUndo && isUndoStale(state, *keeping.offer, outcome)))
    keeping.offer.reset();
  // A reader who works in one step has not come back for another, and needs the offer's room.
  if (isInLesson(state) && outcome.hasMade && keeping.offer && keeping.offer->index != keeping.place.index && !wasUndo)
    keeping.offer.reset();
  const bool isUndoStillOpen = wasUndo && keeping.offer;
  const bool hasCome = isByLink || (outcome.arrival == Arrival::None && keeping.threshold != before);
  if (hasCome && !isUndoStillOpen) keeping.offer = offerAt(state, before, isByLink);
  if (auto undo = offerToUndo(state, outcome)) keeping.offer = std::move(undo);
}

void takeOffer(State& state) {
  auto offer = std::exchange(state.keeping.offer, std::nullopt);
  if (!offer) return;
  if (!offer->undoes) std::erase_if(offer->pieces, [&](PieceId id) { return isAnsweredAnew(state.keeping, id); });
  if (!offer->undoes) spareAnswersOfCourse(state, *offer);
  continuing::take(state, *offer);
}

}  // namespace hanoi::offers
