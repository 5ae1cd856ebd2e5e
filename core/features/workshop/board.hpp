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

/// The id of the side that an army fights for.
const std::string& side_of(const Node& army);
bool brings(const Node& arrival, const Node& unit, const std::string& side);
/// Such a unit needs no place of its own.
bool comes_by_edge(const Node& battle, const Node& unit, const std::string& side);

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
/// The part of a drag from one cell to another. All the parts of one `stroke` are one step for undo.
struct Stroke {
  int number = 0;
  int from = kNone;
  int to = kNone;

  [[nodiscard]] NodePath step() const { return {"stroke", std::to_string(number)}; }
};
void paint_along(Draft& draft, const Stroke& stroke, const std::string& ground);
/// Adds its cells to a field that lists some.
void mark_along(Draft& draft, const Stroke& stroke, const NodePath& field);
/// It goes on with the last road, if that ends where the stroke begins and `goes_on` is set.
void draw_road(Draft& draft, const Stroke& stroke, bool goes_on);

/// Every field that names cells, but for where units and place names are.
std::vector<NodePath> markable_fields(const Draft& draft);
/// Those, less the roads.
std::vector<NodePath> goal_fields(const Draft& draft);

}  // namespace adjutant::workshop
