#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/open_battle.hpp"

namespace adjutant::ui {

/// What the marks on the counters mean. Of the badges, it lists those that some piece has.
void add_key_to_marks(Column& column, const OpenBattle& battle);

}  // namespace adjutant::ui
