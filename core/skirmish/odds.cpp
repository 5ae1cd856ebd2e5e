// Quick combat: one volley, from the throws that play uses.

#include "core/engine/odds_keys.hpp"
#include "core/skirmish/field/throws.hpp"
#include "core/skirmish/game.hpp"
#include "core/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {

Odds Skirmish::odds(std::map<std::string, std::string> given, const Options& options) {
  constexpr int kMost = 100;
  const OddsKeys keys(std::move(given),
                      {"firers", "targets", "firer_cover", "target_cover", "range", "weapon", "armour", "preset"});
  Options chosen = options;
  chosen.preset = keys.word("preset", options.preset);
  Rules rules = rules_for(chosen);
  require(keys.has("firers"), "firers= is missing");
  const int firers = keys.number("firers", 1, 1, kMost);
  const int targets = keys.number("targets", firers, 1, kMost);
  const bool from_cover = keys.flag("firer_cover");
  const bool in_cover = keys.flag("target_cover");
  const Weapon& weapon = rules.weapons[keys.id("weapon", rules.weapons[0].id, rules.weapons)];
  const Armour& armour = rules.armours[keys.id("armour", rules.armours[0].id, rules.armours)];
  rules.switches.armour = rules.switches.armour || keys.has("armour");
  if (keys.number("range", 1, 1, kMost) > weapon.range) {
    const std::string reason = cat(weapon.name, " reach ", counted(weapon.range, "hex", "hexes"), ".");
    return {.reason = reason, .working = {reason}};
  }

  const Throw volley = fire_throw(rules, firers, from_cover);
  std::vector<double> killed(saves_due(firers, targets) + 1);
  volley.for_each_outcome([&](const Tally& hits, double chance) {
    save_throw(rules, saves_due(hits[0], targets), armour, in_cover)
        .for_each_outcome([&](const Tally& lost, double then) { killed[lost[0]] += chance * then; });
  });
  Odds odds{.allowed = true, .working = {fire_working(volley, from_cover)}};
  if (targets < firers) odds.working.push_back(cat("Hits beyond ", men_phrase(targets), " are lost"));
  odds.working.push_back(cat("For each man hit", in_cover ? " in cover" : "", ", ",
                             save_phrase(save_throw(rules, 1, armour, in_cover).marks[0])));
  odds.figures = {{"dice", firers}, {"killed", killed}};
  return odds;
}

}  // namespace adjutant::skirmish
