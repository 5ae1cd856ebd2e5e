#include "imgui_ui/campaign/plan_screen.hpp"

#include "core/features/campaign/drafting.hpp"
#include "imgui_ui/campaign/campaign_screen.hpp"
#include "imgui_ui/campaign/campaign_sheets.hpp"
#include "imgui_ui/campaign/starting.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/screens/deleted_row.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

using campaign::Plan;
using Tab = PlanEditor::Tab;

void edit_plan(AppState& app, Plan plan, const std::string& id = {}) {
  campaign::Store& store = app.campaigns.store();
  app.plan_editor = std::make_unique<PlanEditor>(store, id.empty() ? store.new_id(app.host.random()) : id,
                                                 std::move(plan), !id.empty());
  app.close_sheet();
  app.notice = {};
}

void close_plan(AppState& app) {
  const Action close = [&app] {
    app.ui.controls.cover_all();
    app.plan_editor.reset();
    app.open_sheet(WorkshopSheet{});
  };
  if (app.plan_editor->saved()) {
    return close();
  }
  app.open_sheet(ConfirmSheet{"This campaign is not saved", "Unless you export it, your changes are lost.",
                              "Leave anyway", close});
}

void add_about_tab(AppState& app, Column& page) {
  const Plan& plan = app.plan_editor->plan();
  add_plan_field(page, plan_field(app, "plan-title", "Title", plan.title,
                                  [](Plan& changed, const std::string& text) { changed.title = text; }));
  add_plan_field(page, plan_field(
                           app, "plan-briefing", "Briefing", plan.briefing,
                           [](Plan& changed, const std::string& text) { changed.briefing = text; }, true));
  add_stepper(page,
              {.path = {"days"},
               .label = "Days",
               .about = "Then the higher score wins.",
               .shown = fmt::to_string(plan.days),
               .number = plan.days,
               .low = 1,
               .high = campaign::kMaxDays},
              [&app](std::int64_t days) {
                app.plan_editor->change([&](Plan& changed) { changed.days = static_cast<int>(days); });
              });
}

void draw_tabs(AppState& app, Rect area) {
  std::vector<Button> tabs;
  for (const char* name : {"About", "Map", "Armies", "Rules"}) {
    const auto tab = static_cast<Tab>(tabs.size());
    tabs.push_back({.label = name,
                    .text_size = 16,
                    .control = {.id = std::string("tab-") + name,
                                .checked = app.plan_editor->tab == tab,
                                .action = [&app, tab] { app.plan_editor->tab = tab; }}});
  }
  segmented(app.ui, Rect::around(area.centre(), std::min(area.width - 16, 560.F), 46), tabs);
}

void draw_bar(AppState& app, Rect& screen) {
  PlanEditor& editor = *app.plan_editor;
  const Rect tools = draw_title_bar(
      app.ui, screen, editor.plan().title, editor.saved() ? "A campaign, in the workshop" : "Not saved: export it now",
      3, {.id = "close-editor", .name = "Back to the workshop", .action = [&app] { close_plan(app); }});
  const auto cell = [&](int index) { return tools.column(index, 3, 2).inset(0, 4); };
  tool_button(app.ui, cell(0), Icon::Undo, "Undo",
              {.id = "undo", .name = "Undo", .disabled = !editor.can_undo(), .action = [&editor] { editor.undo(); }});
  tool_button(app.ui, cell(1), Icon::Export, "Export",
              {.id = "export", .name = "Export", .role = Twin::Role::ExportButton, .file = [&editor]() -> ExportedFile {
                 return {file_stem(editor.plan().title) + ".toml", editor.plan().toml()};
               }});
  tool_button(app.ui, cell(2), Icon::Forward, "Play",
              {.id = "play", .name = "Play", .action = [&app] { set_up_campaign(app, app.plan_editor->plan()); }});
}

void add_own_plan(AppState& app, Column& body, const campaign::StoredPlan& own) {
  body.gap(kGap);
  body.add(kButtonHeight, [&app, own](Rect area) {
    const auto is_it = [id = own.id](const campaign::StoredPlan& each) { return each.id == id; };
    if (std::ranges::any_of(app.deleted_plans, is_it)) {
      return draw_deleted_row(app.ui, area, own.id, own.plan.title, [&app, own, is_it] {
        require(app.campaigns.store().save_plan(own.id, own.plan),
                "It could not be put back, because this browser's storage is full or blocked.");
        std::erase_if(app.deleted_plans, is_it);
      });
    }
    const Rect bin = area.cut_right(kButtonHeight + kGap).inset(4, 0);
    button(app.ui, area,
           {.label = own.plan.title,
            .icon = Icon::Rename,
            .control = {.id = "edit-plan-" + own.id, .action = [&app, own] { edit_plan(app, own.plan, own.id); }}});
    tool_button(app.ui, bin, Icon::Delete, "Delete",
                {.id = "delete-plan-" + own.id, .name = "Delete " + own.plan.title, .action = [&app, own] {
                   app.deleted_plans.push_back(own);
                   app.campaigns.store().erase_plan(own.id);
                 }});
  });
}

}  // namespace

