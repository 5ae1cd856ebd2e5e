#include "imgui_ui/collection/armies_sheet.hpp"

#include "core/catalogue.hpp"
#include "imgui_ui/collection/recruits_sheet.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/screens/deleted_row.hpp"
#include "imgui_ui/screens/scenario_cards.hpp"
#include "imgui_ui/sheets/note.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

using collection::Army;
using collection::Member;

const Army* army_with(AppState& app, const std::string& id) {
  const std::map<std::string, Army>& armies = app.library.collection().armies();
  return armies.contains(id) ? &armies.at(id) : nullptr;
}

/// The field shows what is typed, even while `keep` refuses it.
void add_typed_line(AppState& app, Column& body, const std::string& id, const std::string& label, std::string& typed,
                    const Action& keep) {
  const Control control{.id = id, .name = label, .value = typed, .edit = [&app, &typed, keep](const std::string& text) {
                          typed = text;
                          app.notice = {};
                          keep();
                        }};
  add_labelled(body, label, "", [&ui = app.ui, control](Rect area) { text_field(ui, area, control); }, id);
}

struct ArmySheet {
  std::string id;
  std::string name;

  Dialog lay_out(AppState& app, Rect screen);
};

void open_army(AppState& app, const std::string& id) {
  const Army* army = army_with(app, id);
  app.open_sheet(ArmySheet{id, army == nullptr ? "" : army->name});
}

struct MemberSheet {
  std::string army;
  std::string kept_name;  ///< It is found by this, since another tab may add or remove others.
  std::string opened_as = kept_name;
  std::string name = kept_name;
  std::string number;
  std::string men;

  void change(AppState& app, const std::function<void(Army&, int)>& edit) const {
    app.library.collection().change(army, [&](Army& changed) {
      const int member = changed.member_called(kept_name);
      require(member != kNone, "Another tab has renamed or removed it.");
      edit(changed, member);
    });
  }

  void set(AppState& app, const std::function<void(Member&)>& edit) const {
    change(app, [&](Army& changed, int member) { edit(changed.members.at(static_cast<std::size_t>(member))); });
  }

  void remove(AppState& app) const {
    RemovedMember removed{army};
    change(app, [&](Army& changed, int place) {
      removed.member = at(changed.members, place);
      removed.place = place;
      changed.members.erase(changed.members.begin() + place);
    });
    app.removed_members.push_back(removed);
    open_army(app, army);
  }

  void add_particulars(AppState& app, Column& body, const Member& member) {
    add_typed_line(app, body, "member-name", "Name", name, [&app, this] {
      if (const std::string tidy = tidy_line(name, Archive::kMaxName); !tidy.empty()) {
        const std::vector<Army> others = app.library.collection().all_but(army);
        change(app, [&](Army& changed, int place) { collection::rename(changed, place, opened_as, tidy, others); });
        kept_name = tidy;
      }
    });
    if (member.officer) {
      return;
    }
    add_typed_line(app, body, "member-number", "Number", number, [&app, this] {
      set(app, [&](Member& changed) {
        changed.number = typed_figure(number, "A number", 1, kMostRegimentalNumber).value_or(changed.number);
      });
    });
    add_typed_line(app, body, "member-men", "Men, at full strength", men, [&app, this] {
      set(app, [&](Member& changed) {
        changed.men = typed_figure(men, "An establishment", 1, collection::kMostMen).value_or(changed.men);
      });
    });
  }

  void add_record(AppState& app, Column& body, const Member& member) const {
    body.gap(20);
    body.heading(member.officer ? "Career" : "Service record");
    body.text(collection::record_in_words(member), sans(15, app.ui.theme.soft_ink), "record-summary");
    for (int index = 0; const collection::Service& service : member.record) {
      body.gap(10);
      body.text(joined({service.battle, service.campaign}, " · "), serif(18, app.ui.theme.ink),
                fmt::format("service-{}", index));
      body.text(collection::service_in_words(member, service), sans(15, app.ui.theme.ink),
                fmt::format("service-about-{}", index++));
    }
  }

