#include "core/skirmish/words/news.hpp"

#include "core/engine/correction.hpp"

namespace adjutant::skirmish {
namespace {

std::string charge_fact(const Setting& setting, const Event& event) {
  const std::string name = charge_name(setting, event.charge);
  if (event.fact == Fact::Position) return fmt::format("{} is at {}", name, cell_name(setting, event.to));
  return format_either(event.men == 0, "{} is lost", "{} is in play", name);
}

std::string group_fact(const Setting& setting, const Event& event) {
  const std::string who = name_of(setting, event.who);
  const bool on = event.men > 0;
  switch (event.fact) {
    case Fact::Loss:
      return fmt::format("{} lose a man with no combat, and have {} left", who,
                         event.total == 0 ? "none" : fmt::to_string(event.total));
    case Fact::Position:
      return fmt::format("{} are at {}", who, cell_name(setting, event.to));
    case Fact::Routed:
      if (!on) return fmt::format("{} have rallied", who);
      if (!setting.counts_heads()) return fmt::format("{} are {}", who, routed_word(setting));
      return format_either(event.men == 1, "{} of {} is {}", "{} of {} are {}", event.men, who, routed_word(setting));
    case Fact::Moved:
    case Fact::Fired:
      return format_either(on, "{} have {}", "{} have not {}", who, event.fact == Fact::Moved ? "moved" : "fired");
    case Fact::Officer:
      return format_either(on, "{} is with {}", "{} has fallen", officer_name(setting, event.side), who);
    case Fact::Split:
      return fmt::format("{} have left {} at {}, as {}", name_of(setting, event.other), men_phrase(event.men),
                         cell_name(setting, event.to), who);
    case Fact::Unhorsed:
      return fmt::format("{} have {} on foot", who, men_phrase(event.men));
    default:
      return format_either(event.to == kNone, "{} have {}", "{} have {}, and are back at {}", who,
                           men_phrase(event.men), cell_name(setting, event.to));
  }
}

std::string battle_fact(const Setting& setting, const Event& event) {
  const std::string side = side_name(setting, event.side);
  const int dice = event.modifiers.extra_dice;
  switch (event.fact) {
    case Fact::First:
      return fmt::format("{} go first in this turn", side);
    case Fact::Score:
      return fmt::format("{} have {} home", side, men_phrase(event.men));
    case Fact::Dice:
      if (dice == 0) return "the next roll has its usual dice";
      return format_either(dice > 0, "the next roll has {} more", "the next roll has {} fewer",
                           dice_phrase(std::abs(dice)));
    case Fact::Step:
      return format_either(event.men > 0, "{} skip the rest of their firing", "{} skip the rest of their moves", side);
    case Fact::Roll:
      return "that roll is skipped";
    case Fact::Turn:
      return fmt::format("play went on without the app, and turn {} begins", event.turn + event.men);
    case Fact::Mode:
      return "the battle goes on at a table, without the map";
    case Fact::Weather:
      return fmt::format("the weather is now {}",
                         lower_case(setting.rules.background.weathers[std::max<int>(event.weather, 0)].name));
    default:
      return "the battle is not over after all";
  }
}

}  // namespace

std::string correction_text(const Setting& setting, const Event& event) {
  const auto fact = event.charge != kNone ? charge_fact : event.who.band != kNone ? group_fact : battle_fact;
  return fmt::format("Correction: {}.", fact(setting, event));
}

std::string announcement_text(const Setting& setting, const Event& event) {
  if (event.kind == Happening::Dusk) return "The light is going: this is the last turn.";
  if (event.kind == Happening::Weather) return setting.rules.background.weathers[std::max<int>(event.weather, 0)].news;
  const Unit& unit = setting.units[std::max<int>(event.unit, 0)];
  if (setting.options.story)
    return fmt::format("Here come {}, to help {}!", with_the(unit.name), with_the(side_name(setting, unit.side)));
  const std::string place = cell_name(setting, event.to == kNone ? unit.start : event.to);
  return format_either(place.empty(), "{} arrive for {}: {}.", "{} arrive for {}: {} at {}.", unit.name,
                       side_name(setting, unit.side), men_phrase(event.men), place);
}

}  // namespace adjutant::skirmish
