#include "core/features/assessor/narrative/periods.hpp"

#include <algorithm>

namespace adjutant::assessor {
namespace {

void weigh_losses(const Record& record, Period& period) {
  for (const Deed& deed : record.history.deeds) {
    const bool within = std::max(deed.turn, 1) >= period.first && deed.turn <= period.last;
    if (within && deed.kind == Deed::Kind::Lost && deed.side != kNone && !record.is_leader(deed.unit))
      period.lost[deed.side] += deed.amount;
  }
  for (int side = 0; side < kSides; ++side) {
    const int theirs = period.lost[enemy_of(side)];
    if (theirs >= period.lost[side] + 2 && theirs * 3 >= period.lost[side] * 4) period.dominant = side;
  }
}

std::string force(const Record& record, int side) {
  const Noun& noun = record.history.measures.strength;
  int units = 0;
  int present = 0;
  for (const Muster& unit : record.history.muster) {
    if (unit.side != side || unit.leader || unit.late || unit.started == 0) continue;
    ++units;
    present += unit.started;
  }
  const int due = record.started(side) - present;
  return fmt::format("{}{}{}", in_figures(present, noun),
                     units < 2 || units == present ? "" : fmt::format(" in {} units", units),
                     due == 0 ? "" : fmt::format(", and {} on the way", in_figures(due, noun)));
}

/// Who led a side, if they are few enough to name.
std::string leadership(const Record& record, int side) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> leaders;
  std::vector<std::string> chiefs;
  for (int unit = 0; unit < std::ssize(record.history.muster); ++unit) {
    const Muster& leader = record.history.muster[unit];
    if (!leader.leader || leader.side != side) continue;
    leaders.push_back(unit_name(record, unit, side));
    if (leader.command.empty()) chiefs.push_back(leaders.back());
  }
  if (!chiefs.empty()) leaders = chiefs;
  return leaders.empty() || leaders.size() > kMostNamed ? "" : fmt::format(", under {},", listed(leaders));
}

}  // namespace

std::vector<Period> periods_of(const Record& record) {
  constexpr std::array kWeightForAnother{50, 140, 400, 1000};
  const std::vector<Incident> incidents = incidents_in(record);
  int total = 0;
  for (const Incident& incident : incidents) total += weight_of(record, incident);
  const auto wanted = 1 + std::ranges::count_if(kWeightForAnother, [&](int weight) { return total >= weight; });

  std::vector<Period> periods{{.first = 1}};
  int told = 0;
  for (const Incident& incident : incidents) {
    Period& open = periods.back();
    if (told * wanted >= total * std::ssize(periods) && incident.turn > open.last)
      periods.push_back({.first = open.last + 1});
    periods.back().incidents.push_back(incident);
    periods.back().last = std::max({periods.back().last, incident.turn, 1});
    told += weight_of(record, incident);
  }
  periods.back().last = std::max({periods.back().last, record.scene.turn, 1});
  for (Period& period : periods) weigh_losses(record, period);
  return periods;
}

std::string introduction(const Record& record) {
  return fmt::format("{}{} took the field with {}. {}{} met them with {}.", capitalised(side_name(record, 0)),
                     leadership(record, 0), force(record, 0), capitalised(side_name(record, 1)), leadership(record, 1),
                     force(record, 0) == force(record, 1) ? "as many" : force(record, 1));
}

std::string victory_conditions(const Record& record) {
  std::array<std::string, kSides> tasks;
  for (int side = 0; side < kSides; ++side) {
    // A goal is an order, and may go on to say what is left of it.
    const std::string& goal = record.scene.sides[side].goal;
    const std::string order = goal.substr(0, goal.find(". Still"));
    tasks[side] = goal.empty() ? fmt::format("take {}", in_figures(record.history.standing[side].needed,
                                                                   record.history.measures.points[side]))
                               : uncapitalised(order.substr(0, order.find_last_not_of('.') + 1));
  }
  // A last resort that both share goes without saying.
  const auto last_resort = [](const std::string& task) { return std::min(task.rfind(", or "), task.size()); };
  if (tasks[0].substr(last_resort(tasks[0])) == tasks[1].substr(last_resort(tasks[1]))) {
    for (std::string& task : tasks) task.resize(last_resort(task));
  }
  if (tasks[0] == tasks[1]) return fmt::format("To win, either had to {}.", tasks[0]);
  return fmt::format("To win, {} had to {}; {} had to {}.", side_name(record, 0), tasks[0], side_name(record, 1),
                     tasks[1]);
}

