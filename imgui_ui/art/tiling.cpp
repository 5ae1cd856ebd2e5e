#include "imgui_ui/art/tiling.hpp"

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

/// The edge that a border takes next, and which way it turns to do so: 1 right, 0 straight on, -1 left.
std::pair<Edge, int> next_edge(const SceneMap& map, Edge edge, const Chosen& chosen) {
  const int edges = tiling_of(map).edges;
  Edge next{edge.first, (edge.second + 1) % edges};
  // Three hexes meet at a corner, but four squares.
  const int step = map.squares ? 1 : 2;
  int turn = 1;
  for (; turn >= 0 && chosen_across(map, next, chosen); turn -= step) {
    next = {neighbour(map, *next.first, next.second), (next.second + edges - step) % edges};
  }
  return {next, turn};
}

Border trace_border(const SceneMap& map, Edge edge, const Chosen& chosen, float inset, std::set<Edge>& traced) {
  const Tiling& tiling = tiling_of(map);
  Path loop;
  int turns = 0;
  while (traced.insert(edge).second) {
    const auto [next, turn] = next_edge(map, edge, chosen);
    turns += turn;
    // Cutting the corners short keeps the border near each cell, without making it look like one.
    const Vec bend = centre_of(*edge.first) + tiling.corner(edge.second + 1);
    const Vec inwards = (tiling.across(edge.second) + tiling.across(next.second)).unit() * -1;
    const float cut = turn < 0 ? -0.06F : 0.03F;
    loop.push_back(bend + inwards * (inset * 1.1F + cut) + Jitter(bend).offset(0.02F));
    edge = next;
  }
  return {smoothed(std::move(loop), 2), turns < 0};
}

}  // namespace

Vec Tiling::across(int edge) const { return direction(real(edge) * 2 * kPi / real(edges)); }

Vec Tiling::corner(int edge) const { return direction((real(edge) - 0.5F) * 2 * kPi / real(edges)) * radius; }

Path Tiling::outline(float scale) const {
  Path points;
  for (int edge = 0; edge < edges; ++edge) {
    points.push_back(corner(edge) * scale);
  }
  return points;
}

const SceneCell* neighbour(const SceneMap& map, const SceneCell& cell, int edge) {
  const int index = at(cell.neighbours, edge % tiling_of(map).edges);
  return index == kNone ? nullptr : &at(map.cells, index);
}

Rect map_bounds(const SceneMap& map) {
  Vec low = map.cells.empty() ? Vec{} : centre_of(map.cells.front());
  Vec high = low;
  for (const SceneCell& cell : map.cells) {
    low = {std::min(low.x, cell.centre.x), std::min(low.y, cell.centre.y)};
    high = {std::max(high.x, cell.centre.x), std::max(high.y, cell.centre.y)};
  }
  return Rect{low.x, low.y, high.x - low.x, high.y - low.y}.inset(-0.5F, map.squares ? -0.5F : -kHexes.radius);
}

std::vector<Link> links(const SceneMap& map, const SceneCell& cell, const Chosen& joins) {
  const Tiling& tiling = tiling_of(map);
  const auto link = [&](int edge) {
    const SceneCell* other = neighbour(map, cell, edge);
    return Link{tiling.across(edge), other, other == nullptr || other->border};
  };
  std::vector<Link> found;
  for (int edge = 0; edge < tiling.edges; ++edge) {
    const SceneCell* beside = neighbour(map, cell, edge);
    if (chosen_across(map, {&cell, edge}, joins)) {
      found.push_back(link(edge));
    } else if (map.squares && beside != nullptr && !chosen_across(map, {&cell, edge + 1}, joins) &&
               chosen_across(map, {beside, edge + 1}, joins)) {
      found.push_back({tiling.across(edge) + tiling.across(edge + 1), neighbour(map, *beside, edge + 1)});
    }
  }
  if (found.empty()) {
    return {link(tiling.edges / 2), link(0)};
  }
  if (found.size() == 1) {
    Link onward;
    float best = -0.1F;
    for (int edge = 0; edge < tiling.edges; ++edge) {
      const float bend = tiling.across(edge).x * found[0].way.x + tiling.across(edge).y * found[0].way.y;
      if (link(edge).leaves_field && bend < best) {
        onward = link(edge);
        best = bend;
      }
    }
    if (onward.leaves_field) {
      found.push_back(onward);
    }
  }
  return found;
}

Path course_between(const SceneCell& cell, const Link& from, const Link& to) {
  const Vec centre = centre_of(cell);
  return curve(centre + from.way * 0.505F, centre, &from == &to ? centre - from.way * 0.3F : centre + to.way * 0.505F);
}

std::vector<Border> region_borders(const SceneMap& map, const Chosen& chosen, float inset) {
  std::vector<Border> borders;
  std::set<Edge> traced;
  for (const SceneCell& cell : map.cells) {
    for (int side = 0; side < tiling_of(map).edges && chosen(cell); ++side) {
      const Edge edge{&cell, side};
      if (!chosen_across(map, edge, chosen) && !traced.contains(edge)) {
        borders.push_back(trace_border(map, edge, chosen, inset, traced));
      }
    }
  }
  std::ranges::stable_partition(borders, [](const Border& border) { return !border.hole; });
  return borders;
}

Jitter::Jitter(Vec place)
    : state_(static_cast<std::uint32_t>(std::lround(place.x * 97)) * 73856093U ^
             static_cast<std::uint32_t>(std::lround(place.y * 89)) * 19349663U) {}

float Jitter::between(float low, float high) {
  state_ += 0x9E3779B9U;
  std::uint32_t bits = (state_ ^ (state_ >> 16U)) * 0x85EBCA6BU;
  bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
  return std::lerp(low, high, real(bits >> 16U) / 65535);
}

Vec Jitter::offset(float reach) { return {between(-reach, reach), between(-reach, reach)}; }

}  // namespace adjutant::ui
