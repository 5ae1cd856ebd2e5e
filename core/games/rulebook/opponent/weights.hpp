#pragma once

#include <array>

namespace adjutant::rulebook {

/// All in units: the loss of an average one is 1. They are the same for every rulebook.
namespace weights {

// What is left of a unit, from 0 to 1.
inline constexpr double kPresence = 0.25;
inline constexpr double kStrength = 0.45;
inline constexpr double kPower = 0.3;      ///< Its harm and its pace, beside what they were when it was fresh.
inline constexpr double kPaceShare = 0.3;  ///< Of that.
inline constexpr double kFrailty = 0.25;   ///< Taken off, times the added chance that one attack would finish it.
inline constexpr double kLeast = 0.1;

inline constexpr double kOfficer = 0.5;
inline constexpr double kFatal = 2.5;  ///< More, for one whose loss loses the battle.
inline constexpr double kVictory = 10;

/// What something is worth for each turn that it must be waited for.
inline constexpr double kDelay = 0.72;
inline constexpr double kNextTurn = 0.55;
inline constexpr double kPull = 0.6;
inline constexpr double kAward = 0.8;  ///< A point of a scenario's objectives, as a share of the unit that earns it.
inline constexpr double kLeastPull = 0.04;
/// An enemy who could do as much to a friend counts for only so much.
inline constexpr double kSharedThreat = 0.35;
/// More danger, as all that could be aimed at a unit comes near to what is left of it.
inline constexpr double kConcentration = 0.3;
/// The share of a danger that is only put off by running from it.
inline constexpr double kPutOff = 0.85;
inline constexpr double kEndgame = 5;  ///< Turns.
/// It varies its moves among those that are worth the same, to within this share.
inline constexpr double kWhim = 0.08;
/// The least that a new order must gain.
inline constexpr double kNewOrder = 0.1;
/// A unit thinks of changing its formation in so much danger. What that costs it in general counts for only a share.
inline constexpr double kAlarm = 0.1;
inline constexpr double kPassing = 0.8;
/// It is not worth doing anything for less.
inline constexpr double kTrifle = 0.0005;

// In a marshal's try-outs.
inline constexpr double kAsItFell = 0.15;  ///< The share of the score that goes by the dice. The rest goes by the odds.
inline constexpr double kWon = 0.4;

/// A way to play a turn.
struct Style {
  double caution = 0;
  double ground = 0;
};
inline constexpr std::array kStyles{Style{0.6, 0.9}, Style{0.2, 0.9}, Style{1.1, 0.3}, Style{0.4, 2.5}};

}  // namespace weights

}  // namespace adjutant::rulebook
