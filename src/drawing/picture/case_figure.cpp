#include "drawing/picture/case_figure.hpp"

#include <algorithm>

#include "checking/judge/sizing.hpp"
#include "checking/program/trial_words.hpp"
#include "drawing/picture/flat_towers.hpp"
#include "model/state/cases.hpp"
#include "model/state/typed_answer.hpp"

namespace hanoi {
namespace {

struct AnswerCard {
  Text title;
  std::string answer;
  Color color;
};

// Writes in the middle of the box, in smaller type and on more lines where the words are long.
void writeInMiddle(Figure& figure, const Box& box, const Text& text, float largest, Color color) {
  const float size = typeSizeAtMost(std::min(largest, box.w / std::max(textWidth(text, 1), 1.0F)));
  const std::vector<Text> lines = wrapped(text, box.w, [=](const Text& words) { return textWidth(words, size); });
  Vec2 at = box.centre() - Vec2(0, size * 0.6F * static_cast<float>(lines.size() - 1));
  for (const Text& line : lines) {
    figure.add(Label{at, line, size, color, Align::Centre});
    at.y += size * 1.2F;
  }
}

// A move is drawn over the position before it, unless a question is open.
FlatTowers towersOfAnswer(const State& state, const std::string& answer, const classic::Tower& tower) {
  if (exerciseOf(state) == Exercise::Position)
    return {.position = positionEntryOf(answer, state.work.task), .still = true};
  const Count before = isAsking(state) ? 0 : cases::shownCase(state.work).k - 1;
  const Position position = classic::positionByFormula(tower, before);
  const Peg from = answer[0] - 'A';
  return {.position = position,
          .isBare = isAsking(state),
          .arrow = Move{topDisk(position, from).value_or(0), from, answer[1] - 'A'}};
}

void addCard(Figure& figure, const State& state, const AnswerCard& card, Box box, const Palette& palette) {
  const Exercise exercise = exerciseOf(state);
  const bool isRoomy = box.h > 200 && box.w > 240;
  figure.add(Rect{box, palette.surface, 10});
  figure.add(Rect{box, card.color, 10, 2});
  box = box.inset(isRoomy ? 14 : 6, isRoomy ? 10 : 4);
  const Text answer = bold(spelledWords(card.answer, exercise));
  const Text title = exercise == Exercise::Move && !card.answer.empty() ? card.title + ": " + answer : card.title;
  writeInMiddle(figure, cutTop(box, isRoomy ? 30 : 20), title, isRoomy ? 20 : 14, palette.ink);
  const auto tower = towerOf(state.work.task);
  if (!tower || !readsK(exercise) || card.answer.empty()) return writeInMiddle(figure, box, answer, 42, palette.ink);
  const bool hasRoomForLetters = isRoomy && exercise == Exercise::Position && textWidth(answer, 14) <= box.w;
  if (hasRoomForLetters) writeInMiddle(figure, cutBottom(box, 26), answer, 20, palette.ink);
  figure.add(flatTowersFigure(towersOfAnswer(state, card.answer, *tower), box, state, palette));
}

}  // namespace

Figure caseFigure(const State& state, Box area, const Palette& palette) {
  const Voice say = voiceOf(state);
  const cases::Answers answers = cases::answersOf(state);
  const bool isRoomy = area.h > 260 && area.w > 520;
  const float gap = isRoomy ? 16 : 6;
  area = area.inset(isRoomy ? 20 : 6, isRoomy ? 12 : 2);
  Figure figure;
  writeInMiddle(figure, cutTop(area, isRoomy ? 46 : 24),
                bold(caseWords(cases::shownCase(state.work), exerciseOf(state))), isRoomy ? 30 : 16, palette.ink);
  Color verdict = palette.line;
  if (answers.areKnown()) verdict = answers.given == answers.right ? palette.good : palette.bad;
  if (!answers.right.empty()) {
    const bool isBeside = area.w >= 320 && area.w > area.h * 0.9F;
    const Box half = isBeside ? cutRight(area, (area.w - gap) / 2) : cutBottom(area, (area.h - gap) / 2);
    (isBeside ? area.w : area.h) -= gap;
    addCard(figure, state, {say("The right answer"), answers.right, palette.good}, half, palette);
  }
  addCard(figure, state, {say("The program"), answers.given, verdict}, area, palette);
  return figure;
}

}  // namespace hanoi
