#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Whose dice and cards are real, whether hands are secret, and story mode.
void add_dice_and_hands(Column& column, const ScenarioInfo& scenario, Options& options);

struct SetUpSheet {
  std::string scenario_id;
  std::string name;
  Options options;
  std::string house_rules;  ///< The id of the set chosen, whose text is read as the battle begins.

  Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
