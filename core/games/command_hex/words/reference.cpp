#include "core/games/command_hex/words/reference.hpp"

#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

/// Traits are spelt out, as the players may not know which ground has them.
template <class Item>
std::string names_in(const std::vector<Item>& items, const Selection& selection) {
  std::vector<std::string> names;
  for (int id = 0; id < std::ssize(items); ++id) {
    if (selection.has(id) && !std::ranges::contains(names, items[id].name)) names.push_back(items[id].name);
  }
  return names.empty() && !selection.names.empty() ? "nothing in these rules" : listed(names, "or");
}

std::string rule_phrase(const DiceRule& rule) {
  constexpr std::array<std::string_view, 4> kShares{"0", "a die a block", "half a die a block (rounded up)",
                                                    "half a die a block (rounded down)"};
  if (rule.blocks == Share::None && rule.plus > 0) return dice_phrase(rule.plus);
  return format_either(rule.plus == 0, "{}", "{} {}", kShares[static_cast<int>(rule.blocks)], signed_number(rule.plus));
}

std::string move_fact(const UnitType& type) {
  if (type.move == 0) return "Cannot move.";
  if (type.move_and_battle == type.move) return fmt::format("Moves {} and may still fight.", hexes_phrase(type.move));
  if (type.move_and_battle == 0) return fmt::format("Moves {} or fights, not both.", hexes_phrase(type.move));
  return format_either(type.keeps_clear, "Moves {} and fights, or {} without fighting or coming next to an enemy.",
                       "Moves {} and fights, or {} without fighting.", hexes_phrase(type.move_and_battle), type.move);
}

std::string gun_fact(const GunRow& row) {
  std::string dice;
  for (const int count : row.dice) dice = joined({dice, fmt::to_string(count)});
  return format_either(row.moved, "Dice from range 1, with {} after moving: {}.", "Dice from range 1, with {}: {}.",
                       row.blocks == 1 ? "1 block" : fmt::format("{} blocks or more", row.blocks), dice);
}

using Facts = std::vector<std::string>;

void add_foot_facts(const Situation& now, PieceId unit, Facts& facts) {
  const Switches& switches = now.setting.rules.switches;
  const Member& member = now.setting.roster[unit];
  const Ratio* row = ratio_row(now.setting, unit);
  facts.push_back(format_either(switches.losses == Losses::Blocks, "Raised with {} and {}. Muskets are lost first.",
                                "Raised with {} and {}. Each hit adds a marker.",
                                counted(member.strength - member.pikes, "musket block"),
                                counted(member.pikes, "pike block")));
  if (row != nullptr) {
    facts.push_back(fmt::format("Dice by the ratio table, at {}:{}.", row->muskets, row->pikes));
  } else {
    facts.push_back(fmt::format("Melee: {} a pike block, 1 a musket block. Fire: 1 a musket block.{}",
                                dice_phrase(switches.pike_dice),
                                switches.losses == Losses::Blocks ? "" : " Each marker costs a die."));
  }
  std::string moving = switches.half_fire ? "with half the dice after moving" : "even after moving 1 hex";
  if (!switches.move_and_fire) moving = "only if it stands still";
  if (member.pikes < member.strength)
    facts.push_back(fmt::format("Fires to range {}, {}.", now.type(unit).range, moving));
  if (switches.reloading && member.pikes < member.strength)
    facts.emplace_back("Firing or a melee unloads it. It reloads in a turn with no order.");
  facts.emplace_back(member.pikes > 0 ? "May form a stand of pikes against horse."
                                      : "Has no pikes, so it cannot form a stand.");
}

void add_dice_facts(const UnitType& type, Facts& facts) {
  for (const GunRow& row : type.guns) facts.push_back(gun_fact(row));
  if (!type.guns.empty()) return;
  const std::string still = rule_phrase(type.fire);
  const std::string moved = rule_phrase(type.fire_moved);
  if (type.range > 1)
    facts.push_back(format_either(still == moved, "Fire, to range {}: {}.", "Fire, to range {}: {}; after moving, {}.",
                                  type.range, still, moved));
  facts.push_back(type.melees() ? fmt::format("Melee: {}.", rule_phrase(type.melee))
                                : "No melee dice, even to battle back.");
}

