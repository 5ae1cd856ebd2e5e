#pragma once

#include "imgui_ui/battle/offers.hpp"

namespace adjutant::ui {

/// A menu of corrections, in the place of the question: under its own banner and in its own colour, so that nobody
/// takes it for play. `changed` is as for the map panel.
void draw_corrections(AppState& app, const Offers& offers, Rect screen, bool changed);

}  // namespace adjutant::ui
