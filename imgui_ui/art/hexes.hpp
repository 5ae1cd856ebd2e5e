#pragma once

// The geometry of the map, in its own units: neighbouring centres are 1 apart.

#include <cstdint>
#include <functional>
#include <vector>

#include "core/engine/scene.hpp"
#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {

inline constexpr int kEdges = 6;
inline constexpr float kHexRadius = 0.57735F;
inline constexpr float kRowPitch = 0.86603F;

inline Vec centre_of(const SceneCell& cell) { return {cell.centre.x, cell.centre.y}; }
/// From a cell's centre to its neighbour's.
Vec across_edge(int edge);
/// The corner at which an edge begins, going clockwise.
Vec corner(int edge);
Path hexagon(Vec centre, float scale = 1);
/// Null off the map.
const SceneCell* neighbour(const SceneMap& map, const SceneCell& cell, int edge);
Rect map_bounds(const SceneMap& map);

struct Border {
  Path loop;  ///< With the region on its right.
  bool hole = false;
};

/// The rounded borders of the regions made by chosen cells, pulled in by `inset`. Holes come last.
std::vector<Border> region_borders(const SceneMap& map, const std::function<bool(const SceneCell&)>& chosen,
                                   float inset);

/// The small irregularities of a drawn map. They depend only on the place, so they are the same in every frame.
class Scatter {
 public:
  explicit Scatter(Vec place);
  float between(float low, float high);
  Vec offset(float reach);

 private:
  std::uint32_t state_;
};

}  // namespace adjutant::ui
