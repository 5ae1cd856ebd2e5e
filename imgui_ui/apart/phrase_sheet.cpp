#include "imgui_ui/apart/phrase_sheet.hpp"

#include "core/saves/recovery_phrase.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

void restore_seats(AppState& app, const std::string& phrase) {
  app.library.add_secret(secret_in(phrase));
  app.close_sheet();
  app.notice = {.text = "That phrase's seats are this device's now. For a battle that is not here, ask for its file."};
  const OpenBattle* open = app.library.current();
  if (open == nullptr || open->apart() == nullptr || open->apart()->due() != Due::NoSeat) {
    return;
  }
  app.battle().change_apart([&](Battle& battle) { app.library.keyring().unlock(battle); });
  const Correspondence& correspondence = open->apart()->correspondence();
  require(correspondence.own() != nullptr, "That phrase is kept, but it holds no seat in this battle.");
  app.notice = {.text = fmt::format("You play {} again.", correspondence.names_of(correspondence.own_seats()))};
}

}  // namespace

Dialog PhraseSheet::lay_out(AppState& app, Rect screen) {
  const Theme& theme = app.ui.theme;
  Dialog dialog(app.ui, screen, "Recovery phrase", 600);
  Column& body = dialog.body();
  body.text(
      "Sixteen words stand for your seat in every battle that you play apart. Write them down: with them, and a file "
      "from "
      "your opponent, another device can go on. Whoever has them, or your backup, can see your cards.",
      sans(16, theme.ink), "phrase-help");
  body.gap(14);
  const auto show = [&app, this] {
    app.library.own_secret();
    phrases = collected(app.library.keyring().secrets(),
                        [](const std::string& secret) { return joined(phrase_of(secret), " "); });
  };
  if (phrases.empty()) {
    add_wide_button(body, {.label = "Show my phrase", .control = {.id = "show-phrase", .action = show}});
  }
  for (int index = 0; const std::string& phrase : phrases) {
    body.text(index == 1 ? "Seats that came from other devices:" : "", sans(14, theme.soft_ink),
              index == 1 ? "other-phrases" : "");
    body.callout(phrase, 21, theme.gold, fmt::format("phrase-{}", index++), Marking::None);
    body.gap(10);
  }
  body.gap(20);
  body.heading("From another device");
  body.add(kButtonHeight, [&ui = app.ui, field = text_control("typed-phrase", "Its recovery phrase", typed)](
                              Rect area) { text_field(ui, area, field); });
  dialog.add_button(
      {.label = "Restore its seats",
       .tone = Tone::Primary,
       .control = {.id = "restore-seats", .key = "Enter", .disabled = typed.empty(), .action = [&app, this] {
                     restore_seats(app, std::string(typed));
                   }}});
  return dialog;
}

}  // namespace adjutant::ui
