#pragma once

// How many dice a unit rolls. Play, previews, the working and the odds all come through here.

#include "core/games/command_hex/event.hpp"
#include "core/games/command_hex/field/battlefield.hpp"
#include "core/wargame/factors.hpp"

namespace adjutant::command_hex {

/// Why a unit cannot make an attack.
enum class Bar : std::uint8_t {
  None,
  NotOrdered,
  OnBorder,
  Resupplying,
  Battled,
  MovedTooFar,
  JustEntered,
  CardForbidsBattle,
  CardForbidsFire,
  CardForbidsMelee,
  CannotFire,
  CannotMelee,
  Unloaded,
  NoMuskets,
  MovedBeforeFire,
  OutOfRange,
  LoneLeader,
  TooFewForLeader,
  MovedGuns,
  TouchingEnemy,
  NoSight,
  Weather,
  NoDice,
};

struct Blow {
  PieceId striker = kNone;
  PieceId target = kNone;
  Purpose purpose = Purpose::Attack;
  bool bonus = false;            ///< It is part of a bonus attack.
  CardId tactic = kNone;         ///< To count as if the striker had been given this card.
  bool joins = false;            ///< Guns that add their dice to another unit's roll.
  bool struck_first = false;     ///< Its target has played First Strike.
  bool may_be_unloaded = false;  ///< A table may say that it fired all the same.
};

/// One row of the working.
struct Term {
  Happening kind = Happening::DiceForBlocks;
  std::int8_t total = 0;
  std::int16_t amount = 0;
  GroundId ground = kNone;
  CardId card = kNone;
  std::int16_t modifier = kNone;

  [[nodiscard]] Event event(PieceId piece) const {
    return {.kind = kind,
            .piece = piece,
            .card = card,
            .modifier = modifier,
            .ground = ground,
            .amount = amount,
            .total = total};
  }
};

struct DiceCount {
  PieceId unit = kNone;
  int range = 1;
  Bar bar = Bar::None;  ///< Only what the facts of a Battlefield can tell.
  Factors<Term, 16> terms;

  [[nodiscard]] int dice() const { return std::max(terms.total(), 0); }
  /// House rules can make more rows than there is room for. Those share the last, so that the total stays true.
  void add(Term term, int amount);
  /// So that dice which are added later count in full.
  void raise_to_none() {
    if (terms.total() < 0) add({.kind = Happening::DiceRaisedToNone}, -terms.total());
  }
};

DiceCount count_dice(Battlefield& field, const Blow& blow);
/// For a caller that will not ask a table about what is assumed.
inline DiceCount count_dice(const Situation& now, const Blow& blow) {
  Battlefield field(now);
  return count_dice(field, blow);
}
/// The conditions of a modifier that are about its unit alone.
bool fits_unit(const Situation& now, PieceId unit, const Modifier& row);
/// Why a unit cannot fire at any range, as far as its own state tells.
Bar weapon_bar(const Situation& now, PieceId unit);
/// The bars of count_dice that hold whatever the target: on entering ground and, if asked, on fire.
Bar own_bar(Battlefield& field, PieceId unit, bool fire);
/// Whether a Tactician card is worth anything to a blow.
bool adds_dice(Battlefield& field, const Blow& blow, CardId card);
/// The same away from the form, where a fact that a table has yet to tell gets the benefit of the doubt.
bool might_add_dice(const Situation& now, const Blow& blow, CardId card);

/// One roll: a unit's dice, and those of any guns that join it.
struct Volley {
  FixedVector<DiceCount, kMaxGunsJoining + 1> parts;
  int added = 0;  ///< By a correction, after all else.

  [[nodiscard]] int dice() const;
  /// The first part that forbids the attack. The unit that leads guns may itself have no dice.
  [[nodiscard]] const DiceCount* barred() const;
};

/// Only a table allows it.
bool fires_unloaded(const Situation& now, const Volley& volley);
Volley count_attack(Battlefield& field, const CombatFrame& combat);
Volley count_strike(Battlefield& field, const CombatFrame& combat, const StrikeFrame& strike);

/// The faces that hit, then the flag if it matters.
Throw throw_for(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike, int dice);

inline bool is_rocket_fire(const Situation& now, const CombatFrame& combat) {
  return !combat.melee && now.type(combat.attacker).rockets;
}
/// The blocks that so many hits on the dice would cost.
int hits_that_tell(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike, int hits);
/// The fewest hits that do any harm: a cuirass turns one, rockets need two, and a lone leader is hard to shoot.
int hits_needed(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike);
bool throws_flags_again(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike);

// pike_and_shot.cpp
/// The row of the ratio table that a unit uses. Null under other rules, and for foot that is not mixed.
const Ratio* ratio_row(const Setting& setting, PieceId unit);
bool has_muskets(const Situation& now, PieceId unit);
/// Before marks, cards and ground.
void add_pike_and_shot(const Situation& now, DiceCount& count);

}  // namespace adjutant::command_hex
