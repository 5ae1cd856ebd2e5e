// The quick reference sheet.

#include "core/skirmish/field/throws.hpp"
#include "core/skirmish/game.hpp"
#include "core/skirmish/words/reference.hpp"

namespace adjutant::skirmish {

Reference Skirmish::reference(const Setting& setting) {
  const Rules& rules = setting.rules;
  const Switches& switches = rules.switches;
  ReferenceSection turn{"The turn"};
  turn.add("Sequence", fmt::format("Each side rolls a die, and the higher is A. {}",
                                   switches.turn_order == TurnOrder::FireBetween
                                       ? "A moves and melees; B fires; A fires; B moves and melees."
                                       : "A moves and melees; B moves and melees; A fires; B fires."));
  for (int side = 0; side < kSides; ++side)
    turn.lines.push_back({side_name(setting, side), goal_sentence(setting, side)});
  turn.add("Groups", fmt::format("One place holds {} of one kind. A hex is {} at a table.",
                                 men_phrase(rules.group_limit), rules.scale.measure(1)));

  ReferenceSection combat{"Combat"};
  combat.add("Fire", "A die a man, at one group in range and in sight. Each man who is hit rolls to save.");
  combat.add(
      "Melee",
      fmt::format("The men pair off and roll a die each.{}{} {}",
                  switches.impetus ? fmt::format(" Attackers add {}.", rules.melee.impetus) : "",
                  switches.flank ? fmt::format(" From flank or rear they add {}.", rules.melee.flank) : "",
                  !switches.melee_saves ? "The lower falls."
                                        : (switches.armour ? "The lower saves by his armour, or falls."
                                                           : fmt::format("The lower saves on {}, or falls.",
                                                                         span_phrase(rules.melee.save_on, kFaces)))));
  if (switches.morale) {
    combat.add("Morale", fmt::format("After a melee each side rolls, and the lower falls back. It keeps good order on "
                                     "{}, and otherwise routs. Routers rally on the same, as each move begins, or run.",
                                     good_order_faces(rules)));
  }
  ReferenceSection ground{"Ground"};
  for (int index = 0; const Ground& kind : rules.grounds) {
    if (setting.tiles.empty() || std::ranges::contains(setting.tiles, index))
      ground.add(kind.name, ground_effects(rules, kind));
    ++index;
  }
  Reference reference{.sections = {turn, combat, ground}};
  add_background(reference, rules.background, switches.background, 1);
  return reference;
}

}  // namespace adjutant::skirmish
