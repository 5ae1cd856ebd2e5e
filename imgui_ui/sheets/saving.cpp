#include "imgui_ui/sheets/saving.hpp"

#include "imgui_ui/result/result_screen.hpp"
#include "imgui_ui/screens/saved_list.hpp"
#include "imgui_ui/sheets/importing.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

constexpr float kWidth = 520;

void add_text_field(Column& body, const std::string& id, const std::string& name, std::string& text) {
  body.gap(12);
  body.add(kButtonHeight,
           [&ui = body.ui(), control = text_control(id, name, text)](Rect area) { text_field(ui, area, control); });
}

bool is_blank(const std::string& text) { return text.find_first_not_of(" \t\r\n") == std::string::npos; }

}  // namespace

Dialog SavedBattleSheet::lay_out(AppState& app, Rect screen) const {
  const std::vector<ShelfEntry>& entries = app.library.entries();
  const auto found = std::ranges::find(entries, battle_id, &ShelfEntry::id);
  if (found == entries.end()) {
    return {app.ui, screen, "Deleted in another tab", kWidth};
  }
  const ShelfEntry& entry = *found;
  Dialog dialog(app.ui, screen, entry.name, kWidth);
  Column& body = dialog.body();
  body.text(joined({entry.title, entry.standing}, " · "), sans(16, app.ui.theme.ink), "standing");
  body.text(history_of(entry, app.host.now()), sans(14, app.ui.theme.soft_ink), "history");
  body.gap(16);
  if (!entry.damaged && !entry.one_way) {
    const auto assess = [&app, id = entry.id] { open_saved_result(app, id); };
    add_wide_button(body, {.label = entry.over ? "The result" : "The result so far",
                           .icon = Icon::Armies,
                           .control = {.id = "result", .action = assess}});
  }
  if (!entry.damaged) {
    add_wide_button(body, export_button("export", "Export to a file", Tone::Plain,
                                        [&app, id = entry.id] { return app.library.export_file(id); }));
    add_wide_button(body, {.label = "Rename",
                           .icon = Icon::Rename,
                           .control = {.id = "rename",
                                       .action = app.opener(RenameSheet{.battle_id = entry.id, .name = entry.name})}});
  }
  const auto discard = [&app, id = entry.id] {
    app.library.discard(id);
    app.close_sheet();
  };
  add_wide_button(
      body,
      {.label = "Delete", .icon = Icon::Delete, .tone = Tone::Danger, .control = {.id = "delete", .action = discard}});
  return dialog;
}

Dialog RenameSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Rename the battle", kWidth);
  add_text_field(dialog.body(), "name", "Name", name);
  const auto rename = [&app, this] {
    app.library.rename(battle_id, name);
    app.close_sheet();
  };
  dialog.add_button({.label = "Save the name",
                     .tone = Tone::Primary,
                     .control = {.id = "save-name", .key = "Enter", .disabled = is_blank(name), .action = rename}});
  return dialog;
}

Dialog PasteSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Paste a link or a battle", kWidth);
  dialog.body().text("Paste a letter's link here, or the whole text of an exported battle.", sans(16, app.ui.theme.ink),
                     "paste-help");
  add_text_field(dialog.body(), "pasted", "The battle's text", text);
  dialog.add_button(
      {.label = "Look at it",
       .tone = Tone::Primary,
       .control = {.id = "import-pasted", .key = "Enter", .disabled = is_blank(text), .action = [&app, this] {
                     preview_file(app, text);
                   }}});
  return dialog;
}

Dialog LeaveUnsavedSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "This battle is not saved", kWidth);
  dialog.body().text(
      "The browser refused to store it. Unless you export it, what was played since the last save is lost.",
      sans(17, app.ui.theme.ink), "unsaved-help");
  dialog.add_button({.label = "Leave anyway", .tone = Tone::Danger, .control = {.id = "leave", .action = [&app] {
                                                                                  app.library.close();
                                                                                }}});
  dialog.add_button(export_button("export", "Export", Tone::Primary));
  return dialog;
}

Dialog OtherTabSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Changed in another tab", kWidth);
  dialog.body().text(
      "Another tab has played on in this battle. Take over to carry on from where it left off, or keep what is on "
      "this screen as a separate battle.",
      sans(17, app.ui.theme.ink), "other-tab");
  dialog.add_button({.label = "Keep a copy",
                     .control = {.id = "keep-copy", .action = [&app] { app.library.keep_current_as_copy(); }}});
  dialog.add_button(
      {.label = "Take over",
       .tone = Tone::Primary,
       .control = {.id = "take-over", .action = [&app, id = app.battle().id()] { app.library.open(id); }}});
  return dialog;
}

}  // namespace adjutant::ui
