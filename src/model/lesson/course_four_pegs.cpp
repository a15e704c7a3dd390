#include "model/lesson/course.hpp"

namespace hanoi {
namespace {

constexpr auto kFourPegsSteps = std::to_array<CourseStep>({
    {"try-four", "n=3&pegs=4&scene=parking&mode=try&help=0&ask=solve&view=row",
     Phrase("Here is a fourth peg. Bring three disks to D in as few moves as you can."),
     Phrase("The rules are the same, but now there are two spare pegs. With three pegs this took seven moves. See how "
            "many you can save.")},
    {"six", "n=6&pegs=4&scene=parking&view=row&help=0",
     Phrase("Six disks take 63 moves on three pegs. What would a fourth peg save?"),
     Phrase("With three pegs, all the smaller disks had to wait in one tower. Now they can wait in two. The plan has "
            "three stages again, and we call them park, carry and fetch.")},
    {"park", "n=6&pegs=4&scene=parking&view=row&k=5", Phrase("Park the three smallest disks on one spare peg."),
     Phrase("They may use all four pegs on the way, since every other disk is larger. It is the puzzle that you have "
            "just tried, and it takes five moves.")},
    {"carry", "n=6&pegs=4&scene=parking&view=row&k=12", Phrase("Carry the rest to the goal. They have one peg fewer."),
     Phrase("No large disk may go on top of the parked ones, so that peg is closed to them. They are left with the "
            "ordinary puzzle on three pegs. Three disks take seven moves there.")},
    {"fetch", "n=6&pegs=4&scene=parking&view=row&k=17",
     Phrase("Park, carry, and fetch the parked disks: 17 moves in all."),
     Phrase("The small disks can use all four pegs again, so fetching them takes five moves. That makes "
            "5\u00A0+\u00A07\u00A0+\u00A05, where three pegs needed 63. But why did we park exactly three?")},
    {"splits", "n=6&pegs=4&scene=splits&reveal=1&view=row",
     Phrase("Try every split and keep the best. This is the method of Frame and Stewart."),
     Phrase("Let T(n,\u00A04) be the moves for n disks on four pegs, and T(n,\u00A03) on three. Parking m disks costs "
            "T(m,\u00A04), and so does fetching them. The same method has given those for 1 to 5 disks: 1, 3, 5, 9 and "
            "13. Park too few, and the carrying gets long; park too many, and the parking does.")},
    {"ask-split", "n=7&pegs=4&scene=splits&reveal=0&help=0&ask=count&view=row&since=25",
     Phrase("Your turn: how many moves do seven disks take on four pegs?"),
     Phrase("Each column is one choice of m, the number of disks to park. Its middle number is the moves for parking "
            "them, and again for fetching them. Its last number is the moves for carrying the rest. Try each split, "
            "and give the smallest total.")},
    {"proved", "n=7&pegs=4&scene=splits&reveal=2&view=row",
     Phrase(
         "Is that the shortest? For four pegs it is, as was proved in 2014. For five or more, nobody has proved it."),
     Phrase("Frame and Stewart each published the method in 1941, without a proof that it is the best. Our argument "
            "about the largest disk fails here, since the others need not stand in one tower. Thierry Bousch found a "
            "proof for four pegs only in 2014, and it is too long for this course.")},
    {"recap-four-pegs", "n=6&pegs=4&scene=parking&view=row&k=17&reveal=2&since=0",
     Phrase("Recap: park some disks, carry the rest with one peg fewer, and fetch the parked ones."),
     Phrase("It is recursion again, but now with a choice to make at every call. The moves no longer double with each "
            "disk, since no stage has to carry nearly all of them. Two further disks add 2 moves each, the next three "
            "add 4 each, the next four add 8 each, and so on. Add these up as far as the monks’ 64 disks, and there "
            "are only 18,433 moves.")},
});

constexpr std::array kFourPegsPractice{&kSolveByHand};

}  // namespace

constexpr CourseLesson kFourPegsLesson{"four-pegs", Phrase("A fourth peg"), Phrase("Park, carry and fetch"),
                                       kFourPegsSteps, kFourPegsPractice};

}  // namespace hanoi
