#pragma once

#include "core/games/skirmish/event.hpp"
#include "core/wargame/annals.hpp"

namespace adjutant::skirmish {

/// Adds a deed that takes its side and its place from an event.
Deed& add_deed(Annals& annals, const Event& event, Deed::Kind kind, int unit);
void add_occurrence(Annals& annals, const Event& event, std::string sentence);

/// kNone for a head-count of several units.
int unit_of(const Setting& setting, const Who& who);
/// "Three of the Scouts"
std::string some_of(const Setting& setting, const Event& event);

/// Follows what the scenario is fought for: men home, charges changing hands, and the fort.
class Aims {
 public:
  explicit Aims(const Setting& setting);

  /// `unit` is the event's.
  void tell(const Event& event, int unit, Annals& annals);

 private:
  struct Prize {
    Cell cell = kNone;
    int side = kNone;  ///< That holds it.
  };

  void follow_charges(const Event& event, int unit, Annals& annals);
  void tell_ending(const Event& event, Annals& annals) const;

  const Setting& setting_;
  std::vector<Prize> prizes_;
  std::array<bool, kSides> broke_in_{};
};

}  // namespace adjutant::skirmish
