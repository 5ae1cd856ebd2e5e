#include "imgui_ui/lab/lab_sheet.hpp"

#include "core/features/lab/words/wording.hpp"
#include "imgui_ui/screens/scenario_cards.hpp"
#include "imgui_ui/sheets/rule_settings.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

constexpr float kBetweenHalves = 36;

void choose_scenario(LabState::Plan& plan, const std::string& id) {
  plan.scenario = id;
  plan.rules = {};
  plan.house_rules = {};
  plan.swept.clear();
}

bool can_be_tried(const ScenarioInfo& scenario) { return scenario.ways.map || !scenario.ways.table; }

/// Its game, or the id of the rulebook that it is in.
std::string tab_of(AppState& app, const ScenarioInfo& scenario) {
  for (const workshop::OwnFile& file : app.own_files.files()) {
    if (std::ranges::any_of(file.scenarios,
                            [&](const workshop::OwnScenario& own) { return own.info.id == scenario.id; })) {
      return file.id;
    }
  }
  return scenario.game;
}

void add_scenario_choice(AppState& app, Column& body, const ScenarioInfo& chosen) {
  LabState::Plan& plan = app.lab.plan;
  const std::string tab = tab_of(app, chosen);
  add_game_tabs(app, body, tab, [&app, &plan](const std::string& game) {
    const Scenarios scenarios = scenarios_of(app, game);
    const auto first = std::ranges::find_if(scenarios, can_be_tried);
    require(first != scenarios.end(),
            "The lab needs a battle with a map. Edit the rules, and give one a map in the Map tab.");
    choose_scenario(plan, first->get().id);
  });
  std::vector<Button> buttons;
  for (const ScenarioInfo& scenario : scenarios_of(app, tab)) {
    if (can_be_tried(scenario)) {
      buttons.push_back({.label = scenario.title,
                         .tone = scenario.id == chosen.id ? Tone::Chosen : Tone::Plain,
                         .text_size = 15,
                         .control = {.id = "lab-scenario-" + scenario.id,
                                     .role = Twin::Role::Radio,
                                     .checked = scenario.id == chosen.id,
                                     .action = [&plan, id = scenario.id] { choose_scenario(plan, id); }}});
    }
  }
  body.grid(count_of(buttons), std::min(body.fitting(200, kGap), count_of(buttons)), 48, kGap,
            [&ui = app.ui, buttons](int index, Rect cell) { button(ui, cell, at(buttons, index)); });
}

Setting player_setting(Player& player, const std::string& name, int side) {
  constexpr int kFirst = static_cast<int>(Player::Random);
  return {.id = fmt::format("lab-player-{}", side),
          .label = name,
          .values = {"Random", "Greedy", "Colonel", "Marshal"},
          .chosen = static_cast<int>(player) - kFirst,
          .about = player == Player::Marshal ? "With a tenth of its usual search. Even so, it is slow." : "",
          .choose = [&player](int index) { player = static_cast<Player>(kFirst + index); }};
}

Setting games_setting(LabState::Plan& plan) {
  static constexpr std::array kCounts{50, 200, 500, 1000, 2000};
  return {.id = "lab-games",
          .label = "How many",
          .values = {"50", "200", "500", "1,000", "2,000"},
          .chosen = static_cast<int>(std::ranges::find(kCounts, plan.games) - kCounts.begin()),
          .about = "Four times as many halve the margin of error.",
          .choose = [&plan](int index) { plan.games = at(kCounts, index); }};
}

