#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

void draw_campaign_screen(AppState& app, Rect screen);

/// Gives an answer, or makes a correction, and closes any sheet.
Action answering(AppState& app, const campaign::Answer& answer);
/// The viewer's share of a day's news.
void add_day_lines(const OpenCampaign& open, Column& column, const campaign::Chapter& chapter, const std::string& id);
/// The bar of a screen that has a way back, a title, and tools at its right. Gives the room for so many tools.
Rect draw_title_bar(Ui& ui, Rect& screen, const std::string& title, const std::string& detail, int tools, Control back);

}  // namespace adjutant::ui
