// The quick reference sheet.

#include "core/napoleonic/game.hpp"
#include "core/napoleonic/words/phrases.hpp"
#include "core/napoleonic/words/reference.hpp"

namespace adjutant::napoleonic {
namespace {

ReferenceSection turn_section(const Setting& setting) {
  ReferenceSection turn{"The turn"};
  turn.add("Sequence", cat(setting.objectives.empty() ? "Play" : "Take the banners for objectives that you hold. Play",
                           " a card and name the pieces that it orders. Move them. Attack, once each. Draw."));
  std::vector<std::string> aims;
  for (const Scenario::Side& side : setting.scenario.sides)
    aims.push_back(cat(side.name, " need ", counted(side.banners, "banner")));
  turn.add("Victory", cat(joined(aims, "; "), ". Each unit destroyed and each leader killed gives one."));
  for (const Objective& objective : setting.objectives)
    turn.add(capitalised(objective.name), cat("Up to ", counted(objective.banners, "banner"), " for ",
                                              setting.scenario.sides[objective.side].name, "."));
  for (const Scenario::Seat& seat : setting.scenario.seats) {
    turn.add(seat.name, cat("A hand of ", counted(seat.hand, "Command card"),
                            seat.tactics > 0 ? cat(", and ", counted(seat.tactics, "Tactician card"), " to start") : "",
                            ".", seat.cards_per_turn > 1 ? " May play two, if one is a section card." : "",
                            seat.conference ? " Its side may pass cards after it has drawn." : ""));
  }
  return turn;
}

ReferenceSection combat_section(const Setting& setting) {
  const Switches& switches = setting.rules.switches;
  const SquareWords& square = square_words(setting);
  ReferenceSection combat{"Combat"};
  combat.add(
      "Dice",
      "The target's symbol is a hit, and so in melee are sabres. Hits come first, then any leader check, then flags.");
  combat.add("Fire", "It needs a clear line, and no enemy next to the firer. There is no reply.");
  combat.add("Melee", cat("A defender that holds its hex battles back. Otherwise the attacker may advance; cavalry may "
                          "go 1 hex more and attack again",
                          switches.endless_breakthrough ? ", for as long as it wins." : ", once."));
  combat.add("Flags", cat("Each sends a unit back towards its baseline, at a block for each hex that it cannot go. "
                          "Ignore one for a leader, and one for ",
                          counted(switches.supporters, "adjacent friend"), "."));
  combat.add(capitalised(std::string(square.noun)),
             cat("Infantry that cavalry attacks may ", square.form, ", with ",
                 counted(switches.cards_for_square, "card"), " in hand and fewer than ", switches.square_slots,
                 " formed. It ties up a card, and rolls first. It and the cavalry roll ",
                 dice_phrase(switches.square_dice), " at most."));
  combat.add("Retiring", cat("Cavalry that infantry attacks may fall back ", hexes_phrase(switches.retire),
                             ". Only cavalry symbols then hit."));
  if (switches.combined_arms)
    combat.add("Combined arms", "Ordered guns with range and sight may add their dice to a melee.");
  if (switches.grand_battery) combat.add("Grand battery", "Guns in a chain of hexes may fire as one.");
  if (switches.caracole)
    combat.add("Caracole", "One die of pistols. If it tells, the melee follows; if not, the target replies with one.");
  if (switches.reloading && switches.no_reload_in_contact)
    combat.add("Reloading", "Foot next to an enemy cannot reload.");
  combat.add("Leaders",
             cat("When his unit loses blocks, he dies if ", dice_phrase(switches.leader_check_dice),
                 " all show sabres; with ", switches.leader_check_dice_wiped_out,
                 " if it is destroyed. Alone, he flees up to ", hexes_phrase(switches.leader_retreat), ".",
                 switches.sabres_to_shoot_leader > 0
                     ? cat(" Fire kills a lone leader on ", counted(switches.sabres_to_shoot_leader, "sabre"), ".")
                     : ""));
  return combat;
}

std::string names_of(const Selection& selection) {
  std::vector<std::string> names = selection.names;
  std::ranges::replace(names, "all", "units");
  std::ranges::replace(names, "leader", "leaders");
  return replaced(replaced(listed(names, "or"), "-", " "), "/", " ");
}

/// In the order of Contact.
constexpr std::array kWhere{"", " next to the enemy", " not next to the enemy"};

std::string fighting_allowed(Combat combat) {
  if (combat == Combat::Any) return "";
  return combat == Combat::None ? "No fighting." : (combat == Combat::Fire ? "Fire only." : "Melee only.");
}

std::string troops_ordered(const Card& card) {
  const std::string how_many =
      card.count == 0 ? "all " : (card.count == 1 ? "1 unit of " : cat("up to ", card.count, " "));
  return cat("Orders ", how_many, names_of(card.troops), kWhere[static_cast<int>(card.contact)],
             card.one_section ? " in one section" : "", card.no_squares ? ", but no square" : "",
             card.or_one_unit ? "; or any 1 unit." : (card.fallback ? "; with none, any 1 unit." : "."));
}

std::string orders_of(const Card& card) {
  if (card.effect == Effect::Troops) return troops_ordered(card);
  if (card.effect != Effect::Sections)
    return card.count > 0 && card.deck == Deck::Command ? cat("Its figure is ", card.count, ".") : "";
  std::vector<std::string> parts;
  for (int section = 0; section < kSections; ++section) {
    const int orders = card.sections[section];
    if (orders != 0)
      parts.push_back(cat(kSectionNames[section], " ", orders == Card::kCommand ? "as Command" : cat(orders)));
  }
  return cat("Orders: ", joined(parts), ".");
}

std::string card_figures(const Setting& setting, CardId id) {
  const Card& card = setting.card(id);
  std::vector<std::string> parts{orders_of(card), card.draw > 1 ? cat("Draw ", card.draw, ", keep one.") : "",
                                 card.deck == Deck::Command ? fighting_allowed(card.combat) : "",
                                 card.second_move ? "May move again after firing." : ""};
  for (const MoveRule& rule : card.moves) {
    parts.push_back(cat(
        capitalised(names_of(rule.troops)), rule.led ? " with a leader" : "",
        rule.move == 0 ? ": no move" : cat(": move ", rule.move),
        rule.move_and_battle == rule.move
            ? "."
            : (rule.move_and_battle == 0 ? " without fighting." : cat(", or ", rule.move_and_battle, " and fight."))));
  }
  for (const Modifier& row : setting.rules.modifiers) {
    if (row.cards.has(id))
      parts.push_back(cat("Dice", row.attackers.names.empty() ? "" : " for " + names_of(row.attackers),
                          combat_phrase(row.combat), ": ", by_arm(row), "."));
  }
  return joined(parts, " ");
}

}  // namespace

Reference Napoleonic::reference(const Setting& setting) {
  const Rules& rules = setting.rules;
  Reference reference{
      .sections = {turn_section(setting), combat_section(setting), {"Ground"}, {"Other modifiers"}, {"Tactic cards"}}};
  for (const GroundId ground : setting.table_grounds)
    reference.sections[2].add(rules.grounds[ground].name, ground_effects(setting, ground));
  for (const Modifier& row : rules.modifiers) {
    const bool told = row.layer == Layer::Unit || row.times != Factor::One || !row.cards.names.empty() ||
                      (row.layer == Layer::Ground && !(row.in.names.empty() && row.from.names.empty()));
    if (!told)
      reference.sections[3].add(capitalised(row.says), cat("Dice", combat_phrase(row.combat), ": ", by_arm(row), "."));
  }
  for (const CardId id : ids<CardId>(rules.cards.size())) {
    const Card& card = rules.cards[id];
    if (card.copies == 0) continue;
    reference.deck.push_back({scene_card(card), card_figures(setting, id), card.copies});
    if (card.deck == Deck::Command && !card.is_section_card())
      reference.sections[4].add(card.name, card.effect == Effect::Troops ? card_figures(setting, id) : card.text);
  }
  std::erase_if(reference.sections, [](const ReferenceSection& section) { return section.lines.empty(); });
  add_background(reference, rules.background, rules.switches.background, setting.seats());
  return reference;
}

}  // namespace adjutant::napoleonic
