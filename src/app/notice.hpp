// What went wrong with a link, an entry or a move. Kept as facts, so that it follows a change of language.
#pragma once

#include <cstdint>
#include <string>

namespace hanoi {

enum class Problem : std::uint8_t {
  Unreadable,
  Ambiguous,
  OutOfRange,
  SamePeg,
  BadLetter,
  StartTooLong,
  Unreachable,
  GoalOfOtherSize,
  TooManyMoves,
  TooManyPositions,
  OtherSize,
  DoesNotApply,
  BadMove,
  IllegalMove,
  LinkTooLong,
  DamagedLesson,
  NoSteps,
  LessonTooLong,
  StepWithoutLink,
  StepWithoutQuery,
  StepInProse,
  SentenceTooLong,
  StepMended,
  Doubted,
  ListNeedsPegs,
  TooManyTasks,
  NoName,
  NameTooLong,
  BadAnswer,
  AnswerTooLong,
  EmptyPeg,
  LargerOnSmaller,
  Forbidden,
  NoSolutionFromHere,
};

// Stands for the "Go to move" field where a link's key would.
inline constexpr const char* kGoToField = "goto";

struct Notice {
  Problem problem = Problem::Unreadable;
  std::string key{};
  std::string value{};     // As quoted(), safe to show.
  std::string used{};      // Empty where the setting was left out.
  std::string accepted{};  // The words, the range or some examples.
  std::string letter{};
  int first = 0;  // The move, disks or pegs at fault.
  int second = 0;
  std::string trueWhile{};  // What the page's own link says for the key. Once that changes, the notice is stale.
};

}  // namespace hanoi
