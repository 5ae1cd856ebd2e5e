#pragma once

// When a modifier applies, in words.

#include "core/games/command_hex/data/setting.hpp"

namespace adjutant::command_hex {

/// An arm by its name; a trait or an id without its hyphens.
std::string troop_word(const Rules& rules, const std::string& word);
/// "infantry or Old Guard"
std::string troop_names(const Rules& rules, const Selection& troops);

/// " (melee; not into buildings)", or nothing. Clear in the row whatever its place on the page has said already.
std::string conditions_of(const Rules& rules, const Modifier& row);

/// "+1", or "infantry −1, cavalry −2".
std::string by_arm(const Rules& rules, const Modifier& row);

/// Its own words, without the gaps that a battle fills in.
std::string plain_words(const Modifier& row);

}  // namespace adjutant::command_hex
