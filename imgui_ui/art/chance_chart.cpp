#include "imgui_ui/art/chance_chart.hpp"

#include "core/base/percent.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {

std::string short_percent(double chance) { return replaced(replaced(percent(chance), "under ", "<"), "over ", ">"); }

void draw_chance_bars(Ui& ui, Rect area, const std::vector<Fight::Chart::Bar>& bars, Colour colour, float text_size) {
  const float line = std::round(text_size * 1.25F);
  const double likeliest = std::ranges::max(bars, {}, &Fight::Chart::Bar::chance).chance;
  for (int index = 0; const auto& [label, chance] : bars) {
    Rect slot = area.column(index++, count_of(bars), 2);
    ui.text.line(slot.cut_bottom(line + 2), label, bold(text_size, ui.theme.ink).centred());
    const Rect bar = slot.cut_bottom(std::max((slot.height - line) * real(chance / likeliest), 1.F));
    ui.canvas.fill(Rect::around(bar.centre(), std::min(bar.width - 6, 72.F), bar.height),
                   colour.faded(chance == likeliest ? 1 : 0.6F), 2);
    ui.text.line(slot.cut_bottom(line), short_percent(chance), sans(text_size - 1, ui.theme.soft_ink).centred());
  }
  ui.canvas.fill({area.x, area.bottom() - line - 2, area.width, 1}, ui.theme.soft_ink);
}

void add_chance_chart(Column& column, const Fight::Chart& chart, const std::string& id) {
  column.heading(chart.title);
  column.add(104, [&ui = column.ui(), chart, id](Rect area) {
    draw_chance_bars(ui, area, chart.bars, ui.theme.gold, 14);
    std::string spoken = fmt::format("{}.", chart.title);
    for (const auto& [label, chance] : chart.bars) {
      spoken += fmt::format(" {}: {}.", label, percent(chance));
    }
    ui.controls.add_text(area, id, spoken);
  });
}

}  // namespace adjutant::ui
