#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Once for each answer, if sound is on. It goes by what the whole table may see.
void sound_what_is_new(AppState& app);

}  // namespace adjutant::ui
