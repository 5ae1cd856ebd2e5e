// The log, for a child.

#include "core/skirmish/field/throws.hpp"
#include "core/skirmish/words/story.hpp"

namespace adjutant::skirmish {
namespace {

std::string going(const Setting& setting, Cell cell) {
  if (cell == kNone) return "move";
  const Ground& ground = setting.ground(cell);
  const std::string name = lower_case(ground.name);
  if (ground.cover) return cat("move to the ", name, ", and take cover");
  return cat(ground.hill ? "move onto the " : ground.path ? "move along the " : "move across the ", name);
}

std::string loss_text(const std::string& who, const Event& event) {
  if (event.total == 0) return cat(capitalised(who), " are all out of the fight.");
  const auto some = [&](int men) { return cat(men == 1 ? "One" : cat(men), " of ", who); };
  return joined(
      {event.men == 0 ? "" : cat(some(event.men), event.men == 1 ? " is" : " are", " out of the fight."),
       event.horses == 0 ? ""
                         : cat(some(event.horses), event.horses == 1 ? " loses his horse." : " lose their horses."),
       event.men == 0     ? ""
       : event.total == 1 ? "Only one is left."
                          : cat(event.total, " are left.")},
      " ");
}

std::string melee_text(const Tally& tally) {
  if (tally == Tally{}) return "Nobody is hurt.";
  if (tally[0] == tally[2]) return "It is an even fight.";
  return tally[0] < tally[2] ? "It goes well." : "It goes badly.";
}

}  // namespace

std::optional<std::string> story_text(const Setting& setting, const Event& event) {
  const std::string who =
      with_the(event.who.band == kNone ? side_name(setting, event.side) : name_of(setting, event.who));
  const std::string other = with_the(name_of(setting, event.other));
  const auto they = [&](const auto&... words) { return cat(capitalised(who), words...); };
  const int total = event.tally[0];
  switch (event.kind) {
    case Happening::Initiative:
      return they(" are quicker this time, and go first.");
    case Happening::Moved:
      if (event.other.band == kNone) return they(" ", going(setting, event.to), ".");
      return cat(capitalised(other), " split up. ", they(" ", going(setting, event.to), "."));
    case Happening::Joined:
    case Happening::Regrouped:
      return cat(capitalised(men_phrase(event.men)), " of ", who, event.men == 1 ? " joins " : " join ", other, ".");
    case Happening::CameHome:
      return cat(men_phrase(event.men), " of ", who, event.men == 1 ? " gets" : " get", " safely to ",
                 event.side == kNone ? "the end" : goal_place(setting, event.side), "!");
    case Happening::Crossed:
      return they(" cross the water. ", total == 0 ? "They all get over." : "The water is rough!");
    case Happening::Fired:
      return they(" shoot at ", other, total == 0 ? ", but they miss." : ".");
    case Happening::Saved:
      // Any loss takes the place of this.
      return cat("That was close, but ", who, " are not hurt.");
    case Happening::Fought:
      return they(" charge at ", other, "! ", melee_text(event.tally));
    case Happening::Lost:
      return loss_text(who, event);
    case Happening::Officer:
      return cat(capitalised(officer_name(setting, event.side)),
                 total == 1 ? " is out of the fight too!" : " is safe.");
    case Happening::Morale:
      return they(" have had enough.", event.scale ? cat(" Move them back ", event.scale->measure(1), ".") : "");
    case Happening::FellBack:
      return "They step back.";
    case Happening::Cornered:
      return they(" are trapped, and too scared to shoot or move.");
    case Happening::Steadied:
      return "They stay brave.";
    case Happening::Routed:
      if (event.other.band == kNone) return they(" get scared, and start to run away!");
      return cat(men_phrase(event.men), " of ", other, event.men == 1 ? " gets" : " get",
                 " scared! Keep them apart, and call them ", who, ".");
    case Happening::Rallied:
      return they(keeps_order(setting.rules, total) ? " are brave again, and stop running." : " are still scared.");
    case Happening::Ran:
      return event.to == event.from && !event.scale ? "They have nowhere to run." : "They keep running.";
    case Happening::Fled:
      return they(" run right away, and do not come back.");
    case Happening::Dusk:
      return "It is getting dark. This is the last turn!";
    case Happening::Corrected:
      if (event.fact == Fact::Dice && !shows_dice(setting)) return "";
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

}  // namespace adjutant::skirmish
