// What stays the same through a battle: its briefing, its rules and its map.

#include "core/napoleonic/data/warnings.hpp"
#include "core/napoleonic/game.hpp"
#include "core/napoleonic/words/reference.hpp"
#include "core/napoleonic/words/story.hpp"

namespace adjutant::napoleonic {
namespace {

std::string story_ground(const Setting& setting, GroundId ground) {
  const auto hinders = [&](Selection Modifier::* place) {
    return std::ranges::any_of(setting.rules.modifiers, [&](const Modifier& row) {
      return (row.*place).has(ground) && std::ranges::min(row.dice) < 0;
    });
  };
  return joined(
      {without_dice(ground_effects(setting, ground)), hinders(&Modifier::in) ? "Men here can be harder to hurt." : "",
       hinders(&Modifier::from) ? "It can be harder to fight from here." : ""},
      " ");
}

SceneMap scene_map(const Setting& setting, const Scenario::Map& written) {
  SceneMap map;
  for (const Hex hex : ids<Hex>(setting.board.size())) {
    const Tile& tile = setting.tiles[hex];
    const Ground& ground = setting.ground(hex);
    SceneCell cell{.name = setting.board.name(hex),
                   .ground = ground.name,
                   .art = ground.art,
                   .effects = ground_effects(setting, tile.ground),
                   .centre = setting.board.centre(hex),
                   .hill = ground.hill,
                   .border = setting.board.on_border(hex),
                   .works = tile.works};
    if (setting.options.story) cell.effects = story_ground(setting, tile.ground);
    if (cell.border) {
      cell.ground = "Border";
      cell.effects = "Pieces here cannot fight, support or be attacked until they march on. Nothing enters it.";
    }
    std::ranges::copy(setting.board.neighbours(hex), cell.neighbours.begin());
    for (int side = 0; side < kSides; ++side) {
      if (tile.objective[side] == kNone) continue;
      cell.objective_for = side;
      cell.effects +=
          fmt::format(" Worth a banner to {} if they hold it as their turn begins.", setting.scenario.sides[side].name);
    }
    map.cells.push_back(std::move(cell));
  }
  for (const int x : written.section_lines) map.section_lines.push_back(static_cast<float>(x) / 2);
  for (const Scenario::Place& place : written.places)
    map.places.push_back({place.name, setting.board.find(place.hex).value_or(0)});
  return map;
}

std::string arrivals_briefing(const Setting& setting) {
  std::map<int, std::vector<std::string>> due;
  for (const Member& member : setting.members) {
    if (member.arrives > 0) due[member.arrives].push_back(member.name);
  }
  std::string text;
  for (const auto& [turn, names] : due)
    text = joined({text, fmt::format("Due on turn {}: {}.", turn, listed(names))}, " ");
  return text;
}

std::string briefing(const Setting& setting) {
  const Rules& rules = setting.rules;
  return joined({setting.scenario.briefing, arrivals_briefing(setting),
                 rules.background.dusk_briefing(rules.switches.background, setting.seats())},
                "\n\n");
}

}  // namespace

ScenarioInfo Napoleonic::describe(const Setting& setting) {
  const Scenario& scenario = setting.scenario;
  const RuleBook<Rules>& book = rule_book(setting.period);
  ScenarioInfo info{.id = scenario.id,
                    .game = std::string(book.game()),
                    .game_title = std::string(book.title()),
                    .title = scenario.title,
                    .summary = scenario.summary,
                    .uneven = scenario.uneven,
                    .minutes = scenario.minutes,
                    .ways = {.map = scenario.map.has_value()},
                    .presets = book.presets(setting.options.preset, setting.rules),
                    .warnings = army_warnings(setting)};
  for (const Member& member : setting.members) info.units += member.type == kLeaderType ? 0 : 1;
  for (const Scenario::Seat& seat : scenario.seats) info.seats.push_back(seat.name);
  if (!scenario.has_arrivals()) hide_reinforcements(info.presets);
  return info;
}

BattleInfo Napoleonic::info(const Setting& setting) {
  const Scenario& scenario = setting.scenario;
  const RuleBook<Rules>& book = rule_book(setting.period);
  BattleInfo info{.game = std::string(book.game()),
                  .scenario = scenario.id,
                  .title = scenario.title,
                  .briefing = briefing(setting),
                  .uneven = setting.scenario.uneven,
                  .preset = setting.preset_name,
                  .switches = switch_lines(book.switches(setting.rules)),
                  .warnings = army_warnings(setting),
                  .options = setting.options};
  for (int place = 0; const Member& member : setting.members) {
    if (member.fielded < member.blocks) info.reduced[setting.survivors.number_of(place)] = int{member.fielded};
    ++place;
  }
  if (scenario.map) {
    info.map = scene_map(setting, *scenario.map);
    for (const Member& member : setting.members)
      info.starting_cells.push_back(member.arrives > 0 ? kNone : member.start);
  }
  return info;
}

}  // namespace adjutant::napoleonic
