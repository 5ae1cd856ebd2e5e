#include "core/games/skirmish/data/grid.hpp"

#include <cstdlib>

namespace adjutant::skirmish {

Grid::Grid(bool squares, int columns, int rows)
    : squares_(squares), hex_board_(columns, rows), square_board_(columns, rows) {
  neighbours_.resize(squares ? square_board_.size() : hex_board_.size());
  for (const Cell cell : cells()) {
    for (int way = 0; way < directions(); ++way)
      neighbours_[cell][way] =
          squares ? Cell(square_board_.neighbour(Square(cell), way)) : Cell(hex_board_.neighbours(Hex(cell))[way]);
  }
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

std::string Grid::name(int cell) const { return squares_ ? square_board_.name(cell) : hex_board_.name(Hex(cell)); }

std::optional<int> Grid::find(std::string_view name) const {
  if (size() == 0) return std::nullopt;
  if (squares_) return square_board_.find(name);
  return hex_board_.find(name);
}

SceneCell Grid::scene_cell(Cell cell) const {
  if (squares_) return square_board_.scene_cell(Square(cell));
  SceneCell shown{.name = name(cell), .centre = hex_board_.centre(Hex(cell))};
  std::ranges::copy(hex_board_.neighbours(Hex(cell)), shown.neighbours.begin());
  return shown;
}

}  // namespace adjutant::skirmish
