// The table of every type against every other.

#include "core/features/lab/words/wording.hpp"
#include "imgui_ui/lab/lab_sheet.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

void draw_duels_cell(Ui& ui, const lab::Findings& findings, int type, int enemy, Rect cell) {
  const lab::Duels& duels = at(at(findings.duels, type), enemy);
  if (duels.fought == 0) {
    return ui.canvas.fill(cell, ui.theme.rule.faded(0.25F), 3);
  }
  const float lead = real(duels.won - duels.lost) / real(duels.fought);
  const std::string words =
      fmt::format("{}{}", std::lround(100.0 * duels.won / duels.fought), cell.width > 44 ? "%" : "");
  ui.canvas.fill(cell, ui.theme.raised.towards(lead > 0 ? ui.theme.primary : ui.theme.danger, std::abs(lead) * 0.45F),
                 3);
  ui.text.centred(cell.centre(), words, ui.text.shrunk(words, bold(15, ui.theme.ink), cell.width - 2, 8));
  ui.controls.add_text(cell, fmt::format("duel-{}-{}", type, enemy), lab::duels_sentence(findings, type, enemy));
}

}  // namespace

void add_duels_table(Column& column, const lab::Findings& findings) {
  Ui& ui = column.ui();
  const std::vector<std::string>& names = findings.legend.duellists;
  const int count = count_of(names);
  const float margin = std::min(column.width() * 0.3F, 190.F);
  const float width = std::min(column.width() - margin, real(count) * 120);
  const bool named = width / real(count) > 80;
  column.text(fmt::format("The share of its duels that the type on the left won, against the one along the top. Each "
                          "is one unit against "
                          "one, on open ground. One that lasts {} turns has no winner.",
                          lab::kLongestDuel),
              sans(14, ui.theme.soft_ink), "lab-duels-about");
  for (int type = kNone; type < count; ++type) {
    column.gap(type == kNone ? 12 : 3);
    column.add(type == kNone ? 24 : 40, [=, &ui, &findings, &names](Rect area) {
      const std::string name = type == kNone ? "" : format_either(named, "{1}", "{}. {}", type + 1, at(names, type));
      ui.text.line(area.cut_left(margin), name, ui.text.shrunk(name, bold(15, ui.theme.ink), margin - 6, 10));
      for (int enemy = 0; enemy < count; ++enemy) {
        const Rect cell = Rect(area).cut_left(width).column(enemy, count, 3);
        const std::string heading = named ? at(names, enemy) : fmt::to_string(enemy + 1);
        type == kNone
            ? ui.text.centred(cell.centre(), heading, ui.text.shrunk(heading, bold(14, ui.theme.ink), cell.width, 9))
            : draw_duels_cell(ui, findings, type, enemy, cell);
      }
    });
  }
}

}  // namespace adjutant::ui
