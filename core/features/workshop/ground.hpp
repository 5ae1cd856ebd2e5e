// The ways in which a scenario may write the ground of its map.
#pragma once

#include "core/features/workshop/board.hpp"

namespace adjutant::workshop {

/// Whether a cell, by the node that names it, is to be cleared.
using CellTest = std::function<bool(const Node& name)>;

/// As it stands, it is for a map that has only `columns` and `rows`, and no ground.
class GroundFormat {
 public:
  virtual ~GroundFormat() = default;

  [[nodiscard]] virtual bool has_map(const Draft& draft) const;
  /// Its columns and rows.
  [[nodiscard]] virtual BoardSize size(const Draft& draft) const;
  virtual void resize(Node& battle, const Node& rules, BoardSize size) const;
  /// Gives the board's cells their ground.
  virtual void read(const Node& /*battle*/, const Node& /*rules*/, Board& /*board*/) const {}
  virtual void paint(Node& /*battle*/, const Node& /*rules*/, const Board& /*board*/, int /*cell*/,
                     const std::string& /*ground*/) const {}
  /// Forgets cells that have left the map, if they are written by name.
  virtual void clear(Node& /*map*/, const CellTest& /*is_gone*/) const {}
};

/// The one that its [layout] names as `map`.
const GroundFormat& ground_format(const Schema& schema);

}  // namespace adjutant::workshop
