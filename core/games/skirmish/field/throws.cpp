#include "core/games/skirmish/field/throws.hpp"

namespace adjutant::skirmish {
namespace {

Marks dies_below(int face) { return marks_from(1, face - 1); }

Marks armour_marks(const Armour& armour, int bonus) {
  // A 1 never saves.
  const int lives_on = std::max(2, armour.lives_on - bonus);
  Marks marks = dies_below(lives_on);
  if (armour.horse_falls >= lives_on) marks[armour.horse_falls - 1] = Mark::Second;
  return marks;
}

Marks melee_save(const Rules& rules, const Armour& armour) {
  if (!rules.switches.melee_saves) return marks_from(1, kFaces);
  return rules.switches.armour ? armour_marks(armour, 0) : dies_below(rules.melee.save_on);
}

}  // namespace

MeleeBonus melee_bonus(const Rules& rules, bool flank, const Modifiers& modifiers) {
  MeleeBonus bonus;
  if (rules.switches.impetus) bonus.add({"impetus", rules.melee.impetus});
  if (flank) bonus.add({"the flank", rules.melee.flank});
  bonus.add({"a helping hand", modifiers.handicap});
  return bonus;
}

DiceChanges dice_changes(const Modifiers& modifiers) {
  DiceChanges changes;
  changes.add({DiceChange::Weather, modifiers.weather_dice});
  changes.add({DiceChange::Correction, modifiers.extra_dice});
  return changes;
}

Throw fire_throw(const Rules& rules, int firers, bool from_cover, const Modifiers& modifiers) {
  const int hit_on = (from_cover ? rules.fire.hit_from_cover_on : rules.fire.hit_on) - modifiers.handicap;
  // A 1 never hits.
  return count_throw(firers + dice_changes(modifiers).total(), marks_from(std::max(hit_on, 2), kFaces));
}

Marks save_marks(const Rules& rules, const Armour& armour, bool in_cover) {
  if (rules.switches.armour) return armour_marks(armour, in_cover ? rules.fire.armour_in_cover : 0);
  return dies_below(in_cover ? rules.fire.save_in_cover_on : rules.fire.save_on);
}

Throw melee_throw(const Rules& rules, std::array<int, 2> men, std::array<const Armour*, 2> armours, bool flank,
                  const Modifiers& modifiers) {
  return {.kind = Throw::Kind::Melee,
          .men = {small(men[0] + dice_changes(modifiers).total()), small(men[1])},
          .marks = {melee_save(rules, *armours[0]), melee_save(rules, *armours[1])},
          .bonus = small(melee_bonus(rules, flank, modifiers).total())};
}

Throw crossing_throw(const Rules& rules, int men) {
  return count_throw(men, marks_from(1, rules.background.rolls[rules.crossing_roll].results[0].up_to));
}

Throw crossing_save_throw(const Rules& rules, int men) { return count_throw(men, dies_below(rules.fire.save_on)); }

Throw officer_throw(int men, int casualties) {
  return {.kind = Throw::Kind::Lowest, .men = {small(men), small(casualties)}};
}

Throw aside_throw(const Roll& roll, int men) {
  if (roll.dice == Roll::Dice::One) return {.kind = Throw::Kind::Single};
  if (roll.dice == Roll::Dice::Lowest) return officer_throw(men, 1);
  // The last result is whoever is left over.
  Marks marks{};
  for (int face = 1; face <= kFaces; ++face)
    marks[face - 1] = static_cast<Mark>((roll.result_of(face) + 1) % std::ssize(roll.results));
  return count_throw(men, marks);
}

std::vector<double> chances_of_losses(const Throw& volley, const Marks& save, int targets) {
  std::vector<double> chances(saves_due(volley.men[0], targets) + 1);
  volley.for_each_outcome([&](const Tally& hits, double chance) {
    count_throw(saves_due(hits.result(), targets), save).for_each_outcome([&](const Tally& lost, double then) {
      chances[lost.men_lost()] += chance * then;
    });
  });
  return chances;
}

double chance_of_the_upper_hand(const Throw& melee) {
  double total = 0;
  melee.for_each_outcome([&](const Tally& lost, double chance) {
    total += lost.men_lost(kAttackers) < lost.men_lost(kDefenders) ? chance : 0;
  });
  return total;
}

}  // namespace adjutant::skirmish
