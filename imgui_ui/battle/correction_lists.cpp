#include "imgui_ui/battle/correction_lists.hpp"

#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr PromptScale kScale{.help = 15, .label = 17, .control = 50, .gap = 6, .snug_rows = true};

/// A large army, and rows of values too, can all be in view only if nothing else is wasted.
bool is_long_menu(const Offers& offers) { return offers.pieces.size() > 48 && !offers.values.empty(); }

void add_subject(AppState& app, Column& column, const ScenePiece& piece) {
  column.add(kButtonHeight, [&app, &piece](Rect area) {
    draw_piece_tile(app.ui, app.scene(), piece, area,
                    {.note = joined({piece.type, joined(piece.states, ", ")}, " · "), .tone = Tone::Quiet});
    app.ui.controls.add_text(area, "subject", describe_piece(app.scene(), piece));
  });
}

void add_small_buttons(AppState& app, Column& column, const Offers& offers) {
  std::vector<Button> buttons;
  for (const Choices* group : {&offers.primary, &offers.buttons, &offers.asides}) {
    for (const Choice* choice : *group) {
      buttons.push_back(choice_button(app, *choice, kScale));
    }
  }
  const int across = column.fitting(column.width() > 560 ? 180 : 140, kScale.gap);
  const float width = Rect{0, 0, column.width(), 0}.column(0, across, kScale.gap).width;
  for (Button& spec : buttons) {
    spec.text_size = width > 180 ? 16 : 15;
    spec.show_key = column.width() > 560 || app.ui.controls.keyboard_used();
    // A long label needs both lines.
    if (app.ui.text.width(spec.label, bold(14, {})) > width - (spec.show_key ? 40 : 16)) {
      spec.detail.clear();
    }
  }
  column.grid(count_of(buttons), across, is_long_menu(offers) ? 48 : kButtonHeight, kScale.gap,
              [&ui = app.ui, buttons](int index, Rect cell) { button(ui, cell, at(buttons, index)); });
}

Column armies_in_tiles(AppState& app, const Choices& pieces, float width, Vec tile) {
  constexpr float kBetween = 4;
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  Column column(ui, width);
  for (int side = 0; side < count_of(scene.sides); ++side) {
    Choices army = pieces;
    std::erase_if(army, [&](const Choice* choice) { return at(scene.pieces, choice->piece).side != side; });
    if (army.empty()) {
      continue;
    }
    column.gap(kGap);
    column.add(22, [&ui, &shown = at(scene.sides, side)](Rect area) {
      ruled_heading(ui, area.inset(2, 1), shown.name, ui.theme.lettering(shown.colour));
    });
    column.grid(count_of(army), column.fitting(tile.x, kBetween), tile.y, kBetween, [&app, army](int index, Rect cell) {
      const Choice& choice = *at(army, index);
      const ScenePiece& piece = at(app.scene().pieces, choice.piece);
      draw_piece_tile(app.ui, app.scene(), piece, cell,
                      {.note = choice.detail.empty() ? joined(piece.states, ", ") : choice.detail,
                       .tone = choice.current ? Tone::Chosen : Tone::Plain,
                       .pressed = app.ui.controls.add(cell, choice_control(app, choice))});
    });
  }
  return column;
}

}  // namespace

void add_corrections(AppState& app, Column& column, const Offers& offers, float room) {
  const Prompt& prompt = app.scene().prompt;
  if (prompt.subject != kNone && offers.on_hexes.empty()) {
    add_subject(app, column, at(app.scene().pieces, prompt.subject));
    column.gap(kGap);
  }
  column.text(is_long_menu(offers) ? "" : prompt.help, sans(kScale.help, app.ui.theme.soft_ink), "help");
  column.gap(kGap);
  add_form(app, column, offers.values, kScale);
  column.gap(kGap);
  add_numbers(app, column, offers.numbers, kScale);
  column.gap(kGap);
  add_small_buttons(app, column, offers);
  column.gap(kGap);
  add_cards(app, column, offers.cards, room - column.height() - kGap);
}

void add_pieces_to_correct(AppState& app, Column& column, const Choices& pieces, float room) {
  if (pieces.empty()) {
    return;
  }
  Column armies(app.ui, column.width());
  for (const Vec tile : {Vec{240, 72}, {170, kButtonHeight}, {112, kButtonHeight}, {112, 50}, {112, 45}}) {
    armies = armies_in_tiles(app, pieces, column.width(), tile);
    if (armies.height() + (column.empty() ? 0 : kGap) <= room) {
      break;
    }
  }
  column.gap(kGap);
  column.side_by_side({armies}, 0);
}

}  // namespace adjutant::ui
