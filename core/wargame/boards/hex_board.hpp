#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/fixed_vector.hpp"
#include "core/base/ids.hpp"
#include "core/scene/map.hpp"

namespace adjutant {

/// Hexes are numbered row by row from the top left; kNone is off the board.
using Hex = Id<struct HexTag, std::int16_t>;

enum Edge : std::uint8_t { East, SouthEast, SouthWest, West, NorthWest, NorthEast };
inline constexpr int kEdges = 6;
inline constexpr std::array<std::string_view, kEdges> kEdgeNames{"east", "south-east", "south-west",
                                                                 "west", "north-west", "north-east"};

inline int opposite(int edge) { return (edge + 3) % kEdges; }

/// Rows of hexes with a corner at the top. Every second row is one hex shorter and sits half a hex in.
class HexBoard {
 public:
  using CellId = Hex;
  static constexpr int kMaxColumns = 40;
  static constexpr int kMaxRows = 25;
  static constexpr int kMaxHexes = kMaxColumns * (kMaxRows + 2);
  static constexpr int kMaxSight = 12;

  /// The hexes that a line passes through. kNone stands for the fragment at the end of a short row.
  using Line = FixedVector<Hex, 2 * kMaxSight>;
  /// One right across the widest board.
  using LongLine = FixedVector<Hex, 2 * (kMaxColumns + kMaxRows)>;
  enum class Nudge : std::uint8_t { Left, Right };

  HexBoard() = default;
  /// A border is one more row behind each baseline: rows -1 and `rows`.
  HexBoard(int columns, int rows, bool border = false);

  [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }
  [[nodiscard]] auto hexes() const { return ids<Hex>(size()); }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int row(Hex hex) const { return cells_[hex].row; }
  [[nodiscard]] bool on_border(Hex hex) const { return row(hex) < 0 || row(hex) >= rows_; }
  /// In half hexes from the centre of the first column.
  [[nodiscard]] int x(Hex hex) const { return cells_[hex].x; }
  [[nodiscard]] Hex at(int x, int row) const;
  [[nodiscard]] const std::array<Hex, kEdges>& neighbours(Hex hex) const { return cells_[hex].neighbours; }
  [[nodiscard]] int distance(Hex from, Hex to) const;
  [[nodiscard]] Point centre(Hex hex) const;
  /// With its name, centre and neighbours.
  [[nodiscard]] SceneCell scene_cell(Hex hex) const;

  /// A column letter and a row number: "A1" is the top left, and a border above it is row 0. These two deal in cells,
  /// as files and scenes number them on any board.
  [[nodiscard]] std::string name(int cell) const;
  [[nodiscard]] std::optional<int> find(std::string_view name) const;

  /// What lies between two centres, when the line is moved a hair to one side. For a Line they are kMaxSight apart at
  /// most.
  template <class Hexes = Line>
  [[nodiscard]] Hexes between(Hex from, Hex to, Nudge nudge) const;
  /// A bit for each edge of `hex` whose 60-degree wedge holds `other`: two when it lies on their border.
  [[nodiscard]] unsigned edges_facing(Hex hex, Hex other) const;

 private:
  struct Cell {
    int x = 0;
    int row = 0;
    std::array<Hex, kEdges> neighbours{};
  };

  int columns_ = 0;
  int rows_ = 0;
  int border_ = 0;
  std::vector<Cell> cells_;
};

}  // namespace adjutant
