#pragma once

// The workshop's screen for a campaign.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

void draw_plan_screen(AppState& app, Rect screen);
/// In the workshop's sheet: the player's own of that game, and the ways to begin one.
void add_own_plans(AppState& app, Column& body, const std::string& game);
/// Throws InputError.
void import_plan(AppState& app, const std::string& text);

// What its tabs share.
using PlanEdit = std::function<void(campaign::Plan&)>;
Action changing_plan(AppState& app, PlanEdit edit);
/// A text field that is one line of the plan, or with `prose` several.
Control plan_field(AppState& app, const std::string& id, const std::string& name, const std::string& value,
                   const std::function<void(campaign::Plan&, const std::string&)>& set, bool prose = false);
void add_plan_field(Column& column, const Control& field);
void draw_plan_map_tab(AppState& app, Rect area);
void add_plan_armies_tab(AppState& app, Column& page);

}  // namespace adjutant::ui
