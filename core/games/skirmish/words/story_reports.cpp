// The log, for a child.

#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/words/asking.hpp"

namespace adjutant::skirmish {
namespace {

std::string going(const Setting& setting, Cell cell) {
  if (cell == kNone) return "move";
  const Ground& ground = setting.ground(cell);
  const std::string name = lower_case(ground.name);
  if (ground.cover) return fmt::format("move to the {}, and take cover", name);
  return format_either(ground.path, "move onto the {}", "move to the {}", name);
}

std::string loss_text(const std::string& who, const Event& event) {
  if (event.total == 0) return fmt::format("{} are all out of the fight.", capitalised(who));
  const auto some = [&](int men) { return fmt::format("{} of {}", men == 1 ? "One" : fmt::to_string(men), who); };
  return joined(
      {event.men == 0
           ? ""
           : format_either(event.men == 1, "{} is out of the fight.", "{} are out of the fight.", some(event.men)),
       event.horses == 0
           ? ""
           : format_either(event.horses == 1, "{} loses his horse.", "{} lose their horses.", some(event.horses)),
       event.men == 0     ? ""
       : event.total == 1 ? "Only one is left."
                          : fmt::format("{} are left.", event.total)},
      " ");
}

}  // namespace

std::optional<std::string> story_text(const Setting& setting, const Event& event) {
  const std::string who =
      with_the(event.who.band == kNone ? side_name(setting, event.side) : name_of(setting, event.who));
  const std::string other = with_the(name_of(setting, event.other));
  const int total = event.tally.result();
  switch (event.kind) {
    case Happening::Initiative:
      return fmt::format("{} are quicker this time, and go first.", capitalised(who));
    case Happening::Moved:
      if (event.other.band == kNone) return fmt::format("{} {}.", capitalised(who), going(setting, event.to));
      return fmt::format("{} split up. {} {}.", capitalised(other), capitalised(who), going(setting, event.to));
    case Happening::Joined:
    case Happening::Regrouped:
      return format_either(event.men == 1, "{} of {} joins {}.", "{} of {} join {}.",
                           capitalised(men_phrase(event.men)), who, other);
    case Happening::CameHome:
      return format_either(event.men == 1, "{} of {} gets safely to {}!", "{} of {} get safely to {}!",
                           men_phrase(event.men), who,
                           event.side == kNone ? "the end" : goal_place(setting, event.side));
    case Happening::Reached:
      return fmt::format("{} reach {}!", capitalised(who), charge_name(setting, event.charge));
    case Happening::Crossed:
      return fmt::format("{} cross the water. {}", capitalised(who),
                         total == 0 ? "They all get over." : "The water is rough!");
    case Happening::Fired:
      return format_either(total == 0, "{} shoot at {}, but they miss.", "{} shoot at {}.", capitalised(who), other);
    case Happening::Saved:
      // Any loss takes the place of this.
      return fmt::format("That was close, but {} are not hurt.", who);
    case Happening::Fought:
      return format_either(event.tally == Tally{}, "{} charge at {}! Nobody is hurt.", "{} charge at {}!",
                           capitalised(who), other);
    case Happening::Lost:
      return loss_text(who, event);
    case Happening::Officer:
      return format_either(total == 1, "{} is out of the fight too!", "{} is safe.",
                           capitalised(officer_name(setting, event.side)));
    case Happening::Morale:
      return fmt::format("{} have had enough.{}", capitalised(who),
                         event.scale ? fmt::format(" Move them back {}.", event.scale->measure(1)) : "");
    case Happening::FellBack:
      return "They step back.";
    case Happening::Cornered:
      return fmt::format("{} are trapped, and too scared to shoot or move.", capitalised(who));
    case Happening::Steadied:
      return "They stay brave.";
    case Happening::Routed:
      if (event.other.band == kNone) return fmt::format("{} get scared, and start to run away!", capitalised(who));
      return format_either(event.men == 1, "{} of {} gets scared! Keep them apart, and call them {}.",
                           "{} of {} get scared! Keep them apart, and call them {}.", men_phrase(event.men), other,
                           who);
    case Happening::Rallied:
      return format_either(keeps_order(setting.rules, total), "{} are brave again, and stop running.",
                           "{} are still scared.", capitalised(who));
    case Happening::Ran:
      return event.to == event.from && !event.scale ? "They have nowhere to run." : "They keep running.";
    case Happening::Fled:
      return fmt::format("{} run right away, and do not come back.", capitalised(who));

    default:
      return std::nullopt;
  }
}

}  // namespace adjutant::skirmish
