#include "model/quiz/answers.hpp"

#include <algorithm>

#include "checking/judge/sizing.hpp"
#include "checking/program/source.hpp"
#include "model/link/link.hpp"
#include "model/link/number.hpp"
#include "model/link/reader.hpp"
#include "model/state/check.hpp"
#include "text/normalized.hpp"

namespace hanoi {
namespace {

constexpr std::string_view kDigits = "0123456789";

// Finds a disk's number and two pegs, among whatever words and signs.
std::string readMoveAnswer(const Task& task, const std::string& text) {
  const std::size_t begin = std::min(text.find_first_of(kDigits), text.size());
  const std::size_t end = std::min(text.find_first_not_of(kDigits, begin), text.size());
  const auto disk = readNumber(text.substr(begin, end - begin), {1, static_cast<Count>(task.disks())});
  std::string pegs;
  std::string word;
  for (std::string_view rest = text; !rest.empty() || !word.empty();) {
    const char32_t c = rest.empty() ? ' ' : takeCharacter(rest);
    if ((c >= 'a' && c <= 'z') || (c >= 0xC0 && c < 0x2000)) {
      word += c >= 'a' && c < U'a' + task.pegs ? static_cast<char>(c - 'a' + 'A') : '?';
      continue;
    }
    if (word.size() <= 2 && word.find('?') == std::string::npos) pegs += word;
    word.clear();
  }
  // Russian's "from" looks like the peg C.
  if (pegs.size() == 3 && pegs[0] == 'C' && text.find(normalized("на")) != std::string::npos) pegs.erase(0, 1);
  if (!disk.value || disk.problem || pegs.size() != 2 || text.find_first_of(kDigits, end) != std::string::npos)
    return {};
  return decimal(*disk.value) + pegs;
}

// A person may say what the number is, as in "15 moves", "disk 3" or "T(4) = 15".
std::string_view withoutNoun(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals != std::string_view::npos && text.front() >= 'a' && text.front() <= 'z') return text.substr(equals + 1);
  for (std::size_t language = 0; language < kLanguageNames.size(); ++language) {
    const Voice say{static_cast<Language>(language)};
    // A longer form comes before the shorter one that it begins with.
    for (const Text& example : {say.moves(5), say.moves(2), say.moves(1), say("disk {0}", {"1"})}) {
      std::string noun = normalized(plain(example));
      std::erase_if(noun, [](char byte) { return byte == ' ' || kDigits.find(byte) != std::string_view::npos; });
      if (text.starts_with(noun)) return text.substr(noun.size());
      if (text.ends_with(noun)) return text.substr(0, text.size() - noun.size());
    }
  }
  return text;
}

Answer readNumberAnswer(const Question& question, const std::string& text) {
  for (std::size_t language = 0; question.form == AnswerForm::NumberOrNever && language < kLanguageNames.size();
       ++language) {
    if (text == normalized(plain(Voice{static_cast<Language>(language)}(Phrase("Never"))))) return {kNever};
  }
  const auto [digits, problem] = readArithmetic(withoutNoun(text), question.task.disks());
  if (problem == Problem::OutOfRange) return {{}, Notice{Problem::AnswerTooLarge}};
  return {digits.value_or("")};
}

Notice badAnswer(const Question& question, std::string_view text) {
  return {.problem = Problem::BadAnswer,
          .value = quoted(text),
          .first = static_cast<int>(question.form),
          .second = question.task.disks()};
}

std::string readPositionAnswer(const Task& task, const std::string& text) {
  std::vector<Notice> unused;
  const auto position = readPosition({"", &text, unused}, task.pegs, task.disks());
  return position ? pegLetters(*position) : "";
}

Answer readTypedAnswer(const Question& question, std::string_view text) {
  constexpr std::size_t kLongestTyped = 400;
  if (text.size() > kLongestTyped) return {};
  const std::string clean = normalized(withoutTrailingPunctuation(text));
  if (question.form == AnswerForm::Move) return {readMoveAnswer(question.task, clean)};
  if (question.form == AnswerForm::Position) return {readPositionAnswer(question.task, clean)};
  return readNumberAnswer(question, clean);
}

Answer answerOfList(const Question& question, const Path& list) {
  const auto disk = list.misnamed();
  const auto moves = disk ? list.listed().first(list.length() + 1) : list.listed();
  if (moves.empty()) return {{}, badAnswer(question, "")};
  if (moves.size() > kMostMovesInAnswer) return {{}, Notice{Problem::AnswerTooLong}};
  return {moveLetters(moves) + (disk ? decimal(*disk + 1) : "")};
}

// Looking back along a game drops none of it. Only a board that shows the goal leaves the undone moves out.
Answer answerOfGame(const Question& question, const Track& game) {
  const bool stopsAtGoal = game.k < game.path.length() && game.position() == question.task.goal;
  if (!stopsAtGoal) return answerOfList(question, game.path);
  return answerOfList(question, Path(game.path.start(), game.path.listed().first(game.k), question.task.rules));
}

// The timeline keeps the last list that could be read, but the answer is what stands in the box.
Answer answerOfOutput(const Question& question, const Work& work) {
  const Checking& checking = work.checking;
  if (checking.checked().reader) return {{}, Notice{Problem::StillReading}};
  if (checking.way == Way::Function && checking.findings.judgement.endless) return {{}, Notice{Problem::AnswerEndless}};
  if (checking.checked().refusal && checking.way != Way::Function) return {{}, checking.checked().refusal};
  return answerOfList(question, work.track.path);
}

Answer answerOfSource(const Question& question, std::string_view text) {
  if (tidied(text).empty()) return {{}, badAnswer(question, "")};
  const std::string source = editableSource(text);
  return isLongerThan(source, kLongestSource) ? Answer{{}, Notice{Problem::SourceTooLong}} : Answer{source};
}

}  // namespace

