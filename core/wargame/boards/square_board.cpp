#include "core/wargame/boards/square_board.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/wargame/boards/grid_names.hpp"

namespace adjutant {

Square SquareBoard::at(int column, int row) const {
  if (column < 0 || column >= columns_ || row < 0 || row >= rows_) return kNone;
  return static_cast<Square>(row * columns_ + column);
}

Square SquareBoard::neighbour(Square square, int direction) const {
  static constexpr std::array<GridPlace, kDirections> kSteps{
      {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  return at(column(square) + kSteps[direction].column, row(square) + kSteps[direction].row);
}

int SquareBoard::distance(Square from, Square to) const {
  return std::max(std::abs(column(from) - column(to)), std::abs(row(from) - row(to)));
}

std::string SquareBoard::name(int cell) const { return grid_name({cell % columns_, cell / columns_}); }

std::optional<int> SquareBoard::find(std::string_view name) const {
  const auto place = grid_place(name);
  const Square square = place ? at(place->column, place->row) : Square{kNone};
  return square == kNone ? std::nullopt : std::optional<int>(square);
}

SceneCell SquareBoard::scene_cell(Square square) const {
  SceneCell cell{.name = name(square), .centre = {static_cast<float>(column(square)), static_cast<float>(row(square))}};
  cell.neighbours.fill(kNone);
  for (int side = 0; side < kSides; ++side) cell.neighbours[side] = neighbour(square, side);
  return cell;
}

}  // namespace adjutant
