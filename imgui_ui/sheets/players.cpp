#include "imgui_ui/sheets/players.hpp"

#include "core/features/apart/seats.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

Dialog players_apart(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Who plays", 620);
  dialog.body().text(
      "Each seat belongs to the device that took it. If a player has gone for good, a copy can go on here from the "
      "start of this turn, with hands dealt afresh. The computer can then take his side.",
      sans(16, app.ui.theme.ink), "players-help");
  const auto bring_together = [&app] {
    app.library.add({.name = app.battle().name(),
                     .battle = apart::brought_together(app.battle().battle(), app.host.random()),
                     .notebook = app.battle().notebook()});
  };
  dialog.add_button({.label = "Play a copy here", .control = {.id = "bring-together", .action = bring_together}});
  return dialog;
}

}  // namespace

Setting player_setting(int seat, const std::string& name, Player player, const std::function<void(Player)>& choose) {
  Setting setting{
      .id = fmt::format("player-{}", seat),
      .label = name,
      .values = {"Person"},
      .about = seat == 0 ? "The other three are the computer: easy, fair and hard." : "",
      .choose = [choose](int index) { choose(index == 0 ? Player::Person : at(kLevels, index - 1).player); }};
  setting.chosen = player == Player::Person ? 0 : kNone;
  for (const Level& level : kLevels) {
    if (level.player == player) {
      setting.chosen = count_of(setting.values);
      setting.about = fmt::format("The computer. {}.", level.about);
    }
    setting.values.emplace_back(level.name);
  }
  return setting;
}

Dialog PlayersSheet::lay_out(AppState& app, Rect screen) {
  if (app.battle().apart() != nullptr) {
    return players_apart(app, screen);
  }
  const Options& options = app.battle().info().options;
  Dialog dialog(app.ui, screen, "Who plays", 620);
  Column& body = dialog.body();
  body.text(options.real_cards ? "The computer cannot hold real cards, so it cannot take over in this battle."
                               : "Hand a side to the computer, or take it back. The log says so, and Undo reverses it.",
            sans(16, app.ui.theme.ink), "players-help");
  for (int seat = 0; seat < count_of(app.scene().seats); ++seat) {
    Setting setting = player_setting(seat, at(app.scene().seats, seat).name, options.player(seat),
                                     [&app, seat](Player player) { app.battle().hand_over(seat, player); });
    setting.disabled = options.real_cards;
    add_setting(body, setting);
  }
  body.gap(14);
  body.callout(app.battle().seats().empty()
                   ? ""
                   : "A change ends play by file, even if it is undone: every person is then at this device.",
               15, app.ui.theme.danger, "players-warning");
  dialog.add_button({.label = "Play on",
                     .tone = Tone::Primary,
                     .control = {.id = "play-on", .key = "Enter", .action = app.closer()}});
  return dialog;
}

}  // namespace adjutant::ui
