#pragma once

// What can be done with the players' own scenarios and house rules. Whatever throws here has lost nothing.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

using Scenarios = std::vector<std::reference_wrapper<const ScenarioInfo>>;

/// The built-in ones, and then the players' own that can be played. Good for this frame.
Scenarios scenarios_of(AppState& app, const std::string& game);
/// The first built-in one, if another tab has deleted it.
const ScenarioInfo& scenario_with(AppState& app, const std::string& id);
std::string scenario_toml(AppState& app, const std::string& id);
/// The player's rulebook that has this id; null if there is none. Good for this frame.
const workshop::OwnFile* own_game(AppState& app, const std::string& id);
bool is_built_in(const ScenarioInfo& scenario);
std::string title_of_game(AppState& app, const std::string& id);
/// As scenarios_of takes it.
std::string game_of_scenario(AppState& app, const std::string& id);
/// A built-in game's id, or that of a player's rulebook.
std::string game_to_show(AppState& app);

/// No battle, and no file from the workshop.
bool has_nothing_stored(AppState& app);
/// A scenario that has no map is played at a table.
Options usual_options(const ScenarioInfo& scenario);

/// With the present text of the set that has this id, if any. Throws InputError if it cannot be played.
Options under_house_rules(AppState& app, Options options, const std::string& id);

/// It is not stored until it is changed or played.
void edit_new(AppState& app, workshop::Draft draft);
void edit_file(AppState& app, const workshop::OwnFile& file);
/// The copy of a set of house rules is its next version.
void edit_copy(AppState& app, const std::string& toml);
/// Stays open, the first time, if the draft is not saved.
void close_editor(AppState& app);
void play_draft(AppState& app);
void discard_file(AppState& app, const workshop::OwnFile& file);
void restore_file(AppState& app, const workshop::OwnFile& file);
ExportedFile draft_file(const workshop::Draft& draft);

void revise_rules(AppState& app);
void apply_revision(AppState& app);

/// An army list, a scenario, house rules, a battle or a backup, by what it holds and what is open.
void take_file(AppState& app, std::string_view bytes);

}  // namespace adjutant::ui
