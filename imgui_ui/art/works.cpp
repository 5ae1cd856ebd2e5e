#include "imgui_ui/art/works.hpp"

namespace adjutant::ui {
namespace {

/// The lines through a cell that join it to its like. One that ends at the side of the map runs on off it.
template <class Joins>
std::vector<Path> runs_through(const SceneMap& map, const SceneCell& cell, Joins joins) {
  const Tiling& tiling = tiling_of(map);
  std::vector<int> edges;
  for (int edge = 0; edge < tiling.edges; ++edge) {
    if (const SceneCell* other = neighbour(map, cell, edge); other != nullptr && joins(*other)) {
      edges.push_back(edge);
    }
  }
  if (edges.empty()) {
    edges.push_back(0);
  }
  const bool ends = edges.size() == 1;
  if (ends) {
    edges.push_back(tiling.opposite(edges.front()));
  }
  const Vec centre = centre_of(cell);
  std::vector<Path> runs;
  for (std::size_t index = 1; index < edges.size(); ++index) {
    const bool leaves = neighbour(map, cell, edges[index]) == nullptr;
    const float reach = ends ? (leaves ? 1.F : 0.4F) : 0.505F;
    runs.push_back(
        curve(centre + tiling.across(edges[0]) * 0.505F, centre, centre + tiling.across(edges[index]) * reach));
  }
  return runs;
}

void draw_wall(const Pen& pen, const Path& run, const MapColours& colours) {
  pen.stroke(run, colours.ink, 0.2F);
  pen.stroke(run, colours.rock, 0.16F);
  for (std::size_t index = 1; index + 1 < run.size(); index += 2) {
    const Vec across = (run[index + 1] - run[index - 1]).unit().normal() * 0.08F;
    pen.line(run[index] - across, run[index] + across, colours.ink, 0.013F);
  }
}

void draw_stockade(const Pen& pen, const Path& run, const MapColours& colours) {
  pen.stroke(run, colours.earth.faded(0.45F), 0.3F);
  for (std::size_t index = 0; index + 1 < run.size(); ++index) {
    const Vec post = between(run[index], run[index + 1], 0.5F);
    pen.disc(post, 0.075F, colours.ink);
    pen.disc(post, 0.058F, colours.earth);
    pen.disc(post, 0.026F, colours.wall);
  }
}

}  // namespace

void draw_paths(const Pen& pen, const SceneMap& map, const MapColours& colours) {
  const auto carries = [](const SceneCell& cell) {
    return cell.art == "path" || cell.art == "bridge" || cell.art == "ford";
  };
  // All the verges go down first, so that none crosses a junction.
  for (const bool verges : {true, false}) {
    for (const SceneCell& cell : map.cells) {
      if (!carries(cell) || cell.art == "bridge") {
        continue;
      }
      for (const Path& run : runs_through(map, cell, carries)) {
        pen.stroke(run, verges ? colours.earth : colours.hill.towards(colours.wall, 0.4F), verges ? 0.25F : 0.21F);
      }
    }
  }
}

void draw_walls(const Pen& pen, const SceneMap& map, const MapColours& colours) {
  for (const SceneCell& cell : map.cells) {
    if (cell.art != "wall" && cell.art != "stockade") {
      continue;
    }
    for (const Path& run : runs_through(map, cell, [&](const SceneCell& other) { return other.art == cell.art; })) {
      (cell.art == "wall" ? draw_wall : draw_stockade)(pen, run, colours);
    }
  }
}

void draw_earthworks(const Pen& pen, const SceneCell& cell, const MapColours& colours) {
  for (int edge = 0; edge < kHexes.edges; ++edge) {
    if ((cell.works & (1U << static_cast<unsigned>(edge))) == 0) {
      continue;
    }
    const Vec from = kHexes.corner(edge);
    const Vec to = kHexes.corner(edge + 1);
    pen.fill({from * 0.96F, to * 0.96F, to * 0.82F, from * 0.82F}, colours.earth);
    pen.line(from * 0.82F, to * 0.82F, colours.ink, 0.018F);
    for (int stake = 0; stake < 6; ++stake) {
      const Vec foot = between(from, to, (real(stake) + 0.5F) / 6) * 0.88F;
      pen.line(foot, foot + kHexes.across(edge) * 0.1F, colours.ink, 0.02F);
    }
  }
}

}  // namespace adjutant::ui
