// The log.

#include <utility>

#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/asking.hpp"
#include "core/games/skirmish/words/reference.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::skirmish {
namespace {

std::string falls_phrase(int men) {
  return men == 0 ? "nobody falls" : format_either(men == 1, "{} falls", "{} fall", men);
}

std::string melee_losses(int attackers, int defenders) {
  if (attackers + defenders == 0) return falls_phrase(0);
  return format_either(
      attackers + defenders == 1, "{} falls", "{} fall",
      joined({attackers > 0 ? counted(attackers, "attacker") : "", defenders > 0 ? counted(defenders, "defender") : ""},
             " and "));
}

std::string aside_sentence(const Roll& roll, const Event& event, bool story) {
  std::vector<int> counts(roll.results.size());
  if (counts.empty())
    return format_either(story, "{}Luck picks the number {}.", "{}The die shows {}.", roll.outcome({}),
                         event.tally.result());
  if (roll.dice == Roll::Dice::Lowest) counts[event.tally.result() == 1 ? 0 : 1] = 1;
  if (roll.dice == Roll::Dice::One) counts[std::max(roll.result_of(event.tally.result()), 0)] = 1;
  int left = event.dice.men[0];
  for (std::size_t result = 0; roll.dice == Roll::Dice::Each && result < counts.size(); ++result) {
    counts[result] = result + 1 == counts.size() ? left : event.tally[result];
    left -= counts[result];
  }
  return roll.outcome(counts);
}

Report fighting_report(const Setting& setting, const Event& event) {
  const std::string who = name_of(setting, event.who);
  const std::string other = name_of(setting, event.other);
  const int total = event.tally.result();
  switch (event.kind) {
    case Happening::Fired:
      return {.text = format_either(total == 0, "{} fire at {}, and miss.", "{} fire at {}: {}.",
                                    event.who.band == kNone ? side_name(setting, event.side) : who, other,
                                    counted(total, "hit")),
              .working = fmt::format("{}{}{}", fire_working(event.dice, event.cover),
                                     modifiers_phrase(setting.rules, event.modifiers),
                                     total > event.men ? fmt::format("; only {} to hit", men_phrase(event.men)) : "")};
    case Happening::Saved:
      return {.text = fmt::format("{} roll to save: {}.", who, falls_phrase(total)),
              .working = save_working(event.dice, event.cover) + modifiers_phrase(setting.rules, event.modifiers)};
    case Happening::Fought:
      return {.text = fmt::format("{} attack {}: {}.", who, other,
                                  melee_losses(event.tally.men_lost(kAttackers), event.tally.men_lost(kDefenders))),
              .working = format_either(event.faces.empty(), "{}", "{}. Pair by pair: attacker, defender, any save",
                                       melee_working(setting.rules, event.dice, event.flank, event.modifiers))};
    case Happening::Crossed:
      return {.text = format_either(total > 1, "{} cross the water: {} are swept away.",
                                    "{} cross the water: {} is swept away.", who,
                                    total == 0 ? "nobody" : fmt::to_string(total)),
              .working = fmt::format("{}: swept away on {}", dice_phrase(event.dice.men[0]),
                                     faces_phrase(event.dice.marks[0], Mark::First))};
    case Happening::Lost:
      if (event.total == 0) return {.text = fmt::format("{} are wiped out.", who)};
      return {.text = fmt::format("{} lose {}, and have {} left.", who, losses_phrase(event.men, event.horses),
                                  men_phrase(event.total))};
    default:
      return {.text = format_either(total == 1, "{} is among the fallen.", "{} is unhurt.",
                                    capitalised(officer_name(setting, event.side))),
              .working = event.dice.men[0] == 0
                             ? ""
                             : fmt::format("{}, the first for him: the lowest fall", dice_phrase(event.dice.men[0]))};
  }
}

Report morale_report(const Setting& setting, const Event& event) {
  const std::string who = name_of(setting, event.who);
  const std::string order = fmt::format("Good order on {}", good_order_faces(setting.rules));
  switch (event.kind) {
    case Happening::Morale:
      return {.text = event.scale ? fmt::format("{} give way: move them back {}.", who, event.scale->measure(1))
                                  : fmt::format("{} give way.", who),
              .working = "A die each for morale, the attackers' first: the lower falls back"};
    case Happening::FellBack:
      return {.text = fmt::format("{} fall back to {}.", who, cell_name(setting, event.to))};
    case Happening::Cornered:
      return {.text = fmt::format("{} cannot fall back, and are routed where they stand.", who)};
    case Happening::Steadied:
      return {.text = fmt::format("{} keep good order.", who), .working = order};
    case Happening::Routed:
      if (event.other.band == kNone) return {.text = fmt::format("{} rout!", who), .working = order};
      return {.text = format_either(event.men == 1, "{} of {} routs! Keep them apart, as {}.",
                                    "{} of {} rout! Keep them apart, as {}.", event.men, name_of(setting, event.other),
                                    who),
              .working = order};
    case Happening::Rallied:
      return {.text = format_either(keeps_order(setting.rules, event.tally.result()), "{} rally.", "{} fail to rally.",
                                    who),
              .working = order};
    case Happening::Ran:
      if (event.scale) return {.text = fmt::format("{} run {}.", who, event.scale->measure(event.total))};
      return {.text = format_either(event.to == event.from, "{} have nowhere to run.", "{} run to {}.", who,
                                    cell_name(setting, event.to))};
    default:
      return {.text = fmt::format("{} run off the field: {} lost.", who, men_phrase(event.men))};
  }
}

std::string movement_text(const Setting& setting, const Event& event) {
  const std::string who = name_of(setting, event.who);
  const std::string other = name_of(setting, event.other);
  const std::string to = cell_name(setting, event.to);
  switch (event.kind) {
    case Happening::Moved:
      if (event.other.band == kNone) return fmt::format("{} move to {}.", who, to);
      return fmt::format("{} send {} to {}, as {}.", other, men_phrase(event.men), to, who);
    case Happening::Carried:
      return fmt::format("{} goes with them.", capitalised(charge_name(setting, event.charge)));
    case Happening::Reached:
      return fmt::format("{} reach {}.", who, charge_name(setting, event.charge));
    case Happening::CameHome:
      return format_either(event.men == 1, "{} of {} reaches {}, making {} home.", "{} of {} reach {}, making {} home.",
                           men_phrase(event.men), who, event.side == kNone ? "home" : goal_place(setting, event.side),
                           event.total);
    default:
      return to.empty() ? format_either(event.men == 1, "{} of {} joins {}.", "{} of {} join {}.",
                                        men_phrase(event.men), who, other)
                        : format_either(event.men == 1, "{} of {} joins {} at {}.", "{} of {} join {} at {}.",
                                        men_phrase(event.men), who, other, to);
  }
}

Report report_of(const Setting& setting, const Event& event) {
  switch (event.kind) {
    case Happening::TurnBegan:
      return {.heading = true, .text = fmt::format("Turn {}", event.turn)};
    case Happening::Initiative:
      return {.text = fmt::format("{} move first.", side_name(setting, event.side)),
              .working = fmt::format("A die each, for {} and then {}", side_name(setting, 0), side_name(setting, 1))};

    case Happening::Aside: {
      const Roll& roll = setting.background().rolls[std::max(event.roll, 0)];
      return {.text = aside_sentence(roll, event, setting.options.story), .working = roll.summary()};
    }
    case Happening::Rescaled:
      return {.text = fmt::format("The base distance is now {}.", event.scale.value_or(Scale{}).measure(1))};
    case Happening::Corrected:
      return {.text = event.fact == Fact::Ending ? "The battle is not over after all." : ""};
    case Happening::Common:
      return common_report(setting, event.common, [](const Weather& /*weather*/) { return ""; });
    case Happening::Ended:
      return {.text = verdict_sentence(setting, event.ending, event.side)};
    default:
      if (EnumSet(Happening::Crossed, Happening::Officer).has(event.kind)) return fighting_report(setting, event);
      if (EnumSet(Happening::Morale, Happening::Fled).has(event.kind)) return morale_report(setting, event);
      return {.text = movement_text(setting, event)};
  }
}

}  // namespace

Narration Skirmish::narrate(const Setting& setting, std::span<const Event> events) {
  Narration told{.motions = motions_in(events),
                 .opens_news = std::ranges::contains(events, Happening::Began, &Event::kind)};
  std::vector<Report>& reports = told.reports;
  Happening previous = Happening::Began;
  for (const Event& event : events) {
    if (event.kind == Happening::Began) continue;
    Report report = report_of(setting, event);
    if (setting.options.story) report.text = story_text(setting, event).value_or(report.text);
    if (report.text.empty()) continue;
    report.grave = event.kind == Happening::Fled || (event.kind == Happening::Lost && event.total == 0);
    // A save is told by its result.
    if (std::exchange(previous, event.kind) == Happening::Saved && event.kind == Happening::Lost) {
      reports.back().text = report.text;
      reports.back().grave = report.grave;
      continue;
    }
    report.turn = event.turn;
    if (!report.announcement) report.side = event.side;
    report.dice = scene_dice(event.faces);
    reports.push_back(std::move(report));
  }
  return told;
}

}  // namespace adjutant::skirmish
