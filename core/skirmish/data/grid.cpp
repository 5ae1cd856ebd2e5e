#include "core/skirmish/data/grid.hpp"

#include <cstdlib>

namespace adjutant::skirmish {

Grid::Grid(bool squares, int columns, int rows)
    : squares_(squares), hex_board_(columns, rows), square_board_(columns, rows) {
  neighbours_.resize(squares ? square_board_.size() : hex_board_.size());
  for (int index = 0; index < size(); ++index) {
    const auto cell = static_cast<Cell>(index);
    for (int way = 0; way < directions(); ++way)
      neighbours_[cell][way] = squares ? square_board_.neighbour(cell, way) : hex_board_.neighbours(cell)[way];
  }
}

std::optional<std::array<Cell, 2>> Grid::corner(Cell cell, int direction) const {
  constexpr int kEdges = SquareBoard::kSides;
  if (!squares_ || direction < kEdges) return std::nullopt;
  return std::array{neighbour(cell, direction - kEdges), neighbour(cell, (direction + 1) % kEdges)};
}

Grid::Line Grid::between(Cell from, Cell to, Nudge nudge) const {
  if (!squares_) return hex_board_.between(from, to, nudge);
  const int across = column(to) - column(from);
  const int down = row(to) - row(from);
  // How far a square's corners reach to either side of the line, in the units of `offset`.
  const int reach = std::abs(across) + std::abs(down);
  Line line;
  for (int y = std::min(0, down); y <= std::max(0, down); ++y) {
    for (int x = std::min(0, across); x <= std::max(0, across); ++x) {
      const Cell cell = square_board_.at(column(from) + x, row(from) + y);
      const int offset = 2 * (across * y - down * x);
      const bool crossed = std::abs(offset) < reach || offset == (nudge == Nudge::Left ? -reach : reach);
      if (crossed && cell != from && cell != to) line.push_back(cell);
    }
  }
  return line;
}

std::string Grid::name(Cell cell) const { return squares_ ? square_board_.name(cell) : hex_board_.name(cell); }

std::optional<Cell> Grid::find(std::string_view name) const {
  if (size() == 0) return std::nullopt;
  return squares_ ? square_board_.find(name) : hex_board_.find(name);
}

SceneCell Grid::scene_cell(Cell cell) const {
  if (squares_) return square_board_.scene_cell(cell);
  SceneCell shown{.name = name(cell), .centre = hex_board_.centre(cell)};
  std::ranges::copy(hex_board_.neighbours(cell), shown.neighbours.begin());
  return shown;
}

}  // namespace adjutant::skirmish
