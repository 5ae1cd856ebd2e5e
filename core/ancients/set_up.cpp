// From a scenario file to a setting, and what front ends are told about it.

#include "core/ancients/game.hpp"
#include "core/ancients/words/background.hpp"
#include "core/engine/rule_book.hpp"

namespace adjutant::ancients {
namespace {

const RuleBook<Rules>& rule_book() {
  static const RuleBook<Rules> book(Ancients::kId, "Gridded ancients", {"background", "ancients"});
  return book;
}

SceneMap scene_map(const Setting& setting) {
  SceneMap map{.squares = true};
  for (const Square square : ids<Square>(setting.board.size())) {
    SceneCell& cell = map.cells.emplace_back(setting.board.scene_cell(square));
    cell.ground = "Open ground";
    cell.art = "clear";
  }
  for (int side = 0; side < kSides; ++side) {
    SceneCell& camp = map.cells[setting.armies[side].camp];
    camp.ground = fmt::format("Camp of the {}", setting.side_name(side));
    camp.art = "camp";
    camp.owner = side;
    camp.effects = fmt::format(
        "While an enemy stand is here the {} cannot rally, and they lose if they have no stand on the field or ready.",
        setting.side_name(side));
  }
  return map;
}

std::vector<PresetInfo> presets_for(const Setting& setting) {
  std::vector<PresetInfo> presets = rule_book().presets(setting.options.preset, setting.rules);
  if (!setting.scenario.has_arrivals()) hide_reinforcements(presets);
  return presets;
}

}  // namespace

Setting Ancients::read_setting(Archive& scenario, const Options& options) {
  Setting setting;
  setting.scenario.fields(scenario);
  Layered<Rules> layers = rule_book().layered(
      {.preset = setting.scenario.preset, .file = &scenario, .has_arrivals = setting.scenario.has_arrivals()}, options);
  setting.rules = std::move(layers.rules);
  setting.options = std::move(layers.options);
  setting.preset_name = std::move(layers.preset_name);
  setting.resolve();
  return setting;
}

std::string Ancients::check_house_rules(Archive& archive) { return rule_book().check_house_rules(archive); }

Rules Ancients::rules_for(const Options& options) { return rule_book().rules_for(options); }

Rules Ancients::layered_rules(const Options& options) { return rule_book().layered({}, options).rules; }

std::string Ancients::unrevisable(const Setting& before, const Setting& after) {
  for (int side = 0; side < kSides; ++side) {
    if (before.armies[side].general != after.armies[side].general) return "Who is the general";
  }
  return std::ranges::equal(before.members, after.members, {}, &Member::arrives, &Member::arrives)
             ? ""
             : "Whether there are reinforcements";
}

ScenarioInfo Ancients::describe(const Setting& setting) {
  const Scenario& scenario = setting.scenario;
  return {.id = scenario.id,
          .game = std::string(kId),
          .game_title = std::string(rule_book().title()),
          .title = scenario.title,
          .summary = scenario.summary,
          .uneven = scenario.uneven,
          .minutes = scenario.minutes,
          .units = static_cast<int>(setting.members.size()) - kSides,
          .seats = {setting.side_name(0), setting.side_name(1)},
          .ways = {.map = setting.has_map, .real_cards = false, .secret_hands = false},
          .presets = presets_for(setting)};
}

BattleInfo Ancients::info(const Setting& setting) {
  BattleInfo info{.game = std::string(kId),
                  .scenario = setting.scenario.id,
                  .title = setting.scenario.title,
                  .briefing = joined({setting.scenario.briefing, background_briefing(setting)}, "\n\n"),
                  .uneven = setting.scenario.uneven,
                  .preset = setting.preset_name,
                  .switches = switch_lines(rule_book().switches(setting.rules)),
                  .options = setting.options};
  if (setting.has_map) {
    info.map = scene_map(setting);
    for (const Member& member : setting.members)
      info.starting_cells.push_back(member.arrives > 0 ? kNone : member.start);
  }
  return info;
}

}  // namespace adjutant::ancients
