#include "model/lesson/course.hpp"

namespace hanoi {
namespace {

constexpr auto kCircleSteps = std::to_array<CourseStep>({
    {"watch", "n=4&scene=cycle&help=0&spotlight=1",
     Phrase("We are going to watch only the smallest disk. Will it ever turn back?"),
     Phrase("The pegs now stand on a triangle, and the other disks are grey. The next step plays the same solution as "
            "before. Keep your eyes on disk 1, and look for a pattern.")},
    {"round", "n=4&k=15&scene=cycle&help=0&spotlight=1", Phrase("It goes round the triangle, always the same way."),
     Phrase("It goes from A to B, from B to C, from C to A, and then round again. It never turns back. Nothing in the "
            "recursive function seemed to say so.")},
    {"above", "n=4&k=1&scene=cycle&reveal=1&spotlight=1&since=0", Phrase("From above, its way is a ring."),
     Phrase("We are looking straight down on the three pegs. The ring shows where disk 1 is going. With four disks, it "
            "goes clockwise.")},
    {"odd", "n=4&k=9&scene=cycle&reveal=1", Phrase("It makes every odd move."),
     Phrase("The coloured numbers are the moves of disk 1. Moving it twice in a row would waste a move. Between the "
            "other two pegs, only the smaller top disk can move, and moving it twice would only bring it back. So disk "
            "1 and the others take turns.")},
    {"ask-five", "n=5&scene=cycle&reveal=0&view=top&help=0&ask=next",
     Phrase("Which way would it go if five disks went from A to C? Give the first move."),
     Phrase("A tower of four that goes to C begins with disk 1 going to B. With five disks, the top four must first go "
            "to B instead. What does that do to their first move?")},
    {"parity", "n=4&k=1&scene=cycle&since=0",
     Phrase("Disk 1 circles one way for an even number of disks, and the other way for an odd number."),
     Phrase("Both towers are going from A to C. With an even number of disks, disk 1 goes to the spare peg first. With "
            "an odd number, it goes to the goal first.")},
    {"why-parity", "n=4&scene=flip",
     Phrase("The reason: while a tower steps one way, the tower above its largest disk steps twice the other way."),
     Phrase("Four disks go from A to C, which is one step anticlockwise. The top three must keep out of the way, so "
            "they go from A to B and from B to C: two steps clockwise. Each of those steps is made in the same way, so "
            "the direction flips at every level, down to disk 1.")},
    {"ask-forced", "n=4&k=5&scene=cycle&reveal=0&view=top&help=0&ask=next&since=5",
     Phrase("The next move must leave disk 1 alone. Which move is it?"),
     Phrase("Move 6 is even, so it belongs to another disk. No disk can go on top of disk 1. Look at the top disks of "
            "the other two pegs.")},
    {"forced", "n=4&k=6&scene=cycle&reveal=2",
     Phrase("Of the two candidates, one breaks the rule. So every even move is forced."),
     Phrase("Take the position just before move 6, or before any other even move. Only the two pegs without disk 1 can "
            "take part. The smaller of "
            "their top disks can go onto the larger, and never the other way round.")},
    {"two-rules", "n=4&k=2&scene=code&program=alternating&reveal=3&since=0",
     Phrase("Those two rules are a whole program."),
     Phrase("On odd moves, turn(1, step) takes disk 1 round the ring, and on even moves, forced_move() makes the only "
            "move without it. With pegs 0, 1 and 2, step = 1 is clockwise and step = 2 is anticlockwise. The two lines "
            "before the loop aim disk 1 at the goal, and reverse it if n is even. The sign % gives the remainder of a "
            "division.")},
    {"same-moves", "n=4&k=15&scene=code&program=alternating", Phrase("It makes the same moves, with no recursion."),
     Phrase("The recursive solution is the shortest, so it wastes no move and obeys both rules. The rules leave no "
            "choice, so this loop makes exactly the same moves. It needs no stack and no plan, and you can follow it "
            "by hand with real disks.")},
    {"recap-circle", "n=4&k=15&scene=cycle&reveal=1&since=0",
     Phrase("Recap: move disk 1 round the ring, make the only move that leaves disk\u00A01 alone, and repeat."),
     Phrase("Send disk 1 to the goal first if the number of disks is odd, and to the spare peg first if it is even. "
            "After that you never have a choice to make. Next we will see that every disk has such a ring.")},
});

constexpr std::array kCirclePractice{&kSolveByHand};

}  // namespace

constexpr CourseLesson kCircleLesson{"circle", Phrase("Watch the smallest disk"),
                                     Phrase("Two rules that need no recursion"), kCircleSteps, kCirclePractice};

}  // namespace hanoi