Action changing_plan(AppState& app, PlanEdit edit) {
  return [&app, edit = std::move(edit)] { app.plan_editor->change(edit); };
}

Control plan_field(AppState& app, const std::string& id, const std::string& name, const std::string& value,
                   const std::function<void(Plan&, const std::string&)>& set, bool prose) {
  const auto edit = [&app, id, set, prose](const std::string& text) {
    app.plan_editor->typed = {id, text};
    app.notice = {};
    app.plan_editor->change(
        [&](Plan& plan) { set(plan, prose ? tidy_lines(text) : tidy_line(text, Archive::kMaxName)); }, id);
  };
  const auto& [field, typed] = app.plan_editor->typed;
  return {.id = id,
          .name = name,
          .role = prose ? Twin::Role::TextArea : Twin::Role::TextField,
          .value = field == id ? typed : value,
          .edit = edit};
}

void add_plan_field(Column& column, const Control& field) {
  const Column::Draw draw = [&ui = column.ui(), field](Rect area) { text_field(ui, area, field); };
  if (field.role != Twin::Role::TextArea) {
    return add_labelled(column, field.name, "", draw, field.id);
  }
  column.gap(16);
  column.heading(field.name);
  column.add(200, draw);
}

void draw_plan_screen(AppState& app, Rect screen) {
  PlanEditor& editor = *app.plan_editor;
  draw_bar(app, screen);
  draw_tabs(app, screen.cut_top(56));
  // It keeps its room, so that the map does not move under a finger.
  const Rect strip = screen.cut_bottom(48);
  const std::string words = editor.problem().empty() ? "It can be played." : editor.problem();
  app.ui.canvas.fill(strip, app.ui.theme.panel.towards(app.ui.theme.danger, editor.problem().empty() ? 0 : 0.2F));
  app.ui.text.paragraph(strip.inset(14, 5), words, bold(14, app.ui.theme.ink));
  app.ui.controls.add_text(strip, "plan-problem", words);
  if (editor.tab == Tab::Map) {
    return draw_plan_map_tab(app, screen);
  }
  Column page(app.ui, std::min(screen.width - 28, 720.F));
  if (editor.tab == Tab::About) {
    add_about_tab(app, page);
  } else if (editor.tab == Tab::Armies) {
    add_plan_armies_tab(app, page);
  } else {
    add_campaign_rules(page, editor.plan().rules, [&editor](const campaign::Rules& rules) {
      editor.change([&](Plan& plan) { plan.rules = rules; });
    });
  }
  draw_scrolling(page, Rect::around(screen.centre(), page.width(), screen.height - 16),
                 {.id = "plan", .version = std::to_underlying(editor.tab), .backdrop = app.ui.theme.page});
}

void add_own_plans(AppState& app, Column& body, const std::string& game) {
  std::vector<campaign::StoredPlan> own = app.campaigns.store().plans();
  own.append_range(app.deleted_plans);
  std::ranges::sort(own, {}, [](const campaign::StoredPlan& each) { return std::pair(each.plan.title, each.id); });
  body.gap(24);
  body.heading("Your campaigns");
  for (const campaign::StoredPlan& each : own) {
    add_own_plan(app, body, each);
  }
  const auto begin = [&app, game] {
    const Scenarios scenarios = scenarios_of(app, game);
    require(!scenarios.empty(), "This game needs a battle first, to give the campaign its armies.");
    const ScenarioInfo& first = scenarios.front();
    edit_plan(app, campaign::first_plan(scenario_toml(app, first.id), is_built_in(first) ? first.id : ""));
  };
  std::vector<Button> starts{{.label = "New campaign",
                              .detail = "For this game",
                              .tone = Tone::Primary,
                              .control = {.id = "new-campaign", .action = begin}}};
  for (const Plan& plan : campaign::built_in_plans()) {
    starts.push_back({.label = plan.title,
                      .detail = "Edit a copy",
                      .text_size = 16,
                      .control = {.id = "from-" + plan.id, .action = [&app, &plan] {
                                    Plan copy = plan;
                                    copy.id.clear();
                                    copy.title += " (copy)";
                                    edit_plan(app, copy);
                                  }}});
  }
  add_buttons(body, starts, 240);
}

void import_plan(AppState& app, const std::string& text) {
  const Plan plan = Plan::read(text);
  const std::vector<campaign::StoredPlan>& own = app.campaigns.store().plans();
  const auto same =
      std::ranges::find(own, plan.toml(), [](const campaign::StoredPlan& each) { return each.plan.toml(); });
  edit_plan(app, plan, same == own.end() ? "" : same->id);
  app.plan_editor->keep();
}

}  // namespace adjutant::ui
