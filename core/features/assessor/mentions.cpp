// Mentions in dispatches.

#include <algorithm>

#include "core/features/assessor/assessment.hpp"
#include "core/features/assessor/wording.hpp"

namespace adjutant::assessor {
namespace {

constexpr int kHardPressed = 3;  ///< Attacks.

/// One unit's battle.
struct Service {
  int inflicted = 0;
  int attacked = 0;
  int driven_back = 0;  ///< By its attacks.
  int rallies = 0;
  bool gave_ground = false;
  bool destroyed = false;
  std::vector<std::string> victims;
  std::string objective;  ///< One that it was the first of its side to reach.
};

std::vector<Service> services_in(const Record& record) {
  using enum Deed::Kind;
  std::vector<Service> services(record.history.muster.size());
  std::vector<std::string> taken;
  for (const Deed& deed : record.history.deeds) {
    Service nobody;
    Service& unit = deed.unit == kNone ? nobody : services[deed.unit];
    Service& other = deed.other == kNone ? nobody : services[deed.other];
    if (deed.kind == Fired || deed.kind == Charged) ++other.attacked;
    if (deed.kind == Lost && !record.is_leader(deed.unit)) other.inflicted += deed.amount;
    if (deed.kind == Destroyed && deed.unit != kNone) other.victims.push_back(unit_name(record, deed.unit, deed.side));
    if (deed.kind == FellBack) ++other.driven_back;
    if (deed.kind == FellBack || deed.kind == Routed) unit.gave_ground = true;
    if (deed.kind == Rallied) ++unit.rallies;
    if (deed.kind == Gained && !std::ranges::contains(taken, fmt::format("{}{}", deed.side, deed.text))) {
      taken.push_back(fmt::format("{}{}", deed.side, deed.text));
      if (unit.objective.empty()) unit.objective = deed.text;
    }
  }
  for (std::size_t unit = 0; unit < services.size(); ++unit)
    services[unit].destroyed = record.history.muster[unit].left == 0;
  return services;
}

/// A ground for a mention. It goes to the unit with the most merit, if any has some.
struct Citation {
  int (*merit)(const Service&);
  std::string (*reason)(const Service&, const Noun& strength);
};

constexpr std::array<Citation, 6> kCitations{{
    {[](const Service& unit) { return unit.inflicted >= 2 || !unit.victims.empty() ? unit.inflicted + 1 : 0; },
     [](const Service& unit, const Noun& strength) {
       const std::string toll = in_words(unit.inflicted, strength);
       if (unit.victims.empty()) return fmt::format("Cost the enemy {}.", toll);
       return format_either(unit.inflicted > 1, "Cost the enemy {0}, and accounted for {1}.", "Accounted for {1}.",
                            toll, listed(unit.victims));
     }},
    {[](const Service& unit) { return unit.objective.empty() ? 0 : 1; },
     [](const Service& unit, const Noun&) { return fmt::format("First to reach {}.", unit.objective); }},
    {[](const Service& unit) {
       return unit.attacked >= kHardPressed && !unit.gave_ground && !unit.destroyed ? unit.attacked : 0;
     },
     [](const Service& unit, const Noun&) {
       return fmt::format("Stood through {} attacks without giving ground.", in_words(unit.attacked));
     }},
    {[](const Service& unit) { return unit.driven_back >= 2 ? unit.driven_back : 0; },
     [](const Service& unit, const Noun&) { return fmt::format("Drove the enemy back {}.", times(unit.driven_back)); }},
    {[](const Service& unit) {
       return unit.destroyed && unit.attacked >= kHardPressed && unit.inflicted > 0 ? unit.attacked : 0;
     },
     [](const Service& unit, const Noun&) {
       return fmt::format("Fought to the last, through {} attacks.", in_words(unit.attacked));
     }},
    {[](const Service& unit) { return unit.destroyed ? 0 : unit.rallies; },
     [](const Service& unit, const Noun&) {
       return fmt::format("Rallied {}, and saw the day out.", times(unit.rallies));
     }},
}};

}  // namespace

std::vector<Mention> mentions_for(const Record& record, int side) {
  constexpr std::size_t kMost = 3;
  std::vector<Service> services = services_in(record);
  std::vector<Mention> mentions;
  for (const Citation& citation : kCitations) {
    int best = kNone;
    int most = 0;
    for (int unit = 0; unit < std::ssize(services); ++unit) {
      if (record.history.muster[unit].side != side || citation.merit(services[unit]) <= most) continue;
      best = unit;
      most = citation.merit(services[unit]);
    }
    if (best == kNone || mentions.size() == kMost) continue;
    const std::string name = capitalised(record.history.muster[best].name);
    const std::string reason = citation.reason(services[best], record.history.measures.strength);
    if (const auto earlier = std::ranges::find(mentions, name, &Mention::name); earlier != mentions.end()) {
      earlier->reason += fmt::format(" {}", reason);
    } else {
      mentions.push_back({name, reason});
    }
  }
  return mentions;
}

}  // namespace adjutant::assessor
