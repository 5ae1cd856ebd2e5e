// The order of a day: weather, orders, marches, each meeting in turn, and the evening.

#include "core/features/campaign/play/day.hpp"

namespace adjutant::campaign {
namespace {

/// False if every force from `first` on has its orders.
bool ask_next_force(const Day& day, int first) {
  for (int force = first; force < std::ssize(day.state.forces); ++force) {
    if (day.state.forces[force].town == kNone) continue;
    day.state.asked = force;
    return true;
  }
  return false;
}

void begin_day(const Day& day) {
  const Rules::Weather& odds = day.rules().weather;
  int roll = odds.on && day.state.day > 1 ? day.luck(Luck::Weather, 0).below(100) : 100;
  day.state.weather = Weather::Fine;
  for (const auto& [weather, chance] :
       {std::pair(Weather::Rain, odds.rain), {Weather::Fog, odds.fog}, {Weather::Heat, odds.heat}}) {
    if (roll >= 0 && roll < chance) day.state.weather = weather;
    roll -= chance;
  }
  for (ForceState& force : day.state.forces) {
    force.from = force.to = force.via = kNone;
    force.fought = false;
  }
  day.state.phase = Phase::Marches;
  ask_next_force(day, 0);
}

void go_on_to_next_meeting(const Day& day) {
  if (begin_meeting(day)) return;
  end_day(day);
  if (day.state.phase == Phase::Over) return;
  ++day.state.day;
  begin_day(day);
}

void take_stance(const Day& day, const Answer& answer) {
  day.state.sides[day.state.asked].stance = static_cast<Stance>(answer.value);
  if (++day.state.asked < kSides) return;
  day.state.asked = 0;
  if (come_to_battle(day)) {
    day.state.phase = Phase::Battle;
  } else {
    go_on_to_next_meeting(day);
  }
}

}  // namespace

std::string figure(int men) {
  constexpr int kGroup = 3;
  std::string digits = fmt::to_string(men);
  for (auto at = std::ssize(digits) - kGroup; at > (men < 0 ? 1 : 0); at -= kGroup) digits.insert(at, ",");
  return digits;
}

State opening_state(const Setting& setting, std::vector<Line>& lines) {
  State state{.holders = setting.holders};
  for (const Setting::Regiment& regiment : setting.regiments)
    state.regiments.push_back({.present = regiment.men, .force = regiment.force});
  for (const Setting::Force& force : setting.forces)
    state.forces.push_back({.town = force.town, .bread = setting.rules().supply.bread});
  for (SideState& side : state.sides)
    side = {std::vector<Sighting>(setting.forces.size()), setting.holders, std::vector<int>(setting.holders.size())};
  const Day day{setting, state, lines};
  // Each side knows where the other has been quartered.
  for (const int force : setting.force_ids()) sight(day, force, setting.rules().scouts.error);
  begin_day(day);
  return state;
}

void apply(const Day& day, const Answer& answer, const Outcome& outcome) {
  if (answer.verb == Verb::TakenBack) {
    day.tell(kEveryone, "An answer was taken back after its outcome had been seen.");
    return;
  }
  if (answer.corrects()) return correct(day, answer);
  if (answer.verb == Verb::Settle) {
    require(day.state.phase == Phase::Battle, "No battle is waiting for its result.");
    settle(day, outcome);
    return go_on_to_next_meeting(day);
  }
  const int side = day.now().side_asked();
  require(side != kNone && std::ranges::contains(options_for(day.setting, View(day.setting, day.state, side)), answer),
          "That is not one of the answers on offer.");
  if (answer.verb == Verb::Stand) return take_stance(day, answer);
  take_order(day, answer);
  const bool has_orders = answer.verb == Verb::Rest || answer.verb == Verb::March;
  if (!has_orders || ask_next_force(day, day.state.asked + 1)) return;
  march(day);
  go_on_to_next_meeting(day);
}

}  // namespace adjutant::campaign
