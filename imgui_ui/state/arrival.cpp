#include "imgui_ui/state/arrival.hpp"

#include "core/base/text.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// Those that he had before; or else one that the sender does not hold, and for choice the one that must answer.
std::vector<int> likely_seats(const Arrival& arrival) {
  const std::vector<int>& senders = arrival.named.seats;
  if (!arrival.kin.seats.empty() || senders.empty()) {
    return arrival.kin.seats;
  }
  const int seats = count_of(arrival.scene.seats);
  for (int step = 0; step < seats; ++step) {
    const int seat = (std::max(arrival.scene.prompt.seat, 0) + step) % seats;
    if (!arrival.named.battle->info().options.by_computer(seat) && !std::ranges::contains(senders, seat)) {
      return {seat};
    }
  }
  return {};
}

}  // namespace

void preview_file(Desk& desk, std::string_view text) {
  auto arrival = std::make_shared<Arrival>();
  try {
    arrival->named = read_save_file(text);
    arrival->summary = summary_of(arrival->named, 0);
    arrival->scene = arrival->named.battle->scene();
    arrival->kin = desk.library.kin_of(*arrival->named.battle);
    arrival->named.seats = likely_seats(*arrival);
  } catch (const BackupFile&) {
    arrival->backup = read_backup(text);
    arrival->contents = contents_of(arrival->backup, desk.host.storage());
  }
  desk.result.reset();
  desk.notice = {};
  desk.open_sheet({.kind = arrival->named.battle ? SheetKind::Arrival : SheetKind::Restore, .arrival = arrival});
}

void add_arrival(Desk& desk) {
  desk.library.add(std::move(std::exchange(desk.sheet, {}).arrival->named));
  desk.just_arrived = true;
}

void carry_on_with_arrival(Desk& desk) {
  Arrival& arrival = *desk.sheet.arrival;
  desk.library.carry_on(arrival.kin.id, arrival.named);
  desk.just_arrived = true;
}

void open_kin_of_arrival(Desk& desk) {
  const Arrival& arrival = *desk.sheet.arrival;
  desk.library.open(arrival.kin.id);
  if (desk.battle().seats() != arrival.named.seats) {
    desk.battle().take_seats(arrival.named.seats);
  }
}

void restore_arrival(Desk& desk, bool carry_on) {
  const Restored restored = desk.library.restore_from(desk.sheet.arrival->backup, carry_on);
  desk.settings.reload();
  desk.own_files.forget();
  desk.sheet = {};
  const auto part = [](int count, fmt::format_string<int&> sentence) {
    return count == 0 ? "" : fmt::format(sentence, count);
  };
  desk.notice = {
      .text = joined({fmt::format("Battles and files restored: {}.", restored.added),
                      part(restored.carried_on, "Carried on: {}."), part(restored.already_here, "Already here: {}."),
                      part(restored.unreadable, "Damaged, or from a newer Adjutant: {}."),
                      part(restored.no_room, "Left out, because storage is full or blocked: {}.")},
                     " "),
      .error = restored.unreadable + restored.no_room > 0};
}

}  // namespace adjutant::ui