void add_horse_facts(const Situation& now, PieceId unit, Facts& facts) {
  const UnitType& type = now.type(unit);
  if (type.changed != kNone) {
    facts.push_back(type.move_after_change > 0
                        ? fmt::format("May mount, and then go up to {}.", hexes_phrase(type.move_after_change))
                        : fmt::format("May dismount after going up to {}.", hexes_phrase(type.move_before_change)));
  }
  if (now.setting.has_mark(unit, [&](int mark) { return now.setting.rules.marks[mark].impetuous; }))
    facts.emplace_back("After a won melee it must advance, and go on towards the enemy's baseline.");
  if (type.no_square) facts.push_back(fmt::format("Cannot {}.", now.setting.word("form_square")));
  if (type.no_breakthrough) facts.emplace_back("Never breaks through.");
  if (type.caracole && now.setting.rules.switches.caracole) facts.emplace_back("May caracole in place of a melee.");
  if (now.setting.has_mark(unit, [&](int mark) { return now.setting.rules.marks[mark].pursues; }))
    facts.emplace_back("After a won melee it must break through and attack again, unless it is held.");
}

}  // namespace

std::string troop_word(const Rules& rules, const std::string& word) {
  const int arm = index_of(rules.arms, word);
  return arm != kNone ? rules.arms[arm].name : replaced(word, "-", " ");
}

std::string troop_names(const Rules& rules, const Selection& troops) {
  std::vector<std::string> names;
  for (const std::string& word : troops.names) {
    const int type = index_of(rules.units, word);
    const std::string plain = word == "all" ? "units" : (word == "leader" ? "leaders" : troop_word(rules, word));
    names.push_back(type == kNone ? plain : rules.units[type].name);
  }
  return listed(names, "or");
}

std::string conditions_of(const Rules& rules, const Modifier& row) {
  // In the order of Works.
  constexpr std::array kCrossings{"",
                                  "into a protected edge",
                                  "out over a protected edge",
                                  "across no protected edge",
                                  "not into a protected edge",
                                  "not out over a protected edge"};
  std::vector<std::string> parts;
  const auto add_if = [&](bool holds, std::string_view words) {
    if (holds && !row.says.contains(words)) parts.emplace_back(words);
  };
  const auto add_names = [&](fmt::format_string<const std::string&> phrase, const std::string& names) {
    add_if(!names.empty(), fmt::format(phrase, names));
  };
  if (row.combat != Combat::Any)
    parts.emplace_back(row.combat == Combat::None ? "never" : (row.combat == Combat::Fire ? "fire" : "melee"));
  add_names("by {}", troop_names(rules, row.attackers));
  add_names("not by {}", troop_names(rules, row.not_attackers));
  add_names("if {}", lower_case(names_in(rules.marks, row.marks)));
  add_names("against {}", troop_names(rules, row.targets));
  add_names("under {}", names_in(rules.cards, row.cards));
  add_if(row.moved, "after moving");
  add_if(row.unmoved, "not after moving");
  add_if(row.not_first_strike, "not in a First Strike");
  add_if(row.not_after_crossing, "not across a brook");
  add_if(row.not_bonus_attack, "not in a bonus attack");
  add_if(row.first_round, "in the first round");
  add_if(row.unloaded, "while unloaded");
  add_if(row.not_by_ratio, "not with dice from the ratio table");
  add_names("from {}", lower_case(names_in(rules.grounds, row.from)));
  add_names("not from {}", lower_case(names_in(rules.grounds, row.not_from)));
  add_names("into {}", lower_case(names_in(rules.grounds, row.in)));
  add_names("not into {}", lower_case(names_in(rules.grounds, row.not_in)));
  add_if(row.works != Works::Any, kCrossings[static_cast<int>(row.works)]);
  add_if(row.times == Times::Weather, "times the weather's figure for fire");
  add_if(row.times == Times::Handicap, "times the helping hand, for the side that has it");
  const std::string all = joined(parts, "; ");
  return all.empty() ? "" : fmt::format(" ({})", all);
}

std::string by_arm(const Rules& rules, const Modifier& row) {
  if (std::ranges::count(std::span(row.dice).first(rules.arms.size()), row.dice[0]) == std::ssize(rules.arms))
    return signed_number(row.dice[0]);
  std::vector<std::string> parts;
  for (int arm = 0; arm < kMaxArms; ++arm) {
    if (row.dice[arm] != 0) parts.push_back(fmt::format("{} {}", rules.arms[arm].name, signed_number(row.dice[arm])));
  }
  return joined(parts);
}

std::string plain_words(const Modifier& row) {
  return replaced(replaced(replaced(row.says, "{in}", "it"), "{from}", "it"), "{card}", "the card");
}

