#include "imgui_ui/art/works.hpp"

#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// The lines through a cell that join it to its like.
std::vector<Path> runs_through(const SceneMap& map, const SceneCell& cell,
                               const std::function<bool(const SceneCell&)>& joins) {
  const std::vector<Link> ends = links(map, cell, joins);
  if (ends.size() == 4) {
    return {course_between(cell, ends[0], ends[2]), course_between(cell, ends[1], ends[3])};
  }
  std::vector<Path> runs;
  for (std::size_t index = ends.size() == 1 ? 0 : 1; index < ends.size(); ++index) {
    runs.push_back(course_between(cell, ends[0], ends[index]));
  }
  return runs;
}

/// It bends within each cell, and runs on off the map where it ends at an edge.
void add_road(const SceneMap& map, const std::vector<int>& road, std::vector<Path>& runs) {
  if (road.size() < 2) {
    return;
  }
  const auto centre = [&](std::size_t place) { return centre_of(at(map.cells, road[place])); };
  const auto beyond = [&](std::size_t end, std::size_t inner) {
    const Vec onward = centre(end) - centre(inner);
    Vec best;
    for (int edge = 0; edge < tiling_of(map).edges; ++edge) {
      const SceneCell* other = neighbour(map, at(map.cells, road[end]), edge);
      const Vec way = tiling_of(map).across(edge);
      if ((other == nullptr || other->border) &&
          (way - onward).length() < (best.length() == 0 ? 1.5F : (best - onward).length())) {
        best = way;
      }
    }
    return centre(end) + best * 2.4F;
  };
  for (std::size_t place = 0; place < road.size(); ++place) {
    const Vec before = place == 0 ? beyond(0, 1) : centre(place - 1);
    const Vec after = place + 1 == road.size() ? beyond(place, place - 1) : centre(place + 1);
    const Path bend = curve(between(centre(place), before, 0.5F), centre(place), between(centre(place), after, 0.5F));
    if (place == 0) {
      runs.emplace_back();
    }
    for (const Vec point : bend) {
      if (runs.back().empty() || (point - runs.back().back()).length() > 0.02F) {
        runs.back().push_back(point);
      }
    }
  }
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
  const auto to_path = [](const Link& link) { return link.to != nullptr && link.to->art == "path"; };
  std::vector<Path> runs;
  for (const SceneCell& cell : map.cells) {
    if (cell.art == "path" || (carries(cell) && std::ranges::any_of(links(map, cell, carries), to_path))) {
      runs.append_range(runs_through(map, cell, carries));
    }
  }
  for (const std::vector<int>& road : map.roads) {
    add_road(map, road, runs);
  }
  // All the verges go down first, so that none crosses a junction.
  for (const Path& run : runs) {
    pen.stroke(run, colours.earth, 0.25F);
  }
  for (const Path& run : runs) {
    pen.stroke(run, colours.hill.towards(colours.wall, 0.4F), 0.21F);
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

void draw_earthworks(const Pen& pen, unsigned works, const MapColours& colours) {
  for (int edge = 0; edge < kHexes.edges; ++edge) {
    if ((works & (1U << static_cast<unsigned>(edge))) == 0) {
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
