#include "core/games/ancients/opponent/appraisal.hpp"

namespace adjutant::ancients {

double worth_on_field(const Setting& setting, StandId stand) {
  // Nobody else rallies while the general is off the field.
  return kEachPointAwarded * setting.awards.bounty(stand, setting.side(stand)) / 4 + kStandPresent +
         kEachPointOfValue * setting.type(stand).value + (setting.type(stand).general ? kGeneralPresent : 0);
}

Prospect Prospects::of(const Combat& combat) {
  MemoKey key;
  for (const Combat::Party& party : combat.parties)
    key.add(party.stand, 6).add(party.flankers, 3).add(party.faces_away);
  return known_.get(key.add(combat.weather, 8).bits(), [&] {
    const Fighters fighters = fighters_of(setting_, combat);
    Prospect prospect{.win = win_chance(setting_.rules, fighters)};
    const CasualtyFaces ours = casualty_faces(setting_.rules, fighters, Combat::kAttacker);
    const CasualtyFaces theirs = casualty_faces(setting_.rules, fighters, Combat::kDefender);
    for (int casualties = 1; casualties <= kMostCasualties; ++casualties)
      prospect.markers += static_cast<double>(casualties * (ours[casualties] - theirs[casualties])) / kD100;
    return prospect;
  });
}

double Prospects::worth(const Combat& combat) {
  const Prospect prospect = of(combat);
  return prospect.markers + prospect.win * worth_on_field(setting_, combat.parties[Combat::kDefender].stand) -
         (1 - prospect.win) * worth_on_field(setting_, combat.parties[Combat::kAttacker].stand);
}

Appraisal::Appraisal(const Setting& setting, const State& state, Prospects& prospects, Temper temper)
    : setting_(setting), state_(state), field_(setting, state), prospects_(prospects), temper_(temper) {
  // As so many squares further from the camp. The general makes a good garrison, and spares the heavy horse to fight.
  constexpr int kFootIsSlow = 4;
  constexpr int kGeneralGoesFirst = -3;
  for (int side = 0; side < kSides; ++side) {
    holder_[side] = camp_holder(setting, state, side);
    int least = SquareBoard::kMaxSquares;
    for (const StandId id : setting.armies[side].stands) {
      const UnitType& type = setting.type(id);
      if (!state.stands[id].on_field()) continue;
      const int way = setting.board.distance(state.stands[id].square, setting.camp(enemy_of(side)));
      const int cost = way == 0 ? kGeneralGoesFirst
                                : way + (type.mounted ? 0 : kFootIsSlow) + (type.general ? kGeneralGoesFirst : 0);
      if (cost >= least) continue;
      least = cost;
      raider_[side] = id;
    }
  }
}

double Appraisal::camp_worth(int owner) const {
  return kCampHeld + kEachRallyStopped * count_with(setting_, state_, owner, Status::Disordered);
}

bool Appraisal::is_deadlocked() const {
  const auto is_penned = [&](int side) {
    return holder_[side] != kNone && count_with(setting_, state_, side, Status::OnField) == 1;
  };
  return is_penned(0) && is_penned(1);
}

int Appraisal::steps_between(Square from, Square to) const {
  const SquareBoard& board = setting_.board;
  return std::abs(board.row(from) - board.row(to)) + std::abs(board.column(from) - board.column(to));
}

int Appraisal::distance_to_enemy(int side, Square square) const {
  const Army& enemy = setting_.armies[enemy_of(side)];
  int nearest = SquareBoard::kMaxSquares;
  for (const StandId other : enemy.stands) {
    if (state_.stands[other].on_field())
      nearest = std::min(nearest, steps_between(square, state_.stands[other].square));
  }
  return nearest == SquareBoard::kMaxSquares ? steps_between(square, setting_.camp(enemy_of(side))) : nearest;
}

double Appraisal::worth(const Combat& combat) {
  if (temper_ == Temper::Reckless) return 1;
  const StandId target = combat.parties[Combat::kDefender].stand;
  const auto camp_at_stake = [&](StandId stand) {
    const int side = setting_.side(stand);
    return setting_.objectives.covers(state_.stands[stand].square, side) ? camp_worth(enemy_of(side)) : 0;
  };
  const double win = prospects_.of(combat).win;
  const double camps = win * camp_at_stake(target) - (1 - win) * camp_at_stake(combat.parties[Combat::kAttacker].stand);
  // With no rally, whoever it beats stays beaten.
  const double lasting = holder_[setting_.side(target)] != kNone ? kZealWithCampHeld + kBeatenForGood * win : 0;
  constexpr std::array kZeal{kSteadyZeal, kSteadyZeal + 0.7, kSteadyZeal - 0.4};
  // Somebody must start it, so even fights come to look better as the battle drags on.
  const double impatience = kImpatience * state_.turn;
  return prospects_.worth(combat) + kZeal[static_cast<int>(temper_)] + impatience + kShareOfCampInCombat * camps +
         lasting;
}

double Appraisal::attack(StandId stand, StandId target) {
  return worth(combat_on_map(setting_, state_, field_, stand, target));
}

/// What the enemy's best attack on it in the next bound should bring him.
double Appraisal::exposure(StandId stand, Square square) {
  double worst = 0;
  for (const StandId other : setting_.armies[enemy_of(setting_.side(stand))].stands) {
    const Stand& enemy = state_.stands[other];
    const UnitType& type = setting_.type(other);
    if (!enemy.on_field() ||
        setting_.board.distance(square, enemy.square) > setting_.rules.move_points(type) + (type.mounted ? 1 : 0))
      continue;
    worst = std::max(worst, prospects_.worth({.parties = {{{.stand = other, .flankers = 1}, {.stand = stand}}},
                                              .weather = state_.weather}));
  }
  int open_sides = 0;
  for (int edge = 0; edge < SquareBoard::kSides; ++edge) {
    const Square next = setting_.board.neighbour(square, edge);
    const StandId other = field_.at(next);
    if (next != kNone && (other == kNone || other == stand || setting_.side(other) != setting_.side(stand)))
      ++open_sides;
  }
  return worst * (1 - kEachSideCovered * (SquareBoard::kSides - open_sides));
}

double Appraisal::matchups(StandId stand, Square square) {
  constexpr int kNear = 4;
  const int side = setting_.side(stand);
  double worth = 0;
  int victim = SquareBoard::kMaxSquares;
  for (const StandId other : setting_.armies[enemy_of(side)].stands) {
    const Stand& enemy = state_.stands[other];
    if (!enemy.on_field()) continue;
    const UnitType& type = setting_.type(other);
    const int steps = steps_between(square, enemy.square);
    victim = std::min(victim, steps + kSquaresForAPointWeaker * type.value);
    if (steps <= kNear)
      worth -=
          kEachPointOutclassed * (type.mounted ? 1 : 0.5) * (type.value - setting_.type(stand).value) / (1 + steps);
    if (steps > 1) continue;
    const auto friends = static_cast<std::int8_t>(field_.touching(enemy.square, side, stand));
    const Combat attack{.parties = {{{.stand = other}, {.stand = stand, .flankers = friends}}},
                        .weather = state_.weather};
    worth += (friends > 0 ? kSharedEnemy : 0) - kShareOfNeighbours * prospects_.worth(attack);
  }
  return victim == SquareBoard::kMaxSquares ? 0 : worth - kEachSquareFromVictim * victim;
}

Combat Appraisal::combat_from(StandId stand, Square square, StandId target, int flankers) const {
  const Stand& enemy = state_.stands[target];
  const bool faces_back =
      setting_.type(target).mounted || setting_.board.neighbour(enemy.square, enemy.facing) == square;
  return {.parties = {{{.stand = stand, .flankers = static_cast<std::int8_t>(std::min(flankers, kMaxFlankers))},
                       {.stand = target,
                        .flankers = static_cast<std::int8_t>(field_.touching(square, setting_.side(target), target)),
                        .faces_away = !faces_back}}},
          .weather = state_.weather};
}

int Appraisal::could_join(StandId target, StandId but) const {
  const Square square = state_.stands[target].square;
  int room = -1;
  for (int edge = 0; edge < SquareBoard::kSides; ++edge)
    room += field_.is_free(setting_.board.neighbour(square, edge)) || field_.beside(square, edge) == but ? 1 : 0;
  int friends = 0;
  for (const StandId id : setting_.armies[state_.active].stands) {
    const Stand& stand = state_.stands[id];
    if (id == but || stand.points == 0 || !stand.on_field() || field_.touching(stand.square, state_.passive()) > 0)
      continue;
    if (setting_.board.distance(stand.square, square) <= stand.points - (setting_.type(id).mounted ? 0 : 1)) ++friends;
  }
  return std::min(room, friends);
}

Post Appraisal::part_against(StandId target, StandId stand, Square square, double readiness) {
  const Square there = state_.stands[target].square;
  const int friends = field_.touching(there, state_.active, stand);
  const Combat own = combat_from(stand, square, target, friends);
  if (temper_ == Temper::Reckless) return {readiness, target, own};
  // The first to come up counts on others to follow.
  const int hoped = friends == 0 ? could_join(target, stand) : 0;
  const double alone = worth(own);
  Post part{readiness *
                (alone + kShareOfHopedFlankers * (worth(combat_from(stand, square, target, hoped + friends)) - alone)),
            target, own};
  double without = 0;
  for (int edge = 0; edge < SquareBoard::kSides; ++edge) {
    const StandId other = field_.beside(there, edge);
    if (other == kNone || other == stand || setting_.side(other) != state_.active || !field_.faces(other, target))
      continue;
    const Square from = state_.stands[other].square;
    without = std::max(without, worth(combat_from(other, from, target, friends - 1)));
    if (const double helped = worth(combat_from(other, from, target, friends)); helped > part.worth)
      part = {.worth = helped};
  }
  // Should the first attack fail, there is a second.
  if (friends > 0) part.worth += kShareOfSecondAttack * readiness * std::max(alone, 0.0) + kFlanking;
  part.worth -= without;
  // Horse that is not yet engaged may slip away.
  if (state_.stands[target].points > 0) part.worth *= kShareIfItCanReact;
  return part;
}

Post Appraisal::post(StandId stand, Square square, int facing, int spare) {
  // A turn that is still to be made must look worth making.
  constexpr double kStillToTurn = 0.9;
  const int side = setting_.side(stand);
  const bool mounted = setting_.type(stand).mounted;
  const int gap = distance_to_enemy(side, square);
  Post post;
  for (int edge = 0; edge < SquareBoard::kSides && gap == 1 && side == state_.active; ++edge) {
    const StandId other = field_.beside(square, edge);
    if (other == kNone || setting_.side(other) == side) continue;
    const Post part =
        part_against(other, stand, square, mounted || facing == edge ? 1 : (spare > 0 ? kStillToTurn : 0));
    if (part.worth > post.worth) post = part;
  }
  const Army& enemy = setting_.armies[enemy_of(side)];
  // In the end it outweighs every reason to hang back.
  post.worth -= (kEachSquareAway + 0.0002 * state_.turn * state_.turn) * gap *
                (temper_ != Temper::Reckless && setting_.type(stand).general ? 0.5 : 1);
  // Foot that faces away from the enemy wastes a point in turning back.
  if (!mounted && gap > 1) {
    const Square ahead = setting_.board.neighbour(square, facing);
    if (ahead == kNone || distance_to_enemy(side, ahead) > gap) post.worth -= 0.02;
  }
  if (temper_ == Temper::Reckless) return post;
  post.worth +=
      kEachPointAwarded * setting_.awards.lure(state_.awards, side, stand, state_.stands[stand].square, square);
  if (!is_deadlocked()) {
    if (setting_.objectives.covers(square, side)) post.worth += camp_worth(enemy_of(side));
    if (stand == raider_[side])
      post.worth -= kEachSquareFromCamp * setting_.board.distance(square, setting_.camp(enemy_of(side)));
  }
  if (setting_.objectives.covers(square, enemy_of(side)) && gap <= 5) post.worth += kGuardingCamp;
  if (gap == 1 && side == state_.active) post.worth -= kContact;
  post.worth += matchups(stand, square);
  if (holder_[side] == kNone) post.worth -= kEachRowToGo * std::abs(setting_.board.row(square) - enemy.baseline);
  constexpr double kRoundsToHalve = 30;
  post.worth -= kCaution * exposure(stand, square) * kRoundsToHalve / (kRoundsToHalve + state_.turn);
  return post;
}

}  // namespace adjutant::ancients
