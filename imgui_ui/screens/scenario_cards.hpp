#pragma once

#include "core/catalogue.hpp"
#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {

/// A tab for each game, and a card for each scenario of the one shown, with its map and the ways to start it.
void add_scenario_cards(AppState& app, Column& page);
void add_cards(AppState& app, Column& page, const Scenarios& scenarios, bool name_games);

/// "12 units · about 20 minutes"
std::string size_of(const ScenarioInfo& scenario);
void draw_preview(Ui& ui, const Preview& preview, Rect area);

/// A scenario as it starts.
const Preview& preview_of(AppState& app, const std::string& id);

/// Without `offered`, it has every game.
void add_game_tabs(AppState& app, Column& page, const std::string& shown,
                   const std::function<void(const std::string&)>& show,
                   const std::function<bool(const std::string&)>& offered = {});

/// The same as buttons, for a dialog.
void add_game_choice(AppState& app, Column& column, const std::string& shown,
                     const std::function<void(const std::string&)>& show,
                     const std::function<bool(const std::string&)>& offered = {});

std::vector<std::string> side_names(AppState& app, const ScenarioInfo& scenario, const Options& options);

}  // namespace adjutant::ui
