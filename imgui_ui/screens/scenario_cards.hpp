#pragma once

#include "core/catalogue.hpp"
#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// A tab for each game, and a card for each scenario of the one shown, with its map and the ways to start it.
void add_scenario_cards(Desk& desk, Column& page);
/// A scenario as it starts.
const Preview& preview_of(Desk& desk, const std::string& id);

void add_game_tabs(Column& page, const std::string& shown, const std::function<void(const std::string&)>& show);

std::vector<std::string> side_names(Desk& desk, const ScenarioInfo& scenario, const Options& options);

}  // namespace adjutant::ui
