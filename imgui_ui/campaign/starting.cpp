#include "imgui_ui/campaign/starting.hpp"

#include "imgui_ui/campaign/campaign_map.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/screens/deleted_row.hpp"
#include "imgui_ui/sheets/players.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

struct CampaignSetUp {
  campaign::Setting setting;
  bool shows_rules = false;

  void begin(AppState& app) {
    campaign::Setting chosen(setting.plan);
    chosen.players = setting.players;
    chosen.seed = app.host.random();
    require(!app.plan_editor || app.plan_editor->saved(),
            "Your changes to this campaign are not saved. Export it first.");
    app.campaigns.add({{setting.plan.title, campaign::Campaign(chosen)}});
  }

  Dialog lay_out(AppState& app, Rect screen) {
    Dialog dialog(app.ui, screen, setting.plan.title, 760);
    Column& body = dialog.body();
    dialog.add_button(
        {.label = shows_rules ? "The briefing" : "The rules",
         .control = {.id = "campaign-rules", .action = app.opener(CampaignSetUp{setting, !shows_rules})}});
    dialog.add_button({.label = "Begin",
                       .tone = Tone::Primary,
                       .control = {.id = "begin-campaign",
                                   .key = "Enter",
                                   .disabled = setting.by_computer(0) && setting.by_computer(1),
                                   .action = [&app, this] { begin(app); }}});
    if (shows_rules) {
      add_campaign_rules(body, setting.rules(), [this](const campaign::Rules& rules) { setting.plan.rules = rules; });
      return dialog;
    }
    for (int side = 0; side < kSides; ++side) {
      add_setting(body,
                  player_setting(side, setting.side_name(side), at(setting.players, side), [this, side](Player player) {
                    setting.players.at(static_cast<std::size_t>(side)) = player;
                  }));
    }
    body.gap(6);
    body.text(
        "One side at least is a person's. The computer marches alike at every level, from its own reports, and fights "
        "its battles at the level chosen.",
        sans(13.5F, app.ui.theme.soft_ink), "levels-help");
    body.gap(14);
    body.add(std::clamp(body.width() * 0.5F, 280.F, 340.F), [&ui = app.ui, this](Rect area) {
      // No forces, since each side is to know the other's only by report.
      draw_campaign_map(ui, {setting.plan, {.holders = opening_picture(setting.plan).holders}}, area);
    });
    body.gap(14);
    add_briefing(body, setting);
    return dialog;
  }
};

struct CampaignArrival {
  std::string text;
  campaign::NamedCampaign named;
  campaign::Likeness likeness;

  Dialog lay_out(AppState& app, Rect screen) const {
    using Kind = campaign::Likeness::Kind;
    constexpr std::array kWords{"", "This conflicts with your campaign “{}”, which stays as it is.",
                                "This continues your campaign “{}”.",
                                "Your campaign “{}” has all of its marches and results."};
    Dialog dialog(app.ui, screen, named.name, 620);
    dialog.body().text(campaign::standing_of(named.campaign), serif(22, app.ui.theme.ink), "standing");
    dialog.body().gap(14);
    dialog.body().callout(replaced(kWords.at(std::to_underlying(likeness.kind)), "{}", likeness.name), 16,
                          app.ui.theme.primary, "kinship");
    const auto take = [&app, this] {
      campaign::CampaignFile file = campaign::read_campaign_file(text);
      // Another tab may have played on while this sheet was open.
      const campaign::Likeness here = app.campaigns.store().likeness_of(file.named.campaign);
      if (here.kind == Kind::Known) {
        file.named.campaign = app.campaigns.store().find(here.id)->campaign.value_or(file.named.campaign);
      }
      app.campaigns.add(std::move(file), here.kind >= Kind::Continues ? here.id : "");
    };
    constexpr std::array kLabels{"Add the campaign", "Keep both", "Carry on", "Open mine"};
    dialog.add_button({.label = kLabels.at(std::to_underlying(likeness.kind)),
                       .tone = Tone::Primary,
                       .control = {.id = "take-arrival", .key = "Enter", .action = take}});
    return dialog;
  }
};

Button plan_button(AppState& app, const std::string& id, const campaign::Plan& plan) {
  return {.label = plan.title,
          .detail = fmt::format("Begin: {}, {}", counted(count_of(plan.towns), "town"), counted(plan.days, "day")),
          .icon = Icon::Map,
          .control = {.id = "begin-" + id, .action = [&app, &plan] { set_up_campaign(app, plan); }}};
}

