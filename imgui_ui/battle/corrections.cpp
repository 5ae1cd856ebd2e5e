#include "imgui_ui/battle/corrections.hpp"

#include <utility>

#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/battle/correction_lists.hpp"
#include "imgui_ui/battle/map_panel.hpp"
#include "imgui_ui/battle/panels.hpp"

namespace adjutant::ui {
namespace {

constexpr float kPadding = 14;

std::vector<Button> ways_out(AppState& app) {
  const bool further = app.battle().in_further_menu();
  const bool roomy = !app.ui.narrow();
  std::vector<Button> buttons{{.label = "Done",
                               .show_key = roomy,
                               .control = {.id = "end-correction", .key = further ? "=" : "Escape", .action = [&app] {
                                             app.battle().end_correction();
                                           }}}};
  if (further) {
    buttons.push_back({.label = "Back",
                       .icon = roomy ? Icon::Back : Icon::None,
                       .show_key = roomy,
                       .control = {.id = "back", .key = "Escape", .action = [&app] { app.battle().back(); }}});
  }
  return buttons;
}

void draw_banner(AppState& app, Rect& screen) {
  Ui& ui = app.ui;
  const std::string& question = app.scene().prompt.question;
  const std::vector<Button> buttons = ways_out(app);
  const TextStyle style = serif(ui.narrow() ? 19 : 26, ui.theme.on_primary);
  const float emblem = ui.narrow() ? 0 : 44;
  const float room = screen.width - 2 * kPadding - emblem - row_width(ui, buttons);
  const float words = 15 + ui.text.height(question, style, room);

  Rect banner = screen.cut_top(std::max(words + 12, kButtonHeight + 2));
  ui.canvas.fill(banner, ui.theme.primary);
  banner = banner.inset(kPadding, 0);
  if (emblem > 0) {
    draw_icon(ui.canvas, Icon::Correct, banner.cut_left(emblem).centre() - Vec{6, 0}, 28, ui.theme.on_primary);
  }
  Rect title = Rect::around(banner.cut_left(room).centre(), room, words);
  const Rect label = title.cut_top(15);
  ui.text.capitals(label, "Correcting", bold(11, ui.theme.on_primary.faded(0.8F)));
  ui.controls.add_text(label, "correcting", "Correcting", Twin::Role::Heading);
  ui.text.paragraph(title, question, style);
  for (const Button& spec : buttons) {
    const float width = natural_width(ui, spec);
    button(ui, Rect::around(banner.cut_right(width).centre(), width, kSmallestControl), spec);
    banner.cut_right(kGap);
  }
}

void draw_list(AppState& app, const Column& list, Rect area, const std::string& id, Colour backdrop) {
  draw_scrolling(list, area, {.id = id, .version = app.battle().revision(), .backdrop = backdrop});
}

/// Whatever is not tapped on the map, with the pieces last because there may be scores of them.
Column everything(AppState& app, const Offers& offers, float width, float room) {
  Column list(app.ui, width);
  add_corrections(app, list, offers, room);
  add_pieces_to_correct(app, list, offers.pieces, room - list.height());
  return list;
}

void draw_with_map(AppState& app, const Offers& offers, const SceneMap& map, Rect area, bool changed) {
  const bool beside = area.width > area.height * 1.2F && !suits_dock(map, area);
  const float width = (beside ? side_panel_width(area) : area.width) - 2 * kPadding;
  const float map_height = sheet_bounds(map).height * fitting_scale(map, area) + 16;
  const float least = std::max(area.height - map_height, 0.F);
  const float most = std::clamp(least, area.height * 0.42F, area.height * 0.64F);
  const Column list = everything(app, offers, width, (beside ? area.height : most) - 2 * kPadding);
  const Rect panel = beside ? area.cut_right(width + 2 * kPadding)
                            : area.cut_bottom(std::min(std::max(list.height() + 2 * kPadding, least), most));
  draw_list(app, list, paper(app.ui, panel, kPadding), "corrections", app.ui.theme.panel);
  draw_map_panel(app, offers, area, changed);
}

void draw_without_map(AppState& app, const Offers& offers, Rect area) {
  Ui& ui = app.ui;
  const bool only_pieces = offers.pieces.size() == app.scene().prompt.choices.size();
  if (offers.pieces.empty() || only_pieces || area.width < 960 || area.width < area.height) {
    const bool long_list = !offers.pieces.empty() || !offers.cards.empty();
    area = area.inset(std::max(long_list ? 0 : (area.width - 820) / 2, kPadding), kPadding);
    draw_list(app, everything(app, offers, area.width, area.height), area, "corrections", ui.theme.page);
    return;
  }
  const Rect margin = paper(ui, area.cut_right(std::max(area.width * 0.275F, 320.F)), kPadding);
  area = area.inset(kPadding, 10);
  Column others(ui, margin.width);
  add_corrections(app, others, offers, margin.height);
  draw_list(app, others, margin, "other-corrections", ui.theme.panel);
  Column armies(ui, area.width);
  add_pieces_to_correct(app, armies, offers.pieces, area.height);
  draw_list(app, armies, area, "corrections", ui.theme.page);
}

}  // namespace

void draw_corrections(AppState& app, const Offers& offers, Rect screen, bool changed) {
  Ui& ui = app.ui;
  const Theme usual = std::exchange(ui.theme, in_violet(ui.theme));
  ui.canvas.fill(screen, ui.theme.page);
  draw_banner(app, screen);
  if (offers.on_hexes.empty() && offers.on_leaders.empty()) {
    draw_without_map(app, offers, screen);
  } else {
    draw_with_map(app, offers, *app.battle().map_in_play(), screen, changed);
  }
  ui.theme = usual;
}

}  // namespace adjutant::ui
