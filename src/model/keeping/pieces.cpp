#include "model/keeping/pieces.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "model/keeping/things.hpp"

namespace hanoi::keeping {
namespace {

void noteChange(Keeping& keeping, PieceId id) {
  if (std::ranges::count(keeping.changed, id) == 0) keeping.changed.push_back(id);
}

// A place shows one thing of each kind, no draft from before its answer, and no moves of another puzzle than its own.
bool supersedes(const Thing& newer, const Thing& older) {
  if (newer.index() == older.index() || (isOneOf<KeptAnswer>(newer) && isOneOf<KeptDraft>(older))) return true;
  return isOneOf<KeptGame, KeptOutput>(older) && puzzleOf(newer) != nullptr && *puzzleOf(newer) != *puzzleOf(older);
}

void followOtherTab(Keeping& keeping, const Piece& changed) {
  for (Shown& shown : keeping.shown) {
    // The other tab has carried this piece on, so what is on this page begins a piece of its own once it changes.
    if (shown.id == changed.id) shown.id = 0;
    if (shown.place == changed.place) shown.latestDeed = Deed::None;
  }
  // The page comes to its homework anew, so that it offers the newer answers before the older ones are handed in.
  if (keeping.threshold.kind == Threshold::OfHomework && changed.place.owner == keeping.guide.id &&
      keeping.guide.id != 0) {
    keeping.threshold = {};
    keeping.offer.reset();
  }
}

}  // namespace

const Piece* findPiece(const Keeping& keeping, PieceId id) {
  const auto found = std::ranges::find(keeping.pieces, id, &Piece::id);
  return found == keeping.pieces.end() ? nullptr : &*found;
}

const Piece* findTwin(const Keeping& keeping, const Shown& shown) {
  for (const Piece& piece : std::views::reverse(keeping.pieces)) {
    if (piece.id != shown.id && piece.place == shown.place && isTwin(*piece.thing, *shown.thing)) return &piece;
  }
  return nullptr;
}

bool isOnPage(const Keeping& keeping, PieceId id) {
  return keeping.guide.id == id || std::ranges::find(keeping.shown, id, &Shown::id) != keeping.shown.end();
}

std::vector<PieceId> newestPiecesOf(const Keeping& keeping, PieceId guide) {
  std::vector<const Piece*> newest;
  for (const Piece& piece : keeping.pieces) {
    if (piece.place.owner != guide || !piece.isStored) continue;
    std::erase_if(newest, [&](const Piece* older) {
      return older->place == piece.place && supersedes(*piece.thing, *older->thing);
    });
    newest.push_back(&piece);
  }
  std::vector<PieceId> ids(newest.size());
  std::ranges::transform(newest, ids.begin(), &Piece::id);
  return ids;
}

bool isEarlierWork(const Piece& piece, const std::vector<PieceId>& newest) {
  // That a step was answered, or a lesson finished, is the same whenever it happened.
  const bool hasVersions = *piece.thing != Thing(KeptEnding{}) && *piece.thing != Thing(KeptAnswer{});
  return hasVersions && std::ranges::count(newest, piece.id) == 0;
}

PieceId drawId(Keeping& keeping) {
  do keeping.lastId = hashOfText(decimal(keeping.lastId));
  while (findPiece(keeping, keeping.lastId) != nullptr);
  return keeping.lastId;
}

void putPiece(Keeping& keeping, Piece piece) {
  erasePiece(keeping, piece.id);
  if (isTooLargeToStore(*piece.thing)) {
    // Such a text may take hundreds of megabytes, so only the one before it is held as well, for Undo.
    std::erase_if(keeping.pieces,
                  [&](const Piece& other) { return isTooLargeToStore(*other.thing) && !isOnPage(keeping, other.id); });
    piece.isStored = false;
  }
  if (piece.isStored) noteChange(keeping, piece.id);
  keeping.pieces.push_back(std::move(piece));
}

void erasePiece(Keeping& keeping, PieceId id) {
  const auto found = std::ranges::find(keeping.pieces, id, &Piece::id);
  if (found == keeping.pieces.end()) return;
  if (found->isStored) noteChange(keeping, id);
  keeping.pieces.erase(found);
}

void forget(Keeping& keeping, std::optional<PieceId> id) {
  // Earlier work is listed apart from its guide, so it stays, and the guide stays to hold it.
  const std::vector<PieceId> newest = id ? newestPiecesOf(keeping, *id) : std::vector<PieceId>();
  const auto isSpared = [&](const Piece& piece) {
    return piece.place.owner == id && piece.isStored && isEarlierWork(piece, newest);
  };
  const bool sparesGuide = std::ranges::any_of(keeping.pieces, isSpared);
  for (Piece piece : std::vector(keeping.pieces)) {
    const bool isMeant = piece.id == id ? !sparesGuide : piece.place.owner == id && !isSpared(piece);
    if (id && !isMeant) continue;
    erasePiece(keeping, piece.id);
    piece.isStored = false;
    if (isOnPage(keeping, piece.id) && !isGuide(*piece.thing)) keeping.pieces.push_back(std::move(piece));
  }
  keeping.offer.reset();
}

void takeStored(Keeping& keeping, const std::vector<Piece>& stored) {
  std::map<PieceId, const Piece*> known;
  for (const Piece& piece : keeping.pieces) known[piece.id] = &piece;
  const auto isNewerHere = [&](PieceId id) { return std::ranges::count(keeping.changed, id) > 0; };
  std::vector<Piece> pieces;
  for (const Piece& piece : stored) {
    const auto same = known.find(piece.id);
    const bool isUnchanged = !piece.thing;
    if (isNewerHere(piece.id) || (isUnchanged && same == known.end())) continue;
    pieces.push_back(isUnchanged ? *same->second : piece);
    if (!isUnchanged) followOtherTab(keeping, piece);
    if (same != known.end()) known.erase(same);
  }
  for (const Piece& piece : keeping.pieces) {
    if (known.contains(piece.id) && (!piece.isStored || isNewerHere(piece.id))) pieces.push_back(piece);
  }
  keeping.pieces = std::move(pieces);
}

}  // namespace hanoi::keeping
