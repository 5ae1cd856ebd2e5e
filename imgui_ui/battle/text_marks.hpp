#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// For this frame: a unit's counter stands beside its name, and terms that have a rule can be underlined.
void mark_texts(AppState& app);

}  // namespace adjutant::ui
