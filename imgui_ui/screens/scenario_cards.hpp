#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// A tab for each game, and a card for each scenario of the one shown, with its map and the ways to start it.
void add_scenario_cards(Desk& desk, Column& page);

}  // namespace adjutant::ui
