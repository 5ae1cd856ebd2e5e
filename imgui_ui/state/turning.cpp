#include "imgui_ui/state/turning.hpp"

#include "imgui_ui/art/tiling.hpp"

namespace adjutant::ui {
namespace {

std::uint8_t opposite_edges(unsigned edges, unsigned half) {
  return static_cast<std::uint8_t>((edges >> half) | ((edges & ((1U << half) - 1)) << half));
}

void face_about(int& facing, int edges) {
  if (facing != kNone) {
    facing = (facing + edges / 2) % edges;
  }
}

}  // namespace

SceneMap turned_round(SceneMap map) {
  const Vec middle = map_bounds(map).centre();
  const auto half = static_cast<unsigned>(tiling_of(map).edges / 2);
  for (SceneCell& cell : map.cells) {
    cell.centre = {2 * middle.x - cell.centre.x, 2 * middle.y - cell.centre.y};
    std::swap_ranges(cell.neighbours.begin(), cell.neighbours.begin() + half, cell.neighbours.begin() + half);
    cell.works = opposite_edges(cell.works, half);
  }
  for (float& x : map.section_lines) {
    x = 2 * middle.x - x;
  }
  std::ranges::reverse(map.section_lines);
  return map;
}

void turn_round(Scene& scene) {
  for (std::uint8_t& edges : scene.works | std::views::values) {
    edges = opposite_edges(edges, kHexes.edges / 2);
  }
  for (SceneSide& side : scene.sides) {
    side.at_top = !side.at_top;
  }
  for (ScenePiece& piece : scene.pieces) {
    face_about(piece.facing, scene.edges);
  }
  for (Choice& choice : scene.prompt.choices) {
    face_about(choice.facing, scene.edges);
  }
}

}  // namespace adjutant::ui
