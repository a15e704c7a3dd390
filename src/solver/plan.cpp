#include "solver/plan.hpp"

namespace hanoi {

Plan::Plan(const Position& start, const Position& goal, const Rules& rules, bool detours)
    : start_(start), goal_(goal), rules_(rules) {
  for (auto& row : lengths_[0]) row.fill(0);
  for (int disks = 1; disks <= start.disks(); ++disks) {
    for (int ends = 0; ends < 16; ++ends) {
      const int from = ends / 4;
      const int to = ends % 4;
      const auto direct = lengthOf(disks, wayOf(disks, from, to, true));
      const auto through = lengthOf(disks, wayOf(disks, from, to, false));
      const bool forced = detours && disks == start.disks();
      const bool directly = direct_[disks][from][to] = !forced && (!through || (direct && *direct <= *through));
      lengths_[disks][from][to] = directly ? direct : through;
    }
  }
}

Plan::Way Plan::wayOf(int disks, int from, int to, bool directly) const {
  const Peg a = from == kGiven ? start_.pegOf(disks - 1) : from;
  const Peg b = to == kGiven ? goal_.pegOf(disks - 1) : to;
  if (a == b) return {0, {a}, {from, to}};
  const Peg c = thirdPeg(a, b);
  return directly ? Way{1, {a, b}, {from, c, to}} : Way{2, {a, c, b}, {from, b, a, to}};
}

std::optional<Count> Plan::lengthOf(int disks, const Way& way) const {
  Count total = way.hops;
  for (int leg = 0; leg <= way.hops; ++leg) {
    const auto& length = lengths_[disks - 1][way.ends[leg]][way.ends[leg + 1]];
    if (!length || *length > ~total || (leg > 0 && !rules_.allows(way.stops[leg - 1], way.stops[leg])))
      return std::nullopt;
    total += *length;
  }
  return total;
}

Count Plan::legLength(int disks, const Way& way, int leg) const {
  return lengths_[disks - 1][way.ends[leg]][way.ends[leg + 1]].value_or(0);
}

std::optional<Count> Plan::lengthIfFirst(bool directly) const {
  const int disks = root().end;
  return disks == 0 ? 0 : lengthOf(disks, wayOf(disks, kGiven, kGiven, directly));
}

template <class Visit>
void Plan::descend(Count k, const Visit& visit) const {
  int from = kGiven;
  int to = kGiven;
  for (int disks = start_.disks(); disks > 0; --disks) {
    const Way way = bestWay(disks, from, to);
    int leg = 0;
    for (; leg < way.hops && k > legLength(disks, way, leg); ++leg) k -= legLength(disks, way, leg) + 1;
    visit(disks - 1, way, leg, k);
    from = way.ends[leg];
    to = way.ends[leg + 1];
  }
}

Move Plan::moveAt(Count k) const {
  Move move;
  descend(k, [&](Disk disk, const Way& way, int leg, Count made) {
    if (leg > 0 && made == 0) move = {disk, way.stops[leg - 1], way.stops[leg]};
  });
  return move;
}

Position Plan::positionAt(Count k) const {
  Position position = start_;
  descend(k, [&](Disk disk, const Way& way, int leg, Count) { position.place(disk, way.stops[leg]); });
  return position;
}

std::optional<Count> Plan::indexOf(const Position& position) const {
  if (position.disks() != start_.disks()) return std::nullopt;
  Count k = 0;
  int from = kGiven;
  int to = kGiven;
  for (int disks = start_.disks(); disks > 0; --disks) {
    const Way way = bestWay(disks, from, to);
    int leg = 0;
    for (; way.stops[leg] != position.pegOf(disks - 1); ++leg) {
      if (leg == way.hops) return std::nullopt;
      k += legLength(disks, way, leg) + 1;
    }
    from = way.ends[leg];
    to = way.ends[leg + 1];
  }
  return k;
}

Count Plan::movesOfDisk(Disk disk, Count k) const {
  // Its moves in each whole journey. Those that the plan does not make may wrap round, to no harm.
  Table<Count> whole{};
  for (int disks = disk + 1; disks < start_.disks(); ++disks) {
    for (int ends = 0; ends < 16; ++ends) {
      const Way way = bestWay(disks, ends / 4, ends % 4);
      Count& moves = whole[disks][ends / 4][ends % 4] = disks == disk + 1 ? way.hops : 0;
      for (int leg = 0; leg <= way.hops; ++leg) moves += whole[disks - 1][way.ends[leg]][way.ends[leg + 1]];
    }
  }
  Count moves = 0;
  descend(k, [&](Disk largest, const Way& way, int leg, Count) {
    for (int done = 0; done < leg; ++done)
      moves += largest == disk ? 1 : whole[largest][way.ends[done]][way.ends[done + 1]];
  });
  return moves;
}

Call Plan::callOf(int disks, int from, int to, Count begin) const {
  // Large disks that are in place never move, so the call leaves them out.
  while (disks > 0 && bestWay(disks, from, to).hops == 0) --disks;
  const Way way = disks > 0 ? bestWay(disks, from, to) : Way();
  return {0,     disks,          way.stops[0], way.stops[way.hops],
          0b111, from == kGiven, begin,        lengths_[disks][from][to].value_or(0)};
}

Stages Plan::stagesOf(const Call& call) const {
  const Way way = bestWay(call.end, call.scattered ? kGiven : call.from, call.last() == length() ? kGiven : call.to);
  Stages stages;
  Count begin = call.begin;
  const auto add = [&](const Call& part) { begin = (stages.parts[stages.count++] = part).last(); };
  for (int leg = 0; leg <= way.hops; ++leg) {
    if (leg > 0) {
      const Peg from = way.stops[leg - 1];
      add({call.end - 1, call.end, from, way.stops[leg], 1U << from | 1U << way.stops[leg], false, begin, 1});
    }
    add(callOf(call.end - 1, way.ends[leg], way.ends[leg + 1], begin));
  }
  return stages;
}

}  // namespace hanoi
