#include "model/lesson/course.hpp"

namespace hanoi {
namespace {

constexpr auto kLegendSteps = std::to_array<CourseStep>({
    {"ask-twenty", "n=20&scene=sizes&reveal=0&help=0&ask=count&view=row",
     Phrase("This tower has only 20 disks. How many moves does it take?"),
     Phrase("Make a guess first, and then use the formula from the last lesson. You can type a power with the sign ^, "
            "so that 2^3-1 means 7.")},
    {"sizes", "n=25&scene=sizes&view=row",
     Phrase("Moves can be listed for up to about 25 disks. Beyond that, we count them."),
     Phrase(
         "Suppose that our function puts every move in a list. Each extra disk doubles that list. In Python a move "
         "takes about 64 bytes, so 25 disks still fit in a laptop’s memory. For 40 the list would take 70 terabytes.")},
    {"story", "n=64&scene=legend&help=0&view=row",
     Phrase("A story came with the puzzle: monks move 64 disks, at one move a second. When will they finish?"),
     Phrase(
         "Édouard Lucas published the puzzle in 1883, together with a tale of a temple and 64 golden disks. When the "
         "last disk is in place, the world will end. Make a guess before you go on: a year, a century, or more?")},
    {"ask-legend", "n=64&scene=legend&reveal=0&help=0&ask=count&view=row",
     Phrase("How many moves must the monks make?"),
     Phrase("Suppose that they never make a mistake. The number has twenty digits, so type it as a formula, with ^ for "
            "the power.")},
    {"count", "n=64&scene=legend&reveal=1&view=row&since=0",
     Phrase("They must make more than 18 billion billion moves."),
     Phrase("This is 2 to the power 64, less one. Disk 64 moves once, and for each move of a disk the next smaller one "
            "moves twice: out of the way, and back. So disk 1 makes half of all the moves. At one move a second, it is "
            "the number of seconds too.")},
    {"years", "n=64&scene=legend&reveal=2&view=row",
     Phrase("Divide by the seconds in a year, and it comes to 585 billion years."),
     Phrase("A year has about 31.6 million seconds. The result is some forty times the age of the universe. Let us see "
            "how far the monks get in a shorter time.")},
    {"lifetime", "n=64&k=2524608000&scene=legend&reveal=2&view=row&disk=33",
     Phrase("In a lifetime, half of the 64 disks never move at all."),
     Phrase("This is the board after 80 years, and two and a half billion moves. The 32 largest disks still lie on A, "
            "untouched. Half of the disks is nowhere near half of the work.")},
    {"universe", "n=64&k=435494880000000000&scene=legend&reveal=2&view=row&disk=60",
     Phrase("In the age of the universe, five disks would still not have moved."),
     Phrase("Suppose that the monks began at the Big Bang, 13.8 billion years ago. Today they would have reached this "
            "position. They would have made fewer than three moves in every hundred.")},
    {"axis", "n=64&k=435494880000000000&scene=legend&reveal=3&view=row",
     Phrase("Each disk waits twice as long as the one before for its first move."),
     Phrase("A disk first moves just after the whole tower above it has moved: on move 1, 2, 4, 8 and so on. The age "
            "of the universe is enough for disk 59, but not for disk 60. The row of ticks under the bars has one for "
            "each disk. Each tick doubles the time, so such an axis is called logarithmic.")},
    {"one-more", "n=64&k=end&scene=legend&reveal=4&view=row&since=18446744073709551615",
     Phrase("And one more disk would double the time."),
     Phrase(
         "With 65 disks, the whole tower of 64 has to be moved twice. So there are as many squares again. Even monks "
         "who were twice as fast would gain only one disk.")},
    {"recap-legend", "n=64&k=2524608000&scene=legend&reveal=5&view=row&since=2524608000",
     Phrase("Recap: when each extra disk doubles the work, no computer is fast enough for long."),
     Phrase("This is called exponential growth. Ten doublings make 1,024, so working a thousand times as fast gains "
            "only ten disks. We cannot list the monks’ moves, and yet this page has just shown their board after "
            "billions of years. The next three lessons explain how.")},
});

constexpr std::array kLegendPractice{&kTowerMoves};

}  // namespace

constexpr CourseLesson kLegendLesson{"legend", Phrase("The legend of 64 disks"), Phrase("How fast doubling grows"),
                                     kLegendSteps, kLegendPractice};

}  // namespace hanoi
