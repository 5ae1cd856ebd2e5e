#pragma once

// The staff reckons in men. The weights were set by matches against the other levels.

namespace adjutant::skirmish {

// Fighting.
inline constexpr double kShareOfVolley = 0.4;  ///< The target may move, or others may come between.
inline constexpr double kSteadyCaution = 1;    ///< The share of all fire at a cell that is expected.
inline constexpr double kCoverEachMan = 0.04;
inline constexpr double kSteadyZeal = -0.1;  ///< For any melee.
inline constexpr double kRoutEachMan = 0.03;
inline constexpr double kDelayEachMan = 0.2;  ///< For attacking men who must get home.
inline constexpr double kAttackingTheCharge = 1.5;
inline constexpr double kAttackingTheFort = 0.3;
inline constexpr double kEachPointAwarded = 12;  ///< By a scenario's objectives.

// For each man and each step of the way.
inline constexpr double kOffEnemysRoad = 0.1;
inline constexpr double kToHome = 0.2;
inline constexpr double kToCharge = 0.07;
inline constexpr double kToEscort = 0.05;
inline constexpr double kToFort = 0.08;

// Others.
inline constexpr double kArrivingEachMan = 0.4;
inline constexpr double kEachStepOfCharge = 0.6;
inline constexpr double kSplitCost = 0.25;
inline constexpr double kJoinCost = 0.2;
inline constexpr double kVictory = 30;  ///< At the end of a try-out.

}  // namespace adjutant::skirmish
