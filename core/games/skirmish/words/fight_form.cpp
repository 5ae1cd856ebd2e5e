// Quick combat in the skirmish game: a volley or a melee.

#include "core/wargame/fight_form.hpp"
#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/field/volley.hpp"
#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {
namespace {

struct Men {
  int count = 0;
  const Armour* armour = nullptr;
  bool in_cover = false;
};

Tally add_roll(const Throw& dice, Generator& generator, Report& report) {
  Faces faces;
  const Tally tally = dice.roll(generator, &faces);
  for (const Die& die : faces)
    report.dice.push_back({.face = fmt::to_string(die.face), .counts = die.counts, .sides = kFaces});
  return tally;
}

std::string losses(const char* who, int men, int horses) {
  const std::string lost =
      joined({men > 0 ? men_phrase(men) : "", horses > 0 ? counted(horses, "horse") : ""}, " and ");
  return fmt::format("The {} lose {}.", who, lost.empty() ? "nobody" : lost);
}

void volley(const Rules& rules, const Men& firers, const Men& targets, Generator* dice, Fight& fight) {
  const Volley volley{firers.count, targets.count, firers.in_cover, targets.in_cover, targets.armour};
  fight.working = volley.working(rules);
  fight.odds = {count_chart("Men killed", volley.killed(rules))};
  fight.figures = {{"dice", firers.count}, {"killed", volley.killed(rules)}};
  if (dice == nullptr) return;
  Report fired;
  const int hits = add_roll(fire_throw(rules, firers.count, firers.in_cover), *dice, fired)[0];
  fired.text = hits == 0 ? "They all miss." : fmt::format("{}.", counted(hits, "hit"));
  fight.result = {fired};
  if (hits == 0) return;
  const Throw saves = save_throw(rules, saves_due(hits, targets.count), *targets.armour, targets.in_cover);
  Report saved{.working = save_working(saves, targets.in_cover)};
  const Tally lost = add_roll(saves, *dice, saved);
  saved.text = losses("targets", lost[0], lost[1]);
  fight.result.push_back(saved);
}

void melee(const Rules& rules, const Men& attackers, const Men& defenders, bool flank, Generator* dice, Fight& fight) {
  const Throw pairs =
      melee_throw(rules, {attackers.count, defenders.count}, {attackers.armour, defenders.armour}, flank);
  std::vector<double> attackers_lost(attackers.count + 1);
  std::vector<double> defenders_lost(defenders.count + 1);
  pairs.for_each_outcome([&](const Tally& lost, double chance) {
    attackers_lost[lost[0]] += chance;
    defenders_lost[lost[2]] += chance;
  });
  fight.working = {melee_working(rules, pairs, flank)};
  fight.odds = {count_chart("Defenders killed", defenders_lost), count_chart("Attackers killed", attackers_lost)};
  if (dice == nullptr) return;
  Report report{.working = "Pair by pair: attacker, defender, any save"};
  const Tally lost = add_roll(pairs, *dice, report);
  report.text = fmt::format("{} {}", losses("defenders", lost[2], lost[3]), losses("attackers", lost[0], lost[1]));
  fight.result = {report};
}

}  // namespace

void Skirmish::fight(FightForm& form, Fight& fight) {
  constexpr int kMostTyped = 100;
  Rules rules = rule_layers<Rules>(form.game).rules_for(form.rule_choices());
  Generator* dice = form.dice ? &*form.dice : nullptr;
  const bool fire = form.pick({.name = "kind", .label = "Fight"}, {{"volley", "Volley"}, {"melee", "Melee"}}) == 0;
  rules.switches.armour =
      form.flag({.name = "armour", .label = "Armour counts"}, rules.switches.armour || form.has("armour"));
  require(!form.typed() || form.has("firers"), "firers= is missing.");
  const auto men = [&](Part part, const std::string& key, int usual) {
    const int count = form.number({part, "men", "Men", key + "s"}, 1, kMaxParty, usual, kMostTyped);
    const bool saves = rules.switches.armour && (!fire || part == Part::Target);
    const Armour& armour =
        rules.armours[saves ? form.pick_from({part, "armour", "Armour", "armour"}, rules.armours) : 0];
    return Men{count, &armour, fire && form.flag({part, "cover", "In cover", key + "_cover"})};
  };
  const Men attackers = men(Part::Attacker, "firer", rules.group_limit);
  const Men defenders = men(Part::Target, "target", form.typed() ? attackers.count : rules.group_limit);
  if (!fire) {
    rules.switches.impetus = form.flag({.name = "impetus", .label = "Impetus"}, rules.switches.impetus);
    return melee(rules, attackers, defenders, form.flag({.name = "flank", .label = "On the flank"}), dice, fight);
  }
  const Weapon& weapon = rules.weapons[form.pick_from({.key = "weapon"}, rules.weapons)];
  if (form.number({.key = "range"}, 1, 1, 1, kMostTyped) <= weapon.range)
    return volley(rules, attackers, defenders, dice, fight);
  fight.refusal = fmt::format("{} reach {}.", weapon.name, counted(weapon.range, "hex", "hexes"));
  fight.working = {fight.refusal};
}

}  // namespace adjutant::skirmish
