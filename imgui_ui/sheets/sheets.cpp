#include "imgui_ui/sheets/sheets.hpp"

#include "imgui_ui/sheets/saving.hpp"

namespace adjutant::ui {

void draw_open_sheet(Desk& desk, Rect screen) {
  if (desk.library.current() != nullptr && desk.battle().save_result() == SaveResult::ChangedElsewhere) {
    OtherTabSheet::lay_out(desk, screen).draw(kNone, [&desk] { desk.library.close(); });
  } else if (desk.sheet) {
    desk.sheet->lay_out(desk, screen).draw(desk.sheets_opened, desk.closer());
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

Action corrector(Desk& desk, const Correction& subject) {
  return [&desk, subject] {
    desk.battle().begin_correction(subject);
    desk.close_sheet();
  };
}

void leave_battle(Desk& desk) {
  desk.game_shown = desk.battle().info().manifest->id;
  if (desk.battle().save_result() == SaveResult::Refused) {
    desk.battle().save();
  }
  if (desk.battle().save_result() == SaveResult::Refused) {
    desk.open_sheet(LeaveUnsavedSheet{});
  } else {
    desk.library.close();
  }
}

}  // namespace adjutant::ui
