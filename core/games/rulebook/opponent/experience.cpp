#include "core/games/rulebook/opponent/experience.hpp"
#include <queue>
#include "core/games/rulebook/field/reach.hpp"
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/opponent/odds.hpp"
#include "core/games/rulebook/opponent/weights.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/opponent/memo.hpp"

namespace adjutant::rulebook {
namespace {

/// Enough for every starter's to be exact.
constexpr OddsLimits kLimits{.work = 3'000'000, .samples = 200};

double share_left(const Setting& setting, const State& state, HolderId unit) {
  return static_cast<double>(strength_of(setting, state, unit)) / setting.roster[unit].strength;
}

int lead_of(Evaluator& evaluator, int side) {
  return points_of(evaluator, side) - points_of(evaluator, enemy_of(side));
}

bool may_do(Evaluator& evaluator, const Action& action, HolderId unit, HolderId target) {
  const Setting& setting = evaluator.setting;
  const Scope scope{setting.roles_of(unit, target)};
  return setting.profiles[unit].officer == action.by_officers && evaluator.holds(action.by, scope) &&
         (target == kNone ||
          (setting.profiles[target].officer == action.at_officers && evaluator.holds(action.against, scope)));
}

void add_move(Effect& effect, int cells, double chance) {
  auto& moves = effect.moves;
  auto* same = std::ranges::find(moves, cells, &Effect::Move::cells);
  if (same == moves.end() && !moves.full()) {
    moves.push_back({cells, chance});
    std::ranges::sort(moves, {}, &Effect::Move::cells);
    return;
  }
  if (same == moves.end())
    same = std::ranges::min_element(moves, {}, [&](const Effect::Move& move) { return std::abs(move.cells - cells); });
  same->chance += chance;
}

}  // namespace

Experience& Experience::of(const Setting& setting) {
  std::shared_ptr<Experience>& own = *setting.experience;
  if (!own) own = std::make_shared<Experience>(setting);
  return *own;
}

Experience::Experience(const Setting& setting) : opening_(Rulebook::initial_state(setting)) {
  const Rules& rules = setting.rules;
  opening_.on_map = false;
  for (Holder& holder : opening_.holders) holder.status = Status::OnField;
  for (int place = 0; place < std::ssize(rules.tracks); ++place)
    wider_.tracks |= rules.tracks[place].on >= On::Command ? bit(place) : 0U;
  for (int place = 0; place < std::ssize(rules.states); ++place)
    wider_.states |= rules.states[place].on >= On::Command ? bit(place) : 0U;
  for (int place = 0; const Action& action : rules.actions) {
    const bool offered = std::ranges::any_of(
        rules.phases, [&](const Phase& phase) { return std::ranges::contains(phase.on_offer, place); });
    if (offered && action.at == Action::At::Enemy) attacks.push_back(place);
    if (offered && action.at == Action::At::Nobody && action.moves_units) marches.push_back(place);
    ++place;
  }
  sort_units(setting);
  value_victory(setting);
}

void Experience::sort_units(const Setting& setting) {
  Evaluator evaluator(setting, opening_);
  std::vector<std::vector<int>> costs;
  for (HolderId unit = 0; unit < setting.units(); ++unit) {
    const Profile& own = setting.profiles[unit];
    kinds_.push_back(static_cast<HolderId>(index_where(setting.profiles, [&](const Profile& other) {
      return other.side == own.side && other.tags == own.tags && other.stats == own.stats && other.start == own.start;
    })));
    Going going(evaluator, unit);
    std::vector<int>& cost = costs.emplace_back(setting.rules.all_grounds.size());
    for (const Cell cell : setting.board.cells()) cost[setting.terrain.grounds[cell]] = going.cost(cell, 0);
    goers_.push_back(static_cast<HolderId>(std::ranges::find(costs, cost) - costs.begin()));
  }
}

/// By taking away each unit in turn, and giving each objective, to see what the rules make of it.
void Experience::value_victory(const Setting& setting) {
  State state = opening_;
  state.objectives.fill(kNone);
  Evaluator evaluator(setting, state);
  const Victory& victory = setting.rules.victory;
  const bool scored = victory.needs || setting.last_turn() > 0 || setting.keeps().clock;
  const int lead = lead_of(evaluator, 0);
  std::vector<double> points;
  double mean = 0;
  int fighters = 0;
  for (HolderId unit = 0; unit < setting.units(); ++unit) {
    const int side = setting.side(unit);
    state.holders[unit].status = Status::Removed;
    points.push_back(scored ? std::max((side == 0 ? 1 : -1) * (lead - lead_of(evaluator, 0)), 0) : 0);
    const bool fatal = cause_to_win(evaluator, enemy_of(side)) == Cause::Broken &&
                       setting.profiles[setting.army(side)].units.size() > 2;
    worth.push_back(fatal ? weights::kFatal : 0);
    state.holders[unit].status = Status::OnField;
    mean += points.back();
    fighters += static_cast<int>(!setting.profiles[unit].officer);
  }
  mean /= fighters;
  for (HolderId unit = 0; unit < setting.units(); ++unit) {
    const double own = setting.profiles[unit].officer ? weights::kOfficer : 1;
    worth[unit] += mean > 0 ? (own + points[unit] / mean) / 2 : own;
  }
  double all = 0;
  for (std::size_t place = 0; place < setting.scenario.objectives.size(); ++place) {
    state.objectives[place] = 0;
    objectives.push_back(scored ? lead_of(evaluator, 0) - lead : 0);
    all += std::abs(objectives.back());
    state.objectives[place] = kNone;
  }
  // Where losses score nothing, all that does is worth half of an army.
  const int needed = evaluator.number(victory.needs, {setting.roles_of(setting.army(0))});
  point = !scored ? 0 : (mean > 0 ? 1 / mean : fighters / (2.0 * kSides) / std::max<double>({all, 1.0 * needed, 1}));
  for (double& objective : objectives) objective *= point;
}

void Experience::begin_slice() {
  constexpr std::size_t kMostKept = 200'000;
  allowance_ = kLimits.work / 2;
  has_learnt_ = false;
  if (effects_.size() > kMostKept) effects_.clear();
}

std::uint64_t Experience::condition(const Setting& setting, const Holder& holder) {
  std::uint64_t hash = mixed(1, holder.states);
  for (std::size_t track = 0; track < setting.rules.tracks.size(); ++track)
    hash = mixed(hash, static_cast<std::uint16_t>(holder.tracks[track]));
  return hash;
}

State Experience::staged(const Setting& setting, const Roles& roles, const Holder& unit, const Holder& target) const {
  State state = opening_;
  for (const auto& [id, now] : {std::pair(roles.unit, &unit), {roles.target, &target}}) {
    if (id == kNone) continue;
    state.holders[id].tracks = now->tracks;
    state.holders[id].states = now->states;
  }
  pass_over_triggers(setting, state);
  return state;
}

void Experience::walk(const Setting& setting, State& state, int action, const Roles& roles,
                      const std::function<void(State&, double)>& visit) {
  if (allowance_ <= 0 && has_learnt_) throw Unfinished{};  // NOLINT(*-exception-baseclass): it is no error
  Question unasked;
  push_frame({setting, state, unasked}, {List::Actions, static_cast<std::int16_t>(action)}, roles);
  state.stack.back().stage = Stage::Test;
  allowance_ -= for_each_end(setting, state, kLimits, visit) + setting.holders();
  state.stack.clear();
}

/// Against the first enemy that it could fight, and from the first that could fight it.
Experience::Powers Experience::powers(const Setting& setting, HolderId unit, const Holder& holder) {
  unit = kinds_[unit];
  const std::uint64_t key = mixed(condition(setting, holder), unit);
  if (const auto known = powers_.find(key); known != powers_.end()) return known->second;
  const Rules& rules = setting.rules;
  State state = staged(setting, setting.roles_of(unit), holder, holder);
  Evaluator evaluator(setting, state);
  Evaluator fresh(setting, opening_);
  const std::vector<HolderId>& enemies = setting.profiles[setting.army(enemy_of(setting.side(unit)))].units;
  Powers found;
  bool attacked = false;
  for (const int action : attacks | std::views::take(4)) {
    const auto target = std::ranges::find_if(
        enemies, [&](HolderId enemy) { return may_do(evaluator, rules.actions[action], unit, enemy); });
    double harm = 0;
    if (target != enemies.end()) {
      const double before = share_left(setting, state, *target);
      walk(setting, state, action, setting.roles_of(unit, *target),
           [&](const State& end, double chance) { harm += chance * (before - share_left(setting, end, *target)); });
    }
    found.harm = std::max(found.harm, harm);
    const auto attacker = std::ranges::find_if(
        enemies, [&](HolderId enemy) { return may_do(fresh, rules.actions[action], enemy, unit); });
    if (attacker == enemies.end() || std::exchange(attacked, true)) continue;
    walk(setting, state, action, setting.roles_of(*attacker, unit),
         [&](const State& end, double chance) { found.frailty += end.holders[unit].lost() ? chance : 0; });
  }
  for (const Phase& phase : rules.phases)
    found.pace =
        std::max<double>(found.pace, rules.grid.cells_in(evaluator.number(phase.moves, {setting.roles_of(unit)})));
  for (const int action : marches | std::views::take(2)) {
    double pace = 0;
    if (may_do(evaluator, rules.actions[action], unit, kNone))
      walk(setting, state, action, setting.roles_of(unit),
           [&](const State& end, double chance) { pace += chance * end.holders[unit].moved; });
    found.pace = std::max(found.pace, pace);
  }
  has_learnt_ = true;
  return powers_[key] = found;
}

double Experience::fitness(const Setting& setting, HolderId unit, const Holder& holder) {
  constexpr double kMostGain = 1.5;
  if (holder.lost()) return 0;
  const Powers now = powers(setting, unit, holder);
  const Powers fresh = powers(setting, unit, opening_.holders[kinds_[unit]]);
  const auto share = [&](double Powers::* power) {
    return fresh.*power > 0 ? std::clamp(now.*power / fresh.*power, 0.0, kMostGain) : 1;
  };
  const double power = (1 - weights::kPaceShare) * share(&Powers::harm) + weights::kPaceShare * share(&Powers::pace);
  const double strength = static_cast<double>(strength_of(setting, holder, unit)) / setting.roster[unit].strength;
  return std::max(weights::kPresence + weights::kStrength * strength + weights::kPower * power -
                      weights::kFrailty * (now.frailty - fresh.frailty),
                  weights::kLeast);
}

const Effect& Experience::effect(const Setting& setting, const State& now, int action, const Roles& actual,
                                 const Facts& facts, std::uint64_t key) {
  const Action& done = setting.rules.actions[action];
  // Units of a kind share their odds, unless the rules look further than the two of them.
  const bool wide = (done.reads.tracks & wider_.tracks) != 0 || (done.reads.states & wider_.states) != 0;
  const bool particular = wide || done.reads.far || done.at == Action::At::Friend;
  const auto standing_in = [&](HolderId unit) { return unit == kNone || particular ? unit : kinds_[unit]; };
  const HolderId unit = standing_in(actual.unit);
  const HolderId target = standing_in(actual.target);
  key = mixed(key, MemoKey().add(action, 8).add(unit, 10).add(target, 10).add(now.weather, 8).bits());
  const std::array wholes{actual.command, actual.army, target == kNone ? actual.army : setting.profiles[target].command,
                          setting.army(enemy_of(setting.side(unit)))};
  for (const HolderId whole : std::span(wholes).first(wide ? wholes.size() : 0))
    key = mixed(key, condition(setting, now.holders[whole]));
  if (const auto known = effects_.find(key); known != effects_.end()) return known->second;

  const Roles roles = setting.roles_of(unit, target);
  State state =
      staged(setting, roles, now.holders[actual.unit], now.holders[target == kNone ? actual.unit : actual.target]);
  state.weather = now.weather;
  state.facts = facts;
  for (const HolderId whole : std::span(wholes).first(wide ? wholes.size() : 0)) {
    state.holders[whole].tracks = now.holders[whole].tracks;
    state.holders[whole].states = now.holders[whole].states;
  }
  const int side = setting.side(unit);
  Evaluator before(setting, state);
  const int lead = lead_of(before, side);
  // The parties are rated afterwards, since that may take more walks.
  std::vector<std::tuple<double, Holder, Holder>> ends;
  Effect effect;
  walk(setting, state, action, roles, [&](State& end, double chance) {
    Holder& own = end.holders[unit];
    Holder& other = end.holders[target == kNone ? unit : target];
    ends.emplace_back(chance, own, other);
    effect.passes += chance * own.acted;
    effect.stops += end.ending == Ending::None ? 0 : chance;
    if (own.moved > 0) add_move(effect, own.moved, chance);
    if (end.declared != kNone) effect.score += chance * (end.declared == side ? weights::kVictory : -weights::kVictory);
    own.status = other.status = Status::OnField;
    Evaluator after(setting, end);
    if (setting.rules.victory.points) effect.score += chance * point * (lead_of(after, side) - lead);
  });
  effect.own = -fitness(setting, unit, state.holders[unit]);
  effect.other = target == kNone ? 0 : -fitness(setting, target, state.holders[target]);
  for (const auto& [chance, own, other] : ends) {
    effect.own += chance * fitness(setting, unit, own);
    if (target != kNone) effect.other += chance * fitness(setting, target, other);
  }
  has_learnt_ = true;
  return effects_[key] = effect;
}

std::span<const std::int16_t> Experience::ways(const Setting& setting, HolderId unit, int goal,
                                               std::span<const Cell> ends) {
  constexpr int kBarredCost = 40;  // It may yet be able to shoot across.
  std::vector<std::int16_t>& costs = ways_[goers_[unit] * (kMaxCells + kMaxObjectives) + goal];
  if (!costs.empty()) return costs;
  Evaluator evaluator(setting, opening_);
  Going going(evaluator, goers_[unit]);
  costs.assign(setting.board.size(), kMostValue);
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
  for (const Cell end : ends) open.emplace(costs[end] = 0, end);
  for (; !open.empty(); open.pop()) {
    const auto [spent, place] = open.top();
    for (int direction = 0; spent == costs[place] && direction < setting.board.directions(); ++direction) {
      const Cell next = setting.board.neighbour(Cell(place), direction);
      if (next == kNone) continue;
      const int step = going.cost(next, direction);
      const int total = spent + (step == Going::kBarred ? kBarredCost : step);
      if (total < costs[next]) open.emplace(costs[next] = static_cast<std::int16_t>(total), next);
    }
  }
  return costs;
}

std::span<const std::int16_t> Experience::ways_to(const Setting& setting, HolderId unit, Cell goal) {
  return ways(setting, unit, goal, std::span(&goal, 1));
}

std::span<const std::int16_t> Experience::ways_to_objective(const Setting& setting, HolderId unit, int objective) {
  return ways(setting, unit, kMaxCells + objective, setting.objective_cells[objective]);
}

}  // namespace adjutant::rulebook
