// What stays the same through a battle, as far as that is alike in every game.
#pragma once

#include <map>

#include "core/base/colour.hpp"
#include "core/engine/manifest.hpp"
#include "core/engine/options.hpp"
#include "core/files/layered_rules.hpp"

namespace adjutant {

/// What every scenario file begins with.
struct ScenarioHeading {
  std::string id;
  std::string title;
  std::string summary;  ///< One or two sentences.
  std::string uneven;   ///< A sentence on which side it favours; empty for a fair fight.
  std::string briefing;
  std::string campaign;  ///< The war or campaign that it is listed under.
  std::string preset;
  std::vector<std::string> modules;  ///< Read by a game that has any.
  bool historical = false;           ///< It was really fought.
  int minutes = 0;
  bool has_arrivals = false;  ///< Not written: it is noted as the units are read.

  void heading_fields(Archive& archive) {
    constexpr int kMaxMinutes = 6000;
    archive.text("id", id);
    archive.text("title", title);
    archive.text("summary", summary, Archive::kMaxProse);
    archive.text("uneven", uneven, Archive::kMaxProse);
    archive.text("briefing", briefing, Archive::kMaxProse);
    archive.number("minutes", minutes, 0, kMaxMinutes);
    archive.flag("historical", historical);
    archive.text("campaign", campaign);
    archive.text("preset", preset);
  }
};

/// A game's Setting adds its own members, and a `resolve()` that works them out and checks the whole.
template <class GameRules, class GameScenario>
struct SettingOf {
  using Rules = GameRules;
  using Scenario = GameScenario;

  const Manifest* game = nullptr;
  Rules rules;
  Scenario scenario;
  Options options;
  std::string preset_name;

  // Not saved, but worked out by resolve().
  std::vector<std::string> seat_names;
  std::vector<int> seat_sides;
  std::vector<std::uint32_t> seat_colours;
  std::vector<std::string> spare_seats;  ///< The names of as many more as a "players" switch allows.
  std::vector<std::string> warnings;     ///< Where it breaks the rules. It can be played all the same.
  WaysToPlay ways;                       ///< The game's, less any that mean nothing under these rules.
  bool has_map = false;

  [[nodiscard]] int seats() const { return static_cast<int>(seat_sides.size()); }
  [[nodiscard]] int sides() const { return std::ranges::max(seat_sides) + 1; }
  /// What the game calls something: see [words] in its manifest.
  [[nodiscard]] const std::string& word(std::string_view key) const {
    return game->phrase("words", key, options.story);
  }

  void add_seat(const std::string& name, int side, const std::string& colour) {
    seat_colours.push_back(seat_colour(colour, name, seats()));
    seat_names.push_back(name);
    seat_sides.push_back(side);
  }

  void fields(Archive& archive) {
    archive.text("preset_name", preset_name);
    archive.record("options", [&] { options.fields(archive); });
    archive.record("rules", [&] { rules.fields(archive); });
    archive.record("scenario", [&] { scenario.fields(archive); });
  }
};

/// Read once for each game.
template <class Rules>
const RuleLayers<Rules>& rule_layers(const Manifest& game) {
  static std::map<std::string, RuleLayers<Rules>> known;
  return known.try_emplace(game.id, game.id, game.rules, game.assets).first->second;
}

/// Checks a setting that has only what a save holds, and works out the rest. Throws InputError.
template <class Setting>
void resolve(Setting& setting) {
  within({{"rules"}}, [&] { setting.rules.resolve(); });
  if (setting.scenario.title.empty()) throw InputError("The scenario needs a title.", {{"title"}});
  setting.ways = setting.game->ways;
  setting.resolve();

  const WaysToPlay& ways = setting.ways;
  Options& options = setting.options;
  if (!ways.table) options.mode = Mode::Map;
  options.real_cards = options.real_cards && ways.real_cards && !options.apart;
  options.secret_hands = (options.secret_hands || options.apart) && ways.secret_hands && !options.real_cards;
  if (!ways.real_dice || options.apart) options.real_dice.clear();
  options.real_dice.resize(setting.seats());
}

/// `file` has nothing left to read but its survivors and [rules]; it is null for a scenario made in code. Throws
/// InputError.
template <class Setting>
Setting make_setting(const Manifest& game, typename Setting::Scenario scenario, Options options,
                     Archive* file = nullptr) {
  Setting setting;
  if constexpr (requires { setting.survivors; }) {
    if (file != nullptr) setting.survivors.fields(*file);
  }
  auto layers = rule_layers<typename Setting::Rules>(game).layered(
      {scenario.preset, scenario.modules, file, scenario.has_arrivals}, options.rule_choices());
  scenario.modules = std::move(layers.modules);
  options.preset = layers.preset;
  options.house_rules.clear();
  options.switches.clear();

  setting.game = &game;
  setting.rules = std::move(layers.rules);
  setting.scenario = std::move(scenario);
  setting.options = std::move(options);
  setting.preset_name = std::move(layers.preset_name);
  resolve(setting);
  return setting;
}

/// From a scenario file, past its heading. Throws InputError.
template <class Setting>
Setting read_setting(const Manifest& game, Archive& file, const Options& options) {
  typename Setting::Scenario scenario;
  scenario.fields(file);
  return make_setting<Setting>(game, std::move(scenario), options, &file);
}

/// In a save.
template <class Setting>
void setting_record(Archive& archive, Setting& setting) {
  if (!archive.record("setting", [&] { setting.fields(archive); })) archive.fail("setting", "is missing");
  if (archive.reading()) resolve(setting);
}

/// The same rules, scenario and options, to be changed and then resolved.
template <class Setting>
Setting as_written(const Setting& setting) {
  Setting copy;
  copy.game = setting.game;
  copy.rules = setting.rules;
  copy.scenario = setting.scenario;
  copy.options = setting.options;
  copy.preset_name = setting.preset_name;
  return copy;
}

}  // namespace adjutant
