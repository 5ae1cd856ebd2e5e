#include "imgui_ui/battle/cover.hpp"

#include "imgui_ui/art/card.hpp"
#include "imgui_ui/battle/news.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

void add_card_backs(Column& column, const SceneSeat& seat, float height) {
  column.add(height, [&ui = column.ui(), &seat](Rect area) {
    const float width = area.height * 0.68F;
    const int count = std::clamp(seat.cards_held, 1, 7);
    for (int index = 0; index < count; ++index) {
      const float from_middle = real(index) - real(count - 1) / 2;
      const Vec centre = area.centre() + Vec{from_middle * width * 0.5F, from_middle * from_middle * 1.5F};
      draw_card_back(ui, Rect::around(centre, width, area.height), {seat.colour});
    }
  });
}

}  // namespace

void draw_cover(AppState& app, Rect area) {
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  const SceneSeat& seat = at(scene.seats, scene.prompt.seat);
  area = Rect::around(area.centre(), std::min(area.width - 32, 620.F), area.height - 24);

  Column column(ui, area.width);
  if (area.height > 480 && !scene.tiles) {
    add_card_backs(column, seat, ui.narrow() ? 112 : 150);
  }
  column.gap(32);
  column.text(scene.prompt.question, serif(area.width < 500 ? 26 : 36, ui.theme.ink).centred());
  column.gap(20);
  const Button lift{
      .label = app.battle().word("show_hand"),
      .tone = Tone::Primary,
      .text_size = 20,
      .control = {.id = "lift-cover", .key = "Enter", .answer = true, .action = [&app] { app.battle().lift_cover(); }}};
  column.add(72,
             [&ui, lift](Rect row) { button(ui, Rect::around(row.centre(), std::min(row.width, 420.F), 72), lift); });

  const float room = area.height - column.height() - 28;
  const Column news = lay_out_news(app, area.width, room, 18);
  area.cut_top(std::max(room - news.height(), 0.F) * 0.4F);
  column.draw(area.cut_top(column.height() + 28).top_left());
  draw_news(app, news, area, ui.theme.page);
}

}  // namespace adjutant::ui
