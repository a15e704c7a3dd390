#include "model/keeping/deeds.hpp"

namespace hanoi {
namespace {

bool invokes(const Action& action, std::string_view command) {
  const auto* invoked = std::get_if<Invoke>(&action);
  return invoked != nullptr && invoked->command == command;
}

template <class Making>
Deed deedOf(const Action& action) {
  const auto* making = std::get_if<Making>(&action);
  return making != nullptr ? making->deed : Deed::None;
}

Deed editIf(bool edits) { return edits ? Deed::Edit : Deed::None; }

// A move takes the place of those that were undone. One such move was a slip, and more are a game worth keeping.
Deed deedOnGame(const Track& game, const Action& action) {
  if (!isOneOf<TouchPeg>(action)) return Deed::None;
  return game.path.length() - game.k > 1 ? Deed::Replace : Deed::Edit;
}

}  // namespace

Deed deedOn(const Thing& thing, const Action& action) {
  if (const auto* game = std::get_if<KeptGame>(&thing)) return deedOnGame(game->track, action);
  if (isOneOf<KeptPuzzle>(thing))
    return invokes(action, "random-start") || invokes(action, "random-goal") ? Deed::Shuffle : deedOf<SetTask>(action);
  if (isOneOf<KeptOutput>(thing)) return isOneOf<AmendList>(action) ? Deed::Replace : deedOf<Paste>(action);
  if (isOneOf<KeptFunction>(thing)) return editIf(isOneOf<Fill>(action));
  // Showing where a program's moves are adds a comment to it.
  if (isOneOf<KeptProgram>(thing))
    return isOneOf<ChooseList, AmendList, Paste, ReadOn>(action) ? Deed::Edit : deedOf<EditSource>(action);
  // Handing a draft in is its last edit, since the answer then holds it.
  if (isOneOf<KeptDraft>(thing)) return editIf(isOneOf<Enter, TouchPeg>(action) || invokes(action, "answer"));
  // A game or a run can be an answer with no press at all, and any step can be a lesson's last. A changed answer leaves
  // the earlier one, so that an old link or tab that still has it is known to be behind.
  return isOneOf<KeptAnswer>(thing) ? Deed::Replace : Deed::Edit;
}

}  // namespace hanoi
