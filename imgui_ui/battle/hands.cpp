#include "imgui_ui/battle/hands.hpp"

#include "imgui_ui/art/card.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

struct Strips {
  float width = 0;  ///< At least.
  float height = 0;
};

void add_strips(AppState& app, Column& column, int seat, const std::string& what, const std::vector<SceneCard>& cards,
                Strips strips) {
  if (cards.empty()) {
    return;
  }
  Ui& ui = app.ui;
  const SceneSeat& holder = at(app.scene().seats, seat);
  const bool from_top = app.battle().plays_from_top(seat);
  column.gap(10);
  column.add(24, [&ui, &holder, what](Rect area) {
    ruled_heading(ui, area.inset(0, 2), fmt::format("{} · {}", holder.name, what), ui.theme.lettering(holder.colour));
  });
  column.grid(count_of(cards), column.fitting(strips.width, 5), strips.height, 5,
              [&ui, &holder, cards, from_top](int index, Rect cell) {
                const SceneCard& card = at(cards, index);
                draw_card(ui, card, cell, {.from_top = from_top});
                ui.controls.add_text(cell, "glance-" + holder.name + "-" + std::to_string(index),
                                     fmt::format("{} hold {}. {}", holder.name, card.name, card.text));
              });
}

}  // namespace

Column lay_out_hands(AppState& app, const Offers& offers, float width) {
  const Scene& scene = app.scene();
  Column column(app.ui, width);
  if (scene.over || !scene.cards_in_play.empty() || app.view.inspection) {
    return column;
  }
  const SceneSeat& asked = at(scene.seats, scene.prompt.seat);
  const bool roomy = width > 560;
  if (!offers.cards.empty()) {
    if (std::ranges::none_of(offers.cards,
                             [](const Choice* choice) { return choice->card && choice->card->tactician; })) {
      add_strips(app, column, scene.prompt.seat, "Tactician cards", asked.tactics, {250, roomy ? 76.F : 66.F});
    }
    return column;
  }
  if (std::ranges::count(scene.seats, asked.side, &SceneSeat::side) == 1) {
    return column;
  }
  for (int seat = 0; seat < count_of(scene.seats); ++seat) {
    const SceneSeat& ally = at(scene.seats, seat);
    if (ally.side == asked.side) {
      std::vector<SceneCard> cards = ally.hand;
      cards.append_range(ally.tactics);
      add_strips(app, column, seat, "hand", cards, roomy ? Strips{170, 56} : Strips{124, 38});
    }
  }
  return column;
}

}  // namespace adjutant::ui
