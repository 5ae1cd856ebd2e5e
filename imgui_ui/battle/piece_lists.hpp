#pragma once

// Picking a piece from tiles, where there is no map to tap.

#include "imgui_ui/battle/choice_lists.hpp"

namespace adjutant::ui {

/// Too many to scan, and in more than one command.
bool is_listed_by_command(const Scene& scene, const Choices& pieces);

/// Those that have lately fought come first. A long list has a column for each command.
void add_pieces(AppState& app, Column& column, const Choices& pieces, const PromptScale& scale);

}  // namespace adjutant::ui
