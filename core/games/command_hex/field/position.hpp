#pragma once

// Plain questions about where the pieces stand. All but score() and its kin need a map.

#include "core/games/command_hex/state.hpp"
#include "core/scene/history.hpp"

namespace adjutant::command_hex {

using Pieces = FixedVector<PieceId, kMaxPieces>;

/// A setting and a state: all that a rule needs to read.
struct Situation {
  const Setting& setting;
  const State& state;

  [[nodiscard]] const Piece& piece(PieceId id) const { return state.pieces[id]; }
  [[nodiscard]] Hex hex(PieceId id) const { return state.pieces[id].hex; }
  [[nodiscard]] int active_side() const { return setting.seat_sides[state.seat]; }
  [[nodiscard]] bool is_active(PieceId id) const { return setting.seat(id) == state.seat && piece(id).in_play(); }
  [[nodiscard]] bool is_foe(PieceId id, int side) const { return id != kNone && setting.side(id) != side; }
  [[nodiscard]] int count_pieces(auto predicate) const {
    return static_cast<int>(std::ranges::count_if(state.piece_ids(), predicate));
  }
  [[nodiscard]] Pieces pieces_where(auto predicate) const {
    return state.piece_ids() | std::views::filter(predicate) | std::ranges::to<Pieces>();
  }
  [[nodiscard]] bool any_piece(auto predicate) const { return std::ranges::any_of(state.piece_ids(), predicate); }
  /// In play, and not a leader.
  [[nodiscard]] bool is_unit(PieceId id) const { return piece(id).in_play() && !setting.is_leader(id); }
  [[nodiscard]] int full_strength(PieceId id) const {
    return setting.roster[id].strength + (piece(id).extra_block ? 1 : 0);
  }
  [[nodiscard]] int blocks_lost(PieceId id) const { return full_strength(id) - piece(id).blocks; }
  [[nodiscard]] bool is_garrison(PieceId id) const { return id != kNone && setting.roster[id].garrison; }
  [[nodiscard]] const Scenario::Seat& army_of(PieceId id) const { return setting.scenario.seats[setting.seat(id)]; }
  /// With any works that were dug before the battle.
  [[nodiscard]] Tile tile(Hex at) const {
    Tile found = setting.tiles[at];
    for (const DugWorks& works : state.dug) {
      if (works.hex != at) continue;
      found.ground = static_cast<GroundId>(index_of(setting.rules.grounds, setting.ground(at).fortified));
      found.works = works.edges;
    }
    return found;
  }
  [[nodiscard]] int distance(PieceId from, PieceId to) const { return setting.board.distance(hex(from), hex(to)); }
  /// A bit for each Section that it stands in. A table is trusted to have it in any.
  [[nodiscard]] unsigned sections(PieceId id) const {
    return state.on_map ? setting.tiles[hex(id)].sections[setting.side(id)] : (1U << unsigned{kSections}) - 1;
  }
  [[nodiscard]] bool stands_in(PieceId id, int section) const {
    return (sections(id) >> static_cast<unsigned>(section) & 1U) != 0;
  }
  /// What it is now: dragoons change as they mount and dismount.
  [[nodiscard]] TypeId type_id(PieceId id) const {
    const TypeId first = setting.roster[id].type;
    return piece(id).changed ? setting.rules.units[first].changed : first;
  }
  /// Of a unit, not a leader.
  [[nodiscard]] const UnitType& type(PieceId unit) const { return setting.rules.units[type_id(unit)]; }
  [[nodiscard]] bool is(PieceId id, Trait trait) const {
    return !setting.is_leader(id) && setting.rules.is(type_id(id), trait);
  }
  [[nodiscard]] bool may_leave_by(PieceId id, int award) const {
    const Award& exit = setting.awards[award];
    return exit.kind == ObjectiveKind::Exit && exit.is_for(setting.side(id)) && exit.units[id] && !is_garrison(id);
  }

  /// Nothing enters the border.
  [[nodiscard]] bool closed_to(PieceId id, Hex at) const {
    return at == kNone || setting.board.on_border(at) || setting.ground(at).bars(type_id(id));
  }

  /// The unit in a hex, or else the lone leader, or else kNone.
  [[nodiscard]] PieceId occupant(Hex at) const {
    return state.unit_at[at] != kNone ? state.unit_at[at] : state.leader_at[at];
  }

