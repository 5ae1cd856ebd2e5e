#include "core/ancients/game.hpp"
#include "core/ancients/words/phrases.hpp"
#include "core/engine/odds_keys.hpp"

namespace adjutant::ancients {

Odds Ancients::odds(std::map<std::string, std::string> given, const Options& options) {
  const OddsKeys keys(std::move(given),
                      {"attacker", "target", "flankers", "pikes", "target_flankers", "attacker_pikes"});
  const Rules rules = rules_for(options);
  const auto fighter = [&](const char* type, const char* flankers, const char* pikes) {
    return Fighter{&rules.units[keys.id(type, "", rules.units)], keys.number(flankers, 0, 0, kMaxArmy),
                   keys.flag(pikes)};
  };
  const Fighters fighters{fighter("attacker", "flankers", "attacker_pikes"),
                          fighter("target", "target_flankers", "pikes")};
  for (const Fighter& each : fighters) {
    if (each.pikes && each.type->mounted)
      return {.reason = fmt::format("{} cannot have pikes: only infantry can.", each.type->name)};
  }
  const double win = win_chance(rules, fighters);
  Odds odds{.allowed = true, .working = {chance_working(rules, fighters)}};
  std::vector<int> chances;
  for (const int party : {Combat::kAttacker, Combat::kDefender}) {
    const int chance = chances.emplace_back(hit_chance(rules, fighters, party));
    odds.working.push_back(fmt::format(
        "{} inflicts 2 casualties on a d100 of {} or less, and 1 on {} or less, and adds them to its value of {}.",
        party == Combat::kAttacker ? "The attacker" : "The target", casualty_faces(chance, kMostCasualties), chance,
        fighters[party].type->value));
  }
  odds.working.push_back(
      fmt::format("Each multiplies that by a d10, and ties are rolled again. The attacker wins {}.", percent(win)));
  // A real table may be laid out more loosely than the grid, so this warns and does not refuse.
  if (std::max(fighters[0].flankers, fighters[1].flankers) > kMaxFlankers)
    odds.working.push_back(fmt::format("On the grid there is room for only {} flankers.", kMaxFlankers));
  odds.figures = {{"chance", chances}, {"win", win}};
  return odds;
}

}  // namespace adjutant::ancients
