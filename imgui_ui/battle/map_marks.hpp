#pragma once

// What is drawn on the map to show the state of a question.

#include "imgui_ui/battle/offers.hpp"
#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {

/// Under the counters: the hexes on offer, the pieces concerned, and what was inspected.
void draw_hex_marks(AppState& app, const Pen& pen, const Offers& offers);
/// Over the counters: keys, dice and the line of an attack.
void draw_map_labels(AppState& app, const Pen& pen, const Offers& offers);
/// What the marks on offered hexes mean, when some cost more than others.
std::string lesser_cells_legend(const Offers& offers);

}  // namespace adjutant::ui
