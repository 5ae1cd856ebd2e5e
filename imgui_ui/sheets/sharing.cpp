#include "imgui_ui/sheets/sharing.hpp"

#include "imgui_ui/apart/invitation_sheet.hpp"
#include "imgui_ui/apart/letter_sheet.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/saving.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

struct SeatOffer {
  std::string label;
  std::vector<int> seats;
};

/// Everybody, each person's seat, and each side that has several. Empty unless two people play.
std::vector<SeatOffer> seat_offers(const Scene& scene, const Options& options) {
  std::vector<SeatOffer> offers{{"Everybody", {}}};
  std::vector<std::vector<int>> by_side(scene.sides.size());
  for (int seat = 0; seat < count_of(scene.seats); ++seat) {
    if (!options.by_computer(seat)) {
      offers.push_back({at(scene.seats, seat).name, {seat}});
      by_side.at(static_cast<std::size_t>(at(scene.seats, seat).side)).push_back(seat);
    }
  }
  const int people = count_of(offers) - 1;
  for (int side = 0; const std::vector<int>& seats : by_side) {
    if (count_of(seats) > 1 && count_of(seats) < people) {
      offers.push_back({fmt::format("All {}", at(scene.sides, side).name), seats});
    }
    ++side;
  }
  return people < 2 ? std::vector<SeatOffer>{} : offers;
}

}  // namespace

void add_seats(Column& body, const NamedBattle& named, const Scene& scene,
               const std::function<void(const std::vector<int>&)>& take) {
  const Options& options = named.battle->info().options;
  std::vector<Button> buttons;
  for (const SeatOffer& offer : seat_offers(scene, options)) {
    const bool taken = offer.seats == named.seats;
    buttons.push_back({.label = offer.label,
                       .tone = taken ? Tone::Chosen : Tone::Plain,
                       .text_size = 16,
                       .control = {.id = fmt::format("seats-{}", buttons.size()),
                                   .role = Twin::Role::Radio,
                                   .checked = taken,
                                   .action = [take, seats = offer.seats] { take(seats); }}});
  }
  if (buttons.empty()) {
    return;
  }
  body.gap(20);
  body.heading("Who plays at this device");
  add_buttons(body, buttons, 130);
  body.gap(8);
  body.text("This battle was begun by file, before seats were sealed, so its file holds every hand.",
            sans(14, body.ui().theme.soft_ink), "seats-help");
}

void add_export_with_photographs(AppState& app, Column& body) {
  const OpenBattle& battle = app.battle();
  if (const int count = count_of(battle.notebook().photographs()); count > 0 && !is_letter(battle.named())) {
    add_wide_button(
        body, export_button("export-with-photographs", fmt::format("Export with its {}", counted(count, "photograph")),
                            Tone::Plain, [&app] { return app.library.export_file(app.battle().id(), true); }));
  }
}

Action sender(AppState& app) {
  return app.battle().apart() == nullptr ? app.opener(SendSheet{}) : app.opener(LetterSheet{});
}

Button reply_button() {
  return {
      .label = "Open the reply", .icon = Icon::Import, .control = {.id = "import", .role = Twin::Role::ImportButton}};
}

Dialog SendSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Send the battle", 620);
  Column& body = dialog.body();
  body.text("The file holds the whole battle, with its rules and its story. Any Adjutant opens it.",
            sans(16, app.ui.theme.ink), "send-help");
  std::vector<Button> ways{
      export_button("export", "Download", Tone::Plain),
      {.label = "Copy as text", .icon = Icon::Log, .control = {.id = "copy", .role = Twin::Role::CopyButton}}};
  if (app.host.can_share()) {
    ways.insert(ways.begin(),
                {.label = "Share", .icon = Icon::Forward, .control = {.id = "share", .role = Twin::Role::ShareButton}});
  }
  ways.front().tone = Tone::Primary;
  add_buttons(body, ways, 150);
  add_export_with_photographs(app, body);
  if (!app.battle().notebook().empty()) {
    body.gap(8);
    body.text(is_letter(app.battle().named())
                  ? "Your remarks and photographs stay on this device until the battle is over."
                  : "Your remarks go with it.",
              sans(14, app.ui.theme.soft_ink), "send-remarks");
  }
  if (!app.battle().seats().empty()) {
    add_seats(body, app.battle().named(), app.scene(),
              [&app](const std::vector<int>& seats) { app.battle().take_seats(seats); });
    add_buttons(body, {reply_button(),
                       {.label = "Paste the reply",
                        .icon = Icon::Log,
                        .control = {.id = "paste", .action = app.opener(PasteSheet{})}}});
  }
  if (!app.scene().over && app.battle().info().options.mode == Mode::Map) {
    body.gap(20);
    add_wide_button(body, apart_button([&app] { invite_to_open_battle(app); }));
  }
  return dialog;
}

}  // namespace adjutant::ui
