// What stays the same through a battle: its map, its briefing, and its rules in brief.

#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/asking.hpp"
#include "core/games/skirmish/words/reference.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::skirmish {

namespace {

SceneMap scene_map(const Setting& setting) {
  SceneMap map{.squares = setting.board.squares()};
  for (const Cell cell : setting.board.cells()) {
    const Ground& ground = setting.ground(cell);
    SceneCell shown = setting.board.scene_cell(cell);
    shown.ground = ground.name;
    shown.art = ground.art;
    shown.hill = ground.hill;
    shown.effects = setting.options.story ? story_ground(setting.rules, ground) : ground_effects(setting.rules, ground);

    map.cells.push_back(std::move(shown));
  }
  mark_objectives(setting, map, [&](const Objective& goal, int cell) {
    return setting.ground(static_cast<Cell>(cell)).impassable
               ? ""
               : fmt::format("{}: {}", side_name(setting, goal.side), goal_sentence(setting, goal.side));
  });
  for (const Scenario::Place& place : setting.scenario.map.places)
    map.places.push_back({place.name, setting.board.find(place.at).value_or(0)});
  return map;
}

std::string placed_name(const Setting& setting, const Unit& unit) {
  return format_either(unit.start == kNone, "{} ({}){}", "{} ({}) at {}", unit.name, men_phrase(unit.strength),
                       cell_name(setting, unit.cell()));
}

ScenePiece counted_group(const Setting& setting, const Unit& unit) {
  ScenePiece piece = roster_piece(unit);
  piece.pictogram = setting.rules.troops[unit.troop].pictogram;
  piece.figure = fmt::to_string(unit.strength);
  piece.cell = unit.start;
  return piece;
}

/// Head-counts have no places in the list of pieces, so the briefing says where the figures go.
std::string setting_out(const Setting& setting) {
  std::string text;
  for (int side = 0; side < kSides; ++side) {
    std::vector<std::string> groups;
    for (const Unit& unit : setting.roster) {
      if (unit.side == side && unit.arrives == 0) groups.push_back(placed_name(setting, unit));
    }
    text += fmt::format("\n\n{} set out: {}.", side_name(setting, side), listed(groups));
  }
  return text;
}

Reference reference_of(const Setting& setting) {
  const Rules& rules = setting.rules;
  const Switches& switches = rules.switches;
  ReferenceSection turn{"The turn"};
  turn.add("Sequence", fmt::format("Each side rolls a die, and the higher is A. {}",
                                   switches.turn_order == TurnOrder::FireBetween
                                       ? "A moves and melees; B fires; A fires; B moves and melees."
                                       : "A moves and melees; B moves and melees; A fires; B fires."));
  for (int side = 0; side < kSides; ++side)
    turn.lines.push_back({side_name(setting, side), goal_sentence(setting, side)});
  turn.add("Groups", fmt::format("One place holds {} of one kind. A hex is {} at a table.",
                                 men_phrase(rules.group_limit), rules.scale.measure(1)));

  if (!setting.roads.empty())
    turn.add("Roads", fmt::format("A move wholly on a road goes {} further.", rules.path_bonus));
  ReferenceSection combat{"Combat"};
  combat.add("Fire", "A die a man, at one group in range and in sight. Each man who is hit rolls to save.");
  combat.add(
      "Melee",
      fmt::format("The men pair off and roll a die each.{}{} {}",
                  switches.impetus ? fmt::format(" Attackers add {}.", rules.melee.impetus) : "",
                  switches.flank ? fmt::format(" From flank or rear they add {}.", rules.melee.flank) : "",
                  !switches.melee_saves ? "The lower falls."
                                        : (switches.armour ? "The lower saves by his armour, or falls."
                                                           : fmt::format("The lower saves on {}, or falls.",
                                                                         span_phrase(rules.melee.save_on, kFaces)))));
  if (switches.morale) {
    combat.add("Morale", fmt::format("After a melee each side rolls, and the lower falls back. It keeps good order on "
                                     "{}, and otherwise routs. Routers rally on the same, as each move begins, or run.",
                                     good_order_faces(rules)));
  }
  ReferenceSection ground{"Ground"};
  for (int index = 0; const Ground& kind : rules.grounds) {
    if (!setting.has_map || std::ranges::contains(setting.tiles, index))
      ground.add(kind.name, ground_effects(rules, kind));
    ++index;
  }
  return {.sections = {turn, combat, ground}};
}

}  // namespace

BattleInfo Skirmish::describe(const Setting& setting) {
  using Ids = std::vector<std::string>;
  BattleInfo info =
      wargame_info(setting, setting.has_map ? std::optional(scene_map(setting)) : std::nullopt, reference_of(setting),
                   setting.starts_on_map() ? Ids{"scale", "named_groups"} : Ids{"grid"});
  // Its made-up rolls are among its own answers, so that real dice can make them.
  info.rolls.clear();
  if (setting.keeps().clock &&
      std::ranges::contains(setting.scenario.sides, setting.last_turn(), &Scenario::Side::until)) {
    const Clock& clock = setting.background().clock;
    info.briefing = joined({setting.scenario.briefing, arrivals_briefing(setting),
                            fmt::format("The fight opens at {}, and time runs out at {}.", clock.time(1),
                                        clock.time(setting.last_turn() + 1))},
                           "\n\n");
    BattleInfo extras;
    ExtrasWords(setting).describe(extras);
    info.briefing = joined({info.briefing, extras.briefing}, "\n\n");
  }
  if (setting.counts_heads()) info.briefing += setting_out(setting);
  if (!setting.has_map) return info;

  // Its pieces are slots for groups, and then the charges.
  info.starting_cells.assign(setting.slots, kNone);
  for (const Unit& unit : setting.roster) {
    if (unit.arrives > 0) continue;
    if (setting.counts_heads()) {
      info.counted_groups.push_back(counted_group(setting, unit));
    } else {
      info.starting_cells[unit.band] = unit.start;
    }
  }
  for (const ChargeRules& charge : setting.charges) info.starting_cells.push_back(charge.start);
  return info;
}

}  // namespace adjutant::skirmish
