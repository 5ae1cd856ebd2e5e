#pragma once

#include "imgui_ui/battle/offers.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

/// The cards worth a glance between turns: the Tactician cards of a player who is choosing a card, or every hand of
/// allies who are conferring. Empty at other times, and when the cards are not known.
Column lay_out_hands(AppState& app, const Offers& offers, float width);

}  // namespace adjutant::ui
