#pragma once

#include "core/scene/report.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

inline constexpr float kTumblingSeconds = 2.1F;

/// A throw, some seconds after it: the dice roll in beside the fight, lie long enough to be read, and shrink away.
void draw_tumbling_dice(Ui& ui, const std::vector<SceneDie>& dice, Rect fight, Rect window, float seconds);

}  // namespace adjutant::ui
