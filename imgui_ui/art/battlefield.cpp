#include "imgui_ui/art/battlefield.hpp"

#include <array>

#include "imgui_ui/art/landmarks.hpp"
#include "imgui_ui/art/relief.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/art/works.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kMargin = 0.05F;
constexpr float kSideFrame = 0.07F;
constexpr float kBaseline = 0.21F;

/// The near border row is cut off just under its labels, to leave the height to the field.
constexpr float kBorderTrim = 0.19F;

bool has_border(const SceneMap& map) { return std::ranges::any_of(map.cells, &SceneCell::border); }

Rect ground_bounds(const SceneMap& map) {
  Rect ground = map_bounds(map).inset(-kMargin);
  ground.cut_bottom(has_border(map) ? kBorderTrim : 0);
  return ground;
}

Colour surround_colour(const MapColours& colours) {
  return colours.paper.towards(colours.hill, 0.6F).towards(kBlack, 0.09F);
}

Rect on_screen(const Pen& pen, Rect area) {
  const Vec low = pen.on_screen(area.top_left());
  return {low.x, low.y, area.width * pen.scale(), area.height * pen.scale()};
}

void draw_grid(const Pen& pen, const SceneMap& map, Colour ink) {
  const float thickness = std::clamp(pen.scale() / 50, 0.5F, 1.3F) / pen.scale();
  for (const SceneCell& cell : map.cells) {
    for (int edge = 0; edge < tiling_of(map).edges; ++edge) {
      // An edge between two cells is drawn by only one of them.
      if (edge < tiling_of(map).edges / 2 || neighbour(map, cell, edge) == nullptr) {
        pen.line(centre_of(cell) + tiling_of(map).corner(edge), centre_of(cell) + tiling_of(map).corner(edge + 1), ink,
                 thickness);
      }
    }
  }
}

void draw_section_lines(const Pen& pen, const SceneMap& map, Colour ink) {
  constexpr float kPitch = kHexes.row_pitch / 3;
  const Rect bounds = map_bounds(map);
  for (const float x : map.section_lines) {
    for (int dash = 0; real(dash) * kPitch < bounds.height; ++dash) {
      const float y = bounds.y + real(dash) * kPitch;
      pen.line({x, y}, {x, y + kPitch * 0.55F}, ink, 0.028F);
      pen.disc({x, y + kPitch * 0.78F}, 0.016F, ink);
    }
  }
}

void draw_objective(const Pen& pen, const SceneMap& map, const Theme& theme, std::uint32_t owners) {
  const Colour colour{owners};
  pen.outline(tiling_of(map).outline(0.93F), theme.lettering(owners).faded(0.7F), 0.035F);
  Path star;
  for (int point = 0; point < 10; ++point) {
    star.push_back(direction(real(point) * kPi / 5 - kPi / 2) * (point % 2 == 0 ? 0.8F : 0.34F));
  }
  const Pen medal = pen.at(map.squares ? Vec{-0.36F, -0.36F} : Vec{0, -0.47F}, 0.125F);
  medal.disc({}, 1.15F, kIvory);
  medal.disc({}, 1, colour);
  medal.fill(star, kIvory);
}

/// The reserves wait on the bare margin of the sheet, beyond the field's inked edge.
void draw_border(const Pen& pen, const SceneMap& map, const MapColours& colours) {
  for (const SceneCell& cell : map.cells) {
    if (!cell.border) {
      continue;
    }
    const Pen hex = pen.at(centre_of(cell));
    hex.fill(tiling_of(map).outline(1.02F), surround_colour(colours));
    for (int edge = 0; edge < tiling_of(map).edges; ++edge) {
      const SceneCell* other = neighbour(map, cell, edge);
      const bool field = other != nullptr && !other->border;
      hex.line(tiling_of(map).corner(edge), tiling_of(map).corner(edge + 1), colours.ink.faded(field ? 0.6F : 0.1F),
               field ? 0.032F : 0.02F);
    }
  }
}

/// The log and the briefing call hexes by these.
void draw_cell_names(Ui& ui, const Pen& pen, const SceneMap& map, CellNames names) {
  const bool all = names == CellNames::All;
  if (pen.scale() < (all ? 28.F : 52.F)) {
    return;
  }
  const TextStyle style = sans(std::clamp(pen.scale() * 0.115F, 8.F, 14.F), ui.theme.map.ink.faded(all ? 0.8F : 0.5F));
  for (const SceneCell& cell : map.cells) {
    if (all || (cell.art == "clear" && !cell.hill && cell.works == 0)) {
      ui.text.centred(pen.on_screen(centre_of(cell) - Vec{0, map.squares ? 0.38F : 0.43F}), cell.name, style);
    }
  }
}

/// Each side names the sections from its own seat, so the top side's left is on the right.
void draw_section_names(Ui& ui, const Pen& pen, const SceneMap& map, const SceneSide& side, Rect baseline) {
  const std::array<std::string, 3> names{side.at_top ? "right" : "left", "centre", side.at_top ? "left" : "right"};
  if (map.section_lines.size() + 1 != names.size() || pen.scale() < 40) {
    return;
  }
  const TextStyle style = bold(std::clamp(pen.scale() * 0.15F, 8.5F, 16.F), kIvory).centred();
  for (std::size_t index = 0; index < names.size(); ++index) {
    const float end = index < map.section_lines.size() ? map.section_lines[index] : baseline.right();
    ui.text.capitals(on_screen(pen, baseline.cut_left(end - baseline.x)),
                     fmt::format("{} · {}", side.name, names.at(index)), style);
  }
}

