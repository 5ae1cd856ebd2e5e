// The players overrule the books. It is done before the marches, where nothing is half worked out.

#include "core/features/campaign/play/day.hpp"

namespace adjutant::campaign {
namespace {

void require_others_in(const Day& day, int regiment) {
  const RegimentState& leaving = day.state.regiments[regiment];
  require(leaving.force == kNone || day.now().men_of(leaving.force) > leaving.present, "{} would have no men left.",
          leaving.force == kNone ? "" : day.force_name(leaving.force));
}

void set_men(const Day& day, int id, int men) {
  const Setting::Regiment& written = day.setting.regiments[id];
  RegimentState& regiment = day.state.regiments[id];
  require(men >= 0 && men <= written.men, "{} can have from 0 to {} men.", written.name, figure(written.men));
  require(men != regiment.present, "That is so already.");
  if (men == 0) require_others_in(day, id);
  day.tell(written.side, "Correction: {} have {} men, not {}.", written.name, figure(men), figure(regiment.present));
  // Those who are away come back first.
  for (int* away : {&regiment.stragglers, &regiment.wounded}) {
    const int back = std::clamp(men - regiment.present, 0, *away);
    *away -= back;
    regiment.present += back;
  }
  regiment.corrected += men - std::exchange(regiment.present, men);
}

void set_force(const Day& day, int id, int force) {
  const Setting::Regiment& written = day.setting.regiments[id];
  require(day.now().side_of(force) == written.side && day.state.regiments[id].force != force, "That is so already.");
  require_others_in(day, id);
  day.state.regiments[id].force = force;
  day.state.regiments[id].garrison = kNone;
  day.tell(written.side, "Correction: {} are with {}.", written.name, day.force_name(force));
}

void set_holder(const Day& day, int town, int side) {
  require(side >= kNone && side < kSides, "There is no such side.");
  day.state.holders[town] = day.state.sides[0].holders[town] = day.state.sides[1].holders[town] = side;
  day.tell(kEveryone, "Correction: {} is held by {}.", day.setting.town_name(town),
           side == kNone ? "nobody" : day.setting.side_name(side));
}

}  // namespace

void correct(const Day& day, const Answer& answer) {
  constexpr const char* kNoSuchThing = "That correction cannot be made as the campaign stands.";
  require(day.state.phase == Phase::Marches, "Settle this meeting first, or undo it.");
  const bool of_regiment = answer.verb == Verb::SetMen || answer.verb == Verb::SetForce;
  const bool of_force = answer.verb == Verb::SetTown || answer.verb == Verb::SetForce;
  require(!of_regiment || (answer.regiment != kNone && day.state.regiments[answer.regiment].serves()), kNoSuchThing);
  require(!of_force || (answer.value >= 0 && answer.value < std::ssize(day.state.forces) &&
                        day.state.forces[answer.value].town != kNone),
          kNoSuchThing);
  require(of_regiment || answer.verb == Verb::SetWeather || answer.town != kNone, kNoSuchThing);
  if (answer.verb == Verb::SetHolder) return set_holder(day, answer.town, answer.value);
  if (answer.verb == Verb::SetWeather) {
    require(answer.value >= 0 && answer.value <= std::to_underlying(Weather::Heat), kNoSuchThing);
    day.state.weather = static_cast<Weather>(answer.value);
    day.tell(kEveryone, "Correction: the weather has been changed.");
    return;
  }
  const int side = of_regiment ? day.setting.regiments[answer.regiment].side : day.now().side_of(answer.value);
  if (answer.verb == Verb::SetMen) set_men(day, answer.regiment, answer.value);
  if (answer.verb == Verb::SetForce) set_force(day, answer.regiment, answer.value);
  if (answer.verb == Verb::SetTown) {
    ForceState& force = day.state.forces[answer.value];
    force.town = answer.town;
    force.to = force.via = kNone;
    day.tell(side, "Correction: {} is at {}{}", day.force_name(answer.value), day.setting.town_name(answer.town),
             answer.value < day.state.asked ? ", and rests there." : ".");
  }
  day.tell(enemy_of(side), "{} have made a correction.", day.setting.side_name(side));
}

}  // namespace adjutant::campaign
