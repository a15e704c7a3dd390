// Finds, stores and forgets the pieces of kept work.
#pragma once

#include "model/state/state.hpp"

namespace hanoi::keeping {

// Each gives null if there is no such piece.
const Piece* findPiece(const Keeping& keeping, PieceId id);
// Gives the newest other piece that has the same thing in the same place.
const Piece* findTwin(const Keeping& keeping, const Shown& shown);

bool isOnPage(const Keeping& keeping, PieceId id);
// A place holds one thing of each kind: its newest. These are a guide's, oldest first.
std::vector<PieceId> newestPiecesOf(const Keeping& keeping, PieceId guide);
// Says whether a guide's piece has been followed by one of its `newest`, and so has a row of its own in the kept work.
bool isEarlierWork(const Piece& piece, const std::vector<PieceId>& newest);

PieceId drawId(Keeping& keeping);
// Makes the piece the newest one, in place of any with its id.
void putPiece(Keeping& keeping, Piece piece);
void erasePiece(Keeping& keeping, PieceId id);

// With no id, it forgets every piece. A guide takes its newest pieces with it. What is on the page stays there.
void forget(Keeping& keeping, std::optional<PieceId> id);
// Takes what the browser holds, as TakeStored has it.
void takeStored(Keeping& keeping, const std::vector<Piece>& stored);

}  // namespace hanoi::keeping
