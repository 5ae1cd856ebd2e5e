#include "core/games/ancients/opponent/staff.hpp"

#include "core/games/ancients/field/advice.hpp"

namespace adjutant::ancients {
namespace {

/// With so few left, markers that are saved will probably never be spent.
constexpr int kLastFew = 2;

int still_standing(const Setting& setting, const State& state, TypeId type) {
  return count_with(setting, state, state.passive(), Status::OnField, type) +
         count_with(setting, state, state.passive(), Status::Ready, type);
}

/// Dearest first. The owner picks which stand of a type goes, so a type with one already beaten is no use.
Split kills_to_overrun(const Setting& setting, const State& state, const Needs& needs) {
  Split tries;
  for (int value = kMaxValue; value > 0; --value) {
    for (const EnemyKind& kind : needs.kinds) {
      if (kind.value != value || count_with(setting, state, state.passive(), Status::Disordered, kind.type) > 0)
        continue;
      for (int left = still_standing(setting, state, kind.type); left > 0; --left)
        tries.push_back({kind.type, static_cast<std::int8_t>(value)});
    }
  }
  return tries;
}

}  // namespace

Split planned_kills(const Setting& setting, const State& state, const Needs& needs) {
  const bool camp_held = camp_holder(setting, state, state.passive()) != kNone;
  int standing = 0;
  for (const EnemyKind& kind : needs.kinds) standing += still_standing(setting, state, kind.type);
  const bool spends_all = camp_held && standing <= kLastFew;

  Split plan;
  int markers = state.spendable();
  for (const Try& each : camp_held ? kills_to_overrun(setting, state, needs) : certain_win(needs)) {
    if (markers < (spends_all ? 1 : each.markers)) break;
    plan.push_back({each.type, static_cast<std::int8_t>(std::min<int>(each.markers, markers))});
    markers -= plan.back().markers;
  }
  return plan;
}

}  // namespace adjutant::ancients
