#pragma once

// The choices that are shown in the panel and not on the map.

#include "imgui_ui/battle/offers.hpp"
#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/kit/widgets.hpp"

namespace adjutant::ui {

/// How large a prompt is set. Panels try the largest first.
struct PromptScale {
  float question = 0;  ///< Type sizes.
  float help = 0;
  float label = 0;
  float control = 0;     ///< The height of a button or a tile.
  float tile_width = 0;  ///< At least.
  float gap = 0;
  bool last_resort = false;  ///< There is none smaller, so save height by any means.
  bool snug_rows = false;    ///< A row of two values has its label beside it, even in a narrow panel.
};

Button choice_button(AppState& app, const Choice& choice, const PromptScale& scale);

/// Small buttons for the seldom wanted. Their second lines go, longest first, until the row fits `room`.
std::vector<Button> aside_buttons(AppState& app, const Choices& asides, float room);
/// The natural width of buttons in a row, with a gap after each.
float row_width(const Ui& ui, const std::vector<Button>& buttons);

void add_form(AppState& app, Column& column, const Choices& values, const PromptScale& scale);
/// A hand as upright cards if `room` allows; otherwise, and for a whole deck, as strips.
void add_cards(AppState& app, Column& column, const Choices& cards, float room);
void add_numbers(AppState& app, Column& column, const Choices& numbers, const PromptScale& scale);
void add_buttons(AppState& app, Column& column, const Choices& buttons, const PromptScale& scale);

}  // namespace adjutant::ui
