// A quick run of the lab on the scenario that is being edited.
#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// It has a map, and can be played.
bool can_try_fairness(const AppState& app);
void try_fairness(AppState& app);
/// From a worker. At the end, a battle that is found uneven says so on its card.
void take_fairness_part(AppState& app, const std::string& text);
/// How the run stands; empty if there is none of the draft as it now is.
std::string fairness_words(const AppState& app);

}  // namespace adjutant::ui
