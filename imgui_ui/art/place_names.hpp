#pragma once

#include <vector>

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// Each is lettered near its place, as clear of the occupied cells as it can be.
void draw_place_names(Ui& ui, const Pen& pen, const SceneMap& map, const std::vector<int>& occupied);

}  // namespace adjutant::ui
