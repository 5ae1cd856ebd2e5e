// Mentions in dispatches.

#include <algorithm>
#include <set>

#include "core/features/assessor/assessment.hpp"
#include "core/features/assessor/phrases.hpp"

namespace adjutant::assessor {
namespace {

constexpr int kHardPressed = 3;  ///< Attacks.

/// One unit's battle.
struct Conduct {
  int inflicted = 0;
  int attacked = 0;
  int driven_back = 0;  ///< By its attacks.
  int rallies = 0;
  bool gave_ground = false;
  bool destroyed = false;
  std::vector<std::string> victims;
  std::string objective;  ///< One that it was the first of its side to reach.
};

std::vector<Conduct> conduct_in(const Record& record) {
  using enum Deed::Kind;
  std::vector<Conduct> units(record.history.muster.size());
  std::set<std::pair<int, std::string>> reached;
  for (const Deed& deed : record.history.deeds) {
    Conduct nobody;
    Conduct& unit = deed.unit == kNone ? nobody : units[deed.unit];
    Conduct& other = deed.other == kNone ? nobody : units[deed.other];
    if (is_attack(deed)) ++other.attacked;
    if (deed.kind == Lost && !record.is_leader(deed.unit)) other.inflicted += deed.amount;
    if (deed.kind == Destroyed && deed.unit != kNone) other.victims.push_back(unit_name(record, deed.unit, deed.side));
    if (deed.kind == FellBack) ++other.driven_back;
    if (deed.kind == FellBack || deed.kind == Routed) unit.gave_ground = true;
    if (deed.kind == Rallied) ++unit.rallies;
    if (deed.kind == Gained && reached.emplace(deed.side, deed.text).second && unit.objective.empty())
      unit.objective = deed.text;
  }
  for (std::size_t unit = 0; unit < units.size(); ++unit) units[unit].destroyed = record.history.muster[unit].left == 0;
  return units;
}

/// A ground for a mention. It goes to the unit with the most merit, if any has some.
struct Citation {
  int (*merit)(const Conduct&);
  std::string (*reason)(const Conduct&, const Noun& strength);
};

constexpr std::array<Citation, 6> kCitations{{
    {[](const Conduct& unit) { return unit.inflicted >= 2 || !unit.victims.empty() ? unit.inflicted + 1 : 0; },
     [](const Conduct& unit, const Noun& strength) {
       const std::string toll = in_words(unit.inflicted, strength);
       if (unit.victims.empty()) return fmt::format("Cost the enemy {}.", toll);
       return format_either(unit.inflicted > 1, "Cost the enemy {0}, and accounted for {1}.", "Accounted for {1}.",
                            toll, listed(unit.victims));
     }},
    {[](const Conduct& unit) { return unit.objective.empty() ? 0 : 1; },
     [](const Conduct& unit, const Noun&) { return fmt::format("First to reach {}.", unit.objective); }},
    {[](const Conduct& unit) {
       return unit.attacked >= kHardPressed && !unit.gave_ground && !unit.destroyed ? unit.attacked : 0;
     },
     [](const Conduct& unit, const Noun&) {
       return fmt::format("Stood through {} attacks without giving ground.", in_words(unit.attacked));
     }},
    {[](const Conduct& unit) { return unit.driven_back >= 2 ? unit.driven_back : 0; },
     [](const Conduct& unit, const Noun&) { return fmt::format("Drove the enemy back {}.", times(unit.driven_back)); }},
    {[](const Conduct& unit) {
       return unit.destroyed && unit.attacked >= kHardPressed && unit.inflicted > 0 ? unit.attacked : 0;
     },
     [](const Conduct& unit, const Noun&) {
       return fmt::format("Fought to the last, through {} attacks.", in_words(unit.attacked));
     }},
    {[](const Conduct& unit) { return unit.destroyed ? 0 : unit.rallies; },
     [](const Conduct& unit, const Noun&) {
       return fmt::format("Rallied {}, and saw the day out.", times(unit.rallies));
     }},
}};

}  // namespace

std::vector<Mention> mentions_for(const Record& record, int side) {
  constexpr std::size_t kMost = 3;
  const std::vector<Conduct> units = conduct_in(record);
  std::vector<Mention> mentions;
  for (const Citation& citation : kCitations) {
    const int best = best_of(units.size(), [&](int unit) {
      return record.history.muster[unit].side == side ? citation.merit(units[unit]) : 0;
    });
    if (best == kNone || mentions.size() == kMost) continue;
    const std::string name = capitalised(record.history.muster[best].name);
    const std::string reason = citation.reason(units[best], record.history.measures.strength);
    if (const auto earlier = std::ranges::find(mentions, name, &Mention::name); earlier != mentions.end()) {
      earlier->reason += fmt::format(" {}", reason);
    } else {
      mentions.push_back({name, reason});
    }
  }
  return mentions;
}

}  // namespace adjutant::assessor
