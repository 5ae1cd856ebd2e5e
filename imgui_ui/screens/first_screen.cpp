#include "imgui_ui/screens/first_screen.hpp"

#include <array>

#include "imgui_ui/apart/phrase_sheet.hpp"
#include "imgui_ui/art/landmarks.hpp"
#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/campaign/starting.hpp"
#include "imgui_ui/collection/armies_sheet.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/lab/lab_sheet.hpp"
#include "imgui_ui/screens/battle_finder.hpp"
#include "imgui_ui/screens/saved_list.hpp"
#include "imgui_ui/screens/scenario_cards.hpp"
#include "imgui_ui/screens/ways_in.hpp"
#include "imgui_ui/sheets/how_to_play.hpp"
#include "imgui_ui/sheets/menu.hpp"
#include "imgui_ui/sheets/new_battle.hpp"
#include "imgui_ui/sheets/quick_combat.hpp"
#include "imgui_ui/sheets/saving.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

std::string offline_words(const Host& host) {
  if (!host.works_offline()) {
    return "Online only: this address is not secure, so the page opens only while its server can be reached.\n"
           "Battles are kept for this exact address. Back them up before it changes.";
  }
  return fmt::format(
      "{}\nOn a tablet, choose Add to Home Screen or Install before your first battle, and open the icon once with a "
      "signal.",
      host.ready_offline() ? "Ready offline: this copy needs no signal."
                           : "Not ready offline: this copy needs a signal.");
}

constexpr float kWidestPage = 1100;

/// Hexes of the map's own scenery on either side of the title, as many as fit within `reach`.
void draw_countryside(Ui& ui, Vec centre, float reach) {
  constexpr float kHexWidth = 70;
  constexpr std::array<std::array<const char*, 6>, 2> kScenery{
      {{"orchard", "windmill", "fields", "woods", "woods", "crags"},
       {"fields", "church", "buildings", "woods", "orchard", "castle"}}};
  if (reach < kHexWidth * 6) {
    return;
  }
  for (int side = 0; side < 2; ++side) {
    for (int step = 0; const char* art : at(kScenery, side)) {
      const Vec place{(4.6F + real(step) / 2) * (side == 0 ? -1.F : 1.F),
                      (step % 2 == 0 ? 0.5F : -0.5F) * kHexes.row_pitch};
      ++step;
      if ((std::abs(place.x) + 0.5F) * kHexWidth <= reach) {
        const Pen pen = Pen(ui.canvas, centre, kHexWidth).at(place);
        pen.fill(kHexes.outline(), ui.theme.map.paper);
        pen.outline(kHexes.outline(), ui.theme.rule, 0.014F);
        draw_landmark(pen, kHexes, {.art = art, .centre = {place.x, place.y}}, ui.theme.map);
      }
    }
  }
}

void add_masthead(Column& page) {
  Ui& ui = page.ui();
  const float size = ui.narrow() ? 44 : 58;
  page.add(size + 92, [&ui, size](Rect area) {
    area.cut_top(24);
    const Rect title = area.cut_top(size + 8);
    const TextStyle style = serif(size, ui.theme.ink).centred();
    ui.text.line(title, "Adjutant", style);
    ui.controls.add_text(title, "title", "Adjutant", Twin::Role::Heading);
    const float reach = ui.text.width("Adjutant", style) / 2 + size * 0.85F;
    const Colour emblem = ui.theme.soft_ink.towards(ui.theme.gold, 0.5F);
    draw_pictogram(Pen(ui.canvas, title.centre() + Vec{-reach, 2}, size * 0.34F), "artillery", emblem, ui.theme.page);
    draw_pictogram(Pen(ui.canvas, title.centre() + Vec{reach, 2}, size * 0.32F), "cavalry", emblem, ui.theme.page);
    ui.text.line(area.cut_top(34), "Wargames, on the screen or beside your table.",
                 sans(ui.narrow() ? 14 : 17, ui.theme.soft_ink).centred());
    draw_flourish(ui, area.centre(), std::min(area.width, 420.F));
    draw_countryside(ui, {title.centre().x, title.bottom() - 6}, area.width / 2);
  });
}

void add_continue(AppState& app, Column& page) {
  const std::vector<ShelfEntry>& entries = app.library.entries();
  const auto is_open = [](const ShelfEntry& entry) { return (!entry.over || entry.ours) && !entry.damaged; };
  // One that waits for a letter is the last to go on with.
  auto latest = std::ranges::find_if(
      entries, [&](const ShelfEntry& entry) { return is_open(entry) && (entry.apart.empty() || entry.ours); });
  if (latest == entries.end()) {
    latest = std::ranges::find_if(entries, is_open);
  }
  if (latest == entries.end()) {
    return;
  }
  const Button spec{
      .label = "Continue",
      .detail = joined({latest->name, latest->due, latest->standing}, " · "),
      .tone = Tone::Primary,
      .text_size = 20,
      .show_key = !app.ui.narrow(),
      .control = {.id = "continue", .key = "c", .action = [&app, id = latest->id] { app.library.open(id); }}};
  page.gap(8);
  page.add(60, [&app, spec](Rect area) { button(app.ui, area, spec); });
}

