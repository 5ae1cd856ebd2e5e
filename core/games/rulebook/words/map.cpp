// A map and its rules, as a person sees them.

#include "core/games/rulebook/words/map.hpp"
#include "core/games/rulebook/language/compiler.hpp"
#include "core/games/rulebook/language/english.hpp"
#include "core/games/rulebook/play/secrets.hpp"
#include "core/games/rulebook/words/phrases.hpp"

namespace adjutant::rulebook {
namespace {

std::string ground_effects(const Rules& rules, const Ground& ground) {
  const bool shut =
      ground.allows && rules.term(ground.allows.root).op == Op::Constant && rules.term(ground.allows.root).index == 0;
  std::vector<std::string> parts;
  if (ground.allows)
    parts.push_back(
        shut ? "Nobody may enter it."
             : fmt::format("It may be entered only if {}.", condition_in_english(rules, ground.allows.root)));
  if (ground.cost)
    parts.push_back(
        fmt::format("Each {} of it counts as {}.", rules.grid.cell_word(), in_english(rules, ground.cost.root)));
  if (ground.road && rules.grid.road_bonus)
    parts.push_back(
        fmt::format("A move wholly on roads goes further by {}.", in_english(rules, rules.grid.road_bonus.root)));
  if (ground.hill) parts.emplace_back("It blocks sight between lower places, and those on it see over units.");
  if (ground.blocks_sight) parts.emplace_back("Nobody sees past it.");
  if (ground.obscures) parts.emplace_back("It partly hides what is beyond it.");
  return joined(parts, " ");
}

/// Those whose formula names it, and that ask nothing else.
std::string facts_in(const Rules& rules, const Ground& ground) {
  const int word = word_value(ground.id);
  const std::function<bool(int)> names_it = [&](int place) {
    const Term& term = rules.term(place);
    if (term.op == Op::Or) return names_it(term.operands[0]) || names_it(term.operands[1]);
    return term.op == Op::Equal && rules.term(term.operands[0]).op == Op::Ground &&
           rules.term(term.operands[1]).index == word;
  };
  std::vector<std::string> facts;
  for (const Fact& fact : rules.facts) {
    if (fact.on_map && names_it(fact.on_map.root)) facts.push_back(fmt::format("“{}”", uncapitalised(fact.label())));
  }
  return facts.empty() ? "" : fmt::format("It counts for {}.", listed(facts));
}

ReferenceSection grid_section(const Rules& rules) {
  const GridRules& grid = rules.grid;
  const std::string cell = grid.cell_word();
  ReferenceSection section{"On a map"};
  const auto add_if = [&](const std::string& term, const Formula& condition, const std::string& lead) {
    if (!condition) return;
    const std::string words = condition_in_english(rules, condition.root);
    section.lines.push_back(
        {term, format_either(words == "always" || words == "never", "{}: {}.", "{} if {}.", lead, words)});
  };
  section.add(
      "Scale",
      fmt::format("A {} is {}, and holds one unit.{}", cell, distance_phrase(rules, grid.size),
                  grid.cells == GridRules::Cells::Squares ? " Every second step across a corner counts as two." : ""));
  section.add(
      "Contact",
      fmt::format(
          "Units are in contact across an edge, and that ends a move. Whatever the ground costs, a unit can go one {}.",
          cell));
  add_if("Into contact", grid.may_contact, "A unit may move into contact");
  add_if("Out of contact", grid.may_leave, "A unit may move out of contact");
  add_if("Through friends", grid.passes_friends, "A unit may pass through friends");
  add_if("Facing", grid.facing, "A unit has a front, and ends a move facing the nearest enemy unless it is turned");
  section.add("Sight", format_either(grid.see_through_units, "From centre to centre.",
                                     "From centre to centre. Units block it."));
  for (const Phase& phase : rules.phases) {
    section.add(
        phase.label(),
        joined({phase.moves ? fmt::format("Each unit may move {}.", in_english(rules, phase.moves.root)) : "",
                phase.groups ? "One that keeps its place beside a friend who has moved goes with it for nothing." : "",
                phase.keeps_to ? fmt::format("It must end nearer to {}, or within this of it: {}.",
                                             in_english(rules, phase.keeps_to.root),
                                             phase.within ? in_english(rules, phase.within.root) : "0")
                               : "",
                phase.must ? "Every unit that can attack must." : ""},
               " "));
  }
  for (const Action& action : rules.actions) {
    section.add(
        action.label(),
        joined(
            {action.approach ? fmt::format("The unit may first move {}.", in_english(rules, action.approach.root)) : "",
             action.at == Action::At::Enemy || action.on_map
                 ? fmt::format("Only if {}.", reach_in_english(rules, action))
                 : ""},
            " "));
  }
  for (const Fact& fact : rules.facts) {
    if (fact.on_map)
      section.add(fact.label(), fact.is_flag() ? fmt::format("If {}.", condition_in_english(rules, fact.on_map.root))
                                               : capitalised(in_english(rules, fact.on_map.root)) + ".");
  }
  return section;
}

}  // namespace

SceneMap scene_map(const Setting& setting) {
  const Rules& rules = setting.rules;
  const std::vector<std::string> effects = collected(rules.all_grounds, [&](const Ground& ground) {
    return joined({ground_effects(rules, ground), facts_in(rules, ground)}, " ");
  });
  SceneMap map{.squares = setting.board.squares()};
  for (const Cell cell : setting.board.cells()) {
    const Ground& ground = setting.ground(cell);
    SceneCell& shown = map.cells.emplace_back(setting.board.scene_cell(cell));
    shown.ground = ground.label();
    shown.art = ground.art.empty() || is_among(" open hill ", ground.art) ? "clear" : ground.art;
    shown.hill = ground.hill;
    shown.effects = effects[setting.terrain.grounds[cell]];
  }
  for (const Scenario::Map::Name& place : setting.scenario.map.places)
    map.places.push_back({place.name, setting.board.find(place.at).value_or(0)});
  for (const auto& [objective, cells] : std::views::zip(setting.places, setting.objective_cells)) {
    for (const Cell cell : cells) {
      SceneCell& shown = map.cells[cell];
      shown.objective_for = SceneCell::kEitherSide;
      shown.effects =
          joined({shown.effects,
                  fmt::format("{} is worth {} to the last army to have had it to itself.", capitalised(objective.name),
                              counted(objective.points, setting.word("point"), setting.word("points")))},
                 " ");
    }
  }
  return map;
}

void show_on_map(Evaluator& evaluator, HolderId unit, ScenePiece& piece) {
  const Setting& setting = evaluator.setting;
  const Rules& rules = setting.rules;
  const Holder& holder = evaluator.state.holders[unit];
  const Profile& profile = setting.profiles[unit];
  piece.cell = holder.cell;
  if (profile.faces) piece.facing = int{holder.facing};
  for (int place = 0; place < std::ssize(rules.tracks); ++place) {
    const Track& track = rules.tracks[place];
    if (place == rules.strength || !profile.has(track.on) || track.quiet ||
        holder.tracks[place] == profile.start[place])
      continue;
    const std::string phrase = track_phrase(setting, unit, place, holder.tracks[place],
                                            how_seen(setting, evaluator.state.seen_by, unit, place));
    if (!phrase.empty()) piece.badges.push_back(phrase);
  }
  for (const Condition& state : rules.states) {
    if (std::ranges::contains(piece.states, lower_case(state.label())))
      piece.badges.push_back(lower_case(state.label()));
  }
  for (const std::string& tag : rules.tags) {
    if (profile.tags[place_named(rules.all_tags, lower_case(tag))]) piece.badges.push_back(lower_case(words_for(tag)));
  }
}

std::vector<ReferenceSection> map_sections(const Rules& rules) {
  if (!rules.grid) return {};
  ReferenceSection grounds{"Ground on a map"};
  for (const Ground& ground : rules.grounds)
    grounds.add(ground.label(), joined({ground_effects(rules, ground), facts_in(rules, ground)}, " "));
  return {grid_section(rules), grounds};
}

}  // namespace adjutant::rulebook
