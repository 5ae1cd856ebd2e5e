#include "imgui_ui/apart/arrival_sheet.hpp"

#include "core/features/apart/seats.hpp"
#include "imgui_ui/apart/invitation_sheet.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

using ArrivalKind = apart::Arrival::Kind;

void keep_and_watch(AppState& app, NamedBattle named) {
  app.library.keep_apart(std::move(named));
  app.battle().watch();
}

void ask_about(AppState& app, apart::Arrival arrival) {
  ArrivalSheet sheet{.arrival = std::move(arrival)};
  NamedBattle& named = sheet.arrival.named;
  named.name = named.name.empty() ? named.battle->info().title : named.name;
  sheet.summary = summary_of(named, 0);
  if (named.battle->apart()->due() == Due::NoSeat) {
    const Terms& terms = named.battle->apart()->correspondence().terms();
    const std::string earlier_id = app.library.id_of_apart(terms.follows);
    const NamedBattle earlier = earlier_id.empty() ? NamedBattle{} : app.library.peek(earlier_id);
    sheet.shares = apart::shares_of_seats(*named.battle, terms.players);
    const std::vector<int> usual = apart::share_as_before(*named.battle, terms.players, earlier.battle.get());
    sheet.share = static_cast<int>(std::ranges::find(sheet.shares, usual) - sheet.shares.begin());
  }
  app.open_sheet(std::move(sheet));
  app.result.reset();
  app.notice = {};
}

std::string seats_in_words(const PlayApart& battle, bool some_are_free) {
  const Correspondence& correspondence = battle.correspondence();
  if (correspondence.own() != nullptr) {
    return fmt::format("You play {}.", correspondence.names_of(correspondence.own_seats()));
  }
  return some_are_free
             ? fmt::format("The player of {} invites you.", correspondence.player_at(correspondence.terms().host))
             : "Every seat belongs to another device. If one is yours, add the battle, and then enter your "
               "recovery phrase.";
}

}  // namespace

void take_delivery(AppState& app, apart::Delivery delivery) {
  const std::string id = app.library.id_of_apart(delivery.packet.battle);
  const OpenBattle* open = app.library.current();
  const bool is_open = open != nullptr && open->id() == id;
  require(open == nullptr || is_open || open->save_result() != SaveResult::Refused,
          "The battle on screen is not saved. Export it before you open another.");
  apart::Arrival arrival = app.library.receive(std::move(delivery));
  if (arrival.kind == ArrivalKind::Known) {
    app.notice = {.text = arrival.account};
    if (!is_open || open->save_result() != SaveResult::Refused) {
      app.library.open_with_notes(id, arrival.named.notebook);
      app.notice_on_opening = app.notice;
    }
  } else if (arrival.kind == ArrivalKind::Continues && arrival.account.empty()) {
    keep_and_watch(app, std::move(arrival.named));
  } else {
    ask_about(app, std::move(arrival));
  }
}

void offer_free_seats(AppState& app) { ask_about(app, {.named = app.library.peek(app.battle().id())}); }

Dialog ArrivalSheet::lay_out(AppState& app, Rect screen) {
  const Theme& theme = app.ui.theme;
  const PlayApart& battle = *arrival.named.battle->apart();
  Dialog dialog(app.ui, screen, summary.name, 640);
  Column& body = dialog.body();
  body.text(seats_in_words(battle, !shares.empty()), serif(22, theme.ink), "arrival-seats");
  body.text(joined({summary.title == summary.name ? "" : summary.title, shares.empty() ? summary.standing : "",
                    fmt::format("Rules: {}", arrival.named.battle->info().preset)},
                   " · "),
            sans(15, theme.soft_ink), "arrival-summary");
  body.gap(14);
  body.callout(arrival.account, 16, theme.danger, "account");
  if (!shares.empty()) {
    for (const Signed<Claim>& claim : battle.correspondence().claims()) {
      body.gap(8);
      body.callout(message_line(battle.correspondence().names_of(claim->seats), claim->message), 16, theme.gold,
                   fmt::format("message-{}", claim->seats.front()));
    }
    add_seat_choice(body, battle, shares, share);
  }
  std::string label = shares.empty() ? "Add the battle" : "Take my seat";
  if (shares.empty() && arrival.kind >= ArrivalKind::Replaces) {
    label = arrival.kind == ArrivalKind::Replaces ? "Go on from this one" : "Take it on trust";
    dialog.add_button({.label = "Leave it", .control = {.id = "leave-arrival", .action = app.closer()}});
  }
  const auto take = [&app, this] {
    if (!shares.empty()) {
      apart::take_seats(*arrival.named.battle, at(shares, share), app.library.own_secret());
    }
    keep_and_watch(app, std::move(arrival.named));
  };
  dialog.add_button({.label = label, .tone = Tone::Primary, .control = {.id = "take-arrival", .action = take}});
  return dialog;
}

}  // namespace adjutant::ui