  /// The leader in a unit's hex, even if the unit has just been destroyed there.
  [[nodiscard]] PieceId leader_with(PieceId unit) const {
    const PieceId leader = state.leader_at[hex(unit)];
    return is_foe(leader, setting.side(unit)) ? PieceId{kNone} : leader;
  }
  [[nodiscard]] PieceId unit_with(PieceId leader) const { return state.unit_at[hex(leader)]; }
  [[nodiscard]] bool is_led(PieceId unit) const {
    return !setting.is_leader(unit) && setting.serves(leader_with(unit), unit);
  }
  [[nodiscard]] bool is_attached(PieceId id) const {
    return setting.is_leader(id) && setting.serves(id, unit_with(id));
  }
  /// A leader who stands with the unit of another army, and must leave it.
  [[nodiscard]] bool is_stranded(PieceId id) const {
    return setting.is_leader(id) && unit_with(id) != kNone && !is_attached(id);
  }
  /// As a turn begins. Even a table is as the scenario drew it, when the turn is the first.
  [[nodiscard]] bool knows_positions() const { return state.on_map || (state.turn == 1 && setting.scenario.map); }
  [[nodiscard]] bool on_border(PieceId id) const { return state.on_map && setting.board.on_border(hex(id)); }

  /// With the weather switched off, one that changes nothing.
  [[nodiscard]] const Weather& weather() const { return setting.weather(state.weather); }

  /// The Tactician card that is working on a piece, or kNone.
  [[nodiscard]] CardId tactic(PieceId id) const {
    return piece(id).turn.tactic_spent ? CardId{kNone} : piece(id).turn.tactic;
  }
  [[nodiscard]] bool has_tactic(PieceId id, Effect effect) const {
    return tactic(id) != kNone && setting.card(tactic(id)).effect == effect;
  }
  [[nodiscard]] bool has_effect(const Play& play, Effect effect) const {
    return play.card != kNone && !play.cancelled && setting.card(play.card).effect == effect;
  }

  /// The border is out of the battle, so nobody there is anybody's neighbour.
  template <class Predicate>
  [[nodiscard]] int count_neighbours(PieceId id, Predicate predicate) const {
    if (on_border(id)) return 0;
    int count = 0;
    for (const Hex next : setting.board.neighbours(hex(id))) {
      if (next != kNone && occupant(next) != kNone && !setting.board.on_border(next) && predicate(occupant(next)))
        ++count;
    }
    return count;
  }

  [[nodiscard]] bool next_to_enemy_unit(Hex at, int side) const {
    return std::ranges::any_of(setting.board.neighbours(at), [&](Hex next) {
      return next != kNone && is_foe(state.unit_at[next], side) && !setting.board.on_border(next);
    });
  }
  [[nodiscard]] bool touches_enemy_unit(PieceId id) const {
    return !on_border(id) && next_to_enemy_unit(hex(id), setting.side(id));
  }

  [[nodiscard]] bool touches_enemy_cavalry(PieceId id) const {
    return count_neighbours(
               id, [&](PieceId other) { return is_foe(other, setting.side(id)) && is(other, Trait::Mounted); }) > 0;
  }

  /// Banners are never counted up as they fall, so no correction can leave the score wrong.
  [[nodiscard]] int banners_earned(int side) const {
    int taken = setting.awards.points(state.awards, side);
    for (int seat = 0; seat < setting.seats(); ++seat)
      taken += setting.seat_sides[seat] == side ? state.counters[seat].banners : 0;
    return taken + count_pieces([&](PieceId id) {
             return setting.side(id) != side && piece(id).status == Status::Lost && !setting.roster[id].no_banner;
           }) +
           setting.objectives.points(side, state.pieces, [](const Piece& each) { return each.objective; });
  }

  [[nodiscard]] int score(int side) const { return std::max(banners_earned(side) + state.adjusted.banners[side], 0); }
  [[nodiscard]] Standing standing() const {
    return {{{score(0), setting.scenario.sides[0].banners}, {score(1), setting.scenario.sides[1].banners}}};
  }

  /// Counting those that are still to arrive.
  [[nodiscard]] bool has_units(int side) const {
    return any_piece([&](PieceId id) {
      return setting.side(id) == side && !setting.is_leader(id) && !is_garrison(id) &&
             (piece(id).in_play() || piece(id).status == Status::Awaited);
    });
  }

  /// The side that has won, or kNone. Should both have, the first to do so keeps its victory.
  [[nodiscard]] int victor() const {
    const auto has_won = [&](int side) {
      return score(side) >= setting.scenario.sides[side].banners || !has_units(enemy_of(side));
    };
    return setting.victor(state, state.winner != kNone ? state.winner : active_side(), has_won,
                          [&] { return standing(); });
  }
};

/// Fills State::unit_at and State::leader_at from the pieces.
inline void index_positions(const Setting& setting, State& state) {
  state.unit_at.fill(kNone);
  state.leader_at.fill(kNone);
  for (const PieceId id : state.piece_ids()) {
    const Piece& piece = state.pieces[id];
    if (piece.in_play() && piece.hex != kNone)
      (setting.is_leader(id) ? state.leader_at : state.unit_at)[piece.hex] = id;
  }
}

}  // namespace adjutant::command_hex
