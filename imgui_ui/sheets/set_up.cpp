#include "imgui_ui/sheets/set_up.hpp"

#include "core/catalogue.hpp"
#include "imgui_ui/apart/invitation_sheet.hpp"
#include "imgui_ui/lab/lab_sheet.hpp"
#include "imgui_ui/screens/scenario_cards.hpp"
#include "imgui_ui/sheets/players.hpp"
#include "imgui_ui/sheets/playing_aids.hpp"
#include "imgui_ui/sheets/rule_settings.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

Setting mode_setting(Options& options) {
  const bool table = options.mode == Mode::Table;
  return {.id = "mode",
          .label = "Play",
          .values = {"On the map", "At a table"},
          .chosen = table ? 1 : 0,
          .about = table ? "You move real figures. Adjutant cues the turn and settles each attack."
                         : "The battlefield is on the screen, and Adjutant knows where everything stands.",
          .choose = [&options](int index) { options.mode = index == 1 ? Mode::Table : Mode::Map; }};
}

Setting dice_setting(Options& options, const ScenarioInfo& scenario, std::size_t seat) {
  return {.id = "dice-" + std::to_string(seat),
          .label = scenario.seats[seat] + (scenario.seats[seat].ends_with('s') ? "' dice" : " dice"),
          .values = {"The app's", "Real dice"},
          .chosen = seat < options.real_dice.size() && options.real_dice[seat] ? 1 : 0,
          .disabled = options.story,
          .choose = [&options, seat, seats = scenario.seats.size()](int index) {
            options.real_dice.resize(seats);
            options.real_dice[seat] = index == 1;
          }};
}

Setting seat_setting(Options& options, const ScenarioInfo& scenario, const std::string& name, int seat) {
  const int seats = count_of(seat_names(scenario, options));
  return player_setting(seat, name, options.player(seat),
                        [&options, seat, seats, has_hands = scenario.ways.secret_hands](Player player) {
                          const auto one_person = [&] {
                            return std::ranges::count_if(std::views::iota(0, seats),
                                                         [&](int each) { return !options.by_computer(each); }) == 1;
                          };
                          const bool was_alone = one_person();
                          options.players.resize(std::max(count_of(options.players), seat + 1));
                          options.players.at(seat) = player;
                          options.real_cards = options.real_cards && !options.has_computer();
                          // For one person secret hands cost no passing of the device.
                          if (!was_alone && one_person()) {
                            options.secret_hands = has_hands;
                          }
                        });
}

Setting cards_setting(Options& options) {
  return {.id = "cards",
          .label = "Cards",
          .values = {"The app's", "Real cards"},
          .chosen = options.real_cards ? 1 : 0,
          .about = options.has_computer() ? "The computer cannot hold real cards." : "",
          .disabled = options.has_computer(),
          .choose = [&options](int index) {
            options.real_cards = index == 1;
            options.secret_hands = options.secret_hands && !options.real_cards;
          }};
}

Setting hands_setting(Options& options) {
  const std::string about = options.secret_hands ? "The screen is covered whenever the device changes hands."
                                                 : "Everyone may see every hand, so there is no passing the device.";
  return {.id = "hands",
          .label = "Hands",
          .values = {"Open", "Secret"},
          .chosen = options.real_cards ? kNone : static_cast<int>(options.secret_hands),
          .about = options.real_cards ? "You hold your own cards, and name each as you play it." : about,
          .disabled = options.real_cards,
          .choose = [&options](int index) { options.secret_hands = index == 1; }};
}

Setting secrets_setting(Options& options) {
  return {.id = "hands",
          .label = "Secrets",
          .values = {"Open", "Kept"},
          .chosen = static_cast<int>(options.secret_hands),
          .about = options.secret_hands ? "Each player sees only what the rules let him, until the battle is over."
                                        : "Everyone sees every number, and all of the working.",
          .choose = [&options](int index) { options.secret_hands = index == 1; }};
}

Setting story_setting(Options& options) {
  return {.id = "story",
          .label = "Story mode",
          .values = {"Off", "On"},
          .chosen = options.story ? 1 : 0,
          .about = "For a child: plain sentences, and the app rolls the dice out of sight.",
          .choose = [&options](int index) {
            options.story = index == 1;
            if (options.story) {
              options.real_dice.clear();
            }
          }};
}

