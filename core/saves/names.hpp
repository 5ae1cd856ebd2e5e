#pragma once

// What a battle that is made from another is called. The ending takes the place of any that the name has already.

#include <string>

namespace adjutant {

/// "Talavera, battle 2", and then "Talavera, battle 3".
std::string sequel_name(const std::string& name);
/// "Talavera, from turn 12". `turn_word` is the game's own.
std::string branch_name(const std::string& name, const std::string& turn_word, int turn);

}  // namespace adjutant
