#include "imgui_ui/sheets/log_and_hands.hpp"

#include "imgui_ui/art/card.hpp"
#include "imgui_ui/battle/news.hpp"
#include "imgui_ui/games/tiles.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// True while a finger rests on it.
bool add_shown_card(AppState& app, const SceneCard& card, Rect area, const std::string& id) {
  Control control{.id = id, .name = fmt::format("{}. {}", card.name, card.text), .role = Twin::Role::Text};
  if (!card.correction || !app.scene().correctable) {
    app.ui.controls.add(area, std::move(control));
    return false;
  }
  control.role = Twin::Role::Button;
  control.action = correction_opener(app, *card.correction);
  return app.ui.controls.add(area, std::move(control));
}

bool has_correctable_card(const Scene& scene) {
  const auto any_in = [](const std::vector<SceneCard>& cards) {
    return std::ranges::any_of(cards, [](const SceneCard& card) { return card.correction.has_value(); });
  };
  return scene.correctable &&
         (any_in(scene.cards_in_play) || std::ranges::any_of(scene.seats, any_in, &SceneSeat::hand));
}

void add_card_row(AppState& app, Column& body, const std::string& heading, const std::vector<SceneCard>& cards,
                  bool from_top) {
  if (cards.empty()) {
    return;
  }
  const int across = body.fitting(body.ui().narrow() ? 150 : 172, kGap);
  const float width = Rect{0, 0, body.width(), 0}.column(0, across, kGap).width;
  float height = 0;
  for (const SceneCard& card : cards) {
    height = std::max(height, card_height(body.ui(), card, width));
  }
  body.gap(18);
  body.heading(heading);
  body.grid(count_of(cards), across, height, kGap,
            [&app, &ui = app.ui, cards, heading, from_top](int index, Rect cell) {
              const SceneCard& card = at(cards, index);
              draw_card(ui, card, cell,
                        {.pressed = add_shown_card(app, card, cell, "held-" + heading + "-" + std::to_string(index)),
                         .from_top = from_top});
            });
}

void add_hand(AppState& app, Column& body, int index) {
  const SceneSeat& seat = at(app.scene().seats, index);
  const OpenBattle& battle = app.battle();
  const std::string cards = fmt::format("{} {}", seat.cards_held, battle.word(seat.cards_held == 1 ? "card" : "cards"));
  if (app.scene().tiles) {
    body.gap(18);
    body.heading(format_either(count_of(seat.hand) < seat.cards_held, "{} · {}, hidden", "{} · {}", seat.name, cards));
    add_tile_hand(app, body, index, {});
    return;
  }
  const bool from_top = battle.plays_from_top(index);
  const std::string held = seat.tactics_held == 0 ? cards
                                                  : fmt::format("{} Command and {}", seat.cards_held,
                                                                counted(seat.tactics_held, "Tactician card"));
  std::vector<SceneCard> shown = seat.hand;
  shown.append_range(seat.tactics);
  add_card_row(app, body, fmt::format("{} · {}", seat.name, held), shown, from_top);
  if (shown.empty()) {
    body.gap(18);
    body.heading(fmt::format("{} · hand", seat.name));
    body.text(held + (battle.info().options.real_cards ? ", at the table." : ", hidden."), sans(16, app.ui.theme.ink),
              "hand-" + seat.name);
  }
  add_card_row(app, body, fmt::format("{} · {}", seat.name, battle.word("parked")), seat.parked, from_top);
}

}  // namespace

Dialog LogSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "The log, latest turn first", 720);
  Column& body = dialog.body();
  if (log.empty()) {
    body.text("Nothing has happened yet.", sans(16, app.ui.theme.soft_ink), "empty-log");
  }
  int end = count_of(log);
  for (int turns = 0; end > 0 && turns < turns_shown; ++turns) {
    int begin = end - 1;
    while (begin > 0 && !at(log, begin).heading) {
      --begin;
    }
    body.gap(24);
    for (int index = begin; index < end; ++index) {
      add_report(app, body, at(log, index), 16, "log-" + std::to_string(index));
    }
    end = begin;
  }
  if (end > 0) {
    add_wide_button(body,
                    {.label = "Earlier turns", .control = {.id = "earlier", .action = [this] { turns_shown *= 2; }}});
  }
  return dialog;
}

Dialog CardsSheet::lay_out(AppState& app, Rect screen) {
  const Scene& scene = app.scene();
  Dialog dialog(app.ui, screen, app.battle().word("hands_title"), scene.tiles ? 760 : 1140);
  Column& body = dialog.body();
  if (has_correctable_card(scene)) {
    body.text("If a card is wrong, tap it to correct it.", sans(15, app.ui.theme.soft_ink), "cards-help");
  }
  if (!scene.cards_in_play.empty()) {
    add_card_row(app, body, "In play", scene.cards_in_play, app.battle().plays_from_top(scene.active_seat));
  }
  // Whoever must answer is the likeliest to be looking.
  for (int step = 0; step < count_of(scene.seats); ++step) {
    add_hand(app, body, (std::max(scene.prompt.seat, 0) + step) % count_of(scene.seats));
  }
  return dialog;
}

Dialog UndoAgreementSheet::lay_out(AppState& app, Rect screen) {
  const UndoOffer offer = app.scene().undo.value_or(UndoOffer{});
  Dialog dialog(app.ui, screen, "Undo", 560);
  dialog.body().text(fmt::format("Take back: {}", offer.label), bold(18, app.ui.theme.ink), "undo-what");
  dialog.body().gap(8);
  dialog.body().text(offer.agreement, sans(18, app.ui.theme.ink), "undo-agreement");
  const auto undo = [&app] {
    app.close_sheet();
    app.battle().undo();
  };
  dialog.add_button({.label = "No, play on", .control = {.id = "undo-refused", .key = "n", .action = app.closer()}});
  dialog.add_button(
      {.label = "Yes, undo", .tone = Tone::Primary, .control = {.id = "undo-agreed", .key = "y", .action = undo}});
  return dialog;
}

}  // namespace adjutant::ui
