#include "core/games/rulebook/field/outlook.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

bool is_target(const Setting& setting, const State& state, const Action& action, HolderId unit, HolderId target) {
  return target != unit && state.holders[target].on_field() &&
         (setting.side(target) == setting.side(unit)) == (action.at == Action::At::Friend);
}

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
  if (action.at == Action::At::Nobody) return offer();
  for (answer.target = 0; answer.target < setting.units(); ++answer.target) {
    scope.roles.target = answer.target;
    evaluator.charge(1);
    if (is_target(setting, play.state, action, unit, answer.target) &&
        setting.profiles[answer.target].officer == action.at_officers && evaluator.holds(action.against, scope))
      offer();
  }
}

/// Gives the work that it took.
int list_actions(const Play& play, int side, bool for_people, bool one_will_do) {
  const State& state = play.state;
  const Phase& phase = play.rules.phases[state.phase];
  Evaluator evaluator(play.setting, state);
  for (HolderId unit = 0; unit < play.setting.units() && (!one_will_do || play.question.options.empty()); ++unit) {
    evaluator.charge(1 + static_cast<int>(phase.on_offer.size()));
    const Profile& profile = play.setting.profiles[unit];
    if (!state.holders[unit].on_field()) continue;
    const bool in_go =
        (side == kNone || profile.side == side) && (state.command == kNone || profile.command == state.command);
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

void offer_actions(const Play& play, int side, bool for_people) {
  play.question.work += list_actions(play, side, for_people, false);
}

bool can_act(const Play& play, int side) {
  play.spend(list_actions(play, side, false, true));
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

void begin_action(const Play& play, const Answer& answer) {
  State& state = play.state;
  const Action& action = play.rules.actions[answer.item];
  if (!action.free && !action.any_time) {
    std::int16_t& acted = state.holders[answer.piece].acted;
    acted = static_cast<std::int16_t>(std::min(acted + 1, kMostValue));
    if (state.allowance > 0) --state.allowance;
    state.passes = -1;
    if (play.rules.phases[state.phase].activation == Phase::Activation::Deck) state.tokens = {1, 1};
  }
  state.rolled = false;
  rearm_triggers(play);
  push_frame(play, {List::Actions, answer.item}, play.setting.roles_of(answer.piece, answer.target));
  state.stack.back().stage = Stage::Test;
  play.emit(
      {.kind = Happening::Began, .at = {List::Actions, answer.item}, .who = answer.piece, .other = answer.target});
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
  assume_facts(play, frame.roles);
  Evaluator evaluator = play.evaluator();
  Outlook outlook(evaluator);
  outlook.look_at_action(frame);
  play.ask(Stage::Form, frame.roles.unit, Source::Fact);
  play.offer({.verb = Verb::Go});
  for (int fact = 0; fact < std::ssize(play.rules.facts); ++fact) {
    if (has_bit(outlook.facts & ~play.rules.late_facts, fact)) offer_values(play, fact);
  }
  // A fight shows its odds before its dice, even with nothing to ask.
  play.question.cue = action.at != Action::At::Nobody && action.rolls;
  play.question.compound = !play.state.rolled;
}

}  // namespace adjutant::rulebook
