#include "model/lesson/course.hpp"

namespace hanoi {
namespace {

constexpr auto kFunctionSteps = std::to_array<CourseStep>({
    {"lines", "n=3&scene=code&reveal=0", Phrase("The three stages are the three marked lines of a function."),
     Phrase("The function hanoi moves n disks from the peg src to the peg dst, with the help of the peg spare. Its "
            "first marked line moves the block aside, the second moves the largest disk, and the third brings the "
            "block back. To move the block it calls itself, which is what recursion means.")},
    {"spare", "n=3&scene=code&program=third-peg&reveal=1",
     Phrase("Number the pegs 0, 1 and 2. Then the spare peg is 3\u00A0−\u00A0src\u00A0−\u00A0dst."),
     Phrase("The three numbers add up to 3, so any two of them give the third. From peg 0 to peg 2, the spare is "
            "3\u00A0−\u00A00\u00A0−\u00A02 = 1. This version of the function works its spare out, and keeps its moves "
            "in a list. In the next steps we go back to the one that is told its spare.")},
    {"zero", "n=3&scene=stack&reveal=4", Phrase("Zero disks make the simplest base case: there is nothing to do."),
     Phrase("Each call asks for one disk fewer, so something has to stop the calls. We could stop at one disk, but "
            "zero is simpler: the function just returns. One disk then needs no rule of its own, since its block is "
            "empty. Here the calls have come down from three disks to none.")},
    {"call", "n=2&scene=stack&reveal=1", Phrase("Let us run the function for two disks, one call at a time."),
     Phrase("The computer keeps a pile of the calls that have begun and not yet ended. That pile is called the stack. "
            "So far it holds only our own call: two disks from A to C, with B as the spare.")},
    {"inner", "n=2&scene=stack&reveal=2", Phrase("It calls itself for one disk, with the goal and the spare swapped."),
     Phrase("The first stage must take the block to B. So B is the goal of the new call, and C is its spare. Each call "
            "has its own n, src, dst and spare.")},
    {"wait", "n=2&scene=stack&reveal=3", Phrase("Each call waits on the stack until the calls inside it are done."),
     Phrase("Only the top call is running, and the two under it are waiting. The top one has zero disks, so it has "
            "reached the base case. No disk has moved yet.")},
    {"return", "n=2&scene=stack&reveal=4", Phrase("The base case returns, and its call leaves the stack."),
     Phrase("The call for one disk is on top again. It remembers its own pegs, and the line where it stopped. It will "
            "go on from the line after that one.")},
    {"which", "n=2&scene=stack&reveal=4&help=0&ask=next",
     Phrase("The top call goes on to its next line. Which move does it make?"),
     Phrase("The next line adds a move from src to dst. Read those two pegs off the top call, where they come right "
            "after the number of disks. A call always moves the largest of its own disks.")},
    {"resume", "n=2&scene=stack&reveal=10",
     Phrase("When that call has returned, the first one moves disk 2, and makes its second call."),
     Phrase(
         "The call for one disk made its second call, for zero disks, and then ended. So the first stage is done, and "
         "our own call makes its one move. Then its last line calls the function again, to bring disk 1 from B to C.")},
    {"list", "n=3&k=7&scene=code&since=0", Phrase("The recursion builds the list of moves, one at a time."),
     Phrase("This is a whole run for three disks. The stack grows and shrinks, but the list at the bottom only grows. "
            "When the stack is empty, the list holds the seven moves, each as a pair of pegs.")},
    {"trust", "n=4&k=15&block=3&scene=tree&reveal=2&since=0",
     Phrase("Trust the recursion: a call for three disks simply does its job."),
     Phrase("You do not have to follow every call in your head. Here four disks need two such calls, written hanoi(3), "
            "with one move from A to C between them. Assume that the smaller calls work, and check only that the three "
            "stages fit together. That is the inductive step again, so it is enough.")},
    {"open", "n=4&k=7&block=2&scene=tree&reveal=3&since=0",
     Phrase("Open one level, and there are the same three stages."),
     Phrase("Each pale bar is a call, and under it stands what that call does. Each strong bar is a single move. A "
            "call for three disks is two calls for two disks, with one move between them.")},
    {"leaves", "n=4&k=15&scene=tree&since=0", Phrase("Open them all, and only single moves are left."),
     Phrase("Read the bottom row from left to right, and you have the whole solution. Each move has the colour of its "
            "disk. This picture is called the tree of calls.")},
    {"blanks", "n=3&mode=check&fill=0&view=row",
     Phrase("Your turn: choose the base case and the arguments of both calls."),
     Phrase(
         "The line move(src, dst) makes the move. For each call, ask where the block starts and where it must end.")},
    {"recap-function", "n=3&k=7&scene=code&reveal=0&since=0",
     Phrase("Recap: a base case, a call that clears the way, one move, and a call that brings the block back."),
     Phrase("Each call has its own pegs, and waits on the stack for the calls inside it. The base case stops them, "
            "because n goes down by one each time. One step is left: write the function without help.")},
    {"write", "n=3&mode=check&source=&ask=code&view=row", Phrase("Now write the function yourself, and press Run."),
     Phrase("Add the base case, and the two calls around the move. The page tries it for 1 to 12 disks.")},
});

constexpr std::array kFunctionPractice{&kGiveOutput};

}  // namespace

constexpr CourseLesson kFunctionLesson{"function", Phrase("The recursive function"),
                                       Phrase("Follow its calls, and then write it"), kFunctionSteps,
                                       kFunctionPractice};

}  // namespace hanoi
