#pragma once

// Setting up a battle for players who each have a device.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct InvitationSheet {
  NamedBattle named;
  std::string caution;  ///< Of this battle alone.
  std::vector<int> player_counts;
  int players = 2;
  std::vector<std::vector<int>> shares;
  int share = 0;

  Dialog lay_out(AppState& app, Rect screen);
};

Button apart_button(Action action);
/// Opens the sheet, for a new battle from that chapter of this one.
void invite_to(AppState& app, const Battle& battle, int chapter, const std::string& name,
               const std::string& caution = {});
void invite_to_open_battle(AppState& app);

/// The choice among the shares, and what a player should know before he takes one.
void add_seat_choice(Column& body, const PlayApart& battle, const std::vector<std::vector<int>>& shares, int& share);

}  // namespace adjutant::ui
