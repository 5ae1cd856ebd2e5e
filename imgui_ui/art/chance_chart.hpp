#pragma once

#include "core/quick/quick_combat.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

/// A bar for each outcome, with its chance over it.
void add_chance_chart(Column& column, const quick::Chart& chart, const std::string& id);

}  // namespace adjutant::ui
