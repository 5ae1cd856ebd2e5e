// Why a tap on the map did nothing.

#include "core/games/skirmish/field/reach.hpp"
#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/asking.hpp"

namespace adjutant::skirmish {
namespace {

Refusal shot_refusal(const Survey& survey, GroupId firer, GroupId target) {
  const Situation& now = survey.now();
  const Cell from = now.group(firer).cell;
  const Cell to = now.group(target).cell;
  const ShotBar bar = survey.shot_bar(firer, target);
  if (bar == ShotBar::NoWeapon) return {fmt::format("{} have nothing to fire with.", name_of(now, firer))};
  if (bar == ShotBar::Hidden)
    return {fmt::format("{} are hidden by the {}: nobody sees beyond {}.", name_of(now, target),
                        lower_case(now.weather().name), distance_phrase(now, now.weather().sight))};
  if (bar == ShotBar::OutOfRange)
    return {fmt::format("{} are {} away, and {} reach {}.", name_of(now, target),
                        distance_phrase(now, now.setting.board.distance(from, to)), name_of(now, firer),
                        now.range(firer))};
  Refusal refusal;
  std::vector<std::string> things;
  for (const Cell cell : survey.blockers(from, to)) {
    refusal.cells.push_back(cell);
    const GroupId men = survey.at(cell);
    things.push_back(fmt::format(
        "{} at {}", men == kNone ? fmt::format("the {}", lower_case(now.setting.ground(cell).name)) : name_of(now, men),
        cell_name(now.setting, cell)));
  }
  if (!things.empty())
    refusal.reason = fmt::format("The line to {} is blocked by {}.", name_of(now, target), listed(things));
  return refusal;
}

/// For a group that has no shot, why not at the nearest enemy.
Refusal firer_refusal(const Survey& survey, GroupId id) {
  const Situation& now = survey.now();

  const auto distance = [&](GroupId other) {
    return now.setting.board.distance(now.group(id).cell, now.group(other).cell);
  };
  GroupId nearest = kNone;
  for (const GroupId other : now.groups_of(1 - now.side(id))) {
    if (survey.shot_bar(id, other) == ShotBar::None) return {};
    if (nearest == kNone || distance(other) < distance(nearest)) nearest = other;
  }
  return nearest == kNone ? Refusal{} : shot_refusal(survey, id, nearest);
}

Refusal actor_refusal(const Survey& survey, GroupId id) {
  const Situation& now = survey.now();
  const bool firing = now.state.firing();
  if (id == kNone || now.side(id) != now.state.active())
    return {format_either(firing, "First pick a group of {} to fire.", "First pick a group of {} to move.",
                          side_name(now.setting, now.state.active()))};
  const OrderBar bar = now.order_bar(id);
  if (bar == OrderBar::Routed)
    return {format_either(now.setting.options.story, "{} are running away, and will not listen.",
                          "{} are routed, and must rally first.", name_of(now, id))};
  if (bar == OrderBar::HasFired) return {fmt::format("{} have fired this turn.", name_of(now, id))};
  if (firing) return firer_refusal(survey, id);
  return {
      format_either(bar == OrderBar::HasMoved, "{} have moved this turn.", "{} have nowhere to go.", name_of(now, id))};
}

std::string place_refusal(const Survey& survey, Party party, Cell cell) {
  const Situation& now = survey.now();
  const Setting& setting = now.setting;
  const std::string ground = lower_case(setting.ground(cell).name);
  const std::string host = name_of(now, survey.at(cell));
  for (int charge = 0; charge < now.state.charges.size(); ++charge) {
    if (now.barred_by(party, charge)[setting.tiles[cell]])
      return fmt::format("{} cannot enter the {}.", capitalised(charge_name(setting, charge)), ground);
  }
  switch (survey.bar(party, cell)) {
    case Bar::Impassable:
      return fmt::format("Nobody can enter the {}.", ground);
    case Bar::Routed:
      return fmt::format("{} are {}, and cannot be joined.", host, routed_word(setting));
    case Bar::Unlike:
      return fmt::format("{} are a different kind of men, and cannot be joined.", host);
    case Bar::Full:
      return fmt::format("A {} holds {}, and {} are {} already.", cell_word(setting),
                         men_phrase(now.rules().group_limit), host, now.group(survey.at(cell)).men);
    default:
      return {};
  }
}

Refusal move_refusal(const Survey& survey, Party party, Cell cell) {
  const Situation& now = survey.now();
  const Setting& setting = now.setting;
  if (survey.at(cell) == party.group) return {"They are there already."};
  if (const std::string reason = place_refusal(survey, party, cell); !reason.empty()) return {reason, {cell}};
  const int distance = setting.board.distance(now.group(party.group).cell, cell);
  const std::string pace =
      format_either(party.men == 1, "He moves {}{}", "They move {}{}", distance_phrase(now, now.pace(party)),
                    now.weather().move == 0 ? "" : fmt::format(" in the {}", lower_case(now.weather().name)));
  if (distance > now.pace(party)) return {fmt::format("{}, and that is {} away.", pace, distance)};
  const Ground& ground = setting.ground(cell);
  if (ground.halves_move)
    return {fmt::format("{}, but only half as far into the {}.", pace, lower_case(ground.name)), {cell}};
  return {format_either(survey.at(cell) == kNone, "{}, but the way there is blocked or too slow.",
                        "{}, but the way there is blocked or too slow, or leaves no free {} to attack from.", pace,
                        cell_word(setting))};
}

bool is_on_offer(const Asking& asking, Cell cell) {
  const GroupId there = asking.now.group_at(cell);
  return std::ranges::any_of(asking.question.options, [&](const Answer& option) {
    if (asking.depth < asking.aim_depth()) return there != kNone && option.piece == there;
    if (option.piece != asking.answer.piece) return false;
    if (asking.depth > asking.aim_depth()) return option.target == asking.answer.target && option.cell == cell;
    return option.target == kNone ? option.cell == cell : option.target == there;
  });
}

}  // namespace

Refusal Skirmish::explain(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                          int depth, int cell) {
  const Topic topic = question.topic;
  if (!view.on_map || cell < 0 || cell >= setting.board.size() || (answer.verb == Verb::Stay) ||
      (topic != Topic::Moves && topic != Topic::Detach && topic != Topic::Fire))
    return {};
  const Asking asking{{setting, view}, question, answer, depth};
  const auto place = static_cast<Cell>(cell);
  if (is_on_offer(asking, place)) return {};
  const Survey survey(asking.now);
  const GroupId there = survey.at(place);
  if (depth < asking.aim_depth()) return actor_refusal(survey, there);
  if (depth > asking.aim_depth())
    return {fmt::format("They must attack from a free {} in reach, next to {}.", cell_word(setting),
                        asking.name(answer.target))};
  if (topic != Topic::Fire) return move_refusal(survey, asking.now.moving(asking.answer.piece), place);
  if (there == kNone) return {"There is nobody there to fire at."};
  return asking.now.side(there) == view.active() ? actor_refusal(survey, there)
                                                 : shot_refusal(survey, answer.piece, there);
}

}  // namespace adjutant::skirmish
