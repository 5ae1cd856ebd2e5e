#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/ids.hpp"
#include "core/scene/point.hpp"

namespace adjutant {

/// One hex or square of the map. Neighbouring centres are 1 apart, hexes have a corner at the top, and y grows
/// downwards. Edges are numbered clockwise from east: six of them for a hex, and the first four for a square.
struct SceneCell {
  static constexpr int kEitherSide = kSides;

  std::string name;    ///< "E5"
  std::string ground;  ///< "Woods"
  /// What to draw: clear, woods, orchard, fields, garden, buildings, windmill, farm, church, castle, stream, river,
  /// lake, ice, bridge, marsh, quarry, crags, path, ford, scrub, wall, stockade, logs, thicket or camp. Draw any other
  /// word as clear.
  std::string art;
  std::string effects;  ///< What the ground does, in a sentence or two.
  Point centre;
  bool hill = false;
  bool border = false;              ///< Behind a baseline: reserves wait here, out of the battle, until they march on.
  std::uint8_t works = 0;           ///< A bit for each edge that earthworks protect.
  std::array<int, 6> neighbours{};  ///< By edge; kNone off the map.
  int objective_for = kNone;        ///< The side that scores here, or kEitherSide.
  int owner = kNone;                ///< The side whose camp it is.
};

struct ScenePlace {
  std::string name;
  int cell = kNone;
};

struct SceneMap {
  bool squares = false;
  std::vector<SceneCell> cells;
  std::vector<float> section_lines;  ///< The x of each vertical line.
  std::vector<ScenePlace> places;
  std::vector<std::vector<int>> roads;  ///< Each from cell to neighbouring cell.
};

}  // namespace adjutant
