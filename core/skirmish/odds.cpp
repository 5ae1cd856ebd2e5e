// The keys of `odds skirmish`.

#include "core/engine/odds_keys.hpp"
#include "core/skirmish/game.hpp"
#include "core/skirmish/volley.hpp"

namespace adjutant::skirmish {

Odds Skirmish::odds(std::map<std::string, std::string> given, const Options& options) {
  constexpr int kMost = 100;
  const OddsKeys keys(std::move(given),
                      {"firers", "targets", "firer_cover", "target_cover", "range", "weapon", "armour", "preset"});
  Options chosen = options;
  chosen.preset = keys.word("preset", options.preset);
  Rules rules = rules_for(chosen);
  require(keys.has("firers"), "firers= is missing.");
  const int firers = keys.number("firers", 1, 1, kMost);
  const int targets = keys.number("targets", firers, 1, kMost);
  const bool from_cover = keys.flag("firer_cover");
  const bool in_cover = keys.flag("target_cover");
  const Weapon& weapon = rules.weapons[keys.id("weapon", rules.weapons[0].id, rules.weapons)];
  const Armour& armour = rules.armours[keys.id("armour", rules.armours[0].id, rules.armours)];
  rules.switches.armour = rules.switches.armour || keys.has("armour");
  if (keys.number("range", 1, 1, kMost) > weapon.range) {
    const std::string reason = fmt::format("{} reach {}.", weapon.name, counted(weapon.range, "hex", "hexes"));
    return {.reason = reason, .working = {reason}};
  }

  const Volley volley{firers, targets, from_cover, in_cover, &armour};
  return {.allowed = true,
          .working = volley.working(rules),
          .figures = {{"dice", firers}, {"killed", volley.killed(rules)}}};
}

}  // namespace adjutant::skirmish
