// The computer at a table: it sends each group, as they were set out, for its goal or the nearest enemy.

#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/phrases.hpp"
#include "core/opponent/table/table_command.hpp"

namespace adjutant::skirmish {
namespace {

using Order = TableNotes::Order;

/// Where the side's men go when they are not fighting.
std::string marching_orders(const Setting& setting, int side) {
  const int charge = setting.forces[side].charge;
  if (setting.forces[side].needed_home > 0)
    return fmt::format("make for {}, in groups of {} or fewer", goal_place(setting, side),
                       std::max(setting.rules.crowd - 1, 1));
  if (setting.side(side).goal == Goal::Hold)
    return fmt::format("get into {} and stay there", goal_place(setting, side));
  if (charge != kNone) return fmt::format("get {} to {}", charge_name(setting, charge), goal_place(setting, side));
  if (setting.forces[1 - side].charge != kNone)
    return fmt::format("make for {}", charge_name(setting, setting.forces[1 - side].charge));
  if (setting.side(1 - side).goal == Goal::Hold) return fmt::format("make for {}", goal_place(setting, 1 - side));
  if (setting.forces[1 - side].needed_home > 0)
    return fmt::format("get into cover between the enemy and {}", goal_place(setting, 1 - side));
  return "close with the nearest enemy, from cover to cover";
}

/// The one place that the side's men make for, if any.
std::vector<adjutant::Survey::Place> goals_of(const Setting& setting, int side) {
  const int carried = setting.forces[enemy_of(side)].charge;
  if (!setting.has_map) return {};
  if (carried != kNone) return {{goal_place(setting, enemy_of(side)), setting.objectives[enemy_of(side)].cells, false}};
  for (const int whose : {side, enemy_of(side)}) {
    const std::vector<int>& cells = setting.objectives[whose].cells;
    if (!cells.empty() && (whose == side || setting.side(whose).goal == Goal::Hold))
      return {{goal_place(setting, whose), cells, true}};
  }
  return {};
}

/// After a battle on the map the groups are no longer those that were set out, so each slot is a unit.
void survey_slots(const Situation& now, adjutant::Survey& survey) {
  const Setting& setting = now.setting;
  const std::vector<adjutant::Survey::Unit> raised = std::exchange(survey.units, {});
  for (const GroupId id : ids<GroupId>(setting.slots)) {
    const Group& group = now.state.groups[id];
    adjutant::Survey::Unit& unit = survey.units.emplace_back(raised[std::max<int>(group.band, 0)]);
    unit.piece = id;
    unit.strength = unit.awaited ? 0 : group.men;
    unit.own = unit.own && group.band != kNone;
    unit.full = group.band == kNone ? 0 : (group.part > 0 ? std::max<int>(group.men, 1) : unit.full);
    if (group.band != kNone) unit.name = name_of(now, id);
  }
}

adjutant::Survey survey_of(const Setting& setting, const State& view, int side, const Briefing& briefing) {
  constexpr int kBoldness = 60;
  const Situation now{setting, view};
  adjutant::Survey survey = adjutant::Survey::of(setting, briefing, side);
  survey.turn = survey.round = view.turn;
  survey.go = static_cast<int>(view.phase);
  survey.enemy_moves = view.turn - (view.first == side ? 1 : 0);
  survey.boldness = kBoldness;
  survey.counts_heads = setting.counts_heads();
  for (const auto& [unit, member] : std::views::zip(survey.units, setting.roster)) {
    int mustered = 0;
    for (const Unit& other : setting.roster)
      mustered += other.band == member.band && other.arrives <= view.turn ? other.fielded : 0;
    unit.piece = member.band;
    unit.awaited = member.arrives > view.turn;
    // Those who share a head-count share its losses.
    const int men = view.groups[member.band].men;
    unit.strength = unit.awaited || mustered == 0 ? 0 : (men * member.fielded + mustered - 1) / mustered;
    unit.pace = setting.rules.troops[member.troop].move;
    unit.reach = std::max(now.range(setting.rules.troops[member.troop]), 1);
  }
  if (setting.starts_on_map()) survey_slots(now, survey);
  survey.objectives = goals_of(setting, side);
  survey.add_awards(setting.awards, view.awards);
  survey.distance = [&setting, view](int cells) { return distance_phrase({setting, view}, cells); };
  return survey;
}

/// The option for that attack with as many of the unit's men as may.
int option_for(const Question& question, const adjutant::Survey& survey, const Order& order) {
  int best = kNone;
  for (int place = 0; order.target != kNone && place < question.for_computers(); ++place) {
    const Answer& option = question.options[place];
    if (static_cast<int>(option.verb) == order.action && option.men <= survey.units[order.unit].strength &&
        (option.piece == kNone || option.piece == survey.units[order.unit].piece) &&
        (option.target == kNone || option.target == survey.units[order.target].piece))
      best = place;
  }
  return best;
}

Counsel give_orders(const Setting& setting, const State& view, const Question& question,
                    const Consultation<Event>& consultation) {
  TableCommand command(survey_of(setting, view, question.seat, consultation), consultation);
  const adjutant::Survey survey = command.picture.survey;
  for (const Event& event : consultation.events) {
    if (event.kind != Happening::Fired && event.kind != Happening::Fought) continue;
    // A head-count does not say who fought, so it is taken to be whoever was next.
    const std::vector<Order>& orders = command.picture.notes.orders;
    const auto next = std::ranges::find_if(
        orders, [](const Order& order) { return order.status == Order::Status::Given && order.target != kNone; });
    if (command.has_orders() && next != orders.end()) command.entered(next->unit, next->action, next->target);
  }
  const bool fires = question.topic == Topic::Fire;
  const bool bold = consultation.player == Player::Greedy;
  const auto rehearse = [=, &setting](Draft& draft) {
    draft_plainly(draft, !fires, [&](int unit, int target, double cells) {
      const auto& own = survey.units[unit];
      const Order order{.unit = unit, .action = static_cast<int>(fires ? Verb::Fire : Verb::Attack), .target = target};
      const bool able = fires ? Situation{setting, view}.range(GroupId(own.piece)) > 0 && cells <= own.reach
                              : cells <= own.pace && (bold || own.strength >= survey.units[target].strength);
      return std::pair(able && option_for(question, survey, order) != kNone ? order.action : kNone, 1 / (1 + cells));
    });
    return [] { return true; };
  };
  return command.lead(
      {.rehearse = rehearse,
       .option = [=](const Order& order) { return option_for(question, survey, order); },
       .deed =
           [=, &setting](const Order& order) {
             return fmt::format("{} {}", fires ? fire_word(setting) + " at" : "attack",
                                survey.units[std::max(order.target, 0)].name);
           },
       .done = index_where(question.options, [](const Answer& option) { return option.verb == Verb::Done; })});
}

}  // namespace

Counsel Skirmish::counsel(const Setting& setting, const View& view, const Question& question,
                          const Consultation<Event>& consultation) {
  if (question.topic != Topic::Fire && question.topic != Topic::Moves) return {};
  if (consultation.player != Player::Person) return give_orders(setting, view, question, consultation);
  return {.intention =
              question.topic == Topic::Moves
                  ? fmt::format("All groups {}.", marching_orders(setting, question.seat))
                  : fmt::format("Every group that can should {}: at men in the open first, and then at the nearest.",
                                fire_word(setting))};
}

}  // namespace adjutant::skirmish