/// A double rule, with each side's colour along its own baseline.
void draw_frame(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene) {
  const Rect sheet = sheet_bounds(map);
  for (const SceneSide& side : scene.sides) {
    Rect inside = sheet.inset(kSideFrame, 0);
    const Rect baseline = side.at_top ? inside.cut_top(kBaseline) : inside.cut_bottom(kBaseline);
    ui.canvas.fill(on_screen(pen, baseline.inset(-kSideFrame, 0)), Colour{side.colour}.towards(ui.theme.page, 0.15F));
    draw_section_names(ui, pen, map, side, baseline);
  }
  const Colour ink = ui.theme.map.ink.faded(ui.theme.dark ? 0.4F : 0.85F);
  ui.canvas.outline(on_screen(pen, sheet), ink);
  ui.canvas.outline(on_screen(pen, ground_bounds(map)), ink.faded(0.7F));
}

void draw_terrain(const Pen& pen, const SceneMap& map, const Theme& theme) {
  const MapColours& colours = theme.map;
  for (const SceneCell& cell : map.cells) {
    const float greenness = Jitter(centre_of(cell)).between(0.05F, 0.3F);
    pen.at(centre_of(cell)).fill(tiling_of(map).outline(1.01F), colours.paper.towards(colours.grass, greenness));
  }
  draw_hills(pen, map, colours);
  draw_woodland(pen, map, colours);
  draw_ice(pen, map, colours);
  draw_paths(pen, map, colours);
  draw_water(pen, map, colours);
  draw_walls(pen, map, colours);
  draw_grid(pen, map, colours.ink.faded(0.24F));
  draw_border(pen, map, colours);
  draw_section_lines(pen, map, theme.danger.faded(0.6F));
}

void draw_cells(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene) {
  const Theme& theme = ui.theme;
  for (const SceneCell& cell : map.cells) {
    if (cell.border || !pen.shows(centre_of(cell), 1)) {
      continue;
    }
    const Pen local = pen.at(centre_of(cell));
    draw_scenery(ui, local, tiling_of(map), cell);
    if (const unsigned works = scene.works_at(map, cell); works != 0) {
      ui.shapes.draw(local, Digest().add("works").add(works).add({theme.dark ? 1 : 0}),
                     [&](const Pen& own) { draw_earthworks(own, works, theme.map); });
    }
    if (cell.owner != kNone) {
      local.outline(tiling_of(map).outline(0.94F), theme.lettering(at(scene.sides, cell.owner).colour), 0.08F);
    }
    if (cell.objective_for != kNone) {
      draw_objective(local, map, theme, scene.objective_colour(map, cell));
    }
  }
}

/// All that draw_terrain looks at.
Digest terrain_digest(const SceneMap& map, const Theme& theme) {
  Digest digest;
  digest.add({theme.dark ? 1 : 0, map.squares ? 1 : 0});
  for (const float x : map.section_lines) {
    digest.add(x);
  }
  for (const std::vector<int>& road : map.roads) {
    for (const int cell : road) {
      digest.add({cell, count_of(road)});
    }
  }
  for (const SceneCell& cell : map.cells) {
    digest.add(cell.art).add(centre_of(cell)).add({cell.hill ? 1 : 0, cell.border ? 1 : 0});
  }
  return digest;
}

}  // namespace

Rect sheet_bounds(const SceneMap& map) { return ground_bounds(map).inset(-kSideFrame, -kBaseline); }

float fitting_scale(const SceneMap& map, Rect area) {
  const Rect sheet = sheet_bounds(map);
  return std::max(std::min(area.width / sheet.width, area.height / sheet.height), 1.F);
}

void draw_scenery(Ui& ui, const Pen& pen, const Tiling& tiling, const SceneCell& cell) {
  // So few that each is worth keeping, and enough that a wood shows no pattern.
  constexpr float kVariants = 6;
  const float variant = std::floor(Jitter(centre_of(cell)).between(0, kVariants));
  ui.shapes.draw(
      pen, Digest().add(cell.art).add(variant).add({tiling.edges, ui.theme.dark ? 1 : 0}),
      [&](const Pen& own) { draw_landmark(own, tiling, {.art = cell.art, .centre = {variant, 1}}, ui.theme.map); });
}

void draw_ground(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene, CellNames names) {
  const MapColours& colours = ui.theme.map;
  ui.canvas.fill(on_screen(pen, sheet_bounds(map)),
                 has_border(map) ? surround_colour(colours) : colours.paper.towards(colours.hill, 0.45F));
  ui.canvas.push_clip(on_screen(pen, ground_bounds(map)));
  ui.shapes.draw(pen, terrain_digest(map, ui.theme), [&](const Pen& own) { draw_terrain(own, map, ui.theme); });
  draw_cells(ui, pen, map, scene);
  draw_cell_names(ui, pen, map, names);
  ui.canvas.pop_clip();
  draw_frame(ui, pen, map, scene);
  for (const ScenePlace& marker : scene.markers) {
    const Vec place = centre_of(at(map.cells, marker.cell)) + Vec{0, 0.42F};
    draw_tag(ui, pen.on_screen(place), capitalised(marker.name),
             bold(std::clamp(pen.scale() * 0.18F, 9.F, 15.F), kSoot), kBraid);
  }
}

}  // namespace adjutant::ui
