#pragma once

// Sending the open battle's letter, and waiting for the next.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct LetterSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

/// For the prompt, while this device has nothing to answer.
std::vector<Button> waiting_buttons(AppState& app);
/// Its link or its file has left the device.
void note_letter_sent(AppState& app);
std::string link_notice(Delivery how, std::size_t length);

}  // namespace adjutant::ui
