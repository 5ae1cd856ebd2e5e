#include "imgui_ui/battle/prompt_buttons.hpp"

#include <limits>

#include "imgui_ui/apart/letter_sheet.hpp"
#include "imgui_ui/battle/odds.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/armies.hpp"
#include "imgui_ui/sheets/log_and_hands.hpp"
#include "imgui_ui/sheets/sharing.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {

std::vector<Button> side_buttons(AppState& app, bool odds_in_view) {
  const Scene& scene = app.scene();
  std::vector<Button> buttons;
  if (scene.prompt.can_go_back) {
    buttons.push_back({.label = "Back",
                       .icon = Icon::Back,
                       .show_key = !app.ui.narrow(),
                       .control = {.id = "back", .key = "Escape", .action = [&app] { app.battle().back(); }}});
  }
  if (scene.can_peek && app.battle().info().manifest->by_rulebook) {
    buttons.push_back({.label = "My army",
                       .icon = Icon::Armies,
                       .control = {.id = "peek", .key = "?", .action = app.opener(ReturnsSheet{})}});
  } else if (scene.can_peek) {
    const auto peek = [&app] {
      app.battle().lift_cover();
      app.open_sheet(CardsSheet{});
    };
    buttons.push_back(
        {.label = "Show my hand", .icon = Icon::Cards, .control = {.id = "peek", .key = "?", .action = peek}});
  }
  if (scene.computer_to_play || scene.watching) {
    bool& paused = app.view.computer.paused;
    buttons.push_back({.label = paused ? "Go on" : "Pause",
                       .icon = paused ? Icon::Forward : Icon::Pause,
                       .tone = paused ? Tone::Primary : Tone::Plain,
                       .control = {.id = "pause", .key = "p", .action = [&paused] { paused = !paused; }}});
  }
  if (scene.watching) {
    buttons.push_back({.label = "Skip", .icon = Icon::Forward, .control = {.id = "skip", .key = "s", .action = [&app] {
                                                                             app.battle().stop_watching();
                                                                           }}});
  }
  const auto aid = [&](const std::string& label, Icon icon, const std::string& key, Action action) {
    buttons.push_back({.label = label,
                       .icon = app.ui.narrow() ? Icon::None : icon,
                       .tone = Tone::Aside,
                       .text_size = 15,
                       .show_key = false,
                       .control = {.id = lower_case(label), .key = key, .action = std::move(action)}});
  };
  if (scene.tells_objectives && scene.correctable && !scene.correcting && scene.prompt.rows.empty() &&
      !scene.prompt.can_go_back) {
    aid("Objectives", Icon::Map, "*", correction_opener(app, {.fact = Correction::kObjectives}));
  }
  if (!odds_in_view && !has_odds_each_way(app.battle()) && !app.battle().forecasts().empty()) {
    aid("Odds", Icon::Odds, "%", app.opener(OddsSheet{}));
  } else if (scene.can_hint && !scene.hint && !scene.hint_pending && scene.prompt.rows.empty() &&
             !app.battle().guide()) {
    aid("Hint", Icon::Hint, "!", [&app] { app.battle().ask_for_hint(); });
  }
  if (scene.over) {
    buttons.push_back({.label = "All battles", .icon = Icon::Home, .control = {.id = "home", .action = [&app] {
                                                                                 leave_battle(app);
                                                                               }}});
  }
  return buttons;
}

std::vector<Button> usual_buttons(AppState& app, const Offers& offers, const PromptScale& scale) {
  std::vector<Button> buttons;
  for (const Choice& choice : app.scene().prompt.choices) {
    if (std::ranges::contains(offers.primary, &choice) || std::ranges::contains(offers.buttons, &choice)) {
      buttons.push_back(choice_button(app, choice, scale));
    }
  }
  return buttons;
}

void add_waiting_buttons(AppState& app, Column& column) {
  if (!app.scene().waiting || app.scene().correcting) {
    return;
  }
  if (app.battle().apart() != nullptr) {
    return add_buttons(column, waiting_buttons(app));
  }
  std::vector<Button> buttons{{.label = "Send",
                               .icon = Icon::Forward,
                               .tone = Tone::Primary,
                               .control = {.id = "send", .key = "s", .action = app.opener(SendSheet{})}},
                              reply_button()};
  if (app.scene().can_stand_in) {
    buttons.push_back({.label = "Answer for them",
                       .control = {.id = "stand-in", .key = "f", .action = [&app] { app.battle().stand_in(); }}});
  }
  add_buttons(column, buttons);
}

void add_asides(AppState& app, Column& column, const Choices& choices) {
  if (choices.empty()) {
    return;
  }
  Ui& ui = app.ui;
  const bool wide = column.width() > 560;
  const std::vector<Button> row = aside_buttons(app, choices, column.width());
  const float spare = (column.width() + kGap - row_width(ui, row)) / real(row.size());
  column.gap(kGap);
  if (spare >= 0) {
    column.add(kButtonHeight, [&ui, row, extra = wide ? 0 : spare](Rect area) {
      for (const Button& spec : row) {
        button(ui, area.cut_left(natural_width(ui, spec) + extra), spec);
        area.cut_left(kGap);
      }
    });
    return;
  }
  const std::vector<Button> grid = wide ? aside_buttons(app, choices, std::numeric_limits<float>::max()) : row;
  column.grid(count_of(grid), column.fitting(wide ? 340 : 160, kGap), kButtonHeight + (wide ? 8.F : 0.F), kGap,
              [&ui, grid](int index, Rect cell) { button(ui, cell, at(grid, index)); });
}

void add_button_row(Column& column, const std::vector<Button>& side, const std::vector<Button>& answers, float height) {
  if (side.empty() && answers.empty()) {
    return;
  }
  column.add(height, [&ui = column.ui(), side, answers](Rect area) {
    const bool alone = answers.empty() && side.size() == 1 && area.width < 560 && area.width > 300;
    for (const Button& spec : side) {
      button(ui, area.cut_left(alone ? area.width : natural_width(ui, spec)), spec);
      area.cut_left(kGap);
    }
    const float spare = (area.width + kGap - row_width(ui, answers)) / real(std::max(count_of(answers), 1));
    const float extra = area.width > 900 ? std::min(spare, 260.F) : spare;
    for (const Button& spec : answers) {
      button(ui, area.cut_left(natural_width(ui, spec) + extra), spec);
      area.cut_left(kGap);
    }
  });
}

}  // namespace adjutant::ui
