#pragma once

// A game's shipped rules, and the layers that go over them in turn: a preset, modules, the scenario's own rules, house
// rules, and the switches chosen for the battle.

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/assets.hpp"
#include "core/files/switches.hpp"
#include "core/files/toml_archive.hpp"

namespace adjutant {

inline constexpr int kMaxModules = 8;

/// What a house-rule file says before its [rules].
struct HouseRulesHeading {
  std::string name;
  int version = 1;
  std::string about;
  std::string preset;
  std::vector<std::string> modules;

  void fields(Archive& archive) {
    constexpr int kMostVersions = 9999;
    archive.text("name", name);
    archive.number("version", version, 1, kMostVersions);
    archive.text("about", about, Archive::kMaxProse);
    archive.text("preset", preset);
    archive.words("modules", modules, kMaxModules);
  }
  /// "Tuesday club, version 2"
  [[nodiscard]] std::string title() const {
    constexpr std::size_t kRoomForVersion = 14;
    return version == 1 ? name
                        : fmt::format("{}, version {}", tidy_line(name, Archive::kMaxName - kRoomForVersion), version);
  }
};

/// What a scenario asks of the rules.
struct ScenarioRules {
  std::string preset;
  std::vector<std::string> modules;
  Archive* file = nullptr;  ///< With nothing left to read but its [rules], if it has any.
  bool has_arrivals = false;
};

/// Rules with every layer on, not yet resolved.
template <class Rules>
struct Layered {
  Rules rules;
  std::string preset;
  std::string preset_name;
  std::vector<std::string> modules;
  bool changed_by_scenario = false;  ///< In more than its switches, its background and what it adds.
};

/// Rules have `fields`, which reads over what is there, `switches.fields` for the part within [switches], and
/// `resolve`.
template <class Rules>
class RuleLayers {
 public:
  /// The assets that `files` name are read in order. The last has any [presets], the default first.
  RuleLayers(std::string game, const std::vector<std::string>& files, Assets assets)
      : game_(std::move(game)), assets_(assets) {
    constexpr std::size_t kMaxPresets = 16;
    Rules base;
    for (const std::string& file : files) {
      read_toml(asset_text(assets_, file), [&](Archive& archive) {
        if (archive.holds("kind")) read_heading(archive);
        base.fields(archive);
        read_choices(archive, choices_);
        archive.keyed_records("presets", presets_, kMaxPresets, [&](Preset& preset) {
          archive.text("name", preset.name);
          archive.text("about", preset.about, Archive::kMaxProse);
          preset.rules = base;
          preset.rules.fields(archive);
        });
      });
    }
    if (presets_.empty()) presets_.push_back({.id = "standard", .name = "As written", .rules = std::move(base)});
  }

  /// Throws InputError.
  [[nodiscard]] Layered<Rules> layered(const ScenarioRules& scenario, const RuleChoices& options) const {
    // Reading `rules` comes later, but a misspelt key explains more than the errors that follow from it.
    if (const auto key = scenario.file != nullptr ? scenario.file->next_key() : std::nullopt; key && *key != "rules")
      scenario.file->fail(*key, "is not a known setting");
    Layered<Rules> result{.preset = options.preset, .modules = scenario.modules};
    if (options.house_rules.empty()) {
      start(result, scenario);
    } else {
      read_toml(options.house_rules, [&](Archive& archive) {
        const FileHeading heading = read_heading(archive);
        require(heading.kind == FileKind::HouseRules && (heading.game == game_ || game_ == kOwnRulebook),
                R"(That is not a house-rule file for the game "{}".)", game_);
        const std::string name = add_house_rules(result, scenario, archive);
        if (!name.empty()) result.preset_name = name;
      });
    }
    if (result.changed_by_scenario) {
      constexpr std::string_view kEnding = ", with the scenario's changes";
      result.preset_name = tidy_line(result.preset_name, Archive::kMaxName - kEnding.size()).append(kEnding);
    }
    set_switches(choices_, options.switches, [&](Archive& archive) { result.rules.switches.fields(archive); });

    return result;
  }

