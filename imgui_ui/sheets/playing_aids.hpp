#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// The switches for speech, where the browser has it, and for turning the map. The device remembers both.
void add_playing_aids(AppState& app, Column& column, bool has_map, bool has_computer);

}  // namespace adjutant::ui
