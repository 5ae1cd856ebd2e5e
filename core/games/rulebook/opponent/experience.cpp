#include "core/games/rulebook/opponent/experience.hpp"
#include <queue>
#include "core/games/rulebook/field/reach.hpp"
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/opponent/odds.hpp"
#include "core/games/rulebook/opponent/orders.hpp"
#include "core/games/rulebook/opponent/weights.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/opponent/memo.hpp"

namespace adjutant::rulebook {
namespace {

/// Enough for every starter's to be exact.
constexpr OddsLimits kLimits{.work = 3'000'000, .samples = 200};
constexpr OddsLimits kFineLimits{.work = 400'000, .samples = 40};

int lead_of(Evaluator& evaluator, int side) {
  return points_of(evaluator, side) - points_of(evaluator, enemy_of(side));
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
    if (offered && action.at != Action::At::Enemy && gives_orders(rules, action)) orders.push_back(place);
    ++place;
  }
  fine_grained = std::ranges::any_of(setting.profiles | std::views::take(setting.units()), [&](const Profile& profile) {
    constexpr int kFinest = 64;
    return std::ranges::any_of(ids<int>(rules.tracks.size()), [&](int track) {
      const int reach = profile.most[track] == kMostValue ? profile.start[track] : profile.most[track];
      return profile.has(rules.tracks[track].on) && reach - rules.tracks[track].from >= kFinest;
    });
  });
  sort_units(setting);
  value_victory(setting);
}

void Experience::sort_units(const Setting& setting) {
  Evaluator evaluator(setting, opening_);
  std::vector<std::vector<int>> costs;
  for (const HolderId unit : setting.unit_ids()) {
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
  for (const HolderId unit : setting.unit_ids()) {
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
  for (const HolderId unit : setting.unit_ids()) {
    const double own = setting.profiles[unit].officer ? weights::kOfficer : 1;
    worth[unit] += mean > 0 ? (own + points[unit] / mean) / 2 : own;
  }
  double all = 0;
  for (std::size_t place = 0; place < setting.places.size(); ++place) {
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

Holder Experience::roughly(const Setting& setting, HolderId id, Holder holder) const {
  constexpr int kBitsKept = 3;
  if (!fine_grained) return holder;
  const Profile& profile = setting.profiles[id];
  for (const auto& [track, value, start, most] :
       std::views::zip(setting.rules.tracks, holder.tracks, profile.start, profile.most)) {
    if (value == start) continue;
    const int step = 1 << std::max(std::bit_width(static_cast<unsigned>(std::abs(value))) - kBitsKept, 0);
    value = static_cast<std::int16_t>(track.quiet ? start
                                                  : (track.bands.empty()
                                                         ? std::clamp(value / step * step, track.from, int{most})
                                                         : track.typical(value, start, most)));
  }
  for (int place = 0; const Condition& state : setting.rules.states) {
    if (state.quiet) holder.states &= ~bit(place);
    ++place;
  }
  return holder;
}

std::uint64_t Experience::condition(const Setting& setting, HolderId id, const Holder& holder) const {
  return hash_of(roughly(setting, id, holder), bit(static_cast<int>(setting.rules.tracks.size())) - 1, ~0U);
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
  const std::int64_t work =
      for_each_end(setting, state, fine_grained ? kFineLimits : kLimits, visit) + setting.holders();
  allowance_ -= work;
  work_done += work;
  state.stack.clear();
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
    key = mixed(key, hash_of(roughly(setting, whole, now.holders[whole]), done.reads.tracks & wider_.tracks,
                             done.reads.states & wider_.states));
  if (const auto known = effects_.find(key); known != effects_.end()) return known->second;

  const Roles roles = setting.roles_of(unit, target);
  const auto rough = [&](HolderId id) { return roughly(setting, id, now.holders[id]); };
  State state = staged(setting, roles, rough(actual.unit), rough(target == kNone ? actual.unit : actual.target));
  state.weather = now.weather;
  state.facts = facts;
  for (const HolderId whole : std::span(wholes).first(wide ? wholes.size() : 0)) {
    // Only what the key has may count.
    const Holder known = rough(whole);
    for (int track = 0; track < std::ssize(setting.rules.tracks); ++track) {
      if (has_bit(done.reads.tracks & wider_.tracks, track)) state.holders[whole].tracks[track] = known.tracks[track];
    }
    state.holders[whole].states = known.states & done.reads.states & wider_.states;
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
  if (const std::uint32_t after = ends.empty() ? 0 : std::get<1>(ends[0]).states;
      ends.size() == 1 && after != state.holders[unit].states)
    effect.states = after;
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