  Dialog lay_out(AppState& app, Rect screen) {
    const Army* own = army_with(app, army);
    if (own == nullptr || own->member_called(kept_name) == kNone) {
      return {app.ui, screen, "Changed in another tab", 520};
    }
    const Member& member = at(own->members, own->member_called(kept_name));
    Dialog dialog(app.ui, screen, member.name, 640);
    Column& body = dialog.body();
    add_photograph(app, body, {.photograph = member.photograph, .width = member.width, .height = member.height}, 240);
    add_particulars(app, body, member);
    add_buttons(body,
                {{.label = "Take a photograph",
                  .icon = Icon::Camera,
                  .text_size = 15,
                  .control = {.id = "member-camera", .role = Twin::Role::CameraButton}},
                 {.label = "Choose a picture",
                  .icon = Icon::Import,
                  .text_size = 15,
                  .control = {.id = "member-album", .role = Twin::Role::AlbumButton}}},
                150);
    add_record(app, body, member);
    dialog.add_button({.label = "Remove",
                       .tone = Tone::Danger,
                       .control = {.id = "remove-member", .action = [&app, sheet = *this] { sheet.remove(app); }}});
    dialog.add_button({.label = "Done",
                       .tone = Tone::Primary,
                       .control = {.id = "member-done", .action = [&app, id = army] { open_army(app, id); }}});
    return dialog;
  }
};

void recruit(AppState& app, const std::string& id, const Army& army) {
  const std::string nation = army.members.empty() ? "" : workshop::Recruit{.type = army.members.front().type}.nation();
  ask_for_recruits(app, army.name, army.draft(), nation, [&app, id](const std::vector<workshop::Recruit>& recruits) {
    const std::vector<Army> others = app.library.collection().all_but(id);
    int added = 0;
    app.library.collection().change(id, [&](Army& changed) { added = collection::enlist(changed, recruits, others); });
    app.notice = {.text = added == count_of(recruits) ? ""
                                                      : fmt::format("Added: {}. Already here, by name: {}.", added,
                                                                    count_of(recruits) - added)};
    open_army(app, id);
  });
}

void add_removed_members(AppState& app, Column& body, const std::string& army) {
  for (int index = 0; index < count_of(app.removed_members); ++index) {
    if (at(app.removed_members, index).army != army) {
      continue;
    }
    const Action put_back = [&app, index] {
      const RemovedMember removed = at(app.removed_members, index);
      const std::vector<Army> others = app.library.collection().all_but(removed.army);
      app.library.collection().change(
          removed.army, [&](Army& changed) { collection::put_back(changed, removed.member, removed.place, others); });
      app.removed_members.erase(app.removed_members.begin() + index);
    };
    body.gap(kGap);
    body.add(kButtonHeight, [&app, index, name = at(app.removed_members, index).member.name, put_back](Rect area) {
      draw_deleted_row(app.ui, area, fmt::format("member-{}", index), name, put_back);
    });
  }
}

Dialog ArmySheet::lay_out(AppState& app, Rect screen) {
  const Army* army = army_with(app, id);
  if (army == nullptr) {
    return {app.ui, screen, "Deleted in another tab", 520};
  }
  Dialog dialog(app.ui, screen, army->name, 780);
  dialog.fill_screen();
  Column& body = dialog.body();
  add_typed_line(app, body, "army-name", "Name", name, [&app, this] {
    if (const std::string tidy = tidy_line(name, Archive::kMaxName); !tidy.empty()) {
      app.library.collection().change(id, [&](Army& changed) { changed.name = tidy; });
    }
  });
  add_removed_members(app, body, id);
  std::vector<Button> members;
  for (const Member& member : army->members) {
    members.push_back({.label = member.name,
                       .detail = joined({member.officer ? "" : fmt::format("No. {}", member.number),
                                         words_for(workshop::Recruit{.type = member.type}.kind()),
                                         collection::record_in_words(member)},
                                        " · "),
                       .text_size = 16,
                       .control = {.id = fmt::format("member-{}", members.size()),
                                   .action = app.opener(MemberSheet{.army = id,
                                                                    .kept_name = member.name,
                                                                    .number = fmt::to_string(member.number),
                                                                    .men = fmt::to_string(member.men)})}});
  }
  add_buttons(body, members, 320);
  body.gap(20);
  const auto csv = [army](const char* ending, std::string (*write)(const Army&)) {
    return [=]() -> ExportedFile { return {file_stem(army->name) + ending, write(*army)}; };
  };
  add_buttons(body,
              {export_button("export-army", "The list, as CSV", Tone::Plain, csv(".csv", collection::list_of)),
               export_button("export-records", "The records, as CSV", Tone::Plain,
                             csv("-records.csv", collection::records_csv)),
               {.label = "Delete the army",
                .icon = Icon::Delete,
                .tone = Tone::Danger,
                .control = {.id = "delete-army",
                            .action =
                                [&app, gone = id, army] {
                                  app.deleted_armies[gone] = *army;
                                  app.library.collection().erase(gone);
                                  app.open_sheet(MyArmiesSheet{});
                                }}}},
              220);
  dialog.add_button({.label = "All armies", .control = {.id = "all-armies", .action = app.opener(MyArmiesSheet{})}});
  dialog.add_button(
      {.label = "Add regiments",
       .tone = Tone::Primary,
       .control = {.id = "add-regiments", .action = [&app, own = id, army] { recruit(app, own, *army); }}});
  return dialog;
}

