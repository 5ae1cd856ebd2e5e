#include "imgui_ui/sheets/sheets.hpp"

#include "imgui_ui/sheets/saving.hpp"

namespace adjutant::ui {

void draw_open_sheet(AppState& app, Rect screen) {
  if (app.library.current() != nullptr && app.battle().save_result() == SaveResult::ChangedElsewhere) {
    OtherTabSheet::lay_out(app, screen).draw(kNone, [&app] { app.library.close(); });
  } else if (app.sheet) {
    app.sheet->lay_out(app, screen).draw(app.sheets_opened, app.closer());
  }
}

Button export_button(const std::string& id, const std::string& label, Tone tone, std::function<ExportedFile()> file) {
  return {.label = label,
          .icon = Icon::Export,
          .tone = tone,
          .control = {.id = id, .role = Twin::Role::ExportButton, .file = std::move(file)}};
}

Control text_control(const std::string& id, const std::string& name, std::string& text) {
  return {.id = id, .name = name, .value = text, .edit = [&text](const std::string& typed) { text = typed; }};
}

void add_wide_button(Column& column, const Button& spec) {
  column.gap(10);
  column.add(kButtonHeight, [&ui = column.ui(), spec](Rect area) { button(ui, area, spec); });
}

void add_warnings(Column& column, const std::vector<std::string>& warnings) {
  for (int index = 0; const std::string& warning : warnings) {
    column.callout(warning, 14, column.ui().theme.danger, "warning-" + std::to_string(index++));
  }
}

Action correction_opener(AppState& app, const Correction& subject) {
  return [&app, subject] {
    app.battle().begin_correction(subject);
    app.close_sheet();
  };
}

void leave_battle(AppState& app) {
  app.game_shown = app.battle().info().manifest->id;
  if (app.battle().save_result() == SaveResult::Refused) {
    app.battle().save();
  }
  if (app.battle().save_result() == SaveResult::Refused) {
    app.open_sheet(LeaveUnsavedSheet{});
  } else {
    app.library.close();
    if (app.campaigns.current() != nullptr && app.campaigns.current()->saved) {
      app.campaigns.close();
    }
  }
}

}  // namespace adjutant::ui
