#include "imgui_ui/art/hexes.hpp"

#include <set>
#include <utility>

#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

using Chosen = std::function<bool(const SceneCell&)>;
using Edge = std::pair<const SceneCell*, int>;

bool chosen_across(const SceneMap& map, Edge edge, const Chosen& chosen) {
  const SceneCell* other = neighbour(map, *edge.first, edge.second);
  return other != nullptr && chosen(*other);
}

Border trace_border(const SceneMap& map, Edge edge, const Chosen& chosen, float inset, std::set<Edge>& traced) {
  Path loop;
  int turns = 0;
  while (traced.insert(edge).second) {
    const Edge next{edge.first, (edge.second + 1) % kEdges};
    const bool turns_left = chosen_across(map, next, chosen);
    turns += turns_left ? -1 : 1;
    // Cutting the corners short keeps the border near each hex, without making it look like one.
    const Vec bend = centre_of(*edge.first) + corner(edge.second + 1);
    const Vec inwards = corner(edge.second + (turns_left ? 3 : 4)) / kHexRadius;
    loop.push_back(bend + inwards * (inset * 1.1F + (turns_left ? -0.06F : 0.03F)) + Scatter(bend).offset(0.02F));
    edge = turns_left ? Edge{neighbour(map, *next.first, next.second), (edge.second + kEdges - 1) % kEdges} : next;
  }
  return {smoothed(std::move(loop), 2), turns < 0};
}

}  // namespace

Vec across_edge(int edge) { return direction(real(edge) * kPi / 3); }

Vec corner(int edge) { return direction((real(edge) - 0.5F) * kPi / 3) * kHexRadius; }

Path hexagon(Vec centre, float scale) {
  Path points;
  for (int edge = 0; edge < kEdges; ++edge) {
    points.push_back(centre + corner(edge) * scale);
  }
  return points;
}

const SceneCell* neighbour(const SceneMap& map, const SceneCell& cell, int edge) {
  const int index = at(cell.neighbours, edge % kEdges);
  return index == kNone ? nullptr : &at(map.cells, index);
}

Rect map_bounds(const SceneMap& map) {
  Vec low = map.cells.empty() ? Vec{} : centre_of(map.cells.front());
  Vec high = low;
  for (const SceneCell& cell : map.cells) {
    low = {std::min(low.x, cell.centre.x), std::min(low.y, cell.centre.y)};
    high = {std::max(high.x, cell.centre.x), std::max(high.y, cell.centre.y)};
  }
  return Rect{low.x, low.y, high.x - low.x, high.y - low.y}.inset(-0.5F, -kHexRadius);
}

std::vector<Border> region_borders(const SceneMap& map, const Chosen& chosen, float inset) {
  std::vector<Border> borders;
  std::set<Edge> traced;
  for (const SceneCell& cell : map.cells) {
    for (int side = 0; side < kEdges && chosen(cell); ++side) {
      const Edge edge{&cell, side};
      if (!chosen_across(map, edge, chosen) && !traced.contains(edge)) {
        borders.push_back(trace_border(map, edge, chosen, inset, traced));
      }
    }
  }
  std::ranges::stable_partition(borders, [](const Border& border) { return !border.hole; });
  return borders;
}

Scatter::Scatter(Vec place)
    : state_(static_cast<std::uint32_t>(std::lround(place.x * 97)) * 73856093U ^
             static_cast<std::uint32_t>(std::lround(place.y * 89)) * 19349663U) {}

float Scatter::between(float low, float high) {
  state_ += 0x9E3779B9U;
  std::uint32_t bits = (state_ ^ (state_ >> 16U)) * 0x85EBCA6BU;
  bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
  return std::lerp(low, high, real(bits >> 16U) / 65535);
}

Vec Scatter::offset(float reach) { return {between(-reach, reach), between(-reach, reach)}; }

}  // namespace adjutant::ui