std::string span_of(const Record& record, const Period& period) {
  const Noun& turn = record.history.measures.turn;
  const auto opening = std::ranges::find(record.history.turns, period.first, &History::Turn::number);
  return joined(
      {capitalised(period.first == period.last ? fmt::format("{} {}", turn.one, period.first)
                                               : fmt::format("{} {} to {}", turn.many, period.first, period.last)),
       opening == record.history.turns.end() ? "" : opening->conditions},
      " · ");
}

std::string trend_of(const Record& record, const Period& before, const Period& period, Phrasebook& phrases) {
  if (period.dominant == kNone) {
    if (std::min(period.lost[0], period.lost[1]) < 2) return "";
    return phrases.say("Now it was blow for blow.|Neither side could get on top.|The losses mounted on both sides.");
  }
  std::string_view patterns = "Now {side} began to get the better of it.|The next stretch belonged to {side}.";
  if (before.dominant == period.dominant)
    patterns = "{side} kept up the pressure.|There was no respite for {enemy}.|Still it was {enemy} who suffered more.";
  if (before.dominant == enemy_of(period.dominant))
    patterns = "Now it was for {enemy} to suffer.|The losses now ran the other way.";
  return capitalised(phrases.say(patterns, {{"side", side_name(record, period.dominant)},
                                            {"enemy", side_name(record, enemy_of(period.dominant))}}));
}

std::string summary_of(const Record& record, const Period& period, Phrasebook& phrases) {
  const Standing& standing = record.standing_after(period.last);
  const bool unchanged = score_words(record, standing) == score_words(record, record.standing_after(period.first - 1));
  const std::string score = score_words(record, standing, unchanged && period.first > 1);
  const int worse = period.lost[0] >= period.lost[1] ? 0 : 1;
  const int fewer = period.lost[enemy_of(worse)];
  std::string_view patterns =
      "All this cost {worse} {more} and {better} {fewer}. At the end of it, {score}.|"
      "{worse} lost {more} in this fighting, against {fewer} for {better}. By then {score}.|"
      "The bill came to {more} for {worse} and {fewer} for {better}. After {turn} {last}, {score}.";
  if (period.lost[worse] == fewer) patterns = "Each side lost {more} in this, and after {turn} {last} {score}.";
  if (period.lost[worse] == 0) patterns = "After {turn} {last}, {score}.";
  return capitalised(phrases.say(patterns, {{"worse", side_name(record, worse)},
                                            {"better", side_name(record, enemy_of(worse))},
                                            {"more", in_figures(period.lost[worse], record.history.measures.strength)},
                                            {"fewer", fewer == 0 ? "none" : fmt::to_string(fewer)},
                                            {"turn", record.history.measures.turn.one},
                                            {"last", fmt::to_string(period.last)},
                                            {"score", score}}));
}

std::string unrecorded_losses(const Record& record) {
  Period whole{.first = 1, .last = std::max(record.scene.turn, 1)};
  weigh_losses(record, whole);
  std::vector<std::string> costs;
  for (int side = 0; side < kSides; ++side) {
    const int untold = record.lost(side) - whole.lost[side];
    if (untold > 0)
      costs.push_back(
          fmt::format("{} {}", side_name(record, side), in_words(untold, record.history.measures.strength)));
  }
  return costs.empty() ? "" : fmt::format("Fighting that went unrecorded cost {}.", listed(costs));
}

std::string conclusion(const Record& record) {
  const Scene& scene = record.scene;
  const std::string score = score_words(record, record.history.standing);
  if (!scene.over) return fmt::format("There a halt was called. At that moment {}.", score);
  const std::string result = scene.winner == kNone
                                 ? "neither side could claim the day"
                                 : fmt::format("the day belonged to {}", side_name(record, scene.winner));
  if (record.history.nightfall) return fmt::format("Night put an end to it. {}, so {}.", capitalised(score), result);
  const int first = std::max(scene.winner, 0);
  const int second = enemy_of(first);
  const std::string cost = record.lost(first) == 0 ? in_words(0, record.history.measures.strength)
                                                   : in_figures(record.lost(first), record.history.measures.strength);
  std::string theirs = fmt::format("{} of their {}", record.lost(second), record.started(second));
  if (record.lost(second) == record.started(second)) theirs = fmt::format("all {} of theirs", record.lost(second));
  if (record.lost(second) == 0) theirs = "none";
  const std::string ended = fmt::format("After {}, {}", in_words(scene.turn, record.history.measures.turn), result);
  if (record.lost(first) + record.lost(second) == 0) return fmt::format("{}, with no loss on either side.", ended);
  return fmt::format("{}. It had cost {} {}, and {} {}.", ended,
                     scene.winner == kNone ? side_name(record, first) : "them", cost, side_name(record, second),
                     theirs);
}

}  // namespace adjutant::assessor
