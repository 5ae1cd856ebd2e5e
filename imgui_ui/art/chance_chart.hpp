#pragma once

#include "core/quick/quick_combat.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

/// "<1%" for "under 1%".
std::string short_percent(double chance);
/// A bar for each outcome, with its chance over it.
void draw_chance_bars(Ui& ui, Rect area, const std::vector<quick::Chart::Bar>& bars, Colour colour, float text_size);
/// The same under a heading.
void add_chance_chart(Column& column, const quick::Chart& chart, const std::string& id);

}  // namespace adjutant::ui
