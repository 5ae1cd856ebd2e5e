#include "imgui_ui/battle/map_panel.hpp"

#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/place_names.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/battle/camera.hpp"
#include "imgui_ui/battle/map_marks.hpp"
#include "imgui_ui/battle/motions.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// A leader on offer beside his unit grows into a fair target, clear of the unit's own centre.
constexpr Stand kOfferedLeader{{0.35F, -0.36F}, 0.46F};

const Choice* leader_offer(const Offers& offers, int piece) {
  const auto found = std::ranges::find(offers.on_leaders, piece, &Choice::piece);
  return found == offers.on_leaders.end() ? nullptr : *found;
}

void draw_pieces(AppState& app, const Pen& pen, const Offers& offers, const Motions& motions) {
  const Scene& scene = app.scene();
  const SceneMap& map = *app.battle().map_in_play();
  for (const bool leaders : {false, true}) {
    for (int index = 0; index < count_of(scene.pieces); ++index) {
      const ScenePiece& piece = at(scene.pieces, index);
      if (piece.leader != leaders || piece.cell == kNone) {
        continue;
      }
      const Choice* offer = leader_offer(offers, index);
      const Stand stand = offer != nullptr ? kOfferedLeader : stand_of(map, piece, shares_hex(scene, piece));
      const Vec place = centre_of(at(map.cells, piece.cell)) + stand.offset + motions.displacement(index);
      if (offer != nullptr && !offer->switches) {
        pen.disc(place, stand.size * 0.62F, offer->current ? app.ui.theme.ink : app.ui.theme.gold);
      }
      if (pen.shows(place, 1)) {
        draw_counter(app.ui, scene, piece, pen.on_screen(place), stand.size * pen.scale());
      }
    }
  }
}

/// The battle's title over the top edge of the map, where the window leaves room for it.
void draw_cartouche(Ui& ui, const std::string& title, Vec edge, Rect window) {
  if (edge.y - window.y >= 72) {
    ui.text.centred(edge - Vec{0, 50}, title, serif(24, ui.theme.soft_ink));
    draw_flourish(ui, edge - Vec{0, 22}, std::min(window.width - 40, 360.F));
  }
}

void inspect(AppState& app, int cell) {
  std::optional<Inspection>& inspection = app.view.inspection;
  if (cell == kNone || app.scene().correcting || (inspection && inspection->cell == cell)) {
    inspection.reset();
  } else {
    inspection = {cell, app.battle().battle().explain(cell)};
  }
}

/// Pieces that are not on offer still have twins, so that the whole position can be read aloud.
void add_idle_pieces(AppState& app, const Pen& pen, const Offers& offers) {
  const SceneMap& map = *app.battle().map_in_play();
  for (const ScenePiece& piece : app.scene().pieces) {
    if (piece.cell == kNone || std::ranges::contains(offers.on_hexes, piece.cell, &Choice::cell)) {
      continue;
    }
    const SceneCell& cell = at(map.cells, piece.cell);
    app.ui.controls.add(target_of(pen, map, cell),
                        {.id = "map-counter-" + std::to_string(piece.number),
                         .name = fmt::format("{}, at {}", describe_piece(app.scene(), piece), cell.name),
                         .action = [&app, index = piece.cell] { inspect(app, index); }});
  }
}

void add_offered(AppState& app, const Pen& pen, const Offers& offers) {
  const SceneMap& map = *app.battle().map_in_play();
  for (const Choice* choice : offers.on_hexes) {
    const SceneCell& cell = at(map.cells, choice->cell);
    if (app.ui.controls.add(target_of(pen, map, cell), choice_control(app, *choice, "map-"))) {
      pen.at(centre_of(cell)).fill(tiling_of(map).outline(0.94F), kWhite.faded(0.3F));
    }
  }
  for (const Choice* choice : offers.on_leaders) {
    const Vec centre = pen.on_screen(centre_of(at(map.cells, choice->cell)) + kOfferedLeader.offset);
    const float size = kOfferedLeader.size * pen.scale() * 1.1F;
    const Rect target = Rect::around(centre, size, size);
    app.ui.controls.cover(target.inset(2));
    app.ui.controls.add(target, choice_control(app, *choice, "map-"));
  }
}

std::vector<int> answering_cells(const Offers& offers) {
  std::vector<int> cells;
  for (const Choices* group : {&offers.on_hexes, &offers.on_leaders}) {
    for (const Choice* choice : *group) {
      if (!choice->current && !choice->switches) {
        cells.push_back(choice->cell);
      }
    }
  }
  return cells;
}

}  // namespace

void draw_map_panel(AppState& app, const Offers& offers, Rect area, bool changed) {
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  const SceneMap& map = *app.battle().map_in_play();
  Viewport viewport(app.view.camera, map, area.inset(ui.narrow() ? 2 : 8));
  if (changed && !scene.sketched) {
    viewport.reveal(answering_cells(offers));
  }
  const auto elapsed = static_cast<float>(ui.seconds - app.view.changed_at);
  const bool moving =
      app.battle().just_answered() && !ui.reduced_motion && !scene.motions.empty() && elapsed < Motions::kSeconds;
  ui.animating = ui.animating || moving;
  const Motions motions(scene, map, moving ? elapsed : Motions::kSeconds);

  const Pen pen = viewport.pen(ui.canvas);
  ui.canvas.push_clip(area);
  draw_cartouche(ui, app.battle().info().title, pen.on_screen({sheet_bounds(map).centre().x, sheet_bounds(map).y}),
                 area);
  if (!ui.unseen) {
    draw_ground(ui, pen, map, scene);
    draw_hex_marks(app, pen, offers);
    draw_place_names(ui, pen, map, occupied_cells(scene));
    draw_pieces(app, pen, offers, motions);
    draw_map_labels(app, pen, offers);
    motions.draw_effects(ui, pen);
  }

  ui.controls.add_surface(area, [viewport](const Input& gesture) mutable { viewport.follow(gesture); });
  ui.controls.add(area, {.action = [&app, viewport] { inspect(app, viewport.cell_at(app.ui.controls.pointer())); }});
  add_idle_pieces(app, pen, offers);
  add_offered(app, pen, offers);
  draw_fit_button(app, viewport, area);
  ui.canvas.pop_clip();
}

}  // namespace adjutant::ui