  /// The rules that the options make, with no scenario. Throws InputError.
  [[nodiscard]] Rules rules_for(const RuleChoices& options) const {
    Rules rules = layered({}, options).rules;
    rules.resolve();
    return rules;
  }

  /// Reads a house-rule file past its heading, and gives its name. Throws InputError.
  std::string check_house_rules(Archive& archive) const {
    Layered<Rules> result;
    const std::string name = add_house_rules(result, {}, archive);
    within({{"rules"}}, [&] { result.rules.resolve(); });
    return name;
  }

  [[nodiscard]] std::vector<SwitchInfo> switches(const Rules& rules) const {
    auto copy = rules.switches;
    return switches_on_offer(choices_, [&](Archive& archive) { copy.fields(archive); });
  }

  /// For setting up a scenario whose own preset, which comes first, gives these rules.
  [[nodiscard]] std::vector<PresetInfo> presets(const std::string& own, const Rules& rules) const {
    std::vector<PresetInfo> infos;
    for (const Preset& preset : presets_) {
      const bool first = preset.id == own;
      Rules offered = first ? rules : preset.rules;
      if constexpr (requires { rules.switches.background; }) offered.switches.background = rules.switches.background;
      infos.insert(first ? infos.begin() : infos.end(), {preset.id, preset.name, preset.about, switches(offered)});
    }
    return infos;
  }

 private:
  struct Preset {
    std::string id;
    std::string name;
    std::string about;
    Rules rules;
  };

  static void overlay(Archive& archive, Rules& rules) {
    archive.record("rules", [&] { rules.fields(archive); });
  }

  [[nodiscard]] const Preset& preset_named(const std::string& id) const {
    const int place = index_where(presets_, [&](const Preset& preset) { return id.empty() || id == preset.id; });
    require(place != kNone, R"(There is no preset "{}". The presets are: {}.)", id,
            joined(collected(presets_, &Preset::id)));
    return presets_[place];
  }

  void start(Layered<Rules>& result, const ScenarioRules& scenario) const {
    const Preset& preset = preset_named(result.preset.empty() ? scenario.preset : result.preset);
    result.rules = preset.rules;
    result.preset = preset.id;
    result.preset_name = preset.name;
    for (const std::string& id : result.modules) {
      const std::string_view file = asset_text(assets_, fmt::format("rules/{}/{}", game_, id));
      require(!file.empty(), R"(There is no module "{}".)", id);
      read_toml(file, [&](Archive& archive) { result.rules.fields(archive); });
    }
    if (scenario.file != nullptr) add_own_rules(result, scenario);
  }

  static void add_own_rules(Layered<Rules>& result, const ScenarioRules& scenario) {
    Archive& file = *scenario.file;
    // What a scenario writes in is meant to be played, unless it switches that off.
    if constexpr (requires { result.rules.switches.background; }) {
      auto& switches = result.rules.switches.background;
      switches.clock = switches.clock || file.holds("rules.clock");
      switches.reinforcements = switches.reinforcements || scenario.has_arrivals;
    }
    if (!file.holds("rules")) return;

    const auto document = [&] { return document_of([&](Archive& archive) { result.rules.fields(archive); }); };
    const Node before = document();
    overlay(file, result.rules);
    const Node after = document();
    result.changed_by_scenario = std::ranges::any_of(before.children, [&](const Node& part) {
      const auto changed = [&](const Node& rule) { return rule != after[part.key][rule.key]; };
      if (is_among(" switches clock background ", part.key)) return false;
      return part.kind == Node::Kind::Table ? std::ranges::any_of(part.children, changed) : part != after[part.key];
    });
  }

  std::string add_house_rules(Layered<Rules>& result, ScenarioRules scenario, Archive& archive) const {
    HouseRulesHeading heading;
    heading.fields(archive);
    if (!heading.preset.empty()) scenario.preset = heading.preset;
    for (const std::string& id : heading.modules) {
      if (!std::ranges::contains(result.modules, id)) result.modules.push_back(id);
    }
    start(result, scenario);
    overlay(archive, result.rules);
    return heading.title();
  }

  std::string game_;
  Assets assets_;
  std::vector<SwitchInfo> choices_;
  std::vector<Preset> presets_;
};

}  // namespace adjutant
