#include "model/lesson/course.hpp"

namespace hanoi {
namespace {

constexpr auto kInductionSteps = std::to_array<CourseStep>({
    {"rules", "n=3&help=0&arrow=next&view=row", Phrase("Move the tower from peg A to peg C, one disk at a time."),
     Phrase("There are three pegs, and a tower of disks of different sizes. A move takes the top disk of one peg and "
            "puts it on another. The disks are numbered by size, so disk 1 is the smallest.")},
    {"forbidden", "n=3&k=1&help=0&arrow=forbidden&view=row",
     Phrase("A larger disk may never go on top of a smaller one."),
     Phrase("Disk 1 has gone to C, so disk 2 may not follow it there. It can only go to the empty peg B. This one rule "
            "is what makes the puzzle hard.")},
    {"try", "n=3&mode=try&help=0&ask=solve&view=row",
     Phrase("Try it yourself: bring three disks to C in as few moves as you can."),
     Phrase("Drag a disk, or press one peg and then another. Do not worry about a wrong move, since you can always "
            "start over. Notice what must happen before the largest disk can move.")},
    {"seven", "n=3&k=7&scene=tally&arrow=none&view=row&since=0",
     Phrase("Seven moves are enough. But how do we find them?"),
     Phrase("With three disks, trial and error soon works. With ten it would be hopeless. We need a way of thinking "
            "that works for any number of disks.")},
    {"base", "n=1&k=1&scene=tally&arrow=none&view=row&since=0", Phrase("The base case: one disk takes one move."),
     Phrase("We start with the smallest tower there is. Its one disk goes straight to the goal. A case so small that "
            "it needs no thought is called a base case.")},
    {"block", "n=4&block=3&help=0&view=row",
     Phrase("Suppose we can already move three disks, as one block. How do we move four?"),
     Phrase(
         "We have just seen that three disks can go from one peg to another. So let us forget how it is done, and "
         "treat that smaller tower as a single grey block. Only two things are left to move: the block and disk 4.")},
    {"where", "n=4&k=7&scene=obstacles&help=0&arrow=next&ask=position&view=row&since=7",
     Phrase("Disk 4 is about to go from A to C. Where must the other disks be?"),
     Phrase("Leave disk 4 on A, and put each of the other three where it has to be. Think of what disk 4 needs in "
            "order to leave A, and what it needs in order to land on C.")},
    {"first", "n=4&k=7&block=3&view=row&since=0", Phrase("First, the block goes to the spare peg."),
     Phrase("The spare peg is the one that is neither the start nor the goal, which here is B. The block cannot stay "
            "on A, where it covers disk 4. It cannot go to C either, since disk 4 may not land on it.")},
    {"free", "n=4&k=8&block=3&view=row&since=7",
     Phrase("Now nothing covers the largest disk and the goal is empty, so it can move there."),
     Phrase("All the smaller disks are on B. So nothing lies on disk 4, and nothing is in its way on C. This is the "
            "only move that it will have to make.")},
    {"last", "n=4&k=15&block=3&view=row&since=8",
     Phrase("The largest disk has moved, and the block goes on top of it."),
     Phrase("Moving the block from B to C is again a job for three disks, and we know how to do that. So four disks "
            "take three stages: the block, the largest disk, and the block again.")},
    {"step", "n=4&k=15&block=3&scene=chain&general=1&arrow=none&view=row&since=0",
     Phrase("The inductive step: if we can move n\u00A0−\u00A01 disks from any peg to any other, then we can move n."),
     Phrase("Here n is any number of disks, and the block holds all but the largest. It goes from A to B and then from "
            "B to C, which is why we need any two pegs. So one disk gives us two, two give us three, and so on without "
            "end: this is proof by induction.")},
    {"forget", "n=4&k=9&call=2&arrow=none&view=row&since=8",
     Phrase("While the smaller disks move, we can forget the largest one."),
     Phrase("One thing is left to check. We learnt to move three disks on an empty board, but now disk 4 lies on one "
            "of the pegs. It is drawn pale here, while the others carry on as if it were not there. They are going "
            "from B to C, so now A is their spare.")},
    {"floor", "n=4&k=12&call=2&arrow=none&view=row", Phrase("It is never in the way: any disk can go on top of it."),
     Phrase("The only forbidden move is a larger disk onto a smaller one. No disk is larger than disk 4, so it forbids "
            "nothing. For the others it is as good as the floor.")},
    {"recap-induction", "n=4&k=15&block=3&view=row&since=0",
     Phrase("Recap: move the smaller disks aside, move the largest, and bring the smaller ones back on top."),
     Phrase("One disk is the base case, and the three stages are the inductive step. Together they show that a tower "
            "of any height can be moved. Next we will turn the three stages into a program.")},
});

constexpr std::array kInductionPractice{&kSolveByHand};

}  // namespace

constexpr CourseLesson kInductionLesson{"induction", Phrase("Three stages solve any tower"),
                                        Phrase("The rules, and why a way always exists"), kInductionSteps,
                                        kInductionPractice};

}  // namespace hanoi
