#include "core/games/skirmish/data/grid.hpp"

#include <cstdlib>

namespace adjutant::skirmish {

Grid::Grid(bool squares, int columns, int rows)
    : squares_(squares), hex_board_(columns, rows), square_board_(columns, rows) {
  neighbours_.resize(squares ? square_board_.size() : hex_board_.size());
  for (int index = 0; index < size(); ++index) {
    const auto cell = static_cast<Cell>(index);
    for (int way = 0; way < directions(); ++way)
      neighbours_[cell][way] =
          squares ? Cell(square_board_.neighbour(Square(cell), way)) : Cell(hex_board_.neighbours(Hex(cell))[way]);
  }
}

std::optional<std::array<Cell, 2>> Grid::corner(Cell cell, int direction) const {
  constexpr int kEdges = SquareBoard::kSides;
  if (!squares_ || direction < kEdges) return std::nullopt;
  return std::array{neighbour(cell, direction - kEdges), neighbour(cell, (direction + 1) % kEdges)};
}

Grid::Line Grid::between(Cell from, Cell to, Nudge nudge) const {
  Line line;
  if (!squares_) {
    for (const Hex hex : hex_board_.between(Hex(from), Hex(to), nudge)) line.push_back(Cell(hex));
    return line;
  }
  const int across = column(to) - column(from);
  const int down = row(to) - row(from);
  // How far a square's corners reach to either side of the line, in the units of `offset`.
  const int reach = std::abs(across) + std::abs(down);
  for (int y = std::min(0, down); y <= std::max(0, down); ++y) {
    for (int x = std::min(0, across); x <= std::max(0, across); ++x) {
      const auto cell = Cell(square_board_.at(column(from) + x, row(from) + y));
      const int offset = 2 * (across * y - down * x);
      const bool crossed = std::abs(offset) < reach || offset == (nudge == Nudge::Left ? -reach : reach);
      if (crossed && cell != from && cell != to) line.push_back(cell);
    }
  }
  return line;
}

std::string Grid::name(Cell cell) const {
  return squares_ ? square_board_.name(Square(cell)) : hex_board_.name(Hex(cell));
}

std::optional<Cell> Grid::find(std::string_view name) const {
  if (size() == 0) return std::nullopt;
  const auto as_cell = [](int place) { return static_cast<Cell>(place); };
  return squares_ ? square_board_.find(name).transform(as_cell) : hex_board_.find(name).transform(as_cell);
}

SceneCell Grid::scene_cell(Cell cell) const {
  if (squares_) return square_board_.scene_cell(Square(cell));
  SceneCell shown{.name = name(cell), .centre = hex_board_.centre(Hex(cell))};
  std::ranges::copy(hex_board_.neighbours(Hex(cell)), shown.neighbours.begin());
  return shown;
}

}  // namespace adjutant::skirmish
