#include "imgui_ui/sheets/importing.hpp"

#include "core/base/text.hpp"
#include "imgui_ui/apart/arrival_sheet.hpp"
#include "imgui_ui/campaign/starting.hpp"
#include "imgui_ui/sheets/sharing.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kImportWidth = 620;

/// Those that he had before; or else what the sender does not hold of one side, for choice the side that must answer.
std::vector<int> likely_seats(const ImportSheet& file) {
  const std::vector<int>& senders = file.named.seats;
  if (!file.kin.seats.empty() || senders.empty()) {
    return file.kin.seats;
  }
  const int seats = count_of(file.scene.seats);
  for (int step = 0; step < seats; ++step) {
    const int seat = (std::max(file.scene.prompt.seat, 0) + step) % seats;
    const auto is_free = [&](int each) {
      return !file.named.battle->info().options.by_computer(each) && !std::ranges::contains(senders, each) &&
             at(file.scene.seats, each).side == at(file.scene.seats, seat).side;
    };
    if (is_free(seat)) {
      return std::views::iota(0, seats) | std::views::filter(is_free) | std::ranges::to<std::vector>();
    }
  }
  return {};
}

void add_as_new(AppState& app, NamedBattle named) {
  app.close_sheet();
  app.library.add(std::move(named));
  app.just_imported = true;
}

void open_own_copy(AppState& app, const ImportSheet& file) {
  app.library.open_with_notes(file.kin.id, file.named.notebook);
  if (app.battle().seats() != file.named.seats) {
    app.battle().take_seats(file.named.seats);
  }
}

void restore_backup(AppState& app, MemoryStorage& backup, bool carry_on) {
  Restored restored = app.library.restore_from(backup, carry_on);
  campaign::Store campaigns(backup);
  app.campaigns.store().restore_from(campaigns, app.host.random(), carry_on, restored);
  app.campaigns.storage_changed();
  app.settings.reload();
  app.own_files.forget();
  app.close_sheet();
  const auto part = [](int count, fmt::format_string<int&> sentence) {
    return count == 0 ? "" : fmt::format(sentence, count);
  };
  app.notice = {
      .text = joined({fmt::format("Battles and files restored: {}.", restored.added),
                      part(restored.carried_on, "Carried on: {}."), part(restored.already_here, "Already here: {}."),
                      part(restored.unreadable, "Damaged, or from a newer Adjutant: {}."),
                      part(restored.no_room, "Left out, because storage is full or blocked: {}.")},
                     " "),
      .error = restored.unreadable + restored.no_room > 0};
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

void add_import_buttons(AppState& app, Dialog& dialog, ImportSheet& file) {
  const Kin& kin = file.kin;
  const Action add = [&app, &file] { add_as_new(app, std::move(file.named)); };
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
    return primary("Carry on", [&app, &file] {
      app.library.carry_on(file.kin.id, file.named);
      app.just_imported = true;
    });
  }
  primary("Open mine", [&app, &file] { open_own_copy(app, file); });
}

}  // namespace

void preview_file(AppState& app, std::string_view text) {
  if (apart::holds_link(text) && !holds_envelope(text) && !is_plain_backup(text)) {
    return take_delivery(app, apart::read_link(text));
  }
  if (campaign::is_campaign_file(text)) {
    return preview_campaign(app, text);
  }
  try {
    ImportSheet file{.named = read_save_file(text)};
    if (file.named.battle->apart() != nullptr) {
      return take_delivery(app, apart::delivery_in_file(std::move(file.named), text));
    }
    file.by_file = !file.named.seats.empty();
    file.summary = summary_of(file.named, 0);
    file.scene = file.named.battle->scene();
    file.kin = app.library.kin_of(*file.named.battle);
    file.named.seats = likely_seats(file);
    app.open_sheet(std::move(file));
  } catch (const BackupFile&) {
    RestoreSheet file{.backup = read_backup(text)};
    file.contents = contents_of(file.backup, app.host.storage());
    campaign::Store campaigns(file.backup);
    file.contents.further.append_range(app.campaigns.store().continued_in(campaigns));
    file.contents.own_files += count_of(campaigns.plans());
    file.campaigns = count_of(campaigns.campaigns());
    file.armies = count_of(collection::Collection(file.backup).armies());
    app.open_sheet(std::move(file));
  }
  app.result.reset();
  app.notice = {};
}

Dialog ImportSheet::lay_out(AppState& app, Rect screen) {
  const Theme& theme = app.ui.theme;
  Dialog dialog(app.ui, screen, summary.name, kImportWidth);
  Column& body = dialog.body();
  body.text(summary.standing, serif(22, theme.ink), "standing");
  body.text(
      joined({summary.title == summary.name ? "" : summary.title, fmt::format("Rules: {}", named.battle->info().preset),
              scene.over ? "" : fmt::format("{} to answer", at(scene.seats, scene.prompt.seat).name)},
             " · "),
      sans(15, theme.soft_ink), "arrival-summary");
  body.gap(14);
  body.callout(kinship_in_words(kin), 16, kin.relation.kinship == Kinship::Conflicts ? theme.danger : theme.primary,
               "kinship");
  if (app.library.current() != nullptr && app.battle().save_result() != SaveResult::Saved) {
    body.gap(8);
    body.callout("The battle on screen is not saved. Export it before you open another.", 16, theme.danger, "unsaved");
  }
  if (!scene.over && (by_file || !kin.seats.empty())) {
    add_seats(body, named, scene, [this](const std::vector<int>& seats) { named.seats = seats; });
  }
  add_import_buttons(app, dialog, *this);
  return dialog;
}

Dialog RestoreSheet::lay_out(AppState& app, Rect screen) {
  constexpr int kNamesShown = 12;
  const Theme& theme = app.ui.theme;
  Dialog dialog(app.ui, screen, "Restore a backup", kImportWidth);
  Column& body = dialog.body();
  body.text(fmt::format("It holds {} and {} from the workshop.",
                        joined({counted(count_of(contents.battles), "battle"),
                                campaigns == 0 ? "" : counted(campaigns, "campaign"),
                                armies == 0 ? "" : counted(armies, "army", "armies")}),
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
    dialog.add_button({.label = "Keep both", .control = {.id = "restore-copies", .action = [&app, this] {
                                                           restore_backup(app, backup, false);
                                                         }}});
  }
  dialog.add_button({.label = further ? "Carry on" : "Restore",
                     .tone = Tone::Primary,
                     .control = {.id = "restore-backup", .key = "Enter", .action = [&app, this, further] {
                                   restore_backup(app, backup, further);
                                 }}});
  return dialog;
}

}  // namespace adjutant::ui
