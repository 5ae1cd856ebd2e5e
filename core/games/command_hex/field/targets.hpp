#pragma once

// Who may attack whom. At a table, naming a target vouches for sight, section and contact.

#include "core/games/command_hex/field/dice_count.hpp"
#include "core/games/command_hex/field/position.hpp"

namespace adjutant::command_hex {

/// On a map: why a unit cannot make this attack, even with guns. The target is a unit or a lone leader.
Bar attack_bar(const Situation& now, const Blow& blow);
/// On a map: why a unit cannot attack anyone, or what it lacks for the only kind of attack that its place allows.
Bar unit_bar(const Situation& now, PieceId unit);

/// In place of a melee that it could otherwise make, or could but for want of dice.
bool may_caracole(const Situation& now, PieceId unit, PieceId target);

/// The units that are ready to attack, or those that are not.
Pieces attackers(const Situation& now, bool ready = true);
/// On a map, those that it could attack only with one of the `helps` are targets too.
Pieces targets(const Situation& now, PieceId attacker, bool bonus, std::span<const CardId> helps = {});
/// Whether a gun may still join the attack: in combined arms if it is a melee, or else in a grand battery.
bool may_join(const Situation& now, const CombatFrame& combat, bool melee, PieceId gun);

enum class Shot : std::uint8_t {
  Alone,         ///< Guns on a hill may fire over a friend next to them.
  CombinedArms,  ///< They may not, nor in a grand battery.
};

struct Sight {
  bool clear = true;
  FixedVector<Hex, 2> obstacles;  ///< The first on each of the two lines; kNone for the edge of the board.
};

/// From a unit to a hex at most HexBoard::kMaxSight away. From its own hex, unless another is given.
Sight sight(const Situation& now, PieceId firer, Hex target, Shot shot, Hex from = kNone);

}  // namespace adjutant::command_hex
