#pragma once

// Who plays a seat: a person, or the computer at one of its levels.

#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct Level {
  Player player;
  const char* name;
  const char* about;
};

inline constexpr std::array kLevels{
    Level{Player::Greedy, "Greedy", "Easy: it rushes in"},
    Level{Player::Colonel, "Colonel", "Fair: rules of thumb"},
    Level{Player::Marshal, "Marshal", "Hard: it thinks ahead"},
};

Setting player_setting(int seat, const std::string& name, Player player, const std::function<void(Player)>& choose);

/// In mid-battle.
struct PlayersSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
