// Practice and homework: what is asked, and what has been answered. src/homework makes the questions and marks them.
#pragma once

#include <string>
#include <vector>

#include "solver/task.hpp"

namespace hanoi {

enum class Kind : std::uint8_t { Move, Position, When, Count, Solve, Program };

// Its answer is a list of moves.
constexpr bool isListed(Kind kind) { return kind >= Kind::Solve; }

// With these, every result fits in a link.
inline constexpr std::size_t kMostTasks = 12;
inline constexpr std::size_t kMostMovesInAnswer = 255;
inline constexpr std::size_t kLongestName = 80;  // In characters. A seed's limit too.

struct Assignment {
  std::vector<Kind> kinds{};
  Task puzzle{};
  std::string seed{};  // Practice has none.
};

struct Question {
  Kind kind = Kind::Move;
  Task task{};
  Count k = 0;
  Position position{};
  std::string answer{};                    // As an answer is kept. Of a list, how many moves it should have.
  std::shared_ptr<const Search> search{};  // Keeps the task's alive.
};

// An answer that has had its verdict.
struct Marked {
  Question question;
  std::string answer;
  bool right = false;
  bool explained = false;  // The stage shows the way to the right answer, and not this one.
};

struct Quiz {
  Assignment assignment{};
  std::string name{};
  std::vector<std::string> answers{};  // Of homework, one for each task. Empty for none yet.
  int index = 0;                       // Of the open task. Past the last, homework is ready to hand in.
  Count draw = 0;                      // Chooses the tasks of practice. 0 until the runtime has thrown the dice.
  std::string entry{};                 // The answer so far, or the name. The timeline holds a list.
  Disk disk = 0;                       // The one that a touch of a peg moves.
  std::optional<Marked> marked{};
  bool replays = false;  // A lecturer is looking at a student's answer.

  // The runtime sees to these.
  std::optional<Question> question{};
  bool submitted = false;
  bool staged = false;

  [[nodiscard]] bool isPractice() const { return assignment.seed.empty(); }
  [[nodiscard]] int tasks() const { return static_cast<int>(assignment.kinds.size()); }
  [[nodiscard]] bool needsName() const { return !isPractice() && name.empty(); }
  [[nodiscard]] bool isAt(Kind kind) const { return !marked && question && question->kind == kind; }
};

}  // namespace hanoi
