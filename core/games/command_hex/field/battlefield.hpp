#pragma once

#include "core/games/command_hex/field/position.hpp"

namespace adjutant::command_hex {

/// The one way that combat learns where things are. A map answers at once; for a table, see table_facts.hpp.
class Battlefield {
 public:
  using Values = FixedVector<std::int16_t, kMaxPieces + 1>;

  explicit Battlefield(const Situation& situation) : now(situation) {}

  int range(PieceId from, PieceId to) { return get({Fact::Kind::Range, from, to}); }
  GroundId ground_id(PieceId piece) { return static_cast<GroundId>(get({Fact::Kind::Ground, piece})); }
  const Ground& ground(PieceId piece) { return now.setting.rules.grounds[ground_id(piece)]; }
  bool behind_works(PieceId piece, PieceId foe) {
    return ground(piece).works && get({Fact::Kind::WorksFace, piece, foe}) != 0;
  }
  /// Whether its ground's shelter counts against this foe: always, unless the ground is earthworks.
  bool ground_faces(PieceId piece, PieceId foe) { return !ground(piece).works || behind_works(piece, foe); }
  bool moved(PieceId unit) { return get({Fact::Kind::Moved, unit}) != 0; }
  bool crossed(PieceId unit) { return get({Fact::Kind::Crossed, unit}) != 0; }
  PieceId leader_with(PieceId unit) { return static_cast<PieceId>(get({Fact::Kind::LeaderWith, unit})); }
  bool supported(PieceId unit) { return get({Fact::Kind::Supported, unit}) != 0; }
  int ordered_by(PieceId unit) { return get({Fact::Kind::OrderedBy, unit}); }
  /// One fact, whichever of the two is striking.
  bool continuing(PieceId one, PieceId other) {
    const bool attacks = now.setting.seat(one) == now.state.seat;
    return get({Fact::Kind::Continuing, attacks ? one : other, attacks ? other : one}) != 0;
  }
  int retreat_room(PieceId unit, std::int16_t hexes) { return get({Fact::Kind::RetreatRoom, unit, kNone, hexes}); }

  /// At a table: the facts read so far that could have had another value.
  [[nodiscard]] const TableFacts& consulted() const { return consulted_; }
  [[nodiscard]] const Fact* first_assumed() const { return consulted_.first_assumed(now.state.facts); }

  /// What a Table player may say, in the order to offer it.
  [[nodiscard]] Values possible_values(const Fact& fact) const;

  Situation now;

 private:
  int get(const Fact& fact);
  [[nodiscard]] int assumption(const Fact& fact, const Values& values) const;

  TableFacts consulted_;
};

/// A fact as the map has it.
int measure(const Situation& now, const Fact& fact);

/// While an attack is being declared, one answer can rule out an earlier one: another card allows other ranges.
void forget_impossible(const Setting& setting, State& state);

}  // namespace adjutant::command_hex
