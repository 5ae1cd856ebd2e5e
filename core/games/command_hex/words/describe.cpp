// What stays the same through a battle: its briefing, its rules and its map.

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/words/reference.hpp"
#include "core/games/command_hex/words/story.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::command_hex {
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
  for (const Hex hex : setting.board.hexes()) {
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

    map.cells.push_back(std::move(cell));
  }
  mark_objectives(setting, map, [&](const Objective& objective, int /*hex*/) {
    return fmt::format("Worth a banner to {} if they hold it as their turn begins.", setting.side_name(objective.side));
  });
  for (const int x : written.section_lines) map.section_lines.push_back(static_cast<float>(x) / 2);
  for (const Scenario::Place& place : written.places)
    map.places.push_back({place.name, setting.board.find(place.hex).value_or(0)});
  return map;
}

}  // namespace

BattleInfo CommandHex::describe(const Setting& setting) {
  return wargame_info(setting,
                      setting.scenario.map.transform([&](const Scenario::Map& map) { return scene_map(setting, map); }),
                      reference_of(setting));
}

}  // namespace adjutant::command_hex
