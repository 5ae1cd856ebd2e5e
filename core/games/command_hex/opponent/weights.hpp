#pragma once

// The staff reckons in banners. The weights were set by matches between colonels.

namespace adjutant::command_hex {

// Material.
inline constexpr double kUnitAlive = 0.55;  ///< For being on the field at all.
inline constexpr double kEachBlock = 0.34;
inline constexpr double kOnObjective = 0.35;  ///< Less than its banner, as it may not be held.
inline constexpr double kOnEnemyObjective = 0.2;
inline constexpr double kEvicting = 0.4;       ///< For a flag at a unit on its objective.
inline constexpr double kEachAwarded = 0.75;   ///< For each banner that a place could earn, or keep from the enemy.
inline constexpr double kEachCounter = 0.055;  ///< Of Iron Will.
inline constexpr double kTacticWorth = 0.07;   ///< What a Tactician card must gain, to be worth spending.
inline constexpr double kReloading = 0.06;
inline constexpr double kSquareCost = 0.22;  ///< A card tied up, and no move.

// An attack.
inline constexpr double kWeakenedReply = 0.45;      ///< What is left of a battle back after the hits.
inline constexpr double kSteadyReply = 0.55;        ///< How often a steady unit that is shown flags battles back.
inline constexpr double kDrivingBack = 0.09;        ///< The order that the target will need, to come back.
inline constexpr double kBlockedRetreat = 0.45;     ///< The share that counts, of blocks lost at its own edge.
inline constexpr double kLeaderAtRisk = 0.2;        ///< Added to the harm to his unit, as a share of it.
inline constexpr double kEachFriendBearing = 0.09;  ///< On the same target, as a share of the harm.
inline constexpr double kSquareLikelihood = 0.3;
inline constexpr double kBreakthrough = 0.45;  ///< For the second attack of cavalry that clears the hex.
inline constexpr double kFirePreferred = 1.3;  ///< When it chooses where to stand.

// Danger.
inline constexpr double kSteadyCaution = 0.65;  ///< The share of all threats that is expected to come about.
inline constexpr double kBoldCaution = 0.35;    ///< As a share of that, as is the next.
inline constexpr double kWaryCaution = 2;
inline constexpr double kChargeLikelihood = 0.5;  ///< Beside a melee with no move.
inline constexpr double kLongFire = 0.7;          ///< The share that counts, of fire from beyond musket range.
inline constexpr double kSteppingFire = 0.5;      ///< The same, from a unit that must move first.
inline constexpr double kDeterrence = 1.2;        ///< The share of its battle back that is set against a threat.
inline constexpr double kSharedThreat = 0.85;     ///< How much each other unit near a foe draws him off.
inline constexpr double kFrailty = 0.7;  ///< Added to the danger of a last block, and a quarter as much to that of two.
inline constexpr double kDangerToGuns = 0.6;  ///< They are little use unless they stand and fire.
inline constexpr double kBackToTheEdge = 0.075;
inline constexpr double kLeaderWithLastBlock = 0.08;

// Where to stand.
inline constexpr double kEachHexAway = 0.07;   ///< From the enemy, for the last three.
inline constexpr double kDefendersPull = 0.7;  ///< As a share of that, as are the next two.
inline constexpr double kHorsePull = 1.5;
inline constexpr double kGunsPull = 0.35;
inline constexpr double kEachHexInReserve = 0.037;  ///< Beyond those three. It doubles as defeat comes near.
inline constexpr double kEachHexOutOfHarm = 0.033;  ///< For a spent unit.
inline constexpr double kEachHexIfReckless = 0.02;
inline constexpr double kEachDieOfCover = 0.025;
inline constexpr double kNextAttack = 0.12;  ///< The share that counts, of what it could do there in the next turn.
inline constexpr double kNextFireOfGuns = 0.4;
inline constexpr double kEachHexFromObjective = 0.02;
inline constexpr double kEachSupporter = 0.006;
inline constexpr double kLeaderAlone = 0.3;
inline constexpr double kEachHexOfLeader = 0.027;  ///< From the enemy, while he is alone.
inline constexpr double kEachHexOfLedUnit = 0.014;

// What to do first.
inline constexpr double kEachOrderKept = 0.04;  ///< On a card that stays in the hand.
inline constexpr double kFireFirst = 0.2;
inline constexpr double kCaracoleWorth = 0.08;

// At the end of a try-out.
inline constexpr double kVictory = 1.4;
inline constexpr double kShareOfPosts = 0.5;
inline constexpr double kShareOfNextOrders = 0.5;
inline constexpr double kEachOrderInHand = 0.04;

}  // namespace adjutant::command_hex
