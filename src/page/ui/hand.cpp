// What the pointer does with the disks and the board.
#include "drawing/picture/flat_towers.hpp"
#include "model/link/link.hpp"
#include "model/state/playback.hpp"
#include "model/state/typed_answer.hpp"
#include "page/ui/parts.hpp"

namespace hanoi {
namespace {

void exposePegs(Ui& ui, const std::function<Box(Peg)>& boxOf) {
  for (Peg peg = 0; peg < ui.state.work.task.pegs; ++peg) {
    const std::string name = plain(ui.say("Peg {0}", {ui.say.peg(peg)}));
    if (expose(ui, {"peg-" + pegLetter(peg), Role::Peg, name, boxOf(peg), ui.state.work.pending.held == peg}))
      ui.send(TouchPeg{peg});
  }
}

// A tap picks a disk up or puts it down; a drag does both.
void playByHand(Ui& ui, const Gesture& pointer, const Board& board) {
  const auto held = ui.state.work.pending.held;
  const auto under = pegAt(board, pointer.at);
  if (pointer.tapped && under) ui.send(TouchPeg{*under});
  const auto source =
      pointer.dragging && ui.memory.grabbed.part == Grab::Board ? pegAt(board, pointer.start) : std::nullopt;
  const bool lifts = source && topDisk(board.now.position, *source);
  if (lifts) {
    ui.memory.grabbed.part = Grab::Disk;
    if (held && held != source) ui.send(TouchPeg{*held});
    if (held != source) ui.send(TouchPeg{*source});
  }
  if (source && !lifts) {
    // A drag from an empty peg is answered as a tap on it is, and must not turn the board.
    ui.memory.grabbed.part = Grab::Nothing;
    ui.send(TouchPeg{*source});
  }
  const auto carried = lifts ? source : held;
  if (ui.memory.grabbed.part == Grab::Disk && carried && (pointer.dropped || pointer.cancelled))
    ui.send(TouchPeg{pointer.dropped ? under.value_or(*carried) : *carried, Launch::AboveTarget});
  if (pointer.hovered && under) ui.mirror.cursor = "pointer";
  exposePegs(ui, [&](Peg peg) { return boundsOfPeg(board, peg); });
}

// A tap names a peg. A drag takes the disk that it began on to another peg, or gives both pegs of its move.
void answerByHand(Ui& ui, const Gesture& pointer, std::optional<Disk> disk, std::optional<Peg> under) {
  const Work& work = ui.state.work;
  if (pointer.hovered && under) ui.mirror.cursor = "pointer";
  if (pointer.tapped && under) ui.send(TouchPeg{*under});
  if (!pointer.dragging || !disk) return;
  const Peg source = work.track.position().pegOf(*disk);
  const bool isPosition = work.typed.form == AnswerForm::Position;
  if (std::exchange(ui.memory.grabbed.part, Grab::Nothing) == Grab::Board && isPosition)
    ui.send(Enter{.text = work.typed.text, .disk = disk});
  if (!pointer.dropped || !under || under == source) return;
  if (work.typed.form == AnswerForm::Move) ui.send(Enter{entryOf({moveEntryOf(work.typed.text).disk, source})});
  if (isPosition) ui.send(Enter{.text = work.typed.text, .disk = disk});
  ui.send(TouchPeg{*under});
}

// Gives the highest disk whose foot is below a point, of those on the peg under it.
std::optional<Disk> diskAt(const Board& board, Vec2 at) {
  const auto peg = pegAt(board, at);
  std::optional<Disk> found;
  for (const Solid& solid : board.disks) {
    const float foot = board.camera.project(solid.base).y + board.camera.radii(solid.radius).y;
    if (solid.peg == peg && (!found || at.y < foot)) found = solid.disk;
  }
  return found;
}

// Dragging a tower while watching lifts its top disk, and putting that down begins a game.
void pickUpWhileWatching(Ui& ui, const Gesture& pointer, const Board& board) {
  Grab::Part& part = ui.memory.grabbed.part;
  const auto towerAt = [&](Vec2 at) {
    const auto peg = pegAt(board, at);
    return peg && topDisk(ui.state.work.track.position(), *peg) ? peg : std::nullopt;
  };
  if (pointer.hovered && towerAt(pointer.at)) ui.mirror.cursor = "grab";
  const auto lifted = pointer.dragging && part == Grab::Board ? towerAt(pointer.start) : std::nullopt;
  if (lifted) {
    part = Grab::Disk;
    ui.send(TouchPeg{*lifted});
  }
  const auto carried = lifted ? lifted : ui.state.work.pending.held;
  if (part != Grab::Disk || !carried) return;
  // The browser takes the pointer away when a swipe turns out to scroll the page around an embed.
  if (pointer.cancelled) ui.send(TouchPeg{*carried});
  if (!pointer.dropped) return;
  ui.send(Invoke{"take-over"});
  ui.send(TouchPeg{*carried});
  ui.send(TouchPeg{pegAt(board, pointer.at).value_or(*carried), Launch::AboveTarget});
}

// With a block, the next flight follows a drag from its peg, and a press on that peg makes it.
void carryByHand(Ui& ui, const Gesture& pointer, const Board& board, const Hop& hop) {
  const bool isBlock = hop.end - hop.smallest > 1;
  const Text name = isBlock ? ui.say("Drag the block to {0}", {ui.say.peg(hop.to)})
                            : ui.say("Drag [disk {1}] to {0}", {ui.say.peg(hop.to), ui.say.disk(hop.smallest)});
  const Box tower = boundsOfPeg(board, hop.from);
  const Vec2 from = board.camera.project({board.pegs[hop.from], 0});
  const Vec2 way = board.camera.project({board.pegs[hop.to], 0}) - from;
  const Vec2 tagAt{ui.layout.stage.centre().x, ui.layout.stage.y + 16};
  invite(ui, tagFigure(tagAt, name, ui.layout.stage.w < 600 ? 14 : 18, ui.palette));
  if (pointer.hovered && tower.contains(pointer.at)) ui.mirror.cursor = "grab";
  Grab::Part& part = ui.memory.grabbed.part;
  const bool isOnTower = (pointer.held || pointer.tapped) && tower.contains(pointer.start);
  if (pointer.dragging && part == Grab::Board && isOnTower) part = Grab::Disk;
  const float along = glm::dot(pointer.at - pointer.start, way) / glm::dot(way, way);
  // The first and the last fifth of a flight go up and down the pegs.
  if (part == Grab::Disk && (pointer.dragging || pointer.cancelled))
    touchPicture(ui, CarryOn{0.2F + 0.6F * std::clamp(along, 0.0F, 1.0F), pointer.dropped || pointer.cancelled});
  if (expose(ui, {"carry", Role::Peg, plain(name), tower}) || (pointer.tapped && isOnTower))
    touchPicture(ui, Invoke{"next"});
  if (part != Grab::Disk) turnBySwipe(ui, pointer);
}

bool isOnPlate(const Board& board, Vec2 at) {
  const Vec2 ground = board.camera.groundUnder(at, 0);
  const Vec2 beyondReach{std::max(std::abs(ground.x) - board.size.plateReach, 0.0F), ground.y};
  return glm::length(beyondReach) <= board.size.plateRadius;
}

// A drag is judged once, where it began, since turning the board brings other things under that point.
void turnByPlate(Ui& ui, const Gesture& pointer, const Board& board) {
  Grab::Part& part = ui.memory.grabbed.part;
  const bool swipes = isInLesson(ui.state) && ui.memory.touch;
  if (pointer.dragging && part == Grab::Board)
    part = isOnPlate(board, pointer.start) && !swipes ? Grab::Plate : Grab::Nothing;
  if (part != Grab::Plate || !pointer.dragging) return;
  if (ui.state.work.display.view == View::Space) ui.mirror.cursor = "grabbing";
  if (pointer.delta != Vec2()) ui.send(Orbit{pointer.delta.x * 0.008F, pointer.delta.y * 0.006F});
}

}  // namespace

Gesture stageGesture(Ui& ui) {
  const Gesture pointer = gesture(ui, "board", ui.layout.stage);
  if (pointer.pressed) ui.memory.grabbed.part = Grab::Board;
  return pointer;
}

std::optional<Vec2> dragOf(const Ui& ui) {
  return ui.memory.down && ui.memory.dragged && ui.memory.grabbed.part == Grab::Disk ? ui.pointer : std::nullopt;
}

void handleBoard(Ui& ui, const Gesture& pointer, const Board& board) {
  if (ui.state.work.display.view == View::Space && pointer.hovered && isOnPlate(board, pointer.at))
    ui.mirror.cursor = "grab";
  // A swipe over a game that a lesson has seen won is meant for the slide, and must not pick a disk up again.
  if (isGame(ui.state) && !(isInLesson(ui.state) && board.now.won())) {
    playByHand(ui, pointer, board);
  } else if (isTypedAnswer(ui.state)) {
    answerByHand(ui, pointer, diskAt(board, pointer.start), pegAt(board, pointer.at));
    exposePegs(ui, [&](Peg peg) { return boundsOfPeg(board, peg); });
  } else if (const auto hop = playback::nextHop(ui.state)) {
    carryByHand(ui, pointer, board, *hop);
  } else if (isGuided(ui.state)) {
    turnBySwipe(ui, pointer);
  } else if (!isOwn(ui.state)) {
    pickUpWhileWatching(ui, pointer, board);
  }
  turnByPlate(ui, pointer, board);
}

void handleFlatTower(Ui& ui, const Gesture& pointer, const FlatTowers& towers, const Box& box) {
  const int pegs = ui.state.work.task.pegs;
  const auto disk = box.contains(pointer.start) ? flatDiskAt(towers, box, pegs, pointer.start) : std::nullopt;
  answerByHand(ui, pointer, disk,
               box.contains(pointer.at) ? std::optional(flatPegAt(box, pegs, pointer.at)) : std::nullopt);
  const float width = box.w / static_cast<float>(pegs);
  exposePegs(ui, [&](Peg peg) { return Box{box.x + width * static_cast<float>(peg), box.y, width, box.h}; });
}

}  // namespace hanoi
