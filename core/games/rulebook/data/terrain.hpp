#pragma once

#include "core/wargame/boards/grid.hpp"

namespace adjutant::rulebook {

inline constexpr int kMaxColumns = 32;
inline constexpr int kMaxRows = 24;
inline constexpr int kMaxCells = kMaxColumns * kMaxRows;

enum class Arc : std::uint8_t { Front, Flank, Rear };
inline constexpr std::array<std::string_view, 3> kArcNames{"front", "flank", "rear"};

/// From one cell to another: in squares, or in half hexes and rows.
struct Offset {
  int x = 0;
  int y = 0;

  Offset operator-(const Offset& that) const { return {x - that.x, y - that.y}; }
  bool operator==(const Offset&) const = default;
};

/// The ground of a map, and its distances and angles. They are all in whole numbers, so they are the same anywhere.
class Terrain {
 public:
  Terrain() = default;
  explicit Terrain(const Grid& grid);

  std::vector<std::int8_t> grounds;  ///< By cell.

  [[nodiscard]] Offset offset(Cell from, Cell to) const { return places_[to] - places_[from]; }
  [[nodiscard]] Offset across(int direction) const { return directions_[direction]; }
  /// In cells. On squares, every second step across a corner counts as two.
  [[nodiscard]] int distance(Cell from, Cell to) const {
    const Offset way = offset(from, to);
    const int x = std::abs(way.x);
    const int y = std::abs(way.y);
    return squares_ ? std::max(x, y) + std::min(x, y) / 2 : y + std::max(0, (x - y) / 2);
  }
  /// They share an edge.
  [[nodiscard]] bool touch(Cell from, Cell to) const {
    const Offset way = offset(from, to);
    return dot(way, way) == dot(directions_[0], directions_[0]);
  }
  /// The square of the cosine of the angle between two, in thousandths, with the cosine's sign.
  [[nodiscard]] int agreement(Offset one, Offset other) const;
  /// Whether they are no further apart than two neighbouring directions.
  [[nodiscard]] bool is_roughly(Offset one, Offset other) const {
    return agreement(one, other) >= (squares_ ? 500 : 250);
  }
  [[nodiscard]] Arc arc(int facing, Offset towards) const;
  /// The edge that points most nearly that way. Of two, `usual` if it is one.
  [[nodiscard]] int edge_towards(Offset way, int usual) const;

 private:
  [[nodiscard]] int dot(Offset one, Offset other) const {
    return one.x * other.x + (squares_ ? 1 : 3) * one.y * other.y;
  }

  bool squares_ = true;
  std::vector<Offset> places_;
  std::array<Offset, SquareBoard::kDirections> directions_{};
};

}  // namespace adjutant::rulebook
