// Reading a scenario with its rules, and what stays the same through the battle.

#include "core/engine/rule_book.hpp"
#include "core/skirmish/game.hpp"
#include "core/skirmish/words/reference.hpp"
#include "core/skirmish/words/story.hpp"

namespace adjutant::skirmish {
namespace {

const RuleBook<Rules>& rule_book() {
  static const RuleBook<Rules> book(Skirmish::kId, "Close Little Wars", {"background", "skirmish"});
  return book;
}

SceneMap scene_map(const Setting& setting) {
  SceneMap map{.squares = setting.grid.squares()};
  for (const Cell cell : ids<Cell>(setting.grid.size())) {
    const Ground& ground = setting.ground(cell);
    SceneCell shown = setting.grid.scene_cell(cell);
    shown.ground = ground.name;
    shown.art = ground.art;
    shown.hill = ground.hill;
    shown.effects = setting.options.story ? story_ground(setting.rules, ground) : ground_effects(setting.rules, ground);
    for (int side = 0; side < kSides; ++side) {
      if (!setting.forces[side].goal_cells[cell] || ground.impassable) continue;
      shown.objective_for = side;
      shown.effects += fmt::format(" {}: {}", side_name(setting, side), goal_sentence(setting, side));
    }
    map.cells.push_back(std::move(shown));
  }
  for (const Scenario::Place& place : setting.scenario.map.places)
    map.places.push_back({place.name, setting.grid.find(place.at).value_or(0)});
  return map;
}

std::string placed_name(const Setting& setting, const Unit& unit) {
  return format_either(unit.start == kNone, "{} ({}){}", "{} ({}) at {}", unit.name, men_phrase(unit.men),
                       cell_name(setting, unit.start));
}

ScenePiece counted_group(const Setting& setting, const Unit& unit, int number) {
  const Troop& troop = setting.rules.troops[unit.troop];
  return {.number = number,
          .name = unit.name,
          .type = troop.name,
          .pictogram = troop.pictogram,
          .seat = unit.side,
          .side = unit.side,
          .strength = unit.men,
          .full_strength = unit.men,
          .figure = fmt::to_string(unit.men),
          .cell = unit.start};
}

/// Head-counts have no places in the list of pieces, so the briefing says where the figures go.
std::string setting_out(const Setting& setting) {
  std::string text;
  for (int side = 0; side < kSides; ++side) {
    std::vector<std::string> groups;
    for (const Unit& unit : setting.units) {
      if (unit.side == side && unit.arrives == 0) groups.push_back(placed_name(setting, unit));
    }
    text += fmt::format("\n\n{} set out: {}.", side_name(setting, side), listed(groups));
  }
  return text;
}

std::string briefing(const Setting& setting) {
  const Background& background = setting.rules.background;
  std::vector<std::string> parts{setting.scenario.briefing + (setting.counts_heads() ? setting_out(setting) : "")};
  for (const Unit& unit : setting.units) {
    if (unit.arrives > 0)
      parts.push_back(fmt::format("{} arrive on turn {}.", placed_name(setting, unit), unit.arrives));
  }
  const auto limited = [&](const Scenario::Side& side) { return side.until == setting.last_turn(); };
  if (!setting.rules.switches.background.clock || std::ranges::none_of(setting.scenario.sides, limited)) {
    parts.push_back(background.dusk_briefing(setting.rules.switches.background, 1));
  } else {
    parts.push_back(fmt::format("The fight opens at {}, and time runs out at {}.", background.clock.time(1),
                                background.clock.time(setting.last_turn() + 1)));
  }
  return joined(parts, "\n\n");
}

}  // namespace

Setting Skirmish::read_setting(Archive& scenario, const Options& options) {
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

std::string Skirmish::check_house_rules(Archive& archive) { return rule_book().check_house_rules(archive); }

Rules Skirmish::rules_for(const Options& options) { return rule_book().rules_for(options); }

Rules Skirmish::layered_rules(const Options& options) { return rule_book().layered({}, options).rules; }

std::string Skirmish::unrevisable(const Setting& before, const Setting& after) {
  const bool same_grid = before.grid.squares() == after.grid.squares() && before.grid.size() == after.grid.size();
  if (!same_grid) return "The grid";
  if (before.counts_heads() != after.counts_heads()) return "Whether groups are named";
  return std::ranges::equal(before.units, after.units, {}, &Unit::arrives, &Unit::arrives)
             ? ""
             : "Whether there are reinforcements";
}

ScenarioInfo Skirmish::describe(const Setting& setting) {
  const Scenario& scenario = setting.scenario;
  ScenarioInfo info{.id = scenario.id,
                    .game = std::string(kId),
                    .game_title = std::string(rule_book().title()),
                    .title = scenario.title,
                    .summary = scenario.summary,
                    .uneven = scenario.uneven,
                    .minutes = scenario.minutes,
                    .ways = {.map = !setting.tiles.empty(), .real_cards = false, .secret_hands = false},
                    .presets = rule_book().presets(setting.options.preset, setting.rules)};

  for (const Scenario::Side& side : scenario.sides) {
    info.seats.push_back(side.name);
    info.units += static_cast<int>(side.groups.size());
  }
  if (!scenario.has_arrivals()) hide_reinforcements(info.presets);
  return info;
}

BattleInfo Skirmish::info(const Setting& setting) {
  std::vector<SwitchInfo> switches = rule_book().switches(setting.rules);
  std::erase_if(switches, [&](const SwitchInfo& choice) {
    return setting.starts_on_map() ? choice.id == "scale" || choice.id == "named_groups" : choice.id == "grid";
  });
  BattleInfo info{.game = std::string(kId),
                  .scenario = setting.scenario.id,
                  .title = setting.scenario.title,
                  .briefing = briefing(setting),
                  .uneven = setting.scenario.uneven,
                  .preset = setting.preset_name,
                  .switches = switch_lines(switches),
                  .options = setting.options};
  if (setting.tiles.empty()) return info;
  info.map = scene_map(setting);
  info.starting_cells.resize(setting.slots, kNone);
  for (int place = 0; const Unit& unit : setting.units) {
    const int number = setting.survivors.number_of(place++);
    if (unit.arrives > 0 || unit.start == kNone) continue;
    if (setting.counts_heads()) {
      info.counted_groups.push_back(counted_group(setting, unit, number));
    } else {
      info.starting_cells[unit.band] = unit.start;
    }
  }
  for (const ChargeRules& charge : setting.charges) info.starting_cells.push_back(charge.start);
  return info;
}

}  // namespace adjutant::skirmish
