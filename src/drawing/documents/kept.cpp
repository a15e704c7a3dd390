#include "drawing/documents/kept.hpp"

#include <algorithm>

#include "checking/judge/sizing.hpp"
#include "checking/program/source.hpp"
#include "checking/program/statement.hpp"
#include "drawing/documents/labels.hpp"
#include "model/keeping/pieces.hpp"
#include "model/keeping/things.hpp"
#include "model/link/link.hpp"
#include "model/state/typed_answer.hpp"

namespace hanoi {
namespace {

// Says what sets the puzzle apart from the classic one, so that no two rows of the list read the same.
Text particularsOf(const Task& puzzle, const Voice& say) {
  Text words;
  const bool hasUsualEnds = towerPeg(puzzle.start) == 0 && towerPeg(puzzle.goal) == puzzle.pegs - 1;
  const auto endWords = [&](const Position& end) { return towerPeg(end) ? say.peg(*towerPeg(end)) : pegLetters(end); };
  if (!hasUsualEnds) words += " " + say("From {0} to {1}.", {endWords(puzzle.start), endWords(puzzle.goal)});
  if (puzzle.pegs > kMinPegs) words += " " + say.pegCount(puzzle.pegs) + ".";
  return puzzle.rules.allowsAny() ? words : words + " " + label::rules(puzzle, say);
}

std::string firstLineOf(std::string_view text) {
  const std::vector<Excerpt> lines = linesOf(text, 1);
  return lines.empty() ? "" : quoted(tidied(textOf(text, lines.front())));
}

Text outputWords(const KeptOutput& output, const Voice& say) {
  if (!output.chosen.list) return say("A pasted text: {0}", {firstLineOf(*output.text)});
  return say("A program’s output: {0}, {1}.",
             {say.diskCount(output.puzzle.disks()), say.moves(output.chosen.list->moves.size())});
}

// The programs of all exercises begin alike, so the exercise comes first.
Text programWords(const KeptProgram& program, const Voice& say) {
  const Text words = say(plural("A Python program of {0} line: {1}", "A Python program of {0} lines: {1}"),
                         {say.number(lineCountOf(program.source)), firstLineOf(program.source)});
  const Text exercise = say(kExerciseTitles[static_cast<std::size_t>(program.exercise)]);
  return program.exercise == Exercise::List ? words : exercise + ". " + words;
}

// A move is kept in a spelling that the person has never seen.
Text answerWords(const std::string& text, const Voice& say) {
  const MoveEntry move = moveEntryOf(text);
  if (!move.disk || !move.from || !move.to || entryOf(move) != text) return firstLineOf(text);
  return say("[disk {0}], {1}", {say.disk(*move.disk), say.route({*move.from, *move.to})});
}

Text madeWords(const Thing& thing, const Voice& say) {
  if (const auto* kept = std::get_if<KeptPuzzle>(&thing)) {
    const Task& puzzle = kept->puzzle;
    const Task unscattered{puzzle.pegs, Position(1, 0), Position(1, puzzle.pegs - 1), puzzle.rules};
    return say("A puzzle from {0} to {1}.", {pegLetters(puzzle.start), pegLetters(puzzle.goal)}) +
           particularsOf(unscattered, say);
  }
  if (const auto* draft = std::get_if<KeptDraft>(&thing)) {
    // A position, or a move with a gap in it, is kept in a spelling that the person has never seen.
    if (draft->text.find('?') != std::string::npos || draft->text.find_first_of("0123456789") == std::string::npos)
      return say("An answer that was begun.");
    return say("An answer that was begun: {0}", {answerWords(draft->text, say)});
  }
  if (const auto* answer = std::get_if<KeptAnswer>(&thing))
    return say("An answer: {0}", {answerWords(answer->text, say)});
  if (puzzleOf(thing) == nullptr) return {};
  const Text particulars = particularsOf(*puzzleOf(thing), say);
  if (const auto* game = std::get_if<KeptGame>(&thing))
    return say("A game: {0}, {1}.",
               {say.diskCount(game->puzzle.disks()), say.moves(game->track.path.listed().size())}) +
           particulars;
  if (const auto* output = std::get_if<KeptOutput>(&thing)) return outputWords(*output, say) + particulars;
  if (const auto* program = std::get_if<KeptProgram>(&thing)) return programWords(*program, say) + particulars;
  return say("The function with blanks, as you filled it in.") + particulars;
}

template <class Kind>
Count countOwned(const Keeping& keeping, PieceId guide) {
  return std::ranges::count_if(keeping::newestPiecesOf(keeping, guide),
                               [&](PieceId id) { return isOneOf<Kind>(*keeping::findPiece(keeping, id)->thing); });
}

Text titleOf(const KeptLesson& kept, const Voice& say) {
  const std::string title = kept.lesson->title.in(say);
  return title.empty() ? say("Your own lesson") : title;
}

Text titleOf(const KeptHomework& kept) {
  return kept.assignment.title.empty() ? kept.name : kept.assignment.title + ", " + kept.name;
}

Text guideWords(const Piece& guide, int index, const Keeping& keeping, const Voice& say) {
  if (const auto* homework = std::get_if<KeptHomework>(guide.thing.get()))
    return say("Homework, {0}. Tasks answered: {1} of {2}.",
               {titleOf(*homework), say.number(countOwned<KeptAnswer>(keeping, guide.id)),
                say.number(homework->assignment.kinds.size())});
  const auto& kept = std::get<KeptLesson>(*guide.thing);
  const Count steps = kept.lesson->steps.size();
  if (Count(index) + 1 == steps && countOwned<KeptEnding>(keeping, guide.id) > 0)
    return say("You have finished the lesson “{0}”.", {titleOf(kept, say)});
  return say("The lesson “{0}”, at step {1} of {2}.", {titleOf(kept, say), say.number(index + 1), say.number(steps)});
}

Text placeWords(Place place, const Keeping& keeping, const Voice& say) {
  const Piece* guide = keeping::findPiece(keeping, place.owner);
  if (guide == nullptr || !isGuide(*guide->thing)) return {};
  const Text number = say.number(place.index + 1);
  if (const auto* homework = std::get_if<KeptHomework>(guide->thing.get()))
    return say("Homework, {0}. Earlier work on task {1}.", {titleOf(*homework), number}) + " ";
  return say("The lesson “{0}”. Earlier work on step {1}.",
             {titleOf(std::get<KeptLesson>(*guide->thing), say), number}) +
         " ";
}

// Drafts of one program begin alike, so a draft also names the first line that the one before it does not have.
Text changeWords(const Piece& piece, const Keeping& keeping, const Voice& say) {
  const auto* program = std::get_if<KeptProgram>(piece.thing.get());
  if (program == nullptr) return {};
  std::string_view before;
  for (const Piece& other : keeping.pieces) {
    if (other.id == piece.id) break;
    const auto* draft = std::get_if<KeptProgram>(other.thing.get());
    if (draft != nullptr && other.place == piece.place) before = draft->source;
  }
  std::string_view rest = program->source;
  if (takeUpTo(rest, '\n') != takeUpTo(before, '\n')) return {};
  while (!rest.empty()) {
    const std::string_view line = takeUpTo(rest, '\n');
    const bool isNew = line != takeUpTo(before, '\n') && !tidied(line).empty();
    if (isNew) return " " + say("Changed: {0}", {firstLineOf(line)});
  }
  return {};
}

// A lesson's row holds what was last made in each step, and must name all that is deleted with it.
Text wordsOfWorkInSteps(const Piece& guide, const Keeping& keeping, const Voice& say) {
  if (!isOneOf<KeptLesson>(*guide.thing)) return {};
  Text words;
  for (const PieceId id : keeping::newestPiecesOf(keeping, guide.id)) {
    const Piece& made = *keeping::findPiece(keeping, id);
    if (isOneOf<KeptAnswer, KeptEnding>(*made.thing)) continue;
    words += "\n" + say("Step {0}.", {say.number(made.place.index + 1)}) + " " + madeWords(*made.thing, say) +
             changeWords(made, keeping, say);
  }
  return words;
}

// Gives the first task whose answer on the page would give way to the offered one.
std::optional<int> taskAnsweredOtherwise(const Offer& offer, const Keeping& keeping) {
  for (const Shown& shown : keeping.shown) {
    const auto isRival = [&](PieceId id) {
      const Piece* piece = keeping::findPiece(keeping, id);
      return piece != nullptr && piece->place == shown.place && isOneOf<KeptAnswer>(*piece->thing) &&
             *piece->thing != *shown.thing;
    };
    if (isOneOf<KeptAnswer>(*shown.thing) && shown.latestDeed == Deed::None &&
        std::ranges::any_of(offer.pieces, isRival))
      return shown.place.index;
  }
  return std::nullopt;
}

}  // namespace

std::string keptWords(const Piece& piece, const State& state) {
  const Voice say = voiceOf(state);
  const Keeping& keeping = state.keeping;
  if (isGuide(*piece.thing))
    return plain(guideWords(piece, indexInGuide(*piece.thing), keeping, say) + wordsOfWorkInSteps(piece, keeping, say));
  return plain(placeWords(piece.place, keeping, say) + madeWords(*piece.thing, say) + changeWords(piece, keeping, say));
}

std::string offerWords(const Offer& offer, const State& state) {
  const bool isOfGuide = offer.guide != 0 && !offer.undoes;
  const Piece* piece = keeping::findPiece(state.keeping, isOfGuide ? offer.guide : offer.pieces.front());
  if (piece == nullptr) return {};
  const Voice say = voiceOf(state);
  // In the very step that it was made in, it is the work that a reader looks for, and not the lesson.
  for (const PieceId id : offer.pieces) {
    const Piece* made = keeping::findPiece(state.keeping, id);
    const bool isHere = made != nullptr && made->place == state.keeping.place && offer.index == made->place.index;
    if (isInLesson(state) && isHere && !isOneOf<KeptAnswer, KeptEnding>(*made->thing)) piece = made;
  }
  const auto* homework = std::get_if<KeptHomework>(piece->thing.get());
  if (const auto task = taskAnsweredOtherwise(offer, state.keeping); task && homework != nullptr)
    return plain(say("Homework, {0}. Task {1} has a different answer from the one on this page.",
                     {titleOf(*homework), say.number(*task + 1)}));
  return plain(isGuide(*piece->thing) ? guideWords(*piece, offer.index.value_or(0), state.keeping, say)
                                      : madeWords(*piece->thing, say));
}

std::string storageWarning(const State& state) {
  const Voice say = voiceOf(state);
  const Keeping& keeping = state.keeping;
  // A frame in a slide is often denied storage, and nobody expects it to keep a game.
  const bool matters = isAsking(state) || (!isEmbedded(state) && !state.settings.presenting);
  if (isAllKept(keeping) || keeping.warned || !matters) return {};
  if (keeping.problem == StorageProblem::None)
    return plain(say("This text is over 1 MB, so the browser will not keep it after you close the tab."));
  const Text cause =
      keeping.problem == StorageProblem::Full
          ? say("This browser’s storage is full, so it cannot keep your work.") + " " +
                say("Under Menu → “Kept work” you can save it all as a file, and delete what you no longer need.")
          : say("This browser does not let the page keep your work.");
  return plain(cause + " " + say("The page’s link still holds it: copy the link before you close the tab."));
}

}  // namespace hanoi
