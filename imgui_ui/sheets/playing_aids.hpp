#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// The switches that the device remembers: pace, sound, speech and how the map is shown.
void add_playing_aids(AppState& app, Column& column, bool has_map, bool has_computer);

}  // namespace adjutant::ui
