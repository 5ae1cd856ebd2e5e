#pragma once

// The staff reckons in markers. The weights were set by matches against the other levels.

namespace adjutant::ancients {

// A stand on the field.
inline constexpr double kStandPresent = 1.25;
inline constexpr double kEachPointOfValue = 0.05;
inline constexpr double kGeneralPresent = 1.15;

// Fighting.
inline constexpr double kSteadyZeal = -0.7;   ///< For any combat.
inline constexpr double kImpatience = 0.025;  ///< More of it, each bound.
inline constexpr double kZealWithCampHeld = 0.5;
inline constexpr double kBeatenForGood = 0.9;
inline constexpr double kShareOfHopedFlankers = 0.88;
inline constexpr double kShareOfSecondAttack = 0.9;
inline constexpr double kFlanking = 0.25;
inline constexpr double kShareIfItCanReact = 0.6;
inline constexpr double kCaution = 0.18;          ///< The share of the worst threat that is expected to come about.
inline constexpr double kEachSideCovered = 0.08;  ///< As a share of that threat.

// The enemies round a square.
inline constexpr double kContact = 0.16;              ///< Against touching any of them.
inline constexpr double kShareOfNeighbours = 0.16;    ///< Of what an attack by each that it touches would bring him.
inline constexpr double kSharedEnemy = 0.07;          ///< For one that a friend touches too.
inline constexpr double kEachPointOutclassed = 0.11;  ///< By horse that is near. Foot counts half.
inline constexpr double kEachSquareFromVictim = 0.03;
inline constexpr int kSquaresForAPointWeaker = 2;  ///< How much further it goes for a weaker victim.

// Where to stand.
inline constexpr double kEachSquareAway = 0.034;     ///< From the enemy.
inline constexpr double kEachRowToGo = 0.025;        ///< To his baseline.
inline constexpr double kEachSquareFromCamp = 0.18;  ///< For the one stand that makes for it.
inline constexpr double kCampHeld = 0.8;
inline constexpr double kEachPointAwarded = 6;  ///< By a scenario's objectives.
inline constexpr double kEachRallyStopped = 0.29;
inline constexpr double kShareOfCampInCombat = 0.6;
inline constexpr double kGuardingCamp = 0.065;

// The least chance of victory for which it gambles its markers.
inline constexpr double kFairGamble = 0.25;
inline constexpr double kLastGamble = 0.1;

// The marshal's reading of a position, in log odds. They lie between what fits colonels' games on the
// small field and on the large.
inline constexpr double kRootOfMarkersShort = 0.65;
inline constexpr double kRootOfStandsStanding = 1.6;
inline constexpr double kEachPointAboveFour = 0.12;
inline constexpr double kCannotRally = 0.08;
inline constexpr double kGeneralDisordered = 0.55;

}  // namespace adjutant::ancients
