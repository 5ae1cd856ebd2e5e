#pragma once

// Pages to print, made from a battle's own rules. Each is a whole HTML file, with no script and nothing to fetch.

#include "core/engine/battle.hpp"

namespace adjutant::print {

struct Sheet {
  std::string_view id;
  std::string_view name;
  std::string (*make)(const Battle& battle);
};

/// Those that this battle has: none for a game with no armies.
std::vector<Sheet> sheets_for(const Battle& battle);

}  // namespace adjutant::print
