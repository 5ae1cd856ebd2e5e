#pragma once

// The assessor's screen. It stands in front of the open battle, and changes nothing in it.

#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// For the open battle, ended or not. Throws InputError for a game with no armies.
void open_result(Desk& desk);
/// The same for a battle in the saved list, to which closing it returns.
void open_saved_result(Desk& desk, const std::string& id);
/// "The result", or "Call a halt" while the battle goes on.
Button result_button(Desk& desk, Tone tone);

bool shows_result(Desk& desk);
void draw_result_screen(Desk& desk, Rect screen);
/// The page that one of this screen's export buttons stands for. It has no name for any other button.
ExportedFile export_result_page(Desk& desk, std::string_view twin_id);

}  // namespace adjutant::ui
