#pragma once

// A campaign's rules. assets/rules/campaign.toml has their usual values and their words.

#include <string>
#include <vector>

#include "core/files/archive.hpp"

namespace adjutant::campaign {

/// Shares and chances are in hundredths. Each group can be turned off, and then does nothing.
struct Rules {
  struct Group {
    bool on = true;
  };
  struct Supply : Group {
    int range = 0, bread = 0, hunger = 0;
  } supply;
  struct ForcedMarches : Group {
    int weary = 0;
  } forced_marches;
  struct Stragglers : Group {
    int march = 0, forced = 0, retreat = 0, rejoin = 0;
  } stragglers;
  struct Weather : Group {
    int rain = 0, fog = 0, heat = 0;
  } weather;
  struct Garrisons : Group {
    int odds = 0;
  } garrisons;
  struct Replacements : Group {
    int every = 0, share = 0;
  } replacements;
  struct Wounded : Group {
    int share = 0, recover = 0;
  } wounded;
  struct Experience : Group {
    int battles = 0, bonus = 0;
  } experience;
  struct Scouts : Group {
    int chance = 0, error = 0, mistake = 0;
  } scouts;
  struct Refusal : Group {
    int chance = 0;
  } refusal;
  struct Guns : Group {
    int chance = 0;
  } guns;
  struct Battles : Group {
    int scattered = 0, least = 0, points = 0;
  } battles;

  static Rules usual();
  void fields(Archive& archive);
};

struct RuleFigure {
  std::string key;
  std::string label;
  int* value = nullptr;
  int least = 0;
  int most = 0;
};

struct RuleGroup {
  std::string id;
  std::string name;
  std::string about;   ///< With its figures in it.
  bool* on = nullptr;  ///< Null for one that cannot be turned off.
  std::vector<RuleFigure> figures;
};

/// They point into `rules`.
std::vector<RuleGroup> groups_of(Rules& rules);

inline int share_of(int men, int hundredths) { return (men * hundredths + 50) / 100; }

}  // namespace adjutant::campaign