void begin_army(AppState& app, const std::string& game) {
  const Scenarios scenarios = scenarios_of(app, game);
  require(!scenarios.empty(), "This game needs a battle first.");
  const std::string model = scenario_toml(app, scenarios.front().get().id);
  const Army army{.name = fmt::format("Army {}", app.library.collection().armies().size() + 1),
                  .game = workshop::Draft(model).schema().game,
                  .model = own_game(app, game) == nullptr ? "" : model};
  open_army(app, app.library.collection().add(army, app.host.random()));
}

}  // namespace

Dialog MyArmiesSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "My armies", 820);
  dialog.fill_screen();
  Column& body = dialog.body();
  body.text(
      "Your own regiments and officers, each with its record. Any scenario or campaign of the same game can draw on "
      "them, in the workshop.",
      sans(16, app.ui.theme.ink), "armies-help");
  std::vector<Button> armies;
  for (const auto& [id, army] : app.library.collection().armies()) {
    armies.push_back(
        {.label = army.name,
         .detail = counted(static_cast<int>(std::ranges::count(army.members, false, &Member::officer)), "regiment"),
         .icon = Icon::Armies,
         .control = {.id = "army-" + id, .action = [&app, id] { open_army(app, id); }}});
  }
  std::ranges::sort(armies, {}, &Button::label);
  add_buttons(body, armies, 300);
  for (const auto& [id, army] : app.deleted_armies) {
    body.gap(kGap);
    body.add(kButtonHeight, [&app, id, name = army.name](Rect area) {
      draw_deleted_row(app.ui, area, id, name, [&app, id] {
        app.library.collection().add(app.deleted_armies.at(id),
                                     static_cast<std::uint32_t>(parse_integer(id).value_or(0)));
        app.deleted_armies.erase(id);
      });
    });
  }
  const auto has_armies = [&app](const std::string& id) {
    return own_game(app, id) != nullptr || game_module(id).manifest().ways.table;
  };
  const std::string game = has_armies(game_to_show(app)) ? game_to_show(app) : games().front()->manifest().id;
  body.gap(24);
  body.heading("The game of a new army");
  add_game_tabs(app, body, game, [&app](const std::string& chosen) { app.game_shown = chosen; }, has_armies);
  dialog.add_button({.label = "New army",
                     .detail = title_of_game(app, game),
                     .tone = Tone::Primary,
                     .control = {.id = "new-army", .action = [&app, game] { begin_army(app, game); }}});
  return dialog;
}

bool take_members_photograph(AppState& app, const std::string& id, int width, int height) {
  const auto* open = app.sheet_shown<MemberSheet>();
  if (open != nullptr) {
    open->set(app, [&](Member& member) {
      std::tie(member.photograph, member.width, member.height) = std::tie(id, width, height);
    });
    app.library.keep_photographs();
  }
  return open != nullptr;
}

}  // namespace adjutant::ui
