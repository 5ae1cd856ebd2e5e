// Quick combat in the skirmish game: a volley or a melee.

#include "core/wargame/fight_form.hpp"
#include "core/games/skirmish/field/throws.hpp"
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
  report.dice = scene_dice(faces);
  return tally;
}

std::string losses(const char* who, const Tally& tally, int party = 0) {
  const std::string lost = losses_phrase(tally.men_lost(party), tally.horses_lost(party));
  return fmt::format("The {} lose {}.", who, lost.empty() ? "nobody" : lost);
}

void volley(const Rules& rules, const Men& firers, const Men& targets, Generator* dice, Fight& fight) {
  const Throw shots = fire_throw(rules, firers.count, firers.in_cover);
  const Marks save = save_marks(rules, *targets.armour, targets.in_cover);
  fight.working = {fire_working(shots, firers.in_cover)};
  if (targets.count < firers.count)
    fight.working.push_back(fmt::format("Hits beyond {} are lost", men_phrase(targets.count)));
  fight.working.push_back(
      format_either(targets.in_cover, "For each man hit in cover, {}", "For each man hit, {}", save_phrase(save)));
  const std::vector<double> killed = chances_of_losses(shots, save, targets.count);
  fight.odds = {count_chart("Men killed", killed)};
  fight.figures = {{"dice", firers.count}, {"killed", killed}};
  if (dice == nullptr) return;
  Report fired;
  const int hits = add_roll(shots, *dice, fired).result();
  fired.text = hits == 0 ? "They all miss." : fmt::format("{}.", counted(hits, "hit"));
  fight.result = {fired};
  if (hits == 0) return;
  const Throw saves = count_throw(saves_due(hits, targets.count), save);
  Report saved{.working = save_working(saves, targets.in_cover)};
  saved.text = losses("targets", add_roll(saves, *dice, saved));
  fight.result.push_back(saved);
}

void melee(const Rules& rules, const Men& attackers, const Men& defenders, bool flank, Generator* dice, Fight& fight) {
  const Throw pairs =
      melee_throw(rules, {attackers.count, defenders.count}, {attackers.armour, defenders.armour}, flank);
  std::vector<double> attackers_lost(attackers.count + 1);
  std::vector<double> defenders_lost(defenders.count + 1);
  pairs.for_each_outcome([&](const Tally& lost, double chance) {
    attackers_lost[lost.men_lost(kAttackers)] += chance;
    defenders_lost[lost.men_lost(kDefenders)] += chance;
  });
  fight.working = {melee_working(rules, pairs, flank)};
  fight.odds = {count_chart("Defenders killed", defenders_lost), count_chart("Attackers killed", attackers_lost)};
  if (dice == nullptr) return;
  Report report{.working = "Pair by pair: attacker, defender, any save"};
  const Tally lost = add_roll(pairs, *dice, report);
  report.text = fmt::format("{} {}", losses("defenders", lost, kDefenders), losses("attackers", lost, kAttackers));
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
