#include "imgui_ui/apart/orders_sheet.hpp"

#include <set>

#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

const StandingOrders& draft_orders(AppState& app) { return app.battle().apart()->correspondence().draft.orders; }

void add_order(AppState& app, Column& body, const OrderKind& kind, int piece) {
  const StandingOrders& orders = draft_orders(app);
  const std::string for_army(orders.given(kind.id, kNone).empty() ? kind.values.front().id
                                                                  : orders.given(kind.id, kNone));
  const auto choose = [&app, kind, piece, for_army](int index) {
    const std::string& value = at(kind.values, index).id;
    // A unit that is told what the army is follows the army from then on.
    const bool usual = piece == kNone ? index == 0 : value == for_army;
    app.battle().change_draft([&](LetterDraft& draft) { draft.orders.give(kind.id, piece, usual ? "" : value); });
  };
  add_switch(body, {.id = "order-" + kind.id,
                    .label = kind.label,
                    .values = collected(kind.values, &OrderKind::Value::name),
                    .chosen = std::max(index_of(kind.values, orders.value(kind.id, piece)), 0),
                    .about = kind.about,
                    .choose = choose});
}

void add_arming(AppState& app, Column& body, int piece) {
  const PlayApart& battle = *app.battle().apart();
  std::vector<CardToArm> cards = battle.cards_to_arm();
  std::erase_if(
      cards, [&](const CardToArm& card) { return piece != kNone && at(app.scene().pieces, piece).seat != card.seat; });
  if (cards.empty()) {
    return;
  }
  body.gap(20);
  body.heading("Arm a card");
  body.callout(
      "An armed card is played at the first chance. It goes in your letter, so the other device could read it.", 15,
      app.ui.theme.gold, "arming-warning");
  for (const CardToArm& card : cards) {
    const auto is_it = [card](const StandingOrders::ArmedCard& armed) {
      return armed.seat == card.seat && armed.card == card.id;
    };
    const auto armed = std::ranges::find_if(draft_orders(app).armed, is_it);
    const bool is_armed = armed != draft_orders(app).armed.end();
    const auto choose = [&app, card, piece, is_it](int index) {
      app.battle().change_draft([&](LetterDraft& draft) {
        std::erase_if(draft.orders.armed, is_it);
        if (index == 1) {
          draft.orders.armed.push_back({card.seat, card.id, piece});
        }
      });
    };
    const bool for_another = is_armed && armed->piece != kNone && armed->piece < count_of(app.scene().pieces);
    add_switch(
        body,
        {.id = fmt::format("arm-{}-{}", card.seat, card.id),
         .label = card.name,
         .values = {"Held back", "Armed"},
         .chosen = is_armed ? 1 : 0,
         .about = joined(
             {for_another ? fmt::format("For {} alone.", at(app.scene().pieces, armed->piece).name) : "", card.text},
             " "),
         .choose = choose});
  }
}

void add_units(AppState& app, Column& body, const std::vector<OrderKind>& kinds) {
  std::set<int> pieces;
  for (const OrderKind& kind : kinds) {
    pieces.insert_range(kind.pieces);
  }
  std::vector<Button> buttons;
  for (const int piece : pieces) {
    const ScenePiece& unit = at(app.scene().pieces, piece);
    if (unit.strength == 0 && !unit.awaited) {
      continue;
    }
    const bool has_own = std::ranges::contains(draft_orders(app).orders, piece, &StandingOrders::Order::piece);
    buttons.push_back(
        {.label = fmt::format("{} {}", unit.number, unit.name),
         .detail = has_own ? "Has orders of its own" : "",
         .tone = has_own ? Tone::Chosen : Tone::Plain,
         .text_size = 15,
         .control = {.id = fmt::format("unit-{}", unit.number), .action = app.opener(OrdersSheet{piece})}});
  }
  if (!buttons.empty()) {
    body.gap(20);
    body.heading("For one unit");
    add_buttons(body, buttons, 170);
  }
}

}  // namespace

Dialog OrdersSheet::lay_out(AppState& app, Rect screen) const {
  Dialog dialog(app.ui, screen, piece == kNone ? "Standing orders" : at(app.scene().pieces, piece).name, 660);
  Column& body = dialog.body();
  body.text(
      "These answer for you in the enemy's turn, from your next letter on. Each “Ask me” that comes up costs a "
      "letter each way.",
      sans(15, app.ui.theme.ink), "orders-help");
  const std::vector<OrderKind> kinds = app.battle().apart()->order_kinds();
  for (const OrderKind& kind : kinds) {
    if (piece == kNone || std::ranges::contains(kind.pieces, piece)) {
      add_order(app, body, kind, piece);
    }
  }
  add_arming(app, body, piece);
  if (piece == kNone) {
    add_units(app, body, kinds);
  } else {
    dialog.add_button({.label = "The whole army",
                       .icon = Icon::Back,
                       .control = {.id = "army", .action = app.opener(OrdersSheet{})}});
  }
  dialog.add_button({.label = "Done",
                     .tone = Tone::Primary,
                     .control = {.id = "orders-done", .key = "Enter", .action = app.closer()}});
  return dialog;
}

}  // namespace adjutant::ui
