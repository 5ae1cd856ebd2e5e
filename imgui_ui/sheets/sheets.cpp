#include "imgui_ui/sheets/sheets.hpp"

#include "imgui_ui/battle/odds.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/lab/lab_sheet.hpp"
#include "imgui_ui/sheets/quick_combat.hpp"

namespace adjutant::ui {
namespace {

using MakeDialog = Dialog (*)(Desk&, Rect);

MakeDialog maker_of(SheetKind kind) {
  switch (kind) {
    case SheetKind::None:
      return nullptr;
    case SheetKind::SetUp:
      return set_up_sheet;
    case SheetKind::SavedBattle:
      return saved_battle_sheet;
    case SheetKind::Rename:
      return rename_sheet;
    case SheetKind::Paste:
      return paste_sheet;
    case SheetKind::Send:
      return send_sheet;
    case SheetKind::Arrival:
      return arrival_sheet;
    case SheetKind::Restore:
      return restore_sheet;
    case SheetKind::QuickCombat:
      return quick_combat_sheet;
    case SheetKind::About:
      return about_sheet;
    case SheetKind::Menu:
      return menu_sheet;
    case SheetKind::LeaveUnsaved:
      return leave_unsaved_sheet;
    case SheetKind::Briefing:
      return briefing_sheet;
    case SheetKind::Recap:
      return recap_sheet;
    case SheetKind::Log:
      return log_sheet;
    case SheetKind::Cards:
      return cards_sheet;
    case SheetKind::Armies:
      return armies_sheet;
    case SheetKind::Piece:
      return piece_sheet;
    case SheetKind::UndoAgreement:
      return undo_agreement_sheet;
    case SheetKind::Odds:
      return odds_sheet;
    case SheetKind::Lab:
      return lab_sheet;
    case SheetKind::Workshop:
      return workshop_sheet;
    case SheetKind::ArmyList:
      return army_list_sheet;
    case SheetKind::Reference:
      return reference_sheet;
    case SheetKind::Rolls:
      return rolls_sheet;
    case SheetKind::Invent:
      return invent_sheet;
  }
  return nullptr;
}

}  // namespace

void draw_open_sheet(Desk& desk, Rect screen) {
  if (desk.library.current() != nullptr && desk.battle().save_result() == SaveResult::ChangedElsewhere) {
    other_tab_sheet(desk, screen).draw(kNone, [&desk] { desk.library.close(); });
  } else if (const MakeDialog make = maker_of(desk.sheet.kind); make != nullptr) {
    make(desk, screen).draw(desk.sheets_opened, desk.opener());
  }
}

Button export_button(const std::string& id, const std::string& label, Tone tone, std::function<ExportedFile()> file) {
  return {.label = label,
          .icon = Icon::Export,
          .tone = tone,
          .control = {.id = id, .role = Twin::Role::ExportButton, .file = std::move(file)}};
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
    desk.sheet = {};
  };
}

void leave_battle(Desk& desk) {
  desk.game_shown = desk.battle().info().manifest->id;
  if (desk.battle().save_result() == SaveResult::Refused) {
    desk.battle().save();
  }
  if (desk.battle().save_result() == SaveResult::Refused) {
    desk.open_sheet({.kind = SheetKind::LeaveUnsaved});
  } else {
    desk.library.close();
  }
}

}  // namespace adjutant::ui
