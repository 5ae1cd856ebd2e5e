#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// For the open battle, or else for a game's first.
void open_how_to_play(AppState& app, const std::string& game = {});
/// Opens the rules that a text names.
Action rules_opener(AppState& app, const std::string& text);
/// The question with its help and working.
std::string what_is_asked(const Scene& scene);
/// For words whose terms lead to rules. A child's have no underlines.
Marking marking_of_rules(AppState& app);

}  // namespace adjutant::ui