Setting enquiry_setting(LabState::Plan& plan, bool by_rulebook) {
  static constexpr std::array kAbout{
      "Who wins, how long it takes, and what it costs.",
      "Both sets of rules get the same seeds, so that luck partly cancels out.",
      "Tries one number of the rules at several values, on the same seeds, and plots the result.",
      "Each type fights each other type, one against one, a tenth as many times from each side."};
  std::vector<std::string> values{"One set", "Two sets", "A number", "Duels"};
  values.resize(by_rulebook ? 4 : 3);
  if (static_cast<int>(plan.enquiry) >= count_of(values)) {
    plan.enquiry = lab::Enquiry::OneSet;
  }
  return {.id = "lab-compare",
          .label = "Try",
          .values = values,
          .chosen = static_cast<int>(plan.enquiry),
          .about = at(kAbout, static_cast<int>(plan.enquiry)),
          .choose = [&plan](int index) {
            const bool compared = plan.compares();
            plan.enquiry = static_cast<lab::Enquiry>(index);
            if (plan.compares() && !compared) {
              plan.rules[1] = plan.rules[0];
              plan.house_rules[1] = plan.house_rules[0];
            }
          }};
}

/// Side by side if there is room.
void add_halves(Column& body, const std::function<void(Column&, int)>& fill) {
  if (body.width() < 860) {
    fill(body, 0);
    fill(body, 1);
    return;
  }
  std::vector<Column> halves(2, Column(body.ui(), (body.width() - kBetweenHalves) / 2));
  fill(halves[0], 0);
  fill(halves[1], 1);
  body.gap(16);
  body.side_by_side(std::move(halves), kBetweenHalves);
}

void add_plan(AppState& app, Dialog& dialog) {
  Column& body = dialog.body();
  LabState::Plan& plan = app.lab.plan;
  const ScenarioInfo& scenario = scenario_with(app, plan.scenario);
  body.text("The computer plays both sides, many times over, and tells you what the rules come to.",
            sans(15, app.ui.theme.soft_ink), "lab-about");
  add_scenario_choice(app, body, scenario);
  const std::vector<std::string> sides = side_names(app, scenario, plan.rules[0]);
  add_halves(body, [&](Column& half, int which) {
    for (int side = 0; which == 0 && side < count_of(sides); ++side) {
      add_setting(half, player_setting(plan.players.at(side), at(sides, side), side));
    }
    if (which == 1) {
      add_setting(half, games_setting(plan));
      add_setting(half, enquiry_setting(plan, game_module(scenario.game).manifest().by_rulebook));
    }
  });
  add_halves(body, [&](Column& half, int set) {
    if (set == 0 || plan.compares()) {
      half.gap(20);
      half.heading(plan.compares() ? fmt::format("Rules {}", lab::set_letter(set)) : "Rules");
      add_rule_settings(app, half, scenario, plan.rules.at(set), plan.house_rules.at(set),
                        plan.compares() ? lab::set_letter(set) : "");
    } else if (plan.enquiry == lab::Enquiry::Sweep) {
      add_sweep_choice(app, half);
    }
  });
  const auto run = [&app, &plan] {
    std::vector<Options> rules(plan.compares() ? 2 : 1);
    for (std::size_t set = 0; set < rules.size(); ++set) {
      rules[set] = under_house_rules(app, plan.rules.at(set), plan.house_rules.at(set));
    }
    app.lab.start(scenario_toml(app, plan.scenario), rules);
    app.notice = {};
    ++app.sheets_opened;
  };
  dialog.add_button(
      {.label = "Run", .tone = Tone::Primary, .control = {.id = "lab-run", .key = "Enter", .action = run}});
}

std::string for_each(lab::Enquiry enquiry, const std::string& lead) {
  static constexpr std::array kEach{"", "under each set of rules", "at each value", "from each side, for each pair"};
  return enquiry == lab::Enquiry::OneSet ? "" : lead + at(kEach, static_cast<int>(enquiry));
}

