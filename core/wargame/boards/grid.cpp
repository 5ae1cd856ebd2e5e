#include "core/wargame/boards/grid.hpp"

#include <cstdlib>

#include "core/wargame/boards/grid_names.hpp"

namespace adjutant {

Grid::Grid(bool squares, int columns, int rows)
    : squares_(squares), hex_board_(columns, rows), square_board_(columns, rows) {
  neighbours_.resize(squares ? square_board_.size() : hex_board_.size());
  for (const Cell cell : cells()) {
    for (int way = 0; way < directions(); ++way)
      neighbours_[cell][way] =
          squares ? Cell(square_board_.neighbour(Square(cell), way)) : Cell(hex_board_.neighbours(Hex(cell))[way]);
  }
}

template <class Cells>
Cells Grid::between(Cell from, Cell to, Nudge nudge) const {
  Cells line;
  if (!squares_) {
    for (const Hex hex : hex_board_.between<FixedVector<Hex, Cells::kCapacity>>(Hex(from), Hex(to), nudge))
      line.push_back(Cell(hex));
    return line;
  }
  const int across = column(to) - column(from);
  const int down = row(to) - row(from);
  // How far a square's corners reach to either side of the line, in the units of `offset`.
  const int reach = std::abs(across) + std::abs(down);
  for (int y = std::min(0, down); y <= std::max(0, down); ++y) {
    // Only the squares of this row that lie near the line are looked at.
    const int middle = down == 0 ? 0 : across * y / down;
    const int spread = down == 0 ? reach : reach / (2 * std::abs(down)) + 1;
    for (int x = std::max(std::min(0, across), middle - spread); x <= std::min(std::max(0, across), middle + spread);
         ++x) {
      const int offset = 2 * (across * y - down * x);
      const auto cell = Cell(from + y * square_board_.columns() + x);
      const bool crossed = std::abs(offset) < reach || offset == (nudge == Nudge::Left ? -reach : reach);
      if (crossed && cell != from && cell != to) line.push_back(cell);
    }
  }
  return line;
}

template Grid::Line Grid::between(Cell, Cell, Nudge) const;
template Grid::LongLine Grid::between(Cell, Cell, Nudge) const;

std::vector<std::string> rows_of_marks(const std::vector<std::string>& written, bool squares, int most_columns) {
  auto rows = collected(written, marks_in);
  const int columns = static_cast<int>(rows[0].size());
  require(rows.size() >= 2 && columns >= 2 && columns <= most_columns, "A map needs 2 rows or more, of 2 to {} marks.",
          most_columns);
  for (int row = 0; row < std::ssize(rows); ++row) {
    const int wanted = columns - (squares ? 0 : row % 2);
    require(std::ssize(rows[row]) == wanted, "Row {} of the map has {} marks, but needs {}.", row + 1, rows[row].size(),
            wanted);
  }
  return rows;
}

std::string Grid::name(int cell) const { return squares_ ? square_board_.name(cell) : hex_board_.name(Hex(cell)); }

std::optional<int> Grid::find(std::string_view name) const {
  if (size() == 0) return std::nullopt;
  if (squares_) return square_board_.find(name);
  return hex_board_.find(name);
}

SceneCell Grid::scene_cell(Cell cell) const {
  return squares_ ? square_board_.scene_cell(Square(cell)) : hex_board_.scene_cell(Hex(cell));
}

}  // namespace adjutant
