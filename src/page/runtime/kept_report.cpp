#include "page/runtime/kept_report.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "drawing/documents/kept.hpp"
#include "model/app/address.hpp"
#include "model/keeping/piece_text.hpp"
#include "model/keeping/pieces.hpp"
#include "model/keeping/things.hpp"
#include "model/quiz/answers.hpp"

namespace hanoi {
namespace {

Json storedItemOf(const Piece& piece) {
  return {
      {"kind", isGuide(*piece.thing) ? "guide" : "piece"}, {"id", decimal(piece.id)}, {"value", textOfPiece(piece)}};
}

}  // namespace

PieceId pieceIdIn(std::string_view text) { return decimal(numberIn(text)) == text ? numberIn(text) : 0; }

Json changesReport(const Keeping& keeping, const std::vector<PieceId>& changed) {
  std::vector<Json> written;
  std::vector<PieceId> removed = changed;
  for (const Piece& piece : keeping.pieces) {
    if (piece.isStored && std::erase(removed, piece.id) > 0) written.push_back(storedItemOf(piece));
  }
  return {{"written", arrayOf(written)}, {"removed", arrayOf(removed, decimal)}};
}

Json keptReport(const State& state) {
  const Keeping& keeping = state.keeping;
  std::vector<Json> rows;
  const auto isOnPage = [&](PieceId id) { return keeping::isOnPage(keeping, id); };
  const auto addRow = [&](const Piece& piece, PieceId latest, bool isOpen) {
    rows.push_back({{"id", decimal(piece.id)},
                    {"latest", decimal(latest)},
                    {"words", keptWords(piece, state)},
                    {"isOpen", isOpen}});
  };
  // A guide's row stands for the newest piece in each of its places. Any older one has a row of its own.
  std::map<PieceId, std::vector<PieceId>> newestByGuide;
  for (const Piece& piece : std::views::reverse(keeping.pieces)) {
    if (!piece.isStored && (piece.place.owner != 0 || isOnPage(piece.id))) continue;
    const Piece* guide = isGuide(*piece.thing) ? &piece : keeping::findPiece(keeping, piece.place.owner);
    if (guide != nullptr && !newestByGuide.contains(guide->id)) {
      const auto& newest = newestByGuide[guide->id] = keeping::newestPiecesOf(keeping, guide->id);
      addRow(*guide, piece.id, isOnPage(guide->id) && std::ranges::all_of(newest, isOnPage));
    }
    if (guide != &piece && keeping::isEarlierWork(piece, newestByGuide[piece.place.owner]))
      addRow(piece, piece.id, isOnPage(piece.id));
  }
  return arrayOf(rows);
}

Json piecesReport(std::string_view query, bool isFinished, Count chance) {
  const State state = readOwnQuery(splitQuery(query));
  Keeping keeping{.lastId = chance};
  const auto guide = guideOf(state);
  const PieceId owner = guide ? idOfGuide(*guide) : 0;
  if (guide) keeping.pieces.push_back({owner, {}, std::make_shared<const Thing>(*guide)});
  std::vector<Shown> things = isInLesson(state) ? std::vector<Shown>() : thingsOn(state, owner);
  // A game or a list has its puzzle in it, and a puzzle that someone set up was an item of its own.
  if (things.size() > 1) std::erase_if(things, [](const Shown& shown) { return isOneOf<KeptPuzzle>(*shown.thing); });
  if (isInLesson(state) && isFinished) things.push_back({{owner}, std::make_shared<const Thing>(KeptEnding{})});
  for (const Shown& shown : things) keeping.pieces.push_back({keeping::drawId(keeping), shown.place, shown.thing});
  return arrayOf(keeping.pieces, storedItemOf);
}

Json resumptionReport(const State& state) {
  return {{"query", textOf(keysToReopen(Audience::Page, state))},
          {"pieces", arrayOf(state.keeping.shown, [](const Shown& shown) { return decimal(shown.id); })}};
}

}  // namespace hanoi
