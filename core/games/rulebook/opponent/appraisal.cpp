#include "core/games/rulebook/opponent/appraisal.hpp"
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/opponent/memo.hpp"

namespace adjutant::rulebook {
namespace {

constexpr int kEndless = 1000;

/// weights::kDelay to that power, by arithmetic that is the same on any machine.
double discount(double turns) {
  constexpr int kLongest = 24;
  static constexpr auto kWhole = [] {
    std::array<double, kLongest + 1> powers{1};
    for (int turn = 1; turn <= kLongest; ++turn) powers[turn] = powers[turn - 1] * weights::kDelay;
    return powers;
  }();
  if (turns >= kLongest) return kWhole[kLongest] * kLongest / turns;
  const int whole = static_cast<int>(turns);
  return kWhole[whole] + (turns - whole) * (kWhole[whole + 1] - kWhole[whole]);
}

void keep_best(Prospect::Chance& best, const Prospect::Chance& other) {
  if (other.action != kNone && (best.action == kNone || other.worth > best.worth)) best = other;
}

/// Ground matters more as the end draws near. Until then, it is better to win the fight.
double urgency(int turns_left) {
  constexpr double kLeast = 0.12;
  const double waiting = turns_left / weights::kEndgame;
  return kLeast + (1 - kLeast) / (1 + waiting * waiting);
}

int turns_left(const Setting& setting, const State& state) {
  return std::min(
             {setting.last_turn() > 0 ? setting.last_turn() : kMostValue, setting.dusk_turn(), state.turn + kEndless}) -
         state.turn;
}

}  // namespace

Appraisal::Appraisal(const Setting& setting, const State& state, int side, const weights::Style& style)
    : evaluator(setting, state),
      setting_(setting),
      state_(state),
      experience_(Experience::of(setting)),
      side_(side),
      turns_left_(turns_left(setting, state)),
      caution_(style.caution),
      urgency_(style.ground * urgency(turns_left_)),
      means_(setting.units()) {
  constexpr double kPatience = 10;  // Turns.
  // Somebody must attack: whoever is behind, and with no last turn both, sooner or later.
  const int lead = points_of(evaluator, side) - points_of(evaluator, enemy_of(side));
  if (turns_left_ == kEndless) caution_ /= 1 + state.turn * state.turn / (kPatience * kPatience);
  if (lead < 0) caution_ *= 1 - 0.6 / (1 + turns_left_ / 4.0);
}

std::uint64_t Appraisal::condition_of(HolderId unit) {
  if (unit == kNone) return 0;
  std::uint64_t& known = means_[unit].condition;
  return known != 0 ? known : known = experience_.condition(setting_, unit, state_.holders[unit]);
}

const Effect& Appraisal::effect(int action, const Roles& roles) {
  const Rules& rules = setting_.rules;
  const Action& done = rules.actions[action];
  std::uint64_t key = mixed(mixed(1, condition_of(roles.unit)), condition_of(roles.target));
  Experience::Facts facts{};
  for (std::uint32_t read =
           done.reads.facts | (done.test_procedure == kNone ? 0 : rules.procedures[done.test_procedure].reads.facts);
       read != 0; read &= read - 1) {
    const int place = std::countr_zero(read);
    const Fact& fact = rules.facts[place];
    const HolderId keeper = keeper_of(fact, roles);
    facts[place] = static_cast<std::int16_t>(
        fact.on_map && state_.on_map
            ? evaluator.measure(place, roles)
            : (keeper == kNone ? fact.unless_told() : state_.holders[keeper].remembered[place]));
    key = mixed(key, static_cast<std::uint16_t>(facts[place]));
  }
  evaluator.charge(kMaxFacts);
  return experience_.effect(setting_, state_, action, roles, facts, key);
}

double Appraisal::gain(const Effect& effect, const Roles& roles) {
  const double own = experience_.worth[roles.unit] * effect.own + effect.score;
  if (roles.target == kNone) return own;
  double worth = experience_.worth[roles.target];
  if (setting_.side(roles.target) == setting_.side(roles.unit)) return own + worth * effect.other;
  worth *= 1 + setting_.awards.bounty(roles.target, setting_.side(roles.target));
  // One that stands on an objective must be shifted.
  for (std::size_t place = 0;
       state_.on_map && setting_.side(roles.unit) == side_ && place < setting_.objective_cells.size(); ++place) {
    if (experience_.ways_to_objective(setting_, roles.unit,
                                      static_cast<int>(place))[evaluator.field.cell(roles.target)] == 0)
      worth += experience_.objectives[place] * urgency_ / 2;
  }
  return own - worth * effect.other;
}

void Appraisal::place_in_turn(HolderId unit, Weapon& weapon, int march) {
  const Rules& rules = setting_.rules;
  const int now = slot_of(rules, state_);
  const int order = setting_.side(unit) == state_.first ? 0 : 1;
  const auto lets_march = [&](int action) { return std::ranges::contains(experience_.marches, action); };
  int before = 0;  // How far it may have gone by then.
  for (int place = 0; const Slot& slot : rules.slots) {
    const Phase& phase = rules.phases[slot.phase];
    const bool is_now = place == now;
    const bool is_later = place++ > now;
    if (slot.order != kNone && slot.order != order) continue;
    const int free = rules.grid.cells_in(evaluator.number(phase.moves, {setting_.roles_of(unit)}));
    const int ordered = std::ranges::any_of(phase.on_offer, lets_march) ? march : 0;
    if (std::ranges::contains(phase.on_offer, weapon.action)) {
      const int within = std::max(!phase.is_limited() || phase.times != 1 ? free : 0, phase.times != 1 ? ordered : 0);
      weapon.lead = std::max(weapon.lead, before + within);
      const bool to_come =
          is_later || (is_now && within > 0 && (phase.times == 0 || state_.holders[unit].acted < phase.times));
      weapon.to_come = weapon.to_come || to_come;
      weapon.forced = weapon.forced || (to_come && phase.must);
    }
    before += std::max(free, ordered);
  }
  weapon.lead += rules.grid.cells_in(approach_of(evaluator, rules.actions[weapon.action], unit));
}

const Appraisal::Means& Appraisal::means_of(HolderId unit) {
  Means& means = means_[unit];
  if (means.known) return means;
  const Rules& rules = setting_.rules;
  const Scope scope{setting_.roles_of(unit)};
  const auto may_do = [&](int action) {
    return setting_.profiles[unit].officer == rules.actions[action].by_officers &&
           evaluator.holds(rules.actions[action].by, scope);
  };
  for (const Phase& phase : rules.phases) means.pace += rules.grid.cells_in(evaluator.number(phase.moves, scope));
  double march = 0;
  for (const int action : experience_.marches)
    march = may_do(action) ? std::max(march, effect(action, scope.roles).mean_move()) : march;
  means.pace += march;
  means.weapons.clear();
  for (const int action : experience_.attacks) {
    if (means.weapons.full() || !may_do(action)) continue;
    means.weapons.push_back({.action = action, .furthest = furthest_target(evaluator, rules.actions[action], unit)});
    place_in_turn(unit, means.weapons.back(), static_cast<int>(std::lround(march)));
    means.pace = std::max<double>(means.pace, rules.grid.cells_in(approach_of(evaluator, rules.actions[action], unit)));
  }
  means.known = true;
  return means;
}

/// Empty if it is not allowed from there.
std::optional<double> Appraisal::strike(const Weapon& weapon, HolderId unit, HolderId target) {
  if (evaluator.field.distance(unit, target) > weapon.furthest) return std::nullopt;
  const Action& action = setting_.rules.actions[weapon.action];
  const Roles roles = setting_.roles_of(unit, target);
  if (setting_.profiles[target].officer != action.at_officers || !evaluator.holds(action.against, {roles}) ||
      !is_in_reach(evaluator, action, roles))
    return std::nullopt;
  return gain(effect(weapon.action, roles), roles);
}

/// From any side of the target that is near enough, whatever is in the way.
std::optional<double> Appraisal::charge(const Weapon& weapon, HolderId unit, HolderId target) {
  Field& field = evaluator.field;
  const Placing start = field.placing(unit);
  std::optional<double> best;
  Going going(evaluator, unit);
  for (int edge = 0; going.may_contact && edge < setting_.board.edges(); ++edge) {
    const Cell beside = setting_.board.neighbour(field.cell(target), edge);
    field.suppose(start);
    if (beside == kNone || going.cost(beside, 0) == Going::kBarred || !going.may_stop(beside)) continue;
    // To get behind it is to go round it.
    const bool behind = setting_.terrain.distance(start.cell, beside) > field.distance(unit, target);
    if (setting_.terrain.distance(start.cell, beside) + static_cast<int>(behind) > weapon.lead) continue;
    field.suppose(field.after_move(unit, beside, target));
    best = std::max(best, strike(weapon, unit, target));
    // With no facing, one side is much like another.
    if (best && !setting_.profiles[target].faces) break;
  }
  return best;
}

/// From where it stands, or after a move.
Prospect::Chance Appraisal::next_turn(HolderId unit, HolderId target) {
  Field& field = evaluator.field;
  const int apart = field.distance(unit, target);
  Prospect::Chance best;
  for (const Weapon& weapon : means_of(unit).weapons) {
    if (apart > weapon.furthest + weapon.lead) continue;
    const Supposing supposing(field);
    Placing placing = field.placing(unit);
    placing.moved = 0;
    field.suppose(placing);
    if (weapon.lead > 0 && setting_.profiles[unit].faces) field.suppose(field.after_move(unit, placing.cell, target));
    std::optional<double> worth = strike(weapon, unit, target);
    if (!worth && weapon.lead > 0 && may_leave(evaluator, unit)) {
      if (setting_.rules.actions[weapon.action].needs_contact) {
        worth = charge(weapon, unit, target);
      } else if (const Cell nearer = end_of_forced_move(evaluator, unit, Step::Way::Nearer, weapon.lead, target,
                                                        std::min(weapon.furthest, apart - 1));
                 nearer != placing.cell) {
        field.suppose(field.after_move(unit, nearer, target));
        worth = strike(weapon, unit, target);
      }
    }
    if (worth > 0) keep_best(best, {*worth, weapon.action, target});
  }
  return best;
}

double Appraisal::best_elsewhere(HolderId enemy, HolderId besides) {
  if (!means_[enemy].surveyed) {
    const Supposing supposing(evaluator.field);
    evaluator.field.supposed = {};
    std::array<Prospect::Chance, 2> targets;
    for (const HolderId unit : setting_.profiles[setting_.army(side_)].units) {
      if (state_.holders[unit].on_field()) keep_best(targets[1], next_turn(enemy, unit));
      if (targets[1].worth > targets[0].worth) std::swap(targets[0], targets[1]);
    }
    means_[enemy].targets = targets;
    means_[enemy].surveyed = true;
  }
  const auto& targets = means_[enemy].targets;
  return targets[targets[0].other == besides ? 1 : 0].worth;
}

/// What it could do from as near as it can get, wherever that is.
double Appraisal::at_close_quarters(HolderId unit, HolderId enemy) {
  Field& field = evaluator.field;
  const Supposing supposing(field);
  const Cell there = field.cell(enemy);
  const int edge = setting_.terrain.edge_towards(setting_.terrain.offset(there, field.cell(unit)), 0);
  double best = 0;
  for (const Weapon& weapon : means_of(unit).weapons) {
    Cell from = setting_.board.neighbour(there, edge);
    if (from != kNone && weapon.furthest > 1 && setting_.board.neighbour(from, edge) != kNone)
      from = setting_.board.neighbour(from, edge);
    if (from == kNone) continue;
    Placing placing = field.after_move(unit, from, enemy);
    placing.moved = 0;
    field.suppose(placing);
    const Action& action = setting_.rules.actions[weapon.action];
    const Roles roles = setting_.roles_of(unit, enemy);
    if (setting_.profiles[enemy].officer == action.at_officers && evaluator.holds(action.against, {roles}))
      best = std::max({best, gain(effect(weapon.action, roles), roles), weights::kLeastPull});
  }
  return best;
}

double Appraisal::nearness(HolderId unit, int half_cells) {
  constexpr double kSlowest = 0.5;
  const double turns = half_cells / (2 * std::max(means_of(unit).pace, kSlowest));
  return turns > turns_left_ + 1 ? 0 : discount(turns);
}

void Appraisal::take_bearings(HolderId unit) {
  const Supposing supposing(evaluator.field);
  evaluator.field.supposed = {};
  const auto reach_of = [&](HolderId one) {
    int furthest = 0;
    for (const Weapon& weapon : means_of(one).weapons) furthest = std::max(furthest, weapon.furthest + weapon.lead);
    return furthest;
  };
  bearings_.lures.clear();
  bearings_.goals.clear();
  for (const HolderId enemy : setting_.profiles[setting_.army(enemy_of(side_))].units) {
    if (!state_.holders[enemy].on_field()) continue;
    bearings_.lures.push_back({enemy, at_close_quarters(unit, enemy),
                               experience_.ways_to(setting_, unit, state_.holders[enemy].cell),
                               std::max(reach_of(unit), reach_of(enemy))});
  }
  for (int place = 0; place < std::ssize(setting_.objective_cells) && !setting_.profiles[unit].officer; ++place) {
    std::array<double, kSides> nearest{};
    for (const HolderId other : setting_.unit_ids()) {
      if (other == unit || !state_.holders[other].on_field() || setting_.profiles[other].officer) continue;
      double& best = nearest[setting_.side(other)];
      best = std::max(
          best, nearness(other, experience_.ways_to_objective(setting_, other, place)[state_.holders[other].cell]));
    }
    // One that is held needs guarding only as far as the enemy could get there.
    const double need = state_.objectives[place] == side_ ? nearest[enemy_of(side_)] : 1;
    bearings_.goals.push_back({experience_.objectives[place] * urgency_ * need, nearest[side_],
                               experience_.ways_to_objective(setting_, unit, place)});
  }
  bearings_.left = experience_.worth[unit] * experience_.fitness(setting_, unit, state_.holders[unit]);
  bearings_.unit = unit;
}

void Appraisal::weigh_ground(Cell cell, Prospect& prospect) {
  constexpr double kSupport = 0.15;
  constexpr double kLeading = 0.5;
  constexpr double kStanding = 0.3;
  double most = 0;
  if (const HolderId unit = bearings_.unit; !setting_.profiles[unit].officer)
    prospect.ground += weights::kAward * experience_.worth[unit] *
                       setting_.awards.lure(state_.awards, side_, unit, state_.holders[unit].cell, cell);
  for (int place = 0; const Bearings::Goal& goal : bearings_.goals) {
    const double near = nearness(bearings_.unit, goal.ways[cell]);
    const bool first_there = goal.ways[cell] == 0 && goal.others < 1;
    const double worth =
        goal.worth * (kSupport * near + kLeading * std::max(near - goal.others, 0.0) + (first_there ? kStanding : 0));
    prospect.ground += worth;
    if (worth > most) prospect.objective = place;
    most = std::max(most, worth);
    ++place;
  }
}

Prospect Appraisal::at(const Placing& placing) {
  const HolderId unit = placing.unit;
  if (bearings_.unit != unit) take_bearings(unit);
  const Supposing supposing(evaluator.field);
  evaluator.field.suppose(placing);
  const Means& means = means_of(unit);
  Prospect prospect;
  double worst = 0;
  double threats = 0;
  for (const Bearings::Lure& lure : bearings_.lures) {
    evaluator.charge(4);
    keep_best(prospect.pull,
              {weights::kPull * lure.worth * discount(lure.ways[placing.cell] / (2 * std::max(means.pace, 1.0))), 0,
               lure.enemy});
    if (evaluator.field.distance(unit, lure.enemy) > lure.reach) continue;
    for (const Weapon& weapon : means.weapons) {
      const std::optional<double> worth = weapon.to_come ? strike(weapon, unit, lure.enemy) : std::nullopt;
      if (worth && (*worth > 0 || weapon.forced)) keep_best(prospect.now, {*worth, weapon.action, lure.enemy});
    }
    if (turns_left_ > 0) keep_best(prospect.next, next_turn(unit, lure.enemy));
    const Prospect::Chance threat = next_turn(lure.enemy, unit);
    if (threat.action == kNone) continue;
    threats += threat.worth;
    const double shared = std::min(threat.worth, best_elsewhere(lure.enemy, unit));
    const double danger = caution_ * (threat.worth - (1 - weights::kSharedThreat) * shared);
    prospect.danger.worth += danger;
    if (danger > worst) prospect.danger = {prospect.danger.worth, threat.action, lure.enemy};
    worst = std::max(worst, danger);
  }
  if (threats > 0)
    prospect.danger.worth += caution_ * weights::kConcentration * threats * std::min(threats / bearings_.left, 1.0);
  prospect.next.worth *= weights::kNextTurn;
  weigh_ground(placing.cell, prospect);
  return prospect;
}

bool Appraisal::would_be_followed(HolderId unit, Cell to, HolderId enemy) {
  if (enemy == kNone || means_of(unit).pace > means_of(enemy).pace) return false;
  const Cell there = state_.holders[enemy].cell;
  return setting_.terrain.distance(to, there) > setting_.terrain.distance(state_.holders[unit].cell, there);
}

bool Appraisal::has_target(HolderId unit) {
  return std::ranges::any_of(setting_.profiles[setting_.army(enemy_of(side_))].units, [&](HolderId enemy) {
    return state_.holders[enemy].on_field() && std::ranges::any_of(means_of(unit).weapons, [&](const Weapon& weapon) {
             return strike(weapon, unit, enemy).has_value();
           });
  });
}

int Appraisal::way_to_enemy(HolderId unit, Cell from) {
  int least = kMostValue;
  for (const HolderId enemy : setting_.profiles[setting_.army(enemy_of(side_))].units) {
    if (state_.holders[enemy].on_field())
      least = std::min<int>(least, experience_.ways_to(setting_, unit, state_.holders[enemy].cell)[from]);
  }
  return least;
}

double Appraisal::ground() {
  double total = 0;
  for (const auto& [worth, holder] : std::views::zip(experience_.objectives, state_.objectives))
    total += holder == kNone ? 0 : (holder == side_ ? worth : -worth);
  for (const HolderId unit : setting_.unit_ids()) {
    const Holder& holder = state_.holders[unit];
    if (setting_.awards.empty() || !state_.on_map || !holder.on_field() || setting_.profiles[unit].officer) continue;
    const int side = setting_.side(unit);
    total += (side == side_ ? 1 : -1) * weights::kAward * experience_.worth[unit] *
             setting_.awards.lure(state_.awards, side, unit, holder.cell, holder.cell);
  }
  return total * urgency_ / 2;
}

double Appraisal::material() {
  double total = 0;
  for (const HolderId unit : setting_.unit_ids())
    total += (setting_.side(unit) == side_ ? 1 : -1) * experience_.worth[unit] *
             experience_.fitness(setting_, unit, state_.holders[unit]);
  return total;
}

}  // namespace adjutant::rulebook
