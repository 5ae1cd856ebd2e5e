#include "imgui_ui/screens/battle_finder.hpp"

#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/screens/scenario_cards.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// From 1. Each bound is the most of its band.
int band_of(int number, int first, int second) { return number <= first ? 1 : (number <= second ? 2 : 3); }

void add_campaigns(BattleFinder& finder, const Scenarios& scenarios, Column& body) {
  std::vector<std::string> campaigns{""};
  for (const ScenarioInfo& scenario : scenarios) {
    if (!std::ranges::contains(campaigns, scenario.campaign)) {
      campaigns.push_back(scenario.campaign);
    }
  }
  std::vector<Button> buttons;
  for (const std::string& campaign : campaigns) {
    buttons.push_back(option_button(fmt::format("campaign-{}", buttons.size()),
                                    campaign.empty() ? "Any campaign" : campaign, "", campaign == finder.campaign,
                                    [&finder, campaign] { finder.campaign = campaign; }));
  }
  add_buttons(body, buttons, 150);
}

}  // namespace

Dialog BattleFinder::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Find a battle", 1120);
  dialog.fill_screen();
  Column& body = dialog.body();
  Scenarios scenarios = scenarios_of(app, game);
  std::erase_if(scenarios, [&](const ScenarioInfo& scenario) {
    return game.empty() && scenario.campaign.empty() && !scenario.historical;
  });
  add_campaigns(*this, scenarios, body);
  const bool beside = body.width() > 900;
  std::array halves{Column(app.ui, body.width() / 2 - 12), Column(app.ui, body.width() / 2 - 12)};
  add_setting(beside ? halves[0] : body, {.id = "size",
                                          .label = "Units",
                                          .values = {"Any", "To 24", "To 40", "More"},
                                          .chosen = size,
                                          .choose = [this](int index) { size = index; }});
  add_setting(beside ? halves[1] : body, {.id = "time",
                                          .label = "Hours",
                                          .values = {"Any", "To 1", "To 2", "More"},
                                          .chosen = time,
                                          .choose = [this](int index) { time = index; }});
  if (beside) {
    body.gap(kGap);
    body.side_by_side({halves[0], halves[1]}, 24);
  }
  std::erase_if(scenarios, [&](const ScenarioInfo& scenario) {
    return (!campaign.empty() && scenario.campaign != campaign) ||
           (size != 0 && size != band_of(scenario.units, 24, 40)) ||
           (time != 0 && time != band_of(scenario.minutes, 60, 120));
  });
  body.gap(12);
  body.text(scenarios.empty() ? "No battle fits all of that." : counted(count_of(scenarios), "battle"),
            bold(14, app.ui.theme.soft_ink), "found");
  body.gap(kGap);
  add_cards(app, body, scenarios, game.empty());
  return dialog;
}

}  // namespace adjutant::ui
