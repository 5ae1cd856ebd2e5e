#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

bool is_set_off(Evaluator& evaluator, const Trigger& trigger, HolderId id) {
  const Holder& holder = evaluator.state.holders[id];
  const Profile& profile = evaluator.setting.profiles[id];

  const bool present = trigger.at == Trigger::At::Loss ? holder.lost() : holder.on_field();
  return present && (profile.sort == Sort::Unit || !profile.units.empty()) &&
         evaluator.holds(trigger.steps.front().when, {evaluator.setting.roles_of(id)});
}

/// The first and the last, plus one.
std::pair<int, int> holders_for(const Setting& setting, const Trigger& trigger) {
  if (sort_of(trigger.on) == Sort::Unit) return {0, setting.units()};
  return trigger.on == On::Command ? std::pair<int, int>(setting.units(), setting.army(0))
                                   : std::pair<int, int>(setting.army(0), setting.holders());
}

}  // namespace

bool start_trigger(const Play& play) {
  constexpr int kLookedAtInOne = 8;
  State& state = play.state;
  if (!state.changed) return false;
  Evaluator evaluator = play.evaluator();
  for (const std::int16_t place : ids<std::int16_t>(play.rules.triggers.size())) {
    const Trigger& trigger = play.rules.triggers[place];
    const bool timed = trigger.at >= Trigger::At::TurnStart;
    if (timed && trigger.at != state.moment) continue;
    const Reads reads = play.rules.reads(trigger.steps.front().when);
    const auto is_stirred = [&](HolderId id) {
      const HolderId command = play.setting.profiles[id].command;
      return timed || reads.far || state.holders[id].changed ||
             (reads.others && (command == kNone || state.holders[command].changed));
    };
    const auto [first, end] = holders_for(play.setting, trigger);
    evaluator.charge(1 + (end - first) / kLookedAtInOne);
    for (const HolderId id : ids<HolderId>(end) | std::views::drop(first)) {
      const Holder& holder = state.holders[id];
      if (!is_stirred(id) || (timed && has_bit(holder.fired, place)) || !play.setting.profiles[id].has(trigger.on))
        continue;
      const bool holds = is_set_off(evaluator, trigger, id);
      const bool held = has_bit(holder.holding, place);
      const bool fires = holds && !held && !has_bit(holder.fired, place);
      if (!timed && (fires || (held && !holds))) play.change(id).holding ^= bit(place);
      if (timed || fires) play.change(id).fired |= bit(place);
      if (!fires) continue;
      play.spend(evaluator.work());
      push_frame(play, {List::Triggers, place}, play.setting.roles_of(id));
      return true;
    }
  }
  play.spend(evaluator.work());
  for (Holder& holder : state.holders) holder.changed = false;
  state.changed = false;
  return false;
}

void rearm_triggers(const Play& play) {
  for (Holder& holder : play.state.holders) holder.fired = 0;
}

void pass_over_triggers(const Setting& setting, State& state) {
  Evaluator evaluator(setting, state);
  for (int place = 0; const Trigger& trigger : setting.rules.triggers) {
    const auto [first, end] = holders_for(setting, trigger);
    for (auto id = static_cast<HolderId>(first); id < end && trigger.at < Trigger::At::TurnStart; ++id) {
      state.holders[id].holding &= ~bit(place);
      if (is_set_off(evaluator, trigger, id)) state.holders[id].holding |= bit(place);
    }
    ++place;
  }
}

}  // namespace adjutant::rulebook
