#pragma once

// The staff reckons in banners. The weights were set by matches between colonels.

namespace adjutant::command_hex {

// Material.
inline constexpr double kUnitAlive = 0.5;  ///< For being on the field at all.
inline constexpr double kEachBlock = 0.2;
inline constexpr double kOnObjective = 0.4;  ///< Less than its banner, as it may not be held.
inline constexpr double kOnEnemyObjective = 0.12;
inline constexpr double kEvicting = 0.5;  ///< For a flag at a unit on its objective.
inline constexpr double kReloading = 0.06;
inline constexpr double kSquareCost = 0.15;  ///< A card tied up, and no move.

// Danger.
inline constexpr double kSteadyCaution = 0.35;  ///< The share of all threats that is expected to come about.
inline constexpr double kBoldCaution = 0.12;
inline constexpr double kWaryCaution = 0.7;
inline constexpr double kChargeLikelihood = 0.8;  ///< Beside a melee with no move.
inline constexpr double kDeterrence = 0.5;        ///< The share of its battle back that is set against a threat.
inline constexpr double kWeakenedReply = 0.8;     ///< What is left of a battle back after the hits.
inline constexpr double kBackToTheEdge = 0.04;
inline constexpr double kLeaderWithLastBlock = 0.08;

// Where to stand.
inline constexpr double kEachHexAway = 0.02;  ///< From the enemy.
inline constexpr double kEachHexAwayIfSpent = 0.004;
inline constexpr double kDefendersPull = 0.4;  ///< As a share of that.
inline constexpr double kEachHexFromObjective = 0.015;
inline constexpr double kEachSupporter = 0.012;

// What to do first.
inline constexpr double kEachOrderKept = 0.01;  ///< On a card that stays in the hand.
inline constexpr double kFireFirst = 0.2;
inline constexpr double kCaracoleWorth = 0.08;

// At the end of a try-out.
inline constexpr double kVictory = 1.0;
inline constexpr double kShareOfPosts = 0.5;
inline constexpr double kShareOfNextOrders = 0.5;
inline constexpr double kEachOrderInHand = 0.02;

}  // namespace adjutant::command_hex
