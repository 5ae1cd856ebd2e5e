#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// The four things that people come for, each with its picture.
void add_ways_in(AppState& app, Column& page);

}  // namespace adjutant::ui
