#pragma once

#include "core/catalogue.hpp"
#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

bool has_switches(const ScenarioInfo& scenario);

/// The choice of house rules, or else of a preset and its switches. Taps change `options` and `house_rules`, an id,
/// which must outlive them.
/// `set` begins their ids, where one screen has two.
void add_rule_settings(AppState& app, Column& column, const ScenarioInfo& scenario, Options& options,
                       std::string& house_rules, const std::string& set = {});

}  // namespace adjutant::ui
