#include "core/napoleonic/words/reference.hpp"

#include "core/napoleonic/words/phrases.hpp"

namespace adjutant::napoleonic {
namespace {

std::string rule_phrase(const DiceRule& rule) {
  constexpr std::array<std::string_view, 4> kShares{"0", "a die a block", "half (rounded up)", "half (rounded down)"};
  return cat(kShares[static_cast<int>(rule.blocks)], rule.plus == 0 ? "" : " " + signed_number(rule.plus));
}

std::string move_fact(const UnitType& type) {
  if (type.move_and_battle == type.move) return cat("Moves ", hexes_phrase(type.move), " and may still fight.");
  if (type.move_and_battle == 0) return cat("Moves ", hexes_phrase(type.move), " or fights, not both.");
  return cat("Moves ", hexes_phrase(type.move_and_battle), " and fights, or ", type.move, " without fighting.");
}

std::string gun_fact(const GunRow& row) {
  std::vector<std::string> dice;
  dice.reserve(row.dice.size());
  for (const int count : row.dice) dice.push_back(cat(count));
  return cat("Dice from range 1, with ", row.blocks == 1 ? "1 block" : cat(row.blocks, " blocks or more"),
             row.moved ? " after moving" : "", ": ", joined(dice), ".");
}

std::string combat_phrase(Combat combat) {
  if (combat == Combat::Any) return "";
  return combat == Combat::Fire ? " (fire)" : " (melee)";
}

std::string by_arm(const Modifier& row) {
  if (row.dice[0] == row.dice[1] && row.dice[1] == row.dice[2]) return signed_number(row.dice[0]);
  std::vector<std::string> parts;
  for (int arm = 0; arm < kArms; ++arm) {
    if (row.dice[arm] != 0) parts.push_back(cat(kArmNames[arm], " ", signed_number(row.dice[arm])));
  }
  return joined(parts);
}

}  // namespace

std::vector<std::string> type_facts(const Rules& rules, TypeId type_id) {
  if (type_id == kLeaderType) {
    return {cat("Moves ", hexes_phrase(rules.switches.leader_move), " on his own, or goes with his unit."),
            "His unit may ignore 1 flag.", "He is at risk whenever his unit loses blocks, and is worth a banner."};
  }
  const UnitType& type = rules.units[type_id];
  std::vector<std::string> facts{move_fact(type)};
  for (const GunRow& row : type.guns) facts.push_back(gun_fact(row));
  if (type.guns.empty() && type.range > 1) {
    facts.push_back(cat("Fire, to range ", type.range, ": ", rule_phrase(type.fire), "; after moving, ",
                        rule_phrase(type.fire_moved), "."));
  }
  if (type.guns.empty()) facts.push_back(cat("Melee: ", rule_phrase(type.melee), "."));
  for (const Modifier& row : rules.modifiers) {
    const int amount = row.dice[static_cast<int>(type.arm)];
    if (row.layer != Layer::Unit || amount == 0 || !row.attackers.admits(type_id)) continue;
    facts.push_back(cat(signed_number(amount), " ", row.says, combat_phrase(row.combat), "."));
  }
  if (type.no_sabres) facts.emplace_back("Its sabres do not hit.");
  if (type.lances) facts.emplace_back("Throws its flags again in melee.");
  if (type.cuirass) facts.emplace_back("Turns aside 1 hit of infantry fire.");
  if (type.ignores > 0) facts.push_back(cat("May ignore ", counted(type.ignores, "flag"), "."));
  if (type.retreat > 1) facts.push_back(cat("Falls back ", hexes_phrase(type.retreat), " for each flag."));
  return facts;
}

std::string ground_effects(const Rules& rules, GroundId id) {
  const Ground& ground = rules.grounds[id];
  std::vector<std::string> parts;
  if (ground.blocks_sight) parts.emplace_back("Blocks sight.");
  if (ground.impassable) return cat("Impassable. ", joined(parts));
  if (ground.hill) parts.emplace_back("Hides what lies behind it.");
  if (ground.stops) parts.emplace_back("Ends a move.");
  if (ground.works) parts.emplace_back("Crossing a protected edge ends a move.");
  if (!ground.barred.names.empty()) parts.push_back(cat("Closed to ", listed(ground.barred.names), "."));
  if (ground.no_battle_on_entry) {
    const std::string except = replaced(listed(ground.battle_on_entry.names), "-", " ");
    parts.push_back(cat("No fighting in the turn of entry", except.empty() ? "" : ", except by " + except, "."));
  }
  if (ground.no_square) parts.emplace_back("No square.");
  if (ground.ignores > 0) parts.push_back(cat("Its defender may ignore ", counted(ground.ignores, "flag"), "."));
  for (const Modifier& row : rules.modifiers) {
    if (row.layer != Layer::Ground || !(row.in.has(id) || row.from.has(id))) continue;
    const std::string says = replaced(replaced(row.says, "{in}", "it"), "{from}", "it");
    parts.push_back(cat("Dice ", says, combat_phrase(row.combat), ": ", by_arm(row), "."));
  }
  return parts.empty() ? "No effect." : joined(parts, " ");
}

}  // namespace adjutant::napoleonic
