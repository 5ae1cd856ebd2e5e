#include "imgui_ui/state/own_files.hpp"

#include "core/base/decoding.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/features/workshop/importing.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/importing.hpp"
#include "imgui_ui/sheets/set_up.hpp"

namespace adjutant::ui {
namespace {

using workshop::Draft;
using workshop::DraftKind;
using workshop::OwnFile;

constexpr std::string_view kNotSaved = "This is not saved. Export it, or close it again to let it go.";

const OwnFile* own_scenario(Desk& desk, const std::string& id) {
  const std::vector<OwnFile>& files = desk.own_files.files();
  const auto found = std::ranges::find(files, id, &OwnFile::id);
  return found != files.end() && found->scenario ? &*found : nullptr;
}

void open_editor(Desk& desk, std::string id, Draft draft) {
  if (desk.editor && !desk.editor->saved()) {
    throw InputError("What you are editing is not saved. Export it and close it first.");
  }
  desk.ui.controls.cover_all();  // They refer to the editor that is going.
  desk.game_shown = draft.schema().game;
  desk.editor = std::make_unique<Editor>(desk.own_files, std::move(id), std::move(draft));
  desk.close_sheet();
  desk.notice = {};
  desk.view.camera = {};
  desk.ui.scrolls.clear();
}

}  // namespace

Scenarios scenarios_of(Desk& desk, const std::string& game) {
  Scenarios scenarios(built_in_scenarios().begin(), built_in_scenarios().end());
  for (const OwnFile& file : desk.own_files.files()) {
    if (file.scenario) {
      scenarios.emplace_back(*file.scenario);
    }
  }
  std::erase_if(scenarios, [&](const ScenarioInfo& scenario) { return !game.empty() && scenario.game != game; });
  return scenarios;
}

const ScenarioInfo& scenario_with(Desk& desk, const std::string& id) {
  const Scenarios all = scenarios_of(desk, {});
  const auto found = std::ranges::find_if(all, [&](const ScenarioInfo& scenario) { return scenario.id == id; });
  return found == all.end() ? built_in_scenarios().front() : found->get();
}

std::string scenario_toml(Desk& desk, const std::string& id) {
  const OwnFile* own = own_scenario(desk, id);
  return own != nullptr ? own->toml : std::string(built_in_scenario(scenario_with(desk, id).id));
}

bool has_nothing_stored(Desk& desk) { return desk.library.entries().empty() && desk.own_files.files().empty(); }

Options usual_options(const ScenarioInfo& scenario) {
  // With nothing but a hand to play from, there is no game unless it is hidden.
  return {.mode = scenario.ways.table && !scenario.ways.map ? Mode::Table : Mode::Map,
          .secret_hands = !scenario.ways.table && scenario.ways.secret_hands};
}

Options under_house_rules(Desk& desk, Options options, const std::string& id) {
  if (id.empty()) {
    return options;
  }
  const std::vector<OwnFile>& files = desk.own_files.files();
  const auto found = std::ranges::find(files, id, &OwnFile::id);
  require(found != files.end() && found->problem.empty(),
          "The house rules that were chosen have been deleted, or cannot be played. Choose again.");
  options.house_rules = found->toml;
  return options;
}

void edit_new(Desk& desk, Draft draft) {
  open_editor(desk, desk.own_files.new_id(desk.host.random()), std::move(draft));
}

void edit_file(Desk& desk, const OwnFile& file) {
  if (file.game.empty()) {
    throw InputError(file.problem);
  }
  open_editor(desk, file.id, Draft(file.toml));
}

void edit_copy(Desk& desk, const std::string& toml) { edit_new(desk, desk.own_files.copy_of(toml)); }

void close_editor(Desk& desk) {
  desk.editor->save();
  if (!desk.editor->saved() && desk.notice.text != kNotSaved) {
    throw InputError(std::string(kNotSaved));
  }
  const bool in_battle = desk.library.current() != nullptr;
  desk.ui.controls.cover_all();
  desk.editor.reset();
  desk.previews.clear();
  desk.notice = {};
  desk.view.camera = {};
  if (in_battle) {
    desk.close_sheet();
  } else {
    desk.open_sheet(WorkshopSheet{});
  }
}

void play_draft(Desk& desk) {
  if (desk.editor->problem()) {
    return desk.editor->show_problem();
  }
  desk.editor->keep();
  const std::string id = desk.editor->id();
  if (!desk.editor->saved()) {
    throw InputError("It cannot be played until it is saved. Export it, and delete something to make room.");
  }
  close_editor(desk);
  const ScenarioInfo& scenario = scenario_with(desk, id);
  desk.open_sheet(SetUpSheet{.scenario_id = id, .name = scenario.title, .options = usual_options(scenario)});
}

void discard_file(Desk& desk, const OwnFile& file) {
  desk.own_files.erase(file.id);
  desk.deleted_files.push_back(file);
}

void restore_file(Desk& desk, const OwnFile& file) {
  // Another tab may have kept a file under its id.
  const std::string id = desk.own_files.text_of(file.id).empty() ? file.id : desk.own_files.new_id(desk.host.random());
  require(desk.own_files.save(id, file.toml),
          "It could not be put back, because this browser's storage is full or blocked.");
  std::erase_if(desk.deleted_files, [&](const OwnFile& deleted) { return deleted.id == file.id; });
}

ExportedFile draft_file(const Draft& draft) { return {file_stem(draft.title()) + ".toml", draft.toml()}; }

void revise_rules(Desk& desk) {
  open_editor(desk, {}, Draft::revising(desk.battle().info().manifest->id, desk.battle().battle().rules()));
}

void apply_revision(Desk& desk) {
  const Draft& draft = desk.editor->draft();
  std::vector<std::string> lines;
  for (const workshop::Field& change : workshop::changed_rules(draft)) {
    lines.push_back(fmt::format("{}: {}.", change.label, change.shown));
  }
  if (!lines.empty()) {
    try {
      desk.battle().revise(draft.changes(), joined(lines, " "));
    } catch (const InputError& error) {
      throw InputError(workshop::in_editors_words(draft.schema(), error.what()));
    }
  }
  close_editor(desk);
}

void take_file(Desk& desk, std::string_view bytes) {
  const std::string text = decoded_text(bytes);
  if (desk.shows_sheet<ArmyListSheet>()) {
    const Editor::Muster& muster = desk.editor->muster();
    return desk.editor->read_list({muster.army, muster.nation, text, muster.meanings});
  }
  if (desk.editor && (!desk.editor->saved() || desk.editor->id().empty())) {
    throw InputError("Close what you are editing first.");
  }
  if (!workshop::is_workshop_file(text)) {
    return preview_file(desk, text);
  }
  Draft draft = desk.own_files.revision_of(workshop::imported(text));
  if (desk.library.current() != nullptr) {
    throw InputError("That is a scenario or house rules. Import it from the first screen.");
  }
  const std::vector<OwnFile>& files = desk.own_files.files();
  const auto same = std::ranges::find(files, draft.toml(), &OwnFile::toml);
  if (same != files.end()) {
    return edit_file(desk, OwnFile(*same));
  }
  edit_new(desk, std::move(draft));
  desk.editor->keep();
}

}  // namespace adjutant::ui
