#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/sheets/key.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

void add_correction(Desk& desk, Column& body, const ScenePiece& piece) {
  std::vector<Button> strengths;
  for (int strength = 0; strength <= piece.full_strength; ++strength) {
    const std::string digits = std::to_string(strength);
    const auto correct = [&desk, strength, changed = strength != piece.strength] {
      if (changed) {
        desk.battle().set_strength(desk.sheet.piece, strength);
      }
      desk.sheet = {};
    };
    strengths.push_back({.label = piece.full_strength == 1 ? (strength == 0 ? "Lost" : "In the battle") : digits,
                         .text_size = 22,
                         .control = {.id = "strength-" + digits,
                                     .name = "Strength " + digits,
                                     .key = digits,
                                     .checked = strength == piece.strength,
                                     .action = correct}});
  }
  body.gap(18);
  body.heading(piece.full_strength == 1 ? "Correct the record" : "Correct its strength");
  const int across = std::min(body.fitting(kButtonHeight, 0), count_of(strengths));
  for (int first = 0; first < count_of(strengths); first += across) {
    const std::vector<Button> row(strengths.begin() + first,
                                  strengths.begin() + std::min(first + across, count_of(strengths)));
    body.gap(first > 0 ? 4 : 0);
    body.add(kButtonHeight, [&desk, row, across](Rect area) {
      segmented(desk.ui, area.cut_left(area.width * real(row.size()) / real(across)), row);
    });
  }
  body.gap(6);
  body.text(joined({piece.full_strength == 1 ? "" : "0 takes it out of the battle.",
                    "A correction goes in the log, and can be undone."},
                   " "),
            sans(13.5F, desk.ui.theme.soft_ink));
}

}  // namespace

Dialog armies_sheet(Desk& desk, Rect screen) {
  Dialog dialog(desk.ui, screen, "The armies", count_of(desk.scene().pieces) > 20 ? 1140 : 760);
  dialog.body().text("Tap a unit to read how it fights, or to correct its strength.", sans(15, desk.ui.theme.soft_ink));
  dialog.body().gap(12);
  add_roster(desk, dialog.body(), true);
  add_key_to_marks(dialog.body(), desk.scene());
  return dialog;
}

Dialog piece_sheet(Desk& desk, Rect screen) {
  Ui& ui = desk.ui;
  const Scene& scene = desk.scene();
  const ScenePiece& piece = at(scene.pieces, desk.sheet.piece);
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
  add_correction(desk, body, piece);
  body.gap(18);
  body.heading("Rules");
  for (int index = 0; const std::string& fact : piece.facts) {
    body.text(fact, sans(16, ui.theme.ink), "fact-" + std::to_string(index++));
    body.gap(5);
  }
  return dialog;
}

}  // namespace adjutant::ui
