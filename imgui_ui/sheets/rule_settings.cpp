#include "imgui_ui/sheets/rule_settings.hpp"

#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

template <class Item>
int index_of(const std::vector<Item>& items, const std::string& id) {
  const auto found = std::ranges::find(items, id, &Item::id);
  return found == items.end() ? kNone : static_cast<int>(found - items.begin());
}

template <class Item>
std::vector<std::string> names_of(const std::vector<Item>& items) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), &Item::name);
  return names;
}

const std::string& value_of(const SwitchInfo& info, const Options& options) {
  return options.switches.contains(info.id) ? options.switches.at(info.id) : info.usual;
}

Setting preset_setting(const ScenarioInfo& scenario, int chosen, Options& options) {
  // Switches that both presets have stay as they were set, so that presets can be compared.
  const auto choose = [&options, &scenario](int index) {
    const PresetInfo& preset = at(scenario.presets, index);
    options.preset = preset.id;
    std::erase_if(options.switches, [&](const auto& set) { return index_of(preset.switches, set.first) == kNone; });
  };
  return {.id = "preset",
          .label = "Rules",
          .values = names_of(scenario.presets),
          .chosen = chosen,
          .about = at(scenario.presets, chosen).about,
          .choose = choose};
}

Setting switch_setting(const PresetInfo& preset, const SwitchInfo& info, Options& options) {
  const int needed = index_of(preset.switches, info.needs);
  const bool idle = needed != kNone && value_of(at(preset.switches, needed), options) != "on";
  return {.id = "switch-" + info.id,
          .label = info.name,
          .values = names_of(info.values),
          .chosen = idle ? kNone : index_of(info.values, value_of(info, options)),
          .about = idle ? fmt::format("Only with “{}” on.", at(preset.switches, needed).name) : info.about,
          .disabled = idle,
          .choose = [&options, &info](int index) { options.switches[info.id] = at(info.values, index).id; }};
}

Column rows_for(const Column& outer, const ScenarioInfo& scenario, int chosen, Options& options,
                const std::string& set) {
  Column rows(outer.ui(), outer.width());
  const auto of_set = [&](Setting setting) {
    setting.id = set + setting.id;
    return setting;
  };
  if (scenario.presets.size() > 1) {
    add_setting(rows, of_set(preset_setting(scenario, chosen, options)));
  }
  const PresetInfo& preset = at(scenario.presets, chosen);
  std::vector<std::string> groups{""};
  for (const SwitchInfo& info : preset.switches) {
    if (!std::ranges::contains(groups, info.group)) {
      groups.push_back(info.group);
    }
  }
  for (const std::string& group : groups) {
    if (!group.empty()) {
      rows.gap(20);
      rows.heading(group);
    }
    for (const SwitchInfo& info : preset.switches) {
      if (info.group == group) {
        add_switch(rows, of_set(switch_setting(preset, info, options)));
      }
    }
  }
  return rows;
}

/// They hold under any preset or house rules that do not change the same things.
void add_own_changes(AppState& app, Column& column, const ScenarioInfo& scenario, const std::string& set) {
  const std::vector<workshop::OwnFile>& files = app.own_files.files();
  const auto file = std::ranges::find(files, scenario.id, &workshop::OwnFile::id);
  if (file == files.end() || file->changes.empty()) {
    return;
  }
  column.gap(12);
  column.text(fmt::format("This scenario has rules of its own. {}", file->changes), sans(14, app.ui.theme.soft_ink),
              set + "own-changes");
}

void add_house_rules(AppState& app, Column& column, const std::string& game, Options& options, std::string& house_rules,
                     const std::string& set) {
  std::vector<Button> buttons;
  const auto offer = [&](const workshop::OwnFile& file) {
    const std::string id = file.toml.empty() ? "" : file.id;
    const bool chosen = house_rules == id;
    const auto choose = [&options, &house_rules, id] {
      house_rules = id;
      options.preset.clear();
      options.switches.clear();
    };
    buttons.push_back({.label = file.title,
                       .tone = chosen ? Tone::Chosen : Tone::Plain,
                       .text_size = 16,
                       .control = {.id = set + "house-" + file.id,
                                   .name = fmt::format("House rules: {}", file.title),
                                   .checked = chosen,
                                   .action = choose}});
  };
  offer({.id = "none", .title = "None"});
  for (const workshop::OwnFile& file : app.own_files.files()) {
    if (file.is_house_rules_for(game)) {
      offer(file);
    }
  }
  if (buttons.size() > 1 || !house_rules.empty()) {
    column.gap(12);
    column.heading("House rules");
    add_buttons(column, buttons, 200);
  }
}

}  // namespace

bool has_switches(const ScenarioInfo& scenario) {
  return std::ranges::any_of(scenario.presets, [](const PresetInfo& preset) { return !preset.switches.empty(); });
}

void add_rule_settings(AppState& app, Column& column, const ScenarioInfo& scenario, Options& options,
                       std::string& house_rules, const std::string& set) {
  add_house_rules(app, column, scenario.game, options, house_rules, set);
  add_own_changes(app, column, scenario, set);
  // Every preset gets the room of the tallest, or the sheet would jump under the finger that chooses one.
  float tallest = 0;
  for (int index = 0; index < count_of(scenario.presets); ++index) {
    tallest = std::max(tallest, rows_for(column, scenario, index, options, set).height());
  }
  const Column rows = rows_for(column, scenario, std::max(index_of(scenario.presets, options.preset), 0), options, set);
  if (!rows.empty()) {
    column.gap(12);
    column.add(tallest, [rows, shown = house_rules.empty()](Rect area) {
      if (shown) {
        rows.draw(area.top_left());
      }
    });
  }
}

}  // namespace adjutant::ui
