#pragma once

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/archive.hpp"
#include "core/wargame/boards/hex_board.hpp"
#include "core/wargame/boards/square_board.hpp"

namespace adjutant {

using Cell = Id<struct CellTag, std::int16_t>;

/// Hexes or squares, behind one face.
class Grid {
 public:
  using CellId = Cell;
  using Line = FixedVector<Cell, HexBoard::Line::kCapacity>;
  using LongLine = FixedVector<Cell, HexBoard::LongLine::kCapacity>;
  using Nudge = HexBoard::Nudge;

  Grid() = default;
  Grid(bool squares, int columns, int rows);

  [[nodiscard]] bool squares() const { return squares_; }
  [[nodiscard]] int size() const { return static_cast<int>(neighbours_.size()); }
  [[nodiscard]] auto cells() const { return ids<Cell>(size()); }
  [[nodiscard]] int rows() const { return square_board_.rows(); }
  /// The first so many of the directions.
  [[nodiscard]] int edges() const { return squares_ ? SquareBoard::kSides : kEdges; }
  [[nodiscard]] Names edge_names() const { return squares_ ? Names(SquareBoard::kSideNames) : Names(kEdgeNames); }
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
  template <class Cells = Line>
  [[nodiscard]] Cells between(Cell from, Cell to, Nudge nudge) const;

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

/// A map as a file has it: a mark for each cell's ground, with any spaces between them. Every second row of hexes is
/// one short. Gives the rows without the spaces. Throws InputError.
std::vector<std::string> rows_of_marks(const std::vector<std::string>& written, bool squares, int most_columns);

/// The place of the ground that has this mark. Throws InputError.
int ground_marked(const auto& grounds, const std::string& mark, const std::string& cell) {
  const int place = index_where(grounds, [&](const auto& ground) { return ground.mark == mark; });
  require(place != kNone, R"(The map has "{}" at {}, which is no ground's mark.)", tidy_line(mark, 1), cell);
  return place;
}

}  // namespace adjutant
