#include "model/lesson/course.hpp"

namespace hanoi {
namespace {

constexpr auto kDescentSteps = std::to_array<CourseStep>({
    {"thirty-seven", "n=6&k=37&scene=descent&help=0",
     Phrase("Six disks go from A to C. With no list, where is each one after move 37?"),
     Phrase("The whole solution has 63 moves. We could play the first 37, but for a large tower that is hopeless. "
            "Instead we place one disk at a time, from the largest down. The disks that are still to place are grey.")},
    {"disk-six", "n=6&k=37&scene=descent&reveal=1",
     Phrase("Disk 6 makes the middle move, number 32. Move 37 comes later, so by then the disk is on C."),
     Phrase("The bar is the whole solution, and the small pointer marks move 37. The largest disk moves once, exactly "
            "in the middle. We are in the second half, where the other five go from B to C.")},
    {"disk-five", "n=6&k=37&scene=descent&reveal=2",
     Phrase("In that half, disk 5 makes move 48. That comes after move 37, which finds the disk still on B."),
     Phrase(
         "The second bar is that half, magnified: moves 33 to 63. It is a whole solution for five disks, so its middle "
         "move belongs to disk 5. This time we are in the first half, where four disks go from B to the spare peg A.")},
    {"disk-four", "n=6&k=37&scene=descent&reveal=3", Phrase("Halve again, and place the next disk."),
     Phrase("Moves 33 to 47 have their middle at 40, which is after 37. So disk 4 still stands where its call began, "
            "on B. The three disks above it are on their way from B to C.")},
    {"disk-three", "n=6&k=37&scene=descent&reveal=4",
     Phrase("Move 37 is past the middle, 36, so we go on in the second half."),
     Phrase("Move 36 has been made, so disk 3 has reached the goal of its call, which is C. Everything before that "
            "move can be forgotten. Next, two disks go from the spare peg A to C.")},
    {"disk-two", "n=6&k=37&scene=descent&reveal=5",
     Phrase("The next middle is move 38, so after move 37 disk 2 is still on A."),
     Phrase("That call has only the moves 37, 38 and 39. Disk 2 makes the middle one, so it has not moved yet. Before "
            "that, disk 1 must get out of its way, from A to B.")},
    {"disk-one", "n=6&k=37&scene=descent",
     Phrase("The last middle is move 37 itself, so that move was disk 1’s. Six steps gave the whole position."),
     Phrase("The row whose middle is our own move also gives its pegs: from A to B. The middles that we passed are "
            "worth 32\u00A0+\u00A04\u00A0+\u00A01, which spells 37 in binary. For the monks’ tower that is 64 "
            "comparisons, however many billion years have passed.")},
    {"ask-position", "n=5&k=21&scene=descent&help=0&ask=position&view=row&since=21",
     Phrase("Your turn: five disks go from A to C. Where is each one after move 21?"),
     Phrase("There are 31 moves, so the middle one is move 16. Place disk 5 first. Then decide which half you are in, "
            "and between which two pegs the smaller disks are travelling there.")},
    {"ask-when", "n=5&k=10&scene=descent&help=0&ask=when&view=row&since=10",
     Phrase("Now backwards: on their way from A to C, after which move do the five disks stand like this?"),
     Phrase("If disk 5 is on A, we are in the first half. If it is on C, 16 moves are behind us. Go on "
            "in that half with disk 4, which is worth 8 moves, and so on, and add up. A disk on the spare peg of its "
            "own call would mean that the position never occurs.")},
    {"recap-descent", "n=6&k=44&scene=descent&reveal=7",
     Phrase("Recap: compare the move with the middle, place the largest disk, and go on in one half."),
     Phrase("This is called descent, since we go down one branch of the tree of calls, as in a binary search. It takes "
            "at most one step for each disk. Disk 1 makes only the odd moves, so an even one, like 44 here, is the "
            "middle of an earlier row. The smaller disks are then all on the third peg, and the descent stops early.")},
});

constexpr std::array kDescentPractice{&kWhichPosition, &kAfterWhichMove};

}  // namespace

constexpr CourseLesson kDescentLesson{"descent", Phrase("Straight to any move"),
                                      Phrase("Halve the solution until you are there"), kDescentSteps,
                                      kDescentPractice};

}  // namespace hanoi
