#pragma once

// A letter or an invitation that has come in.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// For one that needs the player's word.
struct ArrivalSheet {
  apart::Arrival arrival;
  ShelfEntry summary;
  std::vector<std::vector<int>> shares;  ///< Of the free seats, if this device has none.
  int share = 0;

  Dialog lay_out(AppState& app, Rect screen);
};

/// The next letter of a battle that is here is simply played. Throws InputError.
void take_delivery(AppState& app, apart::Delivery delivery);
/// For the open battle, in which this device has no seat.
void offer_free_seats(AppState& app);

}  // namespace adjutant::ui
