// Checking and compiling the rules for a map.

#include "core/games/rulebook/data/terrain.hpp"
#include "core/games/rulebook/language/linker.hpp"

namespace adjutant::rulebook {
namespace {

/// Notes what the parts of a condition that must all hold say about how far off the target is.
void find_limits(const Rules& rules, int place, Action& action) {  // NOLINT(misc-no-recursion): a short tree
  const Term& term = rules.term(place);
  const auto [first, second, third] = term.operands;
  const auto is_of_the_two = [&](const Term& pair, Op op) {
    const auto role = [&](int operand) { return rules.term(pair.operands[operand]); };
    return pair.op == op && role(0).op == Op::Role && role(1).op == Op::Role && role(0).index + role(1).index == 1;
  };
  if (term.op == Op::And) {
    find_limits(rules, first, action);
    find_limits(rules, second, action);
  }
  if (is_of_the_two(term, Op::Contact)) action.needs_contact = true;
  if ((term.op == Op::AtMost || term.op == Op::Less) && is_of_the_two(rules.term(first), Op::Distance) &&
      !rules.term(second).reads.others)
    action.furthest = second;
}

}  // namespace

Reads Linker::map_formula(const std::string& key, Formula& written, Context context) {
  context.map = true;
  context.facts = false;
  const Reads reads = formula(key, written, context);
  rules_.secret_moves = rules_.secret_moves || (reads.tracks & rules_.secret_tracks) != 0;
  return reads;
}

void Linker::link_grid() {
  const Context of_unit{.unit = true, .command = true, .army = true};
  rules_.secret_moves = false;
  rules_.measured_facts = 0;
  for (const std::string_view arc : kArcNames) compiler_.add_word(std::string(arc), std::string(arc));
  std::map<std::string, std::string> marks;
  for (Ground& ground : rules_.all_grounds) {
    compiler_.add_word(ground.id, lower_case(ground.label()));
    at({"grounds", ground.id}, [&] {
      formula("allows", ground.allows, of_unit);
      formula("cost", ground.cost, of_unit);
      require(ground.mark.size() == 1 && ground.mark != " ", "The `mark` of `{}` must be one plain letter or sign.",
              ground.id);
      const auto [first, fresh] = marks.try_emplace(ground.mark, ground.id);
      require(fresh, R"(`{}` and `{}` both have the mark "{}". Give one another `mark`.)", first->second, ground.id,
              ground.mark);
    });
  }
  GridRules& grid = rules_.grid;
  at({"grid"}, [&] {
    require(!formula("facing", grid.facing, {.unit = true}).play, "`facing` may use only stats and tags.");
    for (const auto& [key, written] : {std::pair("may_contact", &grid.may_contact),
                                       {"may_leave", &grid.may_leave},
                                       {"passes_friends", &grid.passes_friends},
                                       {"road_bonus", &grid.road_bonus}})
      formula(key, *written, of_unit);
  });
  for (int place = 0; Fact& fact : rules_.facts) {
    at({"facts", fact.id}, [&] {
      map_formula("on_map", fact.on_map,
                  {.unit = true, .target = true, .command = true, .army = true, .answered = &fact});
      const bool gives_word = fact.on_map && rules_.term(fact.on_map.root).sort == Sort::Word;
      at({"on_map"}, [&] {
        require(!fact.on_map || gives_word != fact.choices.empty(), "The `on_map` of `{}` must give {}.", fact.id,
                gives_word ? "a number, or yes or no. Test the word with `is`" : "one of its choices");
      });
    });
    if (fact.on_map) rules_.measured_facts |= bit(place);
    ++place;
  }
}

void Linker::link_aim(Action& action, Context context) {
  map_formula("on_map", action.on_map, context);
  context.target = false;
  map_formula("approach", action.approach, context);
  action.furthest = kNone;
  action.needs_contact = action.at == Action::At::Enemy && action.melee && !action.on_map;
  if (action.on_map) find_limits(rules_, action.on_map.root, action);
}

void Linker::link_keeps_to(Phase& phase) {
  const Context of_unit{.unit = true, .command = true, .army = true};
  map_formula("keeps_to", phase.keeps_to, of_unit);
  map_formula("within", phase.within, of_unit);
  at({"keeps_to"}, [&] {
    require(!phase.keeps_to || (rules_.term(phase.keeps_to.root).op == Op::Track &&
                                rules_.tracks[rules_.term(phase.keeps_to.root).index].names),
            "`keeps_to` must be a track that has `names = true`, such as `command.aim`.");
  });
}

void Linker::check_something_moves() {
  const auto moves = [](const Phase& phase) { return phase.moves || phase.moves_units; };
  const auto leads_to_move = [](const Action& action) { return action.approach || action.moves_units; };
  at({"grid"}, [&] {
    require(
        !rules_.grid || std::ranges::any_of(rules_.phases, moves) || std::ranges::any_of(rules_.actions, leads_to_move),
        R"(The rulebook has a grid, but nothing can move on it. Give a phase `moves`, such as "unit.move".)");
  });
}

}  // namespace adjutant::rulebook
