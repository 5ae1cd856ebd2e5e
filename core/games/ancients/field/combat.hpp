#pragma once

// The arithmetic of one combat, for play and for the odds alike.

#include "core/games/ancients/field/field.hpp"
#include "core/wargame/factors.hpp"
#include "core/wargame/table_facts.hpp"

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

/// Type is that of the troop type itself, such as the general's.
enum class Advantage : std::uint8_t { Value, Flankers, Pikes, Type, Weather, Handicap };
using Advantages = Factors<Factor<Advantage>, std::to_underlying(Advantage::Handicap) + 1>;

inline constexpr int kMostCasualties = 2;

/// A combat between two stands, in the circumstances that the map shows.
Combat combat_on_map(const Setting& setting, const State& state, const Field& field, StandId attacker, StandId target);
/// The same on a map; at a table, with no flanker until the players say otherwise.
Combat combat_opened(const Setting& setting, const State& state, StandId attacker, StandId target);
Fighters fighters_of(const Setting& setting, const Combat& combat);
/// What a table is asked of the present combat: each party's flankers, by its index, and kFacing.
inline constexpr int kFacing = 2;
KnownFacts<int, kFacing + 1> circumstances(const Setting& setting, const State& state);

int pike_advantage(const Rules& rules, const Fighters& fighters, int party);
Advantages advantages(const Rules& rules, const Fighters& fighters, int party);
/// Out of 100.
int hit_chance(const Rules& rules, const Fighters& fighters, int party);
/// How many faces of a party's d100 inflict each number of casualties. The most casualties take the lowest faces.
using CasualtyFaces = std::array<int, kMostCasualties + 1>;
CasualtyFaces casualty_faces(const Rules& rules, const Fighters& fighters, int party);
int combat_points(const Fighter& fighter, int inflicted);
/// Its combat points times its d10.
int product(const Setting& setting, const Combat& combat, int party);
/// The party with the higher product, or kNone for a tie.
int higher_product(int attacker, int defender);
int victor(const Setting& setting, const Combat& combat);
/// The attacker's, from 0 to 1.
double win_chance(const Rules& rules, const Fighters& fighters);
inline double win_chance(const Setting& setting, const Combat& combat) {
  return win_chance(setting.rules, fighters_of(setting, combat));
}

}  // namespace adjutant::ancients
