#include "imgui_ui/art/chance_chart.hpp"

#include "core/engine/percent.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {

void add_chance_chart(Column& column, const quick::Chart& chart, const std::string& id) {
  constexpr float kHeight = 104;
  constexpr float kLine = 20;
  column.heading(chart.title);
  column.add(kHeight, [&ui = column.ui(), chart, id](Rect area) {
    const double likeliest = std::ranges::max(chart.bars, {}, &quick::Chart::Bar::chance).chance;
    std::string spoken = chart.title + ".";
    for (int index = 0; const auto& [label, chance] : chart.bars) {
      Rect slot = area.column(index++, count_of(chart.bars), 4);
      ui.text.line(slot.cut_bottom(kLine + 2), label, bold(14, ui.theme.ink).centred());
      const Rect bar = slot.cut_bottom(std::max((slot.height - kLine) * real(chance / likeliest), 1.F));
      ui.canvas.fill(Rect::around(bar.centre(), std::min(bar.width - 6, 72.F), bar.height),
                     ui.theme.gold.faded(chance == likeliest ? 1 : 0.6F), 2);
      const std::string figure = replaced(replaced(percent(chance), "under ", "<"), "over ", ">");
      ui.text.line(slot.cut_bottom(kLine), figure, sans(13, ui.theme.soft_ink).centred());
      spoken += cat(" ", label, ": ", percent(chance), ".");
    }
    ui.canvas.fill({area.x, area.bottom() - kLine - 2, area.width, 1}, ui.theme.soft_ink);
    ui.controls.add_text(area, id, spoken);
  });
}

}  // namespace adjutant::ui
