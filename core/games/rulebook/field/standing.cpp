#include "core/games/rulebook/field/standing.hpp"

namespace adjutant::rulebook {

int strength_of(const Setting& setting, const Holder& holder, HolderId unit) {
  const Rules& rules = setting.rules;
  const int full = setting.roster[unit].strength;
  if (holder.lost()) return 0;
  if (rules.strength == kNone) return full;
  const int shown = holder.tracks[rules.strength] - rules.tracks[rules.strength].from;
  return std::clamp(rules.strength_is_losses ? full - shown : shown, 1, full);
}

int track_for(const Setting& setting, HolderId unit, int strength) {
  const Rules& rules = setting.rules;
  const int from = rules.tracks[rules.strength].from;
  return std::clamp<int>(from + (rules.strength_is_losses ? setting.roster[unit].strength - strength : strength), from,
                         setting.profiles[unit].most[rules.strength]);
}

int points_of(Evaluator& evaluator, int side) {
  const Setting& setting = evaluator.setting;
  int points = std::min(setting.awards.points(evaluator.state.awards, side), kMostValue);
  if (const Formula& formula = setting.rules.victory.points)
    return std::clamp(bounded(std::int64_t{points} + evaluator.number(formula, {setting.roles_of(setting.army(side))})),
                      -kMostValue, kMostValue);
  for (const HolderId unit : setting.profiles[setting.army(enemy_of(side))].units)
    points += static_cast<int>(evaluator.state.holders[unit].lost());
  for (const auto& [objective, holder] : std::views::zip(setting.places, evaluator.state.objectives))
    points += holder == side ? objective.points : 0;
  return points;
}

Standing standing_of(Evaluator& evaluator) {
  const Setting& setting = evaluator.setting;
  Standing standing;
  // With no set aim both are measured alike, so that more points is ahead.
  int scale = 0;
  for (int side = 0; side < kSides; ++side) {
    standing[side].points = points_of(evaluator, side);
    scale = std::max<int>(scale, setting.profiles[setting.army(side)].units.size());
  }
  for (const WrittenObjective& objective : setting.places) scale += objective.points;
  for (const Award& award : setting.awards) scale += award.points * award.most_times();
  scale = std::max({scale, standing[0].points, standing[1].points});
  for (int side = 0; side < kSides; ++side)
    standing[side].needed = std::clamp(
        evaluator.number(setting.rules.victory.needs, {setting.roles_of(setting.army(side))}, scale), 1, kMostValue);
  return standing;
}

Cause cause_to_win(Evaluator& evaluator, int side) {
  const Setting& setting = evaluator.setting;
  const Victory& victory = setting.rules.victory;
  const HolderId enemy = setting.army(enemy_of(side));
  if (evaluator.state.declared != kNone) return evaluator.state.declared == side ? Cause::Declared : Cause::None;
  if (setting.awards.win(evaluator.state.awards, side)) return Cause::Declared;
  // An army that has marched off leaves the battle to be decided on points.
  if (std::ranges::all_of(setting.profiles[enemy].units,
                          [&](HolderId unit) { return evaluator.state.holders[unit].lost(); }))
    return Cause::Destroyed;
  if (victory.loses && evaluator.holds(victory.loses, {setting.roles_of(enemy)})) return Cause::Broken;
  if (!victory.needs) return Cause::None;
  return points_of(evaluator, side) >=
                 std::max(evaluator.number(victory.needs, {setting.roles_of(setting.army(side))}), 1)
             ? Cause::Points
             : Cause::None;
}

int slot_of(const Rules& rules, const State& state) {
  return index_where(rules.slots, [&](const Slot& slot) {
    return slot.phase == state.phase && (slot.order == kNone || (slot.order == 1) == state.second);
  });
}

HolderId keeper_of(const Fact& fact, const Roles& roles) {
  if (fact.remember == Fact::Remember::No) return kNone;
  const HolderId named = fact.remember == Fact::Remember::Unit ? roles.unit : roles.target;
  return named == kNone ? roles.each : named;
}

}  // namespace adjutant::rulebook
