#include "core/skirmish/words/news.hpp"

namespace adjutant::skirmish {
namespace {

std::string charge_fact(const Setting& setting, const Event& event) {
  const std::string name = charge_name(setting, event.charge);
  if (event.fact == Fact::Position) return cat(name, " is at ", cell_name(setting, event.to));
  return cat(name, event.men == 0 ? " is lost" : " is in play");
}

std::string group_fact(const Setting& setting, const Event& event) {
  const std::string who = name_of(setting, event.who);
  const bool on = event.men > 0;
  switch (event.fact) {
    case Fact::Loss:
      return cat(who, " lose a man with no combat, and have ", event.total == 0 ? "none" : cat(event.total), " left");
    case Fact::Position:
      return cat(who, " are at ", cell_name(setting, event.to));
    case Fact::Routed:
      if (!on) return cat(who, " have rallied");
      return cat(setting.counts_heads() ? cat(event.men, " of ") : "", who,
                 setting.counts_heads() && event.men == 1 ? " is " : " are ", routed_word(setting));
    case Fact::Moved:
    case Fact::Fired:
      return cat(who, " have ", on ? "" : "not ", event.fact == Fact::Moved ? "moved" : "fired");
    case Fact::Officer:
      return cat(officer_name(setting, event.side), on ? " is with " + who : " has fallen");
    case Fact::Split:
      return cat(name_of(setting, event.other), " have left ", men_phrase(event.men), " at ",
                 cell_name(setting, event.to), ", as ", who);
    case Fact::Unhorsed:
      return cat(who, " have ", men_phrase(event.men), " on foot");
    default:
      return cat(who, " have ", men_phrase(event.men), event.to == kNone ? "" : ", and are back at ",
                 cell_name(setting, event.to));
  }
}

std::string battle_fact(const Setting& setting, const Event& event) {
  const std::string side = side_name(setting, event.side);
  const int dice = event.modifiers.extra_dice;
  switch (event.fact) {
    case Fact::First:
      return cat(side, " go first in this turn");
    case Fact::Score:
      return cat(side, " have ", men_phrase(event.men), " home");
    case Fact::Dice:
      if (dice == 0) return "the next roll has its usual dice";
      return cat("the next roll has ", dice_phrase(std::abs(dice)), dice > 0 ? " more" : " fewer");
    case Fact::Step:
      return cat(side, " skip the rest of their ", event.men > 0 ? "firing" : "moves");
    case Fact::Roll:
      return "that roll is skipped";
    case Fact::Turn:
      return cat("play went on without the app, and turn ", event.turn + event.men, " begins");
    case Fact::Mode:
      return "the battle goes on at a table, without the map";
    case Fact::Weather:
      return cat("the weather is now ",
                 lower_case(setting.rules.background.weathers[std::max<int>(event.weather, 0)].name));
    default:
      return "the battle is not over after all";
  }
}

}  // namespace

std::string correction_text(const Setting& setting, const Event& event) {
  const auto fact = event.charge != kNone ? charge_fact : event.who.band != kNone ? group_fact : battle_fact;
  return cat("Correction: ", fact(setting, event), ".");
}

std::string announcement_text(const Setting& setting, const Event& event) {
  if (event.kind == Happening::Dusk) return "The light is going: this is the last turn.";
  if (event.kind == Happening::Weather) return setting.rules.background.weathers[std::max<int>(event.weather, 0)].news;
  const Unit& unit = setting.units[std::max<int>(event.unit, 0)];
  if (setting.options.story)
    return cat("Here come ", with_the(unit.name), ", to help ", with_the(side_name(setting, unit.side)), "!");
  const std::string place = cell_name(setting, event.to == kNone ? unit.start : event.to);
  return cat(unit.name, " arrive for ", side_name(setting, unit.side), ": ", men_phrase(event.men),
             place.empty() ? "" : " at ", place, ".");
}

}  // namespace adjutant::skirmish
