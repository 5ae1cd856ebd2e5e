#pragma once

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// Dice that count are coloured; the misses are pale.
void draw_die(Ui& ui, const SceneDie& die, Rect area);
/// The same from -1 to 1, at whatever angle the pen is.
void draw_die(Ui& ui, const SceneDie& die, const Pen& pen);

}  // namespace adjutant::ui
