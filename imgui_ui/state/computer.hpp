#pragma once

// The computer's turns and hints on the page: thought out in slices between frames, and played slowly enough to follow.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// It rests while the players look at anything else.
bool computer_has_work(AppState& app);
/// A few milliseconds of that work. Gives the milliseconds to wait before the next, or nothing once the scene has
/// changed.
std::optional<double> work_for_computer(AppState& app);

}  // namespace adjutant::ui
