// Which corrections make sense.

#include "core/ancients/field/field.hpp"
#include "core/ancients/play/corrections.hpp"

namespace adjutant::ancients {
namespace {

using Objection = std::string_view;

constexpr Objection kUnknown = "This game has no such correction.";
constexpr Objection kNoMap = "The battle is not on the map.";

template <class Items, class... Projection>
int index_of(const Items& items, const std::string& name, Projection... projection) {
  const auto found = std::ranges::find(items, name, projection...);
  return found == items.end() ? kNone : static_cast<int>(found - items.begin());
}

Objection to_value(int value, int present, int most) {
  if (value == present) return kAlreadySo;
  return value < 0 || value > most ? "That value is out of range." : "";
}

Objection to_place(const Setting& setting, const State& state, StandId id, int place) {
  if (place == kNone) return "There is no such place for a stand.";
  const auto status = static_cast<Status>(place);
  if (status == state.stands[id].status) return kAlreadySo;
  if (status == Status::OnField && state.on_map()) return "Say which square it is on.";
  return status == Status::Awaited && setting.members[id].arrives <= state.turn ? "It is not due later." : "";
}

Objection to_square(const Setting& setting, const State& state, StandId id, int square) {
  if (!state.on_map()) return kNoMap;
  if (square < 0 || square >= setting.board.size()) return "There is no such square.";
  if (square == state.stands[id].square) return kAlreadySo;
  return std::ranges::contains(state.stands, square, &Stand::square) ? "Only one stand fits in a square." : "";
}

Objection to_state(const Setting& setting, const State& state, StandId id, const Correction& correction) {
  const Stand& stand = state.stands[id];
  if (correction.name == kPlace) return to_place(setting, state, id, value_named(setting, correction));
  if (!stand.on_field()) return "That stand is not on the field.";
  if (correction.name == kFacing) {
    if (!state.on_map()) return kNoMap;
    if (setting.type(id).mounted) return "Horse has no front.";
    return to_value(value_named(setting, correction), stand.facing, SquareBoard::kSides - 1);
  }
  if (correction.name == kAttacked)
    return setting.side(id) == state.active ? to_value(correction.value, stand.attacked, 1) : "It is not its bound.";
  if (correction.name == kPoints) {
    if (!is_moving(setting, state, id)) return "It is not its turn to move.";
    return to_value(correction.value, stand.points, full_points(setting, state, id));
  }
  if (correction.name != kInCamp) return kUnknown;
  if (state.on_map()) return "Say which square it is on.";
  return to_value(correction.value, camp_holder(setting, state, enemy_of(setting.side(id))) == id, 1);
}

Objection about_stand(const Setting& setting, const State& state, const Correction& correction) {
  if (correction.piece < 0 || correction.piece >= state.stands.size()) return "There is no such stand.";
  const auto id = static_cast<StandId>(correction.piece);
  if (correction.kind == Correction::Kind::Position) return to_square(setting, state, id, correction.value);
  if (correction.kind == Correction::Kind::State) return to_state(setting, state, id, correction);
  const bool loss = correction.kind == Correction::Kind::Loss;
  if (correction.value != 1 && (loss || correction.value != 0))
    return "A stand's strength is 1, or 0 once it is destroyed.";
  return to_value(loss ? 0 : correction.value, state.stands[id].status != Status::Destroyed, 1);
}

Objection about_side(const Setting& setting, const State& state, const Correction& correction) {
  if (correction.seat < 0 || correction.seat >= kSides) return "There is no such side.";
  const SideState& side = state.sides[correction.seat];
  if (correction.kind == Correction::Kind::Score) return to_value(correction.value, side.markers, kMaxMarkers);
  const int target = value_named(setting, correction);
  if (target == kNone || setting.rules.targets[target].faces == 0) return "No roll gives that target.";
  return target == side.target ? kAlreadySo : "";
}

Objection about_play(const Setting& setting, const State& state, const Correction& correction) {
  if (state.over()) return "The battle is over.";
  if (correction.kind == Correction::Kind::StepDown) return state.on_map() ? "" : kNoMap;
  if (correction.kind == Correction::Kind::Dice) {
    const int present = static_cast<int>(state.next_throw);
    const bool fits =
        correction.value >= -present && correction.value <= static_cast<int>(Throw::BetterOfTwo) - present;
    return fits && correction.value != 0 ? "" : "A roll can have only one die more or less.";
  }
  if (state.stage == Stage::Targets) return "Both sides need their targets first.";
  if (correction.kind == Correction::Kind::Skip) return "";
  if (correction.value < 1 || correction.value > kMaxCatchUp) return "That is too many bounds, or too few.";
  return setting.is_dark(state.turn + correction.value) ? "Night falls before then." : "";
}

Objection about_weather(const Setting& setting, const State& state, const Correction& correction) {
  if (!setting.rules.switches.background.weather) return "This battle has no weather.";
  const int weather = index_of(setting.rules.background.weathers, correction.name, &Weather::id);
  if (weather == kNone) return "There is no such weather.";
  return weather == state.weather ? kAlreadySo : "";
}

}  // namespace

int value_named(const Setting& setting, const Correction& correction) {
  if (correction.name == kTarget) return index_of(setting.rules.targets, correction.other, &Target::id);
  if (correction.name == kPlace) return index_of(kPlaces, correction.other);
  return index_of(SquareBoard::kSideNames, correction.other);
}

std::string_view objection_to(const Setting& setting, const State& state, const Correction& correction) {
  switch (correction.kind) {
    case Correction::Kind::State:
      return (correction.name == kTarget ? about_side : about_stand)(setting, state, correction);
    case Correction::Kind::Strength:
    case Correction::Kind::Loss:
    case Correction::Kind::Position:
      return about_stand(setting, state, correction);
    case Correction::Kind::Score:
      return about_side(setting, state, correction);
    case Correction::Kind::Dice:
    case Correction::Kind::Skip:
    case Correction::Kind::CatchUp:
    case Correction::Kind::StepDown:
      return about_play(setting, state, correction);
    case Correction::Kind::Weather:
      return about_weather(setting, state, correction);
    default:
      return kUnknown;
  }
}

}  // namespace adjutant::ancients
