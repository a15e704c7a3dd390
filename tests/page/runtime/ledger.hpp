// The judge of lost work. It notes what a person has typed, played or set up, and looks for it as they would: by
// pressing each row of "Kept work" in a new tab. It reads the page and the actions, and knows nothing of how work is
// kept.
#pragma once

#include "model/quiz/questions.hpp"
#include "model/state/game.hpp"
#include "page/runtime/browser.hpp"

namespace hanoi {

enum class Sort : std::uint8_t { Moves, Position, Output, Blanks, Source, Typed, Answer };

struct Made {
  Sort sort;
  std::string guide;  // This names the lesson, or the homework and the student, if there is one.
  int index;
  std::string text;
  std::string puzzle{};      // With it comes a text's reading. It is empty while the page does not show it.
  bool isAmbiguous = false;  // The judge has lost track of its puzzle, and no later sight of the same text can tell.

  [[nodiscard]] bool isInPlaceOf(const Made& other) const {
    return sort == other.sort && guide == other.guide && index == other.index;
  }
  [[nodiscard]] bool is(const Made& other) const {
    return isInPlaceOf(other) && text == other.text &&
           (puzzle.empty() || other.puzzle.empty() || puzzle == other.puzzle);
  }
};

inline void addMadeIn(const Work& work, const std::string& guide, int index, std::vector<Made>& made) {
  const std::string puzzle = puzzleQuery(work.task);
  const Checking& checking = work.checking;
  const auto puzzleIfOpen = [&](Way way) { return work.mode == Mode::Check && checking.way == way ? puzzle : ""; };
  const auto add = [&](Sort sort, const std::string& text, const std::string& itsPuzzle) {
    made.push_back({sort, guide, index, text, itsPuzzle});
  };
  if (const Track* game = game::gameOf(work); game != nullptr && game->path.length() > 0)
    add(Sort::Moves, pegLetters(game->path.start()) + " " + moveLetters(game->path.listed()), puzzle);
  if (const auto& [reader, latest, refusal, list] = checking.pasted; latest && latest->text) {
    const bool isRead = !refusal && list && !puzzleIfOpen(Way::Output).empty();
    add(Sort::Output, *latest->text, isRead ? puzzle + " " + moveLetters(list->moves) : "");
  }
  if (checking.blanks != Blanks{}) add(Sort::Blanks, blankDigits(checking.blanks), puzzleIfOpen(Way::Function));
  // A program is a solution of one exercise, and must still be had there after a copy was adapted for another.
  if (const Program& program = checking.program; !program.source.empty()) {
    const std::string exercise = "exercise " + decimal(static_cast<Count>(program.exercise));
    add(Sort::Source, exercise + ": " + program.source, puzzleIfOpen(Way::Program));
  }
  if (!work.typed.text.empty() && !guide.empty()) add(Sort::Typed, work.typed.text, "");
}

inline std::string guideNameOf(const State& state) {
  if (isInLesson(state)) return lessonOf(state)->lesson->name;
  const InQuiz* quiz = quizOf(state);
  if (quiz == nullptr || quiz->isPractice() || quiz->replays) return "";
  return "seed " + quiz->assignment.seed + " for " + foldedName(chooserOf(*quiz));
}

// Lists what is on the page, or a press of "next" away from it.
inline std::vector<Made> madeOn(const State& state) {
  std::vector<Made> made;
  const std::string guide = guideNameOf(state);
  const InQuiz* quiz = quizOf(state);
  const Task& task = state.work.task;
  if (quiz == nullptr && towerPeg(task.start) && towerPeg(task.goal) && !task.rules.allowsAny()) {
    made.push_back({Sort::Position, "", 0, decimal(task.pegs) + writeRules(task.rules, task.pegs), puzzleQuery(task)});
  } else if (quiz == nullptr && (!towerPeg(task.start) || !towerPeg(task.goal))) {
    made.push_back({Sort::Position, "", 0, puzzleQuery(task)});
  }
  if (const InLesson* lesson = lessonOf(state)) {
    addMadeIn(state.work, guide, lesson->step, made);
    for (const auto& [step, work] : lesson->begun) addMadeIn(work, guide, step, made);
    for (int step = 0; step < lesson->steps(); ++step) {
      if (lesson->stepsAnsweredRightly[step]) made.push_back({Sort::Answer, guide, step, "right"});
    }
    return made;
  }
  if (quiz == nullptr || quiz->phase() == Phase::Asking)
    addMadeIn(state.work, guide, guide.empty() ? 0 : quiz->index, made);
  if (guide.empty()) return made;
  for (const auto& [index, work] : quiz->begun) addMadeIn(work, guide, index, made);
  for (int index = 0; index < quiz->questionCount(); ++index) {
    if (!quiz->answers[index].empty()) made.push_back({Sort::Answer, guide, index, quiz->answers[index]});
  }
  return made;
}

inline bool isRun(const Action& action, std::initializer_list<std::string_view> names) {
  const auto* run = std::get_if<Invoke>(&action);
  return run != nullptr && std::ranges::find(names, run->command) != names.end();
}

class Ledger {
 public:
  // Returns how many things the person has made by this action.
  int note(const State& before, const Action& action, const State& now) {
    if (const auto* forget = std::get_if<ForgetKept>(&action)) release(before, forget->id.value_or(0));
    const bool brings =
        isOneOf<OpenLink, BringBack>(action) || isRun(action, {"continue", "restore-game", "first-screen"});
    const std::vector<Made> pageBefore = std::exchange(page_, madeOn(now));
    if (isGuided(before) && !isGuided(now)) carriedOut_ = page_;
    if (brings) return 0;
    for (const Made& old : pageBefore) followChange(old, action, before);
    const auto isNew = [&](const Made& made) {
      const auto isSame = [&](const Made& old) { return old.isInPlaceOf(made) && old.text == made.text; };
      return std::ranges::none_of(pageBefore, isSame) && makes(action, made, before);
    };
    const std::size_t known = made_.size();
    std::ranges::copy_if(page_, std::back_inserter(made_), isNew);
    return static_cast<int>(made_.size() - known);
  }

