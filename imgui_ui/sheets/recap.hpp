#pragma once

// After a break, a battle reopens with whose turn it is, the score and the last few events.

#include <string>

#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

// Each of these does nothing on the first screen.
void note_leaving(Desk& desk);
void recap_on_waking(Desk& desk);
void recap_on_opening(Desk& desk);

/// The turn and the score, to be said aloud.
std::string recap_in_brief(const Scene& scene);

}  // namespace adjutant::ui
