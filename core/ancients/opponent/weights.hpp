#pragma once

// The staff reckons in markers. The weights were set by matches against the other levels.

namespace adjutant::ancients {

// A stand on the field.
inline constexpr double kStandPresent = 0.8;
inline constexpr double kEachPointOfValue = 0.05;
inline constexpr double kGeneralPresent = 0.5;
inline constexpr double kShareIfReady = 0.85;
inline constexpr double kStandDestroyed = 0.5;  ///< Beyond its markers.

// Fighting.
inline constexpr double kSteadyZeal = 0.05;  ///< For any combat.
inline constexpr double kBeatenForGood = 0.8;
inline constexpr double kShareOfHopedFlankers = 0.5;
inline constexpr double kShareOfSecondAttack = 0.6;
inline constexpr double kFlanking = 0.1;
inline constexpr double kShareIfItCanReact = 0.6;
inline constexpr double kCaution = 0.3;           ///< The share of the worst threat that is expected to come about.
inline constexpr double kEachSideCovered = 0.12;  ///< As a share of that threat.

// Where to stand.
inline constexpr double kEachSquareAway = 0.015;     ///< From the enemy.
inline constexpr double kEachSquareFromCamp = 0.15;  ///< For the one stand that makes for it.
inline constexpr double kCampHeld = 1;
inline constexpr double kEachRallyStopped = 0.4;
inline constexpr double kShareOfCampInCombat = 0.5;
inline constexpr double kGuardingCamp = 0.075;

// The least chance of victory for which it gambles its markers.
inline constexpr double kFairGamble = 0.2;
inline constexpr double kLastGamble = 0.1;

}  // namespace adjutant::ancients
