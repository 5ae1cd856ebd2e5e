#pragma once

// Story mode: the same questions and events, with no dice and no sums.

#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {

/// Leaves out each sentence or line that speaks of dice or of their faces.
std::string without_dice(const std::string& text);
std::vector<std::string> without_dice(std::vector<std::string> lines);

/// That an attack does any harm: "good chance".
std::string chance_phrase(const Situation& now, CombatFrame combat, const Volley& volley);

void retell(const Asking& asking, Prompt& prompt);
void retell(const Asking& asking, Choice& choice);

}  // namespace adjutant::command_hex
