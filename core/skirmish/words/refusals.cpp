// Why a tap on the map did nothing.

#include "core/skirmish/field/reach.hpp"
#include "core/skirmish/game.hpp"
#include "core/skirmish/words/asking.hpp"

namespace adjutant::skirmish {
namespace {

Refusal shot_refusal(const Survey& survey, GroupId firer, GroupId target) {
  const Situation& now = survey.now();
  const Cell from = now.group(firer).cell;
  const Cell to = now.group(target).cell;
  if (!survey.in_range(firer, target)) {
    if (now.setting.grid.distance(from, to) <= now.rules().range(now.troop(firer))) {
      return {cat(name_of(now, target), " are hidden by the ", lower_case(now.weather().name), ": nobody sees beyond ",
                  distance_phrase(now, now.weather().sight), ".")};
    }
    return {cat(name_of(now, target), " are ", distance_phrase(now, now.setting.grid.distance(from, to)), " away, and ",
                name_of(now, firer), " reach ", now.range(firer), ".")};
  }
  Refusal refusal;
  std::vector<std::string> things;
  for (const Cell cell : survey.blockers(from, to)) {
    refusal.cells.push_back(cell);
    const GroupId men = survey.at(cell);
    things.push_back(cat(men == kNone ? "the " + lower_case(now.setting.ground(cell).name) : name_of(now, men), " at ",
                         cell_name(now.setting, cell)));
  }
  if (!things.empty())
    refusal.reason = cat("The line to ", name_of(now, target), " is blocked by ", listed(things), ".");
  return refusal;
}

/// For a group that has no shot, why not at the nearest enemy.
Refusal firer_refusal(const Survey& survey, GroupId id) {
  const Situation& now = survey.now();
  if (now.group(id).fired) return {cat(name_of(now, id), " have fired this turn.")};
  if (now.range(id) == 0) return {cat(name_of(now, id), " have nothing to fire with.")};
  const auto distance = [&](GroupId other) {
    return now.setting.grid.distance(now.group(id).cell, now.group(other).cell);
  };
  GroupId nearest = kNone;
  for (const GroupId other : now.slots()) {
    if (!now.fights_for(other, 1 - now.side(id))) continue;
    if (survey.can_hit(id, other)) return {};
    if (nearest == kNone || distance(other) < distance(nearest)) nearest = other;
  }
  return nearest == kNone ? Refusal{} : shot_refusal(survey, id, nearest);
}

Refusal actor_refusal(const Survey& survey, GroupId id) {
  const Situation& now = survey.now();
  const bool firing = now.state.firing();
  if (id == kNone || now.side(id) != now.state.active())
    return {
        cat("First pick a group of ", side_name(now.setting, now.state.active()), firing ? " to fire." : " to move.")};
  if (now.group(id).routed)
    return {cat(name_of(now, id), now.setting.options.story ? " are running away, and will not listen."
                                                            : " are routed, and must rally first.")};
  if (firing) return firer_refusal(survey, id);
  return {cat(name_of(now, id), now.movers(id).men == 0 ? " have moved this turn." : " have nowhere to go.")};
}

std::string place_refusal(const Survey& survey, Party party, Cell cell) {
  const Situation& now = survey.now();
  const Setting& setting = now.setting;
  const std::string ground = lower_case(setting.ground(cell).name);
  const std::string host = name_of(now, survey.at(cell));
  for (int charge = 0; charge < now.state.charges.size(); ++charge) {
    if (now.carries(party, charge) && setting.charges[charge].avoids[setting.tiles[cell]])
      return cat(capitalised(charge_name(setting, charge)), " cannot enter the ", ground, ".");
  }
  switch (survey.bar(party, cell)) {
    case Bar::Impassable:
      return cat("Nobody can enter the ", ground, ".");
    case Bar::Routed:
      return cat(host, " are ", routed_word(setting), ", and cannot be joined.");
    case Bar::Unlike:
      return cat(host, " are a different kind of men, and cannot be joined.");
    case Bar::Full:
      return cat("A ", cell_word(setting), " holds ", men_phrase(now.rules().group_limit), ", and ", host, " are ",
                 now.group(survey.at(cell)).men, " already.");
    default:
      return {};
  }
}

Refusal move_refusal(const Survey& survey, Party party, Cell cell) {
  const Situation& now = survey.now();
  const Setting& setting = now.setting;
  if (survey.at(cell) == party.group) return {"They are there already."};
  if (const std::string reason = place_refusal(survey, party, cell); !reason.empty()) return {reason, {cell}};
  const int distance = setting.grid.distance(now.group(party.group).cell, cell);
  const std::string pace = cat(party.men == 1 ? "He moves " : "They move ", distance_phrase(now, now.pace(party)),
                               now.weather().move == 0 ? "" : " in the " + lower_case(now.weather().name));
  if (distance > now.pace(party)) return {cat(pace, ", and that is ", distance, " away.")};
  const Ground& ground = setting.ground(cell);
  if (ground.halves_move) return {cat(pace, ", but only half as far into the ", lower_case(ground.name), "."), {cell}};
  return {cat(pace, ", but the way there is blocked or too slow",
              survey.at(cell) == kNone ? "." : cat(", or leaves no free ", cell_word(setting), " to attack from."))};
}

bool is_on_offer(const Asking& asking, Cell cell) {
  const GroupId there = asking.now.group_at(cell);
  return std::ranges::any_of(asking.question.options, [&](const Answer& option) {
    if (asking.depth < asking.aim_depth()) return there != kNone && option.group == there;
    if (option.group != asking.answer.group) return false;
    if (asking.depth > asking.aim_depth()) return option.target == asking.answer.target && option.cell == cell;
    return option.target == kNone ? option.cell == cell : option.target == there;
  });
}

}  // namespace

Refusal Skirmish::explain(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                          int depth, int cell) {
  const Topic topic = question.topic;
  if (!Situation{setting, view}.on_map() || cell < 0 || cell >= setting.grid.size() || (answer.verb == Verb::Stay) ||
      (topic != Topic::Moves && topic != Topic::Detach && topic != Topic::Fire))
    return {};
  const Asking asking{{setting, view}, question, answer, depth};
  const auto place = static_cast<Cell>(cell);
  if (is_on_offer(asking, place)) return {};
  const Survey survey(asking.now);
  const GroupId there = survey.at(place);
  if (depth < asking.aim_depth()) return actor_refusal(survey, there);
  if (depth > asking.aim_depth())
    return {cat("They must attack from a free ", cell_word(setting), " in reach, next to ", asking.name(answer.target),
                ".")};
  if (topic != Topic::Fire) return move_refusal(survey, asking.movers(), place);
  if (there == kNone) return {"There is nobody there to fire at."};
  return asking.now.side(there) == view.active() ? actor_refusal(survey, there)
                                                 : shot_refusal(survey, answer.group, there);
}

}  // namespace adjutant::skirmish
