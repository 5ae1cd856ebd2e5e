#pragma once

#include <string>

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

void add_saved_list(AppState& app, Column& page);

/// "Played 2 hours ago · never exported"
std::string history_of(const ShelfEntry& entry, std::int64_t now);

}  // namespace adjutant::ui
