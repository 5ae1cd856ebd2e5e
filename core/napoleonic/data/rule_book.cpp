#include "core/napoleonic/data/rule_book.hpp"

#include "core/engine/assets.hpp"
#include "core/engine/error.hpp"
#include "core/engine/text.hpp"
#include "core/engine/toml_archive.hpp"

namespace adjutant::napoleonic {
namespace {

struct Preset {
  std::string id;
  PresetInfo info;
  Rules rules;
};

const std::vector<Preset>& shipped() {
  static const std::vector<Preset> all = [] {
    constexpr std::size_t kMaxPresets = 16;
    std::vector<Preset> found;
    read_toml(std::ranges::find(assets(), "rules/napoleonic.toml", &Asset::path)->text, [&](Archive& archive) {
      Rules base;
      base.fields(archive);
      archive.keyed_records("presets", found, kMaxPresets, [&](Preset& preset) {
        preset.info.id = preset.id;
        archive.text("name", preset.info.name);
        archive.text("about", preset.info.about, Archive::kMaxProse);
        preset.rules = base;
        preset.rules.fields(archive);
      });
    });
    return found;
  }();
  return all;
}

const Preset& preset_named(const std::string& id) {
  if (id.empty()) return shipped().front();
  const int index = index_of(shipped(), id);
  if (index != kNone) return shipped()[index];
  std::vector<std::string> known;
  for (const Preset& preset : shipped()) known.push_back(preset.id);
  throw InputError(cat("There is no preset \"", id, "\". The presets are: ", joined(known), "."));
}

void overlay(Archive& archive, Rules& rules) {
  archive.record("rules", [&] { rules.fields(archive); });
}

/// The modules that a house-rule file changes, and so needs.
std::vector<std::string> modules_named(Archive& archive) {
  std::vector<std::string> modules;
  archive.words("modules", modules, kMaxModules);
  return modules;
}

void add_module(const std::string& id, Rules& rules) {
  const auto file = std::ranges::find(assets(), cat("rules/napoleonic/", id, ".toml"), &Asset::path);
  if (file == assets().end()) throw InputError(cat("There is no module \"", id, "\"."));
  read_toml(file->text, [&](Archive& archive) { rules.fields(archive); });
}

/// Builds the rules from their layers. `scenario_file` may be null.
Setting layered(Scenario scenario, Archive* scenario_file, const Options& options) {
  Setting setting{.scenario = std::move(scenario), .options = options};
  const auto start_from = [&](const std::string& house_preset) {
    std::string id = options.preset.empty() ? house_preset : options.preset;
    const Preset& preset = preset_named(id.empty() ? setting.scenario.preset : id);
    setting.rules = preset.rules;
    setting.options.preset = preset.id;
    setting.preset_name = preset.info.name;
    for (const std::string& module_id : setting.scenario.modules) add_module(module_id, setting.rules);
    if (scenario_file != nullptr) overlay(*scenario_file, setting.rules);
  };
  if (options.house_rules.empty()) {
    start_from("");
  } else {
    read_toml(options.house_rules, [&](Archive& archive) {
      const FileHeading heading = read_heading(archive);
      if (heading.kind != FileKind::HouseRules || heading.game != kGameId) {
        throw InputError("That is not a house-rule file for the Napoleonic game.");
      }
      std::string name;
      std::string preset;
      archive.text("name", name);
      archive.text("preset", preset);
      for (const std::string& id : modules_named(archive)) {
        if (!std::ranges::contains(setting.scenario.modules, id)) setting.scenario.modules.push_back(id);
      }
      start_from(preset);
      overlay(archive, setting.rules);
      if (!name.empty()) setting.preset_name = name;
    });
    setting.options.house_rules.clear();
  }
  return setting;
}

Setting resolved(Setting setting) {
  setting.resolve();
  return setting;
}

}  // namespace

const std::vector<PresetInfo>& presets() {
  static const std::vector<PresetInfo> all = [] {
    std::vector<PresetInfo> infos;
    for (const Preset& preset : shipped()) infos.push_back(preset.info);
    return infos;
  }();
  return all;
}

Setting read_setting(Archive& scenario, const Options& options) {
  Scenario written;
  written.fields(scenario);
  // Reading `rules` comes later, but a misspelt key explains more than the errors that follow from it.
  if (const auto key = scenario.next_key(); key && *key != "rules") scenario.fail(*key, "is not a known setting");
  return resolved(layered(std::move(written), &scenario, options));
}

Setting make_setting(Scenario scenario, const Options& options) {
  return resolved(layered(std::move(scenario), nullptr, options));
}

Rules rules_for(const Options& options) {
  Rules rules = layered({}, nullptr, options).rules;
  rules.resolve();
  return rules;
}

std::string check_house_rules(Archive& archive) {
  std::string name;
  std::string preset;
  archive.text("name", name);
  archive.text("preset", preset);
  Rules rules = preset_named(preset).rules;
  for (const std::string& id : modules_named(archive)) add_module(id, rules);
  overlay(archive, rules);
  rules.resolve();
  return name;
}

}  // namespace adjutant::napoleonic
