#pragma once

// The geometry of the map, in its own units: neighbouring centres are 1 apart.

#include <cstdint>
#include <functional>
#include <vector>

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {

/// The shape of a map's cells.
struct Tiling {
  int edges = 0;
  float radius = 0;  ///< From a centre to a corner.
  float row_pitch = 0;

  /// From a cell's centre to its neighbour's.
  [[nodiscard]] Vec across(int edge) const;
  /// The corner at which an edge begins, going clockwise.
  [[nodiscard]] Vec corner(int edge) const;
  [[nodiscard]] Path outline(float scale = 1) const;
};

inline constexpr Tiling kHexes{.edges = 6, .radius = 0.57735F, .row_pitch = 0.86603F};
inline constexpr Tiling kSquares{.edges = 4, .radius = 0.70711F, .row_pitch = 1};

inline const Tiling& tiling_of(const SceneMap& map) { return map.squares ? kSquares : kHexes; }
inline Vec centre_of(const SceneCell& cell) { return {cell.centre.x, cell.centre.y}; }
/// Null off the map.
const SceneCell* neighbour(const SceneMap& map, const SceneCell& cell, int edge);
Rect map_bounds(const SceneMap& map);
/// Where a stream or a path leaves a cell.
struct Link {
  Vec way;                        ///< To the next cell's centre.
  const SceneCell* to = nullptr;  ///< Null where it runs off the map, or simply ends.
  bool leaves_field = false;
};

/// To each neighbour that it joins; on squares, across a corner too if there is no way round. With one neighbour it
/// runs on off the side of the map if it can, and with none it lies east and west.
std::vector<Link> links(const SceneMap& map, const SceneCell& cell, const std::function<bool(const SceneCell&)>& joins);
/// A curve that meets its neighbours' squarely. From a link to itself, it ends within the cell.
Path course_between(const SceneCell& cell, const Link& from, const Link& to);

struct Border {
  Path loop;  ///< With the region on its right.
  bool hole = false;
};

/// The rounded borders of the regions made by chosen cells, pulled in by `inset`. Holes come last.
std::vector<Border> region_borders(const SceneMap& map, const std::function<bool(const SceneCell&)>& chosen,
                                   float inset);

/// The small irregularities of a drawn map. They depend only on the place, so they are the same in every frame.
class Jitter {
 public:
  explicit Jitter(Vec place);
  float between(float low, float high);
  Vec offset(float reach);

 private:
  std::uint32_t state_;
};

}  // namespace adjutant::ui
