// The log.

#include <utility>

#include "core/skirmish/field/throws.hpp"
#include "core/skirmish/game.hpp"
#include "core/skirmish/words/news.hpp"
#include "core/skirmish/words/reference.hpp"
#include "core/skirmish/words/story.hpp"

namespace adjutant::skirmish {
namespace {

std::string falls_phrase(int men) { return men == 0 ? "nobody falls" : cat(men, men == 1 ? " falls" : " fall"); }

std::string losses_phrase(int men, int horses) {
  return joined({men > 0 ? men_phrase(men) : "", horses > 0 ? counted(horses, "horse") : ""}, " and ");
}

std::string melee_losses(const Tally& tally) {
  const int fallen = tally[0] + tally[2];
  if (fallen == 0) return falls_phrase(0);
  return cat(
      joined({tally[0] > 0 ? counted(tally[0], "attacker") : "", tally[2] > 0 ? counted(tally[2], "defender") : ""},
             " and "),
      fallen == 1 ? " falls" : " fall");
}

std::string aside_sentence(const Roll& roll, const Event& event, bool story) {
  std::vector<int> counts(roll.results.size());
  if (counts.empty())
    return cat(roll.outcome({}), story ? "Luck picks the number " : "The die shows ", event.tally[0], ".");
  if (roll.dice == Roll::Dice::Lowest) counts[event.tally[0] == 1 ? 0 : 1] = 1;
  if (roll.dice == Roll::Dice::One) counts[std::max(roll.result_of(event.tally[0]), 0)] = 1;
  int left = int{event.dice.men[0]};
  for (std::size_t result = 0; roll.dice == Roll::Dice::Each && result < counts.size(); ++result) {
    counts[result] = result + 1 == counts.size() ? left : event.tally[result];
    left -= counts[result];
  }
  return roll.outcome(counts);
}

Report fighting_report(const Setting& setting, const Event& event) {
  const std::string who = name_of(setting, event.who);
  const std::string other = name_of(setting, event.other);
  const int total = int{event.tally[0]};
  switch (event.kind) {
    case Happening::Fired:
      return {.text = cat(event.who.band == kNone ? side_name(setting, event.side) : who, " fire at ", other,
                          total == 0 ? ", and miss." : cat(": ", counted(total, "hit"), ".")),
              .working = cat(fire_working(event.dice, event.cover), modifiers_phrase(setting.rules, event.modifiers),
                             total > event.men ? cat("; only ", men_phrase(event.men), " to hit") : "")};
    case Happening::Saved:
      return {.text = cat(who, " roll to save: ", falls_phrase(total), "."),
              .working = save_working(event.dice, event.cover) + modifiers_phrase(setting.rules, event.modifiers)};
    case Happening::Fought:
      return {.text = cat(who, " attack ", other, ": ", melee_losses(event.tally), "."),
              .working = cat(melee_working(setting.rules, event.dice, event.flank, event.modifiers),
                             event.faces.empty() ? "" : ". Pair by pair: attacker, defender, any save")};
    case Happening::Crossed:
      return {.text = cat(who, " cross the water: ", total == 0 ? "nobody" : cat(total), total > 1 ? " are" : " is",
                          " swept away."),
              .working = cat(dice_phrase(event.dice.men[0]), ": swept away on ",
                             faces_phrase(event.dice.marks[0], Mark::First))};
    case Happening::Lost:
      if (event.total == 0) return {.text = cat(who, " are wiped out.")};
      return {.text = cat(who, " lose ", losses_phrase(event.men, event.horses), ", and have ", men_phrase(event.total),
                          " left.")};
    default:
      return {.text = cat(capitalised(officer_name(setting, event.side)),
                          total == 1 ? " is among the fallen." : " is unhurt."),
              .working = event.dice.men[0] == 0
                             ? ""
                             : cat(dice_phrase(event.dice.men[0]), ", the first for him: the lowest fall")};
  }
}

Report morale_report(const Setting& setting, const Event& event) {
  const std::string who = name_of(setting, event.who);
  const std::string order = cat("Good order on ", good_order_faces(setting.rules));
  switch (event.kind) {
    case Happening::Morale:
      return {.text = cat(who,
                          event.scale ? cat(" give way: move them back ", event.scale->measure(1), ".") : " give way."),
              .working = "A die each for morale, the attackers' first: the lower falls back"};
    case Happening::FellBack:
      return {.text = cat(who, " fall back to ", cell_name(setting, event.to), ".")};
    case Happening::Cornered:
      return {.text = cat(who, " cannot fall back, and are routed where they stand.")};
    case Happening::Steadied:
      return {.text = cat(who, " keep good order."), .working = order};
    case Happening::Routed:
      if (event.other.band == kNone) return {.text = cat(who, " rout!"), .working = order};
      return {.text = cat(event.men, " of ", name_of(setting, event.other), event.men == 1 ? " routs" : " rout",
                          "! Keep them apart, as ", who, "."),
              .working = order};
    case Happening::Rallied:
      return {.text = cat(who, keeps_order(setting.rules, event.tally[0]) ? " rally." : " fail to rally."),
              .working = order};
    case Happening::Ran:
      if (event.scale) return {.text = cat(who, " run ", event.scale->measure(event.total), ".")};
      return {.text = cat(who, event.to == event.from ? " have nowhere to run."
                                                      : cat(" run to ", cell_name(setting, event.to), "."))};
    default:
      return {.text = cat(who, " run off the field: ", men_phrase(event.men), " lost.")};
  }
}

std::string movement_text(const Setting& setting, const Event& event) {
  const std::string who = name_of(setting, event.who);
  const std::string other = name_of(setting, event.other);
  const std::string to = cell_name(setting, event.to);
  switch (event.kind) {
    case Happening::Moved:
      if (event.other.band == kNone) return cat(who, " move to ", to, ".");
      return cat(other, " send ", men_phrase(event.men), " to ", to, ", as ", who, ".");
    case Happening::Carried:
      return cat(capitalised(charge_name(setting, event.charge)), " goes with them.");
    case Happening::CameHome:
      return cat(men_phrase(event.men), " of ", who, event.men == 1 ? " reaches " : " reach ",
                 event.side == kNone ? "home" : goal_place(setting, event.side), ", making ", event.total, " home.");
    default:
      return cat(men_phrase(event.men), " of ", who, event.men == 1 ? " joins " : " join ", other,
                 to.empty() ? "" : " at ", to, ".");
  }
}

Report report_of(const Setting& setting, const Event& event) {
  switch (event.kind) {
    case Happening::TurnBegan:
      return {.heading = true, .text = cat("Turn ", event.turn)};
    case Happening::Initiative:
      return {.text = cat(side_name(setting, event.side), " move first."),
              .working = cat("A die each, for ", side_name(setting, 0), " and then ", side_name(setting, 1))};
    case Happening::Moved:
    case Happening::Joined:
    case Happening::Carried:
    case Happening::CameHome:
    case Happening::Regrouped:
      return {.text = movement_text(setting, event)};
    case Happening::Crossed:
    case Happening::Fired:
    case Happening::Saved:
    case Happening::Fought:
    case Happening::Lost:
    case Happening::Officer:
      return fighting_report(setting, event);
    case Happening::Aside: {
      const Roll& roll = setting.rules.background.rolls[std::max<int>(event.roll, 0)];
      return {.text = aside_sentence(roll, event, setting.options.story), .working = roll.summary()};
    }
    case Happening::Rescaled:
      return {.text = cat("The base distance is now ", event.scale.value_or(Scale{}).measure(1), ".")};
    case Happening::Corrected:
      return {.text = correction_text(setting, event)};
    case Happening::Weather:
    case Happening::Dusk:
    case Happening::Arrived:
      return {.announcement = true, .text = announcement_text(setting, event)};
    case Happening::Ended:
      return {.text = verdict_sentence(setting, event.ending, event.side)};
    default:
      return morale_report(setting, event);
  }
}

}  // namespace

std::vector<Report> Skirmish::reports(const Setting& setting, std::span<const Event> events) {
  std::vector<Report> reports;
  Happening previous = Happening::Began;
  for (const Event& event : events) {
    if (event.kind == Happening::Began) continue;
    Report report = report_of(setting, event);
    if (setting.options.story) report.text = story_text(setting, event).value_or(report.text);
    if (report.text.empty()) continue;
    // A save is told by its result.
    if (std::exchange(previous, event.kind) == Happening::Saved && event.kind == Happening::Lost) {
      reports.back().text = report.text;
      continue;
    }
    report.turn = event.turn;
    report.side = int{event.side};
    for (const Die& die : event.faces)
      report.dice.push_back({.face = cat(die.face), .counts = die.counts, .sides = kFaces});
    reports.push_back(std::move(report));
  }
  return reports;
}

}  // namespace adjutant::skirmish
