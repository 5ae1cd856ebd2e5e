// What stays the same through a battle: its map, and its rules in brief.

#include "core/games/ancients/game.hpp"
#include "core/games/ancients/words/phrases.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::ancients {

namespace {

SceneMap scene_map(const Setting& setting) {
  SceneMap map{.squares = true};
  for (const Square square : setting.board.squares()) {
    SceneCell& cell = map.cells.emplace_back(setting.board.scene_cell(square));
    cell.ground = "Open ground";
    cell.art = "clear";
  }
  for (int side = 0; side < kSides; ++side) {
    SceneCell& camp = map.cells[setting.camp(side)];
    camp.ground = fmt::format("Camp of the {}", setting.side_name(side));
    camp.art = "camp";
    camp.owner = side;
    camp.effects = fmt::format(
        "While an enemy stand is here the {} cannot rally, and they lose if they have no stand on the field or ready.",
        setting.side_name(side));
  }
  return map;
}

Reference reference_of(const Setting& setting) {
  const Rules& rules = setting.rules;
  ReferenceSection bound{"The bound"};
  bound.add("Sequence",
            fmt::format("Ready stands return to the baseline. {}Move. {}Attack, once a stand. Rally. Challenge.",
                        rules.switches.pips ? "Roll a d6 for how many groups may move. " : "",
                        rules.switches.own_reaction ? "" : "The enemy's horse reacts. "));
  bound.add("Rally", fmt::format("A disordered stand is ready on {} or less on a d100. Each failure puts a marker in "
                                 "your box. Nobody rallies while the enemy is in your camp.",
                                 rules.rally_chance));
  bound.add("Challenge",
            "Spend markers from the enemy's box against his stands. The chance of destroying one is the markers over "
            "its value.");
  if (!setting.roads.empty() && rules.road_bonus > 0)
    bound.add("Roads",
              fmt::format("A stand that spends all its points along a road turns for nothing, and goes {} further.",
                          counted(rules.road_bonus, "square")));
  int low = 1;
  for (const Target& target : rules.targets) {
    if (target.faces > 0)
      bound.add(fmt::format("Target on {}", span_phrase(low, low + target.faces - 1)),
                fmt::format("Destroy {}.", target_phrase(setting, target)));
    low += target.faces;
  }
  ReferenceSection combat{"Combat"};
  combat.add("Chance",
             fmt::format("Each starts at 50. Every advantage moves {} from the enemy's chance to your own, down to {}.",
                         rules.step, rules.least_chance));
  combat.add(
      "Advantages",
      fmt::format(
          "1 for each point of value above the enemy's; {} for each flanking friend; {} for pikes that face horse.",
          rules.flank_advantage, rules.pike_advantage));
  combat.add("Casualties",
             "Each rolls a d100. Its chance or less inflicts one, and half its chance two. Each taken is a marker in "
             "your box.");
  combat.add("The clash",
             "Add the casualties inflicted to the value, and multiply by a d10. The lower goes to the rally zone.");
  return {.sections = {bound, combat}};
}

}  // namespace

BattleInfo Ancients::describe(const Setting& setting) {
  return wargame_info(setting, setting.has_map ? std::optional(scene_map(setting)) : std::nullopt,
                      reference_of(setting));
}

}  // namespace adjutant::ancients
