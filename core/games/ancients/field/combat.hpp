#pragma once

// The arithmetic of one combat, for play and for the odds alike.

#include "core/games/ancients/field/field.hpp"

namespace adjutant::ancients {

struct Fighter {
  const UnitType* type = nullptr;
  int flankers = 0;
  bool pikes = false;  ///< It has them, and they face the enemy.
  const Weather* weather = nullptr;
  bool helped = false;  ///< Its side has the handicap.
};

/// The attacker, then the defender.
using Fighters = std::array<Fighter, 2>;

struct Advantages {
  int value = 0;
  int flankers = 0;
  int pikes = 0;
  int own = 0;  ///< Its type's, such as the general's.
  int weather = 0;
  int handicap = 0;

  [[nodiscard]] int total() const { return value + flankers + pikes + own + weather + handicap; }
};

inline constexpr int kMostCasualties = 2;

/// A combat between two stands, in the circumstances that the map shows.
Combat combat_on_map(const Setting& setting, const State& state, const Field& field, StandId attacker, StandId target);
/// The same on a map; at a table, with no flanker until the players say otherwise.
Combat combat_opened(const Setting& setting, const State& state, StandId attacker, StandId target);
Fighters fighters_of(const Setting& setting, const Combat& combat);

Advantages advantages(const Rules& rules, const Fighters& fighters, int party);
/// Out of 100.
int hit_chance(const Rules& rules, const Fighters& fighters, int party);
/// How many faces of a d100 inflict so many casualties. The most casualties take the lowest faces.
int casualty_faces(int chance, int casualties);
int combat_points(const Fighter& fighter, int inflicted);
/// Its combat points times its d10.
int product(const Setting& setting, const Combat& combat, int party);
/// The party with the higher product, or kNone for a tie.
int higher_product(int attacker, int defender);
int victor(const Setting& setting, const Combat& combat);
/// The attacker's, from 0 to 1.
double win_chance(const Rules& rules, const Fighters& fighters);

}  // namespace adjutant::ancients
