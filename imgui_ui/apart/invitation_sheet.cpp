#include "imgui_ui/apart/invitation_sheet.hpp"

#include "core/features/apart/seats.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {

Button apart_button(Action action) {
  return {.label = "Play it apart",
          .detail = "Each on his own device, by links",
          .icon = Icon::Forward,
          .control = {.id = "play-apart", .action = std::move(action)}};
}

void invite_to(AppState& app, const Battle& battle, int chapter, const std::string& name, const std::string& caution) {
  InvitationSheet sheet{
      .named = {name.empty() ? battle.info().title : name, apart::set_apart(battle, chapter, app.host.random())},
      .caution = caution};
  sheet.player_counts = apart::player_counts(*sheet.named.battle);
  sheet.players = sheet.player_counts.front();
  sheet.shares = apart::shares_of_seats(*sheet.named.battle, sheet.players);
  app.open_sheet(std::move(sheet));
}

void invite_to_open_battle(AppState& app) {
  const OpenBattle& open = app.battle();
  require(open.save_result() == SaveResult::Saved, "This battle is not saved. Export it first.");
  const bool begun = open.scene().answers > 0;
  invite_to(
      app, open.battle(), begun ? open.battle().chapter_count() - 1 : 0, open.name(),
      begun ? "It goes on from the start of this turn, with any cards dealt afresh. This battle stays as it is." : "");
}

void add_seat_choice(Column& body, const PlayApart& battle, const std::vector<std::vector<int>>& shares, int& share) {
  std::vector<Button> buttons;
  for (int index = 0; index < count_of(shares); ++index) {
    buttons.push_back(option_button(fmt::format("share-{}", index), battle.correspondence().names_of(at(shares, index)),
                                    "", index == share, [&share, index] { share = index; }));
  }
  body.gap(16);
  body.heading("You play");
  add_buttons(body, buttons, 150);
  body.gap(20);
  body.heading("Before you begin");
  for (int index = 0; const std::string& caution : battle.cautions()) {
    body.text(caution, sans(15, body.ui().theme.ink), fmt::format("caution-{}", index++));
    body.gap(8);
  }
}

Dialog InvitationSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Play it apart", 640);
  Column& body = dialog.body();
  body.text("You each play on your own device, on the map and with the app's dice, and send each turn as a link.",
            sans(16, app.ui.theme.ink), "apart-help");
  body.gap(8);
  body.callout(caution, 15, app.ui.theme.gold, "apart-from");
  if (player_counts.size() > 1) {
    add_setting(body, {.id = "player-count",
                       .label = "Players",
                       .values = collected(player_counts, [](int count) { return fmt::to_string(count); }),
                       .chosen = players == player_counts.front() ? 0 : 1,
                       .choose = [this](int index) {
                         players = at(player_counts, index);
                         shares = apart::shares_of_seats(*named.battle, players);
                         share = 0;
                       }});
  }
  add_seat_choice(body, *named.battle->apart(), shares, share);
  const auto begin = [&app, this] {
    apart::invite(*named.battle, {at(shares, share), players, app.library.nonce()}, app.library.own_secret());
    app.library.add(std::move(named));
  };
  dialog.add_button(
      {.label = "Take my seat", .tone = Tone::Primary, .control = {.id = "invite", .key = "Enter", .action = begin}});
  return dialog;
}

}  // namespace adjutant::ui