Setting handicap_setting(Options& options, const std::vector<SceneSide>& sides) {
  Setting setting{.id = "handicap",
                  .label = "Helping hand",
                  .values = {"Nobody"},
                  .chosen = options.handicap + 1,
                  .about = "One side attacks a little better. The screen says so throughout.",
                  .choose = [&options](int index) { options.handicap = index - 1; }};
  for (const SceneSide& side : sides) {
    setting.values.push_back(side.name);
  }
  return setting;
}

void add_ways_to_play(AppState& app, Column& column, const ScenarioInfo& scenario, SetUpSheet& sheet) {
  Options& options = sheet.options;
  add_labelled(column, "Name", "",
               [&app, &sheet](Rect area) { text_field(app.ui, area, text_control("name", "Name", sheet.name)); });
  const WaysToPlay& ways = scenario.ways;
  if (ways.map && ways.table) {
    add_setting(column, mode_setting(options));
  }
  for (int seat = 0; const std::string& name : seat_names(scenario, options)) {
    add_setting(column, seat_setting(options, scenario, name, seat++));
  }
  if (ways.map || !ways.table) {
    const auto invite = [&app, &sheet] {
      Options chosen = under_house_rules(app, sheet.options, sheet.house_rules);
      chosen.mode = Mode::Map;
      chosen.players.clear();
      chosen.real_cards = false;
      invite_to(app, *start_battle(scenario_toml(app, sheet.scenario_id), chosen), 0, sheet.name);
    };
    column.gap(12);
    add_wide_button(column, apart_button(invite));
  }
  add_dice_and_hands(column, scenario, options);
  if (ways.table && ways.handicap) {
    add_setting(column, handicap_setting(options, preview_of(app, scenario.id).scene.sides));
  }
}

}  // namespace

void add_dice_and_hands(Column& column, const ScenarioInfo& scenario, Options& options) {
  const WaysToPlay& ways = scenario.ways;
  for (std::size_t seat = 0; ways.real_dice && seat < scenario.seats.size(); ++seat) {
    add_setting(column, dice_setting(options, scenario, seat));
  }
  if (ways.real_cards) {
    add_setting(column, cards_setting(options));
  }
  if (ways.secret_hands) {
    add_setting(column, ways.secret_unless_opened ? secrets_setting(options) : hands_setting(options));
  }
  if (ways.table) {
    add_setting(column, story_setting(options));
  }
}

Dialog SetUpSheet::lay_out(AppState& app, Rect screen) {
  constexpr float kBetweenHalves = 40;
  const ScenarioInfo& scenario = scenario_with(app, scenario_id);
  const bool halved = has_switches(scenario) && screen.width >= 1000;
  Dialog dialog(app.ui, screen, scenario.title, halved ? 1120 : 680);
  Column& body = dialog.body();
  add_warnings(body, scenario.warnings);
  if (halved) {
    Column play(app.ui, body.width() * 0.42F);
    Column rules(app.ui, body.width() - play.width() - kBetweenHalves);
    add_ways_to_play(app, play, scenario, *this);
    add_rule_settings(app, rules, scenario, options, house_rules);
    add_playing_aids(app, play.height() < rules.height() ? play : rules, scenario.ways.map, options.has_computer());
    body.side_by_side({play, rules}, kBetweenHalves);
  } else {
    add_ways_to_play(app, body, scenario, *this);
    add_rule_settings(app, body, scenario, options, house_rules);
    add_playing_aids(app, body, scenario.ways.map, options.has_computer());
  }

  const auto begin = [&app, &scenario, this] {
    Options chosen = under_house_rules(app, options, house_rules);
    chosen.seed = app.host.random();
    chosen.players.resize(chosen.has_computer() ? seat_names(scenario, chosen).size() : 0);
    app.library.start(scenario_toml(app, scenario_id), chosen, name);
  };
  const auto test = [&app, this] { open_lab(app, scenario_id, options, house_rules); };
  if (scenario.ways.map || !scenario.ways.table) {
    dialog.add_button({.label = app.ui.narrow() ? "The lab" : "Try it in the lab",
                       .icon = Icon::Lab,
                       .control = {.id = "to-lab", .action = test}});
  }
  dialog.add_button({.label = game_module(scenario.game).manifest().phrase("words", "begin", false),
                     .tone = Tone::Primary,
                     .control = {.id = "begin", .key = "Enter", .action = begin}});
  return dialog;
}

}  // namespace adjutant::ui
