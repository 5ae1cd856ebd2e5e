#include "imgui_ui/sheets/armies.hpp"

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/sheets/key.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {

Dialog ArmiesSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "The armies", count_of(app.scene().pieces) > 20 ? 1140 : 760);
  dialog.body().text("Tap a unit to read how it fights, or to correct it.", sans(15, app.ui.theme.soft_ink));
  dialog.body().gap(12);
  add_roster(app, dialog.body(), true);
  add_key_to_marks(dialog.body(), app.battle());
  return dialog;
}

Dialog PieceSheet::lay_out(AppState& app, Rect screen) const {
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  const ScenePiece& piece = at(scene.pieces, index);
  Dialog dialog(ui, screen, piece.name, 560);
  Column& body = dialog.body();
  body.add(72, [&ui, &scene, &piece](Rect area) {
    draw_counter(ui, scene, piece, area.cut_left(68).centre(), 60);
    area.cut_left(14);
    ui.controls.add_text(area, "piece-summary", describe_piece(scene, piece));
    const std::string standing = joined({piece.command, joined(piece.badges, ", "), joined(piece.states, ", ")}, " · ");
    area = area.inset(0, 12);
    ui.text.line(standing.empty() ? area : area.cut_top(26), piece.type, bold(18, ui.theme.ink));
    ui.text.line(area, standing, sans(15, ui.theme.soft_ink));
  });
  body.gap(18);
  body.heading("Rules");
  for (int count = 0; const std::string& fact : piece.facts) {
    body.text(fact, sans(16, ui.theme.ink), "fact-" + std::to_string(count++));
    body.gap(5);
  }
  if (scene.correctable) {
    dialog.add_button(
        {.label = "Correct it",
         .icon = Icon::Correct,
         .control = {.id = "correct-piece", .key = "=", .action = correction_opener(app, {.piece = index})}});
  }
  return dialog;
}

}  // namespace adjutant::ui
