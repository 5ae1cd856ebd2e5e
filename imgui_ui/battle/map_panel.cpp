#include "imgui_ui/battle/map_panel.hpp"

#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/place_names.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/battle/camera.hpp"
#include "imgui_ui/battle/lesson.hpp"
#include "imgui_ui/battle/map_marks.hpp"
#include "imgui_ui/battle/motions.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/battle/tumbling_dice.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// A leader on offer beside his unit grows into a fair target, clear of the unit's own centre.
constexpr Stand kOfferedLeader{{0.35F, -0.36F}, 0.46F};

void draw_pieces(AppState& app, const Pen& pen, const Offers& offers, const Motions& motions) {
  const Scene& scene = app.scene();
  const SceneMap& map = *app.battle().map_in_play();
  draw_armies(app.ui, pen, map, scene,
              {[&](int piece) { return motions.bearing(piece); }, collected(offers.on_leaders, &Choice::piece)});
  for (const Choice* offer : offers.on_leaders) {
    const Vec place =
        centre_of(at(map.cells, offer->cell)) + kOfferedLeader.offset + motions.bearing(offer->piece).displacement;
    if (!offer->switches) {
      pen.disc(place, kOfferedLeader.size * 0.62F, offer->current ? app.ui.theme.ink : app.ui.theme.gold);
    }
    draw_counter(app.ui, scene, at(scene.pieces, offer->piece), pen.on_screen(place),
                 kOfferedLeader.size * pen.scale());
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

/// Where the last answer's moves ended and its fights were, the latest first; and who is being asked about.
std::vector<int> cells_in_action(const Scene& scene) {
  std::vector<int> cells;
  for (const int piece : {scene.prompt.subject, scene.prompt.object}) {
    cells.push_back(piece == kNone ? kNone : at(scene.pieces, piece).cell);
  }
  for (const Motion& motion : scene.motions | std::views::reverse) {
    cells.append_range(std::array{motion.to, motion.from});
  }
  std::erase(cells, kNone);
  return cells;
}

void aim_camera(AppState& app, Viewport& viewport, const Offers& offers) {
  const Scene& scene = app.scene();
  const std::vector<int> answers = answering_cells(offers);
  if (!viewport.crowded() && !app.view.camera.by_hand) {
    app.view.camera = {};
  } else if (app.view.camera.by_hand) {
    std::vector<int> action = cells_in_action(scene);
    action.resize(std::min<std::size_t>(action.size(), 1));
    viewport.reveal(answers.empty() ? action : answers);
  } else {
    std::vector<int> wanted = answers;
    // The last move matters less than the next, unless it is the computer's.
    if (answers.empty() || scene.motions.empty()) {
      wanted.append_range(cells_in_action(scene));
    }
    std::vector<int> armies = occupied_cells(scene);
    std::erase(armies, kNone);
    if (!wanted.empty() || !(scene.computer_to_play || scene.watching)) {
      viewport.frame(armies, wanted);
    }
  }
}

/// A hint comes some frames after the question that the camera was aimed for.
void reveal_suggestion(AppState& app, Viewport& viewport) {
  const std::vector<Choice>& choices = app.scene().prompt.choices;
  const auto suggested = std::ranges::find(choices, suggested_choice(app.battle()), &Choice::id);
  const int cell = suggested == choices.end() ? kNone : suggested->cell;
  if (std::exchange(app.view.suggested_cell, cell) != cell && cell != kNone) {
    viewport.reveal({cell});
  }
}

/// A button at each edge beyond which there is something to tap.
void point_at_offers_out_of_sight(AppState& app, Viewport viewport, const Pen& pen, const Offers& offers, Rect area) {
  constexpr std::array kNames{"to the right", "below", "to the left", "above"};
  constexpr std::array kIcons{Icon::Forward, Icon::South, Icon::Back, Icon::North};
  const SceneMap& map = *app.battle().map_in_play();
  std::map<int, int> by_edge;
  for (const int cell : answering_cells(offers)) {
    const Vec place = pen.on_screen(centre_of(at(map.cells, cell)));
    const std::array beyond{place.x > area.right(), place.y > area.bottom(), place.x < area.x, place.y < area.y};
    if (const auto edge = std::ranges::find(beyond, true); edge != beyond.end()) {
      by_edge.emplace(edge - beyond.begin(), cell);
    }
  }
  for (const auto& [edge, cell] : by_edge) {
    const Vec way = kSquares.across(edge);
    const Vec centre = area.centre() + Vec{way.x * (area.width / 2 - 26), way.y * (area.height / 2 - 26)};
    floating_button(app.ui, Rect::around(centre, 46, 46), at(kIcons, edge),
                    {.id = fmt::format("beyond-{}", edge),
                     .name = fmt::format("More to choose from, {}", at(kNames, edge)),
                     .action = [viewport, cell]() mutable { viewport.reveal({cell}); }});
  }
}

/// Dice may be thrown an answer or two after the attack that they are for.
void note_fight(AppState& app) {
  for (const Motion& motion : app.scene().motions) {
    if ((motion.kind == Motion::Kind::Fire || motion.kind == Motion::Kind::Melee) && motion.from != kNone &&
        motion.to != kNone) {
      app.view.fight = {motion.from, motion.to};
    }
  }
}

Rect place_of_fight(AppState& app, const Pen& pen, Rect area) {
  if (app.view.fight.empty()) {
    return Rect::around(area.centre(), 0, 0);
  }
  const SceneMap& map = *app.battle().map_in_play();
  const Vec from = pen.on_screen(centre_of(at(map.cells, app.view.fight.front())));
  const Vec to = pen.on_screen(centre_of(at(map.cells, app.view.fight.back())));
  return Rect::around(between(from, to, 0.5F), std::abs(from.x - to.x), std::abs(from.y - to.y))
      .inset(-pen.scale() * 0.85F);
}

void draw_field(AppState& app, const Pen& pen, const Offers& offers, Rect area) {
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  const SceneMap& map = *app.battle().map_in_play();
  const bool plays = app.battle().just_answered() && !ui.reduced_motion;
  const float elapsed = plays ? static_cast<float>(ui.seconds - app.view.changed_at) : kTumblingSeconds;
  ui.animating = ui.animating || (!scene.motions.empty() && elapsed < Motions::kSeconds) ||
                 (!scene.thrown.empty() && elapsed < kTumblingSeconds);
  const Motions motions(scene, map, elapsed);
  draw_cartouche(ui, app.battle().info().title, pen.on_screen({sheet_bounds(map).centre().x, sheet_bounds(map).y}),
                 area);
  draw_ground(ui, pen, map, scene);
  draw_fallen(ui, pen, map, scene);
  draw_hex_marks(app, pen, offers);
  draw_pieces(app, pen, offers, motions);
  draw_place_names(ui, pen, map, occupied_cells(scene));
  draw_map_labels(app, pen, offers);
  motions.draw_effects(ui, pen);
  draw_tumbling_dice(ui, scene.thrown, place_of_fight(app, pen, area), area, elapsed);
}

}  // namespace

void draw_map_panel(AppState& app, const Offers& offers, Rect area, bool changed) {
  Ui& ui = app.ui;
  BattleView& view = app.view;
  Viewport viewport(view.camera, *app.battle().map_in_play(), area.inset(ui.narrow() ? 2 : 6));
  const Rect before = std::exchange(view.window, area);
  if ((changed || before.width != area.width) && !app.scene().sketched) {
    aim_camera(app, viewport, offers);
  }
  reveal_suggestion(app, viewport);
  if (changed) {
    note_fight(app);
  }
  const Pen pen = viewport.pen(ui.canvas);

  ui.canvas.push_clip(area);
  if (!ui.unseen) {
    draw_field(app, gliding(ui, view.glide, pen), offers, area);
  }
  ui.controls.add_surface(area, [viewport, &view](const Input& gesture) mutable {
    viewport.follow(gesture);
    view.glide = {};
  });
  ui.controls.add(area, {.action = [&app, viewport] { inspect(app, viewport.cell_at(app.ui.controls.pointer())); }});
  add_idle_pieces(app, pen, offers);
  add_offered(app, pen, offers);
  point_at_offers_out_of_sight(app, viewport, pen, offers, area);
  const SceneMap& map = *app.battle().map_in_play();
  draw_fit_button(app, viewport, area, collected(answering_cells(offers), [&](int cell) {
                    return target_of(pen, map, at(map.cells, cell));
                  }));
  ui.canvas.pop_clip();
}

}  // namespace adjutant::ui
