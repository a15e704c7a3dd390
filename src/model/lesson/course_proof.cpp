#include "model/lesson/course.hpp"

namespace hanoi {
namespace {

constexpr auto kProofSteps = std::to_array<CourseStep>({
    {"way", "n=4&k=15&block=3&scene=tree&reveal=2&general=1&since=0",
     Phrase("We know one way: the smaller tower, one disk, and the smaller tower again."),
     Phrase("As before, n is the number of disks. In this lesson we first count the moves of this way. Then we prove "
            "that no other way is shorter.")},
    {"two", "n=2&k=3&scene=tree&since=0", Phrase("Two disks take 1\u00A0+\u00A01\u00A0+\u00A01 moves."),
     Phrase("The smaller tower is a single disk, so it takes one move. It moves twice, and the larger disk moves once "
            "in between. The number over each arrow counts the moves of that stage.")},
    {"three", "n=3&k=7&scene=tree&since=0", Phrase("Three disks take 3\u00A0+\u00A01\u00A0+\u00A03 moves."),
     Phrase("Now the smaller tower has two disks, and we have just counted its three moves. We do not count them "
            "again. We use the last result twice, and add one.")},
    {"ask-swap", "n=3&to=B&scene=twins&reveal=0&help=0&ask=count",
     Phrase("The smaller tower first goes to B, not to C. How many moves do three disks need for that?"),
     Phrase("We have counted three disks going from A to C. But to make way for a fourth disk, they must go from A to "
            "B. Ask yourself whether the rules treat one peg differently from another.")},
    {"swap", "n=3&k=7&to=B&scene=twins&since=0", Phrase("Pegs can swap roles, so it is still seven moves."),
     Phrase("Take any solution, and exchange the letters B and C in it. Every move is still legal, and the tower now "
            "ends on B. So the count depends only on the number of disks.")},
    {"ask-four", "n=4&scene=tree&reveal=0&help=0&ask=count&since=0",
     Phrase("Four disks go from A to C in the three stages. How many moves is that?"),
     Phrase("Count by the three stages, without making any move. You need only the number of moves for three disks. "
            "That nothing is shorter, we will prove in a moment.")},
    {"four", "n=4&k=15&scene=tree&since=0",
     Phrase("Four disks take 7\u00A0+\u00A01\u00A0+\u00A07 moves, and each 7 is 3\u00A0+\u00A01\u00A0+\u00A03."),
     Phrase("Every count is made from the one before it in the same way. The bottom row shows all 15 moves.")},
    {"cleverer", "n=4&scene=bound&help=0",
     Phrase("Call the fewest moves for n disks T(n). Could a cleverer way beat ours?"),
     Phrase(
         "Our way shows only that T(n) is at most what we counted. To rule out anything shorter, we must argue about "
         "every possible solution at once. The trick is to watch the largest disk, which has to move at least once.")},
    {"before", "n=4&k=7&scene=bound&reveal=1",
     Phrase("The largest disk can move only when all the others are stacked on the remaining peg."),
     Phrase("Freeze any solution just before that disk first moves. No other disk is on its peg, or it would be "
            "covered, and none is on the peg it goes to, or it could not land. So a whole tower of n\u00A0−\u00A01 "
            "disks has changed pegs, which takes at least T(n\u00A0−\u00A01) moves.")},
    {"after", "n=4&k=8&scene=bound&reveal=2",
     Phrase("After its last move, that whole tower must still come back on top of it."),
     Phrase("Now freeze the solution just after the largest disk has moved for the last time. For the same reason, all "
            "the others stand together on one other peg. Bringing them to the goal takes at least T(n\u00A0−\u00A01) "
            "more moves.")},
    {"between", "n=4&scene=bound&reveal=3&detour=2&at=23",
     Phrase("Anything more between those two moments only adds moves: this detour takes 23, not 15."),
     Phrase("Between the two moments a solution may do what it likes, but it makes at least one move: that of the "
            "largest disk. In this example the disk goes to B first, and only then to C. The smaller tower still has "
            "to move before and after.")},
    {"bound", "n=4&k=15&scene=bound&reveal=4",
     Phrase("So every solution moves the smaller tower at least twice, and the largest disk at least once."),
     Phrase("The three parts do not overlap, so their moves add up. We assumed nothing about the solution, so this "
            "holds for the best one too. That is why the sign is ≥.")},
    {"equation", "n=4&k=15&scene=bound&reveal=5",
     Phrase("No way is shorter than that, and ours is no longer. So we have an equation."),
     Phrase("No solution can be shorter than two smaller towers and one move. Our way takes just that many, if it "
            "moves each smaller tower in the fewest moves. So T(n) is neither less than that nor more. A shortest way "
            "has no move to spare in any of the three parts, so ours is the only one.")},
    {"ask-ten", "n=10&scene=doubling&reveal=0&help=0&ask=count&since=1023",
     Phrase("Twice the last count, plus one: 1, 3, 7, 15, 31, 63. What is T(10)?"),
     Phrase("Starting from T(1) = 1, the equation gives each bar from the one above it. You can apply it four more "
            "times. Or look for a shortcut: each of these numbers is very close "
            "to one that you know well.")},
    {"doubles", "n=6&k=63&scene=doubling&reveal=2", Phrase("Add 1, and each number is twice the one before."),
     Phrase("Add 1 to both sides of the equation. The right side becomes 2·T(n\u00A0−\u00A01)\u00A0+\u00A02, which is "
            "2·(T(n\u00A0−\u00A01)\u00A0+\u00A01). So T(n)\u00A0+\u00A01 starts at 2, and doubles with every disk.")},
    {"recap-proof", "n=6&k=63&scene=doubling&reveal=3",
     Phrase("Recap: T(n) = 2^[n]\u00A0−\u00A01, and no way is shorter."),
     Phrase("For one disk T(n)\u00A0+\u00A01 is 2, and n\u00A0−\u00A01 doublings make that 2^[n]. The three stages "
            "show that so many moves, less one, are enough. The two moments of the largest disk show that fewer are "
            "impossible.")},
});

constexpr std::array kProofPractice{&kTowerMoves};

}  // namespace

constexpr CourseLesson kProofLesson{"proof", Phrase("Why you cannot do better"),
                                    Phrase("Count the moves, and prove the minimum"), kProofSteps, kProofPractice};

}  // namespace hanoi