std::vector<std::string> piece_facts(const Situation& now, PieceId piece) {
  const Rules& rules = now.setting.rules;
  if (now.setting.is_leader(piece)) {
    return {fmt::format("Moves {} on his own, or goes with his unit.", hexes_phrase(rules.switches.leader_move)),
            "His unit may ignore 1 flag.", "He is at risk whenever his unit loses blocks, and is worth a banner."};
  }
  const UnitType& type = now.type(piece);
  Facts facts{move_fact(type)};
  if (type.pike_and_shot) {
    add_foot_facts(now, piece, facts);
  } else {
    add_dice_facts(type, facts);
  }
  for (const Modifier& modifier : rules.modifiers) {
    const int amount = modifier.dice[type.arm];
    if (modifier.layer != Layer::Unit || amount == 0) continue;
    Modifier row = modifier;
    const bool if_unloaded = std::exchange(row.unloaded, false);
    if (!fits_unit(now, piece, row)) continue;
    if (if_unloaded && !rules.switches.unloaded_penalty) continue;
    row.attackers = row.marks = {};
    row.not_by_ratio = false;
    row.unloaded = if_unloaded;
    facts.push_back(factor_phrase(amount, plain_words(row) + conditions_of(rules, row)) + ".");
  }
  add_horse_facts(now, piece, facts);
  if (type.no_sabres && !now.setting.options.story)
    facts.push_back(fmt::format("Its {} do not hit.", faces_phrase(now.setting, Symbol::Sabres)));
  if (type.lances) facts.emplace_back("Throws its flags again in melee.");
  if (type.cuirass) facts.push_back(fmt::format("Turns aside 1 hit of {} fire.", arms_that(rules, Trait::OnFoot)));
  if (type.ignores > 0) facts.push_back(fmt::format("May ignore {}.", counted(type.ignores, "flag")));
  if (type.first_retreat > 0) {
    facts.push_back(fmt::format("Falls back {} for the first flag, and {} for each further one.",
                                hexes_phrase(type.first_retreat), type.retreat));
  } else if (type.retreat > 1) {
    facts.push_back(fmt::format("Falls back {} for each flag.", hexes_phrase(type.retreat)));
  }
  if (type.mass) facts.emplace_back("Forms a mass against cavalry: a square that ties up no card.");
  if (type.rockets)
    facts.push_back("Fires regardless of sight and ground, and joins no other attack. " + now.setting.word("rockets"));
  if (type.garrison) facts.emplace_back("Falls to its own symbol, any flag, or sabres in melee. It supports nobody.");
  if (type.no_banner) facts.emplace_back("Its loss gives no banner.");
  return facts;
}

std::string ground_effects(const Setting& setting, GroundId id) {
  const Rules& rules = setting.rules;
  const Ground& ground = rules.grounds[id];
  std::vector<std::string> parts;
  if (ground.blocks_sight) parts.emplace_back("Blocks sight.");
  if (ground.impassable) return fmt::format("Impassable. {}", joined(parts));
  if (ground.hill) parts.emplace_back("Hides what lies behind it.");
  if (ground.stops)
    parts.push_back(format_either(ground.not_stopped.names.empty(), "Ends a move.", "Ends a move, except by {}.",
                                  troop_names(rules, ground.not_stopped)));
  if (ground.spoils_charge) parts.emplace_back("Cavalry that crosses it gains nothing from a charge card.");
  if (ground.garrisons && rules.switches.garrisons) parts.emplace_back("A garrison may be left here.");
  if (ground.works) parts.emplace_back("Crossing a protected edge ends a move.");
  if (!ground.barred.names.empty())
    parts.push_back(fmt::format("Closed to {}.", replaced(troop_names(rules, ground.barred), " or ", " and ")));
  if (ground.no_battle_on_entry) {
    const std::string except = troop_names(rules, ground.battle_on_entry);
    parts.push_back(format_either(except.empty(), "No fighting in the turn of entry.",
                                  "No fighting in the turn of entry, except by {}.", except));
  }
  if (ground.no_square)
    parts.push_back(fmt::format("{} here cannot {}.", capitalised(arms_that(rules, Trait::FormsSquare)),
                                setting.word("form_square")));
  if (ground.ignores > 0) parts.push_back(fmt::format("Its defender may ignore {}.", counted(ground.ignores, "flag")));
  for (Modifier row : rules.modifiers) {
    if (row.layer != Layer::Ground || !(row.in.has(id) || row.from.has(id))) continue;
    const bool into = row.in.has(id);
    const std::string_view gap = into ? "{in}" : "{from}";
    const std::string_view place = row.says.contains(gap) ? "" : (into ? ", into it" : ", from it");
    (into ? row.in : row.from) = {};
    parts.push_back(
        fmt::format("Dice {}{}{}: {}.", plain_words(row), place, conditions_of(rules, row), by_arm(rules, row)));
  }
  return parts.empty() ? "No effect." : joined(parts, " ");
}

}  // namespace adjutant::command_hex