void add_continue_campaign(AppState& app, Column& page) {
  const std::vector<campaign::StoredCampaign>& stored = app.campaigns.store().campaigns();
  if (stored.empty() ||
      !stored.front().campaign.transform([](const auto& each) { return !each.over(); }).value_or(false)) {
    return;
  }
  add_wide_button(page, {.label = "Continue the campaign",
                         .detail = joined({stored.front().name, stored.front().standing}, " · "),
                         .tone = Tone::Chosen,
                         .control = {.id = "continue-campaign",
                                     .action = [&app, id = stored.front().id] { app.campaigns.open(id); }}});
}

void add_shortcuts(AppState& app, Column& page) {
  std::vector<Button> buttons{
      {.label = "How to play",
       .detail = "The rules, with pictures",
       .control = {.id = "how-to-play", .action = [&app] { open_how_to_play(app, game_to_show(app)); }}},
      {.label = "Quick combat",
       .detail = "One fight, with no set-up",
       .control = {.id = "quick-combat", .key = "q", .action = [&app] { open_quick_combat(app); }}},
      {.label = "Find a battle",
       .detail = "By campaign, size and time",
       .control = {.id = "find-battle", .action = app.opener(BattleFinder{})}},
      {.label = "A new battle", .detail = "Made up at a tap", .control = {.id = "new-battle", .action = [&app] {
                                                                            open_new_battle(app);
                                                                          }}}};
  for (Button& spec : buttons) {
    spec.tone = Tone::Aside;
    spec.show_key = app.ui.controls.keyboard_used();
    spec.detail = app.ui.narrow() ? "" : spec.detail;
  }
  page.gap(14);
  page.grid(count_of(buttons), page.width() > 900 ? 4 : 2, kButtonHeight, app.ui.narrow() ? 10 : 16,
            [&app, buttons](int index, Rect cell) { button(app.ui, cell, at(buttons, index)); });
}

/// An installed app starts with storage of its own, which has none of the browser's battles.
void add_restore_offer(AppState& app, Column& page) {
  if (!app.host.is_installed() || !has_nothing_stored(app) || !app.library.discarded().empty()) {
    return;
  }
  page.gap(12);
  page.add(64, [&ui = app.ui](Rect area) {
    button(ui, Rect::around(area.centre(), std::min(area.width, 560.F), area.height),
           {.label = "Restore a backup",
            .detail = "Played in the browser? Back up there, and open the file here",
            .icon = Icon::Import,
            .tone = Tone::Chosen,
            .control = {.id = "restore-offer", .role = Twin::Role::ImportButton}});
  });
}

void add_footer(AppState& app, Column& page) {
  const std::vector<Button> buttons{
      {.label = "The workshop",
       .icon = Icon::Rename,
       .control = {.id = "workshop", .action = app.opener(WorkshopSheet{})}},
      {.label = "My armies",
       .icon = Icon::Armies,
       .control = {.id = "my-armies", .action = app.opener(MyArmiesSheet{})}},
      {.label = "The lab", .icon = Icon::Lab, .control = {.id = "lab", .action = [&app] { open_lab(app); }}},
      {.label = "About and theme", .icon = Icon::Info, .control = {.id = "about", .action = app.opener(AboutSheet{})}},
      {.label = "Import or restore",
       .icon = Icon::Import,
       .control = {.id = "import", .role = Twin::Role::ImportButton}},
      {.label = "Paste a link or battle",
       .icon = Icon::Log,
       .control = {.id = "paste", .action = app.opener(PasteSheet{})}},
      export_button("back-up", "Back up everything", Tone::Plain, [&app] { return app.library.back_up(); }),
      {.label = "Recovery phrase",
       .icon = Icon::Players,
       .control = {.id = "phrase", .action = app.opener(PhraseSheet{})}},
  };
  page.grid(count_of(buttons), app.ui.narrow() ? 1 : 3, kButtonHeight, 10, [&app, buttons](int index, Rect cell) {
    button(app.ui, cell, buttons.at(static_cast<std::size_t>(index)));
  });
  page.gap(16);
  page.text(offline_words(app.host), sans(14, app.ui.theme.soft_ink).centred(), "install-hint");
  page.add(20, [](Rect) {});
}

}  // namespace

void draw_first_screen(AppState& app, Rect screen) {
  const float width = std::min(screen.width - (app.ui.narrow() ? 28 : 64), kWidestPage);
  Column page(app.ui, width);
  add_masthead(page);
  add_continue(app, page);
  add_continue_campaign(app, page);
  add_restore_offer(app, page);
  add_ways_in(app, page);
  add_shortcuts(app, page);
  page.gap(30);
  page.heading("The games and their battles");
  add_scenario_cards(app, page);
  page.gap(22);
  page.heading("Campaigns");
  add_campaigns(app, page);
  page.gap(22);
  page.heading("Saved battles");
  add_saved_list(app, page);
  page.gap(14);
  add_footer(app, page);
  draw_scrolling(page, Rect::around(screen.centre(), width, screen.height),
                 {.id = "first-screen", .backdrop = app.ui.theme.page});
}

}  // namespace adjutant::ui
