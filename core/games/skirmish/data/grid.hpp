#pragma once

#include "core/wargame/boards/hex_board.hpp"
#include "core/wargame/boards/square_board.hpp"

namespace adjutant::skirmish {

using Cell = Id<struct CellTag, std::int16_t>;

/// Hexes or squares, behind one face.
class Grid {
 public:
  static constexpr int kMaxColumns = 20;
  static constexpr int kMaxRows = 16;
  /// Squares that are laid on hexes take one more column.
  static constexpr int kMaxCells = (kMaxColumns + 1) * kMaxRows;
  using Line = FixedVector<Cell, HexBoard::Line::kCapacity>;
  using Nudge = HexBoard::Nudge;

  Grid() = default;
  Grid(bool squares, int columns, int rows);

  [[nodiscard]] bool squares() const { return squares_; }
  [[nodiscard]] int size() const { return static_cast<int>(neighbours_.size()); }
  [[nodiscard]] auto cells() const { return ids<Cell>(size()); }
  [[nodiscard]] int rows() const { return square_board_.rows(); }
  [[nodiscard]] int directions() const { return squares_ ? SquareBoard::kDirections : kEdges; }
  [[nodiscard]] Cell neighbour(Cell cell, int direction) const { return neighbours_[cell][direction]; }
  [[nodiscard]] int row(Cell cell) const {
    return squares_ ? square_board_.row(Square(cell)) : hex_board_.row(Hex(cell));
  }
  [[nodiscard]] int column(Cell cell) const {
    return squares_ ? square_board_.column(Square(cell)) : hex_board_.x(Hex(cell)) / 2;
  }
  [[nodiscard]] int distance(Cell from, Cell to) const {
    return squares_ ? square_board_.distance(Square(from), Square(to)) : hex_board_.distance(Hex(from), Hex(to));
  }
  /// What lies between two centres, when the line is moved a hair to one side. kNone is off the map.
  [[nodiscard]] Line between(Cell from, Cell to, Nudge nudge) const;

  [[nodiscard]] std::string name(int cell) const;
  [[nodiscard]] std::optional<int> find(std::string_view name) const;
  /// With its name, centre and neighbours.
  [[nodiscard]] SceneCell scene_cell(Cell cell) const;

 private:
  bool squares_ = false;
  HexBoard hex_board_;
  SquareBoard square_board_;
  std::vector<std::array<Cell, SquareBoard::kDirections>> neighbours_;
};

}  // namespace adjutant::skirmish
