#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// An army list, for My armies or for a campaign's force. `take` closes the sheet, or throws InputError.
void ask_for_recruits(AppState& app, const std::string& for_whom, const workshop::Draft& draft,
                      const std::string& nation, std::function<void(const std::vector<workshop::Recruit>&)> take);
/// False unless that sheet is open.
bool take_list_file(AppState& app, const std::string& text);

/// Nothing while the field is empty. Throws InputError.
std::optional<int> typed_figure(const std::string& text, const char* what, int least, int most);

}  // namespace adjutant::ui