Answer readAnswer(const Question& question, std::string_view text) {
  const Task& task = question.task;
  if (question.form == AnswerForm::Program) return answerOfSource(question, text);
  if (isTyped(question.form)) {
    const Answer typed = readTypedAnswer(question, text);
    return typed.spelled.empty() && !typed.problem ? Answer{{}, badAnswer(question, text)} : typed;
  }
  const Reading reading = readOutput(text, {task, true});
  if (const auto refusal = check::refusalOf(reading, task.pegs)) return {{}, refusal};
  return answerOfList(question, pathOf(task, *reading.opened));
}

Answer answerIn(const Work& work, const Question& question) {
  if (question.form == AnswerForm::Game) return answerOfGame(question, work.track);
  if (question.form == AnswerForm::Output) return answerOfOutput(question, work);
  return readAnswer(question, question.form == AnswerForm::Program ? work.checking.program.source : work.typed.text);
}

Output listOf(std::string_view answer) {
  const std::string_view letters = answer.substr(0, answer.find_first_of(kDigits));
  Output list;
  for (std::size_t i = 1; i < letters.size(); i += 2) list.moves.push_back({letters[i - 1] - 'A', letters[i] - 'A'});
  const auto disk = readNumber(answer.substr(letters.size()), {1, kMaxDisks}).value;
  if (!disk || list.moves.empty()) return list;
  list.disks.assign(list.moves.size(), kUnnamed);
  list.disks.back() = static_cast<std::int8_t>(*disk - 1);
  return list;
}

Count numberIn(std::string_view answer) { return readNumber(answer, {0, ~Count{0}}).value.value_or(0); }

bool spellsMoves(std::string_view letters, const Task& task) {
  const auto isPeg = [&](char letter) { return letter >= 'A' && letter < 'A' + task.pegs; };
  return letters.size() % 2 == 0 && std::ranges::all_of(letters, isPeg);
}

bool isWellFormed(const Question& question, std::string_view answer) {
  if (!isListOfMoves(question.form)) return !answer.empty() && readAnswer(question, answer).spelled == answer;
  const std::string_view letters = answer.substr(0, answer.find_first_of(kDigits));
  const std::size_t diskDigits = answer.size() - letters.size();
  return !letters.empty() && letters.size() <= 2 * kMostMovesInAnswer && diskDigits <= 2 &&
         spellsMoves(letters, question.task);
}

bool isUnfinishedGame(const Question& question, std::string_view answer) {
  if (question.form != AnswerForm::Game || !isWellFormed(question, answer)) return false;
  const Path path = pathOf(question.task, listOf(answer));
  return path.positionAt(path.length()) != question.task.goal;
}

bool isRight(const Question& question, std::string_view answer) {
  if (question.form == AnswerForm::Program) return false;
  if (isTyped(question.form)) return answer == question.answer;
  return isWellFormed(question, answer) && judge(question.task, listOf(answer)).review.verdict == Verdict::Shortest;
}

}  // namespace hanoi
