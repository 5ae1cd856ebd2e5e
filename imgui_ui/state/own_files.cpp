#include "imgui_ui/state/own_files.hpp"

#include "core/base/decoding.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/features/workshop/importing.hpp"
#include "core/files/toml_archive.hpp"
#include "imgui_ui/campaign/plan_screen.hpp"
#include "imgui_ui/collection/recruits_sheet.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/importing.hpp"
#include "imgui_ui/sheets/set_up.hpp"

namespace adjutant::ui {
namespace {

using workshop::Draft;
using workshop::DraftKind;
using workshop::OwnFile;

constexpr std::string_view kNotSaved = "This is not saved. Export it, or close it again to let it go.";

const OwnFile* own_scenario(AppState& app, const std::string& id) {
  const std::vector<OwnFile>& files = app.own_files.files();
  const auto found = std::ranges::find(files, id, &OwnFile::id);
  return found != files.end() && found->scenario ? &*found : nullptr;
}

void open_editor(AppState& app, std::string id, Draft draft) {
  if (app.editor && !app.editor->saved()) {
    throw InputError("What you are editing is not saved. Export it and close it first.");
  }
  app.ui.controls.cover_all();  // They refer to the editor that is going.
  app.game_shown = draft.kind() == DraftKind::Rulebook
                       ? id
                       : (draft.schema().game == kOwnRulebook ? app.game_shown : draft.schema().game);
  app.trial = {};
  app.editor = std::make_unique<Editor>(app.own_files, std::move(id), std::move(draft));
  app.close_sheet();
  app.notice = {};
  app.view.camera = {};
  app.ui.scrolls.clear();
}

}  // namespace

Scenarios scenarios_of(AppState& app, const std::string& game) {
  Scenarios scenarios(built_in_scenarios().begin(), built_in_scenarios().end());
  for (const OwnFile& file : app.own_files.files()) {
    if (file.scenario) {
      scenarios.emplace_back(*file.scenario);
    }
  }
  std::erase_if(scenarios, [&](const ScenarioInfo& scenario) { return !game.empty() && scenario.game != game; });
  for (const OwnFile& file : app.own_files.files()) {
    for (const workshop::OwnScenario& scenario : file.scenarios) {
      if (game.empty() || game == file.id) {
        scenarios.emplace_back(scenario.info);
      }
    }
  }
  return scenarios;
}

const ScenarioInfo& scenario_with(AppState& app, const std::string& id) {
  const Scenarios all = scenarios_of(app, {});
  const auto found = std::ranges::find_if(all, [&](const ScenarioInfo& scenario) { return scenario.id == id; });
  return found == all.end() ? built_in_scenarios().front() : found->get();
}

std::string scenario_toml(AppState& app, const std::string& id) {
  for (const OwnFile& file : app.own_files.files()) {
    for (const workshop::OwnScenario& scenario : file.scenarios) {
      if (scenario.info.id == id) {
        return scenario.toml;
      }
    }
  }
  const OwnFile* own = own_scenario(app, id);
  return own != nullptr ? own->toml : std::string(built_in_scenario(scenario_with(app, id).id));
}

const OwnFile* own_game(AppState& app, const std::string& id) {
  const std::vector<OwnFile>& files = app.own_files.files();
  const auto found = std::ranges::find(files, id, &OwnFile::id);
  return found != files.end() && found->kind == DraftKind::Rulebook ? &*found : nullptr;
}

bool is_built_in(const ScenarioInfo& scenario) {
  return std::ranges::contains(built_in_scenarios(), scenario.id, &ScenarioInfo::id);
}

std::string title_of_game(AppState& app, const std::string& id) {
  const OwnFile* own = own_game(app, id);
  return own != nullptr ? own->title : game_module(id).manifest().title;
}

std::string game_of_scenario(AppState& app, const std::string& id) {
  for (const OwnFile& file : app.own_files.files()) {
    if (std::ranges::contains(file.scenarios, id, [](const workshop::OwnScenario& each) { return each.info.id; })) {
      return file.id;
    }
  }
  return scenario_with(app, id).game;
}

std::string game_to_show(AppState& app) {
  const bool exists = std::ranges::contains(built_in_scenarios(), app.game_shown, &ScenarioInfo::game) ||
                      own_game(app, app.game_shown) != nullptr;
  return exists ? app.game_shown : built_in_scenarios().front().game;
}

bool has_nothing_stored(AppState& app) {
  return app.library.entries().empty() && app.own_files.files().empty() && app.campaigns.store().campaigns().empty() &&
         app.campaigns.store().plans().empty() && app.library.collection().armies().empty();
}

Options usual_options(const ScenarioInfo& scenario) {
  // With nothing but a hand to play from, there is no game unless it is hidden.
  return {.mode = scenario.ways.table && !scenario.ways.map ? Mode::Table : Mode::Map,
          .secret_hands = scenario.ways.secret_unless_opened || (!scenario.ways.table && scenario.ways.secret_hands)};
}

Options under_house_rules(AppState& app, Options options, const std::string& id) {
  if (id.empty()) {
    return options;
  }
  const std::vector<OwnFile>& files = app.own_files.files();
  const auto found = std::ranges::find(files, id, &OwnFile::id);
  require(found != files.end() && found->problem.empty(),
          "The house rules that were chosen have been deleted, or cannot be played. Choose again.");
  options.house_rules = found->toml;
  return options;
}

void edit_new(AppState& app, Draft draft) {
  open_editor(app, app.own_files.new_id(app.host.random()), std::move(draft));
}

void edit_file(AppState& app, const OwnFile& file) {
  if (file.game.empty()) {
    throw InputError(file.problem);
  }
  open_editor(app, file.id, file.draft());
}

void edit_copy(AppState& app, const std::string& toml) { edit_new(app, app.own_files.copy_of(toml)); }

void close_editor(AppState& app) {
  app.editor->save();
  if (!app.editor->saved() && app.notice.text != kNotSaved) {
    throw InputError(std::string(kNotSaved));
  }
  // A game is on the first screen.
  const bool to_workshop = app.library.current() == nullptr && app.editor->draft().kind() != DraftKind::Rulebook;
  app.ui.controls.cover_all();
  app.editor.reset();
  if (app.fairness.running()) {
    app.fairness.clear();
  }
  app.previews.clear();
  app.notice = {};
  app.view.camera = {};
  if (!to_workshop) {
    app.close_sheet();
  } else {
    app.open_sheet(WorkshopSheet{});
  }
}

void play_draft(AppState& app) {
  if (app.editor->problem()) {
    return app.editor->show_problem();
  }
  app.editor->keep();
  std::string id = app.editor->id();
  if (const Draft& draft = app.editor->draft(); draft.kind() == DraftKind::Rulebook) {
    const int shown =
        index_where(draft.root()["scenarios"].children, [&](const Node& each) { return each.key == draft.scenario; });
    app.game_shown = id;
    id += fmt::format("-{}", std::max(shown, 0) + 1);
  }
  if (!app.editor->saved()) {
    throw InputError("It cannot be played until it is saved. Export it, and delete something to make room.");
  }
  close_editor(app);
  const ScenarioInfo& scenario = scenario_with(app, id);
  app.open_sheet(SetUpSheet{.scenario_id = id, .name = scenario.title, .options = usual_options(scenario)});
}

void discard_file(AppState& app, const OwnFile& file) {
  app.own_files.erase(file.id);
  app.deleted_files.push_back(file);
}

void restore_file(AppState& app, const OwnFile& file) {
  // Another tab may have kept a file under its id.
  const std::string id = app.own_files.text_of(file.id).empty() ? file.id : app.own_files.new_id(app.host.random());
  require(app.own_files.save(id, file.toml),
          "It could not be put back, because this browser's storage is full or blocked.");
  std::erase_if(app.deleted_files, [&](const OwnFile& deleted) { return deleted.id == file.id; });
}

ExportedFile draft_file(const Draft& draft) { return {file_stem(draft.title()) + ".toml", draft.toml()}; }

void revise_rules(AppState& app) {
  open_editor(app, {}, Draft::revising(app.battle().info().manifest->id, app.battle().battle().rules()));
}

void apply_revision(AppState& app) {
  const Draft& draft = app.editor->draft();
  std::vector<std::string> lines;
  for (const workshop::Field& change : workshop::changed_rules(draft)) {
    lines.push_back(fmt::format("{}: {}.", change.label, change.shown));
  }
  if (!lines.empty()) {
    try {
      app.battle().revise(draft.changes(), joined(lines, " "));
    } catch (const InputError& error) {
      throw InputError(workshop::in_editors_words(draft.schema(), error.what()));
    }
  }
  close_editor(app);
}

void take_file(AppState& app, std::string_view bytes) {
  const std::string text = decoded_text(bytes);
  if (app.shows_sheet<ArmyListSheet>()) {
    const Editor::ListEntry& list_entry = app.editor->list_entry();
    return app.editor->read_list({list_entry.army, list_entry.nation, text, list_entry.meanings});
  }
  if (take_list_file(app, text)) {
    return;
  }
  require(!app.plan_editor, "Close what you are editing first.");
  if (app.editor && (!app.editor->saved() || app.editor->id().empty())) {
    throw InputError("Close what you are editing first.");
  }
  if (campaign::is_campaign_plan(text)) {
    require(app.library.current() == nullptr && !app.editor, "That is a campaign. Import it from the first screen.");
    return import_plan(app, text);
  }
  if (!workshop::is_workshop_file(text)) {
    return preview_file(app, text);
  }
  Draft draft = app.own_files.revision_of(workshop::imported(text));
  if (app.library.current() != nullptr) {
    throw InputError("That is a scenario, house rules or a rulebook. Import it from the first screen.");
  }
  const std::vector<OwnFile>& files = app.own_files.files();
  const auto same = std::ranges::find(files, draft.toml(), &OwnFile::toml);
  if (same != files.end()) {
    return edit_file(app, OwnFile(*same));
  }
  edit_new(app, std::move(draft));
  app.editor->keep();
}

}  // namespace adjutant::ui
