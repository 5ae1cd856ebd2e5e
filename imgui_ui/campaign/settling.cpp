#include "imgui_ui/campaign/settling.hpp"

#include "core/catalogue.hpp"
#include "imgui_ui/apart/invitation_sheet.hpp"
#include "imgui_ui/campaign/campaign_sheets.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/set_up.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

using campaign::Outcome;

void settle(AppState& app, const std::function<Outcome(const campaign::Situation&)>& outcome) {
  app.campaigns.change([&](campaign::NamedCampaign& named) { named.campaign.settle(outcome(named.campaign.now())); });
  app.notice = {};
  app.close_sheet();
}

Control kept_as_typed(AppState& app, Control control) {
  control.edit = [&app, edit = control.edit](const std::string& text) {
    edit(text);
    app.campaigns.current()->typed.keep(app.host.storage());
  };
  return control;
}

void add_loss_row(AppState& app, Column& column, const std::string& name, const Outcome::Part& part) {
  std::string& typed = app.campaigns.current()->typed.lost[part.regiment];
  const Control control =
      kept_as_typed(app, text_control(fmt::format("lost-{}", part.regiment), "Men lost by " + name, typed));
  column.gap(6);
  column.add(kSmallestControl + 4, [&ui = app.ui, name, part, control](Rect area) {
    text_field(ui, area.cut_right(96), control);
    ui.text.line(area.cut_top(26), name, bold(15, ui.theme.ink));
    ui.text.line(area, fmt::format("of {} men", campaign::figure(part.men)), sans(13, ui.theme.soft_ink));
  });
}

void add_sides_losses(AppState& app, Column& column, const campaign::Situation& now, int side) {
  campaign::TypedResult& typed = app.campaigns.current()->typed;
  column.gap(16);
  column.heading(now.setting.side_name(side) + ": men lost");
  for (const Outcome::Part& part : campaign::blank_outcome(now).parts) {
    const campaign::Setting::Regiment& regiment = at(now.setting.regiments, part.regiment);
    if (regiment.side == side) {
      add_loss_row(app, column, regiment.name, part);
    }
  }
  for (const int force : now.forces_at(now.state.meeting, side)) {
    add_switch(column, {.id = fmt::format("fell-{}", force),
                        .label = now.commander_of(force) + " fell",
                        .values = {"No", "Yes"},
                        .chosen = std::ranges::contains(typed.commanders_lost, force) ? 1 : 0,
                        .choose = [&app, &typed, force](int fell) {
                          std::erase(typed.commanders_lost, force);
                          typed.commanders_lost.insert(typed.commanders_lost.end(), static_cast<std::size_t>(fell),
                                                       force);
                          typed.keep(app.host.storage());
                        }});
  }
}

struct LossesSheet {
  static Dialog lay_out(AppState& app, Rect screen) {
    OpenCampaign& open = *app.campaigns.current();
    const campaign::Situation now = open.campaign().now();
    campaign::TypedResult& typed = open.typed;
    Dialog dialog(app.ui, screen, campaign::key_of(now).title, 620);
    Column& body = dialog.body();
    body.text(
        "Fight it by any rules, with these troops. Then give each regiment's loss: a number of men, a share such as "
        "25%, or all.",
        sans(15, app.ui.theme.ink), "losses-help");
    const int unsaid = typed.winner ? kSides : kNone;
    add_switch(body,
               {.id = "winner",
                .label = "Who won",
                .values = {now.setting.side_name(0), now.setting.side_name(1), "A draw"},
                .chosen = typed.winner.value_or(kNone) == kNone ? unsaid : typed.winner.value_or(kNone),
                .about = fmt::format("After a draw, {} keep the field.", now.setting.side_name(now.state.defender)),
                .choose = [&app, &typed](int index) {
                  typed.winner = index == kSides ? kNone : index;
                  typed.keep(app.host.storage());
                }});
    for (int side = 0; side < kSides; ++side) {
      add_sides_losses(app, body, now, side);
    }
    body.gap(16);
    body.heading("For the gazette");
    Control story = kept_as_typed(app, text_control("story", "What happened", typed.story));
    story.role = Twin::Role::TextArea;
    body.add(90, [&ui = app.ui, story](Rect area) { text_field(ui, area, story); });
    dialog.add_button({.label = "Enter the result",
                       .tone = Tone::Primary,
                       .control = {.id = "enter-result", .action = [&app, &typed] {
                                     settle(app,
                                            [&](const campaign::Situation& present) { return typed.outcome(present); });
                                   }}});
    return dialog;
  }
};

