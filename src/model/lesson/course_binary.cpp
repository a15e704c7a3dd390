#include "model/lesson/course.hpp"

namespace hanoi {
namespace {

constexpr auto kBinarySteps = std::to_array<CourseStep>({
    {"counter", "n=4&k=8&scene=binary&reveal=0&since=0",
     Phrase("Count the moves in binary, with one bit over each disk."),
     Phrase("We write k for the number of a move. From the right, its bits are worth 1, 2, 4 and 8, so move 8 is 1000. "
            "Disk 1 makes move 1, disk 2 makes move 2, disk 3 makes move 4, and disk 4 makes move 8.")},
    {"ask-disk", "n=4&k=12&scene=binary&reveal=0&help=0&ask=disk&since=11",
     Phrase("Move 12 is 1100 in binary. Which disk makes it?"),
     Phrase("Disk 1 makes every odd move, and those are the numbers that end in 1. Think about which bit turns from 0 "
            "to 1 when you count from 11, which is 1011, to 12.")},
    {"rightmost", "n=4&k=12&scene=binary&reveal=1&since=11", Phrase("The rightmost 1 names the disk."),
     Phrase(
         "Counting in binary has the same three stages as the puzzle. The lower bits run through all their values, one "
         "higher bit turns on, and the lower bits run through again. So a disk moves just when its own bit turns on.")},
    {"directions", "n=4&k=15&scene=rings&reveal=0&since=0",
     Phrase("Each disk keeps its own direction, and neighbouring sizes circle opposite ways."),
     Phrase("Disks 1 and 3 go clockwise here, and disks 2 and 4 anticlockwise. The largest disk goes straight from the "
            "start to the goal. For each step of a disk, the tower above it steps twice the other way, so the "
            "direction flips from each disk to the next.")},
    {"bits-program", "n=4&k=12&scene=code&program=lowest-bit&since=11",
     Phrase("That is a third program: the zeros at the end of k choose the disk."),
     Phrase("With no zero at the end it is disk 1, with one zero disk 2, and so on. The variable step says how many "
            "pegs forward the largest disk goes, and so does every second disk above it. The others go the opposite "
            "way, which is 3\u00A0−\u00A0step.")},
    {"parts", "n=4&k=14&scene=binary&reveal=2&since=12",
     Phrase("The bits of k hold both the disk and the count of its earlier moves."),
     Phrase("Let j be the number of zeros at the end, and t the number that the bits to the left of the rightmost 1 "
            "make. This disk moves once for each value of those left bits, beginning with 0, as the line of its moves "
            "shows. So it has moved t times "
            "before. The formula spells out these bits: t, then a 1, then j zeros.")},
    {"pegs", "n=4&k=14&scene=binary&reveal=3&since=14",
     Phrase("The disk’s step s and its count t give both pegs of the move."),
     Phrase("Number the pegs A, B and C as 0, 1 and 2, and unroll their ring into a line. A disk hops s places each "
            "time: 1 if it goes clockwise, and 2 if not, since two forward is one back. This one has hopped t = 3 "
            "times, to place 6, and now hops to place 8. The pegs repeat every three, so we take the remainder after "
            "dividing by 3, which is written mod 3.")},
    {"ask-ten-move", "n=4&k=10&scene=binary&help=0&ask=move&since=9",
     Phrase("Your turn: which disk makes move 10, and between which pegs?"),
     Phrase("Read the disk and t off the bits. With four disks, s is 1 for disks 1 and 3, and 2 for disks 2 and 4. "
            "Work out s·t mod 3, and then go s pegs further.")},
    {"table", "n=4&k=7&scene=table",
     Phrase("The table lists the first moves of four disks, each with its t and the position after it."),
     Phrase("Follow one disk down the table, and its t counts 0, 1, 2 and so on. The coloured letters give the peg of "
            "each disk, smallest first. Pick any row, and check it with the formula.")},
    {"every-peg", "n=4&k=12&scene=binary&reveal=4&since=12",
     Phrase("Count each disk’s moves, and the same formula gives its peg too."),
     Phrase("Each disk d has a row, in which the moves are cut into stretches, numbered by the bits to the left of its "
            "own. The disk moves once in each stretch, in the middle, where its own bit turns to 1. So its number of "
            "moves m is the whole stretches before the line, plus its own bit, and it has gone s·m places round its "
            "ring. The formula divides k by the length of a stretch, and ⌊…\u00A0+\u00A0½⌋ rounds that to the nearest "
            "whole number.")},
    {"recap-binary", "n=4&k=15&scene=binary&reveal=3&since=0",
     Phrase("Recap: a move’s number in binary gives its disk, its two pegs and the whole position."),
     Phrase("The rightmost 1 names the disk, and the bits to its left count that disk’s earlier moves. Every disk "
            "circles steadily, so counting its moves is enough to find it. No earlier move has to be made.")},
});

constexpr std::array kBinaryPractice{&kWhichMove};

}  // namespace

constexpr CourseLesson kBinaryLesson{"binary", Phrase("Counting in binary"), Phrase("Read any move off its number"),
                                     kBinarySteps, kBinaryPractice};

}  // namespace hanoi
