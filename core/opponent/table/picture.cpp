#include "core/opponent/table/picture.hpp"

#include <cmath>

namespace adjutant {
namespace {

constexpr int kWhole = 100;
constexpr int kMostDoubt = 4;
constexpr double kHair = 0.01;

}  // namespace

Picture::Picture(Survey field, const Briefing& briefing) : survey(std::move(field)) {
  if (std::ranges::contains(survey.units, kNone, &Survey::Unit::start)) survey.map = nullptr;
  if (briefing.notes != nullptr && fits(*briefing.notes)) {
    notes = *briefing.notes;
    notes.new_plan.clear();
  } else {
    const bool seen = !survey.counts_heads && briefing.last_seen.size() >= survey.units.size();
    notes = {.enemy_moves = seen ? std::max(survey.enemy_moves - 1, 0) : 0, .boldness = survey.boldness};
    for (const int unit : survey.unit_ids()) {
      const int place = seen && briefing.last_seen[unit] != kNone ? briefing.last_seen[unit] : survey.units[unit].start;
      notes.guesses.push_back({survey.map == nullptr ? kNone : place, survey.units[unit].facing});
    }
  }
  if (std::exchange(notes.turn, survey.turn) != survey.turn) {
    notes.asked = 0;
    notes.go = kNone;
    for (TableNotes::Guess& guess : notes.guesses) guess.moved = 0;
  }
  if (survey.map == nullptr) return;
  make_room();
  allow_for_enemy_moves();
}

bool Picture::fits(const TableNotes& kept) const {
  constexpr int kMostEdges = 6;
  constexpr int kMostMoved = 999;
  const auto cells = survey.map == nullptr ? 0 : std::ssize(survey.map->cells);
  const int edges = survey.map != nullptr && survey.map->squares ? 4 : kMostEdges;
  const auto units = std::ssize(survey.units);
  const auto is_sound = [&](const TableNotes::Guess& guess) {
    return guess.cell < cells && (guess.cell != kNone || survey.counts_heads || cells == 0) && guess.facing < edges &&
           guess.doubt <= kMostDoubt && guess.moved <= kMostMoved;
  };
  const auto is_lawful = [&](const TableNotes::Order& order) {
    return order.unit < units && order.target < units && order.from < cells && order.to < cells &&
           (order.to == kNone || order.from != kNone) && order.facing < edges;
  };
  return std::ssize(kept.guesses) == units && kept.boldness <= kWhole && std::ranges::all_of(kept.guesses, is_sound) &&
         std::ranges::all_of(kept.orders, is_lawful) &&
         std::ranges::all_of(kept.plan, [&](const TableNotes::Task& task) { return task.cell < cells; });
}

int Picture::occupant(int place) const {
  for (const int unit : survey.unit_ids()) {
    if (cell(unit) == place && is_present(unit) && !survey.units[unit].leader) return unit;
  }
  return kNone;
}

bool Picture::has_fought() const {
  return std::ranges::any_of(notes.orders, [](const TableNotes::Order& order) {
    return order.status == TableNotes::Order::Status::Done && order.target != kNone;
  });
}

bool Picture::may_be_pinned(int unit) const {
  constexpr double kNear = 2.1;
  return survey.units[unit].pinnable && cell(unit) != kNone && std::ranges::any_of(survey.unit_ids(), [&](int other) {
           return notes.guesses[other].doubt > 0 && survey.is_enemy_unit(other) && is_present(other) &&
                  apart(unit, other) <= kNear;
         });
}

int Picture::nearest_foe(int side, int place) const {
  int best = kNone;
  for (const int other : survey.unit_ids()) {
    if (!is_present(other) || survey.units[other].side == side || survey.units[other].leader) continue;
    if (best == kNone || survey.apart(place, cell(other)) < survey.apart(place, cell(best))) best = other;
  }
  return best;
}

int Picture::free_cell(int unit, Point near) const {
  std::vector<bool> taken(survey.map->cells.size());
  const Survey::Unit& own = survey.units[unit];
  for (const int other : survey.unit_ids()) {
    const Survey::Unit& theirs = survey.units[other];
    if (other != unit && is_present(other) && (own.leader ? theirs.leader || theirs.side != own.side : !theirs.leader))
      taken[cell(other)] = true;
  }
  const int found = survey.nearest(near, [&](int place) {
    return !taken[place] && !survey.map->cells[place].border && (!survey.may_stand || survey.may_stand(unit, place));
  });
  return found == kNone ? survey.nearest(near, [&](int place) { return !taken[place]; }) : found;
}

/// No two units share a cell, and no leader stands with an enemy. Of two, the one in more doubt gives way.
void Picture::make_room() {
  for (const int unit : survey.unit_ids()) {
    const Survey::Unit& own = survey.units[unit];
    const auto is_in_the_way = [&](int other) {
      const Survey::Unit& theirs = survey.units[other];
      if (other == unit || !is_present(other) || cell(other) != cell(unit)) return false;
      if (own.leader != theirs.leader) return own.leader && own.side != theirs.side;
      return own.leader ? own.side != theirs.side || (survey.gridded && other < unit)
                        : std::pair(notes.guesses[other].doubt, other) < std::pair(notes.guesses[unit].doubt, unit);
    };
    if (!is_present(unit) || std::ranges::none_of(survey.unit_ids(), is_in_the_way)) continue;
    if (const int place = free_cell(unit, survey.centre(cell(unit))); place != kNone) notes.guesses[unit].cell = place;
  }
}

void Picture::put(int unit, int place) {
  if (survey.map == nullptr || place == kNone || place == cell(unit)) return;
  const int displaced = survey.units[unit].leader ? kNone : occupant(place);
  const auto carry = [&](int mover, int to) {
    const int from = cell(mover);
    for (const int other : survey.unit_ids()) {
      const bool rides_along = survey.units[other].leader && !survey.units[mover].leader &&
                               survey.units[other].side == survey.units[mover].side && cell(other) == from;
      if (other == mover || rides_along) notes.guesses[other].cell = to;
    }
  };
  if (displaced != kNone) {
    // Towards where it came from, and never into the cell itself.
    const Point beside = towards(survey.centre(place), survey.centre(survey.units[displaced].start), kHair);
    const int before = std::exchange(notes.guesses[unit].cell, place);
    const int aside = free_cell(displaced, beside);
    notes.guesses[unit].cell = before;
    if (aside != kNone) carry(displaced, aside);
    notes.guesses[displaced].doubt = std::max(notes.guesses[displaced].doubt, 1);
  }
  carry(unit, place);
  make_room();
}

/// So many cells nearer to its nearest enemy, but not past him.
void Picture::bring_on(int unit, double cells) {
  const int foe = nearest_foe(survey.units[unit].side, cell(unit));
  if (foe == kNone) return;
  const double room = apart(unit, foe) - std::max(survey.units[unit].reach, 1.0);
  if (room <= 0) return;
  const int place =
      free_cell(unit, towards(survey.centre(cell(unit)), survey.centre(cell(foe)), std::min(cells, room)));
  put(unit, place);
}

void Picture::allow_for_enemy_moves() {
  const int moves =
      std::clamp(survey.enemy_moves - std::exchange(notes.enemy_moves, survey.enemy_moves), 0, kMostDoubt);
  for (const int unit : survey.unit_ids()) {
    if (moves == 0 || survey.units[unit].own || !is_present(unit)) continue;
    notes.curious = true;
    const int foe = nearest_foe(survey.units[unit].side, cell(unit));
    if (survey.units[unit].pinnable && notes.guesses[unit].doubt == 0 && foe != kNone && apart(unit, foe) <= 1 + kHair)
      continue;
    if (survey.could_move && !survey.could_move(unit, cell(unit))) continue;
    notes.guesses[unit].doubt = std::min(notes.guesses[unit].doubt + moves, kMostDoubt);
    if (!survey.units[unit].leader) bring_on(unit, moves * survey.units[unit].pace * notes.boldness / kWhole);
  }
}

void Picture::fought(int unit, int target, int least, int most) {
  if (survey.map == nullptr || cell(unit) == kNone || cell(target) == kNone) return;
  const auto doubt_of = [&](int one) { return std::pair(notes.guesses[one].doubt, !survey.units[one].own); };
  const auto [sure, unsure] = doubt_of(unit) < doubt_of(target) ? std::pair(unit, target) : std::pair(target, unit);
  // On hexes, a cell so many steps away may be half a step nearer as the crow flies.
  const auto is_in_range = [&](int place) {
    const double length = survey.apart(cell(sure), place);
    return length > least - 0.5 && length <= most + (most > 1 && survey.map->squares ? 0.5 : kHair);
  };
  const bool was_wrong = !is_in_range(cell(unsure));
  if (was_wrong) {
    put(unsure, survey.nearest(survey.centre(cell(unsure)), [&](int place) {
      const int there = is_in_range(place) ? occupant(place) : sure;
      return (there == kNone || (there != sure && notes.guesses[there].doubt > 0)) &&
             (!survey.may_stand || survey.may_stand(unsure, place));
    }));
  }
  // From further off, or if it was not where it was thought to be, it could be in too many places.
  int& doubt = notes.guesses[unsure].doubt;
  doubt = std::min(doubt, most <= 2 && !was_wrong ? notes.guesses[sure].doubt : 1);
}

bool Picture::found_pinned(int unit) {
  constexpr double kAtHand = 2.5;
  if (!survey.units[unit].pinnable || cell(unit) == kNone) return false;
  int best = kNone;
  for (const int other : survey.unit_ids()) {
    if (!survey.is_enemy_unit(other) || !is_present(other)) continue;
    const bool could = apart(unit, other) <= kAtHand + notes.guesses[other].doubt * survey.units[other].pace;
    if (could && (best == kNone || apart(unit, other) < apart(unit, best))) best = other;
  }
  if (best == kNone) return false;
  notes.guesses[best].doubt = kMostDoubt;
  fought(unit, best, 1, 1);
  notes.guesses[best].doubt = kMostDoubt;
  return true;
}

void Picture::fell_back(int unit, int cells, int other) {
  if (survey.map == nullptr || cell(unit) == kNone || cells == 0) return;
  if (other != kNone && cell(other) == kNone) other = kNone;
  const Point here = survey.centre(cell(unit));
  const Point ahead = survey.forward(survey.units[unit].side);
  const Point facing = other != kNone ? survey.centre(cell(other)) : Point{here.x + ahead.x, here.y + ahead.y};
  const double length = cells < 0 && other != kNone ? std::max<double>(cells, 1 - apart(unit, other)) : cells;
  put(unit, free_cell(unit, towards(here, facing, -length)));
  if (cells > 0) notes.guesses[unit].doubt = std::max(notes.guesses[unit].doubt, 1);
}

void Picture::told(int unit, int place) {
  TableNotes::Guess& guess = notes.guesses[unit];
  const Survey::Unit& sought = survey.units[unit];
  const int doubt = std::exchange(guess.doubt, 0);
  ++notes.asked;
  if (place == kNone) {
    guess.cell = kNone;
    return;
  }
  // If one has come on further than was thought, so may the others whom it has not seen.
  if (const int foe = nearest_foe(sought.side, place); foe != kNone && !sought.own && doubt > 0) {
    const double further = survey.apart(guess.cell, cell(foe)) - survey.apart(place, cell(foe));
    const double lesson = kWhole * further / (doubt * std::max(sought.pace, 1.0)) / 4;
    notes.boldness = std::clamp(notes.boldness + static_cast<int>(std::lround(lesson)), 0, kWhole);
  }
  put(unit, place);
}

int Picture::most_in_doubt() const {
  int best = kNone;
  double most = 0;
  for (const int unit : ids<int>(survey.map == nullptr ? 0 : survey.units.size())) {
    const Survey::Unit& own = survey.units[unit];
    const int doubt = notes.guesses[unit].doubt;
    const int foe = doubt == 0 || own.leader || !is_present(unit) ? kNone : nearest_foe(own.side, cell(unit));
    if (foe == kNone || (own.side == survey.side && !own.own)) continue;
    // It does not ask about one that could be in no fight, wherever it is.
    const Survey::Unit& mine = own.own ? own : survey.units[foe];
    const double gap = apart(unit, foe);
    if (gap > mine.pace + mine.reach + doubt * own.pace) continue;
    const double worth = (kMostDoubt + doubt) / (1 + gap) * (own.own ? 0.4 : 1);
    if (worth > most) best = unit;
    most = std::max(most, worth);
  }
  return best;
}

Sketch Picture::sketch() const {
  Sketch drawn;
  for (const int unit : ids<int>(survey.map == nullptr ? 0 : survey.units.size())) {
    const Survey::Unit& own = survey.units[unit];
    if (!is_present(unit)) continue;
    drawn.marks.push_back({own.piece, cell(unit), own.own ? notes.guesses[unit].facing : kNone,
                           notes.guesses[unit].doubt > 0 && !own.leader, survey.counts_heads ? own.name : "",
                           own.strength});
  }
  return drawn;
}

}  // namespace adjutant
