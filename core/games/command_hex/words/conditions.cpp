#include "core/games/command_hex/words/reference.hpp"

#include "core/base/text.hpp"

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

}  // namespace

std::string troop_word(const Rules& rules, const std::string& word) {
  const auto arm = std::ranges::find(kArmIds, word) - kArmIds.begin();
  return arm < kArms ? rules.arm_names[arm] : replaced(word, "-", " ");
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
  add_names("if {}", lower_case(names_in(rules.marks, row.marks)));
  add_names("against {}", troop_names(rules, row.targets));
  add_names("under {}", names_in(rules.cards, row.cards));
  add_if(row.moved, "after moving");
  add_if(row.not_bonus_attack, "not in a bonus attack");
  add_if(row.first_round, "in the first round");
  add_if(row.unloaded, "while unloaded");
  add_if(row.not_by_ratio, "not with dice from the ratio table");
  add_names("from {}", lower_case(names_in(rules.grounds, row.from)));
  add_names("not from {}", lower_case(names_in(rules.grounds, row.not_from)));
  add_names("into {}", lower_case(names_in(rules.grounds, row.in)));
  add_names("not into {}", lower_case(names_in(rules.grounds, row.not_in)));
  add_if(row.works != Works::Any, kCrossings[static_cast<int>(row.works)]);
  add_if(row.times == Factor::Weather, "times the weather's figure for fire");
  add_if(row.times == Factor::Handicap, "times the helping hand, for the side that has it");
  const std::string all = joined(parts, "; ");
  return all.empty() ? "" : fmt::format(" ({})", all);
}

std::string by_arm(const Rules& rules, const Modifier& row) {
  if (row.dice[0] == row.dice[1] && row.dice[1] == row.dice[2]) return signed_number(row.dice[0]);
  std::vector<std::string> parts;
  for (int arm = 0; arm < kArms; ++arm) {
    if (row.dice[arm] != 0) parts.push_back(fmt::format("{} {}", rules.arm_names[arm], signed_number(row.dice[arm])));
  }
  return joined(parts);
}

std::string plain_words(const Modifier& row) {
  return replaced(replaced(replaced(row.says, "{in}", "it"), "{from}", "it"), "{card}", "the card");
}

}  // namespace adjutant::command_hex
