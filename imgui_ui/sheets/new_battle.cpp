#include "imgui_ui/sheets/new_battle.hpp"

#include "core/catalogue.hpp"
#include "core/features/generator/composer.hpp"
#include "core/features/workshop/importing.hpp"
#include "imgui_ui/art/armies.hpp"
#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"
#include "imgui_ui/state/words.hpp"

namespace adjutant::ui {
namespace {

constexpr std::uint32_t kSeeds = 100'000;

std::vector<std::string> models_for(AppState& app, const std::string& game) {
  const workshop::OwnFile* own = own_game(app, game);
  return own == nullptr ? generator::models_of(game) : collected(own->scenarios, &workshop::OwnScenario::toml);
}

/// A refusal is kept, to be shown in place of the battle.
void keeping_refusal(NewBattleState& state, const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    state.problem = error.what();
    state.composer.reset();
    state.toml.clear();
  }
}

void show_composed(AppState& app) {
  NewBattleState& state = app.new_battle;
  state.toml = state.composer->toml();
  state.verdict = state.composer->verdict();
  const std::unique_ptr<Battle> battle = start_battle(state.toml, {.mode = Mode::Map});
  app.new_preview = {battle->info(), with_pictograms_of(*battle->info().manifest, battle->scene())};
  state.summary = split(battle->info().briefing, '\n').front();
}

void compose(AppState& app) {
  NewBattleState& state = app.new_battle;
  state.problem.clear();
  keeping_refusal(state, [&] {
    const long long seed = parse_integer(tidy_line(state.seed, Archive::kMaxName)).value_or(-1);
    require(seed >= 0 && seed <= std::numeric_limits<std::uint32_t>::max(),
            "The seed must be a whole number, from 0 to 4294967295.");
    state.composer = std::make_shared<generator::Composer>(generator::Request{
        .models = state.armies.empty() ? models_for(app, state.game) : std::vector{scenario_toml(app, state.armies)},
        .own_armies = !state.armies.empty(),
        .seed = static_cast<std::uint32_t>(seed),
        .size = state.size,
        .situation = state.situation});
    show_composed(app);
  });
}

void compose_another(AppState& app) {
  app.new_battle.seed = fmt::to_string(app.host.random() % kSeeds);
  compose(app);
}

void add_new_battle_choices(AppState& app, Column& column) {
  NewBattleState& state = app.new_battle;
  std::vector<Button> buttons;
  const auto offer = [&](std::string_view name, std::optional<generator::Situation> situation) {
    const auto choose = [&app, &state, situation] {
      state.situation = situation;
      compose(app);
    };
    buttons.push_back(
        option_button(fmt::format("situation-{}", name), capitalised(name), "", situation == state.situation, choose));
  };
  offer("any", std::nullopt);
  for (const generator::Situation each : state.situations) {
    offer(generator::kSituations.at(static_cast<std::size_t>(each)), each);
  }
  add_buttons(column, buttons, 105);
  add_setting(column, {.id = "size",
                       .label = "Armies",
                       .values = {"Small", "Medium", "Large"},
                       .chosen = state.armies.empty() ? static_cast<int>(state.size) : kNone,
                       .choose = [&app, &state](int index) {
                         state.size = static_cast<generator::Size>(index);
                         state.armies.clear();
                         compose(app);
                       }});
  const Control seed{
      .id = "seed", .name = "Seed", .value = state.seed, .edit = [&app, &state](const std::string& text) {
        state.seed = text;
        compose(app);
      }};
  add_labelled(column, "Seed", "The same seed and choices give the same battle.",
               [&app, seed](Rect area) { text_field(app.ui, area, seed); });
}

void add_own_armies(AppState& app, Column& column) {
  NewBattleState& state = app.new_battle;
  std::vector<Button> buttons;
  for (const ScenarioInfo& scenario : scenarios_of(app, state.game)) {
    if (is_built_in(scenario)) {
      continue;
    }
    const auto choose = [&app, &state, id = scenario.id] {
      state.armies = id;
      compose(app);
    };
    buttons.push_back(option_button("armies-" + scenario.id, scenario.title, counted(scenario.units, "unit"),
                                    scenario.id == state.armies, choose));
  }
  column.gap(16);
  column.heading("Or your own armies");
  column.text(buttons.empty() ? "Paste your collection into a scenario in the workshop, and it is offered here." : "",
              sans(14, app.ui.theme.soft_ink), "no-armies");
  add_buttons(column, buttons, 180);
}

void add_battle(AppState& app, Column& column) {
  Ui& ui = app.ui;
  const NewBattleState& state = app.new_battle;
  column.add(column.width() * 0.62F, [&app](Rect area) {
    if (!app.new_battle.toml.empty()) {
      draw_opening_position(app.ui, app.new_preview.info, app.new_preview.scene, area);
    }
  });
  column.gap(kGap);
  column.callout(state.problem, 15, ui.theme.danger, "new-problem");
  if (state.problem.empty()) {
    column.text(app.new_preview.info.title, serif(22, ui.theme.ink), "new-title");
    column.text(state.summary, sans(15, ui.theme.ink), "new-summary");
    column.text(state.composer ? "The colonels are trying it out…" : state.verdict, sans(14, ui.theme.soft_ink),
                "new-verdict");
  }
}

}  // namespace

