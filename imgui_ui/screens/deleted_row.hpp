#pragma once

#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// Stands in a list where a deleted battle or file stood, so that nothing moves under the finger. Its Undo is at the
/// far end from where Delete was.
void draw_deleted_row(Ui& ui, Rect area, const std::string& id, const std::string& name, Action undo);

}  // namespace adjutant::ui
