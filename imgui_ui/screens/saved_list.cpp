#include "imgui_ui/screens/saved_list.hpp"

#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/screens/deleted_row.hpp"
#include "imgui_ui/sheets/saving.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

std::string ago(std::int64_t then, std::int64_t now) {
  const auto minutes = static_cast<int>((now - then) / 60);
  if (minutes < 1) {
    return "just now";
  }
  if (minutes < 60) {
    return fmt::format("{} min ago", minutes);
  }
  const int hours = minutes / 60;
  return fmt::format("{} ago", hours < 24 ? counted(hours, "hour") : counted(hours / 24, "day"));
}

void draw_entry(AppState& app, const ShelfEntry& entry, Rect area) {
  Ui& ui = app.ui;
  const std::string history = history_of(entry, app.host.now());
  Rect row = area;
  const Rect more = row.cut_right(kButtonHeight);
  const bool pressed = ui.controls.add(
      row, {.id = "open-" + entry.id,
            .name = joined({fmt::format("Open {}", entry.name), entry.due, entry.standing, history}, ", "),
            .action = [&app, id = entry.id] { app.library.open(id); }});
  draw_plate(ui, area, entry.damaged ? Tone::Danger : Tone::Plain, pressed);
  ui.canvas.fill({more.x, more.y + 12, 1, more.height - 24}, ui.theme.rule);
  tool_button(ui, more, Icon::More, "",
              {.id = "manage-" + entry.id,
               .name = fmt::format("Rename, export or delete {}", entry.name),
               .action = app.opener(SavedBattleSheet{.battle_id = entry.id})});

  const Icon mode = entry.mode == Mode::Map ? Icon::Map : Icon::Table;
  draw_icon(ui.canvas, entry.damaged ? Icon::Info : mode, row.cut_left(52).centre(), 22, ui.theme.soft_ink);
  row = row.inset(0, 7);
  row.cut_right(6);
  const TextStyle name = ui.text.shrunk(entry.name, serif(19, ui.theme.ink), row.width, 15);
  ui.text.line(row.cut_top(25), ui.text.with_both_ends(entry.name, name, row.width), name);
  Rect line = row.cut_top(20);
  if (!entry.due.empty()) {
    const TextStyle due = bold(14, entry.ours ? ui.theme.primary : ui.theme.soft_ink);
    ui.text.line(line.cut_left(std::min(ui.text.width(entry.due, due) + 10, line.width)), entry.due, due);
  }
  ui.text.line(line, entry.standing, sans(14, entry.damaged ? ui.theme.danger : ui.theme.ink));
  ui.text.line(row, history, sans(12.5F, ui.theme.soft_ink));
}

}  // namespace

std::string history_of(const ShelfEntry& entry, std::int64_t now) {
  if (entry.damaged) {
    return "";
  }
  return fmt::format(
      "Played {} · {}", ago(entry.saved_at, now),
      entry.exported_at == 0 ? "never exported" : fmt::format("exported {}", ago(entry.exported_at, now)));
}

void add_saved_list(AppState& app, Column& page) {
  std::vector<ShelfEntry> entries = app.library.entries();
  entries.append_range(app.library.discarded());
  std::ranges::sort(entries, {}, [](const ShelfEntry& entry) { return std::pair(-entry.saved_at, entry.id); });
  if (entries.empty()) {
    page.text("None yet. A battle saves itself on this device after every answer.", sans(15, app.ui.theme.soft_ink),
              "no-battles");
  }
  page.grid(count_of(entries), page.fitting(360, 10), 78, 10, [&app, entries](int index, Rect cell) {
    const ShelfEntry& entry = at(entries, index);
    if (!std::ranges::contains(app.library.discarded(), entry.id, &ShelfEntry::id)) {
      return draw_entry(app, entry, cell);
    }
    draw_deleted_row(app.ui, cell, entry.id, entry.name, [&app, id = entry.id] { app.library.restore(id); });
  });
}

}  // namespace adjutant::ui
