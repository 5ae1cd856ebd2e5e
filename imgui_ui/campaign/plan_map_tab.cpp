// Drawing a campaign's towns, roads and rivers.

#include "core/features/campaign/drafting.hpp"
#include "imgui_ui/campaign/campaign_map.hpp"
#include "imgui_ui/campaign/plan_screen.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

using campaign::Plan;
using Tool = PlanEditor::Tool;

Plan::Town& town_in(Plan& plan, int town) { return plan.towns.at(static_cast<std::size_t>(town)); }

void tap_ground(PlanEditor& editor, int x, int y) {
  if (editor.tool == Tool::Towns) {
    editor.change([&](Plan& plan) { campaign::add_town(plan, x, y); });
    editor.town = count_of(editor.plan().towns) - 1;
  } else if (editor.tool == Tool::Rivers) {
    editor.change([&](Plan& plan) {
      plan.rivers.resize(plan.rivers.size() + (editor.in_river ? 0 : 1));
      plan.rivers.back().append_range(std::array{x, y});
    });
    editor.in_river = true;
  } else if (editor.tool == Tool::Move && editor.town != kNone) {
    editor.change(
        [&](Plan& plan) { std::tie(town_in(plan, editor.town).x, town_in(plan, editor.town).y) = std::pair(x, y); });
  } else {
    editor.town = kNone;
  }
}

void tap_town(PlanEditor& editor, int town) {
  if (editor.tool == Tool::Rivers) {
    return tap_ground(editor, at(editor.plan().towns, town).x, at(editor.plan().towns, town).y);
  }
  const int before = std::exchange(editor.town, town);
  if (editor.tool == Tool::Roads && before != kNone) {
    editor.town = kNone;
    if (before != town) {
      editor.change([&](Plan& plan) { campaign::change_road(plan, before, town); });
    }
  }
}

void add_choice(AppState& app, Column& panel, Setting setting, const std::function<void(Plan&, int)>& set) {
  setting.choose = [&app, set](int value) { app.plan_editor->change([&](Plan& plan) { set(plan, value); }); };
  add_switch(panel, setting);
}

void add_sides_part(AppState& app, Column& panel, int side, const std::string& town) {
  const Plan::Side& own = at(app.plan_editor->plan().sides, side);
  const auto side_in = [side](Plan& plan) -> Plan::Side& { return plan.sides.at(static_cast<std::size_t>(side)); };
  add_choice(app, panel,
             {.id = "goal-" + own.id,
              .label = "The goal of " + own.name,
              .values = {"No", "Yes"},
              .chosen = own.goal == town ? 1 : 0},
             [=](Plan& plan, int is_goal) {
               std::string& goal = side_in(plan).goal;
               goal = is_goal == 1 ? town : (goal == town ? "" : goal);
             });
  std::vector<Button> forces;
  for (std::size_t force = 0; force < own.forces.size(); ++force) {
    const bool here = own.forces[force].at == town;
    forces.push_back(option_button(fmt::format("begins-{}-{}", side, force), own.forces[force].name,
                                   here ? "Begins here" : "Put it here", here,
                                   changing_plan(app, [=](Plan& plan) { side_in(plan).forces[force].at = town; })));
  }
  add_buttons(panel, forces, 160);
}

