#pragma once

#include <string>

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// One paragraph of the log: the result, then the dice and the working.
void add_report(Column& column, const Report& report, float text_size, const std::string& id,
                const std::vector<SceneSide>& sides = {}, const Action& open = {});
/// The same in a battle, where tapping it opens the rules that it names.
void add_report(AppState& app, Column& column, const Report& report, float text_size, const std::string& id);

/// What has just happened, or what was tapped on the map, in the largest type up to `text_size` that fits `room`.
Column lay_out_news(AppState& app, float width, float room, float text_size);
void draw_news(AppState& app, const Column& news, Rect area, Colour backdrop);

}  // namespace adjutant::ui
