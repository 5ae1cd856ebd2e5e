#include "imgui_ui/art/place_names.hpp"

#include <limits>

#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// Something that a name should not be written over, and how much that would matter.
struct Obstacle {
  Rect area;
  float cost = 0;
};

std::vector<Obstacle> obstacles_on(const SceneMap& map, const std::vector<int>& occupied) {
  std::vector<Obstacle> obstacles;
  for (int index = 0; const SceneCell& cell : map.cells) {
    if (std::ranges::contains(occupied, index++)) {
      obstacles.push_back({Rect::around(centre_of(cell), 0.76F, 0.8F), 40});
    } else if (cell.art != "clear" || cell.hill) {
      obstacles.push_back(
          {Rect::around(centre_of(cell), 0.9F, cell.art == "stream" ? 0.3F : 0.8F), cell.art == "clear" ? 3.F : 6.F});
    }
    if (cell.objective_for != kNone) {
      obstacles.push_back({Rect::around(centre_of(cell) - Vec{0, 0.47F}, 0.3F, 0.3F), 30});
    }
  }
  return obstacles;
}

/// The least cluttered spot within a hex of the place. Nearer is better.
Vec clearest_spot(Vec place, Vec size, Rect field, std::vector<Obstacle> obstacles) {
  std::erase_if(obstacles, [&](const Obstacle& each) { return (each.area.centre() - place).length() > size.x + 2; });
  Vec best = place;
  float least = std::numeric_limits<float>::max();
  for (int down = -4; down <= 4; ++down) {
    for (int across = -2; across <= 2; ++across) {
      Vec spot = place + Vec{real(across) / 2, real(down) * kHexes.row_pitch / 4};
      spot.x = std::max(std::min(spot.x, field.right() - size.x / 2), field.x + size.x / 2);
      spot.y = std::max(std::min(spot.y, field.bottom() - size.y), field.y + size.y);
      float cost = (spot - place).length();
      for (const Obstacle& obstacle : obstacles) {
        const Rect overlap = obstacle.area.intersection(Rect::around(spot, size.x, size.y));
        cost += overlap.empty() ? 0 : overlap.width * overlap.height * obstacle.cost;
      }
      if (cost < least) {
        least = cost;
        best = spot;
      }
    }
  }
  return best;
}

}  // namespace

void draw_place_names(Ui& ui, const Pen& pen, const SceneMap& map, const std::vector<int>& occupied) {
  if (pen.scale() < 40) {
    return;
  }
  const std::vector<Obstacle> obstacles = obstacles_on(map, occupied);
  const TextStyle style = serif(std::clamp(pen.scale() * 0.19F, pen.scale() < 48 ? 11.F : 13.F, 22.F), ui.theme.ink);
  for (const ScenePlace& place : map.places) {
    const Vec size = Vec{ui.text.width(place.name, style) + 6, style.size} / pen.scale();
    const Vec spot =
        pen.on_screen(clearest_spot(centre_of(at(map.cells, place.cell)), size, map_bounds(map), obstacles));
    ui.canvas.fill(Rect::around(spot, size.x * pen.scale() + 2, style.size + 3), ui.theme.map.paper.faded(0.82F), 5);
    ui.text.centred(spot, place.name, style);
  }
}

}  // namespace adjutant::ui