void open_losses(AppState& app) {
  OpenCampaign& open = *app.campaigns.current();
  if (const campaign::Situation now = open.campaign().now(); open.typed.seed != campaign::key_of(now).seed) {
    open.typed = campaign::TypedResult::kept_in(app.host.storage(), now);
  }
  app.open_sheet(LossesSheet{});
}

struct BattleSetUp {
  ScenarioInfo scenario;
  Options options;

  Dialog lay_out(AppState& app, Rect screen) {
    Dialog dialog(app.ui, screen, scenario.title, 620);
    dialog.body().text(scenario.summary, sans(16, app.ui.theme.ink), "battle-summary");
    add_dice_and_hands(dialog.body(), scenario, options);
    if (options.mode == Mode::Map && !options.has_computer()) {
      dialog.body().gap(12);
      add_wide_button(
          dialog.body(), apart_button([&app] {
            const campaign::Situation now = app.campaigns.current()->campaign().now();
            invite_to(app, *start_battle(campaign::scenario_for(now), campaign::battle_options(now, Mode::Map)), 0, "");
          }));
    }
    dialog.add_button(
        {.label = "Begin the battle",
         .tone = Tone::Primary,
         .control = {.id = "begin", .key = "Enter", .action = [&app, this] { app.campaigns.begin_battle(options); }}});
    return dialog;
  }
};

void set_up_battle(AppState& app, Mode mode) {
  const campaign::Situation now = app.campaigns.current()->campaign().now();
  app.open_sheet(BattleSetUp{std::get<ScenarioInfo>(check_toml(campaign::scenario_for(now))),
                             campaign::battle_options(now, mode)});
}

void add_begun_battle(AppState& app, Column& dock, const std::string& id) {
  const std::vector<ShelfEntry>& entries = app.library.entries();
  add_wide_button(dock, {.label = "Go on with the battle",
                         .detail = at(entries, index_of(entries, id)).standing,
                         .tone = Tone::Primary,
                         .control = {.id = "open-battle", .action = [&app, id] { app.library.open(id); }}});
  const ConfirmSheet sure{"Fight it another way?",
                          "The battle that has been begun is deleted. The first screen can bring it back.",
                          "Delete the battle", [&app, id] {
                            app.library.discard(id);
                            app.close_sheet();
                          }};
  add_wide_button(dock, {.label = "Fight it another way",
                         .tone = Tone::Aside,
                         .control = {.id = "another-way", .action = app.opener(sure)}});
}

}  // namespace

void add_ways_to_settle(AppState& app, Column& dock) {
  const campaign::Situation now = app.campaigns.current()->campaign().now();
  std::array<int, kSides> men{};
  for (const int regiment : campaign::fielded(now)) {
    men.at(static_cast<std::size_t>(at(now.setting.regiments, regiment).side)) +=
        at(now.state.regiments, regiment).present;
  }
  dock.text(fmt::format("{} have {} men there, and {} {}.", now.setting.side_name(0), campaign::figure(men[0]),
                        now.setting.side_name(1), campaign::figure(men[1])),
            sans(15, app.ui.theme.soft_ink), "armies-there");
  if (const std::string begun = app.campaigns.begun_battle(); !begun.empty()) {
    return add_begun_battle(app, dock, begun);
  }
  const auto way = [](const char* id, const char* label, const char* detail, Action action) -> Button {
    return {.label = label,
            .detail = detail,
            .text_size = 16,
            .control = {.id = id, .answer = true, .action = std::move(action)}};
  };
  add_buttons(dock,
              {way("on-map", "On the map", "Here on the screen", [&app] { set_up_battle(app, Mode::Map); }),
               way("at-table", "At a table", "With your figures", [&app] { set_up_battle(app, Mode::Table); }),
               way("by-computers", "By the computers", "Settled at once",
                   [&app] { settle(app, campaign::settled_by_computers); }),
               way("elsewhere", "By other rules", "Enter the losses", [&app] { open_losses(app); })},
              160);
}

Button return_button(AppState& app, bool with_result) {
  return {.label = with_result ? "Send the result" : "Back to the campaign",
          .tone = with_result ? Tone::Primary : Tone::Plain,
          .control = {.id = with_result ? "send-result" : "to-campaign",
                      .action = [&app, with_result] { app.campaigns.leave_battle(with_result); }}};
}

}  // namespace adjutant::ui
