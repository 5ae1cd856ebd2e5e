// The dialogs about battles that leave and arrive: sending one, play by file, and restoring a backup.

#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/arrival.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kSharingWidth = 620;

struct SeatOffer {
  std::string label;
  std::vector<int> seats;
};

/// Everybody, each person's seat, and each side that has several. Empty unless two people play.
std::vector<SeatOffer> seat_offers(const Scene& scene, const Options& options) {
  std::vector<SeatOffer> offers{{"Everybody", {}}};
  std::vector<std::vector<int>> by_side(scene.sides.size());
  for (int seat = 0; seat < count_of(scene.seats); ++seat) {
    if (!options.by_computer(seat)) {
      offers.push_back({at(scene.seats, seat).name, {seat}});
      by_side.at(static_cast<std::size_t>(at(scene.seats, seat).side)).push_back(seat);
    }
  }
  const int people = count_of(offers) - 1;
  for (int side = 0; const std::vector<int>& seats : by_side) {
    if (count_of(seats) > 1 && count_of(seats) < people) {
      offers.push_back({fmt::format("All {}", at(scene.sides, side).name), seats});
    }
    ++side;
  }
  return people < 2 ? std::vector<SeatOffer>{} : offers;
}

void add_seats(Column& body, const NamedBattle& named, const Scene& scene,
               const std::function<void(const std::vector<int>&)>& take) {
  const Options& options = named.battle->info().options;
  std::vector<Button> buttons;
  for (const SeatOffer& offer : seat_offers(scene, options)) {
    const bool taken = offer.seats == named.seats;
    buttons.push_back({.label = offer.label,
                       .tone = taken ? Tone::Chosen : Tone::Plain,
                       .text_size = 16,
                       .control = {.id = fmt::format("seats-{}", buttons.size()),
                                   .role = Twin::Role::Radio,
                                   .checked = taken,
                                   .action = [take, seats = offer.seats] { take(seats); }}});
  }
  if (buttons.empty()) {
    return;
  }
  body.gap(20);
  body.heading("Who plays at this device");
  add_buttons(body, buttons, 130);
  body.gap(8);
  const std::string hands = options.secret_hands ? "The file holds every hand. Hiding them is a courtesy, not security."
                                                 : "Hands are open in this battle.";
  body.text(named.seats.empty()
                ? "To play by file, take a seat."
                : fmt::format("Play by file: when another seat must answer, send the battle to its player. {}", hands),
            sans(14, body.ui().theme.soft_ink), "seats-help");
}

std::string kinship_in_words(const Kin& kin) {
  const std::string yours = fmt::format("your battle “{}”", kin.name);
  switch (kin.relation.kinship) {
    case Kinship::Unrelated:
      break;
    case Kinship::Conflicts:
      return fmt::format("This conflicts with {}: they part in turn {}. Yours stays as it is.", yours,
                         std::max(kin.relation.turn, 1));
    case Kinship::Continues:
      return fmt::format("This continues {}.", yours);
    case Kinship::Behind:
      return fmt::format("This is an earlier state of {}, which has gone further.", yours);
    case Kinship::Same:
      return fmt::format("You have this already: it is {}.", yours);
  }
  return "";
}

void add_arrival_buttons(Desk& desk, Dialog& dialog, const Kin& kin) {
  const Action add = [&desk] { add_arrival(desk); };
  const auto primary = [&dialog](const std::string& label, Action action) {
    dialog.add_button({.label = label,
                       .tone = Tone::Primary,
                       .control = {.id = "take-arrival", .key = "Enter", .action = std::move(action)}});
  };
  if (kin.relation.kinship < Kinship::Continues) {
    return primary(kin.relation.kinship == Kinship::Conflicts ? "Keep both" : "Add the battle", add);
  }
  dialog.add_button({.label = "Add a copy", .control = {.id = "add-copy", .action = add}});
  if (kin.relation.kinship == Kinship::Continues) {
    return primary("Carry on", [&desk] { carry_on_with_arrival(desk); });
  }
  primary("Open mine", [&desk] { open_kin_of_arrival(desk); });
}

}  // namespace

Button reply_button() {
  return {
      .label = "Open the reply", .icon = Icon::Import, .control = {.id = "import", .role = Twin::Role::ImportButton}};
}