  // The page is that of a new tab. After a reload, it must show all of the person's work that the old one did.
  void noteNewTab(const State& state, bool isReload) {
    const std::vector<Made> pageBefore = std::exchange(page_, madeOn(state));
    for (const Made& made : isReload ? made_ : std::vector<Made>())
      EXPECT_TRUE(!has(pageBefore, made) || has(page_, made) || isHandedIn(made) || has(carriedOut_, made))
          << "a reload lost " << wordsFor(made);
    carriedOut_.clear();
  }

  // Returns how many things were looked for.
  [[nodiscard]] int expectNothingLost(const State& newTab) const {
    std::vector<Made> found;
    for (const PieceId row : rowsOfKeptWork(newTab)) {
      for (const Made& made : madeOn(after(newTab, {BringBack{row}}))) found.push_back(made);
    }
    for (const Made& made : made_) {
      const auto isIt = [&](const Made& other) {
        return made.is(other) && (made.puzzle.empty() || made.puzzle == other.puzzle);
      };
      // Under a guide, only the newest of a task's ways comes to the front.
      EXPECT_TRUE(made.guide.empty() ? std::ranges::any_of(found, isIt) : has(found, made))
          << "lost " << wordsFor(made);
    }
    return static_cast<int>(made_.size());
  }

 private:
  static bool has(const std::vector<Made>& all, const Made& wanted) {
    return std::ranges::any_of(all, [&](const Made& made) { return made.is(wanted); });
  }

  // A task that is opened shows the game that is its answer.
  [[nodiscard]] bool isHandedIn(const Made& game) const {
    const std::string moves = game.text.substr(game.text.find(' ') + 1);
    return game.sort == Sort::Moves && has(page_, {Sort::Answer, game.guide, game.index, moves});
  }

