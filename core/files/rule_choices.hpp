#pragma once

#include <map>
#include <string>

namespace adjutant {

/// What the players lay over a scenario's rules.
struct RuleChoices {
  std::string preset;       ///< Empty for the scenario's own.
  std::string house_rules;  ///< The TOML of a house-rule file.
  std::map<std::string, std::string> switches;
};

}  // namespace adjutant
