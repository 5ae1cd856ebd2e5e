#pragma once

// A draft's map, to draw and to paint on, whether or not the scenario makes sense yet.

#include "core/features/workshop/draft.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::workshop {

struct BoardSize {
  int columns = 0;
  int rows = 0;
  bool squares = false;

  /// Every second row of hexes is one short.
  [[nodiscard]] int columns_in(int row) const { return columns - (squares || row % 2 == 0 ? 0 : 1); }
};

struct Board {
  SceneMap map;
  Scene scene;                  ///< Only its sides, seats and pieces.
  std::vector<NodePath> units;  ///< By piece.
  BoardSize size;

  /// kNone if there is none of that name.
  [[nodiscard]] int cell_named(const std::string& name) const;
  /// Those of a list of names that are on the map.
  [[nodiscard]] std::vector<int> cells_named(const Node& names) const;
};

bool has_map(const Draft& draft);
bool has_squares(const Draft& draft);
/// With no map it has no cells, but all of the pieces.
Board board_of(const Draft& draft);
/// The least and the most.
std::array<BoardSize, 2> size_limits(const Schema& schema);

/// Also gives a map to a draft that has none. Whatever no longer fits is taken off it.
void resize(Draft& draft, BoardSize size);
/// Of the usual size. A rulebook that has no rules for one is given some.
void give_map(Draft& draft);
/// Leaves a scenario for a table.
void remove_map(Draft& draft);
/// Painting a cell with the ground that it has clears it.
void paint(Draft& draft, int cell, const std::string& ground);
/// Puts every unit that has no place along its own side of the map.
void set_out(Draft& draft);

/// Every field that names cells, but for where units and place names are.
std::vector<NodePath> markable_fields(const Draft& draft);

}  // namespace adjutant::workshop