  static std::string wordsFor(const Made& made) {
    return decimal(static_cast<Count>(made.sort)) + " in " + made.guide + " " + decimal(made.index) + ": " + made.text +
           " on " + made.puzzle;
  }

  static bool isOpen(const Made& made, const State& state) {
    if (made.guide.empty()) return true;
    return made.guide == guideNameOf(state) &&
           made.index == (isInLesson(state) ? lessonOf(state)->step : quizOf(state)->index);
  }

  // Showing where a program's moves are writes a comment into it.
  static bool showsMoves(const Action& action, const State& before) {
    return runOf(before) != nullptr && isOneOf<ChooseList, AmendList, Paste>(action);
  }

  static bool makes(const Action& action, const Made& made, const State& before) {
    if (!isOpen(made, before)) return false;
    switch (made.sort) {
      case Sort::Moves: return isOneOf<TouchPeg>(action);
      case Sort::Position: return isOneOf<SetTask>(action) && std::get<SetTask>(action).deed != Deed::None;
      case Sort::Output: return isOneOf<Paste>(action);
      case Sort::Blanks: return isOneOf<Fill>(action);
      case Sort::Source: return isOneOf<EditSource>(action) || showsMoves(action, before);
      case Sort::Typed: return isOneOf<Enter, TouchPeg>(action);
      case Sort::Answer: return true;
    }
    return false;
  }

  // Says whether the action is the person's own change to this very thing, after which they want only the changed one.
  static bool edits(const Action& action, const Made& made, const State& before) {
    if (made.sort == Sort::Typed && isRun(action, {"answer"})) return isOpen(made, before);
    if (!makes(action, made, before)) return false;
    if (made.sort == Sort::Source && showsMoves(action, before)) return true;
    const Track& game = before.work.track;
    const auto isEdit = [](const auto& happened) {
      if constexpr (requires { happened.deed; }) return happened.deed == Deed::Edit;
      return true;
    };
    return made.sort == Sort::Moves ? game.k + 1 >= game.path.length() : std::visit(isEdit, action);
  }

  // A thing that stays on the page may get another puzzle or reading, which is then its own.
  void followChange(const Made& old, const Action& action, const State& before) {
    const auto now = std::ranges::find_if(page_, [&](const Made& made) { return made.isInPlaceOf(old); });
    if (now != page_.end() && now->text == old.text) {
      // Pasting the same text again asks for it to be read anew.
      const bool isPastedAgain = old.sort == Sort::Output && isOneOf<Paste>(action);
      if (now->puzzle.empty() && !isPastedAgain) now->puzzle = old.puzzle;
      for (Made& made : made_) {
        if (!made.is(old) || now->puzzle == old.puzzle) continue;
        // The same text may have been made for several puzzles, and the page did not show which one this was.
        made.isAmbiguous |= old.puzzle.empty() && !made.puzzle.empty() && made.puzzle != now->puzzle;
        made.puzzle = made.isAmbiguous ? "" : now->puzzle;
      }
    } else if (edits(action, old, before) && (old.sort != Sort::Answer || now != page_.end())) {
      std::erase_if(made_, [&](const Made& made) { return made.is(old); });
    }
  }

  // Deleting a row gives up what it opens.
  void release(const State& before, PieceId row) {
    State empty{.keeping = before.keeping};
    update(empty, OpenLink{});
    const State opened = after(empty, {BringBack{row}});
    const std::vector<Made> deleted = madeOn(opened);
    std::erase_if(made_, [&](const Made& made) { return has(deleted, made); });
  }

  std::vector<Made> made_;
  std::vector<Made> page_;
  // A copy of a lesson's work stays on the page when the lesson is left. Its place is still the lesson.
  std::vector<Made> carriedOut_;
};

}  // namespace hanoi
