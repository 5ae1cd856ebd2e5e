// What is left of a unit, from its odds.

#include <bit>
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/opponent/experience.hpp"
#include "core/games/rulebook/opponent/weights.hpp"
#include "core/opponent/memo.hpp"

namespace adjutant::rulebook {
namespace {

double share_left(const Setting& setting, const State& state, HolderId unit) {
  return static_cast<double>(strength_of(setting, state, unit)) / setting.roster[unit].strength;
}

bool may_do(Evaluator& evaluator, const Action& action, HolderId unit, HolderId target) {
  const Setting& setting = evaluator.setting;
  const Scope scope{setting.roles_of(unit, target)};
  return setting.profiles[unit].officer == action.by_officers && evaluator.holds(action.by, scope) &&
         (target == kNone ||
          (setting.profiles[target].officer == action.at_officers && evaluator.holds(action.against, scope)));
}

bool is_routed(const Rules& rules, const Holder& holder) {
  return std::ranges::any_of(ids<int>(rules.states.size()), [&](int state) {
    return rules.states[state].counts == Condition::Counts::Rout && has_bit(holder.states, state);
  });
}

}  // namespace

/// Against the first enemy that it could fight, and from the first that could fight it.
Experience::Powers Experience::powers(const Setting& setting, HolderId unit, const Holder& holder) {
  unit = kinds_[unit];
  const std::uint64_t key = mixed(hash_of(holder, ~0U, ~0U), unit);
  if (const auto known = powers_.find(key); known != powers_.end()) return known->second;
  const Rules& rules = setting.rules;
  State state = staged(setting, setting.roles_of(unit), holder, holder);
  Evaluator evaluator(setting, state);
  Evaluator fresh(setting, opening_);
  const std::vector<HolderId>& enemies = setting.profiles[setting.army(enemy_of(setting.side(unit)))].units;
  Powers found;
  bool attacked = false;
  const bool has_melee = std::ranges::any_of(attacks, [&](int action) { return rules.actions[action].melee; });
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
    // With fine tracks, fire seldom finishes a unit by itself.
    if (attacker == enemies.end() || (fine_grained && has_melee && !rules.actions[action].melee) ||
        std::exchange(attacked, true))
      continue;
    walk(setting, state, action, setting.roles_of(*attacker, unit), [&](const State& end, double chance) {
      found.frailty += end.holders[unit].lost() || (fine_grained && is_routed(rules, end.holders[unit])) ? chance : 0;
    });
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

/// Of its harm and its pace when fresh; and the frailty that it has gained.
Experience::Powers Experience::shares(const Setting& setting, HolderId unit, const Holder& holder) {
  constexpr double kMostGain = 1.5;
  const Powers now = powers(setting, unit, holder);
  const Powers fresh = powers(setting, unit, opening_.holders[kinds_[unit]]);
  const auto share = [&](double Powers::* power) {
    return fresh.*power > 0 ? std::clamp(now.*power / fresh.*power, 0.0, kMostGain) : 1;
  };
  return {share(&Powers::harm), share(&Powers::pace), now.frailty - fresh.frailty};
}

/// Each track is tried at a few values by itself, and so is each state. Between those values, a straight line will do.
Experience::Powers Experience::shares_by_parts(const Setting& setting, HolderId unit, const Holder& holder) {
  constexpr int kSpans = 4;
  const Rules& rules = setting.rules;
  const Holder& fresh = opening_.holders[unit = kinds_[unit]];
  Powers whole{1, 1, 0};
  const auto part = [&](int place, auto change) {
    const int key = unit * (kMaxTracks * (kSpans + 1) + kMaxStates) + place;
    if (const auto known = parts_.find(key); known != parts_.end()) return known->second;
    Holder changed = fresh;
    change(changed);
    const Powers found = shares(setting, unit, changed);
    return parts_[key] = found;
  };
  const auto take_in = [&](const Powers& one, const Powers& other, double between) {
    whole = {whole.harm * (one.harm + between * (other.harm - one.harm)),
             whole.pace * (one.pace + between * (other.pace - one.pace)),
             whole.frailty + one.frailty + between * (other.frailty - one.frailty)};
  };
  for (int place = 0; place < std::ssize(rules.tracks); ++place) {
    const int start = fresh.tracks[place];
    const int now = holder.tracks[place];
    // It goes one way, to its far end. What it gains the other way is not counted.
    const int end = start > rules.tracks[place].from ? rules.tracks[place].from : setting.profiles[unit].most[place];
    if (rules.tracks[place].quiet || end == kMostValue || (now - start) * (end - start) <= 0) continue;
    const double along = std::min(1.0 * kSpans * (now - start) / (end - start), 1.0 * kSpans);
    const int span = std::min(static_cast<int>(along), kSpans - 1);
    const auto at = [&](int knot) {
      return part(place * (kSpans + 1) + knot, [&](Holder& changed) {
        changed.tracks[place] = static_cast<std::int16_t>(start + (end - start) * knot / kSpans);
      });
    };
    const Powers nearer = at(span);
    take_in(nearer, at(span + 1), along - span);
  }
  for (std::uint32_t states = holder.states; states != 0; states &= states - 1) {
    const int place = std::countr_zero(states);
    if (rules.states[place].quiet) continue;
    const Powers marked =
        part(kMaxTracks * (kSpans + 1) + place, [&](Holder& changed) { changed.states |= bit(place); });
    take_in(marked, marked, 0);
  }
  whole.frailty = std::min(whole.frailty, 1.0);
  return whole;
}

double Experience::fitness(const Setting& setting, HolderId unit, const Holder& holder) {
  if (holder.lost()) return 0;
  const Powers left = fine_grained ? shares_by_parts(setting, unit, holder) : shares(setting, unit, holder);
  const double power = (1 - weights::kPaceShare) * left.harm + weights::kPaceShare * left.pace;
  const double strength = static_cast<double>(strength_of(setting, holder, unit)) / setting.roster[unit].strength;
  return std::max(
      weights::kPresence + weights::kStrength * strength + weights::kPower * power - weights::kFrailty * left.frailty,
      weights::kLeast);
}

}  // namespace adjutant::rulebook
