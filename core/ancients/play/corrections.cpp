#include "core/ancients/play/corrections.hpp"

#include "core/ancients/field/combat.hpp"
#include "core/engine/error.hpp"

namespace adjutant::ancients {
namespace {

void call_off_combat(const Step& step) {
  end_combat(step.state);
  step.emit({.kind = Happening::CombatAbandoned});
}

/// Once a die is rolled, a combat's circumstances stand.
bool is_unrolled(const State& state) {
  return state.in_combat() && state.stage != Stage::Clash && state.combat.roller == Combat::kAttacker;
}

/// After a stand has changed its place or its facing.
void review_combat(const Step& step) {
  State& state = step.state;
  if (!state.in_combat()) return;
  const StandId attacker = state.combat.parties[Combat::kAttacker].stand;
  const StandId target = state.combat.parties[Combat::kDefender].stand;
  // On a table's form, the stand may have been counted as a flanker.
  if (state.stage == Stage::Circumstances || !state.stands[attacker].on_field() || !state.stands[target].on_field())
    return call_off_combat(step);
  if (!state.on_map()) return;
  const Field field(step.setting, state);
  if (!field.can_attack(attacker, target)) return call_off_combat(step);
  if (is_unrolled(state)) state.combat = combat_on_map(step.setting, state, field, attacker, target);
}

void put(const Step& step, StandId id, Status status, Square square = kNone, Happening kind = Happening::PlaceSet) {
  Stand& stand = step.state.stands[id];
  const int side = step.setting.side(id);
  step.emit({.kind = kind, .stand = id, .from = stand.square, .to = square, .status = status}, side);
  if (status != Status::OnField || !stand.on_field()) {
    const bool attacked = stand.attacked;
    step.take_off(id, status);
    stand.attacked = attacked;
    stand.facing = static_cast<std::int8_t>(step.setting.armies[side].forward);
  }
  stand.square = square;
  review_combat(step);
}

Status status_when_restored(const Step& step, StandId id) {
  if (step.setting.members[id].arrives > step.state.turn) return Status::Awaited;
  // The map has forgotten where it stood, so there it returns by way of the rally zone.
  return step.state.on_map() ? Status::Ready : Status::OnField;
}

void set_state(const Step& step, StandId id, const Correction& correction) {
  const int side = step.setting.side(id);
  const auto named = static_cast<std::int8_t>(value_named(step.setting, correction));
  if (correction.name == kPlace) return put(step, id, static_cast<Status>(named));
  Stand& stand = step.state.stands[id];
  if (correction.name == kFacing) {
    stand.facing = named;
    step.emit({.kind = Happening::FacingSet, .stand = id, .facing = named}, side);
    return review_combat(step);
  }
  Event event{.stand = id, .count = static_cast<std::int16_t>(correction.value)};
  if (correction.name == kAttacked) {
    event.kind = Happening::AttackSet;
    stand.attacked = correction.value == 1;
  } else if (correction.name == kPoints) {
    event.kind = Happening::PointsSet;
    stand.points = static_cast<std::int8_t>(correction.value);
  } else {
    event.kind = Happening::CampSet;
    step.state.sides[enemy_of(side)].camp_holder = correction.value == 1 ? id : StandId{kNone};
  }
  step.emit(event, side);
}

void set_target(const Step& step, const Correction& correction) {
  const auto target = static_cast<std::int8_t>(value_named(step.setting, correction));
  step.state.sides[correction.seat].target = target;
  step.emit({.kind = Happening::TargetChanged, .target = target}, correction.seat);
}

void set_weather(const Step& step, WeatherId weather) {
  State& state = step.state;
  const State before = state;
  state.weather = weather;
  if (is_unrolled(state)) state.combat.weather = weather;
  // What a stand has already spent stays spent.
  for (const StandId id : ids<StandId>(state.stands.size())) {
    auto& points = state.stands[id].points;
    const int gain = full_points(step.setting, state, id) - full_points(step.setting, before, id);
    if (points > 0)
      points = static_cast<std::int8_t>(std::clamp(points + gain, 0, full_points(step.setting, state, id)));
  }
  step.emit({.kind = Happening::WeatherSet, .weather = weather});
}

void skip(const Step& step) {
  State& state = step.state;
  step.emit({.kind = Happening::Skipped, .stage = state.stage});
  if (state.in_combat()) return end_combat(state);
  if (state.stage == Stage::Return) return begin_moves(step);
  if (state.stage == Stage::Fight) return begin_rally(step);
  if (state.stage >= Stage::Challenge) return end_bound(step);
  if (state.stage == Stage::Rally) {
    state.stage = Stage::Challenge;
  } else {
    state.stage = state.on_map() && state.stage != Stage::React ? Stage::React : Stage::Fight;
  }
}

void step_down(const Step& step) {
  State& state = step.state;
  for (int side = 0; side < kSides; ++side) state.sides[side].camp_holder = camp_holder(step.setting, state, side);
  for (Stand& stand : state.stands) stand = {.status = stand.status, .attacked = stand.attacked};
  state.mode = Mode::Table;
  if (state.stage == Stage::Move || state.stage == Stage::React) state.stage = Stage::Fight;
  step.emit({.kind = Happening::SteppedDown});
}

void make(const Step& step, const Correction& correction) {
  State& state = step.state;
  const auto id = static_cast<StandId>(correction.piece);
  const auto count = static_cast<std::int16_t>(correction.value);
  switch (correction.kind) {
    case Correction::Kind::Strength:
      return put(step, id, count == 0 ? Status::Destroyed : status_when_restored(step, id));
    case Correction::Kind::Loss:
      return put(step, id, Status::Destroyed, kNone, Happening::LostOutright);
    case Correction::Kind::Position:
      return put(step, id, Status::OnField, count);
    case Correction::Kind::State:
      return correction.name == kTarget ? set_target(step, correction) : set_state(step, id, correction);
    case Correction::Kind::Score:
      state.sides[correction.seat].markers = count;
      return step.emit({.kind = Happening::MarkersSet, .count = count}, correction.seat);
    case Correction::Kind::Dice:
      state.next_throw = static_cast<Throw>(static_cast<int>(state.next_throw) + count);
      return step.emit({.kind = Happening::ThrowSet, .thrown = state.next_throw});
    case Correction::Kind::Skip:
      return skip(step);
    case Correction::Kind::CatchUp:
      step.emit({.kind = Happening::CaughtUp, .count = count});
      return begin_later_bound(step, count);
    case Correction::Kind::StepDown:
      return step_down(step);
    default:
      return set_weather(step, step.setting.rules.background.weather_named(correction.name));
  }
}

}  // namespace

void correct_and_run_on(const Step& step, const Correction& correction) {
  State& state = step.state;
  if (const std::string_view objection = objection_to(step.setting, state, correction); !objection.empty())
    throw InputError(std::string(objection));
  make(step, correction);
  // Markers that are only shared out may no longer fit the box, the stands or the target.
  if (state.stage == Stage::Challenge && correction.kind != Correction::Kind::Dice) state.challenge = {};
  state.winner = kNone;
  state.drawn = false;
  run_on(step);
}

}  // namespace adjutant::ancients