Dialog send_sheet(Desk& desk, Rect screen) {
  Dialog dialog(desk.ui, screen, "Send the battle", kSharingWidth);
  Column& body = dialog.body();
  body.text("The file holds the whole battle, with its rules and its story. Any Adjutant opens it.",
            sans(16, desk.ui.theme.ink), "send-help");
  std::vector<Button> ways{
      export_button("export", "Download", Tone::Plain),
      {.label = "Copy as text", .icon = Icon::Log, .control = {.id = "copy", .role = Twin::Role::CopyButton}}};
  if (desk.host.can_share()) {
    ways.insert(ways.begin(),
                {.label = "Share", .icon = Icon::Forward, .control = {.id = "share", .role = Twin::Role::ShareButton}});
  }
  ways.front().tone = Tone::Primary;
  add_buttons(body, ways, 150);
  add_seats(body, desk.battle().named(), desk.scene(),
            [&desk](const std::vector<int>& seats) { desk.battle().take_seats(seats); });
  if (!desk.battle().seats().empty()) {
    add_buttons(body, {reply_button(),
                       {.label = "Paste the reply",
                        .icon = Icon::Log,
                        .control = {.id = "paste", .action = desk.opener({.kind = SheetKind::Paste})}}});
  }
  return dialog;
}

Dialog arrival_sheet(Desk& desk, Rect screen) {
  Arrival& arrival = *desk.sheet.arrival;
  const Theme& theme = desk.ui.theme;
  const Scene& scene = arrival.scene;
  Dialog dialog(desk.ui, screen, arrival.summary.name, kSharingWidth);
  Column& body = dialog.body();
  body.text(arrival.summary.standing, serif(22, theme.ink), "standing");
  body.text(joined({arrival.summary.title == arrival.summary.name ? "" : arrival.summary.title,
                    fmt::format("Rules: {}", arrival.named.battle->info().preset),
                    scene.over ? "" : fmt::format("{} to answer", at(scene.seats, scene.prompt.seat).name)},
                   " · "),
            sans(15, theme.soft_ink), "arrival-summary");
  body.gap(14);
  body.callout(kinship_in_words(arrival.kin), 16,
               arrival.kin.relation.kinship == Kinship::Conflicts ? theme.danger : theme.primary, "kinship");
  if (desk.library.current() != nullptr && desk.battle().save_result() != SaveResult::Saved) {
    body.gap(8);
    body.callout("The battle on screen is not saved. Export it before you open another.", 16, theme.danger, "unsaved");
  }
  if (!scene.over) {
    add_seats(body, arrival.named, scene,
              [held = desk.sheet.arrival](const std::vector<int>& seats) { held->named.seats = seats; });
  }
  add_arrival_buttons(desk, dialog, arrival.kin);
  return dialog;
}

Dialog restore_sheet(Desk& desk, Rect screen) {
  constexpr int kNamesShown = 12;
  const BackupContents& contents = desk.sheet.arrival->contents;
  const Theme& theme = desk.ui.theme;
  Dialog dialog(desk.ui, screen, "Restore a backup", kSharingWidth);
  Column& body = dialog.body();
  body.text(fmt::format("It holds {} and {} from the workshop.", counted(count_of(contents.battles), "battle"),
                        counted(contents.own_files, "file")),
            serif(22, theme.ink), "backup-summary");
  std::vector<std::string> names = contents.battles;
  if (count_of(names) > kNamesShown) {
    names.resize(kNamesShown);
    names.emplace_back("…");
  }
  body.text(joined(names, " · "), sans(15, theme.soft_ink), "backup-battles");
  body.gap(14);
  const bool further = !contents.further.empty();
  body.text(further ? "What this device lacks is added. Nothing that has been played here is lost."
                    : "What this device lacks is added. Nothing that it has is changed.",
            sans(16, theme.ink), "restore-help");
  if (further) {
    body.gap(14);
    body.callout(fmt::format("It continues your “{}”.", joined(contents.further, "”, “")), 16, theme.primary,
                 "kinship");
    dialog.add_button({.label = "Keep both",
                       .control = {.id = "restore-copies", .action = [&desk] { restore_arrival(desk, false); }}});
  }
  dialog.add_button({.label = further ? "Carry on" : "Restore",
                     .tone = Tone::Primary,
                     .control = {.id = "restore-backup", .key = "Enter", .action = [&desk, further] {
                                   restore_arrival(desk, further);
                                 }}});
  return dialog;
}

}  // namespace adjutant::ui
