#include "core/games/rulebook/field/aim.hpp"
#include "core/games/rulebook/field/outlook.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

bool is_target(const Setting& setting, const State& state, const Action& action, HolderId unit, HolderId target) {
  return target != unit && state.holders[target].on_field() &&
         (setting.side(target) == setting.side(unit)) == (action.at == Action::At::Friend);
}

/// Whether the map allows one unit's action, from any place that it could first go to.
class Aiming {
 public:
  Aiming(Evaluator& evaluator, const Action& action, HolderId unit)
      : evaluator_(evaluator),
        action_(action),
        furthest_(furthest_target(evaluator, action, unit)),
        approach_(approach_of(evaluator, action, unit)) {}

  bool allows(const Roles& roles) {
    const GridRules& grid = evaluator_.setting.rules.grid;
    // A road may take it further than its approach, and a step across a corner may count for nothing.
    if (roles.target != kNone && (!action_.approach || !grid.road_bonus) &&
        evaluator_.field.distance(roles.unit, roles.target) >
            furthest_ + (action_.approach ? grid.cells_in(approach_) + 1 : 0))
      return false;
    if (!action_.approach) return is_in_reach(evaluator_, action_, roles);
    bool found = false;
    const auto look_among = [&](std::span<const Cell> cells) {
      for_each_approach(evaluator_, action_, roles, cells, [&](Cell /*cell*/) { return !(found = true); });
      return found;
    };
    if (look_among(std::array{evaluator_.field.cell(roles.unit)})) return true;
    if (!reach_) cells_ = reach_.emplace(evaluator_).find(roles.unit, approach_);
    return look_among(cells_.subspan(1));
  }

 private:
  Evaluator& evaluator_;
  const Action& action_;
  int furthest_;
  int approach_;
  std::optional<Reach> reach_;
  std::span<const Cell> cells_;
};

void offer_action(const Play& play, Evaluator& evaluator, HolderId unit, int place, bool for_people) {
  const Action& action = play.rules.actions[place];
  const Setting& setting = play.setting;
  Scope scope{setting.roles_of(unit)};
  if (setting.profiles[unit].officer != action.by_officers || !evaluator.holds(action.by, scope)) return;
  Answer answer{.verb = action.at == Action::At::Nobody ? Verb::Act : Verb::Attack,
                .piece = unit,
                .item = static_cast<std::int16_t>(place),
                .value = static_cast<int>(action.any_time)};
  const auto offer = [&] { for_people ? play.question.offer_to_people(answer) : play.offer(answer); };
  std::optional<Aiming> aiming;
  if (play.state.on_map) aiming.emplace(evaluator, action, unit);
  if (action.at == Action::At::Nobody) return !aiming || aiming->allows(scope.roles) ? offer() : void();
  for (const HolderId target : setting.unit_ids()) {
    scope.roles.target = answer.target = target;
    evaluator.charge(1);
    if (is_target(setting, play.state, action, unit, answer.target) &&
        setting.profiles[answer.target].officer == action.at_officers && evaluator.holds(action.against, scope) &&
        (!aiming || aiming->allows(scope.roles)))
      offer();
  }
}

/// Gives the work that it took.
int list_actions(const Play& play, int side, bool for_people, bool one_will_do) {
  const State& state = play.state;
  const Phase& phase = play.rules.phases[state.phase];
  Evaluator evaluator(play.setting, state);
  for (const HolderId unit : play.setting.unit_ids()) {
    if (one_will_do && !play.question.options.empty()) break;
    evaluator.charge(1 + static_cast<int>(phase.on_offer.size()));
    if (!state.holders[unit].on_field()) continue;
    // Only at a table may a unit be made to act again.
    const bool in_go = is_in_go(play.setting, state, side, unit) && !(for_people && state.on_map);
    const bool spent = phase.times > 0 && state.holders[unit].acted >= phase.times;
    for (const int action : phase.on_offer) {
      if (in_go && for_people == (spent && !play.rules.actions[action].free))
        offer_action(play, evaluator, unit, action, for_people);
    }
    for (int action = 0; for_people && action < std::ssize(play.rules.actions); ++action) {
      if (play.rules.actions[action].any_time) offer_action(play, evaluator, unit, action, true);
    }
  }
  return evaluator.work();
}

}  // namespace

bool is_in_go(const Setting& setting, const State& state, int side, HolderId unit) {
  const Profile& profile = setting.profiles[unit];
  return state.holders[unit].on_field() && (side == kNone || profile.side == side) &&
         (state.command == kNone || profile.command == state.command);
}

void offer_actions(const Play& play, int side, bool for_people) {
  play.question.work += list_actions(play, side, for_people, false);
}

bool can_act(const Play& play, int side) {
  play.spend(list_actions(play, side, false, true));
  if (play.question.options.empty()) offer_moves(play, side);
  const bool any = !play.question.options.empty();
  play.question.options.clear();
  return any;
}

