#pragma once

// The rows of buttons at the foot of a prompt.

#include "imgui_ui/battle/choice_lists.hpp"

namespace adjutant::ui {

/// The buttons that are the interface's own, and answer nothing.
std::vector<Button> side_buttons(AppState& app, bool odds_in_view);
/// The plain and primary buttons, in the order in which they were offered: Yes, then No.
std::vector<Button> usual_buttons(AppState& app, const Offers& offers, const PromptScale& scale);
/// In play by file, while another device has the question.
void add_waiting_buttons(AppState& app, Column& column);

/// One row if they fit, and otherwise an even grid.
void add_asides(AppState& app, Column& column, const Choices& choices);
/// Side buttons keep their own width, and answers share the rest.
void add_button_row(Column& column, const std::vector<Button>& side, const std::vector<Button>& answers, float height);

}  // namespace adjutant::ui
