#include "core/games/rulebook/data/terrain.hpp"

namespace adjutant::rulebook {

Terrain::Terrain(const Grid& grid) : squares_(grid.squares()) {
  using Directions = decltype(directions_);
  directions_ = squares_ ? Directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}}
                         : Directions{{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}};
  for (const Cell cell : grid.cells())
    places_.push_back({squares_ ? grid.column(cell) : 2 * grid.column(cell) + grid.row(cell) % 2, grid.row(cell)});
}

int Terrain::agreement(Offset one, Offset other) const {
  constexpr std::int64_t kScale = 1000;
  const std::int64_t along = dot(one, other);
  return along == 0
             ? 0
             : static_cast<int>(kScale * along * std::abs(along) / (std::int64_t{dot(one, one)} * dot(other, other)));
}

Arc Terrain::arc(int facing, Offset towards) const {
  if (towards == Offset{} || is_roughly(across(facing), towards)) return Arc::Front;
  // Within 45 degrees of straight behind on squares, and 30 on hexes.
  return agreement(across(facing), towards) < (squares_ ? -500 : -749) ? Arc::Rear : Arc::Flank;
}

int Terrain::edge_towards(Offset way, int usual) const {
  int best = usual;
  for (int edge = 0; edge < (squares_ ? SquareBoard::kSides : kEdges); ++edge) {
    if (dot(across(edge), way) > dot(across(best), way)) best = edge;
  }
  return best;
}

}  // namespace adjutant::rulebook
