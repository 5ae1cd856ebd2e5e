#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// If speech is on, says the results since it last spoke, and then the question. The whole table hears it.
void speak_what_is_new(AppState& app);

}  // namespace adjutant::ui