void add_stored(AppState& app, Column& page) {
  for (const campaign::StoredCampaign& stored : app.campaigns.store().campaigns()) {
    const Button spec{
        .label = stored.name,
        .detail = stored.standing,
        .tone = stored.campaign ? Tone::Chosen : Tone::Danger,
        .control = {.id = "campaign-" + stored.id, .action = [&app, id = stored.id] { app.campaigns.open(id); }}};
    page.gap(10);
    page.add(kButtonHeight, [&app, spec, id = stored.id](Rect area) {
      const Rect bin = area.cut_right(kButtonHeight + kGap).inset(4, 0);
      button(app.ui, area, spec);
      tool_button(app.ui, bin, Icon::Delete, "Delete",
                  {.id = "delete-campaign-" + id, .name = "Delete " + spec.label, .action = [&app, id] {
                     app.campaigns.discard(id);
                   }});
    });
  }
  for (const Campaigns::Deleted& gone : app.campaigns.deleted()) {
    page.gap(10);
    page.add(kButtonHeight, [&app, id = gone.id, name = gone.name](Rect area) {
      draw_deleted_row(app.ui, area, id, name, [&app, id] { app.campaigns.restore(id); });
    });
  }
}

}  // namespace

void add_campaigns(AppState& app, Column& page) {
  add_stored(app, page);
  std::vector<Button> plans;
  for (const campaign::Plan& plan : campaign::built_in_plans()) {
    plans.push_back(plan_button(app, plan.id, plan));
  }
  for (const campaign::StoredPlan& own : app.campaigns.store().plans()) {
    plans.push_back(plan_button(app, own.id, own.plan));
  }
  add_buttons(page, plans, 300);
}

void set_up_campaign(AppState& app, const campaign::Plan& plan) {
  campaign::Setting setting(plan);
  campaign::check_battles(setting);
  setting.players = {Player::Person, app.settings.level()};
  app.open_sheet(CampaignSetUp{setting});
}

void preview_campaign(AppState& app, std::string_view text) {
  require(app.library.current() == nullptr || app.battle().save_result() == SaveResult::Saved,
          "The battle on screen is not saved. Export it before you open a campaign.");
  const campaign::NamedCampaign named = campaign::read_campaign_file(text).named;
  app.open_sheet(CampaignArrival{std::string(text), named, app.campaigns.store().likeness_of(named.campaign)});
}

void add_briefing(Column& body, const campaign::Setting& setting) {
  const Theme& theme = body.ui().theme;
  body.text(setting.plan.briefing, serif(17, theme.ink), "briefing");
  body.gap(12);
  body.callout(campaign::aims_in_words(setting), 15, theme.gold, "aims");
  body.gap(8);
  body.text(
      "On the map, a square town is a depot, a figure is its points, a red name is a goal, and a dashed road is a bad "
      "one. A hollow counter is only a report.",
      sans(14, theme.soft_ink), "map-key");
}

void add_campaign_rules(Column& body, campaign::Rules rules,
                        const std::function<void(const campaign::Rules&)>& change) {
  const Theme& theme = body.ui().theme;
  const auto changing = [rules, change](int group, int figure, int value) {
    campaign::Rules changed = rules;
    const campaign::RuleGroup found = at(campaign::groups_of(changed), group);
    if (figure == kNone) {
      *found.on = value == 1;
    } else {
      *at(found.figures, figure).value = value;
    }
    change(changed);
  };
  for (int place = 0; const campaign::RuleGroup& group : campaign::groups_of(rules)) {
    const int index = place++;
    const bool on = group.on == nullptr || *group.on;
    body.gap(22);
    body.heading(group.name + (on ? "" : ": off"));
    body.text(group.about, sans(15, on ? theme.ink : theme.soft_ink), "rule-" + group.id);
    if (change && group.on != nullptr) {
      add_switch(body, {.id = group.id,
                        .label = group.name,
                        .values = {"Off", "On"},
                        .chosen = on ? 1 : 0,
                        .choose = [changing, index](int value) { changing(index, kNone, value); }});
    }
    for (int figure = 0; change && on && figure < count_of(group.figures); ++figure) {
      const campaign::RuleFigure& each = at(group.figures, figure);
      add_stepper(body,
                  {.path = {group.id, each.key},
                   .label = each.label,
                   .shown = fmt::to_string(*each.value),
                   .number = *each.value,
                   .low = each.least,
                   .high = each.most},
                  [changing, index, figure](std::int64_t value) { changing(index, figure, static_cast<int>(value)); });
    }
  }
}

}  // namespace adjutant::ui
