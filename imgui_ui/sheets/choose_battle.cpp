#include "imgui_ui/sheets/choose_battle.hpp"

#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/screens/scenario_cards.hpp"
#include "imgui_ui/sheets/players.hpp"
#include "imgui_ui/sheets/set_up.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

Scenarios scenarios_for(AppState& app, Purpose purpose, const std::string& game) {
  Scenarios scenarios = scenarios_of(app, game);
  std::erase_if(scenarios,
                [&](const ScenarioInfo& scenario) { return purpose == Purpose::Table && !scenario.ways.table; });
  return scenarios;
}

struct ChooseBattleSheet {
  /// The lists of games and battles are long, so each is shown only when it is asked for.
  enum class Showing : std::uint8_t { Choices, Games, Battles };

  Purpose purpose;
  std::string game;
  std::string scenario_id;
  int side = 0;
  Showing showing = Showing::Choices;

  Dialog lay_out(AppState& app, Rect screen);

 private:
  [[nodiscard]] Options options(AppState& app) const;
  void add_battles(AppState& app, Column& body);
  void add_choices(AppState& app, Column& body);
};

Options ChooseBattleSheet::options(AppState& app) const {
  const ScenarioInfo& scenario = scenario_with(app, scenario_id);
  Options chosen = usual_options(scenario);
  if (purpose == Purpose::Table) {
    chosen.mode = Mode::Table;
    return chosen;
  }
  for (const SceneSeat& seat : preview_of(app, scenario_id).scene.seats) {
    chosen.players.push_back(seat.side == side ? Player::Person : app.settings.level());
  }
  chosen.secret_hands = scenario.ways.secret_hands;
  return chosen;
}

void ChooseBattleSheet::add_battles(AppState& app, Column& body) {
  std::vector<Button> buttons;
  for (const ScenarioInfo& scenario : scenarios_for(app, purpose, game)) {
    buttons.push_back(
        option_button("choose-" + scenario.id, scenario.title, size_of(scenario), scenario.id == scenario_id,
                      [&app, this, id = scenario.id] { choose_battle(app, purpose, std::string(game), id); }));
  }
  add_buttons(body, buttons, 240);
}

void ChooseBattleSheet::add_choices(AppState& app, Column& body) {
  const ScenarioInfo& scenario = scenario_with(app, scenario_id);
  const auto show = [this](Showing wanted) { return [this, wanted] { showing = wanted; }; };
  add_buttons(body,
              {{.label = title_of_game(app, game),
                .detail = "Change the game",
                .text_size = 16,
                .control = {.id = "change-game", .action = show(Showing::Games)}},
               {.label = scenario.title,
                .detail = "Change the battle",
                .text_size = 16,
                .control = {.id = "change-battle", .action = show(Showing::Battles)}}},
              150);
  body.gap(12);
  body.add(std::min(body.width() * 0.5F, 250.F),
           [&app, id = scenario_id](Rect area) { draw_preview(app.ui, preview_of(app, id), area); });
  body.gap(10);
  body.text(fmt::format("{} {}.", scenario.summary, size_of(scenario)), sans(15, app.ui.theme.ink), "chosen-summary");
  if (purpose == Purpose::Table) {
    body.gap(8);
    body.text("You move the figures. Adjutant cues the turn, counts the dice and keeps the score.",
              sans(15, app.ui.theme.soft_ink), "table-help");
    return;
  }
  add_setting(body, {.id = "side",
                     .label = "You lead",
                     .values = collected(preview_of(app, scenario_id).scene.sides, &SceneSide::name),
                     .chosen = side,
                     .choose = [this](int index) { side = index; }});
  std::vector<Button> levels;
  levels.reserve(kLevels.size());
  for (const Level& level : kLevels) {
    levels.push_back(option_button(fmt::format("level-{}", player_id(level.player)), level.name, level.about,
                                   level.player == app.settings.level(),
                                   [&app, player = level.player] { app.settings.set_level(player); }));
  }
  body.gap(14);
  body.heading("Your opponent");
  body.grid(count_of(levels), count_of(levels), app.ui.narrow() ? 68 : kButtonHeight, 6,
            [&app, levels](int index, Rect cell) { button(app.ui, cell, at(levels, index)); });
}

Dialog ChooseBattleSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, purpose == Purpose::Computer ? "Play the computer" : "Run my table", 680);
  if (showing != Showing::Choices) {
    if (showing == Showing::Games) {
      add_game_choice(
          app, dialog.body(), game, [&app, this](const std::string& other) { choose_battle(app, purpose, other); },
          [&](const std::string& each) { return !scenarios_for(app, purpose, each).empty(); });
    } else {
      add_battles(app, dialog.body());
    }
    dialog.add_button({.label = "Back", .icon = Icon::Back, .control = {.id = "back", .action = [this] {
                                                                          showing = Showing::Choices;
                                                                        }}});
    return dialog;
  }
  add_choices(app, dialog.body());
  const auto set_up = [&app, this] {
    app.open_sheet(
        SetUpSheet{.scenario_id = scenario_id, .name = scenario_with(app, scenario_id).title, .options = options(app)});
  };
  const auto begin = [&app, this] {
    Options chosen = options(app);
    chosen.seed = app.host.random();
    app.library.start(scenario_toml(app, scenario_id), chosen);
  };
  dialog.add_button({.label = "More choices…", .control = {.id = "more-choices", .action = set_up}});
  dialog.add_button({.label = preview_of(app, scenario_id).info.manifest->phrase("words", "begin", false),
                     .tone = Tone::Primary,
                     .show_key = !app.ui.narrow(),
                     .control = {.id = "begin", .key = "Enter", .action = begin}});
  return dialog;
}

}  // namespace

void choose_battle(AppState& app, Purpose purpose, const std::string& game, const std::string& scenario) {
  ChooseBattleSheet sheet{purpose,
                          scenarios_for(app, purpose, game).empty() ? built_in_scenarios().front().game : game};
  sheet.scenario_id = scenario.empty() ? scenarios_for(app, purpose, sheet.game).front().get().id : scenario;
  app.game_shown = sheet.game;
  app.open_sheet(std::move(sheet));
}

Dialog LearnSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Learn to play", 680);
  Column& body = dialog.body();
  body.text(
      "A battle of five minutes, that tells you what to do as you go. If you have never played a wargame, take the "
      "first.",
      sans(17, app.ui.theme.ink), "learn-help");
  std::vector<Button> buttons;
  for (const auto& game : games()) {
    const Manifest& manifest = game->manifest();
    if (teaching::has_guide(manifest)) {
      buttons.push_back({.label = manifest.title,
                         .detail = teaching::what_it_teaches(manifest),
                         .tone = buttons.empty() ? Tone::Primary : Tone::Plain,
                         .control = {.id = "learn-" + manifest.id,
                                     .action = [&app, id = manifest.id] { begin_guided_battle(app, id); }}});
    }
  }
  body.gap(14);
  body.grid(count_of(buttons), body.fitting(280, kGap), 60, kGap,
            [&app, buttons](int index, Rect cell) { button(app.ui, cell, at(buttons, index)); });
  return dialog;
}

void begin_guided_battle(AppState& app, const std::string& game) {
  const teaching::Guide guide = teaching::guide_to(game_module(game).manifest());
  app.library.start(guide.scenario, guide.options);
}

}  // namespace adjutant::ui
