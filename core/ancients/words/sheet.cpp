// The quick reference sheet.

#include "core/ancients/game.hpp"
#include "core/ancients/words/phrases.hpp"

namespace adjutant::ancients {

Reference Ancients::reference(const Setting& setting) {
  const Rules& rules = setting.rules;
  ReferenceSection bound{"The bound"};
  bound.add("Sequence",
            fmt::format("Ready stands return to the baseline. {}Move. {}Attack, once a stand. Rally. Challenge.",
                        rules.switches.pips ? "Roll a d6 for how many groups may move. " : "",
                        rules.switches.own_reaction ? "" : "The enemy's horse reacts. "));
  bound.add("Rally", fmt::format("A disordered stand is ready on {} or less on a d100. Each failure puts a marker in "
                                 "your box. Nobody rallies while the enemy is in your camp.",
                                 rules.rally_chance));
  bound.add("Challenge",
            "Spend markers from the enemy's box against his stands. The chance of destroying one is the markers over "
            "its value.");
  int low = 1;
  for (const Target& target : rules.targets) {
    if (target.faces > 0)
      bound.add(fmt::format("Target on {}", span_phrase(low, low + target.faces - 1)),
                fmt::format("Destroy {}.", target_phrase(setting, target)));
    low += target.faces;
  }
  ReferenceSection combat{"Combat"};
  combat.add("Chance",
             fmt::format("Each starts at 50. Every advantage moves {} from the enemy's chance to your own, down to {}.",
                         rules.step, rules.least_chance));
  combat.add(
      "Advantages",
      fmt::format(
          "1 for each point of value above the enemy's; {} for each flanking friend; {} for pikes that face horse.",
          rules.flank_advantage, rules.pike_advantage));
  combat.add("Casualties",
             "Each rolls a d100. Its chance or less inflicts one, and half its chance two. Each taken is a marker in "
             "your box.");
  combat.add("The clash",
             "Add the casualties inflicted to the value, and multiply by a d10. The lower goes to the rally zone.");
  Reference reference{.sections = {bound, combat}};
  add_background(reference, rules.background, rules.switches.background, kSides);
  return reference;
}

}  // namespace adjutant::ancients
