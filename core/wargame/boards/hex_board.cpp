#include "core/wargame/boards/hex_board.hpp"

#include <algorithm>
#include <cstdlib>
#include <numbers>

#include "core/wargame/boards/grid_names.hpp"

namespace adjutant {
namespace {

/// With x in half hexes and y in thirds of a row, centres and corners are all whole numbers, so sight is exact.
struct Offset {
  int x = 0;
  int y = 0;
};

constexpr int kRowHeight = 3;
constexpr std::array<Offset, kEdges> kNeighbours{{{2, 0}, {1, 3}, {-1, 3}, {-2, 0}, {-1, -3}, {1, -3}}};
/// Edge n runs from corner n to corner n + 1.
constexpr std::array<Offset, kEdges> kCorners{{{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}}};

int cross(Offset a, Offset b) { return a.x * b.y - a.y * b.x; }
/// A step in x is the square root of 3 times as long as a step in y.
int dot(Offset a, Offset b) { return 3 * a.x * b.x + a.y * b.y; }

bool crosses(Offset line, Offset centre, HexBoard::Nudge nudge) {
  if (dot(centre, line) <= 0 || dot(centre, line) >= dot(line, line)) return false;
  int beyond = 0;
  for (const Offset corner : kCorners) {
    const int side = cross(line, {centre.x + corner.x, centre.y + corner.y});
    if (side > 0 || (side == 0 && nudge == HexBoard::Nudge::Left)) ++beyond;
  }
  return beyond > 0 && beyond < kEdges;
}

}  // namespace

HexBoard::HexBoard(int columns, int rows, bool border) : columns_(columns), rows_(rows), border_(border ? 1 : 0) {
  for (int row = -border_; row < rows + border_; ++row) {
    for (int x = std::abs(row % 2); x <= 2 * (columns - 1); x += 2) {
      Cell cell{.x = x, .row = row};
      for (int edge = 0; edge < kEdges; ++edge) {
        cell.neighbours[edge] = at(x + kNeighbours[edge].x, row + kNeighbours[edge].y / kRowHeight);
      }
      cells_.push_back(cell);
    }
  }
}

Hex HexBoard::at(int x, int row) const {
  if (row < -border_ || row >= rows_ + border_ || x < 0 || x > 2 * (columns_ - 1) || (x + row) % 2 != 0) return kNone;
  const int before = row < 0 ? 0 : border_ * (columns_ - 1) + row * columns_ - row / 2;
  return static_cast<Hex>(before + x / 2);
}

int HexBoard::distance(Hex from, Hex to) const {
  const int down = std::abs(row(from) - row(to));
  return down + std::max(0, (std::abs(x(from) - x(to)) - down) / 2);
}

SceneCell HexBoard::scene_cell(Hex hex) const {
  SceneCell shown{.name = name(hex), .centre = centre(hex), .border = on_border(hex)};
  std::ranges::copy(neighbours(hex), shown.neighbours.begin());
  return shown;
}

Point HexBoard::centre(Hex hex) const {
  return {static_cast<float>(x(hex)) / 2, static_cast<float>(row(hex)) * std::numbers::sqrt3_v<float> / 2};
}

std::string HexBoard::name(int cell) const { return grid_name({cells_[cell].x / 2, cells_[cell].row}); }

std::optional<int> HexBoard::find(std::string_view name) const {
  const auto place = grid_place(name);
  const Hex hex = place ? at(2 * place->column + std::abs(place->row % 2), place->row) : Hex{kNone};
  return hex == kNone ? std::nullopt : std::optional<int>(hex);
}

template <class Hexes>
Hexes HexBoard::between(Hex from, Hex to, Nudge nudge) const {
  const Offset line{x(to) - x(from), kRowHeight * (row(to) - row(from))};
  const int left = std::min(x(from), x(to)) - 1;
  const int right = std::max(x(from), x(to)) + 1;
  Hexes hexes;
  for (int line_row = std::min(row(from), row(to)); line_row <= std::max(row(from), row(to)); ++line_row) {
    for (int line_x = left + std::abs(left + line_row) % 2; line_x <= right; line_x += 2) {
      const Offset centre{line_x - x(from), kRowHeight * (line_row - row(from))};
      if (crosses(line, centre, nudge)) hexes.push_back(at(line_x, line_row));
    }
  }
  return hexes;
}

template HexBoard::Line HexBoard::between(Hex, Hex, Nudge) const;
template HexBoard::LongLine HexBoard::between(Hex, Hex, Nudge) const;

unsigned HexBoard::edges_facing(Hex hex, Hex other) const {
  const Offset towards{x(other) - x(hex), kRowHeight * (row(other) - row(hex))};
  unsigned edges = 0;
  for (unsigned edge = 0; edge < kEdges; ++edge) {
    if (cross(kCorners[edge], towards) >= 0 && cross(towards, kCorners[(edge + 1) % kEdges]) >= 0) edges |= 1U << edge;
  }
  return edges;
}

}  // namespace adjutant
