#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// A card for each built-in scenario, with its map and the ways to start it.
void add_scenario_cards(Desk& desk, Column& page);

}  // namespace adjutant::ui
