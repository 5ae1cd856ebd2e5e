#pragma once

// The switches that players set before a battle. Each is a field of the rules' [switches], given a name and a line of
// explanation under [choices].

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace adjutant {

class Archive;

struct SwitchInfo {
  struct Value {
    std::string id;
    std::string name;
  };

  std::string id;
  std::string name;
  std::string about;          ///< One line.
  std::vector<Value> values;  ///< "off" and "on", unless the rules name others.
  std::string usual;          ///< The id of the value that the rules have.
  std::string needs;          ///< Another switch, which must be on for this one to matter.
  std::string group;          ///< A heading to list it under, after those that have none.
};

struct PresetInfo {
  std::string id;
  std::string name;
  std::string about;  ///< One line.
  std::vector<SwitchInfo> switches;
};

/// What the players lay over a scenario's rules.
struct RuleChoices {
  std::string preset;       ///< Empty for the scenario's own.
  std::string house_rules;  ///< The TOML of a house-rule file.
  std::map<std::string, std::string> switches;
};

/// Lists the fields of some rules' [switches] to an archive.
using SwitchFields = std::function<void(Archive&)>;

void read_choices(Archive& archive, std::vector<SwitchInfo>& choices);
/// The choices that can matter under some rules, with the values that they have there.
std::vector<SwitchInfo> switches_on_offer(std::vector<SwitchInfo> choices, const SwitchFields& fields);
/// Throws InputError for a switch or a value that is not on offer.
void set_switches(const std::vector<SwitchInfo>& choices, const std::map<std::string, std::string>& chosen,
                  const SwitchFields& fields);
/// "Caracole: off", for each that matters. One in a group is an extra, and goes unsaid while it is off.
std::vector<std::string> switch_lines(const std::vector<SwitchInfo>& on_offer);

}  // namespace adjutant
