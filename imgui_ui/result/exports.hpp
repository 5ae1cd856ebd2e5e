#pragma once

// The report and its pictures, as files and for the clipboard.

#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

ExportedFile report_file(AppState& app);
ExportedFile position_file(AppState& app);
/// Saves the scene's map as a PNG. It is disabled where the app does not know the positions.
Button picture_button(AppState& app, const Scene& scene);

struct CopyReportSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
