#include "imgui_ui/apart/letter_sheet.hpp"

#include "core/features/apart/seats.hpp"
#include "imgui_ui/apart/arrival_sheet.hpp"
#include "imgui_ui/apart/orders_sheet.hpp"
#include "imgui_ui/apart/phrase_sheet.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/saving.hpp"
#include "imgui_ui/sheets/sharing.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

Button paste_button(AppState& app) {
  return {.label = "Paste a link", .icon = Icon::Log, .control = {.id = "paste", .action = app.opener(PasteSheet{})}};
}

Button orders_button(AppState& app) {
  return {.label = "Standing orders",
          .icon = Icon::Armies,
          .control = {.id = "standing-orders", .action = app.opener(OrdersSheet{})}};
}

Button phrase_button(AppState& app) {
  return {.label = "Recovery phrase",
          .icon = Icon::Players,
          .control = {.id = "phrase", .action = app.opener(PhraseSheet{})}};
}

bool takes_orders(AppState& app) { return !app.scene().over && !app.battle().apart()->order_kinds().empty(); }

void add_message_field(AppState& app, Column& body) {
  const Control field{
      .id = "message",
      .name = "A message, if you like",
      .role = Twin::Role::TextField,
      .value = app.battle().apart()->correspondence().draft.message,
      .edit = [&app](const std::string& text) {
        app.battle().change_draft([&](LetterDraft& draft) { draft.message = tidy_line(text, kMaxMessage); });
        require(text.size() <= kMaxMessage, "A message has {} letters at most. The rest is left out.", kMaxMessage);
      }};
  body.gap(14);
  body.heading("A message, if you like");
  body.add(kButtonHeight, [&ui = app.ui, field](Rect area) { text_field(ui, area, field); });
}

void add_ways_to_send(AppState& app, Column& body) {
  const auto link = [&app] { return app.library.export_link(); };
  std::vector<Button> ways{{.label = "Copy the link",
                            .icon = Icon::Log,
                            .control = {.id = "copy-link", .role = Twin::Role::CopyButton, .file = link}},
                           export_button("export", "Download the file", Tone::Plain)};
  if (app.host.can_share()) {
    ways.insert(ways.begin(), {.label = "Share the link",
                               .icon = Icon::Forward,
                               .control = {.id = "share-link", .role = Twin::Role::ShareButton, .file = link}});
    ways.push_back({.label = "Share the file",
                    .icon = Icon::Forward,
                    .control = {.id = "share", .role = Twin::Role::ShareButton}});
  }
  ways.front().tone = Tone::Primary;
  body.gap(14);
  add_buttons(body, ways, 200);
  body.gap(8);
  body.text(
      "A link holds what is new. The file holds the whole battle, and mends any muddle. Neither holds your remarks "
      "until the battle is over.",
      sans(14, app.ui.theme.soft_ink), "send-help");
}

std::string letter_state(const PlayApart& battle) {
  if (battle.has_unsealed()) {
    return "Once it is sent, it stands, and cannot be undone.";
  }
  return battle.due() == Due::Move ? "It is your move. The link repeats your last letter."
                                   : "It is signed, and can be sent as often as you need.";
}

}  // namespace

Dialog LetterSheet::lay_out(AppState& app, Rect screen) {
  const PlayApart& battle = *app.battle().apart();
  Dialog dialog(app.ui, screen, "Your letter", 620);
  Column& body = dialog.body();
  std::vector<Button> more;
  if (battle.due() != Due::NoSeat) {
    body.text(letter_state(battle), sans(16, app.ui.theme.ink), "letter-state");
    if (battle.has_unsealed()) {
      add_message_field(app, body);
    }
    add_ways_to_send(app, body);
    add_export_with_photographs(app, body);
    if (takes_orders(app)) {
      more.push_back(orders_button(app));
    }
    const auto watch = [&app] {
      app.close_sheet();
      app.battle().watch();
      require(app.scene().watching, "Nothing has been played since your last letter.");
    };
    if (!battle.correspondence().letters().empty()) {
      more.push_back({.label = "Watch their turn", .icon = Icon::Map, .control = {.id = "watch", .action = watch}});
    }
  }
  more.append_range(std::vector{paste_button(app), reply_button(), phrase_button(app)});
  body.gap(20);
  add_buttons(body, more, 170);
  return dialog;
}

std::vector<Button> waiting_buttons(AppState& app) {
  const Battle& battle = app.battle().battle();
  const Correspondence& correspondence = battle.apart()->correspondence();
  const Due due = battle.apart()->due();
  if (due == Due::NoSeat) {
    const Button take{.label = "Take a seat", .tone = Tone::Primary, .control = {.id = "take-seat", .action = [&app] {
                                                                                   offer_free_seats(app);
                                                                                 }}};
    return correspondence.free_seats().empty() ? std::vector{phrase_button(app)}
                                               : std::vector{take, phrase_button(app)};
  }
  std::vector<Button> buttons{{.label = due == Due::Sending ? "Send" : "Send it again",
                               .icon = Icon::Forward,
                               .tone = due == Due::Sending ? Tone::Primary : Tone::Plain,
                               .control = {.id = "send", .key = "s", .action = app.opener(LetterSheet{})}}};
  if (due != Due::Sending) {
    buttons.push_back(paste_button(app));
  } else if (takes_orders(app)) {
    buttons.push_back(orders_button(app));
  }
  if (const std::vector<int> seats = apart::seats_to_add(battle); !seats.empty() && due == Due::Reply) {
    const auto add = [&app, seats] {
      app.battle().change_apart([&](Battle& changed) { apart::take_seats(changed, seats, ""); });
    };
    buttons.push_back({.label = fmt::format("Play {} too", correspondence.names_of(seats)),
                       .control = {.id = "add-seats", .action = add}});
  }
  return buttons;
}

std::string link_notice(Delivery how, std::size_t length) {
  constexpr std::size_t kSafeInAnyMessage = 4000;
  return joined({how == Delivery::Copied ? "The link is copied. Paste it into a message." : "The link is shared.",
                 length > kSafeInAnyMessage ? "It is a long one: if it will not go, send the file." : ""},
                " ");
}

void note_letter_sent(AppState& app) {
  if (app.library.current() == nullptr || app.battle().apart() == nullptr) {
    return;
  }
  if (app.battle().apart()->correspondence().draft.undelivered) {
    app.battle().change_draft([](LetterDraft& draft) { draft.undelivered = false; });
  }
  if (app.shows_sheet<LetterSheet>()) {
    app.close_sheet();
  }
}

}  // namespace adjutant::ui
