#include "imgui_ui/games/tiles.hpp"

#include "imgui_ui/art/marks.hpp"
#include "imgui_ui/games/dominoes.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// An open number is solid, and a closed one hollow.
void draw_number(Ui& ui, Vec centre, float radius, int number, bool open) {
  ui.canvas.disc(centre, radius, open ? kBraid : kBlack.faded(0.25F));
  ui.canvas.ring(centre, radius, kIvory.faded(open ? 0.F : 0.5F), 1.2F);
  ui.text.centred(centre, std::to_string(number), bold(radius * 1.3F, open ? kSoot : kIvory.faded(0.75F)));
}

void draw_numbers(Ui& ui, const SceneTiles& table, Rect area) {
  const float scale = std::min(area.width / 350, 1.F);
  const TextStyle words = sans(ui.narrow() ? std::round(13 * scale) : 15, kIvory);
  const float pitch = ui.narrow() ? 23 * scale : 34;
  const std::string left = fmt::format("{} to draw", table.face_down);
  ui.controls.add_text(area.cut_right(90), "face-down", left);
  ui.text.line({area.right(), area.y, 90, area.height}, left, words.right_aligned());
  for (const bool open : {true, false}) {
    std::string spoken = open ? "Open" : "Closed";
    if (!std::ranges::contains(table.open, open)) {
      continue;
    }
    const Rect label = area.cut_left(ui.text.width(spoken, words) + 4);
    ui.text.line(label, spoken, words);
    for (int number = 0; number < count_of(table.open); ++number) {
      if (at(table.open, number) == open) {
        draw_number(ui, area.cut_left(pitch).centre(), pitch * 0.42F, number, open);
        spoken += fmt::format(" {}", number);
      }
    }
    ui.controls.add_text(label, open ? "open-numbers" : "closed-numbers", spoken);
    area.cut_left(pitch / 3);
  }
}

void draw_end(AppState& app, const SceneTiles& table, int arm, Rect end) {
  Ui& ui = app.ui;
  const SceneTiles::Arm& shown = at(table.arms, arm);
  if (shown.end == kNone) {
    return;
  }
  const std::vector<Choice>& choices = app.scene().prompt.choices;
  const auto offer = std::ranges::find(choices, arm, &Choice::arm);
  const bool open = at(table.open, shown.end);
  if (offer != choices.end()) {
    const float size = std::max(end.width, kSmallestControl);
    const Rect target = Rect::around(end.centre(), size, size);
    const bool pressed = ui.controls.add(target, choice_control(app, *offer, "map-"));
    ui.canvas.fill(target, kBraid.faded(pressed ? 0.7F : 0.35F), kRadius);
    ui.canvas.outline(target, kBraid, kRadius, 2);
  } else {
    ui.controls.add_text(
        end, "arm-" + std::to_string(arm),
        format_either(open, "{} shows {}, open", "{} shows {}, closed", shown.name, std::to_string(shown.end)));
  }
  draw_number(ui, end.centre(), std::max(end.width * 0.32F, 9.F), shown.end, open);
}

}  // namespace

void draw_tile_table(AppState& app, Rect area) {
  Ui& ui = app.ui;
  const std::optional<SceneTiles>& table = app.scene().tiles;
  if (!table) {
    return;
  }
  area = area.inset(ui.narrow() ? 4 : 12);
  draw_cloth(ui, area);
  area = area.inset(ui.narrow() ? 12 : 20, 12);
  draw_numbers(ui, *table, area.cut_bottom(ui.narrow() ? 28 : 44));
  if (!table->lead) {
    ui.text.centred(area.centre(), app.battle().info().title, serif(40, kIvory.faded(0.35F)));
    return;
  }
  const DominoLayout layout = lay_out_dominoes(*table, area.inset(6));
  for (const DominoLayout::Tile& tile : layout.tiles) {
    draw_domino(ui, tile.spots, tile.area);
  }
  if (table->latest_arm != kNone) {
    ui.canvas.outline(at(layout.latest, table->latest_arm).inset(-2), kBraid, 7, 3);
  }
  for (int arm = 0; arm < count_of(table->arms); ++arm) {
    draw_end(app, *table, arm, at(layout.ends, arm));
  }
}

void add_tile_hand(AppState& app, Column& column, int seat, const Choices& offered) {
  constexpr float kBetween = 6;
  const std::vector<SceneCard>& hand = at(app.scene().seats, seat).hand;
  const int across = column.fitting(hand.size() > 12 || app.ui.narrow() ? kSmallestControl : kButtonHeight, kBetween);
  const float width = std::min(Rect{0, 0, column.width(), 0}.column(0, across, kBetween).width, 60.F);
  const auto draw = [&app, &ui = app.ui, &hand, offered, seat, width](int index, Rect cell) {
    const SceneCard& card = at(hand, index);
    const Rect area = Rect::around(cell.centre(), width, cell.height);
    const auto offer = std::ranges::find_if(
        offered, [&](const Choice* choice) { return choice->card && choice->card->tile == card.tile; });
    if (offer == offered.end()) {
      ui.controls.add_text(area, "tile-" + std::to_string(seat) + "-" + std::to_string(index), card.name);
      draw_domino(ui, card.tile.value_or(TileFace{}), area.inset(3, 6), offered.empty() ? 1 : 0.45F);
      return;
    }
    const bool pressed = ui.controls.add(area, choice_control(app, **offer));
    ui.canvas.fill(area, pressed ? ui.theme.ink : ui.theme.gold, kRadius + 2);
    draw_domino(ui, card.tile.value_or(TileFace{}), area.inset(2, 4).moved({0, -1}));
    if (ui.controls.keyboard_used()) {
      draw_tag(ui, area.centre(), (*offer)->key, bold(13, kIvory), kSoot);
    }
  };
  column.grid(count_of(hand), across, 2 * width, kBetween, draw);
}

}  // namespace adjutant::ui
