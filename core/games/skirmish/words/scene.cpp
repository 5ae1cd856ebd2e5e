// The standing picture of a battle: the sides, the groups and their charges.

#include "core/scene/scene.hpp"
#include "core/games/skirmish/field/standing.hpp"
#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/reference.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::skirmish {
namespace {

std::vector<std::string> states_of(const Situation& now, GroupId id) {
  const Group& group = now.group(id);
  std::vector<std::string> states;
  if (const int unit = now.due_in(id); unit != kNone && (group.men == 0 || now.setting.roster[unit].arrival == kNone)) {
    const Unit& due = now.setting.roster[unit];
    states.push_back(
        format_either(group.men > 0, "{0} more due on turn {1}", "due on turn {1}", due.strength, due.arrives));
  }
  if (group.men == 0) return states.empty() ? std::vector<std::string>{"none left"} : states;
  if (group.routed) states.push_back(routed_word(now.setting));
  if (now.on_map() && now.in_cover(id)) states.emplace_back("in cover");
  if (group.officer) states.push_back(fmt::format("with {}", officer_name(now.setting, now.side(id))));
  for (int charge = 0; charge < now.state.charges.size(); ++charge) {
    if (now.carries(now.whole(id), charge)) states.push_back(fmt::format("with {}", charge_name(now.setting, charge)));
  }
  if (group.unhorsed > 0) states.push_back(fmt::format("{} on foot", group.unhorsed));
  if (group.moved > 0) states.push_back(group.moved == group.men ? "moved" : fmt::format("{} have moved", group.moved));
  if (group.fired) states.emplace_back("fired");
  return states;
}

ScenePiece scene_group(const Situation& now, GroupId id) {
  const Group& group = now.group(id);
  if (group.band == kNone) return {.number = now.setting.number_of(id), .unused = true};
  const Troop& troop = now.troop(id);
  const bool afoot = troop.unhorsed != kNone && group.men > 0 && group.unhorsed == group.men;
  const int side = now.side(id);
  const bool acting = side == now.state.active() && now.state.phase != Phase::Initiative;
  const int men = now.is_awaited(id) ? now.setting.roster[now.due_in(id)].strength : group.men;
  ScenePiece piece{.number = now.setting.number_of(id),
                   .name = name_of(now, id),
                   .type = troop.name,
                   .pictogram = (afoot ? now.rules().troops[troop.unhorsed] : troop).pictogram,
                   .seat = side,
                   .side = side,
                   .strength = men,
                   .full_strength = now.most(id),
                   .figure = fmt::to_string(men),
                   .awaited = now.is_awaited(id),
                   .cell = group.men > 0 ? group.cell : Cell{kNone},
                   .spent = acting && now.order_bar(id) != OrderBar::None,
                   .states = states_of(now, id),
                   .facts = group_facts(now, id)};
  piece.move = troop.move;
  piece.range = troop.weapon == kNone ? 0 : now.range(id);
  if (group.routed) piece.badges.emplace_back("routed");
  if (group.officer && men > 0) piece.badges.emplace_back("officer");
  return piece;
}

/// Like a leader, it shares a cell with a group. It wears the colour of its holder, or else of the side that wants it.
ScenePiece scene_charge(const Situation& now, int index) {
  const Setting& setting = now.setting;
  const Charge& charge = now.state.charges[index];
  const GroupId holder = now.on_map() && !charge.lost ? now.group_at(charge.cell) : GroupId{kNone};
  const int wanted_by = setting.forces[0].charge != index && setting.forces[1].charge == index ? 1 : 0;
  const int side = holder == kNone ? wanted_by : now.side(holder);
  ScenePiece piece{.number = setting.number_of(setting.slots + index),
                   .name = capitalised(charge_name(setting, index)),
                   .type = "To be escorted",
                   .pictogram = setting.scenario.charges[index].pictogram,
                   .seat = side,
                   .side = side,
                   .leader = true,
                   .strength = charge.lost ? 0 : 1,
                   .full_strength = 1,
                   .cell = charge.lost ? Cell{kNone} : charge.cell,
                   .facts = charge_facts(now, index)};
  if (charge.lost) {
    piece.states.emplace_back("lost");
  } else if (now.on_map()) {
    piece.states.push_back(holder == kNone ? "unguarded" : fmt::format("with {}", name_of(now, holder)));
  }
  return piece;
}

void describe_side(const Situation& now, int side, SceneSide& shown) {
  const Setting& setting = now.setting;
  const Force& force = setting.forces[side];
  const int until = setting.side(side).until;
  std::vector<std::string> standing{men_phrase(now.men(side))};
  if (force.needed_home > 0) standing.push_back(fmt::format("{} of {} home", now.state.home[side], force.needed_home));
  if (until >= now.state.turn && now.state.ending == Ending::None)
    standing.push_back(until == now.state.turn ? "last turn"
                                               : fmt::format("{} turns to hold", until - now.state.turn + 1));
  shown.at_top = setting.at_top(side);
  shown.score = now.state.home[side];
  shown.target = force.needed_home;
  shown.standing = joined(standing);
  shown.goal = goal_sentence(setting, side);
  shown.handicap = handicap_phrase(setting, side);
}

}  // namespace

Scene Skirmish::scene(const Setting& setting, const View& view) {
  const Situation now{setting, view};
  const bool timed =
      view.ending == Ending::Nightfall || view.ending == Ending::Outlasted || view.ending == Ending::Drawn;
  Scene scene = wargame_scene(setting, view, view.active(), standing_after(now, view.turn - (timed ? 0 : 1)));
  for (int side = 0; side < kSides; ++side) describe_side(now, side, scene.sides[side]);
  for (const GroupId id : now.slots()) scene.pieces.push_back(scene_group(now, id));
  for (int charge = 0; charge < view.charges.size(); ++charge) scene.pieces.push_back(scene_charge(now, charge));
  if (scene.over) {
    scene.prompt.question = verdict_sentence(setting, view.ending, view.winner);
  } else if (view.phase != Phase::Initiative) {
    scene.step = view.firing() ? capitalised(fire_word(setting)) : "Moves";
  }
  ExtrasWords(setting).show(view, scene);
  return scene;
}

}  // namespace adjutant::skirmish