void assume_facts(const Play& play, const Roles& roles) {
  for (int place = 0; const Fact& fact : play.rules.facts) {
    const HolderId keeper = keeper_of(fact, roles);
    if (!has_bit(play.state.told, place))
      play.state.facts[place] = keeper == kNone ? static_cast<std::int16_t>(fact.unless_told())
                                                : play.state.holders[keeper].remembered[place];
    ++place;
  }
}

void tell_fact(const Play& play, const Roles& roles, int fact, int value) {
  play.state.told |= bit(fact);
  play.state.facts[fact] = static_cast<std::int16_t>(value);
  if (const HolderId keeper = keeper_of(play.rules.facts[fact], roles); keeper != kNone)
    play.change(keeper).remembered[fact] = play.state.facts[fact];
}

void offer_values(const Play& play, int fact) {
  for (const int value : play.rules.facts[fact].values)
    play.offer({.verb = Verb::Tell, .item = static_cast<std::int16_t>(fact), .value = value});
}

void use_action(const Play& play, HolderId unit) {
  State& state = play.state;
  std::int16_t& acted = state.holders[unit].acted;
  acted = static_cast<std::int16_t>(std::min(acted + 1, kMostValue));
  if (state.allowance > 0) --state.allowance;
  state.passes = -1;
  if (play.rules.phases[state.phase].activation == Phase::Activation::Deck) state.tokens = {1, 1};
}

void measure_facts(const Play& play, const Roles& roles, std::uint32_t facts) {
  Evaluator evaluator = play.evaluator();
  for (facts &= play.rules.measured_facts; facts != 0; facts &= facts - 1) {
    const int fact = std::countr_zero(facts);
    play.state.facts[fact] = static_cast<std::int16_t>(evaluator.measure(fact, roles));
    play.state.told |= bit(fact);
  }
}

void begin_action(const Play& play, const Answer& answer) {
  State& state = play.state;
  const Action& action = play.rules.actions[answer.item];
  if (!action.free && !action.any_time) use_action(play, answer.piece);
  state.last_mover = kNone;
  state.rolled = false;
  if (!state.on_map && !action.free && !action.any_time)
    state.holders[answer.piece].lately =
        action.repeats ? Repeatable{answer.item, answer.target, state.turn} : Repeatable{};
  rearm_triggers(play);
  push_frame(play, {List::Actions, answer.item}, play.setting.roles_of(answer.piece, answer.target));
  state.stack.back().stage = Stage::Test;
  play.emit({.kind = Happening::Began,
             .at = {List::Actions, answer.item},
             .who = answer.piece,
             .other = answer.target,
             .value = static_cast<int>(state.repeating)});
}

std::vector<Answer> repeats_among(const State& view, const Question& question) {
  std::vector<Answer> repeats;
  for (const Answer& option : question.options | std::views::take(question.for_computers())) {
    if ((option.verb == Verb::Act || option.verb == Verb::Attack) &&
        view.holders[option.piece].lately == Repeatable{option.item, option.target, view.turn - 1})
      repeats.push_back(option);
  }
  return repeats;
}

void break_off_repeats(const Play& play, HolderId unit) {
  for (const HolderId other : play.setting.unit_ids()) {
    Repeatable& lately = play.state.holders[other].lately;
    if (other == unit || lately.target == unit) lately = {};
  }
}

void ask_form(const Play& play, Frame& frame) {
  const Action& action = play.rules.actions[frame.at.procedure];
  // Its test may have been the end of it.
  if (play.state.changed && start_trigger(play)) return;
  if (std::ranges::any_of(std::array{frame.roles.unit, frame.roles.target},
                          [&](HolderId party) { return party != kNone && !play.state.holders[party].on_field(); })) {
    frame.at.step = kNone;
    frame.stage = Stage::Begin;
    return;
  }
  if (play.touched != nullptr) {
    // So that the computer can see from an action's odds how often its test is passed.
    play.change(frame.roles.unit).acted = 1;
    frame.stage = Stage::Begin;
    return;
  }
  const bool on_map = play.state.on_map;
  const std::uint32_t read = (action.reads.facts | play.rules.reads(action.needs).facts) & ~play.rules.late_facts;
  if (on_map) measure_facts(play, frame.roles, read);
  assume_facts(play, frame.roles);
  play.ask(Stage::Form, frame.roles.unit, Source::Fact);
  play.offer({.verb = Verb::Go});
  if (play.state.repeating) {
    play.state.told |= read;
    return;
  }
  if (const std::uint32_t unknown = on_map ? read & ~play.rules.measured_facts : read; unknown != 0) {
    Evaluator evaluator = play.evaluator();
    Outlook outlook(evaluator);
    outlook.look_at_action(frame);
    for (int fact = 0; fact < std::ssize(play.rules.facts); ++fact) {
      if (has_bit(outlook.facts & unknown, fact)) offer_values(play, fact);
    }
  }
  // With nobody to look at the map, a fact stands as it is.
  if (on_map) play.question.for_people = static_cast<int>(play.question.options.size()) - 1;
  // At a table a fight shows its odds before its dice, even with nothing to ask.
  play.question.cue = action.at != Action::At::Nobody && action.rolls && (!on_map || play.question.for_people > 0);
  play.question.compound = !play.state.rolled;
}

}  // namespace adjutant::rulebook
