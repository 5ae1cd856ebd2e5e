#include "imgui_ui/battle/lesson.hpp"

#include "imgui_ui/sheets/choose_battle.hpp"

namespace adjutant::ui {

void draw_lesson(AppState& app, Rect& screen) {
  const std::optional<teaching::Guide>& guide = app.battle().guide();
  if (!guide || app.scene().correcting) {
    return;
  }
  Ui& ui = app.ui;
  // Of one height whatever it says, so that the map keeps still.
  Rect band = screen.cut_top(ui.narrow() ? 76 : 62);
  ui.canvas.fill(band, ui.theme.panel.towards(kSuggested, 0.2F));
  ui.canvas.fill(band.cut_bottom(2), kSuggested);
  band = band.inset(ui.narrow() ? 12 : 20, 2);
  draw_icon(ui.canvas, Icon::Hint, band.cut_left(32).centre() - Vec{5, 0}, 24, ui.theme.ink);
  if (app.scene().over) {
    const Button next{.label = ui.narrow() ? "Go on" : "On to a real battle",
                      .control = {.id = "real-battle", .action = [&app, game = guide->game] {
                                    choose_battle(app, Purpose::Computer, game);
                                  }}};
    const float width = natural_width(ui, next);
    button(ui, Rect::around(band.cut_right(width + kGap).centre(), width, kSmallestControl + 4), next);
  }
  const std::string& sentence = guide->sentence_for(app.scene());
  TextStyle style = serif(ui.narrow() ? 17 : 22, ui.theme.ink);
  while (style.size > 13 && ui.text.height(sentence, style, band.width) > band.height) {
    style.size -= 1;
  }
  ui.text.paragraph(Rect::around(band.centre(), band.width, ui.text.height(sentence, style, band.width)), sentence,
                    style);
  ui.controls.add_text(band, "lesson", sentence, Twin::Role::Alert);
}

int suggested_choice(const OpenBattle& battle) {
  const Scene& scene = battle.scene();
  if (battle.guide()) {
    return teaching::suggested_choice(scene);
  }
  return scene.hint && !scene.correcting ? scene.hint->choice : kNone;
}

void draw_suggestions(Ui& ui) {
  for (const auto& [id, area] : ui.controls.suggested()) {
    for (const bool halo : {true, false}) {
      const Colour colour = halo ? kWhite.faded(0.8F) : kSuggested;
      if (id.starts_with("map-")) {
        ui.canvas.ring(area.centre(), std::max(area.width, area.height) * 0.56F, colour, halo ? 8 : 4.5F);
      } else {
        ui.canvas.outline(area.inset(halo ? -5 : -4), colour, kRadius + 4, halo ? 6 : 4);
      }
    }
  }
}

}  // namespace adjutant::ui
