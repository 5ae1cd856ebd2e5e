#pragma once

// How a screen is shared between a map and the panel that asks about it.

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// Fills a panel, and returns the room inside it.
Rect paper(Ui& ui, Rect area, float padding);

/// What a dock grows by while it holds a hand of cards or a form.
inline constexpr float kRoomForCards = 72;

float dock_height(Rect area);
float side_panel_width(Rect area);
/// A dock suits a wide map, and a panel at the side a squarer one.
bool suits_dock(const SceneMap& map, Rect area);

}  // namespace adjutant::ui
