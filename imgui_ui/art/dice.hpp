#pragma once

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// Dice that count are coloured; the misses are pale.
void draw_die(Ui& ui, const SceneDie& die, Rect area);

}  // namespace adjutant::ui
