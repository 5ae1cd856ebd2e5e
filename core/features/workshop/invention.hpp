#pragma once

#include "core/features/workshop/form.hpp"

namespace adjutant::workshop {

/// A roll as it is made up in a hurry: so many faces mean one thing, and the rest another.
struct Invention {
  std::string name;
  bool each = false;  ///< A die a man.
  int up_to = 1;
  std::string says;
  std::string otherwise;
  std::string effect;  ///< One of effects_in, or empty.
  int amount = 1;      ///< For each die that gives it.
};

/// The changes that add it to these rules. Throws InputError.
Node roll_changes(const Node& rules, const Invention& roll);

/// What a roll could do to a unit. Only a rulebook has any.
std::vector<Option> effects_in(const Node& rules);

}  // namespace adjutant::workshop
