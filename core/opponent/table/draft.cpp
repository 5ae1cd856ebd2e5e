#include "core/opponent/table/table_command.hpp"

namespace adjutant {
namespace {

using Status = TableNotes::Order::Status;

/// The cell within its pace that is nearest to its aim, and no nearer to an enemy than it need be.
int march_for(const Draft& draft, int unit) {
  const Picture& picture = draft.picture;
  const Survey& survey = picture.survey;
  const Survey::Unit& own = survey.units[unit];
  const int from = picture.cell(unit);
  const int foe = picture.nearest_foe(survey.side, from);
  const auto wanted = std::ranges::find(survey.objectives, true, &Survey::Place::wanted);
  const bool has_goal = wanted != survey.objectives.end() && !wanted->cells.empty();
  if (foe == kNone && !has_goal) return from;
  const int goal = has_goal ? std::ranges::min(wanted->cells, {}, [&](int cell) { return survey.apart(from, cell); })
                            : picture.cell(foe);
  const double way = survey.apart(from, goal) - (has_goal ? 0 : std::max(own.reach, 1.0));
  if (way <= 0) return from;
  return survey.nearest(towards(survey.centre(from), survey.centre(goal), std::min(way, own.pace)), [&](int cell) {
    return cell == from || (survey.apart(from, cell) <= own.pace && picture.occupant(cell) == kNone &&
                            (!survey.may_stand || survey.may_stand(unit, cell)) && draft.may_move(unit, cell));
  });
}

}  // namespace

Draft::Draft(Picture field, std::vector<Wing> wings, int unit)
    : picture(std::move(field)), only(unit), wings_(std::move(wings)) {
  if (only == kNone) picture.notes.orders.clear();
  moves = !picture.has_fought();
}

bool Draft::may_move(int unit, int to) const {
  const auto was_refused = [&](const Order& order) {
    return order.unit == unit && (order.to == to || (order.to != kNone && picture.survey.units[unit].pinnable));
  };
  return moves && concerns(unit) && !picture.may_be_pinned(unit) &&
         std::ranges::none_of(picture.notes.orders, was_refused) &&
         (!planned || plan_allows(picture, wings_, unit, to));
}

bool Draft::may_do(int unit, int action, int target) const {
  const auto is_same = [&](const Order& order) {
    return order.unit == unit && order.action == action && order.target == target;
  };
  // One order at most is staked on a target that may have moved, and none if it may have moved twice.
  const auto is_gamble = [&](const Order& order) {
    return order.target != kNone && !picture.survey.units[order.target].own &&
           picture.notes.guesses[order.target].doubt > 0;
  };
  if (is_gamble({.unit = unit, .target = target}) &&
      (picture.notes.guesses[target].doubt > 1 || std::ranges::any_of(orders, is_gamble) ||
       std::ranges::any_of(picture.notes.orders, is_gamble)))
    return false;
  return concerns(unit) && std::ranges::none_of(orders, is_same) && std::ranges::none_of(picture.notes.orders, is_same);
}

Draft::Order& Draft::order_for(int unit) {
  const auto open =
      std::ranges::find_if(orders, [&](const Order& order) { return order.unit == unit && order.action == kNone; });
  return open != orders.end() ? *open : orders.emplace_back(Order{.unit = unit, .from = picture.cell(unit)});
}

void Draft::move(int unit, int to, int facing) {
  Order& order = order_for(unit);
  order.to = to;
  order.facing = facing;
}

Draft::Order& Draft::act(int unit, int action, int target) {
  Order& order = order_for(unit);
  order.action = action;
  order.target = target;
  return order;
}

void draft_plainly(Draft& draft, bool moves, const std::function<std::pair<int, double>(int, int, double)>& attack) {
  Picture& picture = draft.picture;
  const Survey& survey = picture.survey;
  const TableNotes before = picture.notes;
  for (const int unit : survey.unit_ids()) {
    if (!survey.is_own_unit(unit) || !picture.is_present(unit) || !draft.concerns(unit)) continue;
    std::tuple<double, int, int> best{0, kNone, kNone};
    for (const int target : survey.unit_ids()) {
      if (!survey.is_enemy_unit(target) || !picture.is_present(target)) continue;
      const auto [action, worth] = attack(unit, target, survey.map == nullptr ? 0 : picture.apart(unit, target));
      if (action != kNone && worth > std::get<0>(best) && draft.may_do(unit, action, target))
        best = {worth, action, target};
    }
    const auto [worth, action, target] = best;
    if (action != kNone) {
      draft.act(unit, action, target);
    } else if (const int to = moves && survey.map != nullptr ? march_for(draft, unit) : picture.cell(unit);
               to != picture.cell(unit)) {
      draft.move(unit, to);
      picture.put(unit, to);
    }
  }
  picture.notes = before;
}

}  // namespace adjutant
