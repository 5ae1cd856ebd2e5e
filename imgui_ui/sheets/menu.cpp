#include "imgui_ui/sheets/menu.hpp"

#include <utility>

#include "core/catalogue.hpp"
#include "imgui_ui/campaign/settling.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/result/exports.hpp"
#include "imgui_ui/result/result_screen.hpp"
#include "imgui_ui/sheets/how_to_play.hpp"
#include "imgui_ui/sheets/note.hpp"
#include "imgui_ui/sheets/own_rules.hpp"
#include "imgui_ui/sheets/players.hpp"
#include "imgui_ui/sheets/playing_aids.hpp"
#include "imgui_ui/sheets/saving.hpp"
#include "imgui_ui/sheets/sharing.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

void add_theme_setting(AppState& app, Column& body) {
  std::vector<Button> segments;
  for (const auto& [label, theme] : {std::pair{"Automatic", ""}, {"Light", "light"}, {"Dark", "dark"}}) {
    segments.push_back({.label = label,
                        .text_size = 16,
                        .control = {.id = std::string("theme-") + label,
                                    .checked = app.settings.theme() == theme,
                                    .action = [&app, theme] { app.settings.set_theme(theme); }}});
  }
  body.gap(20);
  body.heading("Theme");
  body.add(kButtonHeight, [&app, segments](Rect area) { segmented(app.ui, area, segments); });
}

void add_rule_buttons(AppState& app, Column& body) {
  const auto read = [&app] {
    const Battle& battle = app.battle().battle();
    app.open_sheet(ReferenceSheet{.reference = battle.reference(), .pages = print::sheets_for(battle)});
  };
  const bool closed = app.scene().over || app.scene().covered || app.battle().apart() != nullptr;
  body.gap(20);
  body.heading("The rules");
  add_buttons(body,
              {{.label = "Read and print", .text_size = 15, .control = {.id = "reference", .action = read}},
               {.label = "Change a rule",
                .text_size = 15,
                .control = {.id = "revise", .disabled = closed, .action = [&app] { revise_rules(app); }}},
               {.label = "Invent a roll",
                .text_size = 15,
                .control = {.id = "invent", .disabled = closed, .action = app.opener(InventRollSheet{})}}},
              150);
}

}  // namespace

Dialog MenuSheet::lay_out(AppState& app, Rect screen) {
  const OpenBattle& battle = app.battle();
  Dialog dialog(app.ui, screen, battle.name(), 560);
  Column& body = dialog.body();
  const bool has_armies = !battle.scene().pieces.empty();
  const std::string place = battle.map_in_play() != nullptr ? "On the map" : "At a table";
  body.text(joined({battle.info().manifest->ways.table ? place : "", fmt::format("Rules: {}", battle.info().preset),
                    battle.save_result() == SaveResult::Saved ? "saved on this device" : "not saved"},
                   " · "),
            sans(15, app.ui.theme.soft_ink), "menu-summary");
  body.gap(14);
  if (!app.campaigns.waiting_for_open_battle().empty()) {
    add_wide_button(body, return_button(app, false));
  }
  add_wide_button(body, {.label = "All battles",
                         .icon = Icon::Home,
                         .control = {.id = "home", .key = "h", .action = [&app] { leave_battle(app); }}});
  add_buttons(body,
              {{.label = "How to play",
                .icon = Icon::Book,
                .control = {.id = "how-to-play", .action = [&app] { open_how_to_play(app); }}},
               {.label = "Players",
                .icon = Icon::Players,
                .control = {.id = "players",
                            .name = "Players: hand a side to the computer",
                            .disabled = battle.scene().over,
                            .action = app.opener(PlayersSheet{})}}},
              150);
  if (has_armies) {
    add_wide_button(body, result_button(app, Tone::Plain));
  }
  add_buttons(body,
              {export_button("export", "Export to a file", Tone::Plain),
               {.label = battle.apart() == nullptr ? "Send, or play apart" : "Letters and orders",
                .icon = Icon::Forward,
                .control = {.id = "send", .action = sender(app)}}},
              150);
  add_export_with_photographs(app, body);
  std::vector<Button> more{
      {.label = "Rename",
       .icon = Icon::Rename,
       .control = {.id = "rename",
                   .key = "r",
                   .action = app.opener(RenameSheet{.battle_id = battle.id(), .name = battle.name()})}}};
  if (has_armies) {
    // A picture may be posted, so it shows nobody's secrets.
    public_scene = battle.battle().public_scene();
    public_scene.losses = battle.scene().losses;
    more.push_back({.label = "Add a remark",
                    .icon = Icon::Camera,
                    .control = {.id = "remark", .name = "Add a remark or a photograph", .action = [&app] {
                                  begin_note(app, app.scene().turn);
                                }}});
    more.push_back(picture_button(app, public_scene));
  }
  add_buttons(body, more, 150);
  if (has_armies) {
    add_rule_buttons(app, body);
  }
  add_playing_aids(app, body, battle.map_in_play() != nullptr, battle.info().options.has_computer());
  add_theme_setting(app, body);
  return dialog;
}

Dialog AboutSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "About Adjutant", 600);
  Column& body = dialog.body();
  const TextStyle style = sans(16, app.ui.theme.ink);
  body.text(
      "Adjutant runs a wargame for you, on its own map or beside a table of figures. It asks one question at a time "
      "and shows the working of every roll. Your battles stay on this device.",
      style, "about-purpose");
  body.gap(20);
  body.heading("Credit");
  for (const auto& game : games()) {
    body.text(game->manifest().credit, style, "about-credit-" + game->manifest().id);
    body.gap(10);
  }
  body.text("Made with Dear ImGui, SDL, cereal and libsodium. Set in Source Serif and Source Sans.",
            sans(14, app.ui.theme.soft_ink), "about-parts");
  add_theme_setting(app, body);
  return dialog;
}

}  // namespace adjutant::ui