void open_new_battle(AppState& app) {
  const Scenarios scenarios = scenarios_of(app, game_to_show(app));
  const bool has_armies = !scenarios.empty() && scenarios.front().get().ways.table;
  app.new_battle = {.game = has_armies ? game_to_show(app) : built_in_scenarios().front().game};
  app.new_battle.title = title_of_game(app, app.new_battle.game);
  app.new_battle.situations = generator::situations_for(models_for(app, app.new_battle.game).front());
  compose_another(app);
  app.open_sheet(NewBattleSheet{});
}

bool is_composing(const AppState& app) { return app.new_battle.composer && app.shows_sheet<NewBattleSheet>(); }

std::optional<double> go_on_composing(AppState& app) {
  NewBattleState& state = app.new_battle;
  keeping_refusal(state, [&] {
    if (state.composer->step()) {
      show_composed(app);
      state.composer.reset();
    }
  });
  return state.composer ? std::optional(0.0) : std::nullopt;
}

Dialog NewBattleSheet::lay_out(AppState& app, Rect screen) {
  constexpr float kBetweenHalves = 28;
  const NewBattleState& state = app.new_battle;
  const bool halved = screen.width >= 1000;
  Dialog dialog(app.ui, screen, fmt::format("A new battle: {}", state.title), halved ? 1120 : 680);
  dialog.fill_screen();
  Column& body = dialog.body();
  Column battle(app.ui, halved ? body.width() * 0.56F : body.width());
  Column choices(app.ui, halved ? body.width() - battle.width() - kBetweenHalves : body.width());
  add_battle(app, halved ? battle : body);
  add_new_battle_choices(app, halved ? choices : body);
  add_own_armies(app, halved ? choices : body);
  if (halved) {
    body.side_by_side({battle, choices}, kBetweenHalves);
  }
  const bool unready = state.toml.empty() || state.composer;
  const auto edit = [&app] { edit_new(app, workshop::imported(app.new_battle.toml)); };
  const auto play = [&app, edit] {
    edit();
    play_draft(app);
  };
  dialog.add_button({.label = "Another", .control = {.id = "another", .action = [&app] { compose_another(app); }}});
  dialog.add_button({.label = "Edit it", .control = {.id = "edit-new", .disabled = unready, .action = edit}});
  dialog.add_button(
      {.label = "Play", .tone = Tone::Primary, .control = {.id = "play-new", .disabled = unready, .action = play}});
  return dialog;
}

}  // namespace adjutant::ui
