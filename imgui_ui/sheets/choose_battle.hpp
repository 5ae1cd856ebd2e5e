#pragma once

// The short ways into a battle, from the first screen.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

enum class Purpose : std::uint8_t { Computer, Table };

/// Without a scenario, it offers the game's first.
void choose_battle(AppState& app, Purpose purpose, const std::string& game, const std::string& scenario = {});

/// The guided battles.
struct LearnSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

void begin_guided_battle(AppState& app, const std::string& game);

}  // namespace adjutant::ui
