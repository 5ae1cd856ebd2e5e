#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// On the result screen, if any of the battle's units are in My armies.
void add_service_entry(AppState& app, Column& page, const assessor::Record& record,
                       const assessor::Assessment& assessment);

}  // namespace adjutant::ui
