#pragma once

// The assessor's screen. It stands in front of the open battle, and changes nothing in it.

#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// For the open battle, ended or not. Throws InputError for a game with no armies.
void open_result(AppState& app);
/// The same for a battle in the saved list, to which closing it returns.
void open_saved_result(AppState& app, const std::string& id);
/// "The result", or "Call a halt" while the battle goes on.
Button result_button(AppState& app, Tone tone);
Button books_button(AppState& app);

bool shows_result(AppState& app);
void draw_result_screen(AppState& app, Rect screen);
}  // namespace adjutant::ui
