// Stepping through a battle: the field as each turn began, the score, and what that turn brought.

#include "core/base/text.hpp"
#include "core/features/assessor/pages/markup.hpp"
#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/battle/camera.hpp"
#include "imgui_ui/battle/news.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/result/exports.hpp"
#include "imgui_ui/result/result.hpp"
#include "imgui_ui/sheets/note.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

void draw_field(AppState& app, const SceneMap& map, Rect area) {
  Ui& ui = app.ui;
  const Scene& scene = app.result->scene;
  Viewport viewport(app.result->camera, map, area.inset(ui.narrow() ? 2 : 8));
  const Pen pen = viewport.pen(ui.canvas);
  ui.canvas.push_clip(area);
  draw_position(ui, pen, map, scene);
  for (const ScenePiece& piece : scene.pieces) {
    if (piece.cell != kNone) {
      const SceneCell& cell = at(map.cells, piece.cell);
      ui.controls.add_text(target_of(pen, map, cell), fmt::format("then-{}", piece.number),
                           fmt::format("{}, at {}", describe_piece(scene, piece), cell.name));
    }
  }
  ui.controls.add_surface(area, [viewport](const Input& gesture) mutable { viewport.follow(gesture); });
  if (viewport.zoomed()) {
    floating_button(ui, {area.right() - 58, area.y + 6, 52, 52}, Icon::Fit,
                    {.id = "fit", .name = "Show the whole map", .action = [&app] { app.result->camera = {}; }});
  }
  Control save = picture_button(app, scene).control;
  save.name = "Save a picture";
  floating_button(ui, {area.right() - 58, area.bottom() - 58, 52, 52}, Icon::Export, save);
  ui.canvas.pop_clip();
}

void draw_rosters(AppState& app, Rect area) {
  Ui& ui = app.ui;
  const Scene& scene = app.result->scene;
  Column armies(ui, area.width);
  for (int side = 0; side < count_of(scene.sides); ++side) {
    std::vector<const ScenePiece*> pieces;
    for (const ScenePiece& piece : scene.pieces) {
      if (piece.side == side && !piece.unused) {
        pieces.push_back(&piece);
      }
    }
    armies.gap(14);
    armies.heading(at(scene.sides, side).name);
    const bool large = pieces.size() > 20 || ui.narrow();
    armies.grid(count_of(pieces), armies.fitting(large ? 112 : 200, 4), large ? 46 : 60, 4,
                [&ui, &scene, pieces](int index, Rect cell) {
                  const ScenePiece& piece = *at(pieces, index);
                  ui.controls.add_text(cell, fmt::format("then-{}", piece.number), describe_piece(scene, piece));
                  draw_piece_tile(ui, scene, piece, cell,
                                  {.note = joined(piece.states, std::string(", ")), .tone = Tone::Aside});
                });
  }
  draw_scrolling(armies, area, {.id = "replay-armies", .buttons = false, .backdrop = ui.theme.page});
}

std::string moment_of(const Result& result) {
  const Scene& scene = result.scene;
  if (result.chapter == result.record.chapters()) {
    return scene.over ? "At the end" : "At the halt";
  }
  return fmt::format("As {} {} began", result.record.history.measures.turn.one, std::max(scene.turn, 1));
}

void draw_turn(AppState& app, Rect area) {
  Ui& ui = app.ui;
  const Result& result = *app.result;
  ui.canvas.fill(area, ui.theme.panel);
  ui.canvas.fill(area.x > 0 ? Rect{area.x, area.y, 1, area.height} : Rect{0, area.y, area.width, 1}, ui.theme.rule);
  area = area.inset(16, 8);
  const bool cramped = area.height < 400;
  const bool beside = area.width > 600;
  Rect head = beside ? area.cut_left(area.width * 0.42F) : area.cut_top(cramped ? 132 : 190);
  area.cut_left(beside ? 24 : 0);
  head = head.cut_top(std::min(head.height, 230.F));
  Rect title = head.cut_top(34);
  ui.controls.add_text(title, "replay-turn", moment_of(result), Twin::Role::Heading);
  ui.text.line(title, moment_of(result), serif(22, ui.theme.ink));
  ui.text.line(title, result.scene.conditions, sans(13, ui.theme.soft_ink).right_aligned());
  draw_score_chart(app, head);

  area.cut_top(10);
  Column log(ui, area.width);
  for (int side = 0; side < kSides; ++side) {
    const std::string trays = assessor::trays_line(result.scene, side);
    log.text(trays.empty() ? "" : fmt::format("{} · {}", at(result.scene.sides, side).name, trays),
             sans(13, ui.theme.soft_ink), fmt::format("replay-trays-{}", side));
  }
  for (int index = 0; const Report& report : result.turn_log) {
    add_report(app, log, report, 15, fmt::format("replay-log-{}", index++));
  }
  if (result.turn_log.empty()) {
    log.gap(8);
    const bool present = result.chapter == result.record.chapters();
    log.text(present ? fmt::format("{}.", result.assessment.verdict.headline) : "Nothing was recorded.",
             sans(16, ui.theme.soft_ink), "replay-log");
  }
  add_wide_button(log, {.label = "Add a remark on this turn",
                        .icon = Icon::Camera,
                        .control = {.id = "remark", .action = [&app] { begin_note(app, app.result->scene.turn); }}});
  draw_scrolling(log, area, {.id = "replay-log", .version = result.chapter, .backdrop = ui.theme.panel});
}

}  // namespace

void draw_replay(AppState& app, Rect area) {
  const Result& result = *app.result;
  const std::optional<SceneMap>& map = result.record.info.map;
  const bool mapped = map && assessor::has_positions(result.scene);

  const float snug = mapped ? sheet_bounds(*map).height * fitting_scale(*map, area) + 12 : area.height;
  const Rect panel =
      area.width > area.height * 1.2F
          ? area.cut_right(std::clamp(area.width * 0.28F, 300.F, 440.F))
          : area.cut_bottom(area.height - std::min(snug, area.height * (app.ui.narrow() ? 0.45F : 0.62F)));
  if (mapped) {
    draw_field(app, *map, area);
  } else {
    draw_rosters(app, area.inset(16, 12));
  }
  draw_turn(app, panel);
}

void draw_replay_buttons(AppState& app, Rect area) {
  Ui& ui = app.ui;
  const Result& result = *app.result;
  const int last = result.record.chapters();
  const bool terse = area.width < 640;
  const auto step = [&](const char* label, Icon icon, const char* key, int chapter) {
    const Rect spot = area.cut_left(terse ? 84 : 200);
    area.cut_left(kGap);
    const Control control{.id = fmt::format("replay-{}", label),
                          .name = label,
                          .key = key,
                          .disabled = chapter < result.record.first_chapter() || chapter > last,
                          .action = [&app, chapter] { replay_from(app, chapter); }};
    button(ui, spot, {.label = label, .icon = terse ? Icon::None : icon, .show_key = !terse, .control = control});
    ui.controls.add_key(icon == Icon::Back ? "ArrowLeft" : "ArrowRight", control.action);
  };
  step("Earlier", Icon::Back, "b", result.chapter - 1);
  step("Later", Icon::Forward, "n", result.chapter + 1);
  button(ui, area.cut_right(std::min(area.width, 320.F)),
         {.label = "Play on from here",
          .detail = "As a new battle",
          .tone = Tone::Primary,
          .control = {.id = "play-on", .disabled = result.chapter == last || result.scene.over, .action = [&app] {
                        play_on_from_here(app);
                      }}});
}

}  // namespace adjutant::ui
