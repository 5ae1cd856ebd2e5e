#pragma once

#include "core/scene/fight.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

/// "<1%" for "under 1%".
std::string short_percent(double chance);
/// A bar for each outcome, with its chance over it.
void draw_chance_bars(Ui& ui, Rect area, const std::vector<Fight::Chart::Bar>& bars, Colour colour, float text_size);
/// The same under a heading.
void add_chance_chart(Column& column, const Fight::Chart& chart, const std::string& id);

}  // namespace adjutant::ui
