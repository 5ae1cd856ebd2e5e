#pragma once

// What a guided battle adds to the screen.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Cuts the sentence's band off the top of the screen. Nothing, in any other battle.
void draw_lesson(AppState& app, Rect& screen);
/// The id of the choice that a guide or a hint points at, or kNone.
int suggested_choice(const OpenBattle& battle);
/// A green ring round its control. Call it last.
void draw_suggestions(Ui& ui);

}  // namespace adjutant::ui
