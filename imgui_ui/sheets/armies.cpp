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

Dialog ReturnsSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, army.empty() ? "Whose army?" : army, 640);
  Column& body = dialog.body();
  for (int index = 0; const std::string& line : lines) {
    body.text(line, sans(16, app.ui.theme.ink), fmt::format("returns-{}", index++));
    body.gap(6);
  }
  if (!army.empty()) {
    return dialog;
  }
  body.text("Take the device, and let the other player look away.", sans(17, app.ui.theme.ink), "returns-help");
  for (int seat = 0; seat < count_of(app.scene().seats); ++seat) {
    const auto read = [this, &app, seat] {
      const Scene known = app.battle().battle().scene_known_to(seat);
      army = at(known.seats, seat).name;
      lines = {score_in_words(at(known.sides, at(known.seats, seat).side))};
      for (const ScenePiece& piece : known.pieces) {
        if (piece.seat == seat) {
          lines.push_back(fmt::format("{} {}: {}", piece.number, piece.name,
                                      joined({piece.leader ? piece.type : piece.figure_words, joined(piece.states)})));
        }
      }
    };
    dialog.add_button({.label = at(app.scene().seats, seat).name,
                       .control = {.id = fmt::format("returns-of-{}", seat), .action = read}});
  }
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
