#pragma once

// My armies: the list of them, one army, and one regiment or officer.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct MyArmiesSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

/// False unless a regiment's or an officer's sheet is open.
bool take_members_photograph(AppState& app, const std::string& id, int width, int height);
/// On the result screen, if any of the battle's units are in My armies.
void add_service_entry(AppState& app, Column& page, const assessor::Record& record,
                       const assessor::Assessment& assessment);

}  // namespace adjutant::ui
