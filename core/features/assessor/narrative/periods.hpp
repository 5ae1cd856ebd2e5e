#pragma once

// The sentences around the incidents: who met whom, how each phase went, and how it all ended.

#include "core/features/assessor/narrative/incidents.hpp"
#include "core/features/assessor/phrases.hpp"

namespace adjutant::assessor {

/// A run of turns.
struct Period {
  int first = 0;
  int last = 0;
  std::vector<Incident> incidents;
  std::array<int, kSides> lost{};
  int dominant = kNone;  ///< The side that had much the better of it.
};

/// From one to five, with about as much to tell in each.
std::vector<Period> periods_of(const Record& record);

std::string introduction(const Record& record);
/// What each side had to do.
std::string victory_conditions(const Record& record);
/// "Turns 5 to 12 · 11.00 am · Rain"
std::string span_of(const Record& record, const Period& period);
/// How a period went, beside the one before.
std::string trend_of(const Record& record, const Period& before, const Period& period, Phrasebook& phrases);
/// What it cost, and the score at its end.
std::string summary_of(const Record& record, const Period& period, Phrasebook& phrases);
std::string conclusion(const Record& record);
/// Of losses that the players only corrected, as after catching up. Empty if there are none.
std::string unrecorded_losses(const Record& record);

}  // namespace adjutant::assessor
