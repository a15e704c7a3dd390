// Every scene is one row here, and one file in src/drawing/scenes that defines draw<Id>(Canvas&).
//
// Links and the first picture need the rows but must not pull in the drawing, which a table of function pointers would
// do. So each user defines HANOI_SCENE to take what it needs, and then includes this file.
//
// A row gives the id, the name in links, the label, what the scene needs, the panel that offers it, and its number of
// reveals, which may depend on `task` and `program`. Then comes how much of the tall design's 500 it fills, which may
// depend on the reveals that are `shown`, on `program` and on whether it `asks`. A lesson's explanation gets the rest.
// Last come those of the SceneTraits that differ from the usual.
HANOI_SCENE(Cycle, "cycle", Phrase("Cycle"), Need::ClassicSolution, Panel::Cycle, 3,
            std::to_array({asks ? 244 : 342, asks ? 290 : 416, 416, 500})[shown], .secondsOfReveal = 1)
HANOI_SCENE(Tree, "tree", Phrase("Call tree"), Need::Recursion, Panel::Recursion, treeReveals(task),
            shown < 2 ? 274 : 414)
HANOI_SCENE(Code, "code", Phrase("Code"), Need::ClassicSolution, Panel::Recursion,
            program == Algorithm::Alternating ? 4 : 3, program == Algorithm::Recursive ? (shown == 0 ? 358 : 404) : 500,
            .isReadAlong = true)
HANOI_SCENE(Bound, "bound", Phrase("Lower bound"), Need::ClassicSolutionOrDetour, Panel::Proof, 5,
            std::to_array({260, 334, 334, 400, 418, 460})[shown], .secondsOfReveal = 1, .last = LastReveal::IsAside)
HANOI_SCENE(Doubling, "doubling", Phrase("Doubling"), Need::UsualRules, Panel::Proof, 4,
            std::to_array({286, 376, 376, 376, 500})[shown])
HANOI_SCENE(Descent, "descent", Phrase("Descent"), Need::ClassicSolution, Panel::Formula, task.disks() + 1,
            158 + 44 * (shown == 0 ? 1 : std::clamp(shown, 2, 6)), .secondsOfReveal = 1.8F, .last = LastReveal::IsAside)
HANOI_SCENE(Binary, "binary", Phrase("Binary"), Need::ClassicSolution, Panel::Formula, 4,
            asks ? 290 : (shown == 4 ? 500 : 424), .firstWithSequel = 3, .last = LastReveal::ReplacesPicture)
HANOI_SCENE(Legend, "legend", Phrase("Legend"), Need::AnySolution, Panel::Proof, 5,
            std::to_array({292, 422, 422, 424, 422, 422})[shown], .last = LastReveal::IsAside)
HANOI_SCENE(Table, "table", Phrase("Table"), Need::AnySolution, Panel::Moves, 2, 500)
HANOI_SCENE(Graph, "graph", Phrase("Graph"), Need::ThreePegs, Panel::Graph, 2, 500)
HANOI_SCENE(Stack, "stack", Phrase("Call by call"), Need::ClassicSolution, Panel::None, stackReveals(task),
            asks ? 290 : 404, .secondsOfReveal = 1, .movesByReveals = true, .followsTimeline = false)
HANOI_SCENE(Sizes, "sizes", Phrase("Size of a list"), Need::Nothing, Panel::None, 2, shown == 0 ? 292 : 422)
HANOI_SCENE(Flip, "flip", Phrase("Why it circles"), Need::ClassicSolution, Panel::None,
            std::min(task.disks(), kMostRings) - 1, 418, .secondsOfReveal = 4.5F, .movesByReveals = true,
            .followsTimeline = false)
HANOI_SCENE(Rings, "rings", Phrase("Every ring"), Need::ClassicSolution, Panel::None, 1, shown == 0 ? 416 : 500)
HANOI_SCENE(Twins, "twins", Phrase("Two goals"), Need::ClassicSolution, Panel::None, 1, shown == 0 ? 274 : 368)
HANOI_SCENE(Splits, "splits", Phrase("Splits"), Need::FrameStewart, Panel::Proof, 2, shown == 0 ? 290 : 418,
            .last = LastReveal::ReplacesPicture)
HANOI_SCENE(Words, "text", Phrase("Only text"), Need::Lesson, Panel::None, 0, 0)
HANOI_SCENE(Chain, "chain", Phrase("Induction"), Need::ClassicSolution, Panel::None, 4, kTallBoard,
            .secondsOfReveal = 1, .movesByReveals = true, .hasWholeBoard = true)
HANOI_SCENE(Parking, "parking", Phrase("Park, carry and fetch"), Need::FrameStewart, Panel::None, 2,
            std::to_array({230, 352, 438})[shown], .last = LastReveal::IsAside)
HANOI_SCENE(Tally, "tally", Phrase("Count the moves"), Need::ClassicSolution, Panel::None, 0, kTallBoard,
            .hasWholeBoard = true)
HANOI_SCENE(Obstacles, "obstacles", Phrase("In the way"), Need::ClassicSolution, Panel::None, 2, kTallBoard,
            .secondsOfReveal = 1, .movesByReveals = true, .followsTimeline = false, .hasWholeBoard = true)
