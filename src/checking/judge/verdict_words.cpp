#include "checking/judge/verdict_words.hpp"

namespace hanoi {
namespace {

Text reasonFor(Foul foul, const Path& path, const Voice& say) {
  const Position position = path.positionAt(path.length());
  const auto [from, to] = path.refused().front();
  const Text top = say.disk(topDisk(position, from).value_or(0));
  switch (foul) {
    case Foul::Larger:
      return say("It would put [disk {0}] on [disk {1}].", {top, say.disk(topDisk(position, to).value_or(0))});
    case Foul::Empty: return say("Peg {0} has no disk to take.", {say.peg(from)});
    case Foul::Same: return say("It goes from {0} to {0}.", {say.peg(from)});
    case Foul::Forbidden: return say("These rules allow no move from {0} to {1}.", {say.peg(from), say.peg(to)});
    default:
      return say("It names [disk {0}], but {1} has [disk {2}] on top.",
                 {plain(say.disk(path.misnamed().value_or(0))), say.peg(from), top});
  }
}

// These are in the order of Mistake.
constexpr std::array kMistakes{
    Phrase("its first call has the spare and the goal swapped"),
    Phrase("its first call starts from the wrong peg"),
    Phrase("its second call has the spare and the goal swapped"),
    Phrase("its second call starts from the wrong peg"),
    Phrase("both calls pass the pegs on in the same order"),
    Phrase("the spare is always the second peg"),
    Phrase("its first call is left out"),
    Phrase("its second call is left out"),
    Phrase("its base case stops one disk early"),
    Phrase("its base case makes a move and does not return"),
    Phrase("it makes the move before both calls, not between them"),
    Phrase("it makes the move after both calls, not between them"),
    Phrase("only its base case makes a move"),
    Phrase("its move goes to the spare peg instead of the goal"),
};

Text puzzleOf(const Task& task, const Voice& say) {
  const Text pegs = say.pegCount(task.pegs);
  if (!towerPeg(task.start) || !towerPeg(task.goal)) return "(" + say.diskCount(task.disks()) + ", " + pegs + ")";
  return say("({0}, {1}, from {2} to {3})",
             {say.diskCount(task.disks()), pegs, say.peg(task.start.pegOf(0)), say.peg(goalPeg(task))});
}

Text detailOfSolved(const Task& task, const Review& review, const Voice& say) {
  if (!review.fewest) return say("Every move is legal.");
  if (review.verdict == Verdict::Longer)
    return say("Every move is legal, but {0} would do.", {say.number(*review.fewest)});
  return isProved(task) ? say("Nothing is shorter.") : say("Nothing shorter is known.");
}

}  // namespace

VerdictWords verdictWords(const Task& task, const Judgement& judgement, const Voice& say, const Output* list) {
  const Path& path = judgement.path;
  const Position end = path.positionAt(path.length());
  // The search may have ended since the list was judged, and only it knows some distances.
  const Review reviewed = review(task, path);
  const Text puzzle = puzzleOf(task, say);
  if (judgement.endless) return {say("It never stops"), puzzle, say("Its calls never reach the base case.")};
  if (reviewed.foul) {
    const Text move = say.number(path.length() + 1);
    const auto line = list != nullptr ? lineOfFault(*list, path) : std::nullopt;
    const Text outcome = line ? say("Move {0}, on line {1}, breaks the rules", {move, say.number(*line)})
                              : say("Move {0} breaks the rules", {move});
    return {outcome, puzzle, reasonFor(*reviewed.foul, path, say)};
  }
  if (const auto line = judgement.stoppedOnLine)
    return {say("It stopped on line {0}", {say.number(*line)}), puzzle, say("The program did not run to its end.")};
  if (reviewed.verdict == Verdict::Elsewhere)
    return {say("The tower is on {0}", {say.peg(end.pegOf(0))}), puzzle,
            say("But the goal is {0}", {say.peg(goalPeg(task))}) + "."};
  if (reviewed.verdict == Verdict::Unfinished) {
    const auto left = isProved(task) ? distanceFrom(task, end) : std::nullopt;
    if (!left) return {say("Unfinished"), puzzle, say("The goal is not reached.")};
    return {say("Unfinished"), puzzle,
            say(plural("The goal is {0} move away.", "The goal is {0} moves away."), {say.number(*left)})};
  }
  // A function that happens to solve this one tower must not be praised for it.
  if (const auto disks = judgement.failsFor; disks && disks != task.disks())
    return {say("It works only for some towers"), puzzle,
            say(plural("It fails for {0} disk.", "It fails for {0} disks."), {say.number(*disks)})};
  return {say(plural("Solved in {0} move", "Solved in {0} moves"), {say.number(reviewed.moves)}), puzzle,
          detailOfSolved(task, reviewed, say)};
}

Text whereListStrays(const Task& task, const Path& path, const Voice& say) {
  const auto k = firstWaste(task, path);
  if (!k || !distanceFrom(task, path.positionAt(*k))) return {};
  return say("It first leaves a shortest path at move {0}.", {say.move(*k)});
}

Text causeWords(std::optional<Mistake> mistake, const Voice& say) {
  if (!mistake) return {};
  return say("This is what the recursion prints when {0}.", {say(kMistakes[static_cast<std::size_t>(*mistake)])});
}

std::optional<std::uint32_t> lineOfFault(const Output& list, const Path& path) {
  if (!list.text || path.refused().empty()) return std::nullopt;
  return list.rows[list.rowOf[path.length()]].line;
}

Json reviewReport(const Task& task, const Path& path) {
  static constexpr std::array kVerdicts{"shortest", "longer", "unfinished", "elsewhere", "illegal"};
  static constexpr std::array kFouls{"larger", "empty", "same", "forbidden", "disk"};
  const auto [verdict, moves, fewest, foul] = review(task, path);
  return {
      {"verdict", kVerdicts[static_cast<std::size_t>(verdict)]},
      {"moves", decimal(moves)},
      {"fewest", fewest ? Json(decimal(*fewest)) : nullptr},
      {"fault", foul ? Json{{"move", decimal(path.length() + 1)}, {"reason", kFouls[static_cast<std::size_t>(*foul)]}}
                     : nullptr}};
}

}  // namespace hanoi
