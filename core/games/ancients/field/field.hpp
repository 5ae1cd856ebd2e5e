#pragma once

// Who stands where, and where they can go.

#include "core/games/ancients/state.hpp"

namespace adjutant::ancients {

/// The enemy stand that is in a side's camp, or kNone.
StandId camp_holder(const Setting& setting, const State& state, int side);
/// Of any type, unless one is given.
int count_with(const Setting& setting, const State& state, int side, Status status, TypeId type = kNone);
/// What it has for moving or reacting in this bound, in this weather.
int full_points(const Setting& setting, const State& state, StandId stand);
/// The present step is its move or its reaction.
bool is_moving(const Setting& setting, const State& state, StandId stand);

/// Blinded: it would react, but the weather hides every enemy from it.
enum class MoveBar : std::uint8_t { None, NoPoints, Blinded, NoPip };
MoveBar move_bar(const Setting& setting, const State& state, StandId id);

enum class AttackBar : std::uint8_t { None, NoSharedEdge, FacesAway };

/// The map as a state has it.
class Field {
 public:
  /// One stand's part in an advance of the line.
  struct Stride {
    StandId stand = 0;
    Square to = kNone;
    std::int8_t squares = 0;
  };
  using Strides = FixedVector<Stride, kMaxArmy>;

  Field(const Setting& setting, const State& state);

  /// kNone for an empty square, and off the field.
  [[nodiscard]] StandId at(Square square) const { return square == kNone ? StandId{kNone} : occupants_[square]; }
  [[nodiscard]] bool is_free(Square square) const { return square != kNone && occupants_[square] == kNone; }
  [[nodiscard]] StandId beside(Square square, int direction) const {
    return at(setting_.board.neighbour(square, direction));
  }
  /// The side's stands that share an edge with the square.
  [[nodiscard]] int touching(Square square, int side, StandId but = kNone) const;
  /// Horse face every way.
  [[nodiscard]] bool faces(StandId stand, StandId other) const;
  [[nodiscard]] AttackBar attack_bar(StandId stand, StandId other) const;
  /// The free square of the side's baseline that is nearest its camp, or kNone.
  [[nodiscard]] Square nearest_to_camp(int side) const;
  /// What "advance the line" would do, front rank first, leaving out the stands that would stay.
  [[nodiscard]] Strides advance(int most_squares) const;

 private:
  [[nodiscard]] Strides stride_forward(int most_squares, bool with_waiting_groups) const;

  const Setting& setting_;
  const State& state_;
  std::array<StandId, SquareBoard::kMaxSquares> occupants_;
};

/// The cheapest way to each square that a stand can reach with the points that it has left.
class Routes {
 public:
  // No member initialisers: the lists are long, and are filled for every stand at every question.
  struct Stop {
    std::int16_t square;  ///< Not a Square, which would have one.
    std::int8_t facing;
    std::int8_t cost;
  };

  Routes(const Setting& setting, const Field& field, const Stand& stand, bool mounted);

  [[nodiscard]] const Stop* begin() const { return arrivals_.data(); }
  [[nodiscard]] const Stop* end() const { return arrivals_.data() + count_; }

 private:
  /// A move that keeps to a road goes further, and takes all of the points.
  void add_road_stops(const Setting& setting, const Field& field, const Stand& stand, bool mounted);

  std::array<Stop, SquareBoard::kMaxSquares> arrivals_;
  int count_ = 0;
};

}  // namespace adjutant::ancients
