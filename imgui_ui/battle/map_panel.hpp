#pragma once

#include "imgui_ui/battle/offers.hpp"

namespace adjutant::ui {

/// The battlefield with its counters, and the choices that are tapped on it. `changed` is true in a scene's first
/// frame.
void draw_map_panel(AppState& app, const Offers& offers, Rect area, bool changed);

}  // namespace adjutant::ui
