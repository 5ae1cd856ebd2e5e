#pragma once

// The players overrule the app. The menus offer whatever meets no objection, and nothing else is accepted.

#include "core/ancients/play/step.hpp"
#include "core/engine/correction.hpp"

namespace adjutant::ancients {

// The names of Correction::Kind::State.
inline constexpr const char* kPlace = "place";        ///< other: one of kPlaces.
inline constexpr const char* kFacing = "facing";      ///< other: an edge's name.
inline constexpr const char* kAttacked = "attacked";  ///< value: 0 or 1.
inline constexpr const char* kPoints = "points";      ///< value: how many are left.
inline constexpr const char* kInCamp = "in-camp";     ///< value: 0 or 1.
inline constexpr const char* kTarget = "target";      ///< seat, other: a target's id.

/// By Status. A stand is destroyed by its strength.
inline constexpr auto kPlaces = std::to_array<std::string_view>({"on-field", "disordered", "ready", "awaited"});

inline constexpr int kMaxCatchUp = 6;
inline constexpr std::string_view kAlreadySo = "That is so already.";

// objections.cpp
/// Why the correction cannot be made; empty if it can.
std::string_view objection_to(const Setting& setting, const State& state, const Correction& correction);
/// What Correction::other names, as a Status, an edge or a target; or kNone.
int value_named(const Setting& setting, const Correction& correction);

// corrections.cpp
/// Throws InputError, and changes nothing, if there is an objection.
void correct_and_run_on(const Step& step, const Correction& correction);

}  // namespace adjutant::ancients