void add_progress(AppState& app, Dialog& dialog) {
  Ui& ui = app.ui;
  Column& body = dialog.body();
  const LabState& lab = app.lab;
  body.text(lab.legend().title, serif(28, ui.theme.ink), "lab-title");
  body.gap(10);
  body.text(fmt::format("{} of {} {}s played{}", lab.played(), lab.plan.seeds(), lab::game_word(lab.legend()),
                        for_each(lab.experiment().enquiry(), ", ")),
            sans(18, ui.theme.ink), "lab-progress");
  body.gap(12);
  body.add(14, [&ui, share = real(lab.played()) / real(lab.plan.seeds())](Rect area) {
    ui.canvas.fill(area, ui.theme.rule.faded(0.6F), 7);
    ui.canvas.fill(area.cut_left(std::max(area.width * share, 14.F)), ui.theme.primary, 7);
  });
  dialog.add_button({.label = "Stop",
                     .detail = "What has been played is kept",
                     .control = {.id = "lab-stop", .key = "s", .action = [&app] { app.lab.stop(); }}});
}

bool is_outdated(AppState& app) {
  const lab::Experiment& played = app.lab.experiment();
  const auto has_changed = [&](const lab::RuleSet& set) {
    return !set.house_rules.empty() &&
           !std::ranges::contains(app.own_files.files(), set.house_rules, &workshop::OwnFile::toml);
  };
  return played.scenario != scenario_toml(app, app.lab.plan.scenario) || std::ranges::any_of(played.rules, has_changed);
}

void add_outcome(AppState& app, Dialog& dialog, const lab::Findings& findings) {
  Ui& ui = app.ui;
  Column& body = dialog.body();
  const std::string game = lab::game_word(findings.legend);
  body.text(findings.legend.title, serif(26, ui.theme.ink), "lab-title");
  body.text(fmt::format("{}{} · {}", counted(findings.games, game), for_each(findings.enquiry, " "),
                        joined(app.lab.players(), " against ")),
            sans(15, ui.theme.soft_ink), "lab-played");
  body.gap(12);
  if (is_outdated(app)) {
    body.callout("The scenario or the house rules have been changed since this run. These are the old results.", 15,
                 ui.theme.danger, "lab-outdated");
  }
  add_findings(body, findings);
  const auto again = [&app] {
    app.lab.clear();
    ++app.sheets_opened;
  };
  dialog.add_button(
      {.label = ui.narrow() ? "Back" : "Change the plan", .control = {.id = "lab-again", .action = again}});
  for (int set = 0; set < findings.sets() && findings.enquiry != lab::Enquiry::Sweep; ++set) {
    const std::string under = findings.sets() > 1 ? fmt::format("Under {}", lab::set_name(findings.legend, set)) : "";
    const auto open = [&app, set, game] {
      app.lab.open_typical(set);
      app.notice = {.text = fmt::format("Playing that {} again, to open it…", game)};
    };
    dialog.add_button({.label = ui.narrow() ? "Typical" : fmt::format("Open a typical {}", game),
                       .detail = under,
                       .tone = Tone::Primary,
                       .control = {.id = fmt::format("lab-typical-{}", set), .action = open}});
  }
}

}  // namespace

void open_lab(AppState& app) {
  if (app.lab.plan.scenario.empty()) {
    const Scenarios shown = scenarios_of(app, game_to_show(app));
    const auto first = std::ranges::find_if(shown, can_be_tried);
    app.lab.plan.scenario = first == shown.end() ? built_in_scenarios().front().id : first->get().id;
  }
  app.open_sheet(LabSheet{});
}

void open_lab(AppState& app, const std::string& scenario, const Options& options, const std::string& house_rules) {
  app.lab.clear();
  app.lab.plan = {.scenario = scenario, .rules = {options, options}, .house_rules = {house_rules, house_rules}};
  open_lab(app);
}

Dialog LabSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "The lab", app.lab.running() ? 560 : 1120);
  if (app.lab.running()) {
    add_progress(app, dialog);
    return dialog;
  }
  dialog.fill_screen();
  if (const auto& findings = app.lab.findings()) {
    add_outcome(app, dialog, *findings);
  } else {
    add_plan(app, dialog);
  }
  return dialog;
}

}  // namespace adjutant::ui
