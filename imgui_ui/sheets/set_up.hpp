#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct SetUpSheet {
  std::string scenario_id;
  std::string name;
  Options options;
  std::string house_rules;  ///< The id of the set chosen, whose text is read as the battle begins.

  Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
