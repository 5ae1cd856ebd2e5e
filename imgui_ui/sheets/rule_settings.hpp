#pragma once

#include "core/catalogue.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

bool has_switches(const ScenarioInfo& scenario);

/// The choice of preset, and the switches of the one that is chosen. Taps change `options`, which must outlive them.
/// `set` begins their ids, where one screen has two.
void add_rule_settings(Column& column, const ScenarioInfo& scenario, Options& options, const std::string& set = {});

}  // namespace adjutant::ui
