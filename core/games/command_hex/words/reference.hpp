#pragma once

#include "core/games/command_hex/data/setting.hpp"
#include "core/games/command_hex/field/position.hpp"
#include "core/scene/reference.hpp"

namespace adjutant::command_hex {

// The rules in brief, from the same data that play uses.

std::vector<std::string> piece_facts(const Situation& now, PieceId piece);
std::string ground_effects(const Setting& setting, GroundId id);

/// The national rules, and those of the scenario, that are in force.
ReferenceSection special_rules_section(const Setting& setting);

// When a modifier applies.
/// An arm by its name; a trait or an id without its hyphens.
std::string troop_word(const Rules& rules, const std::string& word);
/// "infantry or Old Guard"
std::string troop_names(const Rules& rules, const Selection& troops);

inline std::string_view contact_phrase(const Card& card) {
  return std::array{"", " next to the enemy", " not next to the enemy"}[static_cast<int>(card.contact)];
}
/// " (melee; not into buildings)", or nothing. Clear in the row whatever its place on the page has said already.
std::string conditions_of(const Rules& rules, const Modifier& row);

/// "+1", or "infantry −1, cavalry −2".
std::string by_arm(const Rules& rules, const Modifier& row);

/// Its own words, without the gaps that a battle fills in.
std::string plain_words(const Modifier& row);

}  // namespace adjutant::command_hex
