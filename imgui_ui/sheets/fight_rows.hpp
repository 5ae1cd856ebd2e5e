// The form and the outcome of one fight, for quick combat and for the editor.
#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/quick_combat_state.hpp"

namespace adjutant::ui {

inline constexpr float kFightRowHeight = 46;

/// Each row goes in whichever of the columns is the shortest, so that as few as possible are below the fold.
void add_part(Ui& ui, QuickCombatState& quick, std::span<Column> columns, Fight::Part part, const char* heading);
/// Any result, and the working.
void add_outcome(Ui& ui, QuickCombatState& quick, Column& column);
void add_odds(const QuickCombatState& quick, Column& column);
/// The values of the row that is being listed.
void add_listing(Ui& ui, QuickCombatState& quick, Column& body);

void add_fight_in_one_column(Ui& ui, QuickCombatState& quick, Column& column);

}  // namespace adjutant::ui
