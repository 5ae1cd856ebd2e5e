#pragma once

#include "core/games/rulebook/state.hpp"

namespace adjutant::rulebook {

/// Where a unit stands, or might.
struct Placing {
  HolderId unit = kNone;
  Cell cell = kNone;
  std::int8_t facing = 0;
  std::int16_t moved = 0;
};

/// What a map knows. Up to two units may be supposed to stand elsewhere, so that a move can be judged without making
/// it.
class Field {
 public:
  using Supposed = std::array<Placing, 2>;

  /// What lies between two units.
  struct Sight {
    Cell blocker = kNone;
    bool obscured = false;
  };

  Field(const Setting& setting, const State& state) : setting_(setting), state_(state) {}

  Supposed supposed;

  void suppose(const Placing& placing) {
    supposed[supposed[0].unit == kNone || supposed[0].unit == placing.unit ? 0 : 1] = placing;
  }
  /// As it would be once it had gone there, facing the enemy `towards` or else the nearest.
  [[nodiscard]] Placing after_move(HolderId unit, Cell to, HolderId towards = kNone) const;

  [[nodiscard]] Placing placing(HolderId unit) const {
    if (unit == supposed[0].unit) return supposed[0];
    if (unit == supposed[1].unit) return supposed[1];
    const Holder& holder = state_.holders[unit];
    return {unit, holder.cell, holder.facing, holder.moved};
  }
  [[nodiscard]] Cell cell(HolderId unit) const {
    return unit == supposed[0].unit ? supposed[0].cell
                                    : (unit == supposed[1].unit ? supposed[1].cell : state_.holders[unit].cell);
  }
  /// The cell may be kNone.
  [[nodiscard]] HolderId occupant(Cell place) const {
    if (place == kNone) return kNone;
    const HolderId there = state_.occupants[place];
    if (supposed[0].unit == kNone) return there;
    for (const Placing& each : supposed) {
      if (each.cell == place && !setting_.profiles[each.unit].officer) return each.unit;
    }
    return there == supposed[0].unit || there == supposed[1].unit ? HolderId{kNone} : there;
  }
  [[nodiscard]] bool holds_enemy(Cell place, int side) const {
    const HolderId there = occupant(place);
    return there != kNone && setting_.side(there) != side;
  }
  /// Whether a unit of that side would be in contact there.
  [[nodiscard]] bool is_engaged(Cell place, int side) const {
    for (int edge = 0; edge < setting_.board.edges(); ++edge) {
      if (holds_enemy(setting_.board.neighbour(place, edge), side)) return true;
    }
    return false;
  }
  [[nodiscard]] int distance(HolderId one, HolderId other) const {
    return setting_.terrain.distance(cell(one), cell(other));
  }
  [[nodiscard]] bool in_contact(HolderId one, HolderId other) const {
    return setting_.terrain.touch(cell(one), cell(other));
  }
  /// Of the first, in which the second stands. A unit with no facing is all front.
  [[nodiscard]] Arc arc(HolderId of, HolderId other) const;
  [[nodiscard]] Sight sight(HolderId from, HolderId to) const;
  /// One in contact comes first. kNone if there is none on the field.
  [[nodiscard]] HolderId nearest_enemy(Cell place, int side) const;

 private:
  const Setting& setting_;
  const State& state_;
};

/// The enemy that a unit is fighting, if these are the roles of its fight. Otherwise kNone.
inline HolderId opponent_in(const Setting& setting, const Roles& roles, HolderId unit) {
  const HolderId other = unit == roles.unit ? roles.target : (unit == roles.target ? roles.unit : HolderId{kNone});
  return other != kNone && setting.side(other) != setting.side(unit) ? other : HolderId{kNone};
}

/// Takes back whatever is supposed while it lasts.
class Supposing {
 public:
  explicit Supposing(Field& field) : field_(field), before_(field.supposed) {}
  Supposing(const Supposing&) = delete;
  Supposing& operator=(const Supposing&) = delete;
  ~Supposing() { field_.supposed = before_; }

 private:
  Field& field_;
  Field::Supposed before_;
};

}  // namespace adjutant::rulebook