void add_town_fields(AppState& app, Column& panel, int id) {
  const Plan& plan = app.plan_editor->plan();
  const Plan::Town& town = at(plan.towns, id);
  add_plan_field(panel, plan_field(app, "name-of-" + town.id, "Name", town.name,
                                   [id](Plan& changed, const std::string& text) { town_in(changed, id).name = text; }));
  add_stepper(panel,
              {.path = {"points"},
               .label = "Points",
               .shown = fmt::to_string(town.points),
               .number = town.points,
               .high = campaign::kMaxPoints},
              [&app, id](std::int64_t points) {
                app.plan_editor->change([&](Plan& changed) { town_in(changed, id).points = static_cast<int>(points); });
              });
  add_choice(app, panel, {.id = "depot", .label = "A depot", .values = {"No", "Yes"}, .chosen = town.depot ? 1 : 0},
             [id](Plan& changed, int depot) { town_in(changed, id).depot = depot == 1; });
  add_choice(app, panel,
             {.id = "ground",
              .label = "Its field",
              .values = {"Open", "Ridge", "Crossing"},
              .chosen = std::to_underlying(town.ground)},
             [id](Plan& changed, int ground) { town_in(changed, id).ground = static_cast<campaign::Ground>(ground); });
  add_choice(app, panel,
             {.id = "holder",
              .label = "Held at first by",
              .values = {"Nobody", plan.sides[0].name, plan.sides[1].name},
              .chosen = index_of(plan.sides, town.holder) + 1},
             [id](Plan& changed, int holder) {
               town_in(changed, id).holder = holder == 0 ? "" : at(changed.sides, holder - 1).id;
             });
  for (int side = 0; side < kSides; ++side) {
    add_sides_part(app, panel, side, town.id);
  }
  add_wide_button(panel,
                  {.label = "Remove the town",
                   .icon = Icon::Delete,
                   .tone = Tone::Danger,
                   .control = {.id = "remove-town", .action = [&app, id] {
                                 app.plan_editor->change([&](Plan& changed) { campaign::remove_town(changed, id); });
                                 app.plan_editor->town = kNone;
                               }}});
}

Column panel_for(AppState& app, float width) {
  constexpr std::array kHelp{"Tap open country to add a town, or a town to change it.",
                             "Tap a town, and then where it should be.",
                             "Tap two towns for a road. The same two again make it a bad road, and then take it away.",
                             "Tap along its course. A river is only scenery."};
  PlanEditor& editor = *app.plan_editor;
  Column panel(app.ui, width);
  add_switch(panel, {.id = "tool",
                     .label = "Draw",
                     .values = {"Towns", "Move", "Roads", "Rivers"},
                     .chosen = std::to_underlying(editor.tool),
                     .choose = [&editor](int tool) {
                       editor.tool = static_cast<Tool>(tool);
                       editor.town = editor.tool >= Tool::Roads ? kNone : editor.town;
                       editor.in_river = false;
                     }});
  panel.gap(6);
  panel.text(kHelp.at(std::to_underlying(editor.tool)), sans(14, app.ui.theme.soft_ink), "tool-help");
  if (editor.tool == Tool::Rivers) {
    const auto remove = [&editor] {
      editor.change([](Plan& plan) { plan.rivers.pop_back(); });
      editor.in_river = false;
    };
    add_buttons(panel,
                {{.label = "Begin another",
                  .control = {.id = "another-river",
                              .disabled = !editor.in_river,
                              .action = [&editor] { editor.in_river = false; }}},
                 {.label = "Remove the last",
                  .control = {.id = "remove-river", .disabled = editor.plan().rivers.empty(), .action = remove}}},
                150);
  } else if (editor.tool == Tool::Towns && editor.town != kNone) {
    add_town_fields(app, panel, editor.town);
  }
  return panel;
}

}  // namespace

void draw_plan_map_tab(AppState& app, Rect area) {
  PlanEditor& editor = *app.plan_editor;
  const Rect side =
      area.width > area.height ? area.cut_right(std::min(390.F, area.width / 2)) : area.cut_bottom(area.height * 0.42F);
  draw_campaign_map(app.ui,
                    {.plan = editor.plan(),
                     .picture = opening_picture(editor.plan()),
                     .look = &editor.look,
                     .chosen_town = editor.town,
                     .tap_town = [&editor](int town) { tap_town(editor, town); },
                     .tap_ground = [&editor](int x, int y) { tap_ground(editor, x, y); }},
                    area);
  app.ui.canvas.fill(side, app.ui.theme.panel);
  draw_scrolling(panel_for(app, side.width - 28), side.inset(14, 10),
                 {.id = "plan-panel", .version = editor.town, .backdrop = app.ui.theme.panel});
}

}  // namespace adjutant::ui
