#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/ids.hpp"
#include "core/scene/map.hpp"
#include "core/scene/point.hpp"

namespace adjutant {

/// Squares are numbered row by row from the top left; kNone is off the board.
using Square = Id<struct SquareTag, std::int16_t>;

/// A grid of squares. Directions 0 to 3 cross its edges, clockwise from east; 4 to 7 its corners, from south-east.
class SquareBoard {
 public:
  using CellId = Square;
  static constexpr int kMaxColumns = 40;
  static constexpr int kMaxRows = 25;
  static constexpr int kMaxSquares = kMaxColumns * kMaxRows;
  static constexpr int kSides = 4;
  static constexpr int kDirections = 8;
  static constexpr std::array<std::string_view, kSides> kSideNames{"east", "south", "west", "north"};

  SquareBoard() = default;
  SquareBoard(int columns, int rows) : columns_(columns), rows_(rows) {}

  [[nodiscard]] int size() const { return columns_ * rows_; }
  [[nodiscard]] auto squares() const { return ids<Square>(size()); }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int column(Square square) const { return square % columns_; }
  [[nodiscard]] int row(Square square) const { return square / columns_; }
  [[nodiscard]] Square at(int column, int row) const;
  [[nodiscard]] Square neighbour(Square square, int direction) const;
  /// In steps of any of the eight directions.
  [[nodiscard]] int distance(Square from, Square to) const;

  /// A column letter and a row number: "A1" is the top left. These two deal in cells, as files and scenes number them
  /// on any board.
  [[nodiscard]] std::string name(int cell) const;
  [[nodiscard]] std::optional<int> find(std::string_view name) const;
  /// With its name, centre and neighbours.
  [[nodiscard]] SceneCell scene_cell(Square square) const;

 private:
  int columns_ = 0;
  int rows_ = 0;
};

}  // namespace adjutant
